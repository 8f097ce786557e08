import type { VNode } from 'preact';

import type { PuzzleSolver } from '../messages';
import { t } from '../shell/locale';

function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

/** The solver's rating, with what the puzzle of the name `current` has changed of it. */
export function Rating({ solver, current }: { solver: PuzzleSolver; current?: string }): VNode {
  const [, isSolved, points] = solver.latest.findLast(([id]) => id === current) ?? [];
  return (
    <p class="solver-rating">
      <span class="faint">{t('tactics-rating')}</span>
      <strong title={solver.is_provisional ? t('tactics-provisional') : undefined}>
        {solver.rating}
        {solver.is_provisional && '?'}
      </strong>
      {points !== undefined && <b class={isSolved ? 'gained' : 'lost'}>{signed(points)}</b>}
    </p>
  );
}

/** The last few attempts. Each opens its puzzle again. */
export function Latest({ solver, linkOf }: { solver: PuzzleSolver; linkOf: (id: string) => string }): VNode {
  return (
    <div class="latest-puzzles">
      {solver.latest.map(([id, isSolved, points]) => {
        const label = `${t(isSolved ? 'tactics-was-solved' : 'tactics-was-failed', { id })}: ${signed(points)}`;
        return (
          <a key={id} class={isSolved ? 'gained' : 'lost'} href={linkOf(id)} title={label} aria-label={label}>
            {signed(points)}
          </a>
        );
      })}
    </div>
  );
}
