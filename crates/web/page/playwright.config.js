import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';

import { defineConfig } from '@playwright/test';

const onPath = (...names) => env.PATH.split(delimiter).flatMap(folder => names.map(name => join(folder, name))).find(existsSync);

export default defineConfig({
  testDir: 'tests',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 800 }, locale: 'en-GB', actionTimeout: 30_000 },
  projects: [
    {
      name: 'chromium',
      use: {
        contextOptions: { reducedMotion: 'reduce' },
        // With no path, Playwright uses a browser of its own, and says how to get one.
        launchOptions: { executablePath: env.FERZ_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome', 'chrome.exe') },
      },
    },
    {
      name: 'firefox',
      use: {
        browserName: 'firefox',
        // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright stays at 1.64, since later releases
        // send a command, `emulation.setMediaFeaturesOverride`, that Firefox ESR 153 lacks.
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: env.FERZ_FIREFOX ?? onPath('firefox-esr', 'firefox', 'firefox.exe'),
          firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
        },
      },
    },
  ],
});
