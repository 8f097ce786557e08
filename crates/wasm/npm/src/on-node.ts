import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';

import { run } from './host.js';

/** Runs the engine on this thread of Node, until `quit`. */
export function runOnNode(say: (line: string) => void): Promise<void> {
  return run({ say, read: name => readFile(name), takeTurn: () => setImmediate() });
}
