// Pages are named after the # of the address, so that a reload returns to the same one.

export interface Page {
  title: string;
  element: HTMLElement;
  /** Says whether it used the key. It is not called while the user types. */
  press?(key: string): boolean;
  /** Takes a FEN or a PGN that was pasted or dropped. */
  receive?(content: Blob): Promise<void>;
  leave?(): void;
}

export type PageMaker = (path: string[], query: URLSearchParams) => Page | Promise<Page>;

export function go(route: string): void {
  if (location.hash === `#/${route}`) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = `#/${route}`;
}

/** Changes the address without opening a page. */
export function rename(route: string): void {
  history.replaceState(null, '', `#/${route}`);
}

export function currentRoute(): { name: string; path: string[]; query: URLSearchParams } {
  const [route = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const [name = '', ...path] = route.split('/');
  return { name: name || 'play', path, query: new URLSearchParams(query) };
}
