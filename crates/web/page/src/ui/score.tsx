import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import type { Color, ScoreView } from '../messages';
import { classes } from './dom';

/** Without a score it stays where it was, so that it does not jump between moves. One that is `off` keeps its room. */
export function EvaluationBar({ score, orientation, off }: { score?: ScoreView | null; orientation: Color; off?: boolean }): VNode {
  const share = useRef(0.5);
  share.current = score?.share ?? share.current;
  return (
    <div class={classes('evaluation-bar', orientation === 'black' && 'flipped', off && 'off')} aria-hidden="true">
      <div style={{ flexBasis: `${100 * share.current}%` }} />
    </div>
  );
}

export function ScoreBadge({ score }: { score: ScoreView }): VNode {
  return <span class={classes('score', score.share < 0.5 ? 'for-black' : 'for-white')}>{score.text}</span>;
}
