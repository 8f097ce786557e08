// A set of puzzles, and the user's progress in it.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

import type { PuzzleOutcome, PuzzleView } from '../messages';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { isSolved, type Outcomes } from './progress';
import { Puzzle } from './Puzzle';
import type { SecondOpinion } from './solving';

const SIGNS: Record<PuzzleOutcome, string> = { tried: '', shown: '✕', helped: '✓', solved: '✓' };

interface Props<View extends PuzzleView> {
  puzzles: View[];
  outcomes: Outcomes;
  /** The number of the first to show, from 1. Without one it is the first that is not finished. */
  start?: number;
  linkOf: (puzzle: View) => string;
  judge?: SecondOpinion;
  onOutcome: (key: string, outcome: PuzzleOutcome) => void;
  /** Hears the number of each puzzle that is opened, to keep it in the address. */
  onOpen: (number: number) => void;
  children?: ComponentChildren;
}

export function Puzzles<View extends PuzzleView>({ puzzles, outcomes, start = 0, linkOf, judge, onOutcome, onOpen, children }: Props<View>): VNode | null {
  const unfinished = puzzles.findIndex(({ key }) => (outcomes[key] ?? 'tried') === 'tried');
  // A new round sets the puzzle up again, even if it is the same one.
  const opened = useSignal({ index: puzzles[start - 1] ? start - 1 : Math.max(0, unfinished), round: 0 });
  const { index, round } = opened.value;
  const open = (target: number): void => void (opened.value = { index: (target + puzzles.length) % puzzles.length, round: opened.value.round + 1 });
  useKeys({ n: () => open(opened.value.index + 1), p: () => open(opened.value.index - 1) });
  useEffect(() => onOpen(index + 1), [index]);

  const puzzle = puzzles[index];
  if (!puzzle) return null;
  const solved = puzzles.filter(({ key }) => isSolved(outcomes[key])).length;
  return (
    <Puzzle key={round} puzzle={puzzle} outcome={outcomes[puzzle.key]} link={linkOf(puzzle)} judge={judge} onOutcome={outcome => onOutcome(puzzle.key, outcome)} onNext={() => open(index + 1)}>
      <div class="puzzle-list">
        <p class={solved === puzzles.length ? 'best' : 'faint'}>
          {t('puzzle-number', { number: index + 1, total: puzzles.length })} · {solved === puzzles.length ? t('puzzle-all-solved') : t('puzzle-solved', { count: solved })}
        </p>
        <div>
          {puzzles.map(({ key }, other) => {
            const outcome = outcomes[key];
            const label = t('puzzle-outcome', { number: other + 1, outcome: outcome ?? 'new' });
            return (
              <Button key={other} class={outcome} title={label} aria-label={label} aria-current={other === index} onClick={() => open(other)}>
                {(outcome && SIGNS[outcome]) || other + 1}
              </Button>
            );
          })}
        </div>
        {children}
      </div>
    </Puzzle>
  );
}
