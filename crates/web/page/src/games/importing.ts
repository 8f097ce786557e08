// Sending a file of any size in pieces. It goes on while other pages are open.

import { signal } from '@preact/signals';

import type { Tally } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { toast } from '../ui/Toasts';
import { queryOf, ticket } from './search';

/** The server holds only a few at a time, and takes none above 4 MB. */
const PIECE_BYTES = 1 << 20;

interface Importing {
  running?: { share: number; stop: () => void };
  tally?: Tally;
  error?: unknown;
  wasStopped?: boolean;
}

export const importing = signal<Importing>({});

/** Counts this tab's changes to the games. An Undo may come after the page has been left and opened again. */
export const changes = signal(0);

addEventListener('beforeunload', event => importing.peek().running && event.preventDefault());

export async function importFile(file: Blob, collection = ''): Promise<void> {
  if (importing.peek().running) return void toast(t('games-import-busy'));
  const [route, wish] = [`imports/${ticket()}`, { toStop: false }];
  const stop = (): void => void (wish.toStop = true);
  let [offset, tally]: [number, Tally?] = [0];
  try {
    do {
      importing.value = { running: { share: offset / (file.size || 1), stop }, tally };
      tally = await ask<Tally>(`${route}?offset=${offset}&size=${file.size}&${queryOf({ collection })}`, file.slice(offset, offset + PIECE_BYTES));
      offset += PIECE_BYTES;
    } while (offset < file.size && !wish.toStop);
    const wasStopped = offset < file.size;
    importing.value = { tally: wasStopped ? await ask<Tally>(route, undefined, 'DELETE') : tally, wasStopped };
  } catch (error) {
    tally = await ask<Tally>(route, undefined, 'DELETE').catch(() => tally);
    importing.value = { tally: tally?.added ? tally : undefined, error };
  }
  changes.value++;
}
