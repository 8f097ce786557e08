// The score sheet of a game without variations.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { numbering } from '../board/chess';
import type { PlayedMove } from '../messages';
import { t } from '../shell/locale';
import { classes } from './dom';
import { markCurrent, MoveGroup } from './MoveGroup';

/** The moves are drawn in groups, so that a new one redraws only the last. It is even, so that White begins each. */
const GROUP_PLIES = 40;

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

/** The same element as before for as long as its moves are the same, so that Preact passes over it. */
function Group({ moves, first, played, notes }: { moves: PlayedMove[]; first: number; played: number; notes?: Note[] }): VNode {
  const draw = (): VNode => (
    <MoveGroup rows={Math.ceil(moves.length / 2)}>
      {moves.flatMap((move, index) => cells(move, first + index, index >= played, notes?.[first + index]))}
    </MoveGroup>
  );
  return useMemo(draw, [...moves, played, notes]);
}

function groups({ moves, undone = [], notes }: Omit<Props, 'ply' | 'onLook'>): VNode[] {
  const [all, found] = [[...moves, ...undone], [] as VNode[]];
  let end = GROUP_PLIES - Number(all[0] !== undefined && !numbering(all[0].fen).isWhite);
  for (let first = 0; first < all.length; [first, end] = [end, end + GROUP_PLIES]) {
    const played = Math.max(0, Math.min(end, moves.length) - first);
    found.push(<Group key={first} moves={all.slice(first, end)} first={first} played={played} notes={notes} />);
  }
  return found;
}

export function Sheet({ moves, notes, undone, ply, onLook }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  const all = useMemo(() => groups({ moves, undone, notes }), [moves, notes, undone]);
  useLayoutEffect(() => markCurrent(list.current, ply), [ply, all]);
  const look = ({ target }: Event): unknown => target instanceof HTMLButtonElement && onLook(Number(target.value));
  return (
    <div ref={list} class="sheet" role="group" aria-label={t('board-moves')} tabIndex={0} onClick={look}>
      {all}
    </div>
  );
}
