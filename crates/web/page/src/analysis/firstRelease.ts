// Brings over what release 0.1 kept in this browser: a board for each tab and one for all, and the engine's switches.

import type { BoardSource } from '../messages';
import { ask } from '../shell/api';
import { leftBehind } from '../shell/preferences';
import { profile } from '../shell/profile';
import { isEngineOn, LINE_COUNTS, lineCount } from './preferences';

const BOARD = 'ferz.analysis';

async function bringOver(): Promise<void> {
  const engine = leftBehind('engine') as { isOn: boolean; lines: string } | null;
  if (engine) {
    isEngineOn.value = engine.isOn ? 'true' : 'false';
    lineCount.value = LINE_COUNTS.find(count => count === engine.lines) ?? lineCount.peek();
    localStorage.removeItem('ferz.engine');
  }
  // That release had only the unnamed profile.
  if (profile) return;
  for (const storage of [localStorage, sessionStorage]) {
    const text = storage.getItem(BOARD);
    if (text === null) continue;
    await ask('boards', { from: { kept: JSON.parse(text) } } satisfies BoardSource);
    storage.removeItem(BOARD);
  }
}

/** What the server does not take stays where it is, and is tried again at the next visit. */
export const broughtOver = bringOver().catch(() => undefined);
