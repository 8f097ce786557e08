// Line icons on a grid of 24.

import { h } from './dom';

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
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  silence: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  hand: 'M6 3l12 9-5.5 1.5L10 19z',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const make = (tag: string): SVGElement => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const [svg, path] = [make('svg'), make('path')];
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.classList.add('icon');
  svg.ariaHidden = 'true';
  path.setAttribute('d', PATHS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name: IconName, label: string, act: () => unknown): HTMLButtonElement {
  return h('button.quiet', { type: 'button', title: label, ariaLabel: label, onclick: () => void act() }, icon(name));
}

/** An icon above its label. */
export function action(name: IconName, label: string, act: () => unknown): HTMLButtonElement {
  return h('button.action', { type: 'button', onclick: () => void act() }, icon(name), h('span', label));
}
