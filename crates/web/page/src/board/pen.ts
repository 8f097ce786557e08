// Drawing with a pen in hand. Two squares make an arrow, be they chosen or dragged between, and one twice a circle.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import type { HTMLAttributes } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { t } from '../shell/locale';
import type { BoardProps } from './Board';

interface Pen {
  /** What has been begun. */
  unfinished: DrawShape[];
  /** Chooses a square. */
  touch: (square: Key) => void;
  /** Drops what has been begun, and says whether there was anything. */
  cancel: () => boolean;
  /** For an element that lies over the board. */
  gestures: (squareAt: (event: PointerEvent) => Key | undefined) => HTMLAttributes<HTMLDivElement>;
}

export function usePen({ pen: brush, drawn = [], onDraw, view }: BoardProps, speak: (text: string) => void): Pen {
  const [begun, setBegun] = useState<{ orig: Key; dest?: Key }>();
  const pressed = useRef<Key>(undefined);
  useLayoutEffect(() => setBegun(undefined), [view.fen, brush === undefined]);

  /** Drawing the very same again erases it. */
  const finish = (orig: Key, end: Key): void => {
    const dest = end === orig ? undefined : end;
    const twin = drawn.find(shape => shape.orig === orig && shape.dest === dest);
    const isErased = twin?.brush === brush;
    setBegun(undefined);
    speak(isErased ? t('draw-erased') : dest ? t('draw-arrow', { from: orig, to: dest }) : t('draw-circle', { square: orig }));
    void onDraw?.([...drawn.filter(shape => shape !== twin), ...(isErased ? [] : [{ orig, dest, brush }])]);
  };
  const touch = (square: Key): void => {
    if (begun) return finish(begun.orig, square);
    setBegun({ orig: square });
    speak(t('draw-begun', { square }));
  };
  const cancel = (): boolean => {
    pressed.current = undefined;
    setBegun(undefined);
    return begun !== undefined;
  };
  const gestures: Pen['gestures'] = squareAt => ({
    onPointerDown: event => {
      pressed.current = squareAt(event);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: event => {
      const [orig, dest] = [pressed.current, pressed.current && squareAt(event)];
      if (orig && dest && dest !== (begun?.dest ?? orig)) setBegun({ orig, dest: dest === orig ? undefined : dest });
    },
    onPointerUp: event => {
      const [orig, end] = [pressed.current, squareAt(event)];
      pressed.current = undefined;
      if (!orig || !end) cancel();
      else if (end === orig) touch(end);
      else finish(orig, end);
    },
    onPointerCancel: cancel,
    onContextMenu: event => event.preventDefault(),
  });
  return { unfinished: begun && brush ? [{ ...begun, brush, modifiers: { lineWidth: 6 } }] : [], touch, cancel, gestures };
}
