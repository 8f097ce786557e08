// A position to solve, with its panel.

import '../review/review.css';
import './puzzles.css';

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { arrow, viewOf } from '../board/chess';
import { Flat } from '../board/Flat';
import type { LegalMove, PuzzleChoice } from '../messages';
import { Line } from '../review/Line';
import { badge } from '../review/verdicts';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { MoveInput } from '../ui/MoveInput';
import { explain } from '../ui/Problem';
import { Table } from '../ui/Table';
import { type Deed, type SecondOpinion, type State, type Task, useSolving } from './solving';

interface Props {
  task: Task;
  /** What stands above the heading. */
  top?: ComponentChildren;
  heading: string;
  about?: ComponentChildren;
  /** The name of the solution's line, and the id of the words for finding it. */
  lineName: string;
  praise: string;
  /** What is told under that line. */
  conclusion?: ComponentChildren;
  /** The words on the button that leaves, while the position is open. */
  leave?: string;
  judge?: SecondOpinion;
  onDeed: (deed: Deed) => void;
  onNext: () => unknown;
  children?: ComponentChildren;
}

/** Whether the last move was typed, so that the next position is ready for typing too. */
let isTyping = false;

/** The king castles onto its rook, or to where it lands if that cannot be an ordinary step. */
function legalMoves(choices: PuzzleChoice[]): LegalMove[] {
  return choices.flatMap(({ from, to, uci }) => {
    const isLeap = Math.abs(from.charCodeAt(0) - to.charCodeAt(0)) > 1;
    return [...new Set([uci.slice(2, 4), ...(isLeap ? [to] : [])])].map(to => ({ from, to, promotes: uci.length > 4 }));
  });
}

function Feedback({ task: { solution, played }, state, praise }: { task: Task; state: State; praise: string }): VNode | null {
  const expected = solution[state.ply];
  if (state.is === 'over') {
    const { found } = state;
    return <h2 class="best">{found ? t(found.uci === expected?.uci ? praise : 'puzzle-as-good', { move: found.san }) : t('puzzle-solution')}</h2>;
  }
  const wrong = state.is === 'open' ? state.wrong : state.isRight === false && state.move;
  if (wrong) return <h2 class="blunder">{t(wrong.uci === played?.uci ? 'puzzle-same' : 'puzzle-wrong', { move: wrong.san })}</h2>;
  if (state.is === 'judged') return null;
  if (state.illegal) return <p class="problem">{explain(state.illegal)}</p>;
  if (state.hasHint) return <p>{t('puzzle-hint-given', { square: expected?.from })}</p>;
  return state.ply > 0 ? <h2 class="best">{t('tactics-go-on', { reply: solution[state.ply - 1]?.san })}</h2> : null;
}

export function Solve({ task, top, heading, about, lineName, praise, conclusion, leave, judge, onDeed, onNext, children }: Props): VNode {
  const { solution, played } = task;
  const { state, attempt, hint, show } = useSolving(task, onDeed, judge);
  const isOver = state.is === 'over';
  const step = (by: number): (() => void) | false => isOver && (() => show((state.index ?? state.ply - 1) + by));
  const reveal = (): void => show(isOver ? 0 : state.ply);
  useKeys({ h: hint, s: reveal, ArrowLeft: step(-1), ArrowRight: step(1) });
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isTyping) buttons.current?.parentElement?.querySelector<HTMLElement>(isOver ? '.primary' : '.move-input input')?.focus({ preventScroll: true });
  }, [isOver]);
  const move = (text: string, isTyped = false): unknown => ((isTyping = isTyped), attempt(text));

  const start = { ...viewOf(task.fen), check: task.check };
  const reached = solution[state.ply - 1];
  const shown = state.is === 'open' ? reached : state.is === 'judged' ? (state.move ?? reached) : state.index === undefined ? state.found : solution[state.index];
  const shapes: DrawShape[] = [
    ...(shown || !played ? [] : [arrow(played, 'paleRed')]),
    ...(state.is === 'open' && state.hasHint ? [{ orig: solution[state.ply]?.from as Key, brush: 'green' }] : []),
    ...(state.is === 'judged' && state.isRight === false && shown ? badge(shown, 'blunder', '✕') : []),
    ...(shown && (state.is === 'judged' ? state.isRight : isOver && shown.fen === state.found?.fen) ? badge(shown, 'best', '✓') : []),
  ];
  const legal = state.is === 'open' ? legalMoves(task.turns[state.ply / 2] ?? []) : [];
  const view = { ...(shown ? viewOf(task.fen, shown) : start), legal };
  const stage = <Flat view={view} last={shown ?? task.last} orientation={start.turn} movable={state.is === 'open' ? start.turn : undefined} onMove={text => move(text)} shapes={shapes} />;
  return (
    <Table class="puzzle padded" stage={stage}>
      {top}
      <div>
        <h2>
          <i class={`disc ${start.turn}`} /> {heading}
        </h2>
        {about}
      </div>
      <div class="feedback" role="status">
        <Feedback task={task} state={state} praise={praise} />
      </div>
      <div class="row" ref={buttons}>
        <Button disabled={isOver} onClick={hint}>
          {t('puzzle-hint')}
        </Button>
        <Button onClick={reveal}>{t('puzzle-solution')}</Button>
        <Button class={isOver ? 'primary' : ''} disabled={!isOver && leave === undefined} onClick={onNext}>
          {isOver ? t('puzzle-next') : (leave ?? t('puzzle-next'))}
        </Button>
      </div>
      {isOver ? (
        <div class="stack">
          <Line name={lineName} moves={solution} current={state.index} onLook={show} />
          {conclusion}
        </div>
      ) : (
        <MoveInput onMove={text => move(text, true)} />
      )}
      {children}
    </Table>
  );
}
