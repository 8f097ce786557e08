// Gives each test a server with an empty store, and fails it if the page errs or reaches for the network.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

import { test as base, expect } from '@playwright/test';

import { services } from './services';

export const binary = process.env.FERZ_BINARY ?? fileURLToPath(new URL('../../../../target/debug/ferz', import.meta.url));

export async function serve(home, port = '0') {
  const child = spawn(binary, ['serve', '--no-open', '--port', port], { env: { ...process.env, FERZ_HOME: home, FERZ_PROFILE: '', FERZ_SYNC_SERVER: await services() } });
  const exited = once(child, 'exit');
  const [address] = await once(createInterface(child.stdout), 'line');
  const kill = async (signal = 'SIGKILL') => child.kill(signal) && (await exited);
  return { address, origin: new URL(address).origin, home, kill };
}

/** What a page must never do: throw, break its policy, miss a message or leave this computer. */
export function watch(page, faults) {
  // Firefox also reports the server's refusals, by their ids, which the page has caught and shown as toasts.
  page.on('pageerror', error => /^[a-z]+(-[a-z]+)+$/.test(error.message) || faults.push(error.message));
  page.on('console', message => /Content.Security|^Catalogue:|^Unexpected:/.test(message.text()) && faults.push(message.text()));
  page.on('request', request => /^http(?!:\/\/127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
}

/** Runs a double click. Under Playwright, Firefox numbers both its clicks 1, where a person's second is 2. */
export async function numberingClicks(page, doubleClick) {
  await page.evaluate(() => {
    let count = 0;
    window.numberClick = event => Object.defineProperty(event, 'detail', { value: ++count });
    addEventListener('click', window.numberClick, true);
  });
  await doubleClick();
  await page.evaluate(() => removeEventListener('click', window.numberClick, true));
}

export const test = base.extend({
  // `server.restart()` kills it, if it still runs, and starts it on the same port; `server.restart('0')`, on another.
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await serve(mkdtempSync(join(tmpdir(), 'ferz-')));
    server.restart = async (port = new URL(server.origin).port) => {
      await server.kill();
      Object.assign(server, await serve(server.home, port));
    };
    await use(server);
    await server.kill();
    rmSync(server.home, { recursive: true });
  },
  page: async ({ page }, use) => {
    const locators = Object.getPrototypeOf(page.locator('body'));
    const { dblclick } = locators;
    locators.dblclick = function (options) {
      return numberingClicks(this.page(), () => dblclick.call(this, options));
    };
    await use(page);
    locators.dblclick = dblclick;
  },
  baseURL: ({ server }, use) => use(server.origin),
  context: async ({ context, server }, use) => {
    const faults = [];
    context.on('page', page => watch(page, faults));
    // This leaves the cookie.
    await context.request.get(server.address);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** The middle of a square, or nothing if no board is shown. It takes one step, since a board is replaced as it turns. */
export function centreNow(page, square) {
  return page.evaluate(square => {
    const board = document.querySelector('cg-board');
    if (!board?.checkVisibility()) return undefined;
    const box = board.getBoundingClientRect();
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [column, row] = board.closest('.orientation-black') ? [7 - file, rank] : [file, 7 - rank];
    return [box.x + ((column + 0.5) * box.width) / 8, box.y + ((row + 0.5) * box.height) / 8];
  }, square);
}

export async function centre(page, square) {
  let point;
  await expect.poll(async () => (point = await centreNow(page, square)), 'a board is shown').toBeDefined();
  return point;
}

export async function click(page, ...squares) {
  for (const square of squares) await page.mouse.click(...(await centre(page, square)));
}

export async function dragBetween(page, start, end) {
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 4 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up();
}

export async function drag(page, from, to) {
  await dragBetween(page, await centre(page, from), await centre(page, to));
}

export async function type(page, move) {
  await page.getByLabel('Type a move').fill(move);
  await page.keyboard.press('Enter');
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function paste(page, text) {
  return page.evaluate(text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    // Firefox ignores the data that is given to a ClipboardEvent's constructor.
    document.body.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
  }, text);
}

export function drop(page, bytes) {
  return page.evaluate(bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'games.pgn'));
    document.body.dispatchEvent(Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer }));
  }, [...bytes]);
}

const begun = new WeakMap();

/** Fills in the form for a new game. A tab's games have the same seeds in every run. */
export async function begin(page, { side = 'White', level, start, clock, coach = false, paced = false, variant = 'chess' } = {}) {
  begun.set(page, (begun.get(page) ?? 0) + 1);
  await page.goto('/');
  await page.evaluate(count => (Math.random = () => count++ / 1000), 10 * begun.get(page));
  await page.getByLabel('Variant').selectOption(variant);
  await page.getByRole('radio', { name: side }).check();
  if (level) await page.getByLabel('Level').fill(level);
  await page.getByLabel('Coach').setChecked(coach);
  await page.locator('details').evaluate(details => (details.open = true));
  await page.getByLabel('Another clock').fill(clock ?? '');
  if (side !== 'Two people') await page.getByLabel('takes its time').setChecked(paced);
  if (start) await page.getByLabel('Start from').fill(start);
  await button(page, 'Play').click();
  await expect(page.locator('.game piece').first()).toBeVisible();
}
