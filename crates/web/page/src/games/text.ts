// A game's facts as a list shows them.

import type { Summary, Title } from '../messages';
import { playerName } from '../play/names';
import { language, t } from '../shell/locale';
import { isChess } from '../variants/variants';

/** Where a game opens: at the position that was searched for, if any. */
export function gameRoute({ id, variant, found_at: ply }: Summary): string {
  return `#/${isChess(variant) ? 'analysis' : 'replay'}/${id}${ply === undefined ? '' : `?ply=${ply}`}`;
}

/** Empty if neither is known. */
export function playersText({ white, black }: Pick<Title, 'white' | 'black'>): string {
  return /[^?]/.test(white + black) ? [white, black].map(name => playerName(name) || '?').join(' – ') : '';
}

export function titleText(title: Title): string {
  return playersText(title) || title.name || title.preview || t('analysis-untitled');
}

export function shownResult(result: string): string {
  return result === '*' ? '' : result.replaceAll('1/2', '½').replace('-', '–');
}

/** With the browser's region, which decides the order of day and month. */
export function dateLocale(): string {
  return navigator.languages.find(tag => tag.startsWith(`${language.value}-`)) ?? language.value;
}

/** As much of PGN's `2026.12.??` as is known. Any other form stays as it was written. */
export function shownDate(text: string): string {
  const [, year, month, day] = /^(\d{4})\.(?:(\d\d)|\?\?)\.(?:(\d\d)|\?\?)$/.exec(text) ?? [];
  const date = new Date(`${year}-${month ?? '01'}-${day ?? '01'}T12:00`);
  if (!year || date.getMonth() + 1 !== Number(month ?? 1)) return /\d/.test(text) ? text : '';
  return date.toLocaleDateString(dateLocale(), { year: 'numeric', month: month ? 'short' : undefined, day: month && day ? 'numeric' : undefined });
}
