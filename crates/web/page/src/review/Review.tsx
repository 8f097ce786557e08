// A reviewed game. It needs no server: the app and the offline report both show it.

import './review.css';

import type { DrawShape } from '@lichess-org/chessground/draw';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

import { arrow, opposite, viewOf } from '../board/chess';
import { Flat } from '../board/Flat';
import type { Color, GameReport, ReportedMove } from '../messages';
import { eventName } from '../play/names';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';
import { EvaluationBar } from '../ui/score';
import { Sheet } from '../ui/Sheet';
import { type Jump, landing, Stepper } from '../ui/Stepper';
import { Table } from '../ui/Table';
import { Graph } from './Graph';
import { Players } from './Players';
import { type Aside, Remarks } from './Remarks';
import { badge, isFault, MARKS, nameOf } from './verdicts';

/** Safari refuses more than 100 changes of address in 10 seconds, which a held key would make. */
const ADDRESS_MILLISECONDS = 150;

/** Where the reader is. */
export interface Place {
  ply: number;
  side: Color;
}

interface Props {
  report: GameReport;
  start: Partial<Place>;
  /** Hears each place at which the reader rests, to keep it in the address. */
  onRest: (place: Place) => void;
  /** Beside the button for the next fault. */
  action?: (place: Place) => ComponentChildren;
  /** Under the board. */
  links?: (place: Place) => ComponentChildren;
}

/** The better move in green, the punishment in red, and the mark. */
function shapesOf(move: ReportedMove): DrawShape[] {
  const [best] = move.better;
  const reply = isFault(move.verdict) ? move.why[1] : undefined;
  return [...(best ? [arrow(best, 'green')] : []), ...(reply ? [arrow(reply, 'red')] : []), ...badge(move, move.verdict)];
}

export function Review({ report, start, onRest, action, links }: Props): VNode {
  const { moves, heading } = report;
  const within = (ply: number): number => Math.max(0, Math.min(Math.trunc(ply) || 0, moves.length));
  const at = useSignal<{ ply: number; aside?: Aside }>({ ply: within(start.ply ?? 0) });
  const side = useSignal(start.side ?? report.side ?? 'white');
  const { ply, aside } = at.value;
  const place = { ply, side: side.value };
  const move = moves[ply - 1];

  const look = (target: number): void => void (at.value = { ply: within(target) });
  /** Stepping back from a line's first move returns to the game. */
  const lookAside = ({ line, index }: Aside): void => {
    const { ply } = at.value;
    const last = (moves[ply - 1]?.[line].length ?? 0) - 1;
    at.value = { ply, aside: Math.min(index, last) < 0 ? undefined : { line, index: Math.min(index, last) } };
  };
  const jump = (to: Jump): void => {
    const { ply, aside } = at.value;
    if (aside && (to === 'next' || to === 'previous')) lookAside({ ...aside, index: aside.index + (to === 'next' ? 1 : -1) });
    else look(landing(to, ply, moves.length));
  };
  /** Goes round the end of the game if need be. */
  const seek = (isWanted: (move: ReportedMove) => boolean, direction = 1): void => {
    const plies = moves.flatMap((move, index) => (isWanted(move) ? [index + 1] : [])).sort((one, other) => (one - other) * direction);
    look(plies.find(other => (other - at.value.ply) * direction > 0) ?? plies[0] ?? at.value.ply);
  };
  const seekFault = (direction: number): void => seek(move => isFault(move.verdict), direction);
  useKeys({
    n: () => seekFault(1),
    p: () => seekFault(-1),
    w: () => lookAside({ line: 'why', index: 1 }),
    b: () => lookAside({ line: 'better', index: 0 }),
    Escape: () => look(at.value.ply),
  });

  const title = `${nameOf(heading, 'white')} – ${nameOf(heading, 'black')}`;
  useTitle(title);
  useEffect(() => {
    const timer = setTimeout(() => onRest(place), ADDRESS_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [ply, side.value]);
  const notes = useMemo(() => moves.map(({ verdict, score }) => ({ mark: MARKS[verdict], kind: MARKS[verdict] && verdict, aside: score.text })), [moves]);

  const shown = aside ? move?.[aside.line][aside.index] : move;
  const score = aside?.line === 'better' ? move?.best_score : move?.score;
  const stage = (
    <>
      <EvaluationBar score={score ?? report.start_score} orientation={side.value} />
      <Flat view={viewOf(report.start, shown)} last={shown} orientation={side.value} shapes={move && !aside ? shapesOf(move) : []} />
    </>
  );
  const below = (
    <>
      <p class="grow faint">{[heading.result !== '*' && heading.result, heading.opening, eventName(heading.event), heading.date].filter(Boolean).join(' · ')}</p>
      {links?.(place)}
    </>
  );
  return (
    <Table title={title} class={classes('review', aside && 'in-line')} stage={stage} below={below}>
      <Players report={report} ply={ply} onSeek={seek} />
      {moves.length > 0 && <Graph report={report} ply={ply} onLook={look} />}
      <Remarks report={report} move={move} aside={aside} onAside={lookAside} onLook={look} />
      <Sheet moves={moves} notes={notes} ply={ply} onLook={look} />
      <div class="controls">
        <Stepper onJump={jump} onFlip={() => (side.value = opposite(side.value))} />
        <div class="row">
          <Button repeats disabled={!moves.some(move => isFault(move.verdict))} onClick={() => seekFault(1)}>
            {t('review-next-fault')}
          </Button>
          {action?.(place)}
        </div>
      </div>
    </Table>
  );
}
