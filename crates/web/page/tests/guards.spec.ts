import { once } from 'node:events';
import { writeFileSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';

import { expect } from '@playwright/test';

import { serve, test, type } from './ferz';

async function status(server, path, headers, method = 'GET') {
  const sent = request(server.origin + path + new URL(server.address).search, { method, headers });
  sent.flushHeaders();
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

test('other sites and huge bodies are refused', async ({ server }) => {
  const { port } = new URL(server.address);
  expect(await status(server, '/api/games', { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect(await status(server, '/', { 'sec-fetch-site': 'cross-site' })).toBe(200);
  for (const headers of [
    { host: `other.example:${port}` },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    for (const path of ['/api/games', '/api/play']) expect(await status(server, path, headers)).toBe(403);
  }
  expect(await status(server, '/api/read', { 'content-length': 1 << 30 }, 'POST')).toBe(413);
});

test('the printed address lets a browser in, and its cookie does so after a restart on another port', async ({ browser, server }) => {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/#/games`);
  await expect(page.getByRole('heading')).toHaveText('This Ferz is private');
  await page.goto(`${server.address}#/games`);
  await expect(page.getByRole('heading')).toHaveText('Games');
  expect(page.url()).toBe(`${server.origin}/#/games`);
  const again = await serve(server.home);
  await page.goto(`${again.origin}/#/analysis`);
  await expect(page.locator('.line')).toHaveCount(3);
  await again.kill();
  await page.close();
});

test('searches are limited, and one ends when its tab closes', async ({ page }) => {
  await page.goto('/#/learn');
  // The answer to a search that would go on for an hour.
  const open = () =>
    page.evaluate(
      () =>
        new Promise(resolve => {
          const socket = new WebSocket(`ws://${location.host}/api/analysis`);
          const path = { start: '4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1', moves: [] };
          socket.onopen = () => socket.send(JSON.stringify({ id: 1, path, lines: 1, threat: false, deeper: true }));
          socket.onmessage = event => resolve(JSON.parse(event.data).closing?.id ?? 'searching');
          (window.sockets ??= []).push(socket);
        }),
    );
  for (let tab = 0; tab < 8; tab++) expect(await open()).toBe('searching');
  expect(await open()).toBe('error-too-many-tabs');
  await page.reload();
  await expect.poll(open).toBe('searching');
});

test('a damaged store is explained and left alone, and analysis and lessons still work', async ({ page, server }) => {
  const [file, content] = [join(server.home, 'games.sqlite'), 'not a database, but somebody’s notes\n'.repeat(50)];
  writeFileSync(file, content);
  await page.goto('/#/games');
  await expect(page.getByRole('alert')).toContainText('The file with your games is damaged');
  await page.goto('/#/learn/rook/1');
  await type(page, 'Re7');
  await expect(page.locator('.feedback')).toHaveText('Well done!');
  await expect(page.getByRole('alert')).toContainText('Your stars cannot be kept.');
  await page.goto('/#/analysis');
  await expect(page.locator('.line')).toHaveCount(3);
  expect(readFileSync(file, 'utf8')).toBe(content);
});
