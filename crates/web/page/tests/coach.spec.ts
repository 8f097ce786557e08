import { expect } from '@playwright/test';

import { button, drop, test } from './ferz';
import { ADAS_GAMES } from './services';

test('a newcomer gets from an account’s name to insights and a first practice', async ({ page }) => {
  await page.goto('/#/coach');
  await page.getByLabel('Your name there').fill('nobody');
  await button(page, 'Fetch my games').click();
  await expect(page.getByRole('alert')).toHaveText('There is no account “nobody” on lichess.');
  await page.getByLabel('Your name there').fill('Ada');
  await button(page, 'Fetch my games').dblclick();
  await expect(page.getByText('6 of 6 reviewed')).toBeVisible();
  await expect(page.locator('.shares')).toContainText('Your mistakes');
  await expect(page.getByRole('link', { name: 'Start practising' })).toHaveAttribute('href', '#/practice');
  await button(page, 'Fetch new games').click();
  await expect(page.getByText('Ada on lichess: 0 new games.')).toBeVisible();

  await button(page, 'Remove Ada').click();
  await expect(page.getByText('Which player are you?')).toBeVisible();
  await button(page, 'Undo').click();
  await page.locator('.headline').click();
  await expect(page.locator('.advice h3').first()).toHaveText('Guard against this: Mate');
  await page.getByLabel('By colour').selectOption('white');
  await expect(page.getByText('So far: 0.')).toBeVisible();
  await page.getByLabel('By colour').selectOption('black');
  await page.getByRole('link', { name: 'Mate: allowed 6' }).click();
  await expect(page.locator('.games li')).toHaveCount(6);
  await page.locator('.games a').first().click();
  await expect(page.locator('.remarks')).toContainText('4… Nf6?? is a blunder');
});

test('a tab keeps to its profile, and a removed profile comes back whole', async ({ page, context }) => {
  await page.goto('/#/coach');
  await expect(page.locator('.welcome')).toBeVisible();
  await expect(page.locator('.profile-badge')).toHaveCount(0);
  const other = await context.newPage();
  await other.goto('/#/coach');
  await button(other, 'Settings').click();
  await button(other, 'Profiles…').click();
  await other.getByLabel('A new profile’s name').fill('Zoë B');
  await other.keyboard.press('Enter');
  await expect(button(other, 'Profile: Zoë B')).toBeVisible();
  await expect(other.locator('.welcome')).toBeVisible();

  await drop(page, Buffer.from(ADAS_GAMES[0] + ADAS_GAMES[1]));
  await expect(page.locator('.which-player .primary')).toHaveText('Ada');
  await drop(other, Buffer.from(ADAS_GAMES[2]));
  await button(other, 'Rival 2').click();
  await expect(other.getByText('1 of 1 reviewed')).toBeVisible();

  await button(other, 'Profile: Zoë B').click();
  await other.getByRole('dialog').getByLabel('Remove Zoë B').click();
  await expect(other.getByText('There is no profile “Zoë B”.')).toBeAttached();
  await button(other, 'Restore').click();
  await expect(other.getByText('1 of 1 reviewed')).toBeAttached();
  await page.goto('/#/games');
  await expect(page.locator('.game-table tbody tr')).toHaveCount(2);
});
