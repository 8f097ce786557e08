// The moves of a tree, written as in a book.

import { h, reveal } from '../ui/dom';
import { numbered } from '../ui/widgets';
import type { Tree, TreeNode } from './tree';

const GLYPHS: Record<number, string> = {
  1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!',
  10: ' =', 13: ' ∞', 14: ' ⩲', 15: ' ⩱', 16: ' ±', 17: ' ∓', 18: ' +−', 19: ' −+',
};

/** Clocks, scores and arrows are commands inside comments. They are kept, and not shown. */
export const COMMAND = /\[%[^\]]*\]/g;

export function prose(comments: string[]): string {
  return comments.join(' ').replace(COMMAND, '').trim();
}

function remarks(comments: string[]): HTMLElement[] {
  return prose(comments) ? [h('span.comment', prose(comments))] : [];
}

export class Notation {
  readonly element = h('div.notation', { role: 'group', ariaLabel: 'Moves' });
  private buttons = new Map<TreeNode, HTMLElement>();

  constructor(private readonly choose: (node: TreeNode) => void) {}

  write(tree: Tree): void {
    this.buttons = new Map();
    this.element.replaceChildren(...remarks(tree.root.comments));
    if (tree.root.children[0]) this.writeLine(this.element, tree.root.children[0]);
    else this.element.append(h('p.faint', 'Move the pieces, or paste or drop a FEN or a PGN.'));
  }

  mark(node: TreeNode): void {
    this.element.querySelector('.current')?.classList.remove('current');
    this.buttons.get(node)?.classList.add('current');
    reveal(this.element, this.buttons.get(node) ?? this.element.firstElementChild);
  }

  private writeLine(into: HTMLElement, first: TreeNode): void {
    let startsLine = true;
    for (let next: TreeNode | undefined = first; next?.move; next = next.children[0]) {
      const node = next;
      const text = numbered(next.move, startsLine) + node.glyphs.map(glyph => GLYPHS[glyph] ?? '').join('');
      const button = h('button.move', { type: 'button', tabIndex: -1, onclick: () => this.choose(node) }, text);
      const after = remarks(node.comments);
      this.buttons.set(node, button);
      for (const other of node.parent?.children[0] === node ? node.parent.children.slice(1) : []) {
        const variation = h('div.variation');
        this.writeLine(variation, other);
        after.push(variation, ...remarks(other.afterwords ?? []));
      }
      into.append(...remarks(node.prefaces), button, ...after);
      startsLine = after.length > 0;
    }
  }
}
