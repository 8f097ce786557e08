// Messages and questions over the page.

import { button, type Child, h } from './dom';

const TOAST_MILLISECONDS = 6000;

export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toast(text: string): void {
  document.querySelector('.toast')?.remove();
  const element = h('div.toast', { role: 'alert', onclick: () => element.remove() }, text);
  (document.querySelector('dialog[open]') ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

export function dialog(title: string, ...children: Child[]): HTMLDialogElement {
  const element = h('dialog', { ariaLabel: title, onclose: () => element.remove() }, h('h2', title), ...children);
  document.body.append(element);
  element.showModal();
  return element;
}

export function confirmed(question: string, yes: string): Promise<boolean> {
  return new Promise(resolve => {
    const buttons = [button('Cancel', () => box.close()), button(yes, () => box.close(yes), 'danger')];
    const box = dialog(question, h('div.row.end', ...buttons));
    box.addEventListener('close', () => resolve(box.returnValue === yes));
  });
}
