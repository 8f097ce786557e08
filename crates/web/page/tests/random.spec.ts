// FERZ_SEEDS=3,4,5 tries other seeds, and FERZ_ROUNDS a longer walk.

import { execFileSync } from 'node:child_process';

import { expect } from '@playwright/test';
import { Chess } from 'chess.js';

import { begin, binary, test, type } from './ferz';
import { countRequests, Monkey } from './monkey';

const SEEDS = process.env.FERZ_SEEDS?.split(',').map(Number);
const ROUNDS = Number(process.env.FERZ_ROUNDS ?? 10);
const ACTS_A_ROUND = 7;

const ANNOTATED = '[White "Ada"]\n[Black "Ben"]\n[Result "1-0"]\n\n1. e4 $1 {Best [%cal Gg1f3]} e5 (1... c5 2. Nf3 (2. c3 d5) d6) 2. Nf3 Nc6 3. Bb5 {Spanish} a6 1-0';
const [FINISHED, UNFINISHED, IMPORTED] = [1, 2, 3];
const PLACES = [`analysis/${IMPORTED}`, `play/${UNFINISHED}`, 'analysis', 'games', `play/${FINISHED}`, 'learn/two-rooks/2', `analysis/${FINISHED}`, 'editor', 'learn/rook/1'];

/** Asks the server as the page does, and gives the text of the answer. */
function ask(page, route, body?) {
  return page.evaluate(
    async ([route, body]) => {
      const response = await fetch(`/api/${route}`, body && { method: 'POST', body, headers: { 'content-type': 'application/json' } });
      if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
      return response.text();
    },
    [route, typeof body === 'object' ? JSON.stringify(body) : body],
  );
}

const json = async (...request) => JSON.parse(await ask(...request));

/** Every game, board and star, once all that was deleted has been restored. */
async function possessions(page) {
  for (const { item } of await json(page, 'trash')) await ask(page, 'trash/restore', item);
  const [{ games }, boards, { lessons }] = await Promise.all(['games', 'boards', 'lessons'].map(route => json(page, route)));
  return [
    ...games.map(({ id }) => `game ${id}`),
    ...boards.map(({ id }) => `board ${id}`),
    ...lessons.flatMap(({ name, tasks }) => tasks.flatMap(({ solved }, index) => (solved ? [`star ${name} ${index + 1}`] : []))),
  ];
}

async function settle(page) {
  const isIdle = () => new Promise(done => requestAnimationFrame(() => done(window.unanswered === 0 && !document.querySelector('.pending, .offline'))));
  await expect.poll(async () => (await page.evaluate(isIdle)) && page.evaluate(isIdle), { intervals: [20] }).toBe(true);
}

const shownWork = page => page.locator('.notation .move, .notation .comment, .sheet .move').allTextContents();

/** Replays every line by the rules of another program. */
function expectLegal(pgn) {
  if (/^\[Variant /m.test(pgn)) return;
  const lines = [{ before: '', now: /\[FEN "(.*)"/.exec(pgn)?.[1] ?? new Chess().fen() }];
  for (const word of pgn.replace(/^\[\w+ ".*|\{[^}]*\}/gm, ' ').match(/[()]|[A-Za-z][^\s()]*/g) ?? []) {
    const line = lines.at(-1);
    if (word === '(') lines.push({ now: line.before });
    else if (word === ')') lines.pop();
    else Object.assign(line, { before: line.now, now: new Chess(line.now).move(word, { strict: true }).after });
  }
}

async function undoAll(page, game) {
  let board = await json(page, 'boards', { from: { game } });
  while (board.canUndo) board = await json(page, `boards/${board.id}`, { revision: board.revision, node: board.here.key, action: 'undo' });
}

async function furnish(page) {
  await page.addInitScript(countRequests);
  // The browser asks before it leaves edits that a dead server has not taken.
  page.on('dialog', dialog => dialog.accept());
  for (const line of [['f3', 'e5', 'g4', 'Qh4'], ['d4', 'd5', 'c4']]) {
    await begin(page, { side: 'Two people' });
    for (const move of line) await type(page, move);
    await expect(page.locator('.sheet .move')).toHaveCount(line.length);
  }
  await ask(page, 'games', ANNOTATED);
  await ask(page, 'lessons/rook/1', ['Re7']);
}

for (const given of SEEDS ?? [undefined]) {
  test(`clicks, reloads and kills at random lose nothing and make no illegal move${given ? `, seed ${given}` : ''}`, async ({ page, server, browserName }) => {
    test.setTimeout(60_000 + 20_000 * ROUNDS);
    const monkey = new Monkey(page, given ?? (browserName === 'chromium' ? 1 : 2));
    const ferz = (...words) => execFileSync(binary, words, { env: { ...process.env, FERZ_HOME: server.home }, encoding: 'utf8', stdio: 'pipe' });
    const keepsakes = () => [FINISHED, IMPORTED].map(id => ferz('games', 'export', String(id)));
    await furnish(page);
    const [originals, owned] = [keepsakes(), new Set()];

    try {
      for (let round = 0; round < ROUNDS; round++) {
        await page.goto(`/#/${PLACES[round % PLACES.length]}`);
        monkey.log.push(`open ${page.url()}`);
        await settle(page);
        for (let act = 0; act < ACTS_A_ROUND; act++) await monkey.act();
        if (monkey.below(2) === 0) {
          monkey.log.push('kill in mid-action');
          await Promise.all([monkey.act(), server.restart()]);
          await monkey.act();
        }
        await settle(page);
        const [address, shown] = [page.url(), await shownWork(page)];
        monkey.log.push(monkey.pick(['reload', 'kill and reload']));
        if (monkey.log.at(-1) !== 'reload') await server.restart();
        await page.reload();
        await settle(page);
        // Ferz may have moved meanwhile.
        await expect.poll(async () => (await shownWork(page)).slice(0, shown.length), address).toEqual(shown);

        const now = await possessions(page);
        expect([...owned].filter(thing => !now.includes(thing))).toEqual([]);
        for (const thing of now) owned.add(thing);
      }
    } catch (error) {
      console.log(monkey.log.join('\n'));
      throw error;
    }

    await page.goto('/#/learn');
    await settle(page);
    const boards = await Promise.all((await json(page, 'boards')).map(({ id }) => json(page, `boards/${id}/pgn`)));
    const games = [...ferz('games', 'export').split(/^(?=\[Event )/m), ...boards];
    games.forEach(expectLegal);
    execFileSync(binary, ['pgn', '-', '--strict'], { input: games.join('\n\n'), stdio: 'pipe' });
    for (const game of [FINISHED, IMPORTED]) await undoAll(page, game);
    expect(keepsakes(), monkey.log.join('\n')).toEqual(originals);
  });
}

test('the check of legality finds a bad move in a variation', () => {
  expectLegal(ANNOTATED);
  expect(() => expectLegal('1. e4 e5 (1... c5 2. e4) *')).toThrow('e4');
});
