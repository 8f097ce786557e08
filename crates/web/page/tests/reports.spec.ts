// The pages that `ferz review` writes, opened as files.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { expect } from '@playwright/test';

import { binary, button, drag, test, type } from './ferz';

const NAME = '</script><b>Ada';
const GAME = `[White "${NAME}"]\n[Black "Ben"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Nd4 5. Qb3 Nxb3 0-1\n`;
const KNIGHT = `[White "${NAME}"]\n[FEN "1k6/pp6/7N/8/6q1/8/PP6/1K6 w - - 0 1"]\n\n1. a3 *\n`;

async function report(server, name, games) {
  const folder = join(server.home, 'review');
  await server.kill();
  execFileSync(binary, ['review', '-', '--out', folder, '--player', NAME, '--nodes', '2000'], { input: games, stdio: 'pipe' });
  return pathToFileURL(join(folder, name)).href;
}

test('a report steps from fault to fault with no server, and a reload keeps the place', async ({ page, server }) => {
  await page.goto(await report(server, 'index.html', `${GAME}\n${KNIGHT}`));
  await expect(page.getByRole('row')).toHaveCount(3);
  await page.getByRole('link', { name: /<b>Ada.*Ben/ }).click();
  await page.getByRole('region', { name: 'Black' }).getByRole('button', { name: /^\d blunders?$/ }).click();
  await expect(page.locator('.remarks')).toContainText(/Nf6.*Allows mate in 1/);
  await page.keyboard.press('n');
  await expect(page).toHaveURL(/#7$/);
  await page.reload();
  await expect(page.locator('.remarks')).toContainText(/Qf3.*Qxf7#/);
});

test('a puzzle takes a move however it is written, and a reload keeps the count', async ({ page, server }) => {
  await page.goto(await report(server, 'player.html', KNIGHT));
  await type(page, 'Nh6-g5');
  await expect(page.getByRole('status')).toContainText('not a legal move');
  for (const move of ['Nh6-g4', 'h6g4', 'nxg4', '1. Nhxg4!']) {
    await type(page, move);
    await expect(page.getByRole('status')).toContainText('Nxg4 is the best move');
    await button(page, 'Next').click();
  }
  await page.reload();
  await expect(button(page, 'Puzzle 1: solved')).toBeVisible();
  await drag(page, 'a2', 'a3');
  await expect(page.getByRole('status')).toContainText('a3 is the move of the game');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru' });

  test('a report is in the language of its reader', async ({ page, server }) => {
    await page.goto(`${await report(server, 'games/00001.html', GAME)}#6`);
    await expect(page.locator('.remarks')).toContainText('Допускает мат в 1 ход');
  });
});
