// The board: chessground, with a promotion picker, a keyboard cursor, and word of illegal attempts.

import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import type { BoardView, Color, PlayedMove, Step } from '../messages';

import { h } from './dom';

/** By their letters, in the order in which promotions are offered. */
export const ROLES = new Map(Object.entries({ q: 'queen', n: 'knight', r: 'rook', b: 'bishop', u: 'unicorn', k: 'king', p: 'pawn' }));
const FILES = 'abcdefgh';
const CURSOR_STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);

export function pieceImage(color: Color, role: string): HTMLElement {
  const piece = document.createElement('piece');
  piece.classList.add(color, role, role === 'unicorn' ? 'knight' : role);
  return h('span.cg-wrap.piece-image', piece);
}

export function arrow(step: Step, brush: string, lineWidth?: number): DrawShape {
  return { orig: step.from as Key, dest: step.to as Key, brush, modifiers: lineWidth ? { lineWidth } : undefined };
}

export interface Scene {
  view: BoardView;
  last?: Step | null;
  /** Whose pieces can be picked up. Out of turn, that sets a premove. */
  movable?: Color;
  stars?: string[];
}

/** A board of any shape. */
export interface Surface {
  readonly element: HTMLElement;
  orient(orientation: Color): void;
  show(scene: Scene): void;
  draw(shapes: DrawShape[]): void;
  playPremove(): void;
  cancelPremove(): void;
  destroy(): void;
}

/** The position after `last`, or the start, to look at and not to move in. */
export function viewOf(start: string, last?: PlayedMove): BoardView {
  const fen = last?.fen ?? start;
  return { fen, turn: fen.includes(' w ') ? 'white' : 'black', check: last?.san.endsWith('+') ?? false, legal: [] };
}

/** Covers `board` with the choices. `answer` gets a letter, or nothing if the player backs out. */
export function promotionPicker(board: HTMLElement, color: Color, letters: string, answer: (letter?: string) => unknown): HTMLElement {
  const choices = [...ROLES]
    .filter(([letter]) => letters.includes(letter))
    .map(([letter, role]) => h('button', { type: 'button', ariaLabel: `Promote to a ${role}`, value: letter }, pieceImage(color, role)));
  const picker = h('div.promotion', h('div', ...choices));
  const end = (letter?: string): void => {
    picker.remove();
    answer(letter);
  };
  // The tap that moved the pawn ends in a click on the picker, which is no answer to it.
  let isPressed = false;
  picker.onpointerdown = () => (isPressed = true);
  picker.onclick = event => {
    if (isPressed || event.detail === 0) end((event.target as Element).closest('button')?.value);
  };
  picker.onkeydown = event => {
    event.stopPropagation();
    if (event.key === 'Escape') end();
  };
  board.append(picker);
  choices[0]?.focus({ preventScroll: true });
  return picker;
}

export class Board implements Surface {
  readonly element: HTMLElement;
  private readonly ground: Api;
  private readonly spoken = h('div.unseen', { ariaLive: 'polite' });
  private scene?: Scene;
  private cursor?: Key;
  private picker?: HTMLElement;

  /** `attempt` is given each move that is tried, legal or not, such as `e2e4` or `a7a8q`. */
  constructor(
    private readonly attempt: (move: string) => void,
    private readonly promotions = 'qrbn',
  ) {
    const surface = h('div');
    const ariaLabel = 'Chess board. Arrow keys move between squares; Enter picks up and puts down.';
    this.element = h('div.board', { tabIndex: 0, role: 'application', ariaLabel }, surface, this.spoken);
    this.ground = Chessground(surface, {
      disableContextMenu: true,
      animation: { duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 180 },
      movable: { free: false, events: { after: (from, to, { premove }) => this.moved(from, to, premove) } },
    });
    // Chessground drops an illegal move in silence, so those are noticed here, before it sees the event.
    surface.addEventListener('pointerdown', event => {
      this.ground.state.dom.bounds.clear();
      if (event.button === 0) this.noticeIllegal(this.squareAt(event));
    });
    surface.addEventListener('pointerup', event => {
      if (this.ground.state.draggable.current?.started) this.noticeIllegal(this.squareAt(event));
    });
    this.element.onkeydown = event => this.press(event);
    this.element.onblur = () => this.placeCursor(undefined);
  }

  get orientation(): Color {
    return this.ground.state.orientation;
  }

  orient(orientation: Color): void {
    if (orientation !== this.orientation) this.ground.set({ orientation });
  }

  /** Shows a scene. Showing it again puts back a piece whose move was refused. */
  show(scene: Scene): void {
    const { view, last, movable } = (this.scene = scene);
    const dests = new Map<Key, Key[]>();
    for (const { from, to } of movable === view.turn ? view.legal : []) {
      dests.set(from as Key, [...(dests.get(from as Key) ?? []), to as Key]);
    }
    this.picker?.remove();
    this.ground.set({
      fen: view.fen,
      turnColor: view.turn,
      check: view.check,
      lastMove: last ? [last.from as Key, last.to as Key] : undefined,
      movable: { color: movable, dests },
    });
    if (!movable) this.ground.cancelMove();
    this.placeCursor(this.cursor);
  }

  draw(shapes: DrawShape[]): void {
    this.ground.setAutoShapes(shapes);
  }

  playPremove(): void {
    this.ground.playPremove();
  }

  cancelPremove(): void {
    this.ground.cancelPremove();
  }

  destroy(): void {
    this.ground.destroy();
  }

  private squareAt(event: PointerEvent): Key | undefined {
    return this.ground.getKeyAtDomPos([event.clientX, event.clientY]);
  }

  private noticeIllegal(to: Key | undefined): void {
    const { selected: from, pieces, movable, turnColor } = this.ground.state;
    const isAttempt = from && to && movable.color === turnColor && pieces.get(to)?.color !== turnColor;
    if (isAttempt && !movable.dests?.get(from)?.includes(to)) this.attempt(from + to);
  }

  private moved(from: Key, to: Key, isPremove: boolean): void {
    const scene = this.scene;
    if (!scene?.view.legal.some(move => move.from === from && move.to === to && move.promotes)) this.attempt(from + to);
    else if (isPremove) this.attempt(`${from}${to}q`);
    else this.pickPromotion(scene, from, to);
  }

  private pickPromotion(scene: Scene, from: Key, to: Key): void {
    this.picker = promotionPicker(this.element, scene.view.turn, this.promotions, letter => (letter ? this.attempt(from + to + letter) : this.show(scene)));
    const column = this.picker.firstElementChild as HTMLElement;
    const file = FILES.indexOf(to.charAt(0));
    column.style.left = `${12.5 * (this.orientation === 'white' ? file : 7 - file)}%`;
    column.classList.toggle('upward', scene.view.turn !== this.orientation);
  }

  private press(event: KeyboardEvent): void {
    const step = CURSOR_STEPS.get(event.key);
    // After a click on the board, the arrow keys still step through the game.
    if (!this.cursor && !this.element.matches(':focus-visible')) return;
    if (step) {
      const sign = this.orientation === 'white' ? 1 : -1;
      const shift = (line: number, axis: number): number => Math.min(7, Math.max(0, line + sign * (step[axis] ?? 0)));
      const at = this.cursor;
      const next = at && `${FILES[shift(FILES.indexOf(at.charAt(0)), 0)]}${shift(Number(at[1]) - 1, 1) + 1}`;
      this.placeCursor((next ?? (sign > 0 ? 'e2' : 'e7')) as Key);
    } else if ((event.key === 'Enter' || event.key === ' ') && this.cursor) {
      this.noticeIllegal(this.cursor);
      this.ground.selectSquare(this.cursor === this.ground.state.selected ? null : this.cursor);
    } else if (event.key === 'Escape') {
      this.ground.cancelMove();
    } else {
      return;
    }
    event.preventDefault();
  }

  private placeCursor(square: Key | undefined): void {
    const custom = new Map(this.scene?.stars?.map(star => [star as Key, 'star']));
    if (square) custom.set(square, `${custom.get(square) ?? ''} cursor`.trim());
    if (square && square !== this.cursor) {
      const piece = this.ground.state.pieces.get(square);
      this.spoken.textContent = piece ? `${square}, ${piece.color} ${piece.role}` : square;
    }
    this.cursor = square;
    this.ground.state.highlight.custom = custom;
    this.ground.state.dom.redraw();
  }
}
