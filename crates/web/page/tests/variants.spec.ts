import { expect } from '@playwright/test';

import { begin, button, click, test, type } from './ferz';

const start = (page, variant, fen) => begin(page, { variant, start: fen });
const cell = (page, name) => page.locator(`.cell[value=${name}]`);

test('antichess explains a compulsory capture, crowns a king, and is won by losing', async ({ page }) => {
  await start(page, 'antichess', '1r6/P7/8/8/8/8/8/8 w - - 0 1');
  await click(page, 'a7', 'a8');
  await expect(page.getByRole('status')).toContainText('You must capture');
  await start(page, 'antichess', '8/P7/8/8/8/8/8/1r6 w - - 0 1');
  await click(page, 'a7', 'a8');
  await button(page, 'Promote to a king').click();
  await expect(page.locator('.sheet .move').first()).toHaveText('a8=K');
  await start(page, 'antichess', '8/8/8/8/1p6/8/P7/8 w - - 0 1');
  await type(page, 'a3');
  await expect(page.getByRole('status')).toContainText('White wins by losing every piece');
});

test('a Chaturanga pawn becomes a ferz without a question, and the game is replayed from the list', async ({ page }) => {
  await start(page, 'chaturanga', '7k/P7/8/8/8/8/8/K7 w - - 0 1');
  await click(page, 'a7', 'a8');
  await expect(page.locator('.sheet .move').first()).toHaveText('a8=Q');
  await page.goto('/#/games');
  await page.getByRole('row', { name: 'Chaturanga' }).locator('.by-white a').click();
  await expect(page.locator('.panel')).toContainText('Chaturanga');
  await page.keyboard.press('Home');
  await expect(page.locator('cg-board piece.white.pawn')).toHaveCount(1);
});

test('Raumschach lights moves across its levels, and survives a hint, a reload and a take-back', async ({ page }) => {
  await start(page, 'raumschach');
  await cell(page, 'Bb1').click();
  expect(await page.locator('.cell.target').evaluateAll(cells => cells.map(cell => cell.value))).toEqual(['Ca2', 'Cc2', 'Dd3', 'Ee4']);
  await cell(page, 'Cc2').click();
  await expect(page.locator('.sheet .move')).toHaveCount(2);
  await button(page, 'Hint').click();
  await expect(page.locator('.cell.green')).toHaveCount(2);
  await page.reload();
  await button(page, 'Take back').click();
  await expect(cell(page, 'Bb1')).toHaveAccessibleName('Bb1, white unicorn');
});

test('the rules have a way back, and lead to a game', async ({ page }) => {
  await page.goto('/#/rules/antichess');
  await button(page, 'Back').click();
  await expect(page).toHaveURL(/#\/learn$/);
  await page.goto('/#/rules/raumschach');
  await page.getByRole('link', { name: 'Play Raumschach' }).click();
  await button(page, 'Play').click();
  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText('through the corners');
});

test('choosing odds seats the person opposite the giver', async ({ page }) => {
  await page.goto('/');
  await page.getByText('More options').click();
  await page.getByLabel('Odds').selectOption('queen');
  await button(page, 'Play').click();
  await expect(page.locator('.orientation-black piece.queen')).toHaveCount(1);
});
