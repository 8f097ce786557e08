// Pages are named after the # of the address, so that a reload returns to the same one.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** For `#/play/7?side=black`: `['7']`, and `side=black`. They do not change while a page is open. */
export interface PageProps {
  path: string[];
  query: URLSearchParams;
}

interface Visit extends PageProps {
  /** A new number makes the page anew. */
  number: number;
  name: string;
}

function visitOf(number: number): Visit {
  const [route = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const [name = '', ...path] = route.split('/');
  return { number, name: name || 'play', path, query: new URLSearchParams(query) };
}

export const visit = signal(visitOf(0));

function open(): void {
  visit.value = visitOf(visit.value.number + 1);
  scrollTo(0, 0);
}

addEventListener('hashchange', open);

/** Opens a page, even if it is open already. It finds `state` in `history.state`, also after a reload. */
export function go(route: string, state: unknown = null): void {
  history[location.hash === `#/${route}` ? 'replaceState' : 'pushState'](state, '', `#/${route}`);
  open();
}

/** Changes the address without opening a page. */
export function rename(route: string): void {
  history.replaceState(null, '', `#/${route}`);
}

/** Opens a page in place of this one, so that the browser's Back skips this one. */
export function redirect(route: string): void {
  rename(route);
  open();
}

/** Goes to the page before, or to `route` if this is the tab's first. */
export function back(route: string): void {
  if (visit.value.number > 0) history.back();
  else go(route);
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · Ferz`), [title]);
}
