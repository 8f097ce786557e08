// A long list of moves is made of groups, and one that is out of sight is neither laid out nor painted.

import type { ComponentChildren, VNode } from 'preact';

import { reveal } from './dom';

const ROW_REMS = 1.76;
/** For a list that is one line. */
const PAIR_WIDTH_REMS = 7;

/** Until it has been in sight, its size is guessed from `rows`. A custom property would restyle every move in it. */
export function MoveGroup({ rows, children }: { rows: number; children: ComponentChildren }): VNode {
  return (
    <div class="move-group" style={{ containIntrinsicSize: `auto ${rows * PAIR_WIDTH_REMS}rem auto ${rows * ROW_REMS}rem` }}>
      {children}
    </div>
  );
}

/**
 * Marks the move with this value in a list, and keeps it in sight until the function that this returns is called.
 * The mark is put on from outside, so that a step in a long game redraws two moves and not thousands.
 */
export function markCurrent(list: HTMLElement | null, value: string | number): () => void {
  const current = list?.querySelector(`[value="${value}"]`);
  const group = current?.closest('.move-group');
  current?.classList.add('current');
  // The group stays in hand from one of its moves to the next, or it would be laid out anew for each.
  if (!group?.classList.contains('in-hand')) list?.querySelector(':scope > .in-hand')?.classList.remove('in-hand');
  group?.classList.add('in-hand');
  const show = (): void => (current ? reveal(list, current) : list?.scrollTo(0, 0));
  show();
  // A drawer or a question takes room from the list.
  const sizes = new ResizeObserver(show);
  if (list) sizes.observe(list);
  // After a jump, the groups that have come into sight take their true sizes a frame later.
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(show)));
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    current?.classList.remove('current');
  };
}
