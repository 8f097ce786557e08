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

/** Empty for what the store calls a game that has no name. */
export function eventName(event: string | null | undefined): string {
  return !event || ['?', 'Casual game', 'Engine game'].includes(event) ? '' : event;
}
