// The course of one attempt at a position. It needs no server, but takes a second opinion where there is one.

import { useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';

import type { PuzzleChoice, PuzzleVerdict, ShownMove } from '../messages';
import { Refusal } from '../shell/api';
import { Queue } from '../shell/queue';
import { sound, soundOfMove } from '../ui/sound';
import { findChoice } from './typed';

const WRONG_MOVE_MILLISECONDS = 700;
const REPLY_MILLISECONDS = 450;

export interface Task {
  fen: string;
  check: boolean;
  last: ShownMove | null;
  solution: ShownMove[];
  /** The legal moves at each of the solver's turns. */
  turns: PuzzleChoice[][];
  /** The move of the user's game. With one, any other move may prove good. */
  played: ShownMove | null;
}

/** Reads a move, or throws the reason why it is not legal. Given a `solution`, it searches whether the move is as good. */
export type SecondOpinion = (fen: string, text: string, solution?: string) => Promise<PuzzleVerdict>;

export type Deed = 'wrong' | 'hint' | 'shown' | 'solved';

/** `ply` is the number of the solution's moves that have been played. */
export type State =
  | { is: 'open'; ply: number; hasHint?: boolean; wrong?: PuzzleChoice; illegal?: unknown }
  | { is: 'judged'; ply: number; move?: PuzzleChoice; isRight?: boolean }
  /** `index` is the place in the solution; without one, the board shows the move that was `found`. */
  | { is: 'over'; ply: number; found?: PuzzleChoice; index?: number };

interface Solving {
  state: State;
  /** A move waits for the verdict on the one before, and for the reply. */
  attempt: (text: string) => Promise<void>;
  hint: () => void;
  /** Ends the attempt, and shows this move of the solution. */
  show: (index: number) => void;
}

function pause(milliseconds: number): Promise<unknown> {
  return new Promise(resolve => setTimeout(resolve, milliseconds));
}

export function useSolving({ fen, solution, turns, played }: Task, onDeed: (deed: Deed) => void, judge?: SecondOpinion): Solving {
  const now = useSignal<State>({ is: 'open', ply: 0 });
  const [moves] = useState(() => new Queue());
  // A verdict that comes after the user has gone on is not for the next position.
  useEffect(() => () => void (now.value = { ...now.value }), []);

  const decide = async (text: string, ply: number, move?: PuzzleChoice): Promise<PuzzleChoice> => {
    const isOpenEnded = played !== null && turns.length === 1;
    if (move && (move.solves || move.uci === played?.uci || !isOpenEnded || !judge)) return move;
    const verdict = await judge?.(solution[ply - 1]?.fen ?? fen, move?.uci ?? text, isOpenEnded ? solution[0]?.uci : undefined);
    const read = turns[ply / 2]?.find(choice => choice.uci === verdict?.uci);
    if (!read) throw new Refusal({ id: 'puzzle-illegal', args: {} });
    return { ...read, solves: read.solves || (read.uci !== played?.uci && verdict?.is_as_good === true) };
  };
  const attempt = async (text: string): Promise<void> => {
    if (now.value.is !== 'open') return;
    const { ply } = now.value;
    const typed = findChoice(turns[ply / 2] ?? [], text);
    let mine: State = (now.value = { is: 'judged', ply, move: typed });
    // The solution may be asked for while a move is looked at.
    const go = (next: State): unknown => now.value === mine && (mine = now.value = next);
    const move = await decide(text, ply, typed).catch((illegal: unknown) => void go({ is: 'open', ply, illegal }));
    if (!move || now.value !== mine) return;
    const isMain = move.uci === solution[ply]?.uci;
    if (!move.solves) {
      sound('refused');
      onDeed('wrong');
      go({ is: 'judged', ply, move, isRight: false });
      await pause(WRONG_MOVE_MILLISECONDS);
      go({ is: 'open', ply, wrong: move });
    } else if (isMain && turns[ply / 2 + 1]) {
      soundOfMove(move.san);
      go({ is: 'judged', ply, move, isRight: true });
      await pause(REPLY_MILLISECONDS);
      if (go({ is: 'open', ply: ply + 2 })) soundOfMove(solution[ply + 1]?.san ?? '');
    } else {
      sound('success');
      onDeed('solved');
      go({ is: 'over', ply, found: move, index: isMain ? ply : undefined });
    }
  };
  const hint = (): void => {
    if (now.value.is !== 'open') return;
    now.value = { is: 'open', ply: now.value.ply, hasHint: true };
    onDeed('hint');
  };
  const show = (index: number): void => {
    if (now.value.is !== 'over') onDeed('shown');
    const found = now.value.is === 'over' ? now.value.found : undefined;
    now.value = { is: 'over', ply: now.value.ply, found, index: Math.max(-1, Math.min(index, solution.length - 1)) };
  };
  return { state: now.value, attempt: text => moves.add(() => attempt(text)), hint, show };
}
