// The board of any variant. It shows its props, and only reports what the user tries.

import type { Api } from '@lichess-org/chessground/api';
import type { Config } from '@lichess-org/chessground/config';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { RefObject, VNode } from 'preact';

import type { BoardView, Color, Step } from '../messages';
import { Cube } from './Cube';
import { Flat } from './Flat';

export interface BoardProps {
  view: BoardView;
  orientation: Color;
  last?: Step | null;
  variant?: string;
  /** Whose pieces can be picked up. */
  movable?: Color;
  /**
   * Gets each move that is tried, legal or not, such as `e2e4` or `a7a8q`. The piece stays where it was put until
   * the promise that this returns has settled; then the board shows `view` again, changed or not.
   */
  onMove?: (move: string) => unknown;
  /** The letters of what a pawn may become. */
  promotions?: string;
  /** A move that waits for its turn. With `onPremove`, a move out of turn is reported there. */
  premove?: Step;
  onPremove?: (premove?: Step) => void;
  /** The page's arrows and marks. */
  shapes?: DrawShape[];
  /** The user's own. Without `onDraw` they last until a click or a move. */
  drawn?: DrawShape[];
  onDraw?: (drawn: DrawShape[]) => unknown;
  /** A brush. With it and `onDraw`, a finger, the left button and the keyboard draw, and move no piece. */
  pen?: string;
  /** A class for each of some squares, such as `star`. */
  marks?: Record<string, string>;
  /** For the editor: chessground's settings, which are applied after the board's own, and chessground itself. */
  config?: Config;
  groundRef?: RefObject<Api | null>;
}

export function Board(props: BoardProps): VNode {
  return props.variant === 'raumschach' ? <Cube {...props} /> : <Flat {...props} />;
}
