import { expect } from '@playwright/test';

import { begin, button, centre, click, drag, test, type } from './ferz';

const notice = page => page.getByRole('status');
const moves = page => page.locator('.sheet button:enabled');
const answer = (page, name) => page.getByRole('dialog').getByRole('button', { name }).click();

async function play(page, ...line) {
  for (const move of line) await type(page, move);
  await expect(moves(page)).toHaveCount(line.length);
}

async function secondsOn(clock) {
  const [minutes, seconds] = (await clock.innerText()).split(':');
  return 60 * minutes + Number(seconds);
}

test('a game against Ferz is won by its hints, and played again on its own terms', async ({ page }) => {
  await begin(page, { side: 'Black', level: '100', clock: '15+10', start: '8/8/8/8/8/1K6/7r/k5q1 b - - 0 1' });
  await expect(page.locator('.near .clock')).toHaveText('15:00');
  for (let plies = 0; !(await notice(page).innerText()).includes('checkmate'); plies += 2) {
    await button(page, 'Hint').click();
    await expect(notice(page)).toContainText('Hint:');
    await type(page, (await notice(page).innerText()).replace('Hint: ', ''));
    await expect(moves(page).nth(plies)).toBeVisible();
    await expect(notice(page)).toContainText(/Your move|checkmate/);
  }
  await expect(notice(page)).toContainText('You win!');
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute('href', '#/review/1');

  await begin(page, { variant: 'antichess', level: '900' });
  await type(page, 'e3');
  await expect(moves(page)).toHaveCount(2);
  await page.goto('/#/play/1');
  await button(page, 'Play again').dblclick();
  await expect(page).toHaveURL(/play\/3$/);
  await expect(page.locator('.far strong')).toHaveText('Ferz random');
  await expect(page.locator('.near .clock')).toHaveText('15:00');
  await expect(page.locator('.orientation-black cg-board piece')).toHaveCount(4);
});

test('redo and the coach’s question outlast a reload and a kill', async ({ page, server }) => {
  await begin(page, { coach: true, start: '1. e4 e5 2. Nf3 Nc6' });
  await click(page, 'b1');
  await expect(page.locator('square.move-dest')).toHaveCount(2);
  await click(page, 'c3');
  await expect(moves(page)).toHaveCount(6);
  const played = await moves(page).allInnerTexts();
  await page.keyboard.press('u');
  await expect(moves(page)).toHaveCount(4);
  await page.reload();
  await button(page, 'Redo').click();
  await expect(moves(page)).toHaveText(played);
  await button(page, 'Take back').click();
  await expect(moves(page)).toHaveCount(4);

  await drag(page, 'f1', 'a6');
  await expect(notice(page)).toContainText('Are you sure?');
  const question = await notice(page).innerText();
  await server.restart('0');
  await page.goto(`${server.origin}/#/play/1`);
  await expect(notice(page)).toHaveText(question);
  await button(page, 'Take it back').dblclick();
  await page.getByLabel('Evaluation').click();
  await expect(page.locator('.opinion')).toContainText(/\d\.\d\d.*depth \d+.*3\. /);
  await expect(moves(page)).toHaveCount(4);
});

test('a finished game that is taken back keeps its result', async ({ page }) => {
  await begin(page, { side: 'Two people' });
  await play(page, 'f3', 'e5', 'g4', 'Qh4');
  await expect(notice(page)).toHaveText('Black wins by checkmate.');
  await button(page, 'Take back').click();
  await expect(moves(page)).toHaveCount(3);
  await page.reload();
  await expect(notice(page)).toContainText('The finished game is kept');
  await type(page, 'd5');
  await expect(page).toHaveURL(/play\/2$/);
  await page.goto('/#/play/1');
  await expect(notice(page)).toHaveText('Black wins by checkmate.');
  await expect(moves(page)).toHaveCount(4);
});

test('moves that are typed before the server answers are all played, in order', async ({ page }) => {
  let held;
  await page.routeWebSocket(/api\/play/, socket => {
    socket.connectToServer().onMessage(message => (held ? held.push(() => socket.send(message)) : socket.send(message)));
  });
  await begin(page, { side: 'Two people' });
  const line = ['e4', 'e5', 'Nf3', 'Nc6', 'Bb5'];
  const answers = (held = []);
  for (const move of line) await type(page, move);
  held = undefined;
  for (const release of answers) release();
  await expect(moves(page)).toHaveText(line);
});

test('the clock never goes back, and a lost connection is shown and mended', async ({ page, server }) => {
  await begin(page, { side: 'Two people', clock: '5+3' });
  await play(page, 'e4', 'e5');
  const clock = page.locator('.near .clock');
  await expect.poll(() => secondsOn(clock)).toBeLessThan(301);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await expect(notice(page)).toContainText('an earlier move');
  expect(await secondsOn(clock)).toBeLessThan(301);

  await server.kill();
  await expect(page.getByRole('alert')).toContainText('Reconnecting');
  await page.keyboard.press('ArrowRight');
  await expect(notice(page)).toHaveText('The game waits until Ferz is back.');
  await expect(clock).not.toHaveClass(/running/);
  expect(await secondsOn(clock)).toBeLessThan(301);
  await click(page, 'g1');
  await expect(page.locator('square.selected')).toHaveCount(0);

  await server.restart();
  await expect(notice(page)).toHaveText('White to move.');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await secondsOn(clock)).toBeLessThan(302);
  await click(page, 'g1', 'f3');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'Nf3']);
});

test('two people play by keyboard, in two tabs, and say who offers and who resigns', async ({ page, context }) => {
  await begin(page, { side: 'Two people', start: '7k/4P3/8/8/8/8/4P3/K7 w - - 0 1' });
  await page.getByRole('button', { name: 'Settings' }).focus();
  for (const key of ['Tab', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(notice(page)).toHaveText('Black to move.');
  await button(page, 'Draw').click();
  await answer(page, 'White');

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(notice(second)).toHaveText('White offers a draw.');
  await type(second, 'Kg7');
  await second.close();
  await expect(notice(page)).toHaveText('White to move.');
  await click(page, 'e7', 'e8');
  await button(page, 'Promote to a knight').click();
  await expect(moves(page)).toHaveText(['e4', 'Kg7', 'e8=N+']);
  await expect(page.locator('square.check')).toHaveCount(1);
  await button(page, 'Resign').click();
  await answer(page, 'White');
  await expect(notice(page)).toContainText('one side resigned, but the other could never have won');
});

test('an illegal move is explained, whether dragged, clicked or typed, and a premove is played', async ({ page }) => {
  await begin(page, { paced: true, coach: true, start: 'k3r3/pp6/8/8/8/8/P3N3/4K2R w K - 0 1' });
  await drag(page, 'e2', 'c3');
  await expect(notice(page)).toContainText('king in check');
  await drag(page, 'h1', 'e1');
  await expect(notice(page)).toContainText('your own king');
  await click(page, 'h1', 'g3');
  await expect(notice(page)).toContainText('rook');
  await type(page, 'Qd4');
  await expect(notice(page)).toContainText('queen');
  await page.getByLabel('Coach').click();
  await expect(page.getByLabel('Coach')).not.toBeChecked();
  await click(page, 'e1', 'g1', 'a2', 'a3');
  await expect(moves(page).first()).toHaveText('O-O');
  await expect(moves(page).nth(2)).toHaveText('a3');
});

test('a draw is claimed with the intended move, and the result does not hide that move', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const start = '[FEN "4k3/8/8/8/8/8/8/3QK3 w - - 87 80"] 80. Qa1 Kd8 Qb1 Kc8 Qb2 Kd7 Qb3 Ke7 Qa3 Kf7 Qa4 Kg7';
  await begin(page, { start });
  await expect(notice(page)).toContainText(/With [KQ].*claim a draw by the fifty-move rule/);
  await button(page, 'Claim the draw').click();
  await expect(notice(page)).toContainText('fifty moves');
  await expect(moves(page).last()).toBeInViewport({ ratio: 0.9 });
});

test('a bad start or address is refused in plain words', async ({ page }) => {
  await page.goto('/');
  await page.getByText('More options').click();
  await page.getByLabel('Start from').fill('8/8/8/8/8/8/8/K7 w - - 0 1');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('Black has no king');
  for (const [route, text] of [['play/999', /^There is no game 999\b[^/{]*$/], ['play/abc', 'There is no such page.']]) {
    await page.goto(`/#/${route}`);
    await expect(page.getByRole('alert')).toHaveText(text);
  }
});

test('the board, the clocks and the message show at once on every screen', async ({ page }) => {
  for (const variant of ['chess', 'raumschach']) {
    await begin(page, { variant, clock: '5+3' });
    for (const [width, height] of [[360, 700], [844, 390], [768, 1024], [1366, 650]]) {
      await page.setViewportSize({ width, height });
      for (const part of ['.stage', '.far .clock', '.near .clock', '.notice', '.actions']) {
        await expect(page.locator(part), `${variant} ${width} ${part}`).toBeInViewport({ ratio: 0.99 });
      }
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
    expect((await page.locator('.sheet').boundingBox()).height).toBeGreaterThan(250);
  }
});

test.describe('by touch, in Russian', () => {
  test.skip(({ browserName }) => browserName === 'firefox', 'Playwright cannot make Firefox a phone');
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, locale: 'ru-RU' });

  test('a move is tapped, and the settings are kept on another port', async ({ page, server }) => {
    await page.goto('/');
    await button(page, 'Играть').tap();
    await expect(notice(page)).toHaveText('Твой ход.');
    for (const square of ['g1', 'f3']) await page.touchscreen.tap(...(await centre(page, square)));
    await expect(moves(page).first()).toHaveText('Nf3');
    await expect(moves(page)).toHaveCount(2);
    const place = await button(page, 'Предыдущий ход').boundingBox();
    await button(page, 'Предыдущий ход').tap();
    await expect(button(page, 'Вернуться к партии')).toBeVisible();
    expect(await button(page, 'Предыдущий ход').boundingBox()).toEqual(place);
    await button(page, 'Настройки').tap();
    await page.getByLabel('Тёмная').check();
    await page.getByLabel('Язык').selectOption('de');
    await server.restart('0');
    await page.goto(server.origin);
    await expect(page.getByRole('link', { name: 'Fortsetzen' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});
