// The pages that `ferz review` writes, opened as files.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { expect } from '@playwright/test';

import { binary, test } from './ferz';

const GAME = '[White "Ada"]\n[Black "Ben"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Nd4 5. Qb3 Nxb3 0-1\n';

function report(server, name) {
  const folder = join(server.home, 'review');
  execFileSync(binary, ['review', '-', '--out', folder, '--player', 'Ada', '--nodes', '3000'], { input: GAME, stdio: 'pipe' });
  return pathToFileURL(join(folder, name)).href;
}

test('a report steps from fault to fault, with reasons', async ({ page, server }) => {
  await page.goto(report(server, 'index.html'));
  await page.getByRole('link', { name: /Ada.*Ben/ }).click();
  await page.getByRole('button', { name: 'Next fault' }).click();
  await expect(page.locator('#verdict')).toContainText(/Nf6.*Allows mate in 1/);
  await page.keyboard.press('n');
  await expect(page.locator('#verdict')).toContainText(/Qf3.*Qxf7#/);
});

test('a mistake comes back as a puzzle', async ({ page, server }) => {
  await page.goto(report(server, 'player.html'));
  while (!(await page.locator('#task').innerText()).includes('Qf3')) await page.getByRole('button', { name: 'Next' }).click();
  for (const [move, answer] of [['Qe2', 'Try again'], ['Qxf7', 'is the best move']]) {
    await page.getByLabel('Type a move').fill(move);
    await page.keyboard.press('Enter');
    await expect(page.locator('#feedback')).toContainText(answer);
  }
});
