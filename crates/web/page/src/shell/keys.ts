// A page's keys.

import { useLayoutEffect, useRef } from 'preact/hooks';

/** By `event.key`, with letters in lower case; `mod+z` is Ctrl or Command with Z, and `mod+shift+z` adds Shift. */
export type Keys = Record<string, (() => unknown) | false | undefined>;

export function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea, select, dialog') !== null;
}

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a Cyrillic keyboard, a shortcut is the key where its Latin letter would be.
  const latin = /^[^\0-\x7f]$/.test(key) && code.startsWith('Key') ? code.slice(-1) : key;
  const name = latin.length === 1 ? latin.toLowerCase() : latin;
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

/** The keys work while the component shows, except in a field or a dialog. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const act = !event.altKey && !event.defaultPrevented && !isTyping(event) && latest.current[nameOf(event)];
      if (!act) return;
      event.preventDefault();
      void act();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
