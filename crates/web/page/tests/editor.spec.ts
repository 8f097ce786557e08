import { expect } from '@playwright/test';

import { button, click, drag, paste, test } from './ferz';

test('the editor follows the pieces with castling and en passant, and says what is wrong', async ({ page }) => {
  await page.goto('/#/editor');
  const [fen, verdict] = [page.getByLabel('FEN'), page.locator('.verdict')];
  await expect(page.getByLabel('White O-O-O')).toBeChecked();
  await drag(page, 'e1', 'g1');
  await expect(fen).toHaveValue(/RNBQ1BKR w kq /);
  await expect(page.getByLabel('White O-O-O')).toBeDisabled();
  await drag(page, 'e2', 'e5');
  await drag(page, 'd7', 'd5');
  await page.getByLabel('En passant').selectOption('d6');
  await expect(fen).toHaveValue(/ w kq d6 /);
  await page.reload();
  await expect(fen).toHaveValue(/RNBQ1BKR w kq d6 /);
  await button(page, 'white pawn').click();
  await click(page, 'a3');
  await expect(verdict).toContainText('White has 9 pawns');

  await button(page, 'Empty').click();
  await expect(verdict).toContainText('no king');
  await expect(button(page, 'Analyse')).toBeDisabled();
  await button(page, 'Undo').click();
  await expect(verdict).toContainText('9 pawns');
  await fen.fill('4k3/8/3N4/1B6/8/8/4R3/4K3 b');
  await expect(verdict).toContainText('check from 3 pieces');
  await fen.fill('4k3/8/x');
  await expect(verdict).toContainText('no piece');
  await paste(page, '4k3/8/4K3/8/8/8/8/R7');
  await expect(fen).toHaveValue('4k3/8/4K3/8/8/8/8/R7 w - - 0 1');
  await button(page, 'Analyse').click();
  await expect(page.locator('.line').first()).toContainText(/#1.*Ra8#/);
});
