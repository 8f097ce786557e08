// A board's name, and the other tags of its game.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { shownResult } from '../games/text';
import type { Tag } from '../messages';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Field, Form, Select } from '../ui/fields';
import { Problem } from '../ui/Problem';
import type { Session } from './session';

const PAIRED: Tag[] = ['White', 'WhiteElo', 'Black', 'BlackElo', 'Date', 'Site', 'Round'];

export function DetailsDialog({ session, onClose }: { session: Session; onClose: () => unknown }): VNode {
  const { tags, isPlayed } = session.board.peek();
  // Only these are sent, so that the rest stay as they were written.
  const changed = useRef<Partial<Record<Tag, string>>>({}).current;
  const { error, attempt } = useTrial();
  const field = (tag: Tag): VNode => (
    <Field key={tag} label={t(`tag-${tag.toLowerCase()}`)}>
      <input defaultValue={tags[tag]} placeholder={tag === 'Date' ? '2024.12.31' : undefined} onInput={event => (changed[tag] = event.currentTarget.value)} />
    </Field>
  );
  const results = [...new Set(['', '1-0', '0-1', '1/2-1/2', tags.Result ?? ''])].map(result => [result, shownResult(result) || t('tag-no-result')] as const);
  const setResult = (result: string): unknown => (changed.Result = result === tags.Result ? undefined : result);
  return (
    <Dialog title={t('analysis-details')} onClose={onClose}>
      <Form class="stack" onSubmit={() => attempt(() => session.edit({ kind: 'tags', tags: changed }).then(onClose))}>
        {field('Event')}
        <div class="pairs details">
          {PAIRED.map(field)}
          <Select label={t('tag-result')} options={results} value={changed.Result ?? tags.Result ?? ''} disabled={isPlayed} onChange={setResult} />
        </div>
        <Problem error={error} />
        <div class="row end">
          <Button onClick={onClose}>{t('shell-cancel')}</Button>
          <button class="primary">{t('analysis-done')}</button>
        </div>
      </Form>
    </Dialog>
  );
}
