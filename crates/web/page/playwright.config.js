import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';

import { defineConfig } from '@playwright/test';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = env.PATH.split(delimiter).flatMap(folder => names.map(name => join(folder, name)));

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // With no path, Playwright uses a browser of its own, and says how to get one.
    launchOptions: { executablePath: env.FERZ_CHROMIUM ?? onPath.find(existsSync) },
  },
});
