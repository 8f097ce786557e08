// Today's practice. `?kind=repertoire&side=white` narrows it, and `more=1` adds a day's new cards.

import '../puzzles/training.css';
import './practice.css';

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { CoachNav } from '../home/CoachNav';
import type { PracticeAgenda, PracticeTurn } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { type PageProps, redirect, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { Pending } from '../ui/Problem';
import { Shares } from './Agenda';
import { Card } from './Card';

/** Where the cards of each kind come from. */
const ORIGINS = { mistake: '#/coach', repertoire: '#/repertoire' };

function Finished({ agenda, onMore }: { agenda: PracticeAgenda; onMore: () => void }): VNode {
  const { done, next_in_days: days, shares } = agenda;
  const hasMore = shares.some(({ kind, waiting }) => waiting > 0 || kind === 'puzzle');
  const unused = shares.flatMap(share => (share.kind !== 'puzzle' && share.total === 0 ? [share.kind] : []));
  return (
    <section class="card narrow practice-finished">
      <h1>{t(done > 0 ? 'practice-finished' : 'practice-nothing')}</h1>
      {days !== null && <p>{t('practice-next-due', { days })}</p>}
      <Shares agenda={agenda} />
      {unused.map(kind => (
        <p key={kind}>
          <a href={ORIGINS[kind]}>{t(`practice-get-${kind}`)}</a>
        </p>
      ))}
      <div class="row">
        {hasMore && <Button onClick={onMore}>{t('practice-more')}</Button>}
        <a class="button primary" href="#/puzzles">
          {t('practice-puzzles')}
        </a>
      </div>
    </section>
  );
}

export function PracticePage({ query }: PageProps): VNode {
  const wanted = { kind: query.get('kind'), side: query.get('side'), more: Number(query.get('more')) || 0 };
  const round = useSignal(0);
  const { answer, error, isFresh } = useAnswer<PracticeTurn>('practice/next', { ...wanted, round: round.value });
  // A card that comes twice in a row is set up afresh, but only once it has come.
  const shown = useRef(0);
  if (isFresh) shown.current = round.value;
  useTitle(t('practice-title'));
  const more = (): void => redirect(`practice?${new URLSearchParams({ ...Object.fromEntries(query), more: String(answer?.agenda.more) })}`);
  return (
    <>
      <CoachNav />
      {!answer && <Pending error={error} />}
      {answer?.card && <h1 class="unseen">{t('practice-title')}</h1>}
      {answer?.card && <Card key={shown.current} card={answer.card} agenda={answer.agenda} wanted={wanted} onNext={() => void round.value++} />}
      {answer && !answer.card && <Finished agenda={answer.agenda} onMore={more} />}
    </>
  );
}
