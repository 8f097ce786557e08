// How soon a move shows in a long game: from the user's event to the frame after the list marks it.
// docs/reference/boards.md has the command.

import { readFileSync } from 'node:fs';

import { expect } from '@playwright/test';

import { begin, click, paste, test } from '../tests/ferz';

const ROUNDS = Number(process.env.FERZ_ROUNDS ?? 40);
const GAME = readFileSync(process.env.FERZ_GAME, 'utf8');

/** Collects, by name, the milliseconds from the last press of an act until `list` marks another move and that is drawn. */
async function stopwatch(page, list, browserName) {
  const samples = {};
  // The processor time of the page's own thread says more than the clock does on a busy machine.
  const devtools = browserName === 'chromium' && (await page.context().newCDPSession(page));
  if (devtools) await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const work = async () => (devtools ? 1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value : NaN);
  const arm = list => {
    const marked = () => document.querySelector(`${list} .current`)?.getAttribute('value');
    const before = marked();
    let start = 0;
    onmousedown = onkeydown = event => void (start = event.timeStamp);
    window.shown = new Promise(resolve => {
      const observer = new MutationObserver(() => {
        if (marked() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.querySelector(list), { subtree: true, childList: true, attributeFilter: ['class'] });
    });
  };
  const isSaved = list => document.querySelector(list).ariaBusy !== 'true';
  return {
    async time(name, act) {
      await page.evaluate(arm, list);
      const before = await work();
      await act();
      const shown = await page.evaluate(() => window.shown);
      (samples[name] ??= []).push({ shown, work: (await work()) - before });
      await page.waitForFunction(isSaved, list);
    },
    print(heading) {
      for (const [name, all] of Object.entries(samples)) {
        const at = (share, what = 'shown') => all.map(sample => sample[what]).sort((a, b) => a - b)[Math.floor(share * (all.length - 1))].toFixed(0);
        console.log(`${browserName}, ${heading}, ${name}: median ${at(0.5)} ms, 90% ${at(0.9)} ms, most ${at(1)} ms; the page's processor time ${at(0.5, 'work')} ms`);
      }
    },
  };
}

/** A click that does not first search thousands of buttons for its target. */
async function clicker(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return () => page.mouse.click(x + width / 2, y + height / 2);
}

for (const hasEngine of [false, true]) {
  test(`the analysis board, with the engine ${hasEngine ? 'on' : 'off'}`, async ({ page, browserName }) => {
    await page.goto('/#/analysis');
    await page.getByRole('switch', { name: 'Engine' }).setChecked(hasEngine);
    await paste(page, GAME);
    await expect(page.locator('.variation').first()).toBeAttached();
    const moves = await page.locator('.notation .move').count();
    const keys = await page.locator('.main-line .move').evaluateAll(all => all.map(move => move.value));
    const [watch, undo] = [await stopwatch(page, '.notation', browserName), await clicker(page, '.edits button')];
    const lookAt = key => page.waitForResponse(response => response.request().postData()?.includes(`"${key}","action":"look"`));
    for (let round = 1; round <= ROUNDS; round++) {
      const index = Math.floor((round * (keys.length - 2)) / ROUNDS);
      await Promise.all([lookAt(keys[index - 1]), page.evaluate(key => document.querySelector(`[value="${key}"]`).click(), keys[index - 1])]);
      const [looked] = await Promise.all([lookAt(keys[index]), watch.time('step', () => page.keyboard.press('ArrowRight'))]);
      const { from, to } = (await looked.json()).here.board.legal.findLast(move => !move.promotes);
      await click(page, from);
      await watch.time('new move', () => click(page, to));
      if (await page.locator('.edits button').first().isEnabled()) await watch.time('undo', undo);
    }
    watch.print(`analysis of ${moves} plies, engine ${hasEngine ? 'on' : 'off'}`);
  });
}

test('a game between two people', async ({ page, browserName }) => {
  let legal;
  page.on('websocket', socket => socket.on('framereceived', ({ payload }) => (legal = JSON.parse(payload).game?.board.legal ?? legal)));
  await begin(page, { side: 'Two people', start: GAME });
  const moves = await page.locator('.sheet .move').count();
  const [watch, undo] = [await stopwatch(page, '.sheet', browserName), await clicker(page, '.actions button')];
  for (let round = 1; round <= ROUNDS; round++) {
    await watch.time('step', () => page.keyboard.press('ArrowLeft'));
    await watch.time('step', () => page.keyboard.press('ArrowRight'));
    const { from, to } = legal.findLast(move => !move.promotes);
    await click(page, from);
    await watch.time('new move', () => click(page, to));
    await watch.time('undo', undo);
  }
  watch.print(`a game of ${moves} plies`);
});
