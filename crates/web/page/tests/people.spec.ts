// The model of people: in analysis, in a review, and as a level that adapts.

import { execFileSync } from 'node:child_process';

import { expect } from '@playwright/test';

import { binary, button, test, type } from './ferz';

const GAME = '[White "Ada"]\n[Black "Ben"]\n[BlackElo "1100"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n';

test('an adaptive level follows a loss, also after a reload', async ({ page }) => {
  await page.goto('/#/play/new');
  await page.getByLabel('Adapt to my results').check();
  await button(page, 'Play').click();
  for (const [index, move] of ['a3', 'h3'].entries()) {
    await type(page, move);
    await expect(page.locator('.sheet button:enabled')).toHaveCount(2 * index + 2);
  }
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(page.getByRole('status')).toContainText('Your rating is now 652 (-148).');
  await page.goto('/#/play/new');
  await page.reload();
  await expect(page.getByText('Your rating is 652, after 1 game.')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.locator('.far strong')).toHaveText('Ferz 650');
});

test('a review and the analysis say what people do', async ({ page, server }) => {
  execFileSync(binary, ['games', 'import', '-'], { input: GAME, stdio: 'pipe', env: { ...process.env, FERZ_HOME: server.home } });
  await page.goto('/#/review/1');
  await page.locator('.priorities').getByRole('button', { name: /Nf6/ }).click();
  await expect(page.locator('.remarks')).toContainText(/\d+% of players rated 1100 play this/);

  await page.goto('/#/analysis');
  await page.getByRole('button', { name: /explorer/i }).click();
  await page.getByRole('tab', { name: 'People' }).click();
  const first = page.locator('.people .continuation').first();
  await page.getByLabel('Players rated').selectOption('800');
  await expect(page.locator('.people')).toHaveAttribute('aria-busy', 'false');
  await expect(first).toContainText(/^e4\d+%/);
  await first.click();
  await expect(first).toContainText(/^e5\d+%/);
});
