// The little that the page knows of chess: how to read what the server wrote.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';

import type { BoardView, Color, Step } from '../messages';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** By their letters, in the order in which promotions are offered. */
export const ROLES = new Map(Object.entries({ q: 'queen', n: 'knight', r: 'rook', b: 'bishop', u: 'unicorn', k: 'king', p: 'pawn' }));

interface Written {
  san: string;
  /** The position after the move. */
  fen: string;
}

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

/** The position after `last`, or the start, to look at and not to move in. */
export function viewOf(start: string, last?: Written): BoardView {
  const fen = last?.fen ?? start;
  return { fen, turn: fen.includes(' w ') ? 'white' : 'black', check: /[+#]$/.test(last?.san ?? ''), legal: [] };
}

/** Who played the move that led to `fen`, and its number. */
export function numbering(fen: string): { isWhite: boolean; number: number } {
  const fields = fen.split(' ');
  const isWhite = fields[1] === 'b';
  return { isWhite, number: Number(fields.at(-1)) - (isWhite ? 0 : 1) };
}

/** `12. Nf3` or `Nc6`; or `12… Nc6` where a line starts. */
export function numbered(move: Written, startsLine: boolean): string {
  const { isWhite, number } = numbering(move.fen);
  return isWhite ? `${number}.\u00a0${move.san}` : startsLine ? `${number}…\u00a0${move.san}` : move.san;
}

export function arrow(step: Step, brush: string, lineWidth?: number): DrawShape {
  return { orig: step.from as Key, dest: step.to as Key, brush, modifiers: lineWidth ? { lineWidth } : undefined };
}

export function needsPromotionChoice(view: BoardView, from: string, to: string): boolean {
  return view.legal.some(move => move.from === from && move.to === to && move.promotes);
}
