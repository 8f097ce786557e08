import { t } from '../shell/locale';

/** What the store calls a person who gave no name. */
const UNNAMED = new Map([
  ['You', 'shell-you'],
  ['White', 'word-white'],
  ['Black', 'word-black'],
]);

export function playerName(name: string): string {
  const id = UNNAMED.get(name);
  return id ? t(id) : name;
}
