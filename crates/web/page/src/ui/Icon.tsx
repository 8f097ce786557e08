// Line icons on a grid of 24.

import type { VNode } from 'preact';

const PATHS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  hint: 'M10 21h4M9 17h6v-2.5a6 6 0 1 0-6 0z',
  hurry: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  draw: 'M5 9h14M5 15h14',
  resign: 'M6 21V4M6 5h13l-3 4 3 4H6',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  comment: 'M4 5h16v11H10l-4 4v-4H4z',
  book: 'M12 7v13M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2',
  promote: 'M5 4h14M12 20V9M7 13l5-5 5 5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  arrow: 'M5 19L18 6M9 6h9v9',
  hand: 'M6 3l12 9-5.5 1.5L10 19z',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  close: 'M6 6l12 12M18 6L6 18',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
