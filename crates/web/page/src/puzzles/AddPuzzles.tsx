// Puzzles from the user's file: made from its games, or read from lichess's CSV.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import type { PuzzlesAdded } from '../messages';
import { ask, Refusal } from '../shell/api';
import { say, t } from '../shell/locale';
import { useReceiver } from '../shell/receiving';
import { Button, FileButton } from '../ui/buttons';
import { Problem } from '../ui/Problem';

/** The server takes no more. */
const MOST_BYTES = 32 << 20;
const MOST_PROBLEMS = 5;

function sum(earlier: PuzzlesAdded | undefined, round: PuzzlesAdded): PuzzlesAdded {
  if (!earlier) return round;
  const problems = [...earlier.problems, ...round.problems].slice(0, MOST_PROBLEMS);
  return { ...round, added: earlier.added + round.added, known: earlier.known + round.known, bad: earlier.bad + round.bad, problems };
}

export function AddPuzzles({ onChange }: { onChange: () => void }): VNode {
  const [tally, error, isBusy] = [useSignal<PuzzlesAdded>(), useSignal<unknown>(), useSignal(false)];
  const isWanted = useRef(true);
  const card = useRef<HTMLElement>(null);
  const stop = (): void => void (isWanted.current = false);
  useEffect(() => stop, []);
  const add = async (file: Blob): Promise<void> => {
    if (isBusy.value) return;
    [tally.value, error.value, isBusy.value, isWanted.current] = [undefined, undefined, true, true];
    card.current?.scrollIntoView({ block: 'nearest' });
    try {
      if (file.size > MOST_BYTES) throw new Refusal({ id: 'tactics-too-large', args: {} });
      for (let from: number | null = 0; from !== null && isWanted.current; from = tally.value.next) {
        tally.value = sum(tally.value, await ask<PuzzlesAdded>(`puzzles/file?from=${from}`, file));
      }
    } catch (refusal) {
      error.value = refusal;
    }
    isBusy.value = false;
    onChange();
  };
  useReceiver(add);
  const { added = 0, known = 0, bad = 0, next, source, problems = [] } = tally.value ?? {};
  return (
    <section class="card" ref={card}>
      <h2>{t('tactics-add')}</h2>
      <p>{t('tactics-add-about')}</p>
      <div class="row">
        {isBusy.value ? <Button onClick={stop}>{t('tactics-stop')}</Button> : <FileButton label={t('tactics-choose-file')} onFile={add} />}
        {!isBusy.value && added + known > 0 && (
          <a class="button primary" href={`#/puzzles?source=${source}`}>
            {t('tactics-solve-them')}
          </a>
        )}
      </div>
      <div role="status">
        {isBusy.value && <progress aria-label={t('puzzle-working')} />}
        {next ? <p>{t('tactics-searched', { games: next })}</p> : null}
        {tally.value && <p>{t('tactics-added', { added, known, bad })}</p>}
        {problems.map((problem, index) => (
          <p key={index} class="problem">
            {say(problem)}
          </p>
        ))}
      </div>
      <Problem error={error.value} />
    </section>
  );
}
