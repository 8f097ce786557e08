import tests from '../playwright.config.js';

export default { ...tests, testDir: '.', timeout: 600_000 };
