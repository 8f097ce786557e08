// The syncs and reviews that the server does in the background.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

import type { CoachWork } from '../messages';
import { ask } from '../shell/api';
import { connection, pause } from '../shell/connection';

type Order = { order: 'sync'; service: string; name: string; token: string } | { order: 'sync_all' | 'stop_sync' | 'review' | 'pause' | 'resume' };

/** After this many reviews the figures change little with each, and are asked for again only every so many. */
const SHOWN_AT_ONCE = 10;

export const work = signal<CoachWork>();
/** Counts the changes after which a page should ask for its figures again. */
export const changes = signal(0);

let watchers = 0;
let isWatching = false;
/** So that an answer that an order has overtaken is dropped. */
let orders = 0;

const isBusy = (): boolean => Boolean(work.peek()?.sync.is_running || work.peek()?.review.is_running);

function stage({ sync, review }: CoachWork): string {
  const imported = sync.reports.map(report => report.imported > 0);
  const done = review.done < SHOWN_AT_ONCE ? review.done : review.done - (review.done % SHOWN_AT_ONCE);
  return JSON.stringify([sync.is_running, imported, review.is_running, done]);
}

function hear(news: CoachWork): void {
  const before = work.peek();
  work.value = news;
  // A review that found nothing to do has changed nothing.
  const isIdle = (state: CoachWork): boolean => state.review.done + state.review.left === 0 && state.sync.reports.length === 0;
  if (before && stage(before) !== stage(news) && !isIdle(news)) changes.value++;
}

async function watch(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  try {
    while (watchers > 0 && isBusy()) {
      await pause();
      const [asked, news] = [orders, await ask<CoachWork>('coach/work')];
      if (asked === orders) hear(news);
    }
  } finally {
    isWatching = false;
  }
}

export async function order(wanted: Order): Promise<void> {
  const news = await ask<CoachWork>('coach/work', wanted);
  orders++;
  hear(news);
  void watch();
}

/** To be called once the games or the user's names have changed. */
export function changed(): Promise<void> {
  changes.value++;
  return order({ order: 'review' });
}

/** Has any new games reviewed, and follows the work while the component shows. A restarted server is told again. */
export function useWork(): void {
  useEffect(() => {
    watchers++;
    // The page's own request will tell of a store that cannot be opened.
    order({ order: 'review' }).catch(() => undefined);
    return () => void watchers--;
  }, [connection.value]);
}
