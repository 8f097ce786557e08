import type { VNode } from 'preact';

export function InsightsPage(): VNode {
  return <h1>InsightsPage</h1>;
}
