// Release 0.1 kept the stars in the browser. They go to the store as soon as any page opens.

import { ask } from '../shell/api';
import { leftBehind } from '../shell/preferences';
import { profile } from '../shell/profile';

async function adopt(): Promise<boolean> {
  // A tab may still hold stars that another tab wrote over.
  const storages = [localStorage, sessionStorage];
  const solved = storages.flatMap(storage => leftBehind('solved', () => storage) ?? []);
  // That release had only the unnamed profile.
  if (solved.length === 0 || profile) return false;
  await ask('lessons', solved.map(String));
  for (const storage of storages) storage.removeItem('ferz.solved');
  return true;
}

/** Whether there were any. If the store refuses them, they stay for the next visit. */
export const oldStarsAdopted = adopt().catch(() => false);
