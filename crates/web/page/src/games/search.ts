// A search of the stored games, which the server may take a while over.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

import { ask } from '../shell/api';

export const FILTERS = ['player', 'opponent', 'colour', 'result', 'min_elo', 'max_elo', 'date', 'event', 'opening', 'material', 'pawns', 'fen'] as const;
export type FilterName = (typeof FILTERS)[number];

/** `collection` is a name. With neither that nor `mine`, all games are meant. */
export type Search = Partial<Record<FilterName | 'collection' | 'mine' | 'all' | 'order' | 'reversed' | 'offset', string>>;

const POLL_MS = 300;

export function queryOf(search: Search): string {
  return new URLSearchParams(Object.entries(search).flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : []))).toString();
}

/** A number that no other tab will pick. */
export function ticket(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export interface Job<Answer> {
  answer: Promise<Answer>;
  stop: () => void;
}

/** Asks, and tells `onShare` from time to time how far the server has come, from 0 to 1. The route has a `?`. */
export function startJob<Answer>(route: string, onShare: (share: number) => unknown, body?: unknown): Job<Answer> {
  const job = ticket();
  let isRunning = true;
  const poll = async (): Promise<void> => {
    const share = isRunning ? await ask<number | null>(`searches/${job}`).catch(() => null) : null;
    if (!isRunning) return;
    onShare(share ?? 0);
    setTimeout(() => void poll(), POLL_MS);
  };
  setTimeout(() => void poll(), POLL_MS);
  return {
    answer: ask<Answer>(`${route}&job=${job}`, body).finally(() => (isRunning = false)),
    stop: () => void (isRunning && ask(`searches/${job}`, undefined, 'DELETE').catch(() => undefined)),
  };
}

export interface Searched<Answer> {
  /** The latest answer. It stays while a newer one is on its way. */
  answer?: Answer;
  error?: unknown;
  isFresh: boolean;
  /** Only while a search is taking long. */
  running?: { share: number; stop: () => void };
}

/** As `useAnswer`. A search that is no longer wanted is stopped. */
export function useSearch<Answer>(route: string | undefined): Searched<Answer> {
  const latest = useSignal<Omit<Searched<Answer>, 'isFresh'> & { route?: string }>({});
  useEffect(() => {
    if (route === undefined) return;
    let isWanted = true;
    const job: Job<Answer> = startJob(route, share => isWanted && (latest.value = { ...latest.peek(), running: { share, stop: job.stop } }));
    job.answer.then(
      answer => isWanted && (latest.value = { route, answer }),
      (error: unknown) => isWanted && (latest.value = { route, error }),
    );
    return () => {
      isWanted = false;
      job.stop();
    };
  }, [route]);
  return { ...latest.value, isFresh: latest.value.route === route };
}
