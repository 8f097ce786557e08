import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { Tile } from '../ui/Tile';

/** Each with the piece on its tile, its number of rules, and the pieces that do not move as in chess. */
export const VARIANTS = new Map([
  ['chess960', { role: 'rook', rules: 3, pieces: [] }],
  ['antichess', { role: 'king', rules: 4, pieces: [] }],
  ['chaturanga', { role: 'bishop', rules: 3, pieces: ['queen', 'bishop', 'pawn'] }],
  ['raumschach', { role: 'unicorn', rules: 3, pieces: ['rook', 'bishop', 'unicorn', 'queen', 'knight', 'pawn'] }],
]);

/** Whether the analysis board and the review can take a game of this variant. */
export function isChess(variant: string): boolean {
  return variant === 'chess' || variant === 'chess960';
}

/** A store may hold a variant of a later release, which has only its name. */
export function variantTitle(variant: string): string {
  return variant === 'chess' || VARIANTS.has(variant) ? t(`word-${variant}`) : variant;
}

/** Links to the rules of each variant. */
export function VariantTiles(): VNode {
  return (
    <div class="tiles">
      {[...VARIANTS].map(([name, { role }]) => (
        <Tile key={name} href={`#/rules/${name}`} role={role} title={variantTitle(name)} variant={name}>
          <span class="faint">{t(`rules-${name}-summary`)}</span>
        </Tile>
      ))}
    </div>
  );
}
