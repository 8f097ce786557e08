// What was played from a position in the stored games.

import { ask } from '../api';
import { recall, remember } from '../memory';
import type { Continuation, PlayedMove } from '../messages';
import { fill, h } from '../ui/dom';
import { explain } from '../ui/notices';

/** A narrower part has no room for its number. */
const LABELLED_PERCENT = 15;

function resultBar(results: number[]): HTMLElement {
  const finished = results.reduce((sum, count) => sum + count);
  const parts = results.map(count => {
    const percent = finished && Math.round((100 * count) / finished);
    const part = h('span', percent >= LABELLED_PERCENT && `${percent}%`);
    part.style.flexGrow = String(count);
    return part;
  });
  return h('div.results', { title: `White won ${results[0]}, ${results[1]} drawn, Black won ${results[2]}` }, ...parts);
}

export class Explorer {
  private readonly body = h('div.explorer-body');
  readonly element = h('details.explorer', { open: recall('explorer', false) }, h('summary', 'Opening explorer'), this.body);
  private fen = '';

  constructor(private readonly play: (moves: PlayedMove[]) => void) {
    this.element.ontoggle = () => {
      remember('explorer', this.element.open);
      void this.show(this.fen);
    };
  }

  async show(fen: string): Promise<void> {
    this.fen = fen;
    if (!this.element.open || !fen) return;
    const query = new URLSearchParams({ fen }).toString();
    const found = await ask<Continuation[]>(`explorer?${query}`).catch(explain);
    if (fen !== this.fen) return;
    if (typeof found === 'string' || found.length === 0) {
      return fill(this.body, h('p.faint', typeof found === 'string' ? found : 'None of your stored games goes on from here.'));
    }
    const rows = found.map(({ move, games, results }) =>
      h('tr', { onclick: () => this.play([move]) }, h('td', h('button.move', { type: 'button' }, move.san)), h('td', games.toLocaleString('en')), h('td', resultBar(results))),
    );
    fill(this.body, h('table', h('tbody', ...rows)), h('a', { href: `#/games?${query}` }, 'List these games'));
  }
}
