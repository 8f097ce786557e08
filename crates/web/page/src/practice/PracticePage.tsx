import type { VNode } from 'preact';

export function PracticePage(): VNode {
  return <h1>PracticePage</h1>;
}
