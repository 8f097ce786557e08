// The coach's first page. It leads a newcomer from an account or a file to a first practice.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { AdviceList } from '../insights/Advice';
import { Headline } from '../insights/Headline';
import type { CoachOverview, Tally } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { useReceiver } from '../shell/receiving';
import { useTitle } from '../shell/router';
import { Button, FileButton } from '../ui/buttons';
import { Pending, Problem } from '../ui/Problem';
import { Tile } from '../ui/Tile';
import { CoachNav } from './CoachNav';
import { ReviewProgress, SyncProgress } from './Progress';
import { AccountForm, Identities, NameForm, WhoAreYou } from './Sources';
import { changed, changes, order, useWork, work } from './work';

import './home.css';

const TILES = { practice: 'pawn', insights: 'queen', puzzles: 'knight', repertoire: 'bishop' };

/** Takes a file that is chosen, dropped or pasted. `report` says what became of it. */
function useImport(): { receive: (content: Blob) => Promise<void>; report: VNode } {
  const state = useSignal<{ isBusy?: boolean; tally?: Tally; error?: unknown }>({});
  const receive = async (content: Blob): Promise<void> => {
    state.value = { isBusy: true };
    state.value = await ask<Tally>('games', content).then(tally => ({ tally }), (error: unknown) => ({ error }));
    await changed();
  };
  useReceiver(receive);
  const { isBusy, tally, error } = state.value;
  const report = (
    <div class="stack work" role="status">
      {isBusy && <p class="faint">{t('games-importing')}</p>}
      {tally && <p class="faint">{t('games-imported', { count: tally.added })} {tally.known > 0 && t('games-known', { count: tally.known })}</p>}
      {[...(tally?.problems ?? []), error].map((problem, index) => <Problem key={index} error={problem} />)}
    </div>
  );
  return { receive, report };
}

function Today({ overview: { agenda, reviewed, waiting } }: { overview: CoachOverview }): VNode {
  const shares = agenda.shares.map(share => [share.kind, share.due + share.new] as const).filter(([, count]) => count > 0);
  const names = { mistake: t('home-share-mistake'), repertoire: t('shell-coach-repertoire'), puzzle: t('shell-coach-puzzles') };
  return (
    <section class="card today">
      <h2>{t('home-today')}</h2>
      <p class="count">{agenda.left > 0 ? [<strong key="count">{agenda.left}</strong>, ' ', t('home-cards', { count: agenda.left })] : t('home-done')}</p>
      <ul class="shares">
        {shares.map(([kind, count]) => (
          <li key={kind}>
            {names[kind]} <strong>{count}</strong>
          </li>
        ))}
      </ul>
      {reviewed === 0 && waiting > 0 && !work.value?.review.is_paused && <p class="faint">{t('home-first-mistakes')}</p>}
      <a class={agenda.left > 0 ? 'button primary' : 'button'} href="#/practice">{t(agenda.left > 0 ? 'home-start' : 'shell-coach-practice')}</a>
    </section>
  );
}

export function HomePage(): VNode {
  useTitle(t('shell-coach'));
  useWork();
  const { answer: overview, error } = useAnswer<CoachOverview>(`coach?changes=${changes.value}`);
  const { receive, report } = useImport();
  if (!overview) return <Pending error={error} />;
  const { accounts, names, candidates, reviewed, waiting, overall, advice } = overview;
  const file = <FileButton label={t('games-import')} onFile={receive} />;
  const welcome = (
    <section class="card welcome">
      <div class="stack">
        <h1>{t('home-welcome')}</h1>
        <p>{t('home-promise')}</p>
        <div class="row dropping">
          <span class="grow faint">{t('home-or-file')}</span>
          {file}
        </div>
        {report}
      </div>
      <div class="stack">
        <AccountForm />
        <SyncProgress />
        <Identities accounts={accounts} names={names} />
      </div>
    </section>
  );
  const games = (
    <section class="card">
      <div class="row">
        <h2 class="grow">{t('home-games')}</h2>
        <span class="faint">{t('home-reviewed', { count: reviewed, total: reviewed + waiting })}</span>
      </div>
      <Identities accounts={accounts} names={names} />
      <div class="row">
        {accounts.length > 0 && <Button disabled={work.value?.sync.is_running} onClick={() => order({ order: 'sync_all' })}>{t('home-sync')}</Button>}
        {file}
      </div>
      {report}
      <SyncProgress />
      <ReviewProgress waiting={waiting} />
      <details open={accounts.length + names.length === 0}>
        <summary class="faint">{t('home-more')}</summary>
        <div class="stack more">
          <AccountForm />
          <NameForm />
        </div>
      </details>
    </section>
  );
  const hasGames = reviewed + waiting > 0;
  return (
    <>
      <CoachNav />
      <div class="stack wide home">
        {hasGames && <h1 class="unseen">{t('shell-coach')}</h1>}
        {candidates.length > 0 && <WhoAreYou candidates={candidates} />}
        {!hasGames && welcome}
        {hasGames && (
          <div class="halves">
            <Today overview={overview} />
            {games}
          </div>
        )}
        {overall && <Headline record={overall} link={() => '#/insights'} />}
        {advice.length > 0 && <AdviceList advice={advice} link={({ topic }) => `#/insights/games?topic=${encodeURIComponent(topic)}`} />}
        <div class="tiles">
          {Object.entries(TILES).map(([page, role]) => (
            <Tile key={page} href={`#/${page}`} role={role} title={t(`shell-coach-${page}`)}>
              <span class="faint">{t(`home-about-${page}`)}</span>
            </Tile>
          ))}
        </div>
      </div>
    </>
  );
}
