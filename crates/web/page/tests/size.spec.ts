import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { expect, test } from '@playwright/test';

const MOST_BYTES = 300_000;

test('the page’s script, with all its languages, is under 300 kB compressed', () => {
  const folder = new URL('../../dist/', import.meta.url);
  const sizes = readdirSync(folder, { recursive: true })
    .filter(name => name.endsWith('.js'))
    .map(name => gzipSync(readFileSync(new URL(name, folder))).length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MOST_BYTES);
});
