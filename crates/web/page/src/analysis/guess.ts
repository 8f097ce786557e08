// What the board will show once the server has taken a move that it has already listed as legal.

import type { BoardUpdate, NodeKey, NodeView } from '../messages';

export interface Guess {
  /** Those that are new or have changed. */
  nodes: NodeView[];
  key: NodeKey;
}

/** Nothing, unless the move is written by its squares or exactly as the server would write it. */
export function guessMove(node: NodeView | undefined, here: BoardUpdate['here'] | undefined, text: string): Guess | undefined {
  // Castling is named by the rook's square, and dragged to the king's.
  const next = here?.next.find(({ move }) => move.uci === text || move.san === text) ?? here?.next.find(({ move }) => move.san.startsWith('O-O') && move.from + move.to === text);
  if (!node || !next) return undefined;
  const { key, move } = next;
  if (node.children.includes(key)) return { key, nodes: [] };
  return { key, nodes: [{ ...node, children: [...node.children, key] }, { key, move, parent: node.key, children: [] }] };
}
