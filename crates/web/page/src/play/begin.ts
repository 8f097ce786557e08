// A game is stored with its first move. Until then its terms are in the tab's history, which outlasts a reload.

import type { Terms } from '../messages';
import { go } from '../shell/router';

export function begin(terms: Terms): void {
  go('play/start', { ...terms, seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) });
}

export function begunTerms(): Terms | null {
  return history.state as Terms | null;
}
