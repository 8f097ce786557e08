// The puzzles of a reviewed game, with the progress in the server's store.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import type { Color, PuzzleOutcome, PuzzleView } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { rename, useTitle } from '../shell/router';
import { judge } from './judge';
import { type Outcomes, withOutcome } from './progress';
import { Puzzles } from './Puzzles';

interface Props {
  puzzles: PuzzleView[];
  outcomes: Outcomes;
  /** The review's. */
  route: string;
  side: Color;
  start: number;
}

export function StoredPuzzles({ puzzles, outcomes, route, side, start }: Props): VNode {
  const known = useSignal(outcomes);
  const record = (key: string, outcome: PuzzleOutcome): void => {
    known.value = withOutcome(known.value, key, outcome);
    void ask('puzzles/outcome', { key, outcome });
  };
  useTitle(t('puzzle-title'));
  const back = <a href={`#/${route}?side=${side}`}>{t('puzzle-back')}</a>;
  if (puzzles.length === 0) {
    return (
      <section class="card narrow">
        <h1>{t('puzzle-title')}</h1>
        <p>{t('puzzle-none')}</p>
        {back}
      </section>
    );
  }
  return (
    <>
      <h1 class="unseen">{t('puzzle-title')}</h1>
      <Puzzles
        puzzles={puzzles}
        outcomes={known.value}
        start={start}
        judge={judge}
        linkOf={({ ply }) => `#/${route}?ply=${ply}&side=${side}`}
        onOutcome={record}
        onOpen={number => rename(`${route}/puzzles?side=${side}&puzzle=${number}`)}
      >
        {back}
      </Puzzles>
    </>
  );
}
