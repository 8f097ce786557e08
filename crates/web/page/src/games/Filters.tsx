// The fields of a search, for the list of games and for the explorer.

import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

import type { Collection } from '../messages';
import { Refusal } from '../shell/api';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Field, Select } from '../ui/fields';
import { explain, Problem } from '../ui/Problem';
import type { FilterName, Search } from './search';

import './search.css';

export interface Editing {
  search: Search;
  onChange: (changed: Search) => unknown;
}

const EXAMPLES: Search = { min_elo: '2200', max_elo: '2800', date: '2015..2020', material: 'KRPvKR', pawns: 'carlsbad' };
const STRUCTURES = ['iqp', 'hanging', 'carlsbad', 'maroczy', 'hedgehog', 'benoni', 'french', 'stonewall', 'd4 no-c no-e v e6 no-d'];

function labelOf(name: string): string {
  return t(`games-by-${name.replace('_', '-')}`);
}

/** If it is `bare`, its label is inside it. */
export function TextFilter({ name, search, onChange, bare }: Editing & { name: FilterName; bare?: boolean }): VNode {
  const list = useId();
  const input = (
    <input type="search" aria-label={labelOf(name)} placeholder={bare ? labelOf(name) : EXAMPLES[name]} inputMode={name.endsWith('elo') ? 'numeric' : undefined} list={name === 'pawns' ? list : undefined} autocapitalize="off" spellcheck={false} value={search[name] ?? ''} onInput={event => void onChange({ [name]: event.currentTarget.value })} />
  );
  if (bare) return input;
  return (
    <Field label={labelOf(name)}>
      {input}
      {name === 'pawns' && <datalist id={list}>{STRUCTURES.map(structure => <option key={structure} value={structure} />)}</datalist>}
    </Field>
  );
}

export function FilterFields({ names, ...editing }: Editing & { names: readonly FilterName[] }): VNode {
  const { search, onChange } = editing;
  const [any, isNamed] = [['', t('games-any')] as const, Boolean(search.player?.trim())];
  const choices: Partial<Record<FilterName, (readonly [string, string])[]>> = {
    colour: [any, ['white', t('games-column-white')], ['black', t('games-column-black')]],
    result: [any, ['1-0', '1–0'], ['1/2-1/2', '½–½'], ['0-1', '0–1'], ['win', t('games-result-win')], ['loss', t('games-result-loss')], ['*', t('games-result-none')]],
  };
  const field = (name: FilterName): VNode => {
    const options = choices[name]?.filter(([value]) => isNamed || value === search[name] || !['win', 'loss'].includes(value));
    if (!options) return <TextFilter key={name} name={name} {...editing} />;
    return <Select key={name} label={labelOf(name)} options={options} value={search[name] ?? ''} disabled={name === 'colour' && !isNamed && !search.colour} onChange={value => onChange({ [name]: value })} />;
  };
  return <div class="pairs filter-fields">{names.map(field)}</div>;
}

/** How many of these are set. */
export function countSet(search: Search, names: readonly FilterName[]): number {
  return names.filter(name => search[name]?.trim()).length;
}

export function filtersLabel(set: number): string {
  return set > 0 ? t('games-filters-set', { set }) : t('games-filters');
}

export function ShelfSelect({ collections, search, onChange }: Editing & { collections: Collection[] }): VNode {
  const names = new Set([...collections.map(({ name }) => name), ...(search.collection ? [search.collection] : [])]);
  const options = [['mine', t('games-mine')] as const, ...[...names].map(name => [`:${name}`, name] as const), ['all', t('games-all')] as const];
  const choose = (value: string): unknown => onChange({ collection: value.startsWith(':') ? value.slice(1) : '', mine: value === 'mine' ? '1' : '', all: value === 'all' ? '1' : '' });
  return <Select bare label={t('games-collection')} options={options} value={search.collection ? `:${search.collection}` : search.mine ? 'mine' : 'all'} onChange={choose} />;
}

/** For a filter that cannot be read, it offers the nearest that can. */
export function SearchProblem({ error, onChange }: { error: unknown } & Pick<Editing, 'onChange'>): VNode | null {
  if (!(error instanceof Refusal && error.reason.id === 'games-bad-filter')) return <Problem error={error} />;
  const { field, nearest } = error.reason.args;
  if (typeof field !== 'string' || typeof nearest !== 'string') return <Problem error={error} />;
  return (
    <p class="problem" role="alert">
      {explain(error)} <Button class="link" onClick={() => onChange({ [field]: nearest })}>{t('games-use')}</Button>
    </p>
  );
}
