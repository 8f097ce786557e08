import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { t } from '../shell/locale';
import { visit } from '../shell/router';
import { Button } from './buttons';

/** Open for as long as it is drawn. `onClose` is called on Escape. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => unknown; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    // The page is inert until the dialog has gone.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={() => void onClose()}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** For a dialog's own requests. It shows their errors itself, since a toast would be behind it. */
export function useTrial(): { error: unknown; attempt: (work: () => Promise<unknown>) => Promise<unknown> } {
  const error = useSignal<unknown>();
  return { error: error.value, attempt: work => work().then(() => (error.value = undefined), (reason: unknown) => (error.value = reason)) };
}

const asked = signal<{ question: string; yes: string; resolve: (isSure: boolean) => void }>();

function answer(isSure: boolean): void {
  asked.peek()?.resolve(isSure);
  asked.value = undefined;
}

visit.subscribe(() => answer(false));

/** Asks before a step. Where the step can be undone, a toast with Undo is kinder. */
export function confirmed(question: string, yes: string): Promise<boolean> {
  answer(false);
  return new Promise(resolve => (asked.value = { question, yes, resolve }));
}

export function Confirmation(): VNode | null {
  if (!asked.value) return null;
  return (
    <Dialog title={asked.value.question} onClose={() => answer(false)}>
      <div class="row end">
        <Button onClick={() => answer(false)}>{t('shell-cancel')}</Button>
        <Button class="danger" onClick={() => answer(true)}>
          {asked.value.yes}
        </Button>
      </div>
    </Dialog>
  );
}
