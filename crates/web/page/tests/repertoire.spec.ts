import { expect } from '@playwright/test';

import { button, click, drop, test, type } from './ferz';

const MARKUP = '<img src=x onerror=document.title=1>';
const STUDY = `[Event "${MARKUP}"]\n\n1. e4 {Best by test ${MARKUP}} e5 2. Nf3 Nc6 3. Bb5 *`;
const GAMES = ['e4 c5 Nf3', 'e4 c5 c3', 'e4 e5 Bc4'].map((moves, round) => `[Round "${round}"]\n[White "Ann"]\n[Black "Müller"]\n\n${moves} 1-0`).join('\n\n');

test('a repertoire is imported, extended from its gaps, cut and restored, and meets an opponent', async ({ page }) => {
  await page.request.post('/api/games', { data: GAMES });
  await page.goto('/#/repertoire');
  const [rows, trail] = [page.locator('.listing .finding'), page.locator('.trail .current')];
  await expect(page.getByText('Play your openings')).toBeVisible();
  await drop(page, Buffer.from(STUDY));
  await expect(rows.locator('strong')).toHaveText([MARKUP]);

  await button(page, 'Gaps').click();
  await rows.filter({ hasText: /1\.\se4 c5.*2 games/ }).click();
  await expect(trail).toHaveText('c5');
  await click(page, 'g1', 'f3');
  await button(page, 'Add 2 moves').dblclick();
  await expect(page.getByText('No stored game has a reply')).toBeVisible();

  await button(page, 'Games').click();
  await page.getByLabel('Your name in the games').fill('ann');
  await rows.filter({ hasText: /You played 2\.\sBc4, not Nf3/ }).click();
  await expect(trail).toHaveText('e5');
  await button(page, 'Moves').click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.remark')).toHaveText(`Best by test ${MARKUP}`);
  await page.getByRole('button', { name: /Delete 1…\se5/ }).dblclick();
  await expect(page.getByText('2 positions')).toBeVisible();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page.getByText('4 positions')).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);

  await page.goto('/#/prepare');
  await page.getByLabel('The opponent’s name').fill('Mullar');
  await page.getByRole('radio', { name: 'Black' }).check();
  await button(page, 'Prepare').click();
  await button(page, 'Müller').click();
  await expect(page.getByText('3 games · scores 0%')).toBeVisible();
  await type(page, 'e4');
  await expect(page.locator('.habit')).toHaveText([/c5 ✓2 games/, /e5 ✓1 game/]);
  await page.getByText('Your moves that they have not met').click();
  await page.getByRole('button', { name: /1\.\se4 e5 2\.\sNf3/ }).click();
  await expect(trail).toHaveText(/Nf3/);
});

test('a tree grows on the analysis board, outlasts a kill and takes a mark', async ({ page, server }) => {
  await page.goto('/#/analysis');
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await page.keyboard.press('e');
  await page.getByRole('tab', { name: 'Tree' }).click();
  await page.getByLabel('Effort for each position').selectOption('quick');
  await button(page, 'Grow').click();
  const rows = page.locator('.grown li');
  await expect(rows.nth(1)).toBeVisible({ timeout: 20_000 });
  await server.restart();
  await expect(button(page, 'Grow')).toBeVisible();
  const best = await rows.first().locator('strong').textContent();
  await rows.first().getByRole('button', { name: /Ignore/ }).click();
  await expect(page.locator('.grown li.ignored:last-child strong')).toHaveText(best);
});
