import type { VNode } from 'preact';

export function ReplayPage(): VNode {
  return <section />;
}
