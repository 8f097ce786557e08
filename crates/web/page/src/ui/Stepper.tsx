import type { ComponentChildren, VNode } from 'preact';

import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { IconButton } from './buttons';

const JUMPS = ['first', 'previous', 'next', 'last'] as const;
export type Jump = (typeof JUMPS)[number];

/** Where a jump from `ply` lands, in a line of `plies`. */
export function landing(to: Jump, ply: number, plies: number): number {
  return { first: 0, previous: Math.max(0, ply - 1), next: Math.min(plies, ply + 1), last: plies }[to];
}

/** The buttons that step through a game and flip the board, and their keys. A page may add a button of its own. */
export function Stepper({ onJump, onFlip, children }: { onJump: (to: Jump) => unknown; onFlip: () => unknown; children?: ComponentChildren }): VNode {
  useKeys({ Home: () => onJump('first'), ArrowLeft: () => onJump('previous'), ArrowRight: () => onJump('next'), End: () => onJump('last'), f: onFlip });
  return (
    <div class="stepper">
      <IconButton icon="flip" label={t('board-flip')} repeats onClick={onFlip} />
      {JUMPS.map(to => (
        <IconButton key={to} icon={to} label={t(`board-${to}`)} repeats onClick={() => onJump(to)} />
      ))}
      {children}
    </div>
  );
}
