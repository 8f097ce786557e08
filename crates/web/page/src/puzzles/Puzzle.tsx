// One puzzle. It needs no server, but takes a second opinion where there is one.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';

import { arrow, viewOf } from '../board/chess';
import { Flat } from '../board/Flat';
import type { LegalMove, PuzzleChoice, PuzzleOutcome, PuzzleVerdict, PuzzleView } from '../messages';
import { playerName } from '../play/names';
import { Line } from '../review/Line';
import { badge, marked } from '../review/verdicts';
import { Refusal } from '../shell/api';
import { useKeys } from '../shell/keys';
import { say, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { MoveInput } from '../ui/MoveInput';
import { explain } from '../ui/Problem';
import { sound } from '../ui/sound';
import { Table } from '../ui/Table';
import { findChoice } from './typed';

const WRONG_MOVE_MILLISECONDS = 700;

/** Searches a move that is not among the solutions, or throws the reason why it is not legal. */
export type SecondOpinion = (puzzle: PuzzleView, text: string) => Promise<PuzzleVerdict>;

interface Props {
  puzzle: PuzzleView;
  outcome?: PuzzleOutcome;
  /** The address of the move in its game's review. */
  link: string;
  judge?: SecondOpinion;
  onOutcome: (outcome: PuzzleOutcome) => void;
  onNext: () => void;
  /** The list of puzzles. */
  children: ComponentChildren;
}

type State =
  | { is: 'open'; hasHint?: boolean; wrong?: PuzzleChoice; illegal?: unknown }
  | { is: 'judged'; move?: PuzzleChoice; isWrong?: boolean }
  /** `index` is the place in the solution; without one, the board shows the move that was `found`. */
  | { is: 'over'; found?: PuzzleChoice; index?: number };

/** The king castles onto its rook, or to where it lands if that cannot be an ordinary step. */
function legalMoves({ choices }: PuzzleView): LegalMove[] {
  return choices.flatMap(({ from, to, uci }) => {
    const isLeap = Math.abs(from.charCodeAt(0) - to.charCodeAt(0)) > 1;
    return [...new Set([uci.slice(2, 4), ...(isLeap ? [to] : [])])].map(to => ({ from, to, promotes: uci.length > 4 }));
  });
}

function Feedback({ puzzle, state }: { puzzle: PuzzleView; state: State }): VNode | null {
  if (state.is === 'over') {
    const { found } = state;
    return <h2 class="best">{found ? t(found.uci === puzzle.solution[0]?.uci ? 'puzzle-best' : 'puzzle-as-good', { move: found.san }) : t('puzzle-solution')}</h2>;
  }
  const wrong = state.is === 'open' ? state.wrong : state.isWrong && state.move;
  if (wrong) return <h2 class="blunder">{t(wrong.uci === puzzle.played.uci ? 'puzzle-same' : 'puzzle-wrong', { move: wrong.san })}</h2>;
  if (state.is === 'judged') return null;
  if (state.illegal) return <p class="problem">{explain(state.illegal)}</p>;
  return state.hasHint ? <p>{t('puzzle-hint-given', { square: puzzle.solution[0]?.from })}</p> : null;
}

export function Puzzle({ puzzle, outcome, link, judge, onOutcome, onNext, children }: Props): VNode {
  const { solution, choices, played } = puzzle;
  const now = useSignal<State>({ is: 'open' });
  const state = now.value;
  const start = { ...viewOf(puzzle.fen), check: puzzle.check };

  const decide = async (text: string, move?: PuzzleChoice): Promise<PuzzleChoice> => {
    if (move && (move.solves || move.uci === played.uci || !judge)) return move;
    const verdict = await judge?.(puzzle, move?.uci ?? text);
    const read = choices.find(choice => choice.uci === verdict?.uci);
    if (!read) throw new Refusal({ id: 'puzzle-illegal', args: {} });
    return { ...read, solves: read.solves || (read.uci !== played.uci && verdict?.is_as_good === true) };
  };
  const attempt = async (text: string): Promise<void> => {
    if (now.value.is !== 'open') return;
    const typed = findChoice(choices, text);
    let mine: State = (now.value = { is: 'judged', move: typed });
    // The solution may be asked for while a move is looked at.
    const go = (next: State): unknown => now.value === mine && (mine = now.value = next);
    const move = await decide(text, typed).catch((illegal: unknown) => void go({ is: 'open', illegal }));
    if (!move || now.value !== mine) return;
    sound(move.solves ? 'success' : 'refused');
    onOutcome(!move.solves ? 'tried' : outcome ? 'helped' : 'solved');
    if (move.solves) return void go({ is: 'over', found: move, index: move.uci === solution[0]?.uci ? 0 : undefined });
    go({ is: 'judged', move, isWrong: true });
    await new Promise(resolve => setTimeout(resolve, WRONG_MOVE_MILLISECONDS));
    go({ is: 'open', wrong: move });
  };
  const hint = (): void => {
    now.value = { is: 'open', hasHint: true };
    onOutcome('tried');
  };
  const show = (index: number): void => {
    if (now.value.is !== 'over') onOutcome('shown');
    now.value = { ...(now.value.is === 'over' && now.value), is: 'over', index: Math.max(-1, Math.min(index, solution.length - 1)) };
  };
  const isOver = state.is === 'over';
  const step = (by: number): (() => void) | false => isOver && (() => show((state.index ?? -1) + by));
  useKeys({ h: !isOver && hint, s: () => show(0), ArrowLeft: step(-1), ArrowRight: step(1) });

  const shown = state.is === 'open' ? undefined : state.is === 'judged' ? state.move : state.index === undefined ? state.found : solution[state.index];
  const shapes: DrawShape[] = [
    ...(shown ? [] : [arrow(played, 'paleRed')]),
    ...(state.is === 'open' && state.hasHint ? [{ orig: solution[0]?.from as Key, brush: 'green' }] : []),
    ...(state.is === 'judged' && state.isWrong && shown ? badge(shown, 'blunder', '✕') : []),
    ...(isOver && shown && shown.fen === state.found?.fen ? badge(shown, 'best', '✓') : []),
  ];
  const view = shown ? viewOf(puzzle.fen, shown) : { ...start, legal: legalMoves(puzzle) };
  const stage = <Flat view={view} last={shown ?? puzzle.last} orientation={start.turn} movable={state.is === 'open' ? start.turn : undefined} onMove={attempt} shapes={shapes} />;
  return (
    <Table class="puzzle padded" stage={stage}>
      <div>
        <h2>
          <i class={`disc ${start.turn}`} /> {t(`puzzle-goal-${puzzle.goal}`, { side: start.turn })}
        </h2>
        <p>{t('puzzle-task', { move: marked(played, puzzle.verdict) })}</p>
      </div>
      <div class="feedback" role="status">
        <Feedback puzzle={puzzle} state={state} />
      </div>
      <div class="row">
        <Button disabled={isOver} onClick={hint}>
          {t('puzzle-hint')}
        </Button>
        <Button onClick={() => show(0)}>{t('puzzle-solution')}</Button>
        <Button class={isOver ? 'primary' : ''} onClick={onNext}>
          {t('puzzle-next')}
        </Button>
      </div>
      {isOver ? (
        <div class="stack">
          <Line name={t('review-line-better')} moves={solution} current={state.index} onLook={show} />
          <p>
            <b class={puzzle.verdict}>{marked(played, puzzle.verdict)}</b> {puzzle.reason.map(say).join(' ')}
          </p>
          <a href={link}>{puzzle.opponent ? t('puzzle-game-against', { name: playerName(puzzle.opponent) }) : t('puzzle-game')}</a>
        </div>
      ) : (
        <MoveInput onMove={attempt} />
      )}
      {children}
    </Table>
  );
}
