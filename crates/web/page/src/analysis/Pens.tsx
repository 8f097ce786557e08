// Drawing without a right button: by touch, or by keyboard.

import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

import type { DrawingBrush } from '../messages';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';
import type { Session } from './session';

/** As chessground paints them. */
const INKS = Object.entries({ green: '#15781b', red: '#882020', blue: '#003088', yellow: '#e68f00' }) as [DrawingBrush, string][];

type Pen = Signal<DrawingBrush | undefined>;

export function PenSwitch({ pen }: { pen: Pen }): VNode {
  const toggle = (): unknown => (pen.value = pen.peek() ? undefined : 'green');
  const toggleByKey = (): void => {
    const board = document.querySelector<HTMLElement>('.board');
    if (toggle()) board?.focus();
    else board?.blur();
  };
  useKeys({ d: toggleByKey, Escape: pen.value && toggleByKey });
  return <IconButton icon="arrow" label={t('draw-switch')} aria-pressed={Boolean(pen.value)} onClick={toggle} />;
}

export function Pens({ session, pen }: { session: Session; pen: Pen }): VNode {
  useKeys(Object.fromEntries(INKS.map(([brush], index) => [index + 1, () => (pen.value = brush)])));
  return (
    <div class="pens" role="group" aria-label={t('draw-switch')}>
      {INKS.map(([brush, ink]) => (
        <Button key={brush} class="pen" style={{ '--ink': ink }} title={t(`draw-${brush}`)} aria-label={t(`draw-${brush}`)} aria-pressed={brush === pen.value} onClick={() => (pen.value = brush)} />
      ))}
      <Button class="link" disabled={!session.node.value?.notes?.drawings.length} onClick={() => session.edit({ kind: 'draw', drawings: [] })}>
        {t('draw-clear')}
      </Button>
      <p class="faint">{t('draw-help')}</p>
    </div>
  );
}
