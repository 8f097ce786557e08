// How far the user has come with each puzzle.

import type { PuzzleOutcome } from '../messages';

export type Outcomes = Partial<Record<string, PuzzleOutcome>>;

/** An outcome gives way only to a later one in this list. */
const ORDER: (PuzzleOutcome | undefined)[] = [undefined, 'tried', 'shown', 'helped', 'solved'];

export function withOutcome(outcomes: Outcomes, key: string, outcome: PuzzleOutcome): Outcomes {
  return ORDER.indexOf(outcome) > ORDER.indexOf(outcomes[key]) ? { ...outcomes, [key]: outcome } : outcomes;
}

export function isSolved(outcome?: PuzzleOutcome): boolean {
  return outcome === 'solved' || outcome === 'helped';
}
