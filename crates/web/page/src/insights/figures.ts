// What all the pictures share.

import type { Figure } from '../messages';
import { language } from '../shell/locale';

/** The address of the games behind a figure. */
export type Link = (figure: Pick<Figure, 'topic'>) => string;

export function decimal(value: number): string {
  return value.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** A style that makes a bar as wide as its share. */
export function widthOf(part: number, whole: number): { width: string } {
  return { width: `${whole > 0 ? (100 * part) / whole : 0}%` };
}
