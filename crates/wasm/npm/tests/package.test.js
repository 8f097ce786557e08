// Tests the package as installed in FERZ_INSTALLED. `release/check.py --parts npm` sets that up.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { env, execPath } from 'node:process';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL, URL } from 'node:url';

import { chromium, firefox } from 'playwright-core';

import browsers from '../../../web/page/browsers.js';
import { exercise } from './exercise.js';

const folder = env.FERZ_INSTALLED ?? assert.fail('run this through release/check.py --parts npm');
const nodes = JSON.parse(env.FERZ_NODES);
const node = (args, input) => execFileSync(execPath, args, { cwd: folder, input, encoding: 'utf8' });

const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
const server = createServer((request, response) =>
  readFile(join(folder, new URL(request.url, 'http://localhost').pathname)).then(
    body => response.writeHead(200, { 'content-type': types[extname(request.url)] ?? '' }).end(body),
    () => response.writeHead(404).end(),
  ),
);
await once(server.listen(0, '127.0.0.1'), 'listening');
const site = `http://127.0.0.1:${server.address().port}`;
after(() => server.close());

function judge(context, found) {
  context.diagnostic(`small network: ${found.small}; full: ${found.full}`);
  assert.deepEqual([found.small.split(' ')[0], found.full.split(' ')[0]], [nodes.small, nodes.full]);
  assert.deepEqual(found.rules, [197281, 'Qh4#', '0-1', 'checkmate', 'q', 'd8h4', 'black', ['f1b5']]);
  assert.equal(found.errors.length, 5);
  assert.match(found.errors[0], /"e5": .*illegal/);
  assert.match(found.missing, /EvalFile is unchanged: .*missing\.nn/);
  assert.deepEqual(found.answers, [true, true, true, true]);
}

test('Node', async context => {
  await writeFile(join(folder, 'user.js'), "export * from 'ferz';");
  judge(context, await exercise([pathToFileURL(join(folder, 'user.js')).href, `${folder}/`]));
});

test('the README, its types, and the engine on standard input', async () => {
  const [, example] = (await readFile(join(folder, 'node_modules/ferz/README.md'), 'utf8')).match(/```js\n(.*?)```/s);
  assert.match(node(['--input-type=module'], example), / w KQkq /);
  await writeFile(join(folder, 'user.ts'), example.replace('play(move)', "play(move ?? '')"));
  node([fileURLToPath(import.meta.resolve('typescript/bin/tsc')), '--strict', '--noEmit', '--module', 'nodenext', 'user.ts']);
  assert.match(node(['node_modules/ferz/dist/stdio.js'], 'uci\r\ngo depth 12\r\n'), /uciok\n.*info depth 12 .*\nbestmove /s);
});

for (const [name, type] of Object.entries({ chromium, firefox })) {
  test(name, async context => {
    const browser = await type.launch(browsers[name]);
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${site}/node_modules/ferz/example.html`);
    await page.click('#e2');
    await page.click('#e4');
    await page.waitForFunction("!/^(e4|Your)/.test(document.getElementById('status').textContent)");
    assert.match(await page.textContent('#status'), /^N?[a-h][56]$/);
    judge(context, await page.evaluate(exercise, [`${site}/node_modules/ferz/dist/browser.js`, `${site}/`]));

    const classic = "new Promise(done => Object.assign(new Worker('dist/worker.js'), { onmessage: e => done(e.data) }).postMessage('isready'))";
    assert.equal(await page.evaluate(classic), 'readyok');
  });
}
