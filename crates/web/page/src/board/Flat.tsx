// Chessground, with a promotion picker, a keyboard cursor, and word of illegal attempts.

import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Config } from '@lichess-org/chessground/config';
import type { Key } from '@lichess-org/chessground/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Step } from '../messages';
import { t } from '../shell/locale';
import { classes } from '../ui/dom';
import type { BoardProps } from './Board';
import { needsPromotionChoice } from './chess';
import { FILES, stepped } from './cursor';
import { usePen } from './pen';
import { pieceName } from './Piece';
import { Promotion } from './Promotion';

const ANIMATION_MILLISECONDS = 180;

function sceneOf({ view, last, movable, onPremove }: BoardProps): Config {
  const dests = new Map<Key, Key[]>();
  for (const { from, to } of movable === view.turn ? view.legal : []) dests.set(from as Key, [...(dests.get(from as Key) ?? []), to as Key]);
  return {
    fen: view.fen,
    turnColor: view.turn,
    check: view.check,
    lastMove: last?.from ? [last.from as Key, last.to as Key] : undefined,
    movable: { color: movable, dests },
    premovable: { enabled: onPremove !== undefined },
  };
}

export function Flat(props: BoardProps): VNode {
  const { view, orientation, last, movable, premove, drawn = [], marks = {}, config } = props;
  const surface = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const latest = useRef(props);
  latest.current = props;
  const isDrawing = useRef(false);
  const [cursor, setCursor] = useState<Key>();
  const [spoken, setSpoken] = useState('');
  const [promoting, setPromoting] = useState<Step>();
  const pen = usePen(props, setSpoken);
  const shapes = [...(props.shapes ?? []), ...pen.unfinished];
  // Chessground changes its own state as the user acts. Each new round puts the props back.
  const [round, setRound] = useState(0);
  const restore = (): void => setRound(earlier => earlier + 1);
  const attempt = (move: string): void => void Promise.resolve(latest.current.onMove?.(move)).finally(restore);

  useLayoutEffect(() => {
    if (!surface.current) return;
    const moved = (from: Key, to: Key): void => (needsPromotionChoice(latest.current.view, from, to) ? setPromoting({ from, to }) : attempt(from + to));
    const made = Chessground(surface.current, {
      fen: view.fen,
      orientation,
      disableContextMenu: true,
      animation: { duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ANIMATION_MILLISECONDS },
      movable: { free: false, events: { after: moved } },
      premovable: { events: { set: (from, to) => latest.current.onPremove?.({ from, to }), unset: () => latest.current.onPremove?.() } },
      drawable: {
        onChange: all => {
          const { onDraw, drawn: kept = [] } = latest.current;
          // A plain click wipes chessground's arrows, but must not wipe those that are kept.
          if (onDraw && isDrawing.current) void onDraw([...all]);
          else if (onDraw) made.state.drawable.shapes = [...kept];
        },
      },
    });
    ground.current = made;
    if (props.groundRef) props.groundRef.current = made;
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    setPromoting(undefined);
    ground.current?.set({ ...sceneOf(props), drawable: { shapes: [...drawn] } });
    if (config) ground.current?.set(config);
    else if (!movable) ground.current?.cancelMove();
  }, [view.fen, view.legal.length, last?.from, last?.to, movable, round]);
  useLayoutEffect(() => void (config && ground.current?.set(config)), [config]);
  useLayoutEffect(() => ground.current?.set({ orientation }), [orientation]);
  useLayoutEffect(() => ground.current?.setAutoShapes(shapes), [JSON.stringify(shapes)]);
  useLayoutEffect(() => ground.current?.setShapes([...drawn]), [JSON.stringify(drawn)]);
  useLayoutEffect(() => {
    if (!ground.current) return;
    const { state } = ground.current;
    state.highlight.custom = new Map(Object.entries(cursor ? { ...marks, [cursor]: `${marks[cursor] ?? ''} cursor` } : marks) as [Key, string][]);
    state.premovable.current = premove && [premove.from as Key, premove.to as Key];
    state.dom.redraw();
  }, [JSON.stringify(marks), cursor, premove]);

  /** Chessground drops an illegal move in silence. A click on one's own piece is no attempt, but a drop on it is. */
  const noticeIllegal = (to: Key | undefined, isDrop: boolean): void => {
    if (!ground.current || !to) return;
    const { selected: from, pieces, movable: { color, dests, free }, turnColor } = ground.current.state;
    const isAttempt = from && from !== to && !free && color === turnColor && (isDrop || pieces.get(to)?.color !== turnColor);
    if (isAttempt && !dests?.get(from)?.includes(to)) attempt(from + to);
  };
  const squareAt = (event: PointerEvent): Key | undefined => {
    // The board may have moved without changing its size.
    ground.current?.state.dom.bounds.clear();
    return ground.current?.getKeyAtDomPos([event.clientX, event.clientY]);
  };
  const pointerDown = (event: PointerEvent): void => {
    const square = squareAt(event);
    isDrawing.current = event.button !== 0 || event.shiftKey;
    if (!isDrawing.current) noticeIllegal(square, false);
  };
  const pointerUp = (event: PointerEvent): unknown => ground.current?.state.draggable.current?.started && noticeIllegal(squareAt(event), true);

  const press = (event: KeyboardEvent): void => {
    // After a click on the board, the arrow keys still step through the game.
    if (!ground.current || (!cursor && !(event.currentTarget as Element).matches(':focus-visible'))) return;
    const { pieces, selected } = ground.current.state;
    const next = stepped(cursor, event.key, orientation);
    if (next) {
      const piece = pieces.get(next);
      setCursor(next);
      setSpoken(piece ? `${next}, ${pieceName(piece.color, piece.role, props.variant)}` : next);
    } else if ((event.key === 'Enter' || event.key === ' ') && cursor && props.pen) {
      pen.touch(cursor);
    } else if ((event.key === 'Enter' || event.key === ' ') && cursor) {
      noticeIllegal(cursor, false);
      ground.current.selectSquare(cursor === selected ? null : cursor);
      if (ground.current.state.selected) setSpoken(t('board-picked-up', { square: cursor }));
    } else if (event.key === 'Escape' && props.pen) {
      // With nothing begun, the key is the page's.
      if (!pen.cancel()) return;
    } else if (event.key === 'Escape') {
      ground.current.cancelMove();
    } else {
      return;
    }
    event.preventDefault();
  };

  const promote = ({ from, to }: Step, letter?: string): void => {
    setPromoting(undefined);
    if (letter) attempt(from + to + letter);
    else restore();
  };
  const file = FILES.indexOf(promoting?.to.charAt(0) ?? '');
  return (
    <div class={classes('board', props.pen && 'drawing')} data-variant={props.variant} tabIndex={0} role="application" aria-label={t(props.pen ? 'draw-board' : 'board-label')} onKeyDown={press} onBlur={() => setCursor(undefined)}>
      <div ref={surface} aria-hidden="true" onPointerDown={pointerDown} onPointerUp={pointerUp} />
      {props.pen && <div class="paper" {...pen.gestures(squareAt)} />}
      <div class="unseen" aria-live="polite">
        {spoken}
      </div>
      {promoting && (
        <Promotion
          color={view.turn}
          letters={props.promotions ?? 'qrbn'}
          column={orientation === 'white' ? file : 7 - file}
          upward={view.turn !== orientation}
          onAnswer={letter => promote(promoting, letter)}
        />
      )}
    </div>
  );
}
