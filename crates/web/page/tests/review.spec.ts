// The review as a page of the app, and its puzzles.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { expect } from '@playwright/test';

import { binary, button, drag, test, type } from './ferz';

const GAME = '[White "Ada"]\n[Black "Ben"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops} 4. Qxf7# 1-0\n';
const QUEEN = '[White "Ada"]\n[FEN "6k1/5ppp/8/3q4/4PN2/8/5PPP/6K1 w - - 0 1"]\n\n1. h3 *\n';

function store(server, pgn) {
  execFileSync(binary, ['games', 'import', '-'], { input: pgn, stdio: 'pipe', env: { ...process.env, FERZ_HOME: server.home } });
}

test('a review has the keys of the app, and keeps its place', async ({ page, server }) => {
  store(server, GAME);
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto('/#/review/1');
  await expect(page.getByRole('region', { name: 'Black' }).getByText('accuracy')).toBeInViewport();
  await expect(page.locator('.remarks')).toContainText(/Ben: .*, 1 blunder(?!s)/);
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.remarks')).toContainText(/Nf6\?\? is a blunder.*Allows mate in 1.*Oops/);
  await page.keyboard.press('w');
  await expect(page.locator('.told-line .current')).toHaveText(/Qxf7#/);
  await page.keyboard.press('Escape');
  await expect(page.locator('.told-line .current')).toHaveCount(0);

  await expect(page).toHaveURL(/ply=6/);
  await server.restart();
  await page.reload();
  await expect(page.locator('.remarks')).toContainText('is a blunder');
});

test('a review is saved as a file that needs no server', async ({ page, server, browserName }) => {
  test.skip(browserName === 'firefox', 'Playwright hears of no download in an ordinary Firefox.');
  store(server, GAME);
  await page.goto('/#/review/1');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const file = join(server.home, download.suggestedFilename());
  await download.saveAs(file);
  await server.kill();
  await page.goto(`${pathToFileURL(file).href}#6`);
  await expect(page.locator('.remarks')).toContainText('Allows mate in 1');
});

test('a puzzle explains an illegal move, takes any good one, and is still solved on another port', async ({ page, server }) => {
  store(server, QUEEN);
  await page.goto('/#/review/1');
  await page.getByRole('link', { name: 'Puzzles for White' }).click();
  await type(page, 'Nf5');
  await expect(page.getByRole('status')).toContainText(/knight/i);
  await drag(page, 'g2', 'g3');
  await expect(page.getByRole('status')).toContainText('g3 is not it');
  await expect(button(page, 'Puzzle 1: begun')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Puzzle 1: begun')).toBeVisible();
  for (const from of ['f4', 'e4']) {
    await Promise.all([page.waitForResponse(/puzzles\/outcome/), drag(page, from, 'd5')]);
    await expect(page.getByRole('status')).toContainText(/xd5 is (the best move|good too)/);
    await button(page, 'Next').click();
  }
  await server.restart('0');
  await page.goto(`${server.origin}/#/review/1/puzzles?side=white`);
  await expect(button(page, 'Puzzle 1: solved with help')).toBeVisible();
});

test('a review that cannot be had says why in plain words', async ({ page }) => {
  for (const [address, words] of [['999', 'There is no game 999.'], ['abc', 'There is no such page.'], ['', 'There is no game to review yet.']]) {
    await page.goto(`/#/review/${address}`);
    await expect(page.getByRole('alert')).toHaveText(words);
  }
});
