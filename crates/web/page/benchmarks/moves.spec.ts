// How soon the analysis board shows a move in a long game: from the user's event to the frame after the list marks it.
// docs/reference/boards.md has the command.

import { readFileSync } from 'node:fs';

import { expect } from '@playwright/test';

import { click, paste, test } from '../tests/ferz';

const ROUNDS = Number(process.env.FERZ_ROUNDS ?? 40);

/** The milliseconds from the last press of `act` until another move is marked and that is drawn. */
async function timed(page, act) {
  await page.evaluate(() => {
    const marked = () => document.querySelector('.notation .current')?.getAttribute('value');
    const before = marked();
    let start = 0;
    onmousedown = onkeydown = event => void (start = event.timeStamp);
    window.shown = new Promise(resolve => {
      const observer = new MutationObserver(() => {
        if (marked() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.querySelector('.notation'), { subtree: true, childList: true, attributeFilter: ['class'] });
    });
  });
  await act();
  return page.evaluate(() => window.shown);
}

for (const hasEngine of [false, true]) {
  test(`the engine is ${hasEngine ? 'on' : 'off'}`, async ({ page, browserName }) => {
    await page.goto('/#/analysis');
    await page.getByRole('switch', { name: 'Engine' }).setChecked(hasEngine);
    await paste(page, readFileSync(process.env.FERZ_GAME, 'utf8'));
    await expect(page.locator('.variation').first()).toBeAttached();
    const moves = await page.locator('.notation .move').count();
    const keys = await page.locator('.main-line .move').evaluateAll(all => all.map(move => move.value));
    // A search by role takes seconds among thousands of buttons.
    const undo = page.locator('.edits button').first();
    const times = { step: [], 'new move': [], undo: [] };
    for (let round = 1; round <= ROUNDS; round++) {
      const index = Math.floor((round * (keys.length - 2)) / ROUNDS);
      await page.locator(`[value="${keys[index - 1]}"]`).click();
      const looked = page.waitForResponse(response => response.request().postData()?.includes(`"${keys[index]}","action":"look"`));
      times.step.push(await timed(page, () => page.keyboard.press('ArrowRight')));
      const { legal } = (await (await looked).json()).here.board;
      const { from, to } = legal.findLast(move => !move.promotes);
      await click(page, from);
      times['new move'].push(await timed(page, () => click(page, to)));
      if (await undo.isEnabled()) times.undo.push(await timed(page, () => undo.click()));
    }
    for (const [name, all] of Object.entries(times)) {
      const at = share => all.toSorted((a, b) => a - b)[Math.floor(share * (all.length - 1))].toFixed(0);
      console.log(`${browserName}, ${moves} plies, engine ${hasEngine ? 'on' : 'off'}, ${name}: median ${at(0.5)} ms, 90% ${at(0.9)} ms, most ${at(1)} ms`);
    }
  });
}
