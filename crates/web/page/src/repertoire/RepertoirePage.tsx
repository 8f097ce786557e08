import type { VNode } from 'preact';

export function RepertoirePage(): VNode {
  return <h1>RepertoirePage</h1>;
}
