import { expect } from '@playwright/test';

import { button, click, drag, test, type } from './ferz';

const feedback = page => page.locator('.feedback');
const stars = (page, lesson) => page.getByRole('link', { name: lesson }).getByRole('img');

test('a wrong move is explained, and a hint follows the pupil off the route and through a reload', async ({ page }) => {
  await page.goto('/#/learn/rook/3');
  await drag(page, 'c1', 'c4');
  await expect(feedback(page)).toHaveText('You cannot capture your own pawn on c4.');
  await expect(page.locator('square.culprit')).toHaveCount(1);
  await click(page, 'c1', 'a1');
  await expect(button(page, 'Try again')).toBeVisible();
  await page.reload();
  await button(page, 'Hint').click();
  await expect(feedback(page)).toContainText('Move your rook from a1 to');
  for (const move of ['Ra6', 'Rxc6', 'c6 g6']) await type(page, move);
  await expect(feedback(page)).toHaveText('Well done!');
  await expect(button(page, 'Next: The bishop')).toBeFocused();
});

test('Black’s moves are shown, and one slip can be taken back', async ({ page }) => {
  await page.goto('/#/learn/en-passant/2');
  await expect(feedback(page)).toHaveText('Black has moved the pawn from e7 to e5.');
  await expect(page.locator('square.last-move')).toHaveCount(2);
  await page.goto('/#/learn/draws/3');
  for (const move of ['Qe8', 'Qg8']) await type(page, move);
  await expect(feedback(page)).toContainText('Black takes your queen.');
  await button(page, 'Take back').dblclick();
  for (const move of ['Qh5', 'Qe8', 'Qh5']) await type(page, move);
  await expect(feedback(page)).toContainText('The same position three times');
});

test('stars from two tabs and from the last release are there after a kill, on another port', async ({ page, context, server }) => {
  await page.goto('/#/learn/rook/1');
  await page.evaluate(() => localStorage.setItem('ferz.solved', '["rook/2","knight/1"]'));
  const other = await context.newPage();
  await other.goto('/#/learn/bishop/1');
  await type(other, 'Bg5');
  await expect(feedback(other)).toHaveText('Well done!');
  await page.bringToFront();
  await type(page, 'Re7');
  await expect(feedback(page)).toHaveText('Well done!');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('ferz.solved'))).toBeNull();
  await server.restart('0');
  await page.goto(`${server.origin}/#/learn`);
  await expect(stars(page, /^The rook/)).toHaveAttribute('aria-label', '2 of 3 stars');
  for (const lesson of [/^The bishop/, /^The knight/]) await expect(stars(page, lesson)).toHaveAttribute('aria-label', '1 of 3 stars');
});

test.describe(() => {
  test.use({ locale: 'ru-RU' });

  test('a child reads the lesson, the refusal and the hint in the browser’s language', async ({ page }) => {
    await page.goto('/#/learn/pawn/1');
    await expect(page.getByRole('heading')).toHaveText('Пешка');
    await click(page, 'e2', 'e5');
    await expect(feedback(page)).toContainText('Это слишком далеко.');
    await button(page, 'Подсказка').click();
    await expect(feedback(page)).toHaveText('Сходи пешкой с e2 на e4.');
  });
});

test('the second course answers with the best defence, says when the win is gone, and keeps its stars', async ({ page }) => {
  await page.goto('/#/learn');
  await page.getByRole('link', { name: 'Next steps' }).click();
  await page.getByRole('link', { name: /^The square/ }).click();
  await click(page, 'a4', 'a5');
  await expect(feedback(page)).toHaveText('Black has moved the king from f5 to e6.');
  await type(page, 'Kg2');
  await expect(feedback(page)).toContainText('Now the win is gone');
  await button(page, 'Take back').click();
  for (const move of ['a6', 'a7', 'a8=Q']) await type(page, move);
  await expect(feedback(page)).toHaveText('Promoted. Well done!');
  await page.goto('/#/learn');
  await expect(stars(page, /^The square/)).toHaveAttribute('aria-label', '1 of 3 stars');
});
