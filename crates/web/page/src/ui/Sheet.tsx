// The score sheet of a game without variations.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { numbering } from '../board/chess';
import type { PlayedMove } from '../messages';
import { t } from '../shell/locale';
import { classes, reveal } from './dom';

/** What a review adds to a move: a mark such as `??`, its class, and the score. */
interface Note {
  mark?: string;
  kind?: string;
  aside: string;
}

interface Props {
  moves: PlayedMove[];
  notes?: Note[];
  /** Those that were taken back, and follow in grey. */
  undone?: PlayedMove[];
  /** The move after which this many have been played is marked. */
  ply: number;
  onLook: (ply: number) => unknown;
}

function cells(move: PlayedMove, index: number, isUndone: boolean, note?: Note): VNode[] {
  const { isWhite, number } = numbering(move.fen);
  const cell = (
    <button key={index} type="button" class={classes('move', isUndone && 'undone', !isWhite && 'second', note?.kind)} value={index + 1} tabIndex={-1} disabled={isUndone}>
      {move.san}
      {note?.mark}
      {note && <small>{note.aside}</small>}
    </button>
  );
  return isWhite || index === 0 ? [<span key={`number ${index}`}>{number}</span>, cell] : [cell];
}

export function Sheet({ moves, notes, undone, ply, onLook }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  // The mark is put on afterwards, so that a step in a long game redraws two cells and not thousands.
  const all = useMemo(() => [...moves, ...(undone ?? [])].flatMap((move, index) => cells(move, index, index >= moves.length, notes?.[index])), [moves, notes, undone]);
  useLayoutEffect(() => {
    const current = list.current?.querySelector(`[value="${ply}"]`);
    current?.classList.add('current');
    const show = (): void => reveal(list.current, current ?? list.current?.firstElementChild);
    show();
    // A question or a result takes room from the list, and must not hide the last move.
    const sizes = new ResizeObserver(show);
    if (list.current) sizes.observe(list.current);
    return () => {
      sizes.disconnect();
      current?.classList.remove('current');
    };
  }, [ply, all]);
  const look = ({ target }: Event): unknown => target instanceof HTMLButtonElement && onLook(Number(target.value));
  return (
    <div ref={list} class="sheet" role="group" aria-label={t('board-moves')} tabIndex={0} onClick={look}>
      {all}
    </div>
  );
}
