// How verdicts and players are written.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';

import { numbered } from '../board/chess';
import type { Color, ReportHeading, ShownMove, Verdict } from '../messages';
import { playerName } from '../play/names';
import { t } from '../shell/locale';

export const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const;

export const MARKS: Partial<Record<Verdict, string>> = { brilliant: '!!', great: '!', inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The board is the same in both themes, and so are the badges on it. */
const FILLS: Partial<Record<Verdict, string>> = { brilliant: '#0a8585', great: '#2a6fc9', best: '#4a801b', inaccuracy: '#a08200', mistake: '#c25a00', blunder: '#cc2f2f' };

export function isFault(verdict: Verdict): boolean {
  return FAULTS.some(fault => fault === verdict);
}

/** `12… Nf6??` */
export function marked(move: ShownMove, verdict: Verdict): string {
  return numbered(move, true) + (MARKS[verdict] ?? '');
}

export function badge(move: ShownMove, verdict: Verdict, text = MARKS[verdict]): DrawShape[] {
  return text ? [{ orig: move.to as Key, label: { text, fill: FILLS[verdict] } }] : [];
}

export function nameOf(heading: ReportHeading, side: Color): string {
  return playerName(heading[side].name ?? (side === 'white' ? 'White' : 'Black'));
}

export function percent(accuracy: number | null): string {
  return accuracy === null ? '–' : t('review-percent', { number: Math.round(accuracy) });
}
