import type { VNode } from 'preact';

export function ReviewPage(): VNode {
  return <section />;
}
