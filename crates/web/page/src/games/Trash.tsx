// What was deleted in the last 30 days.

import type { VNode } from 'preact';

import type { Discardable, Discarded } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { confirmed, useTrial } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { titleText } from './text';

import './games.css';

/** Merging duplicates can put very many here. */
const MOST_SHOWN = 500;

interface Props {
  kind: Discardable['kind'];
  /** It is read again whenever this changes. */
  changes: number;
  isOpen?: boolean;
  onRestore: () => unknown;
}

export function Trash({ kind, changes, isOpen, onRestore }: Props): VNode | null {
  const { answer = [], refresh } = useAnswer<Discarded[]>(`trash?changes=${changes}`);
  const { error, attempt } = useTrial();
  const discarded = answer.filter(({ item }) => item.kind === kind || (item.kind === 'collection' && kind === 'game'));
  if (discarded.length === 0) return null;
  const restore = (item: Discardable): unknown => attempt(() => ask('trash/restore', item).then(refresh).then(onRestore));
  const empty = async (): Promise<void> => {
    if (!(await confirmed(t('trash-empty-question'), t('trash-empty')))) return;
    await ask('trash', discarded.map(({ item }) => item), 'DELETE');
    refresh();
  };
  return (
    <details class="trash" open={isOpen}>
      <summary>{t('trash-title', { count: discarded.length })}</summary>
      <ul class="games scrolling">
        {discarded.slice(0, MOST_SHOWN).map(({ item, title }) => (
          <li key={item.kind + String(item.id)}>
            <span class="summary">
              <span>{item.kind === 'collection' ? t('trash-collection', { name: title.name }) : titleText(title)}</span>
            </span>
            <Button onClick={() => restore(item)}>{t('trash-restore')}</Button>
          </li>
        ))}
      </ul>
      <Problem error={error} />
      <p class="row">
        <span class="faint grow">{t('trash-kept')}</span>
        <Button onClick={() => attempt(empty)}>{t('trash-empty')}</Button>
      </p>
    </details>
  );
}
