// Rated puzzles and today's practice.

import { expect } from '@playwright/test';

import { button, drag, drop, test, type } from './ferz';

const CSV = 'PuzzleId,FEN,Moves,Rating,Themes\nAAAAA,q3k3/8/8/3N4/8/8/4P2p/4K3 b - - 0 1,h2h1n d5c7 e8d7 c7a8,1200,fork short\n';

async function add(page, text) {
  await page.goto('/#/puzzles/themes');
  await expect(button(page, 'Choose a file')).toBeVisible();
  await drop(page, Buffer.from(text));
  await page.getByRole('link', { name: 'Solve them' }).click();
}

test('a failed puzzle costs rating once, and comes back in practice', async ({ page, server }) => {
  const status = page.getByRole('status');
  await add(page, CSV);
  await type(page, 'Nf5');
  await expect(status).toContainText(/knight/i);
  await drag(page, 'e2', 'e4');
  await expect(page.locator('.solver-rating')).toContainText('1118?−382');
  await server.restart();
  await page.reload();
  await expect(page.getByText('tried this one before')).toBeVisible();
  await drag(page, 'd5', 'c7');
  await expect(status).toContainText('The reply is Kd7');
  await drag(page, 'c7', 'a8');
  await expect(status).toContainText('Nxa8 solves it');
  await expect(page.locator('.solver-rating strong')).toHaveText('1118?');

  await page.getByRole('link', { name: 'Practice' }).click();
  await button(page, 'Never ask this again').click();
  await button(page, 'Undo').click();
  await page.reload();
  await type(page, 'Nc7');
  await expect(status).toContainText('The reply is Kd7');
  await type(page, 'Nxa8');
  await expect(page.getByText('This comes again in 2 days.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Type a move')).toBeFocused();
  await expect(page.getByText('4 to go')).toBeVisible();
});

test('a move that is typed before the reply shows is played after it', async ({ page }) => {
  await page.clock.install();
  await add(page, CSV);
  await expect(page.getByLabel('Type a move')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const move of ['Nc7', 'Nxa8']) await type(page, move);
  await page.clock.resume();
  await expect(page.getByRole('status')).toContainText('Nxa8 solves it');
});

test('puzzles are made from dropped games, and picked by theme', async ({ page }) => {
  await add(page, '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n');
  await type(page, 'Qxf7');
  await page.getByRole('link', { name: 'Mate in 1' }).click();
  await button(page, 'Solution').click();
  await expect(page.locator('.told-line .current')).toHaveText(/#$/);
});
