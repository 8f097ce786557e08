// One of a reviewed game's puzzles.

import type { ComponentChildren, VNode } from 'preact';

import { viewOf } from '../board/chess';
import type { PuzzleOutcome, PuzzleView } from '../messages';
import { playerName } from '../play/names';
import { marked } from '../review/verdicts';
import { say, t } from '../shell/locale';
import { Solve } from './Solve';
import type { SecondOpinion } from './solving';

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

export function Puzzle({ puzzle, outcome, link, judge, onOutcome, onNext, children }: Props): VNode {
  const played = marked(puzzle.played, puzzle.verdict);
  const outcomes = { wrong: 'tried', hint: 'tried', shown: 'shown', solved: outcome ? 'helped' : 'solved' } as const;
  const conclusion = (
    <>
      <p>
        <b class={puzzle.verdict}>{played}</b> {puzzle.reason.map(say).join(' ')}
      </p>
      <a href={link}>{puzzle.opponent ? t('puzzle-game-against', { name: playerName(puzzle.opponent) }) : t('puzzle-game')}</a>
    </>
  );
  return (
    <Solve
      task={{ ...puzzle, turns: [puzzle.choices] }}
      heading={t(`puzzle-goal-${puzzle.goal}`, { side: viewOf(puzzle.fen).turn })}
      about={<p>{t('puzzle-task', { move: played })}</p>}
      lineName={t('review-line-better')}
      praise="puzzle-best"
      conclusion={conclusion}
      leave={t('puzzle-next')}
      judge={judge}
      onDeed={deed => onOutcome(outcomes[deed])}
      onNext={onNext}
    >
      {children}
    </Solve>
  );
}
