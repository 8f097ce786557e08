// How to ask the server. The rules of chess are all on its side.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

import type { Message } from '../messages';
import { mended } from './connection';
import { isMessage } from './locale';
import { apiUrl } from './profile';

const NOT_SENT: Message = { id: 'shell-not-sent', args: {} };

/** The server's reason for not doing something. */
export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly status = 0,
  ) {
    super(reason.id);
  }
}

async function deliver(url: string, init: RequestInit): Promise<Response> {
  for (let hasFailed = false; ; hasFailed = true) {
    const response = await fetch(url, init).catch(() => undefined);
    if (response && response.status !== 403) return response;
    // With the server there all along, the fault is the request's: a folder in place of a file, say.
    if (!(await mended()) && hasFailed) throw new Refusal(NOT_SENT);
  }
}

/**
 * Sends `body` as it is if it is a Blob, and otherwise as JSON. Throws a `Refusal`.
 * While the server is away this waits, and then asks again, so a request must be harmless if it arrives twice.
 */
export async function ask<Answer>(route: string, body?: unknown, method = body === undefined ? 'GET' : 'POST'): Promise<Answer> {
  const init: RequestInit =
    body === undefined || body instanceof Blob
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await deliver(apiUrl(route), init);
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer as Answer;
  throw new Refusal(isMessage(answer) ? answer : NOT_SENT, response.status);
}

/** Posts JSON once, even if the tab is closing, and waits for no answer. */
export function sendOnLeaving(route: string, body: unknown): void {
  const init = { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' }, keepalive: true };
  fetch(apiUrl(route), init).catch(() => undefined);
}

export interface Asked<Answer> {
  /** The latest answer. It stays while a newer one is on its way. */
  answer?: Answer;
  error?: unknown;
  /** Whether the answer or the error is to the present question. */
  isFresh: boolean;
  refresh: () => void;
}

/** Asks whenever the route or the body changes, and ignores an answer that comes too late. With no route it rests. */
export function useAnswer<Answer>(route: string | undefined, body?: unknown): Asked<Answer> {
  const round = useSignal(0);
  const latest = useSignal<{ question?: string; answer?: Answer; error?: unknown }>({});
  const question = JSON.stringify([route, body, round.value]);
  useEffect(() => {
    let isWanted = route !== undefined;
    if (route !== undefined) {
      ask<Answer>(route, body).then(
        answer => isWanted && (latest.value = { question, answer }),
        (error: unknown) => isWanted && (latest.value = { question, error }),
      );
    }
    return () => void (isWanted = false);
  }, [question]);
  return { ...latest.value, isFresh: latest.value.question === question, refresh: () => void round.value++ };
}
