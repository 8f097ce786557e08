// `#/prepare` asks whom to prepare for. `name`, `side`, `collection` and `since` say whom; `moves`, where the board is.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import type { Preparation } from '../messages';
import { CollectionChoice, useChecked } from '../repertoire/findings';
import { queryOf } from '../repertoire/walk';
import { t } from '../shell/locale';
import { go, type PageProps, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { Field, Form, Segments } from '../ui/fields';
import { Pending, Problem } from '../ui/Problem';
import { Dossier, type Opponent } from './Dossier';

const FIRST_YEAR = 1000;
const LAST_YEAR = 2999;

function open(opponent: Opponent): void {
  go(`prepare?${queryOf({ ...opponent, name: opponent.name.trim() })}`);
}

/** With `similar`, the last try found no game. */
function Choice({ tried, similar, error }: { tried: Opponent; similar?: string[]; error?: unknown }): VNode {
  const opponent = useSignal(tried);
  const change = (changed: Partial<Opponent>): unknown => (opponent.value = { ...opponent.peek(), ...changed });
  const { name, side, collection, since } = opponent.value;
  return (
    <Form class="card narrow" onSubmit={() => open(opponent.peek())}>
      <h1>{t('prepare-title')}</h1>
      <p class="faint">{t('prepare-about')}</p>
      <Field label={t('prepare-name')}>
        <input required spellcheck={false} value={name} onInput={event => change({ name: event.currentTarget.value })} />
      </Field>
      <Problem error={error} />
      {similar && (
        <p role="alert">
          {t(`prepare-none-${tried.side}`, { name: tried.name })} {similar.length > 0 && t('games-similar')}
          {similar.map(other => <Button key={other} class="link" onClick={() => open({ ...opponent.peek(), name: other })}>{other}</Button>)}
        </p>
      )}
      <Segments label={t('prepare-side')} options={[['white', t('tag-white')], ['black', t('tag-black')]]} value={side} onChange={chosen => change({ side: chosen })} />
      <div class="pairs">
        <CollectionChoice usual={t('prepare-all-games')} value={collection} onChange={chosen => change({ collection: chosen })} />
        <Field label={t('prepare-since')}>
          <input type="number" min={FIRST_YEAR} max={LAST_YEAR} value={since} onInput={event => change({ since: event.currentTarget.value })} />
        </Field>
      </div>
      <button class="primary">{t('prepare-go')}</button>
    </Form>
  );
}

function Prepared({ opponent, query }: { opponent: Opponent; query: URLSearchParams }): VNode {
  const checked = useChecked<Preparation>(`prepare?${queryOf({ ...opponent })}`, ({ report }) => report.unchecked);
  const { answer, error } = checked;
  if (!answer) return error ? <Choice tried={opponent} error={error} /> : <Pending />;
  return answer.report.games > 0 ? <Dossier opponent={opponent} query={query} preparation={answer} checked={checked} /> : <Choice tried={opponent} similar={answer.similar} />;
}

export function PreparePage({ query }: PageProps): VNode {
  const [name = '', collection = '', since = ''] = ['name', 'collection', 'since'].map(field => query.get(field)?.trim());
  const opponent: Opponent = { name, side: query.get('side') === 'black' ? 'black' : 'white', collection, since: /^\d{4}$/.test(since) ? since : '' };
  useTitle(name || t('prepare-title'));
  return name && !query.has('change') ? <Prepared opponent={opponent} query={query} /> : <Choice tried={opponent} />;
}
