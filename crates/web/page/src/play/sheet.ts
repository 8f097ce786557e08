// The score sheet.

import type { GameView } from '../messages';
import { h, reveal } from '../ui/dom';
import { numbering } from '../ui/widgets';

export class Sheet {
  readonly element = h('div.sheet', { role: 'group', ariaLabel: 'Moves' });
  private shown = '';

  constructor(private readonly look: (ply: number) => void) {}

  /** Marks the move after which `ply` moves have been played. */
  show({ moves, undone }: Pick<GameView, 'moves' | 'undone'>, ply: number): void {
    const all = [...moves, ...undone];
    const key = [ply, moves.length, ...all.map(move => move.uci)].join();
    if (key === this.shown) return;
    this.shown = key;
    const cells = all.flatMap((move, index) => {
      const { isWhite, number } = numbering(move.fen);
      const isUndone = index >= moves.length;
      const cell = h('button.move', { type: 'button', tabIndex: -1, disabled: isUndone, onclick: () => this.look(index + 1) }, move.san);
      cell.classList.toggle('current', index + 1 === ply);
      cell.classList.toggle('undone', isUndone);
      return isWhite ? [h('span', `${number}`), cell] : index === 0 ? [h('span', `${number}`), h('div.move', '…'), cell] : [cell];
    });
    this.element.replaceChildren(...cells);
    reveal(this.element, this.element.querySelector('.current'));
  }
}
