// Making, renaming and deleting collections, moving games between them, and merging duplicates.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import type { Collection, Discardable, GameId } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { Button, FileButton, IconButton } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Field, Form } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import { changes } from './importing';
import { Running } from './Running';
import { type Job, queryOf, type Search, type Searched, startJob } from './search';

/** The numbers of more games would not fit in one request. */
const MOST_MOVED_BACK = 400_000;

interface Props {
  collections: Collection[];
  /** What the list behind it shows, and how many games that is. */
  search: Search;
  total: number;
  /** With the collection to show next, if that changes; the empty name is the user's own games. */
  onClose: (collection?: string) => void;
  onImport: (file: File, collection: string) => unknown;
}

function CollectionRow({ collection: { name, games }, onRename, onDelete }: { collection: Collection; onRename: (name: string) => unknown; onDelete: () => unknown }): VNode {
  const typed = useSignal<string>();
  if (typed.value === undefined) {
    return (
      <li>
        <span class="summary">
          <strong>{name}</strong>
          <span class="faint">{t('games-count', { count: games })}</span>
        </span>
        <IconButton icon="pencil" label={t('games-rename', { name })} onClick={() => (typed.value = name)} />
        <IconButton icon="remove" label={t('games-delete', { title: name })} onClick={onDelete} />
      </li>
    );
  }
  return (
    <li>
      <Form class="row grow" onSubmit={() => onRename(typed.peek() ?? name)}>
        <input ref={input => input?.focus()} class="grow" aria-label={t('games-rename', { name })} value={typed.value} onInput={event => (typed.value = event.currentTarget.value)} />
        <button class="primary">{t('games-save')}</button>
      </Form>
    </li>
  );
}

export function CollectionsDialog({ collections, search, total, onClose, onImport }: Props): VNode {
  const { error, attempt } = useTrial();
  const [name, merging, isMoving] = [useSignal(''), useSignal<Searched<unknown>['running']>(), useSignal(false)];
  const target = name.value.trim();
  const finish = (collection: string | undefined, text?: string, undo?: () => Promise<unknown>): void => {
    changes.value++;
    onClose(collection);
    if (text) toast(text, undo && (() => undo().then(() => changes.value++)));
  };
  const rename = async (collection: Collection, renamed: string): Promise<void> => {
    await ask(`collections/${collection.id}/name`, renamed);
    finish(renamed.trim());
  };
  const discard = async ({ id, name: title }: Collection): Promise<void> => {
    const item: Discardable = { kind: 'collection', id };
    await ask('trash', item);
    finish(search.collection === title ? '' : undefined, t('games-collection-deleted', { name: title }), () => ask('trash/restore', item));
  };
  const move = async (to: string): Promise<void> => {
    isMoving.value = true;
    const ids = await ask<GameId[]>(`collections/move?${queryOf(search)}`, { to: to || null }).finally(() => (isMoving.value = false));
    const undo = (): Promise<unknown> => ask('collections/move', { to: search.collection || null, ids });
    finish(ids.length > 0 ? to : undefined, t('games-moved', { count: ids.length }), ids.length > 0 && ids.length <= MOST_MOVED_BACK ? undo : undefined);
  };
  const merge = async (): Promise<void> => {
    const job: Job<GameId[]> = startJob(`collections/dedupe?${queryOf({ collection: search.collection ?? '', mine: search.mine ?? '' })}`, share => (merging.value = { share, stop: job.stop }), null);
    merging.value = { share: 0, stop: job.stop };
    const copies = await job.answer.finally(() => ((merging.value = undefined), changes.value++));
    finish(undefined, copies.length > 0 ? t('games-merged-stored', { count: copies.length }) : t('games-no-duplicates'));
  };
  const canMove = total > 0 && !search.all && !isMoving.value;
  return (
    <Dialog title={t('games-collections')} onClose={() => onClose()}>
      <p class="faint">{t('games-collections-about')}</p>
      <ul class="games scrolling">
        {collections.map(collection => <CollectionRow key={collection.id} collection={collection} onRename={renamed => attempt(() => rename(collection, renamed))} onDelete={() => attempt(() => discard(collection))} />)}
      </ul>
      <Field label={t('games-collection-name')}>
        <input list="collection-names" maxLength={100} value={name.value} onInput={event => (name.value = event.currentTarget.value)} />
        <datalist id="collection-names">{collections.map(collection => <option key={collection.id} value={collection.name} />)}</datalist>
      </Field>
      <fieldset class="collection-actions" disabled={!target}>
        <FileButton label={t('games-import-there')} onFile={file => (onClose(), onImport(file, target))} />
        {!search.all && <Button disabled={!canMove} onClick={() => attempt(() => move(target))}>{t('games-move-there')}</Button>}
      </fieldset>
      <Running label={t('games-merging')} running={merging.value} />
      <Problem error={error} />
      <div class="row">
        {search.collection && <Button disabled={!canMove} onClick={() => attempt(() => move(''))}>{t('games-move-mine')}</Button>}
        <Button disabled={Boolean(merging.value)} onClick={() => attempt(merge)}>{t('games-merge')}</Button>
      </div>
      <div class="row end">
        <Button class="primary" onClick={() => onClose()}>{t('games-done')}</Button>
      </div>
    </Dialog>
  );
}
