// The cells of Raumschach, named by level, file and rank.

import type { Color } from '../messages';
import { ROLES } from './chess';

export const LEVELS = 'ABCDE';
export const SIZE = 5;
const FILES = 'abcde';

/** Changes of level, file and rank, as White sees them. */
const STEPS = new Map<string, [number, number, number]>([
  ['ArrowLeft', [0, -1, 0]],
  ['ArrowRight', [0, 1, 0]],
  ['ArrowUp', [0, 0, 1]],
  ['ArrowDown', [0, 0, -1]],
  ['PageUp', [1, 0, 0]],
  ['PageDown', [-1, 0, 0]],
]);

function cellName(level: number, file: number, rank: number): string {
  return `${LEVELS[level]}${FILES[file]}${rank + 1}`;
}

/** One level's cells, in the order in which they are read from that side. */
export function cellsOf(level: number, orientation: Color): string[] {
  const cells = Array.from({ length: SIZE * SIZE }, (_, place) => cellName(level, place % SIZE, SIZE - 1 - Math.floor(place / SIZE)));
  return orientation === 'white' ? cells : cells.reverse();
}

/** Where `key` takes the keyboard's cursor, if it is a key that moves it. */
export function steppedCell(from: string, key: string, orientation: Color): string | undefined {
  const step = STEPS.get(key);
  const sign = orientation === 'white' ? 1 : -1;
  const shift = (line: number, by: number): number => Math.min(SIZE - 1, Math.max(0, line + by));
  return step && cellName(shift(LEVELS.indexOf(from.charAt(0)), step[0]), shift(FILES.indexOf(from.charAt(1)), sign * step[1]), shift(Number(from[2]) - 1, sign * step[2]));
}

export function piecesOf(fen: string): Map<string, { color: Color; role: string }> {
  const pieces = new Map<string, { color: Color; role: string }>();
  fen.split(' ')[0]?.split('|').forEach((board, level) =>
    board.split('/').forEach((row, fromTop) =>
      [...row.replace(/\d/g, run => '.'.repeat(Number(run)))].forEach((letter, file) => {
        const role = ROLES.get(letter.toLowerCase());
        if (role) pieces.set(cellName(level, file, SIZE - 1 - fromTop), { color: letter < 'a' ? 'white' : 'black', role });
      }),
    ),
  );
  return pieces;
}
