import type { VNode } from 'preact';

export function PreparePage(): VNode {
  return <h1>PreparePage</h1>;
}
