import type { VNode } from 'preact';

import { shownDate } from '../games/text';
import type { Period } from '../messages';
import { percent } from '../review/verdicts';
import { t } from '../shell/locale';
import { decimal, type Link } from './figures';

/** The plot spans at least this many points of accuracy, so that noise does not look like a cliff. */
const LEAST_SPAN = 20;

/** Accuracy as a line, over the score as columns. */
export function Trend({ periods, change, link }: { periods: Period[]; change: number | null; link: Link }): VNode | null {
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last) return null;
  const accuracies = periods.map(period => period.accuracy ?? 0);
  const [low, high] = [Math.min(...accuracies), Math.max(...accuracies)];
  const depths = accuracies.map(accuracy => 50 - (100 * (accuracy - (low + high) / 2)) / Math.max(LEAST_SPAN, high - low));
  const label = ({ from, to, games, accuracy, score }: Period): string =>
    [`${shownDate(from)} – ${shownDate(to)}`, t('games-count', { count: games }), `${t('report-accuracy')} ${percent(accuracy)}`, `${t('insights-score')} ${percent(score)}`].join(', ');
  return (
    <section class="card chart">
      <div class="row">
        <h2 class="grow">{t('insights-trend')}</h2>
        <span class="key for-line faint">{t('report-accuracy')}</span>
        <span class="key faint">{t('insights-score')}</span>
      </div>
      <div class="trend">
        <svg viewBox={`0 0 ${periods.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={depths.map((depth, index) => `${index + 0.5},${depth}`).join(' ')} />
        </svg>
        {periods.map((period, index) => (
          <a key={period.topic} href={link(period)} title={label(period)} aria-label={label(period)}>
            <span class="plot">
              <span class="dot" style={{ top: `${depths[index]}%` }} data-value={Math.round(period.accuracy ?? 0)} />
            </span>
            <span class="pillar">
              <span style={{ height: `${period.score ?? 0}%` }} data-value={period.score === null ? '' : Math.round(period.score)} />
            </span>
          </a>
        ))}
      </div>
      <div class="row faint note">
        <span class="grow">{shownDate(first.from)}</span>
        <span>{shownDate(last.to)}</span>
      </div>
      <p>{change === null ? t('insights-trend-flat') : t(change > 0 ? 'insights-trend-up' : 'insights-trend-down', { points: decimal(Math.abs(change)) })}</p>
    </section>
  );
}
