// Where the keyboard's cursor goes on a flat board.

import type { Key } from '@lichess-org/chessground/types';

import type { Color } from '../messages';

export const FILES = 'abcdefgh';

const STEPS = new Map<string, [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);

/** Nothing, unless `key` is an arrow. The cursor first appears on the king's pawn. */
export function stepped(from: Key | undefined, key: string, orientation: Color): Key | undefined {
  const step = STEPS.get(key);
  if (!step) return undefined;
  const sign = orientation === 'white' ? 1 : -1;
  if (!from) return sign > 0 ? 'e2' : 'e7';
  const shift = (line: number, by: number): number => Math.min(7, Math.max(0, line + sign * by));
  return `${FILES[shift(FILES.indexOf(from.charAt(0)), step[0])]}${shift(Number(from[1]) - 1, step[1]) + 1}` as Key;
}
