// Short messages over the page, which outlast a change of page.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { Button, IconButton } from './buttons';
import { explain } from './Problem';

const MILLISECONDS = 6000;
const UNDO_MILLISECONDS = 15_000;
const MOST = 3;

interface Toast {
  key: number;
  text: string;
  undo?: () => unknown;
}

const toasts = signal<Toast[]>([]);
let count = 0;

/** With `undo` it has a button, which Ctrl+Z presses unless the page has its own use for that key. Returns a way to withdraw it. */
export function toast(text: string, undo?: () => unknown): () => void {
  const others = toasts.peek().filter(other => other.undo ?? other.text !== text);
  const shown = { key: count++, text, undo };
  toasts.value = [...others, shown].slice(-MOST);
  return () => dismiss(shown);
}

addEventListener('unhandledrejection', event => {
  event.preventDefault();
  toast(explain(event.reason));
});

function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter(other => other !== gone);
}

function undo(shown: Toast): unknown {
  dismiss(shown);
  return shown.undo?.();
}

function Shown({ shown }: { shown: Toast }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const expire = (): unknown => element.current?.matches(':hover, :focus-within') || dismiss(shown);
    const timer = setInterval(expire, shown.undo ? UNDO_MILLISECONDS : MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="toast" ref={element}>
      <span>{shown.text}</span>
      {shown.undo && <Button onClick={() => undo(shown)}>{t('shell-undo')}</Button>}
      <IconButton icon="close" label={t('shell-close')} onClick={() => dismiss(shown)} />
    </div>
  );
}

/** Listens only while there is something to undo, and so after the page does. */
function UndoKey({ shown }: { shown: Toast }): null {
  useKeys({ 'mod+z': () => undo(shown) });
  return null;
}

export function Toasts(): VNode {
  const undoable = toasts.value.findLast(shown => shown.undo);
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(shown => (
        <Shown key={shown.key} shown={shown} />
      ))}
      {undoable && <UndoKey key={`undo ${undoable.key}`} shown={undoable} />}
    </div>
  );
}
