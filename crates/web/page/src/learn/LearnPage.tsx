import type { VNode } from 'preact';

import './learn.css';

export function LearnPage(): VNode {
  return <section />;
}
