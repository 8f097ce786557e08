// A stored game of a variant, to step through.

import { ask, opposite } from './api';
import type { Color, Replay } from './messages';
import { Sheet } from './play/sheet';
import type { Page } from './router';
import { viewOf } from './ui/board';
import { h } from './ui/dom';
import { type Jump, JUMP_KEYS, stepper } from './ui/widgets';
import { surfaceFor, VARIANTS } from './variants';

export async function replayPage([id]: string[]): Promise<Page> {
  const { variant, players, result, start, moves } = await ask<Replay>(`games/${Number(id)}/replay`);
  const board = surfaceFor(variant, () => undefined);
  const sheet = new Sheet(show);
  let [ply, orientation]: [number, Color] = [moves.length, 'white'];

  function show(wanted: number): void {
    ply = Math.max(0, Math.min(moves.length, wanted));
    board.orient(orientation);
    board.show({ view: viewOf(start, moves[ply - 1]), last: moves[ply - 1] });
    sheet.show({ moves, undone: [] }, ply);
  }
  const jump = (to: Jump): void => show({ first: 0, previous: ply - 1, next: ply + 1, last: moves.length }[to]);
  const flip = (): void => {
    orientation = opposite(orientation);
    show(ply);
  };
  const press = (key: string): boolean => {
    const to = JUMP_KEYS.get(key);
    if (to) jump(to);
    return Boolean(to);
  };

  show(ply);
  const heading = h('p.players', h('strong', players.join(' – ')), ` ${result.replaceAll('1/2', '½')} · `, h('a', { href: `#/rules/${variant}` }, VARIANTS.get(variant)?.title));
  const note = h('p.notice.faint', 'The analysis board and the review are for chess. “ferz analyse” takes any variant.');
  const element = h('div.table', h('div.stage', board.element), h('aside.panel', heading, sheet.element, stepper(jump, flip), note));
  element.dataset.variant = variant;
  return { title: players.join(' – '), element, press, leave: () => board.destroy() };
}
