// The stored games. The address holds the search: `player`, `opening`, `fen`, `order` and `offset`.

import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import type { Discardable, GameId, GameList, Tally } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { fenIn, useReceiver } from '../shell/receiving';
import { type PageProps, rename, useTitle } from '../shell/router';
import { Button, FileButton } from '../ui/buttons';
import { Select } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import { GameRow } from './GameRow';
import { Trash } from './Trash';

import './games.css';

const PAGE_SIZE = 25;
const FILTERS = ['player', 'opening', 'fen'] as const;

type Search = Partial<Record<(typeof FILTERS)[number] | 'order' | 'offset', string>>;

/** Counts this tab's changes to the games. An Undo may come after the page has been left and opened again. */
const changes = signal(0);

function queryOf(search: Search): string {
  return new URLSearchParams(Object.entries(search).flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : []))).toString();
}

async function discard(id: GameId, title: string): Promise<void> {
  const item: Discardable = { kind: 'game', id };
  await ask('trash', item);
  changes.value++;
  toast(t('games-deleted', { title }), () => ask('trash/restore', item).then(() => changes.value++));
}

function ImportReport({ tally: { added, known, bad, problems } }: { tally: Tally }): VNode {
  const counts = [t('games-imported', { count: added }), known > 0 && t('games-known', { count: known }), bad > 0 && t('games-bad', { count: bad })];
  return (
    <>
      <p>{counts.filter(Boolean).join(' ')}</p>
      {problems.map((problem, index) => <Problem key={index} error={problem} />)}
    </>
  );
}

export function GamesPage({ query }: PageProps): VNode {
  const search = useSignal<Search>(Object.fromEntries([...FILTERS, 'order', 'offset'].map(name => [name, query.get(name) ?? ''])));
  const importing = useSignal<{ isBusy?: boolean; tally?: Tally; error?: unknown }>({});
  const [offset, order] = [Math.max(0, Number.parseInt(search.value.offset ?? '') || 0), search.value.order === 'added' ? 'added' : 'date'];
  const filters = queryOf({ ...search.value, order: '', offset: '' });
  const { answer, error, isFresh } = useAnswer<GameList>(`games?${filters}&order=${order}&offset=${offset}&limit=${PAGE_SIZE}&changes=${changes.value}`);
  const change = (changed: Search): void => {
    search.value = { ...search.peek(), offset: '', ...changed };
    rename(`games?${queryOf(search.peek())}`);
  };
  const { games = [], total = 0, similar_players: players = [], similar_openings: openings = [] } = answer ?? {};
  const isPastEnd = isFresh && answer !== undefined && games.length === 0 && offset > 0;
  useLayoutEffect(() => void (isPastEnd && change({ offset: String(Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE) })), [isPastEnd]);
  useTitle(t('shell-games'));

  const receive = async (content: Blob): Promise<void> => {
    const fen = await fenIn(content);
    if (fen) return change({ fen });
    importing.value = { isBusy: true };
    importing.value = await ask<Tally>('games', content).then(tally => ({ tally }), (reason: unknown) => ({ error: reason }));
    changes.value++;
  };
  useReceiver(receive);

  const field = (name: (typeof FILTERS)[number]): VNode => (
    <input type="search" aria-label={t(`games-by-${name}`)} placeholder={t(`games-by-${name}`)} spellcheck={false} value={search.value[name]} onInput={event => change({ [name]: event.currentTarget.value })} />
  );
  const turn = (label: string, start: number): VNode => (
    <Button repeats disabled={start < 0 || start >= total} onClick={() => change({ offset: String(start) })}>
      {label}
    </Button>
  );
  const suggestions = [...players.map(player => ({ player })), ...openings.map(opening => ({ opening }))];
  return (
    <section class="card wide">
      <div class="row">
        <h1 class="grow">{t('shell-games')}</h1>
        <FileButton label={t('games-import')} onFile={receive} />
        {total > 0 && <a class="button" download="games.pgn" href={`/api/export?${filters}`}>{t('games-export')}</a>}
      </div>
      <div class="filters" role="search">
        {field('player')}
        {field('opening')}
        {field('fen')}
        <a class="button" href={`#/editor?${queryOf({ fen: error ? '' : search.value.fen ?? '' })}`}>{t('games-set-up')}</a>
        <Select bare label={t('games-order')} options={[['date', t('games-order-date')], ['added', t('games-order-added')]]} value={order} onChange={chosen => change({ order: chosen })} />
      </div>
      <div class="report" role="status">
        {importing.value.isBusy && <p>{t('games-importing')}</p>}
        {importing.value.tally && <ImportReport tally={importing.value.tally} />}
        <Problem error={importing.value.error} />
      </div>
      <Problem error={error} />
      {answer?.total === 0 && (
        <p class="empty">
          {t(filters ? 'games-no-match' : 'games-none')} {suggestions.length > 0 && t('games-similar')}
          {suggestions.map((suggestion, index) => <Button key={index} class="link" onClick={() => change(suggestion)}>{Object.values(suggestion)}</Button>)}
        </p>
      )}
      <ul class="games">
        {games.map(game => <GameRow key={game.id} game={game} onDelete={title => discard(game.id, title)} />)}
      </ul>
      {total > 0 && (
        <div class="row end">
          <span class="faint grow">{total > PAGE_SIZE ? t('games-range', { first: offset + 1, last: offset + games.length, total }) : t('games-count', { count: total })}</span>
          {total > PAGE_SIZE && [turn(t('games-newer'), offset - PAGE_SIZE), turn(t('games-older'), offset + PAGE_SIZE)]}
        </div>
      )}
      <Trash changes={changes.value} kind="game" onRestore={() => changes.value++} />
    </section>
  );
}
