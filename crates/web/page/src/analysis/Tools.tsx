// What is done with a board as a whole.

import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { go } from '../shell/router';
import { Button } from '../ui/buttons';
import { MoveInput } from '../ui/MoveInput';
import { BoardsDialog } from './BoardsDialog';
import { DetailsDialog } from './DetailsDialog';
import { openBoard, OpenDialog } from './open';
import { SaveDialog } from './SaveDialog';
import type { Session } from './session';
import { ROOT } from './tree';

export type DialogName = 'boards' | 'details' | 'open' | 'save';

export function Tools({ session, name, dialog }: { session: Session; name: string; dialog: Signal<DialogName | undefined> }): VNode {
  const { id, game, start } = session.board.value;
  const position = (): string => new URLSearchParams({ fen: session.node.peek()?.move?.fen ?? start }).toString();
  const afterEdits = (act: () => unknown) => () => session.settled().then(act);
  const close = (): unknown => (dialog.value = undefined);
  return (
    <>
      <MoveInput onMove={text => session.play([text])} />
      <div class="tools">
        <Button onClick={afterEdits(() => (dialog.value = 'boards'))}>{t('analysis-boards')}</Button>
        <Button onClick={afterEdits(() => openBoard('empty'))}>{t('analysis-new')}</Button>
        <Button onClick={() => (dialog.value = 'open')}>{t('analysis-open')}</Button>
        <Button onClick={() => (dialog.value = 'save')}>{t('analysis-save')}</Button>
        <Button onClick={afterEdits(() => go(`editor?${position()}&side=${session.orientation.peek()}`))}>{t('analysis-edit')}</Button>
        <Button onClick={afterEdits(() => go(`play/new?${position()}`))}>{t('analysis-play')}</Button>
        <Button disabled={!session.nodes.value.get(ROOT)?.children.length} onClick={afterEdits(() => go(game === null ? `review/board/${id}` : `review/${game}`))}>
          {t('games-review')}
        </Button>
      </div>
      {dialog.value === 'boards' && <BoardsDialog current={id} onClose={close} />}
      {dialog.value === 'details' && <DetailsDialog session={session} onClose={close} />}
      {dialog.value === 'open' && <OpenDialog onClose={close} />}
      {dialog.value === 'save' && <SaveDialog session={session} name={name} onClose={close} />}
    </>
  );
}
