// Annotation glyphs, by their numbers in PGN.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';

import type { NodeView } from '../messages';
import { t } from '../shell/locale';

/** Those that can be chosen: of the move, of the position, and remarks. */
export const GLYPH_GROUPS = [
  [1, 2, 3, 4, 5, 6, 7, 22],
  [10, 13, 14, 15, 16, 17, 18, 19],
  [146, 32, 36, 40, 132, 138, 44, 140],
];

/** Many fonts lack the stacked forms of `+=` and `=+`. */
const SYMBOLS: Record<number, string> = {
  1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!', 7: '□', 22: '⊙',
  10: '=', 13: '∞', 14: '+=', 15: '=+', 16: '±', 17: '∓', 18: '+−', 19: '−+',
  146: 'N', 32: '↑↑', 36: '↑', 40: '→', 132: '⇆', 138: '⊕', 44: '=∞', 140: '∆',
};

/** Glyphs that are printed as another is, most of them Black's. */
const ALIKE: Record<number, number> = { 8: 7, 11: 10, 12: 10, 20: 18, 21: 19, 23: 22, 33: 32, 37: 36, 41: 40, 45: 44, 133: 132, 139: 138 };

/** Those that judge a move, and stand close to it. */
const COLOURS: Record<number, string> = { 1: '#2e7d32', 2: '#c77700', 3: '#00796b', 4: '#c62828', 5: '#ad3b9b', 6: '#2f78b5' };

export function glyphSymbol(glyph: number): string {
  return SYMBOLS[ALIKE[glyph] ?? glyph] ?? `$${glyph}`;
}

export function glyphName(glyph: number): string {
  const usual = ALIKE[glyph] ?? glyph;
  return usual in SYMBOLS ? t(`glyph-${usual}`) : glyphSymbol(glyph);
}

export function glyphText({ notes }: NodeView): string {
  return (notes?.glyphs ?? []).map(glyph => (glyph in COLOURS ? '' : '\u00a0') + glyphSymbol(glyph)).join('');
}

/** The judgement of a move, on the square where it ended. */
export function glyphBadges(node?: NodeView): DrawShape[] {
  const glyph = node?.notes?.glyphs.find(known => known in COLOURS);
  return glyph && node?.move?.to ? [{ orig: node.move.to as Key, label: { text: glyphSymbol(glyph), fill: COLOURS[glyph] } }] : [];
}
