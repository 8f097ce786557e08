// The stored games. The address holds the search, and without a word on collections it is of the user's own games.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import type { Collection, Discardable, GameList, Summary } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { apiUrl } from '../shell/profile';
import { fenIn, useReceiver } from '../shell/receiving';
import { type PageProps, rename, useTitle, visit } from '../shell/router';
import { Button, FileButton } from '../ui/buttons';
import { Select } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import { CollectionsDialog } from './CollectionsDialog';
import { countSet, FilterFields, filtersLabel, SearchProblem, ShelfSelect, TextFilter } from './Filters';
import { COLUMNS, GameTable } from './GameTable';
import { changes, importFile, importing } from './importing';
import { Running } from './Running';
import { FILTERS, queryOf, type Search, useSearch } from './search';
import { Trash } from './Trash';

import './games.css';
import './table.css';

const PAGE_SIZE = 25;
const FURTHER_FILTERS = FILTERS.filter(name => !['player', 'opening', 'fen'].includes(name));
const ORDERS: readonly string[] = ['added', 'elo', ...COLUMNS];

/** A link may also name a player as `white` or `black`. */
function searchIn(query: URLSearchParams): Search {
  const search: Search = Object.fromEntries([...FILTERS, 'collection', 'all', 'order', 'reversed', 'offset'].map(name => [name, query.get(name) ?? '']));
  const colour = ['white', 'black'].find(side => query.has(side));
  return colour ? { ...search, player: query.get(colour) ?? '', colour } : search;
}

async function discard({ id }: Summary, title: string): Promise<void> {
  const item: Discardable = { kind: 'game', id };
  await ask('trash', item);
  changes.value++;
  toast(t('games-deleted', { title }), () => ask('trash/restore', item).then(() => changes.value++));
}

function ImportReport(): VNode {
  const { running, tally, error, wasStopped } = importing.value;
  const { added = 0, known = 0, merged = 0, bad = 0, problems = [] } = tally ?? {};
  const counts = [t('games-imported', { count: added }), known > 0 && t('games-known', { count: known }), merged > 0 && t('games-merged', { count: merged }), bad > 0 && t('games-bad', { count: bad }), wasStopped && t('games-import-stopped')];
  return (
    <>
      <Running label={t('games-importing')} running={running} />
      <div class="report" role="status" aria-busy={Boolean(running)}>
        {tally && (!running || added + known > 0) && <p>{counts.filter(Boolean).join(' ')}</p>}
        {problems.map((problem, index) => <Problem key={index} error={problem} />)}
        <Problem error={error} />
      </div>
    </>
  );
}

export function GamesPage({ query }: PageProps): VNode {
  const state = useSignal(searchIn(query));
  const [showsFilters, showsCollections] = [useSignal(countSet(state.peek(), FURTHER_FILTERS) > 0), useSignal(false)];
  const { order: chosenOrder = '', reversed = '', offset: start = '', ...rest } = state.value;
  const search = { ...rest, mine: rest.collection || rest.all ? '' : '1' };
  const [offset, order] = [Math.max(0, Number.parseInt(start) || 0), ORDERS.includes(chosenOrder) ? chosenOrder : 'date'];
  const { answer, error, isFresh, running } = useSearch<GameList>(`games?${queryOf({ ...search, order, reversed })}&offset=${offset}&limit=${PAGE_SIZE}&changes=${changes.value}`);
  const { answer: collections = [] } = useAnswer<Collection[]>(`collections?changes=${changes.value}`);
  const change = (changed: Search): void => {
    state.value = { ...state.peek(), offset: '', ...changed, mine: '' };
    rename(`games?${queryOf(state.peek())}`);
  };
  const { games = [], total = 0, similar_players: players = [], similar_openings: openings = [], similar_events: events = [] } = answer ?? {};
  const isPastEnd = isFresh && answer !== undefined && games.length === 0 && offset > 0;
  useLayoutEffect(() => void (isPastEnd && change({ offset: String(Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE) })), [isPastEnd]);
  useTitle(t('shell-games'));

  const show = (collection: string): void => change({ ...Object.fromEntries(FILTERS.map(name => [name, ''])), collection, all: '' });
  const importInto = async (file: Blob, collection: string): Promise<void> => {
    const here = visit.peek();
    await importFile(file, collection);
    if (visit.peek() === here && importing.peek().tally?.added) show(collection);
  };
  const receive = async (content: Blob): Promise<void> => {
    const fen = await fenIn(content);
    return fen ? change({ fen }) : importFile(content, state.peek().collection);
  };
  useReceiver(receive);

  const editing = { search, onChange: change };
  const turn = (label: string, first: number): VNode => <Button repeats disabled={first < 0 || first >= total} onClick={() => change({ offset: String(first) })}>{label}</Button>;
  const suggestions = [...players.map(name => (answer?.lacks_opponent ? { opponent: name } : { player: name })), ...openings.map(opening => ({ opening })), ...events.map(event => ({ event }))];
  const orders = ['date', 'added', 'elo', ...COLUMNS.filter(column => column !== 'date')].map((name, index) => [name, t(index < 3 ? `games-order-${name}` : `games-column-${name}`)] as const);
  const further = countSet(search, FURTHER_FILTERS);
  return (
    <section class="card games-page">
      <div class="row">
        <h1>{t('shell-games')}</h1>
        {(collections.length > 0 || !search.mine) && <ShelfSelect collections={collections} {...editing} />}
        <Button onClick={() => (showsCollections.value = true)}>{t('games-collections-open')}</Button>
        <span class="grow" />
        <a class="button" href="#/prepare">{t('games-prepare')}</a>
        <FileButton label={t('games-import')} onFile={receive} />
        {total > 0 && <a class="button" download="games.pgn" href={apiUrl(`export?${queryOf(search)}`)}>{t('games-export')}</a>}
      </div>
      <div class="stack" role="search">
        <div class="filters">
          {(['player', 'opening', 'fen'] as const).map(name => <TextFilter key={name} bare name={name} {...editing} />)}
          <a class="button" href={`#/editor?${queryOf({ fen: error ? '' : search.fen ?? '' })}`}>{t('games-set-up')}</a>
          <Button aria-expanded={showsFilters.value} onClick={() => (showsFilters.value = !showsFilters.peek())}>{filtersLabel(further)}</Button>
          <Select bare label={t('games-order')} options={orders} value={order} onChange={chosen => change({ order: chosen, reversed: '' })} />
        </div>
        {showsFilters.value && <FilterFields names={FURTHER_FILTERS} {...editing} />}
      </div>
      <ImportReport />
      <Running label={t('games-searching')} running={running} />
      <SearchProblem error={error} onChange={change} />
      {answer?.total === 0 && (
        <p class="empty">
          {t(countSet(search, FILTERS) > 0 || !search.mine ? 'games-no-match' : 'games-none')} {suggestions.length > 0 && t('games-similar')}
          {suggestions.map((suggestion, index) => <Button key={index} class="link" onClick={() => change(suggestion)}>{Object.values(suggestion)}</Button>)}
          {collections.length > 0 && !search.all && <Button class="link" onClick={() => change({ collection: '', all: '1' })}>{t('games-search-all')}</Button>}
        </p>
      )}
      <GameTable games={games} order={order} isReversed={Boolean(reversed)} onSort={column => change({ order: column, reversed: column === order && !reversed ? '1' : '' })} onDelete={discard} />
      {total > 0 && (
        <div class="row end">
          <span class="faint grow">{total > PAGE_SIZE ? t('games-range', { first: offset + 1, last: offset + games.length, total }) : t('games-count', { count: total })}</span>
          {total > PAGE_SIZE && [turn(t('games-previous'), offset - PAGE_SIZE), turn(t('games-next'), offset + PAGE_SIZE)]}
        </div>
      )}
      <Trash changes={changes.value} kind="game" onRestore={() => changes.value++} />
      {showsCollections.value && <CollectionsDialog collections={collections} search={search} total={total} onImport={importInto} onClose={collection => ((showsCollections.value = false), collection !== undefined && show(collection))} />}
    </section>
  );
}
