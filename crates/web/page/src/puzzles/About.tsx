import type { VNode } from 'preact';

import { numbered, viewOf } from '../board/chess';
import type { Exercise, PuzzleAbout } from '../messages';
import { t } from '../shell/locale';

/** For those who cannot see the marked squares, and the eye of the rest. */
export function LastMove({ exercise: { last } }: { exercise: Exercise }): VNode | null {
  return last && <p>{t('tactics-after', { move: numbered(last, true) })}</p>;
}

export function AnalysisLink({ exercise: { fen } }: { exercise: Exercise }): VNode {
  return <a href={`#/analysis?${new URLSearchParams({ fen, side: viewOf(fen).turn })}`}>{t('tactics-analyse')}</a>;
}

/** A puzzle's rating and themes, which would give it away beforehand. */
export function About({ about: { id, rating, source, themes }, exercise }: { about: PuzzleAbout; exercise: Exercise }): VNode {
  return (
    <>
      <p class="theme-chips">
        {themes.map(theme => (
          <a key={theme} href={`#/puzzles?theme=${theme}`}>
            {t(`theme-${theme}`)}
          </a>
        ))}
      </p>
      <p class="faint">
        {t(source === 'imported' ? 'tactics-rated' : 'tactics-rated-about', { id, rating: String(rating) })} · <AnalysisLink exercise={exercise} />
      </p>
    </>
  );
}
