// Every board that has something on it.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { dateLocale, playersText, titleText } from '../games/text';
import { Trash } from '../games/Trash';
import type { BoardId, BoardSummary, Discardable } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { redirect } from '../shell/router';
import { Button, IconButton } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import { addressOf } from './open';

const MOST_LISTED = 100;
/** Fewer boards need no search. */
const SEARCHABLE = 8;

export function BoardsDialog({ current, onClose }: { current: BoardId; onClose: () => unknown }): VNode {
  const boards = useAnswer<BoardSummary[]>('boards');
  const [wanted, deleted] = [useSignal(''), useSignal(0)];
  const { error, attempt } = useTrial();
  const all = boards.answer ?? [];
  const matching = all.filter(({ title }) => Object.values(title).join(' ').toLowerCase().includes(wanted.value.trim().toLowerCase()));

  const discard = async (board: BoardSummary): Promise<void> => {
    const item: Discardable = { kind: 'board', id: board.id };
    await ask('trash', item);
    deleted.value++;
    boards.refresh();
    if (board.id !== current) return;
    toast(t('analysis-board-deleted'), () => ask('trash/restore', item).then(() => redirect(addressOf(board))));
    redirect('analysis?deleted');
  };
  const row = (board: BoardSummary): VNode => {
    const { id, game, title, visited } = board;
    const when = new Date(visited).toLocaleDateString(dateLocale(), { dateStyle: 'medium' });
    const facts = [id === current && t('analysis-board-open'), game !== null && t('analysis-board-stored'), when, playersText(title) && title.name, titleText(title) !== title.preview && title.preview];
    return (
      <li key={id}>
        <a class="summary" href={`#/${addressOf(board)}`} onClick={() => void onClose()}>
          <strong>{titleText(title)}</strong>
          <span class="faint">{facts.filter(Boolean).join(' · ')}</span>
        </a>
        {game === null && <IconButton icon="remove" label={t('games-delete', { title: titleText(title) })} onClick={() => attempt(() => discard(board))} />}
      </li>
    );
  };
  return (
    <Dialog title={t('analysis-boards')} onClose={onClose}>
      {all.length > SEARCHABLE && <input type="search" aria-label={t('analysis-find-board')} placeholder={t('analysis-find-board')} onInput={event => (wanted.value = event.currentTarget.value)} />}
      {boards.answer?.length === 0 && <p class="faint">{t('analysis-no-boards')}</p>}
      <ul class="games scrolling">{matching.slice(0, MOST_LISTED).map(row)}</ul>
      {matching.length > MOST_LISTED && <p class="faint">{t('games-range', { first: 1, last: MOST_LISTED, total: matching.length })}</p>}
      <Problem error={error ?? boards.error} />
      <Trash changes={deleted.value} kind="board" isOpen={deleted.value > 0} onRestore={boards.refresh} />
      <div class="row end">
        <Button onClick={onClose}>{t('shell-close')}</Button>
      </div>
    </Dialog>
  );
}
