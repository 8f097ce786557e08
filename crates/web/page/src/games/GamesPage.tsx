import type { VNode } from 'preact';

import './games.css';

export function GamesPage(): VNode {
  return <section />;
}
