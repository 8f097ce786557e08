// What the server says, and how to ask it. The rules of chess are all on its side.

export type Color = 'white' | 'black';

/** A move as the board shows it. */
export interface Step {
  from: string;
  to: string;
}

export interface LegalMove extends Step {
  promotes: boolean;
}

export interface BoardView {
  fen: string;
  turn: Color;
  check: boolean;
  legal: LegalMove[];
}

export interface PositionView extends BoardView {
  opening: string | null;
  outcome: string | null;
}

export interface PlayedMove extends Step {
  /** Empty for a null move. */
  uci: string;
  san: string;
  /** The position after it. */
  fen: string;
}

/** For White: `text` is in pawns or moves to mate, and `share` is from 0 to 1. */
export interface Score {
  text: string;
  share: number;
}

export interface EngineLine {
  score: Score;
  depth: number;
  moves: PlayedMove[];
}

export interface Notes {
  comments: string[];
  prefaces: string[];
  glyphs: number[];
  /** The comments that follow the variation that starts here. */
  afterwords?: string[];
}

export interface GameTree {
  tags: [string, string][];
  start: string;
  comments: string[];
  /** `parent` is 0 for the start, and otherwise a place in this list, from 1. Parents come first. */
  nodes: (PlayedMove & Notes & { parent: number })[];
}

/** The way to a position. */
export interface Path {
  start: string;
  moves: string[];
}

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
      const message = JSON.parse(event.data) as In | { closing: string };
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
