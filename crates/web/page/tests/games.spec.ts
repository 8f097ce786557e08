import { expect } from '@playwright/test';

import { button, drop, paste, test } from './ferz';

const MARKUP = '<img src=x onerror=document.title=1>';
const GAMES = `[White "${MARKUP}"]\n[Black "Müller"]\n[Date "2024.05.01"]\n\n1. e4 {${MARKUP}} e5 (1... c5 $1) 2. Nf3 1-0

[White "Older"]\n[Date "1999.??.??"]\n\n1. d4 d4 *

[White "Anti"]\n[Variant "Antichess"]\n\n1. e3 b5 2. Bxb5 *`;

test('games are imported, found, exported, deleted and brought back, and their text stays text', async ({ page }) => {
  await page.goto('/#/games');
  const titles = page.locator('.games .summary strong');
  await expect(page.locator('.empty')).toBeVisible();
  await drop(page, Buffer.from(GAMES, 'latin1'));
  await expect(page.locator('.report')).toContainText(/Imported 3 games.*Game 2, line 10.*d4/);
  await expect(titles).toHaveText([`${MARKUP} – Müller`, 'Older – ?', 'Anti – ?']);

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
