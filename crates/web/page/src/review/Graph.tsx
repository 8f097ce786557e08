// White's winning chances through the game, with the marked moves and the phases.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

import type { GameReport } from '../messages';
import { language, t } from '../shell/locale';
import { marked, MARKS } from './verdicts';

/** The area under White's shares, which run from 0 to 1. It stretches to any size. */
export function Course({ shares }: { shares: number[] }): VNode {
  const width = Math.max(1, shares.length - 1);
  const points = shares.map((share, index) => `${index},${1 - share}`).join(' ');
  return (
    <svg class="course" viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,1 ${points} ${width},1`} />
      <line x2={width} y1="0.5" y2="0.5" />
    </svg>
  );
}

export function Graph({ report, ply, onLook }: { report: GameReport; ply: number; onLook: (ply: number) => unknown }): VNode {
  const { moves } = report;
  const left = (at: number): string => `${(100 * at) / moves.length}%`;
  const picture = useMemo(
    () => (
      <>
        <Course shares={[report.start_score, ...moves.map(move => move.score)].map(score => score.share)} />
        {moves.map(({ phase }, index) => index > 0 && phase !== moves[index - 1]?.phase && <i key={index} class="phase" style={{ left: left(index) }} title={t('review-phase', { phase })} />)}
        {moves.map(
          (move, index) =>
            MARKS[move.verdict] && <b key={index} class={move.verdict} style={{ left: left(index + 1), bottom: `${100 * move.score.share}%` }} title={marked(move, move.verdict)} />,
        )}
      </>
    ),
    [report, language.value],
  );
  const point = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) void onLook(Math.round(((event.clientX - box.left) / box.width) * moves.length));
  };
  return (
    <div class="graph" role="img" aria-label={t('review-graph')} onPointerDown={point} onPointerMove={point}>
      {picture}
      <i class="now" style={{ left: left(ply) }} />
    </div>
  );
}
