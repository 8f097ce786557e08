import { expect } from '@playwright/test';

import { button, drop, paste, test } from './ferz';

const MARKUP = '<img src=x onerror=document.title=1>';
const GAMES = `[White "${MARKUP}"]\n[Black "Müller"]\n[Date "2024.05.01"]\n\n1. e4 {${MARKUP}} e5 (1... c5 $1) 2. Nf3 1-0

[White "Older"]\n[Date "1999.??.??"]\n\n1. d4 d4 *

[White "Anti"]\n[Variant "Antichess"]\n\n1. e3 b5 2. Bxb5 *`;

test('games are imported, found, exported, deleted and brought back, and their text stays text', async ({ page }) => {
  await page.goto('/#/games');
  const titles = page.locator('.game-table .by-white a');
  await expect(page.locator('.empty')).toBeVisible();
  await drop(page, Buffer.from(GAMES, 'latin1'));
  await expect(page.locator('.report')).toContainText(/Imported 3 games.*Game 2, line 10.*d4/);
  await expect(titles).toHaveText([MARKUP, 'Older', 'Anti']);

  await page.getByLabel('Player').fill('Mullar');
  await button(page, 'Müller').click();
  await expect(page.getByText('1 game', { exact: true })).toBeVisible();
  const exported = await page.request.get(await page.getByRole('link', { name: 'Export PGN' }).getAttribute('href'));
  expect(await exported.text()).toMatch(/c5 \$1\) 2\. Nf3 1-0\s*$/);
  await page.getByLabel('Player').fill('');

  await button(page, 'Delete Older – ?').dblclick();
  await expect(titles).toHaveCount(2);
  await button(page, 'Undo').click();
  await button(page, 'Delete Older – ?').click();
  await expect(titles).toHaveCount(2);
  await page.reload();
  await page.getByText('Recently deleted (1)').click();
  await button(page, 'Restore').click();
  await expect(titles).toHaveCount(3);

  await titles.last().click();
  await expect(page.locator('.sheet .current')).toHaveText('Bxb5');
  await page.goBack();
  await expect(titles).toHaveCount(3);
  await paste(page, 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq');
  await expect(titles).toHaveCount(1);
  await titles.click();
  await expect(page.locator('.notation .current')).toHaveText('e4');
  await expect(page.locator('.comment')).toHaveText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);
});

const BASE = `[White "Carlsen"][Black "Giri"][WhiteElo "2870"][BlackElo "2770"][Date "2020.01.12"]\n\n1. e4 e5 1-0

[White "Anand"][Black "Giri"][WhiteElo "2750"][BlackElo "2760"][Date "2021.01.12"]\n\n1. d4 d5 0-1`;

test('a collection is made, filtered, sorted, explored, deleted and brought back', async ({ page }) => {
  await page.goto('/#/games');
  const whites = page.locator('.game-table .by-white a');
  await button(page, 'Collections…').click();
  await page.getByLabel('Name of a collection').fill('Masters');
  await page.locator('dialog input[type=file]').setInputFiles({ name: 'base.pgn', mimeType: 'text/plain', buffer: Buffer.from(BASE) });
  await expect(whites).toHaveText(['Anand', 'Carlsen']);
  await page.getByTitle('White’s rating').click();
  await expect(whites).toHaveText(['Carlsen', 'Anand']);

  await button(page, 'Filters').click();
  await page.getByLabel('Years or dates').fill('2021-2022');
  await button(page, 'Use that').click();
  await page.reload();
  await expect(whites).toHaveText(['Anand']);

  await button(page, 'Collections…').click();
  await button(page, 'Delete Masters').click();
  await expect(whites).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByRole('combobox', { name: 'Collection' }).selectOption('Masters');
  await expect(whites).toHaveCount(2);

  await page.goto('/#/analysis');
  await button(page, 'Explorer').click();
  await expect(page.locator('.continuation')).toHaveCount(2);
  await page.getByLabel('Player').fill('carlsen');
  await expect(page.locator('.continuation')).toHaveCount(1);
  await button(page, 'More about e4').click();
  await expect(page.locator('.move-figures')).toContainText('Performance3570');
  await page.getByRole('link', { name: 'Carlsen (2870)' }).click();
  await expect(page).toHaveURL(/analysis\/1/);
});
