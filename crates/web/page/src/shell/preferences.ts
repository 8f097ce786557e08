// How this browser shows Ferz. What a user makes is in the server's store, and never here.

import { effect, type Signal, signal } from '@preact/signals';

/** The longest that browsers allow. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** What release 0.1 left in this port's local storage under `ferz.KEY`. */
export function leftBehind(key: string, storage = () => localStorage): unknown {
  try {
    return JSON.parse(storage().getItem(`ferz.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** For a report that is opened as a file, which has neither a store nor cookies. `leftBehind` reads it. */
export function leave(key: string, value: unknown): void {
  try {
    localStorage.setItem(`ferz.${key}`, JSON.stringify(value));
  } catch {
    // Where storage is forbidden, it lasts as long as the tab.
  }
}

/** One of `choices`, the first by default. A cookie holds it, since every port sees that. */
export function preference<Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Signal<Choice> {
  const kept = new RegExp(`(?:^|; )ferz-${name}=([^;]*)`).exec(document.cookie)?.[1] ?? String(leftBehind(name));
  const chosen = signal(choices.find(choice => choice === kept) ?? choices[0]);
  effect(() => void (document.cookie = `ferz-${name}=${chosen.value}; max-age=${COOKIE_SECONDS}; path=/; samesite=strict`));
  if (location.protocol === 'file:') effect(() => leave(name, chosen.value));
  return chosen;
}

export const THEMES = ['auto', 'light', 'dark'] as const;
export const theme = preference('theme', THEMES);
export const hasSound = preference('sound', ['true', 'false']);

effect(() => void (document.documentElement.dataset.theme = theme.value));
