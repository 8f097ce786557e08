import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Color } from '../messages';
import { t } from '../shell/locale';
import { classes } from '../ui/dom';
import { ROLES } from './chess';
import { Piece } from './Piece';

interface Props {
  color: Color;
  letters: string;
  /** Where the choices stand on a flat board, from the left, and whether they rise from its near edge. */
  column?: number;
  upward?: boolean;
  /** Gets a letter, or nothing if the player backs out. */
  onAnswer: (letter?: string) => unknown;
}

/** Covers the board with what a pawn may become. */
export function Promotion({ color, letters, column = 0, upward, onAnswer }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  // The tap that moved the pawn ends in a click here, which is no answer.
  const isPressed = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  const click = (event: MouseEvent): unknown => (isPressed.current || event.detail === 0) && onAnswer((event.target as Element).closest('button')?.value);
  const press = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') onAnswer();
  };
  return (
    <div ref={element} class="promotion" onPointerDown={() => (isPressed.current = true)} onClick={click} onKeyDown={press}>
      <div class={classes(upward && 'upward')} style={{ left: `${12.5 * column}%` }}>
        {[...ROLES]
          .filter(([letter]) => letters.includes(letter))
          .map(([letter, role]) => (
            <button key={letter} type="button" value={letter} aria-label={t('board-promote', { piece: role })}>
              <Piece color={color} role={role} />
            </button>
          ))}
      </div>
    </div>
  );
}
