import { expect } from '@playwright/test';

import { button, centre, click, paste, test, type } from './ferz';

const moves = page => page.locator('.notation .move');
const current = page => page.locator('.notation .current');
const undo = page => page.locator('.edits').getByRole('button', { name: 'Undo' });

/** With the engine off, which leaves the processor to the page. */
async function open(page, pgn?: string) {
  await page.context().addCookies([{ name: 'ferz-engine', value: 'false', domain: '127.0.0.1', path: '/' }]);
  await page.goto('/#/analysis');
  await expect(page.locator('.notation')).toBeVisible();
  if (!pgn) return;
  await paste(page, pgn);
  await expect(moves(page).first()).toBeVisible();
}

async function expectPgn(page, pattern) {
  await button(page, 'Save').click();
  await expect(page.getByLabel('PGN', { exact: true })).toHaveValue(pattern);
  await page.keyboard.press('Escape');
}

test('the engine gives lines, a threat and the result, and a piece let go over a line does not play it', async ({ page }) => {
  await page.goto(`/#/analysis?fen=${encodeURIComponent('r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3')}`);
  await expect(page.locator('.line')).toHaveCount(3);
  await expect(page.locator('.orientation-black .cg-shapes line').first()).toBeAttached();
  await page.mouse.move(...(await centre(page, 'a7')));
  await page.mouse.down();
  await page.locator('.line .move').first().hover();
  await page.mouse.up();
  await page.getByLabel('Lines').selectOption('Every move');
  await expect(page.locator('.line')).toHaveCount(28);
  await page.getByLabel('Threat').check();
  await expect(page.locator('.line').first()).toContainText(/#1.*Qxf7#/);
  await expect(moves(page)).toHaveCount(0);
  await page.getByLabel('Threat').uncheck();
  await page.getByLabel('Lines').selectOption('1 line');
  await type(page, 'Nf6');
  await page.locator('.line').getByRole('button', { name: 'Qxf7#' }).click();
  await expect(page.locator('.line')).toHaveText('1–0');
  await expect(page.locator('.evaluation-bar div')).toHaveAttribute('style', /100%/);
  await paste(page, '7k/5K2/6Q1/8/8/8/8/8 b');
  await expect(page.locator('.caption')).toContainText('stalemate');
  await expect(page.locator('.evaluation-bar div')).toHaveAttribute('style', /50%/);
});

test('analysis is remembered', async ({ page }) => {
  await page.goto('/#/analysis');
  await expect(page.locator('.engine-status')).toContainText(/Depth [1-9]\d/);
  await type(page, 'd4');
  await expect(page.locator('.line').first()).toContainText('1…');
  await button(page, 'Start of the game').click();
  await expect(page.locator('.engine-status')).toContainText(/Depth [1-9]\d · remembered/);
});

test('a board with its name, notes and arrows outlasts another board, a kill and another port', async ({ page, server }) => {
  await open(page);
  await click(page, 'e2', 'e4');
  await type(page, 'e5');
  await expect(current(page)).toHaveText('e5');
  await button(page, 'Previous move').click();
  await type(page, 'c5');
  await expect(page.locator('.caption')).toContainText('Sicilian');
  await page.mouse.move(...(await centre(page, 'g1')));
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await centre(page, 'f3')), { steps: 3 });
  await expect(page.locator('.cg-shapes line')).toHaveCount(1);
  await page.mouse.up({ button: 'right' });
  await button(page, 'Notes').click();
  await button(page, 'Novelty').click();
  await page.getByLabel('Comment on').fill('Sharp <b>play</b>');
  await page.getByTitle('Name and details').click();
  await page.getByLabel('Name or event').fill('My Sicilian');
  await button(page, 'Done').click();
  await expect(page.locator('.board-title')).toContainText('My Sicilian');

  await paste(page, '1. d4 *');
  await expect(moves(page)).toHaveText(['d4']);
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await expect(moves(page)).toHaveCount(3);
  await button(page, 'New').click();
  await expect(moves(page)).toHaveCount(0);

  await server.restart('0');
  await page.goto(`${server.origin}/#/analysis`);
  await button(page, 'Boards').click();
  await page.getByRole('link', { name: 'My Sicilian' }).click();
  await expect(current(page)).toHaveText(/c5\sN/);
  await expect(page.locator('.comment')).toHaveText('Sharp <b>play</b>');
  await expect(page.locator('.cg-shapes line')).toHaveCount(1);
  await expectPgn(page, /1\. e4 e5 \(1\.\.\. c5 \$146 .*\[%cal Gg1f3\]/);
});

test('a double click does one thing, and a deletion is undone after a reload', async ({ page }) => {
  await open(page, '1. e4 e5 (1... c5 2. Nf3) 2. Bc4 1-0');
  await button(page, 'Save').click();
  await button(page, 'Save to my games').dblclick();
  await expect(page).toHaveURL(/analysis\/1$/);
  await button(page, 'Close').click();
  await button(page, 'Explorer').click();
  await page.locator('.continuation').dblclick();
  await expect(current(page)).toHaveText('e4');
  await moves(page).getByText('Nf3').click();
  await button(page, 'Make main line').dblclick();
  await expect(page.locator('.variation')).toContainText('Bc4');
  await button(page, 'Delete from here').dblclick();
  await expect(page.locator('.toast')).toContainText('Deleted 1 move.');
  await page.reload();
  await expect(moves(page)).toHaveCount(4);
  await undo(page).click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('.variation')).toContainText('Nf3');
  await expectPgn(page, /1\. e4 e5 \(1\.\.\. c5 2\. Nf3\) 2\. Bc4 1-0/);
});

test('two tabs add to one board, and what is entered while the server is away arrives', async ({ page, context, server }) => {
  await open(page, '1. e4 *');
  const other = await context.newPage();
  await other.goto(page.url());
  await type(other, 'd4');
  await expect(moves(other)).toHaveCount(2);
  await other.close();
  await server.kill();
  await type(page, 'c4');
  await type(page, 'e5');
  await expect(page.locator('.offline')).toBeVisible();
  await server.restart();
  await expect(moves(page)).toHaveText(['e4', /d4/, /c4/, 'e5']);
  await button(page, 'Notes').click();
  await page.getByLabel('Comment on').fill('Just typed');
  await page.goto('about:blank');
  await page.goto('/#/analysis');
  await expect(page.locator('.comment')).toHaveText('Just typed');
});

test('bad text is refused, and damaged or deeply nested games come whole', async ({ page }) => {
  await open(page, '[Result "1/2-0"]\n\n1. e4 $7 $36 $200 e5 (=) 2. Nf3 (2. Bc4) {Black answers} 2... Nc6 3. Ke4 1/2-0');
  await expect(page.locator('.toast')).toContainText('Ke4');
  await expect(moves(page).first()).toHaveText('e4 □ ↑ $200');
  await expect(page.locator('.main-line .comment').filter({ hasText: 'Black' })).toHaveText('Black answers');
  await paste(page, '[FEN "8/8"] 1. e4');
  await expect(page.locator('.toast').last()).toContainText('8 ranks');
  await expectPgn(page, /"1\/2-0"[^]*\(=\)[^]*\(2\. Bc4\) \{Black answers\}[^]*\{3\. Ke4\}/);
  const shuffle = Array.from({ length: 900 }, (_, ply) => ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4]);
  await paste(page, `${shuffle.map((move, ply) => `${ply % 2 ? 'a6' : 'a3'} (${move}`).join(' ')}${')'.repeat(900)} *`);
  await expect(moves(page)).toHaveCount(1800);
});

test('the board that the first release kept in the browser is brought over', async ({ page }) => {
  await open(page);
  const node = { parent: 0, uci: 'b2b3', comments: ['Old'], prefaces: [], glyphs: [] };
  const game = { tags: [], start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', comments: [], nodes: [node] };
  await page.evaluate(text => localStorage.setItem('ferz.analysis', text), JSON.stringify({ game, place: 1, orientation: 'black' }));
  await page.goto('about:blank');
  await page.goto('/#/analysis');
  await expect(current(page)).toHaveText('b3');
  await expect(page.locator('.orientation-black')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a move and its undo show before the server answers, and a move that it refuses goes again', async ({ page }) => {
  await open(page, '1. e4 *');
  const busy = page.locator('.notation[aria-busy="true"]');
  let answer;
  await page.route('**/api/boards/*', async route => (await new Promise(resolve => (answer = resolve)))(route));
  const release = async (how = route => route.continue()) => {
    await expect.poll(() => answer).toBeTruthy();
    answer(how);
    answer = undefined;
    await expect(busy).toHaveCount(0);
  };
  await click(page, 'd2', 'd4');
  await expect(busy.locator('.current')).toHaveText(/d4/);
  await release();
  await undo(page).click();
  await expect(busy.locator('.move')).toHaveText(['e4']);
  await release();
  await type(page, 'c4');
  await expect(busy.locator('.current')).toHaveText(/c4/);
  await release(route => route.fulfill({ status: 400, json: { id: 'analysis-too-large', args: {} } }));
  await expect(page.locator('.toast')).toContainText('nothing was changed');
  await expect(moves(page)).toHaveText(['e4']);
  await expect(current(page)).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('arrows and circles are drawn by touch and by keyboard, and move no piece', async ({ page, browserName }) => {
    // Playwright's taps do nothing in Firefox.
    const tap = (x, y) => (browserName === 'firefox' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
    await open(page);
    await button(page, 'Draw arrows and circles').click();
    for (const square of ['e2', 'e4', 'd5', 'd5']) await tap(...(await centre(page, square)));
    await expectPgn(page, /\[%csl Gd5\].*\[%cal Ge2e4\]/);
    await button(page, 'Draw arrows and circles').click();
    for (const key of ['d', '2', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter', 'Escape']) await page.keyboard.press(key);
    await expect(page.locator('.paper')).toHaveCount(0);
    await expectPgn(page, /\[%cal Ge2e4,Re2e3\]/);
    await expect(moves(page)).toHaveCount(0);
  });
});
