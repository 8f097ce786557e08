// How to ask the server. The rules of chess are all on its side.

import type { Color, Farewell } from './messages';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const UNREACHABLE = 'Ferz does not answer. Is “ferz serve” still running?';

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

export function titled(color: Color): string {
  return color === 'white' ? 'White' : 'Black';
}

/** Sends `body` as it is if it is a Blob, and otherwise as JSON. Throws the server's explanation. */
export async function ask<Answer>(route: string, body?: unknown, method = body === undefined ? 'GET' : 'POST'): Promise<Answer> {
  const init: RequestInit =
    body === undefined || body instanceof Blob
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(`/api/${route}`, init).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

/** A WebSocket of JSON messages. The server stops its searches when this closes. */
export class Channel<Out, In extends object> {
  private readonly socket: WebSocket;
  private readonly waiting: string[] = [];

  /** `lost` is told why the server ended it. */
  constructor(route: string, hear: (message: In) => void, lost: (reason: string) => void) {
    let reason = UNREACHABLE;
    this.socket = new WebSocket(`ws://${location.host}/api/${route}`);
    this.socket.onopen = () => this.waiting.splice(0).forEach(text => this.socket.send(text));
    this.socket.onclose = () => lost(reason);
    this.socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as In | Farewell;
      if ('closing' in message) reason = message.closing;
      else hear(message);
    };
  }

  send(message: Out): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    else this.waiting.push(JSON.stringify(message));
  }

  close(): void {
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
