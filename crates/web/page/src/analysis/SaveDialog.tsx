// Where a board is kept, and the ways to take it elsewhere.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { download } from '../ui/dom';
import { Problem } from '../ui/Problem';
import { openCopy } from './open';
import type { Session } from './session';

export function SaveDialog({ session, name, onClose }: { session: Session; name: string; onClose: () => unknown }): VNode {
  const { id, game, revision, start, trouble } = session.board.value;
  const fen = session.node.value?.move?.fen ?? start;
  const asked = useAnswer<string>(`boards/${id}/pgn?revision=${revision}`);
  const pgn = asked.isFresh && session.unsaved.value === 0 ? asked.answer : undefined;
  const { error, attempt } = useTrial();
  const copied = useSignal('');
  const copy = (label: string, text?: string): VNode => (
    <Button disabled={!text} onClick={() => attempt(() => navigator.clipboard.writeText(text ?? '').then(() => (copied.value = label)))}>
      {label}
      {copied.value === label && ' ✓'}
    </Button>
  );
  return (
    <Dialog title={t('analysis-save-title')} onClose={onClose}>
      <p role="status">{trouble ? t('analysis-unkept', { why: trouble }) : t(game === null ? 'analysis-kept-as-board' : 'analysis-kept-as-game')}</p>
      <div class="row">
        <Button class="primary" disabled={game !== null} onClick={() => attempt(() => session.act('store'))}>
          {t('analysis-store')}
        </Button>
        <Button onClick={() => attempt(() => openCopy(session))}>{t('analysis-make-copy')}</Button>
      </div>
      <Problem error={error ?? asked.error} />
      <div class="row">
        <input class="grow" aria-label="FEN" readOnly value={fen} />
        {copy(t('analysis-copy-fen'), fen)}
      </div>
      <textarea aria-label="PGN" readOnly rows={8} value={pgn ?? ''} />
      <div class="row end">
        {copy(t('analysis-copy-pgn'), pgn)}
        <Button disabled={!pgn} onClick={() => download(`${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80)}.pgn`, pgn ?? '')}>
          {t('analysis-download')}
        </Button>
        <Button onClick={onClose}>{t('shell-close')}</Button>
      </div>
    </Dialog>
  );
}
