import { expect } from '@playwright/test';

import { button, click, drop, paste, test, type } from './ferz';

const MARKUP = '<img src=x onerror=document.title=1>';
const GAME = `[White "${MARKUP}"]\n[Black "Müller"]\n[Result "1-0"]\n\n1. e4 {${MARKUP} [%clk 0:05:00]} e5 (1... c5 $1 2. Nf3) 2. Nf3 1-0\n`;
const notation = page => page.locator('.notation .move');

test('the board has live lines, arrows and variations, and a reload keeps them', async ({ page }) => {
  await page.goto('/#/analysis');
  await expect(page.locator('.line')).toHaveCount(3);
  await expect(page.locator('.cg-shapes line').first()).toBeAttached();
  await click(page, 'e2', 'e4');
  await expect(page.locator('.caption')).toContainText('King');
  await click(page, 'e7', 'e5');
  await expect(notation(page)).toHaveCount(2);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.notation .current')).toContainText('e4');
  await click(page, 'c7', 'c5');
  await expect(page.locator('.variation')).toContainText('c5');
  await page.reload();
  await expect(page.locator('.caption')).toContainText('Sicilian');
  await button(page, 'Make main line').click();
  await expect(page.locator('.variation')).toContainText('e5');
  await button(page, 'Save').click();
  await expect(page.getByLabel('PGN')).toHaveValue(/1\. e4 c5 \(1\.\.\. e5\)/);
});

test('a threat is shown, and a score for every move', async ({ page }) => {
  await page.goto('/#/analysis');
  await paste(page, 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3');
  await expect(page.locator('.orientation-black')).toBeVisible();
  await page.getByLabel('Lines').selectOption('Every move');
  await expect(page.locator('.line')).toHaveCount(28);
  await page.getByLabel('Threat').check();
  await expect(page.locator('.line').first()).toContainText(/#1.*Qxf7#/);
});

test('analysis is remembered', async ({ page }) => {
  await page.goto('/#/analysis');
  await expect(page.locator('.engine-status')).toContainText(/Depth [1-9]\d/);
  await type(page, 'd4');
  await expect(page.locator('.caption')).toContainText('Queen');
  await expect(page.locator('.engine-status')).toContainText('Depth');
  await page.reload();
  await button(page, 'Start of the game').click();
  await expect(page.locator('.engine-status')).toContainText(/Depth [1-9]\d · remembered/);
});

test('names and comments stay text, on the board, in the list and in the review', async ({ page }) => {
  await page.goto('/#/games');
  await expect(page.locator('.empty')).toBeVisible();
  await drop(page, Buffer.from(`${GAME}\n[White "Bad"]\n\n1. e5 *\n`, 'latin1'));
  await expect(page.getByRole('status')).toContainText(/Imported 2 games.*e5/);
  await page.getByLabel('Player').fill('müll');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export PGN' }).click();
  expect((await (await (await download).createReadStream()).toArray()).join('')).toContain('c5 $1');
  await page.getByText(`${MARKUP} – Müller`).click();
  await expect(page.locator('.comment')).toHaveText(MARKUP);
  await expect(page.locator('.variation')).toContainText('c5!');
  await page.getByText('Opening explorer').click();
  await button(page, 'Start of the game').click();
  await expect(page.locator('.explorer tr')).toHaveText(['e41100%']);
  await button(page, 'Save').click();
  await expect(page.getByLabel('PGN')).toHaveValue(/%clk 0:05:00/);
  await button(page, 'Close').click();
  await button(page, 'Review').click();
  await expect(page.frameLocator('iframe').locator('body')).toContainText(MARKUP);
  expect(await page.frameLocator('iframe').locator('img[src=x]').count()).toBe(0);
});

test('bad text is refused, and the board keeps its moves', async ({ page }) => {
  await page.goto('/#/analysis');
  await paste(page, GAME);
  await expect(notation(page)).toHaveCount(5);
  await paste(page, '[FEN "8/8"] 1. e4');
  await expect(page.getByRole('alert')).toContainText('FEN');
  await expect(notation(page)).toHaveCount(5);
});

test('a damaged game and an arbiter’s result come back from the board whole', async ({ page }) => {
  await page.goto('/#/analysis');
  await paste(page, '[Result "1/2-0"]\n\n1. e4 e5 (=) 2. Nf3 (2. Bc4) {Black answers} 2... Nc6 3. Ke4 1/2-0');
  await expect(page.getByRole('alert')).toContainText('Ke4');
  await expect(page.locator('.variation + .comment')).toHaveText('Black answers');
  await button(page, 'Save').click();
  await expect(page.getByLabel('PGN')).toHaveValue(/"1\/2-0"[^]*\(=\)[^]*\(2\. Bc4\) \{Black answers\}[^]*\{3\. Ke4\}/);
});

test('the editor says what is wrong until a position is legal', async ({ page }) => {
  await page.goto('/#/editor');
  await button(page, 'Empty').click();
  await expect(page.locator('.problem')).toContainText('no king');
  for (const [piece, square] of [['White king', 'e6'], ['Black king', 'e8'], ['White rook', 'a1']]) {
    await button(page, piece).click();
    await click(page, square);
  }
  await expect(page.getByLabel('FEN')).toHaveValue('4k3/8/4K3/8/8/8/8/R7 w - - 0 1');
  await button(page, 'Analyse').click();
  await expect(page.locator('.line').first()).toContainText(/#1.*Ra8#/);
});

test('a lesson explains a wrong move, and remembers a solved task', async ({ page }) => {
  await page.goto('/#/learn');
  await page.getByRole('link', { name: /The rook/ }).click();
  await expect(page.locator('square.star')).toHaveCount(1);
  await click(page, 'e2', 'f3');
  await expect(page.locator('.feedback')).toContainText('straight lines');
  await click(page, 'e2', 'e7');
  await button(page, 'Next').click();
  await expect(page.locator('square.star')).toHaveCount(3);
  await page.goto('/#/learn');
  await expect(page.getByRole('img', { name: '1 of 3 done' })).toHaveCount(1);
});
