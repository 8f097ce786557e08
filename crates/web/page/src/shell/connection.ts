// Whether the server is there. Once it is missed, it is looked for until it is back.

import { signal } from '@preact/signals';

const RETRY_MILLISECONDS = 500;

/** `locked` means that a server answers, but does not know this browser. */
export const connection = signal<'open' | 'lost' | 'locked'>('open');

let looking: Promise<boolean> | undefined;

export function pause(): Promise<void> {
  return new Promise(resolve => setTimeout(resolve, RETRY_MILLISECONDS));
}

async function look(): Promise<boolean> {
  for (let wasLost = false; ; wasLost = true) {
    const response = await fetch('/index.html', { method: 'HEAD' }).catch(() => undefined);
    connection.value = response?.ok ? 'open' : response?.status === 403 ? 'locked' : 'lost';
    if (response?.ok) return wasLost;
    await pause();
  }
}

/** Waits until the server answers, and says whether it had been away. */
export function mended(): Promise<boolean> {
  return (looking ??= look().finally(() => (looking = undefined)));
}
