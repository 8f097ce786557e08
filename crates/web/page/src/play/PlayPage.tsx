import type { VNode } from 'preact';

export function PlayPage(): VNode {
  return <section />;
}
