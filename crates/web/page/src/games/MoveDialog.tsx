// All that the explorer knows of one move: its figures, its years and its top games.

import type { VNode } from 'preact';

import type { Continuation, Summary, Year } from '../messages';
import { playerName } from '../play/names';
import { language, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Dialog } from '../ui/Dialog';
import { gameRoute, shownDate, shownResult } from './text';

import './games.css';

/** More bars would be too thin to point at. */
const MOST_YEARS = 60;

export function percent(share: number | null): string {
  return share === null ? '–' : share.toLocaleString(language.value, { style: 'percent' });
}

/** A bar for each year up to the last, as high as the move's share of that year's games. */
function Trend({ years }: { years: Year[] }): VNode | null {
  const last = years.at(-1)?.year ?? 0;
  const shown = years.filter(({ year }) => year > last - MOST_YEARS);
  const [first, most] = [shown[0]?.year ?? last, Math.max(...shown.map(({ share }) => share))];
  if (shown.length === 0) return null;
  return (
    <figure class="year-trend">
      <figcaption>
        {t('explorer-trend')} <span class="faint">{t('explorer-trend-most', { share: percent(most) })}</span>
      </figcaption>
      <div class="year-bars" style={{ gridTemplateColumns: `repeat(${last - first + 1}, minmax(0, 1fr))` }}>
        {shown.map(({ year, games, share, score }) => {
          const label = t('explorer-year', { year: String(year), games: t('games-count', { count: games }), share: percent(share), score: percent(score) });
          return <span key={year} role="img" aria-label={label} title={label} style={{ gridColumn: String(year - first + 1), height: `${(100 * share) / most}%` }} />;
        })}
      </div>
      <div class="faint year-ends" aria-hidden="true">
        <span>{first}</span>
        {last > first && <span>{last}</span>}
      </div>
    </figure>
  );
}

function TopGame({ game }: { game: Summary }): VNode {
  const rated = (name: string, rating?: number): string => (playerName(name) || '?') + (rating ? ` (${rating})` : '');
  return (
    <li>
      <a class="summary" href={gameRoute(game)}>
        <span>{rated(game.white, game.white_elo)} – {rated(game.black, game.black_elo)}</span>
        <span class="faint">{[shownResult(game.result), shownDate(game.date), game.event !== '?' && game.event].filter(Boolean).join(' · ')}</span>
      </a>
    </li>
  );
}

export function MoveDialog({ continuation, onClose }: { continuation: Continuation; onClose: () => unknown }): VNode {
  const { move, games, score, mean_rating: rating, performance, last_played: last, top_games: top, years } = continuation;
  const figures = { games: games.toLocaleString(language.value), score: percent(score), rating, performance, last: last && shownDate(last) };
  return (
    <Dialog title={t('explorer-about', { move: move.san })} onClose={onClose}>
      <dl class="move-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt class="faint">{t(`explorer-${name}`)}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <Trend years={years} />
      <div>
        <strong>{t('explorer-top')}</strong>
        <ul class="games">{top.map(game => <TopGame key={game.id} game={game} />)}</ul>
      </div>
      <div class="row end">
        <Button class="primary" onClick={onClose}>{t('games-done')}</Button>
      </div>
    </Dialog>
  );
}
