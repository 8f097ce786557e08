// Release 0.1 kept the stars in the browser. They go to the store as soon as any page opens.

import { ask } from '../shell/api';
import { leftBehind } from '../shell/preferences';

async function adopt(): Promise<boolean> {
  const solved = leftBehind('solved');
  if (!Array.isArray(solved)) return false;
  await ask('lessons', solved.map(String));
  localStorage.removeItem('ferz.solved');
  return true;
}

/** Whether there were any. If the store refuses them, they stay for the next visit. */
export const oldStarsAdopted = adopt().catch(() => false);
