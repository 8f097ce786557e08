// A FEN or a PGN that is pasted or dropped anywhere on the page.

import { useLayoutEffect } from 'preact/hooks';

type Receiver = (content: Blob) => unknown;

const LONGEST_FEN = 200;

function takesText(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog') !== null;
}

let pages: Receiver | undefined;

/** The text, if it is one line that looks like a FEN. */
export async function fenIn(content: Blob): Promise<string | undefined> {
  const text = content.size <= LONGEST_FEN ? (await content.text()).trim() : '';
  return /^\w+(\/\w+){7}\b.*$/.test(text) ? text : undefined;
}

/** While the component shows, what is pasted or dropped goes to `receive`. */
export function useReceiver(receive: Receiver): void {
  useLayoutEffect(() => {
    pages = receive;
    return () => void (pages === receive && (pages = undefined));
  });
}

/** Listens for the whole app. `fallback` gets what no page takes. */
export function useFallbackReceiver(fallback: Receiver): void {
  useLayoutEffect(() => {
    const receive = (data: DataTransfer | null): void => {
      const text = data?.getData('text/plain').trim();
      const content = data?.files[0] ?? (text ? new Blob([text]) : undefined);
      if (content) void (pages ?? fallback)(content);
    };
    addEventListener('paste', event => takesText(event.target) || receive(event.clipboardData));
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
      event.preventDefault();
      receive(event.dataTransfer);
    });
  }, []);
}
