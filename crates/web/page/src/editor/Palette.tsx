import type { Api } from '@lichess-org/chessground/api';
import type { Role } from '@lichess-org/chessground/types';
import type { Signal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';

import { Piece, pieceName } from '../board/Piece';
import type { Color } from '../messages';
import { t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';

const ROLES: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

/** What a tap on a square does. */
export type Tool = { color: Color; role: Role } | 'hand' | 'remove';

export function Palette({ tool, ground }: { tool: Signal<Tool>; ground: RefObject<Api | null> }): VNode {
  const chosen = tool.value;
  const piece = (color: Color, role: Role): VNode => {
    const drag = (event: MouseEvent): void => {
      tool.value = 'hand';
      ground.current?.state.dom.bounds.clear();
      ground.current?.dragNewPiece({ color, role }, event, true);
    };
    const [name, isChosen] = [pieceName(color, role), typeof chosen === 'object' && chosen.color === color && chosen.role === role];
    return (
      <Button key={color + role} repeats title={name} aria-label={name} aria-pressed={isChosen} onMouseDown={event => event.button === 0 && drag(event)} onClick={() => (tool.value = { color, role })}>
        <Piece color={color} role={role} />
      </Button>
    );
  };
  const plain = (name: 'hand' | 'remove'): VNode => <IconButton icon={name} label={t(`editor-${name}`)} aria-pressed={chosen === name} onClick={() => (tool.value = name)} />;
  return (
    <div class="palette">
      {ROLES.map(role => piece('white', role))}
      {plain('hand')}
      {ROLES.map(role => piece('black', role))}
      {plain('remove')}
    </div>
  );
}
