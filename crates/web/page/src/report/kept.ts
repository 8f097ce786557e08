// A file has no store, so the browser keeps the progress in its puzzles.

import { signal } from '@preact/signals';

import type { PuzzleOutcome } from '../messages';
import { type Outcomes, withOutcome } from '../puzzles/progress';
import { leave, leftBehind } from '../shell/preferences';

function read(): Outcomes {
  return { ...(leftBehind('puzzles') as Outcomes | null) };
}

export const keptOutcomes = signal(read());

export function keepOutcome(key: string, outcome: PuzzleOutcome): void {
  // Another tab may have solved some since.
  keptOutcomes.value = withOutcome({ ...keptOutcomes.value, ...read() }, key, outcome);
  leave('puzzles', keptOutcomes.value);
}
