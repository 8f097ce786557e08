import { expect } from '@playwright/test';

import { begin, button, centre, click, drag, serve, test, type } from './ferz';

const notice = page => page.locator('.notice[role=status]');
const moves = page => page.locator('.sheet button:enabled');

test('a whole game against Ferz is played to mate, reviewed and analysed', async ({ page }) => {
  await begin(page, { level: '100' });
  for (let plies = 0; !(await notice(page).innerText()).includes('checkmate'); plies += 2) {
    await button(page, 'Hint').click();
    await expect(notice(page)).toContainText('Hint:');
    await type(page, (await notice(page).innerText()).replace('Hint: ', ''));
    await expect(moves(page).nth(plies)).toBeVisible();
    await expect(notice(page)).toContainText(/Your move|checkmate/);
  }
  await expect(notice(page)).toContainText('You win!');
  await page.reload();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.frameLocator('iframe').locator('body')).toContainText(/accuracy/i);
  await page.goBack();
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expect(page.locator('.caption')).toHaveText('White wins by checkmate');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.line .score').first()).toHaveText('#1');
});

test('a move is taken back and played again, and a reload keeps the game', async ({ page }) => {
  await begin(page, { clock: '5+3' });
  await click(page, 'e2');
  await expect(page.locator('square.move-dest')).toHaveCount(2);
  await click(page, 'e4');
  await expect(moves(page)).toHaveCount(2);
  await drag(page, 'g1', 'f3');
  await expect(moves(page)).toHaveCount(4);
  const played = await moves(page).allInnerTexts();
  await button(page, 'Take back').click();
  await expect(moves(page)).toHaveCount(2);
  await button(page, 'Redo').click();
  await expect(moves(page)).toHaveText(played);
  await page.reload();
  await expect(moves(page)).toHaveText(played);
  await expect(page.locator('.near .clock')).toHaveClass(/running/);
  await expect(page.locator('square.last-move')).toHaveCount(2);
  await page.goto('/#/games');
  await expect(page.locator('.games li')).toHaveCount(1);
});

test('a game outlives a killed server', async ({ page, server }) => {
  await begin(page);
  await type(page, 'd4');
  await expect(moves(page)).toHaveCount(2);
  await server.kill();
  await expect(notice(page)).toContainText('does not answer');
  const again = await serve(server.home, new URL(server.address).port);
  await button(page, 'Go on here').click();
  await expect(notice(page)).toHaveText('Your move');
  await expect(moves(page)).toHaveCount(2);
  await again.kill('SIGINT');
});

test('a second tab takes the game over', async ({ page, context }) => {
  await begin(page);
  await type(page, 'e4');
  await expect(moves(page)).toHaveCount(2);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(moves(second)).toHaveCount(2);
  await expect(notice(page)).toContainText('another tab');
});

test('an illegal move is explained, whether dragged, clicked or typed', async ({ page }) => {
  await begin(page, { start: 'k3r3/8/8/8/8/8/4N3/4K2R w K - 0 1' });
  await drag(page, 'e2', 'c3');
  await expect(notice(page)).toContainText('leave your king in check');
  await click(page, 'h1', 'g3');
  await expect(notice(page)).toContainText('rook');
  await type(page, 'Qd4');
  await expect(notice(page)).toContainText('queen');
  await click(page, 'e1', 'g1');
  await expect(moves(page).first()).toHaveText('O-O');
});

test('two people play by keyboard, promote, and agree a draw', async ({ page }) => {
  await begin(page, { side: 'Two people', start: '7k/4P3/8/8/8/8/4P3/K7 w - - 0 1' });
  await page.keyboard.press('Tab');
  await page.locator('.board').focus();
  for (const key of ['ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(notice(page)).toHaveText('Black to move');
  await type(page, 'Kg7');
  await expect(notice(page)).toHaveText('White to move');
  await click(page, 'e7', 'e8');
  await button(page, 'Promote to a knight').click();
  await expect(moves(page)).toHaveText(['e4', 'Kg7', 'e8=N+']);
  await expect(page.locator('square.check')).toHaveCount(1);
  await button(page, 'Draw').click();
  await button(page, 'Accept').click();
  await expect(notice(page)).toContainText('A draw');
});

test('a premove is played once Ferz has moved', async ({ page }) => {
  await begin(page, { paced: true, coach: true });
  await click(page, 'e2', 'e4', 'g1', 'f3');
  await expect(moves(page).nth(2)).toHaveText('Nf3');
});

test('the coach warns of a blunder, and the evaluation can be shown', async ({ page }) => {
  await begin(page, { coach: true, start: '1. e4 e5 2. Nf3 Nc6' });
  await type(page, 'Ba6');
  await button(page, 'Take it back').click();
  await expect(moves(page)).toHaveCount(4);
  await page.getByLabel('Evaluation').check();
  await expect(page.locator('.opinion')).toContainText(/[+-]\d\.\d\d.*depth \d+.*3\. /);
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(notice(page)).toContainText('Ferz wins');
});

test('a bad start is refused beside the form', async ({ page }) => {
  await page.goto('/');
  await page.getByText('More options').click();
  await page.getByLabel('Start from').fill('8/8/8/8/8/8/8/K7 w - - 0 1');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('Black has no king');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('moves are tapped, and no page is wider than the screen', async ({ page }) => {
    await begin(page, { side: 'Black' });
    await expect(moves(page)).toHaveCount(1);
    for (const square of ['g8', 'f6']) await page.touchscreen.tap(...(await centre(page, square)));
    await expect(moves(page).nth(1)).toHaveText('Nf6');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    for (const route of ['play/1', 'play', 'analysis', 'editor', 'games', 'learn', 'learn/rook']) {
      await page.goto(`/#/${route}`);
      await page.reload();
      await expect(page.locator('main > *')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
    }
  });
});

test('a draw is claimed with the intended move, and resigning against a bare king is one', async ({ page }) => {
  await begin(page, { start: '4k3/8/8/8/8/8/8/3QK3 w - - 99 80' });
  await expect(notice(page)).toContainText(/claim a draw by .*, with [KQ]/);
  await button(page, 'Claim the draw').click();
  await expect(notice(page)).toContainText('fifty moves');
  await button(page, 'Take back').click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(notice(page)).toContainText('could never have won');
});
