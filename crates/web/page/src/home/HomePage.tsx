import type { VNode } from 'preact';

export function HomePage(): VNode {
  return <h1>HomePage</h1>;
}
