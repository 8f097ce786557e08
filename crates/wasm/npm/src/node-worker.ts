// The engine in a worker thread of Node.

import { parentPort } from 'node:worker_threads';

import { send } from './host.js';
import { runOnNode } from './on-node.js';

parentPort?.on('message', lines => send(String(lines)));
await runOnNode(line => parentPort?.postMessage(line));
parentPort?.close();
