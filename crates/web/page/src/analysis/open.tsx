// Ways to put something on the analysis board. Each makes a board of its own, so nothing is replaced.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { shownDate, shownResult, titleText } from '../games/text';
import type { BoardOrigin, BoardSource, BoardUpdate, Reading } from '../messages';
import { ask } from '../shell/api';
import { say, t } from '../shell/locale';
import { go, visit } from '../shell/router';
import { Button, FileButton } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import type { Session } from './session';

const choosing = signal<Reading>();
visit.subscribe(() => (choosing.value = undefined));

export function addressOf({ id, game }: Pick<BoardUpdate, 'id' | 'game'>): string {
  return game === null ? `analysis?board=${id}` : `analysis/${game}`;
}

export async function openBoard(from: BoardOrigin): Promise<void> {
  go(addressOf(await ask<BoardUpdate>('boards', { from } satisfies BoardSource)));
}

export async function openCopy(session: Session): Promise<void> {
  session.leave();
  await session.settled();
  await openBoard({ copyOf: session.board.peek().id });
}

/** Opens a FEN or a PGN. If it has several games, the user chooses one. */
export async function openInAnalysis(content: Blob): Promise<void> {
  const reading = await ask<Reading>('read', content);
  const [first, second] = reading.games;
  if (second) choosing.value = reading;
  else if (first) await openBoard({ pgn: first.pgn });
  if (!second && reading.problems[0]) toast(say(reading.problems[0]));
}

export function GameChoice(): VNode | null {
  if (!choosing.value) return null;
  const { games, total, problems } = choosing.value;
  const close = (): unknown => (choosing.value = undefined);
  return (
    <Dialog title={t('analysis-which-game')} onClose={close}>
      {total > games.length && <p class="faint">{t('analysis-first-games', { shown: games.length, total })}</p>}
      <Problem error={problems[0]} />
      <div class="choices">
        {games.map(({ title, result, date, pgn }, index) => (
          <Button key={index} onClick={() => (close(), openBoard({ pgn }))}>
            {[titleText(title), shownResult(result), shownDate(date)].filter(Boolean).join(' · ')}
          </Button>
        ))}
      </div>
      <div class="row end">
        <Button onClick={close}>{t('shell-cancel')}</Button>
      </div>
    </Dialog>
  );
}

export function OpenDialog({ onClose }: { onClose: () => unknown }): VNode {
  const text = useRef<HTMLTextAreaElement>(null);
  const { error, attempt } = useTrial();
  const open = (content: Blob): unknown => attempt(() => openInAnalysis(content).then(onClose));
  return (
    <Dialog title={t('analysis-open-title')} onClose={onClose}>
      <textarea ref={text} rows={8} spellcheck={false} aria-label={t('analysis-paste')} placeholder={t('analysis-paste')} />
      <Problem error={error} />
      <div class="row end">
        <FileButton label={t('analysis-choose-file')} onFile={open} />
        <Button onClick={onClose}>{t('shell-cancel')}</Button>
        <Button class="primary" onClick={() => open(new Blob([text.current?.value ?? '']))}>
          {t('analysis-open')}
        </Button>
      </div>
    </Dialog>
  );
}
