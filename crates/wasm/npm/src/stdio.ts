#!/usr/bin/env node
// The engine on standard input and output, for a GUI or a match.

import { exit, stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';

import { end, send } from './host.js';
import { runOnNode } from './on-node.js';

createInterface(stdin).on('line', send).on('close', end);
stdout.on('error', () => exit());
await runOnNode(line => stdout.write(`${line}\n`));
stdout.write('', () => exit());
