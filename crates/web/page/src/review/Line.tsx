import type { VNode } from 'preact';

import { numbered } from '../board/chess';
import type { ShownMove } from '../messages';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';

interface Props {
  name: string;
  moves: ShownMove[];
  /** The index of the move that is on the board. */
  current?: number;
  onLook: (index: number) => unknown;
}

/** A line whose moves can be looked at. */
export function Line({ name, moves, current, onLook }: Props): VNode | null {
  if (moves.length === 0) return null;
  return (
    <p class="told-line" role="group" aria-label={name}>
      <small>{name}</small>
      {moves.map((move, index) => (
        <Button key={index} class={classes('move', index === current && 'current')} aria-current={index === current} onClick={() => onLook(index)}>
          {numbered(move, index === 0)}
        </Button>
      ))}
    </p>
  );
}
