// Every page, held to WCAG 2.2 AA by axe, and to the width of a phone with large text.

import { expect } from '@playwright/test';
import axe from 'axe-core';

import { begin, test, type } from './ferz';

/** Each address, and something that shows once its page is whole. */
const PAGES = {
  play: 'form',
  'play/1': '.sheet .move',
  learn: '.stars',
  'learn/rook/3': '.instruction',
  'learn?course=2': '.courses',
  coach: '.home .tiles',
  insights: '.insights .card',
  practice: 'cg-board piece',
  puzzles: 'cg-board piece',
  'puzzles/themes': 'a[href*="theme=fork"]',
  repertoire: 'cg-board piece',
  prepare: 'form',
  'rules/raumschach': 'h1',
  'analysis/1': '.notation .move',
  editor: 'cg-board piece',
  games: 'a[href*="analysis/1"]',
  'replay/1': '.sheet .move',
  'review/1': '.remarks',
  'review/1/puzzles?side=white': 'cg-board piece',
  'play/999': '[role=alert]',
};
const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function violations(page, theme, options) {
  const found = await page.evaluate(
    async ([theme, options]) => {
      document.documentElement.dataset.theme = theme;
      await Promise.allSettled(document.getAnimations().filter(animation => animation instanceof CSSTransition).map(({ finished }) => finished));
      // The coordinates are part of the board's picture, and the board names its squares to a screen reader.
      return (await window.axe.run({ exclude: ['coords'] }, { ...options, resultTypes: ['violations'] })).violations;
    },
    [theme, options],
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${theme}: ${id}: ${target} ${any[0]?.message ?? ''}`));
}

test('every page passes axe in both themes, and fits a phone with text at 200%', async ({ page }) => {
  await page.context().addCookies([{ name: 'ferz-engine', value: 'false', domain: '127.0.0.1', path: '/' }]);
  await begin(page, { side: 'Two people' });
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) await type(page, move);
  await expect(page.locator('.sheet .move')).toHaveCount(4);
  await page.evaluate(axe.source);
  const faults = [];
  const visitAll = async check => {
    for (const [route, sign] of Object.entries(PAGES)) {
      await page.evaluate(route => new Promise(done => (addEventListener('hashchange', () => requestAnimationFrame(done)), (location.hash = `#/${route}`))), route);
      await expect(page.locator(`main ${sign}`).first(), route).toBeVisible();
      faults.push(...(await check()).map(fault => `${route}: ${fault}`));
    }
  };
  await visitAll(async () => [...(await violations(page, 'light', { runOnly: STANDARDS })), ...(await violations(page, 'dark', { runOnly: ['color-contrast'] }))]);

  // German has the longest words.
  await page.context().addCookies([{ name: 'ferz-language', value: 'de', domain: '127.0.0.1', path: '/' }]);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await visitAll(() => page.evaluate(({ documentElement: root } = document) => (root.scrollWidth > root.clientWidth ? [`${root.scrollWidth} px wide`] : [])));
  expect(faults).toEqual([]);
});
