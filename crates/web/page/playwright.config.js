import { defineConfig } from '@playwright/test';

import browsers from './browsers.js';

export default defineConfig({
  testDir: 'tests',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 800 }, locale: 'en-GB', actionTimeout: 30_000 },
  projects: [
    { name: 'chromium', use: { contextOptions: { reducedMotion: 'reduce' }, launchOptions: browsers.chromium } },
    { name: 'firefox', use: { browserName: 'firefox', channel: browsers.firefox.channel, launchOptions: browsers.firefox } },
  ],
});
