// A game with its variations.

import type { GameNode, GameTree, Path, PlayedMove, PositionView } from '../messages';

export interface TreeNode extends Pick<GameNode, 'comments' | 'prefaces' | 'glyphs' | 'afterwords'> {
  /** The start has no move and no parent. */
  move?: PlayedMove;
  parent?: TreeNode;
  fen: string;
  /** The first goes on with this line. */
  children: TreeNode[];
  /** Fetched when the node is first shown. */
  view?: PositionView;
}

export class Tree {
  readonly root: TreeNode;
  readonly tags: [string, string][];
  /** In the order of the `GameTree` that this was made from, after the root. */
  private readonly loaded: TreeNode[];

  constructor(game: GameTree) {
    this.tags = game.tags;
    this.root = { fen: game.start, children: [], comments: game.comments, prefaces: [], glyphs: [] };
    this.loaded = [this.root];
    for (const { parent, comments, prefaces, glyphs, afterwords, ...move } of game.nodes) {
      this.loaded.push(Object.assign(append(this.at(parent), move), { comments, prefaces, glyphs, afterwords }));
    }
  }

  at(place: number): TreeNode {
    return this.loaded[place] ?? this.root;
  }

  tag(name: string): string | undefined {
    return this.tags.find(([known, value]) => known === name && /[^?.]/.test(value))?.[1];
  }

  /** The tree as the server takes it, and the place of `marked` in it. */
  flatten(marked: TreeNode): { game: GameTree; place: number } {
    const game: GameTree = { tags: this.tags, start: this.root.fen, comments: this.root.comments, nodes: [] };
    const queue = [this.root];
    for (const [parent, node] of queue.entries()) {
      for (const child of node.children) {
        const { move, comments, prefaces, glyphs, afterwords } = child;
        if (move) game.nodes.push({ ...move, parent, comments, prefaces, glyphs, afterwords });
        queue.push(child);
      }
    }
    return { game, place: Math.max(0, queue.indexOf(marked)) };
  }
}

function append(parent: TreeNode, move: PlayedMove): TreeNode {
  const child = { move, parent, fen: move.fen, children: [], comments: [], prefaces: [], glyphs: [] };
  parent.children.push(child);
  return child;
}

/** The node after `move`, which is added if it is new. */
export function follow(parent: TreeNode, move: PlayedMove): TreeNode {
  return parent.children.find(child => child.move?.uci === move.uci) ?? append(parent, move);
}

/** The moves since the start or the last null move. The server needs them to know repetitions. */
export function pathTo(node: TreeNode): Path {
  const moves: string[] = [];
  for (; node.parent && node.move?.uci; node = node.parent) moves.unshift(node.move.uci);
  return { start: node.fen, moves };
}

/** The node `plies` further along this line, or its end. */
export function ahead(node: TreeNode, plies = Infinity): TreeNode {
  for (; plies > 0 && node.children[0]; plies--) node = node.children[0];
  return node;
}

export function isOnMainLine(node: TreeNode): boolean {
  while (node.parent?.children[0] === node) node = node.parent;
  return !node.parent;
}

/** What stands after a variation is about the main move, which takes it back before the variation goes. */
function returnAfterwords(variation: TreeNode): void {
  variation.parent?.children[0]?.comments.push(...(variation.afterwords?.splice(0) ?? []));
}

export function makeMainLine(node: TreeNode): void {
  for (; node.parent; node = node.parent) {
    if (node.parent.children[0] !== node) node.parent.children.forEach(returnAfterwords);
    node.parent.children = [node, ...node.parent.children.filter(sibling => sibling !== node)];
  }
}

/** Removes a move and what follows it, and returns the node before. */
export function prune(node: TreeNode): TreeNode {
  (node.parent?.children[0] === node ? node.parent.children : [node]).forEach(returnAfterwords);
  if (node.parent) node.parent.children = node.parent.children.filter(sibling => sibling !== node);
  return node.parent ?? node;
}
