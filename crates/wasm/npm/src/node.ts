import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

import type { Engine } from './browser.js';
import { initSync } from './generated/rules.js';

export { Game } from './generated/rules.js';

initSync({ module: readFileSync(new URL('./generated/rules_bg.wasm', import.meta.url)) });

export function createEngine(): Engine {
  // Flags meant for the caller's own script, such as --input-type, would stop a worker.
  const worker = new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] });
  const engine: Engine = {
    postMessage: command => worker.postMessage(command),
    onmessage: null,
    onerror: null,
    terminate: () => void worker.terminate(),
  };
  worker.on('message', (data: string) => engine.onmessage?.(new MessageEvent('message', { data })));
  worker.on('error', error => {
    if (!engine.onerror) throw error;
    engine.onerror(Object.assign(new Event('error'), { error, message: error.message }) as ErrorEvent);
  });
  return engine;
}
