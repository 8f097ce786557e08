import type { VNode } from 'preact';

export function PuzzlesPage(): VNode {
  return <h1>PuzzlesPage</h1>;
}
