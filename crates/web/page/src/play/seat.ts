// A player's name, captures and clock.

import { opposite } from '../api';
import type { Color, GameView } from '../messages';
import { pieceImage } from '../ui/board';
import { fill, h } from '../ui/dom';

const LOW_MILLISECONDS = 20_000;

function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  const tenths = milliseconds < LOW_MILLISECONDS ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}${tenths}`;
}

export class Seat {
  private readonly who = h('div.who');
  private readonly clock = h('div.clock', { role: 'timer', hidden: true });
  readonly element: HTMLElement;
  private milliseconds = 0;
  private runningSince?: number;

  constructor(place: 'near' | 'far') {
    this.element = h('div', { className: `seat ${place}` }, this.who, this.clock);
  }

  show(game: GameView, color: Color): void {
    const { name, milliseconds, surplus, lead } = game[color];
    const captures = h('div.captures', ...surplus.map(role => pieceImage(opposite(color), role)), lead > 0 && h('span', `+${lead}`));
    fill(this.who, h('strong', name), captures);
    this.element.classList.toggle('to-move', game.phase !== 'over' && game.board.turn === color);
    this.clock.hidden = milliseconds === null;
    this.milliseconds = milliseconds ?? 0;
    this.runningSince = game.running === color ? performance.now() : undefined;
    this.tick();
  }

  tick(): void {
    const left = Math.max(0, this.milliseconds - (this.runningSince ? performance.now() - this.runningSince : 0));
    this.clock.textContent = clockText(left);
    this.clock.classList.toggle('running', this.runningSince !== undefined);
    this.clock.classList.toggle('low', left < LOW_MILLISECONDS);
  }
}
