// One player's errors across games, and the puzzles made of them.

import type { VNode } from 'preact';

import type { ErrorRate, PlayerReport } from '../messages';
import { Puzzles } from '../puzzles/Puzzles';
import { percent } from '../review/verdicts';
import { language, say, t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { type Bar, Bars } from './Bars';
import { keepOutcome, keptOutcomes } from './kept';

function rateRow(name: string, { moves, errors }: ErrorRate, before: Bar['cells'] = [moves]): Bar {
  const rate = (100 * errors) / Math.max(1, moves);
  return { name, cells: [...before, errors, rate.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })], length: rate };
}

function causes({ tactics, flaws, unexplained }: PlayerReport): Bar[] {
  const quiet = (name: string, count: number): Bar => ({ name, cells: ['–', '–', count], length: count });
  return [
    ...tactics.map(([tactic, allowed, missed]) => ({ name: t('report-tactic', { tactic }), cells: [allowed, missed, allowed + missed], length: allowed + missed })),
    ...flaws.map(([flaw, count]) => quiet(t('report-flaw', { flaw }), count)),
    ...(unexplained > 0 ? [quiet(t('report-unexplained'), unexplained)] : []),
  ];
}

export function Habits({ report, start, onOpen }: { report: PlayerReport; start: number; onOpen: (number: number) => void }): VNode {
  const { name, games, wins, draws, losses, drill } = report;
  useTitle(name);
  const rates = [t('report-errors'), t('report-rate')];
  const facts = [
    t('report-record', { games, wins, draws, losses }),
    t('report-mean-accuracy', { accuracy: percent(report.accuracy) }),
    t('review-count-mistake', { count: report.mistakes }),
    t('review-count-blunder', { count: report.blunders }),
  ];
  return (
    <div class="stack">
      <div class="report">
        <h1>{t('report-habits-of', { name })}</h1>
        <p class="faint">{facts.join(' · ')}</p>
      </div>
      {drill.puzzles.length > 0 && (
        <Puzzles puzzles={drill.puzzles} outcomes={keptOutcomes.value} start={start} linkOf={({ link, ply }) => `${link}#${ply}`} onOutcome={keepOutcome} onOpen={onOpen}>
          {drill.total > drill.puzzles.length && <p class="faint">{t('report-costliest', { total: drill.total })}</p>}
        </Puzzles>
      )}
      <div class="report stack">
        <p class="faint">{t('report-error-means')}</p>
        <Bars title={t('report-by-cause')} headings={[t('report-allowed'), t('report-missed'), t('report-errors')]} rows={causes(report)} />
        <Bars title={t('report-by-phase')} headings={[t('report-moves'), ...rates]} rows={report.phases.map(([phase, rate]) => rateRow(t('review-phase', { phase }), rate))} />
        <Bars title={t('report-by-clock')} headings={[t('report-moves'), ...rates]} rows={report.clock.map(([range, rate]) => rateRow(t('report-time-left', { range }), rate))} />
        <Bars
          title={t('report-by-opening')}
          headings={[t('report-game-count'), t('report-accuracy'), ...rates]}
          rows={report.openings.map(([opening, rate, count, accuracy]) => rateRow(say(opening), rate, [count, percent(accuracy)]))}
        />
      </div>
    </div>
  );
}
