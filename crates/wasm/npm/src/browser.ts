/// <reference lib="esnext.disposable" preserve="true" />

import instantiate from './generated/rules.js';

export { type Color, Game, type Variant } from './generated/rules.js';

/** A UCI engine on a thread of its own. */
export interface Engine {
  /** Sends a command, such as `go depth 15`. Commands wait until the engine has loaded. */
  postMessage(command: string): void;
  /** Hears each line that the engine says. */
  onmessage: ((event: MessageEvent<string>) => void) | null;
  /** Hears that the engine could not be loaded, or has crashed. */
  onerror: ((event: ErrorEvent) => void) | null;
  /** Ends the engine at once. */
  terminate(): void;
}

await instantiate();

/** Starts an engine. */
export function createEngine(): Engine {
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}
