// What was played from a position in the stored games.

import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { countSet, type Editing, FilterFields, filtersLabel, SearchProblem, ShelfSelect, TextFilter } from '../games/Filters';
import { MoveDialog, percent } from '../games/MoveDialog';
import { Running } from '../games/Running';
import { FILTERS, queryOf, type Search, useSearch } from '../games/search';
import type { Collection, Continuation } from '../messages';
import { useAnswer } from '../shell/api';
import { language, t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';
import { Dialog } from '../ui/Dialog';
import type { Session } from './session';

import '../games/explorer.css';

const OWN_FILTERS = FILTERS.filter(name => name !== 'fen');

/** It stays from one board to the next. */
const filters = signal<Search>({ all: '1' });

function change(changed: Search): void {
  filters.value = { ...filters.peek(), ...changed };
}

/** A narrower part has no room for its number. */
const LABELLED_SHARE = 0.22;

export function Results({ results: [white, draws, black] }: Pick<Continuation, 'results'>): VNode {
  const label = t('explorer-results', { white, draws, black });
  const labelled = (share: number): string | false => share >= LABELLED_SHARE && percent(share);
  return (
    <span class="results" role="img" aria-label={label} title={label}>
      {[white, draws, black].map((count, index) => (
        <span key={index} style={{ flexGrow: String(count) }}>
          {labelled(count / (white + draws + black))}
        </span>
      ))}
    </span>
  );
}

function FilterDialog({ error, onClose, ...editing }: Editing & { error: unknown; onClose: () => unknown }): VNode {
  return (
    <Dialog title={t('games-filters')} onClose={onClose}>
      <FilterFields names={OWN_FILTERS} {...editing} />
      <SearchProblem error={error} onChange={change} />
      <div class="row end">
        <Button onClick={() => change(Object.fromEntries(OWN_FILTERS.map(name => [name, ''])))}>{t('games-clear')}</Button>
        <Button class="primary" onClick={onClose}>{t('games-done')}</Button>
      </div>
    </Dialog>
  );
}

function MoveRow({ continuation, onPlay, onMore }: { continuation: Continuation; onPlay: () => unknown; onMore: () => unknown }): VNode {
  const { move, games, results, mean_rating: rating, performance, last_played: last } = continuation;
  return (
    <div class="explored">
      <Button class="continuation" onClick={onPlay}>
        <span>{move.san}</span>
        <span class="faint" title={t('games-count', { count: games })}>{games.toLocaleString(language.value)}</span>
        <Results results={results} />
        <span class="faint" title={t('explorer-rating')}>{rating}</span>
        <span class="faint roomy" title={t('explorer-performance')}>{performance}</span>
        <span class="faint roomy" title={t('explorer-last')}>{last?.slice(0, 4)}</span>
      </Button>
      <IconButton icon="next" label={t('explorer-about', { move: move.san })} onClick={onMore} />
    </div>
  );
}

export function Explorer({ session }: { session: Session }): VNode {
  const [here, { game, revision }] = [session.here.value, session.board.value];
  const [showsFilters, detailed] = [useSignal(false), useSignal<Continuation>()];
  const query = here && queryOf({ ...filters.value, fen: here.board.fen });
  // An edit of a stored game may change the counts.
  const { answer, error, isFresh, running } = useSearch<Continuation[]>(query && `explorer?${query}&revision=${game ? revision : 0}`);
  const { answer: collections = [] } = useAnswer<Collection[]>('collections');
  const [found, editing, count] = [isFresh ? answer : undefined, { search: filters.value, onChange: change }, countSet(filters.value, OWN_FILTERS)];
  return (
    <section class="explorer" aria-label={t('explorer-title')} aria-busy={!isFresh}>
      <div class="explorer-tools">
        {(collections.length > 0 || !filters.value.all) && <ShelfSelect collections={collections} {...editing} />}
        <TextFilter bare name="player" {...editing} />
        <Button onClick={() => (showsFilters.value = true)}>{filtersLabel(count)}</Button>
      </div>
      <Running label={t('games-searching')} running={running} />
      {isFresh && !showsFilters.value && <SearchProblem error={error} onChange={change} />}
      {found?.length === 0 && <p class="faint">{t(count > 0 ? 'games-no-match' : 'explorer-none')}</p>}
      {Boolean(found?.length) && (
        <div class="explored headings" aria-hidden="true">
          <div>
            <span />
            <span class="faint">{t('explorer-games')}</span>
            <span />
            <span class="faint">{t('games-elo')}</span>
            <span class="faint roomy">{t('explorer-performance-short')}</span>
            <span class="faint roomy">{t('explorer-last-short')}</span>
          </div>
        </div>
      )}
      {found?.map(continuation => <MoveRow key={continuation.move.uci} continuation={continuation} onPlay={() => session.play([continuation.move.uci], here?.key)} onMore={() => (detailed.value = continuation)} />)}
      {Boolean(found?.length) && <a href={`#/games?${query ?? ''}`}>{t('explorer-list')}</a>}
      {showsFilters.value && <FilterDialog error={isFresh && error} onClose={() => (showsFilters.value = false)} {...editing} />}
      {detailed.value && <MoveDialog continuation={detailed.value} onClose={() => (detailed.value = undefined)} />}
    </section>
  );
}
