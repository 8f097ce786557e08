// How Playwright starts the browsers that are installed.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';

const onPath = (...names) => env.PATH.split(delimiter).flatMap(folder => names.map(name => join(folder, name))).find(existsSync);

export default {
  // With no path, Playwright uses a browser of its own, and says how to get one.
  chromium: { executablePath: env.FERZ_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome', 'chrome.exe') },
  firefox: {
    // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright stays at 1.64, since later releases
    // send a command, `emulation.setMediaFeaturesOverride`, that Firefox ESR 153 lacks.
    channel: 'moz-firefox',
    executablePath: env.FERZ_FIREFOX ?? onPath('firefox-esr', 'firefox', 'firefox.exe'),
    firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
  },
};
