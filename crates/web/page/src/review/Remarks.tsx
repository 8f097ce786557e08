// What the review says of one move, or of the game at its start.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { GameReport, ReportedMove } from '../messages';
import { say, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { ScoreBadge } from '../ui/score';
import { Line } from './Line';
import { isBy } from './Players';
import { FAULTS, marked, nameOf } from './verdicts';

/** A smaller loss is within the search's own error. */
const LEAST_TOLD_LOSS = 1.5;
const MOST_PRIORITIES = 4;

/** A place in one of a move's two lines. */
export interface Aside {
  line: 'why' | 'better';
  index: number;
}

interface Props {
  report: GameReport;
  move?: ReportedMove;
  aside?: Aside;
  onAside: (aside: Aside) => unknown;
  onLook: (ply: number) => unknown;
}

/** The errors that a slightly stronger player avoids, the reader's own first. */
function Priorities({ report: { moves, priorities, side }, onLook }: Props): VNode | null {
  const errors = priorities.flatMap(ply => moves.slice(ply - 1, ply).map(move => ({ ply, move })));
  const isOthers = ({ move }: { move: ReportedMove }): number => Number(side !== null && !isBy(side, move));
  const shown = errors.sort((one, other) => isOthers(one) - isOthers(other)).slice(0, MOST_PRIORITIES);
  if (shown.length === 0) return null;
  return (
    <p class="told-line priorities">
      <small>{t('people-first')}</small>
      {shown.map(({ ply, move }) => (
        <Button key={ply} class="move" onClick={() => onLook(ply)}>
          {marked(move, move.verdict)}
        </Button>
      ))}
      <span class="faint">{t('people-first-why')}</span>
    </p>
  );
}

function Opening(props: Props): VNode {
  const { heading, moves } = props.report;
  if (moves.length === 0) return <p>{t('review-no-moves')}</p>;
  return (
    <>
      <Priorities {...props} />
      {(['white', 'black'] as const).map(side => (
        <p key={side}>
          <b>{nameOf(heading, side)}</b>: {FAULTS.map(fault => t(`review-count-${fault}`, { count: heading[side][fault] })).join(', ')}
        </p>
      ))}
      <p class="faint">{t('review-help')}</p>
    </>
  );
}

function Judged({ move }: { move: ReportedMove }): VNode {
  const [best] = move.better;
  return (
    <>
      <h2>
        <span class={move.verdict}>{t(`review-is-${move.verdict}`, { move: marked(move, move.verdict) })}</span>
        <ScoreBadge score={move.score} />
      </h2>
      {move.reason.length > 0 && <p>{move.reason.map(say).join(' ')}</p>}
      {best && (
        <p class="faint">
          {t('review-was-best', { move: best.san, score: move.best_score.text })} {move.loss >= LEAST_TOLD_LOSS && t('review-cost', { move: move.san, count: Math.round(move.loss) })}
        </p>
      )}
    </>
  );
}

export function Remarks(props: Props): VNode {
  const { report, move, aside, onAside } = props;
  const { note } = move ?? report;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [move]);
  return (
    <div ref={box} class="remarks" role="group" aria-label={t('review-remarks')} tabIndex={0}>
      <div aria-live="polite">{move ? <Judged move={move} /> : <Opening {...props} />}</div>
      {move &&
        (['why', 'better'] as const).map(line => (
          <Line key={line} name={t(`review-line-${line}`)} moves={move[line]} current={aside?.line === line ? aside.index : undefined} onLook={index => onAside({ line, index })} />
        ))}
      {move && move.people.length > 0 && <p class="faint">{move.people.map(say).join(' ')}</p>}
      {note && <blockquote>{note}</blockquote>}
    </div>
  );
}
