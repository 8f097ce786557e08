// Ways through a board's moves. None recurses, since variations may be nested a thousand deep.

import { numbering } from '../board/chess';
import type { NodeKey, NodeView } from '../messages';

export type Nodes = ReadonlyMap<NodeKey, NodeView>;

export const ROOT: NodeKey = '0';

/** So that a new move redraws only a few of a long line's. */
const RUN_PLIES = 40;

/** Moves that follow one another with no variation between them, or a comment that stands after a variation. */
export interface Run {
  key: string;
  depth: number;
  /** Whether a variation begins with it. */
  opens?: boolean;
  nodes: NodeView[];
  afterword?: string;
}

function next(nodes: Nodes, node?: NodeView): NodeView | undefined {
  return nodes.get(node?.children[0] ?? '');
}

export function siblings(nodes: Nodes, node?: NodeView): NodeKey[] {
  return nodes.get(node?.parent ?? '')?.children ?? [];
}

export function endOfLine(nodes: Nodes, key: NodeKey): NodeKey {
  for (let node = nodes.get(key); node; node = next(nodes, node)) key = node.key;
  return key;
}

export function isInVariation(nodes: Nodes, key: NodeKey): boolean {
  for (let node = nodes.get(key); node?.parent; node = nodes.get(node.parent)) {
    if (siblings(nodes, node)[0] !== node.key) return true;
  }
  return false;
}

/** A move and all that follow it, variations included. */
export function countFrom(nodes: Nodes, key: NodeKey): number {
  const found = [key];
  for (const each of found) found.push(...(nodes.get(each)?.children ?? []));
  return found.length;
}

/** The whole tree, in the order in which a book prints it. */
export function runs(nodes: Nodes): Run[] {
  const all: Run[] = [];
  const starting = (node: NodeView | undefined, depth: number, opens?: boolean): Run[] => (node ? [{ key: node.key, depth, opens, nodes: [node] }] : []);
  const waiting = starting(next(nodes, nodes.get(ROOT)), 0);
  for (let run = waiting.pop(); run; run = waiting.pop()) {
    all.push(run);
    for (let node = run.nodes[0]; node; ) {
      const [main, ...others] = siblings(nodes, node);
      const [variations, following] = [main === node.key ? others : [], next(nodes, node)];
      const isLong = run.nodes.length >= RUN_PLIES && !numbering(node.move?.fen ?? '').isWhite;
      if (variations.length === 0 && !isLong) {
        if ((node = following)) run.nodes.push(node);
        continue;
      }
      waiting.push(...starting(following, run.depth));
      for (const key of variations.toReversed()) {
        const afterword = node.notes?.afterwords.find(([variation]) => variation === key)?.[1];
        if (afterword) waiting.push({ key: `after ${key}`, depth: run.depth, nodes: [], afterword });
        waiting.push(...starting(nodes.get(key), run.depth + 1, true));
      }
      break;
    }
  }
  return all;
}
