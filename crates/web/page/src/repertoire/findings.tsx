// Lists of lines, and the engine's check of moves, which the repertoire and a preparation share.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

import type { Collection, MoveFault, OpeningRoute } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Select } from '../ui/fields';

const MARKS: Record<string, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** A line in which no move is parted from its number. */
export function tied(line: string): string {
  return line.replaceAll('... ', '…\u00a0').replaceAll('. ', '.\u00a0');
}

export function faultMark(fault?: MoveFault | null): string {
  return MARKS[fault?.verdict ?? ''] ?? '';
}

/** For White, as everywhere on the page. `fen` is the position after the move. */
function scoreText(score: MoveFault['score'], fen: string): string {
  const sign = fen.includes(' b ') ? 1 : -1;
  return 'mate' in score ? `#${sign * score.mate}` : `${sign * score.cp < 0 ? '−' : '+'}${(Math.abs(score.cp) / 100).toFixed(2)}`;
}

export function faultText({ score, best, best_score: bestScore, refutation }: MoveFault, fen: string): string {
  return t('repertoire-fault', { score: scoreText(score, fen), refutation: tied(refutation) || '…', best, bestScore: scoreText(bestScore, fen) });
}

/** A line that opens on the board. `aside` is its figure. */
export function Finding(props: { route: OpeningRoute; fault?: MoveFault; aside?: ComponentChildren; onGo: (route: OpeningRoute) => unknown }): VNode {
  const { route, fault, aside, onGo } = props;
  const [, before, last] = /^(.*?)([^ ]*)$/.exec(tied(route.line)) ?? [];
  return (
    <li>
      <Button class="finding" onClick={() => onGo(route)}>
        <span>
          {before}
          <strong class={fault && 'faulted'}>{last}{faultMark(fault)}</strong>
          <small>{fault ? faultText(fault, route.fen) : route.opening}</small>
        </span>
        {aside && <span class="amount">{aside}</span>}
      </Button>
    </li>
  );
}

export interface Checked<Answer> {
  answer?: Answer;
  error: unknown;
  isChecking: boolean;
  toggle: () => void;
}

/** Asks a route whose POST has the engine check some more moves, and posts for as long as the user wants and any are `left`. */
export function useChecked<Answer>(route: string, left: (answer: Answer) => number): Checked<Answer> {
  const [asked, isChecking] = [useAnswer<Answer>(route), useSignal(false)];
  const later = useSignal<{ route?: string; answer?: Answer; error?: unknown }>({});
  useEffect(() => {
    let isWanted = isChecking.value;
    const check = async (): Promise<void> => {
      while (isWanted) {
        const answer = await ask<Answer>(route, {});
        later.value = { route, answer };
        if (left(answer) === 0) return void (isChecking.value = false);
      }
    };
    check().catch((error: unknown) => ((later.value = { ...later.peek(), route, error }), (isChecking.value = false)));
    return () => void (isWanted = false);
  }, [route, isChecking.value]);
  const latest = later.value.route === route ? later.value : {};
  return { answer: latest.answer ?? asked.answer, error: latest.error ?? asked.error, isChecking: isChecking.value, toggle: () => void (isChecking.value = !isChecking.peek()) };
}

export function Checking({ moves, unchecked, checked }: { moves: number; unchecked: number; checked: Checked<unknown> }): VNode {
  return (
    <div class="checking">
      <div class="row">
        <span class="faint grow">{t('repertoire-checked', { checked: moves - unchecked, moves })}</span>
        {unchecked > 0 && <Button onClick={checked.toggle}>{t(checked.isChecking ? 'repertoire-stop' : 'repertoire-check')}</Button>}
      </div>
      {checked.isChecking && <progress aria-label={t('repertoire-check')} max={moves} value={moves - unchecked} />}
    </div>
  );
}

/** Nothing, if there is no collection. `usual` names the choice of none. */
export function CollectionChoice(props: { usual: string; value: string; onChange: (name: string) => unknown }): VNode | null {
  const { answer = [] } = useAnswer<Collection[]>('collections');
  if (answer.length === 0) return null;
  return <Select label={t('repertoire-source')} options={[['', props.usual], ...answer.map(({ name }) => [name, name] as const)]} value={props.value} onChange={props.onChange} />;
}
