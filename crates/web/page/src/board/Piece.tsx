import { h, type VNode } from 'preact';

import type { Color } from '../messages';
import { t } from '../shell/locale';
import { classes } from '../ui/dom';

/** Chaturanga's pieces have the letters of chess's, and other names. */
export function roleIn(variant: string | undefined, role: string): string {
  return (variant === 'chaturanga' && { queen: 'ferz', bishop: 'elephant' }[role]) || role;
}

/** "white rook" */
export function pieceName(color: Color, role: string, variant?: string): string {
  return t('board-piece', { colour: color, piece: roleIn(variant, role) });
}

/** A picture, which a screen reader passes over. */
export function Piece({ color, role }: { color: Color; role: string }): VNode {
  return <span class="cg-wrap piece-image">{h('piece', { class: classes(color, role, role === 'unicorn' && 'knight') })}</span>;
}
