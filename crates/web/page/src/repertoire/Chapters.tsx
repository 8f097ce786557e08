// The repertoire's chapters.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { openInAnalysis } from '../analysis/open';
import type { RepertoireChapter } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { apiUrl } from '../shell/profile';
import { Button, IconButton } from '../ui/buttons';
import { Problem } from '../ui/Problem';
import { tied } from './findings';
import type { Session } from './session';
import { TextDialog } from './TextDialog';

const SHOWN_AT_ONCE = 100;

export function Chapters({ session }: { session: Session }): VNode {
  const { route, view, walker, chapter, edit } = session;
  const { answer = [], error } = useAnswer<RepertoireChapter[]>(`${route}/chapters?revision=${view.revision}`);
  const [naming, shown] = [useSignal<{ id?: number; name: string }>(), useSignal(SHOWN_AT_ONCE)];
  const name = async (text: string): Promise<void> => {
    const id = naming.peek()?.id;
    await edit(id === undefined ? { kind: 'newChapter', name: text } : { kind: 'renameChapter', id, name: text });
    // A new chapter has the next number.
    chapter.value = id ?? (answer.at(-1)?.id ?? 0) + 1;
  };
  const read = async (id: number): Promise<void> => openInAnalysis(await (await fetch(apiUrl(`${route}/pgn?chapter=${id}`))).blob());
  const row = ({ id, name: given, moves, route: first }: RepertoireChapter): VNode => {
    const title = given || (first?.opening ?? t('repertoire-unnamed'));
    return (
      <li key={id}>
        <Button class="finding" aria-current={id === chapter.value} disabled={!first} onClick={() => ((chapter.value = id), first && walker.go(first))}>
          <span>
            <strong>{title}</strong>
            <small>{[t('games-moves', { count: moves }), tied(first?.line ?? '')].filter(Boolean).join(' · ')}</small>
          </span>
        </Button>
        <IconButton icon="book" label={t('repertoire-read', { name: title })} disabled={!first} onClick={() => read(id)} />
        <IconButton icon="pencil" label={t('repertoire-rename', { name: title })} onClick={() => (naming.value = { id, name: given })} />
        <IconButton icon="remove" label={t('repertoire-delete', { name: title })} onClick={() => edit({ kind: 'deleteChapter', id }, t('repertoire-deleted', { name: title }))} />
      </li>
    );
  };
  return (
    <>
      <Button onClick={() => (naming.value = { name: '' })}>{t('repertoire-new-chapter')}</Button>
      <Problem error={error} />
      <ul class="findings">{answer.slice(0, shown.value).map(row)}</ul>
      {answer.length > shown.value && <Button onClick={() => (shown.value += SHOWN_AT_ONCE)}>{t('repertoire-more')}</Button>}
      {naming.value && <TextDialog title={t('repertoire-chapter-name')} text={naming.value.name} onSave={name} onClose={() => (naming.value = undefined)} />}
    </>
  );
}
