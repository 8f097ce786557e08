// Ways through a board's moves. None recurses, since variations may be nested a thousand deep.

import { numbering } from '../board/chess';
import type { NodeKey, NodeView } from '../messages';

export type Nodes = ReadonlyMap<NodeKey, NodeView>;

export const ROOT: NodeKey = '0';

/** A long line is cut into runs of about this length. */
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

/** The same map, if there is no news. */
export function withNodes(nodes: Nodes, news: NodeView[]): Nodes {
  if (news.length === 0) return nodes;
  const all = new Map(nodes);
  for (const node of news) all.set(node.key, node);
  return all;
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
  for (let node = nodes.get(key); node?.parent; key = node?.key ?? ROOT) {
    node = nodes.get(node.parent);
    if (node?.children[0] !== key) return true;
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
function runs(nodes: Nodes): Run[] {
  const all: Run[] = [];
  const starting = (node: NodeView | undefined, depth: number, opens?: boolean): Run[] => (node ? [{ key: node.key, depth, opens, nodes: [node] }] : []);
  const waiting = starting(next(nodes, nodes.get(ROOT)), 0);
  for (let run = waiting.pop(); run; run = waiting.pop()) {
    all.push(run);
    for (let node = run.nodes[0]; node; ) {
      const choices = run.nodes[run.nodes.length - 2]?.children ?? siblings(nodes, node);
      const following = next(nodes, node);
      const branches = choices.length > 1 && choices[0] === node.key;
      const isLong = run.nodes.length >= RUN_PLIES && !numbering(node.move?.fen ?? '').isWhite;
      if (!branches && !isLong) {
        if ((node = following)) run.nodes.push(node);
        continue;
      }
      waiting.push(...starting(following, run.depth));
      for (const key of branches ? choices.slice(1).reverse() : []) {
        const afterword = node.notes?.afterwords.find(([variation]) => variation === key)?.[1];
        if (afterword) waiting.push({ key: `after ${key}`, depth: run.depth, nodes: [], afterword });
        waiting.push(...starting(nodes.get(key), run.depth + 1, true));
      }
      break;
    }
  }
  return all;
}

/**
 * The runs in groups, so that an edit redraws only one group. Keys are hashes, and a group begins at one in sixteen of
 * them, so no edit shifts the groups that follow it.
 */
export function sections(nodes: Nodes): Run[][] {
  const all: Run[][] = [];
  for (const run of runs(nodes)) {
    const last = all.at(-1);
    if (!last || run.key.endsWith('0') || run.nodes.length >= RUN_PLIES) all.push([run]);
    else last.push(run);
  }
  return all;
}
