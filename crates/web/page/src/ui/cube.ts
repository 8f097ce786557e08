// The board of Raumschach: five levels, with a piece's legal moves lit across all of them.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Color } from '../messages';

import { pieceImage, promotionPicker, ROLES, type Scene, type Surface } from './board';
import { fill, h } from './dom';

const LEVELS = 'ABCDE';
const FILES = 'abcde';
const SIZE = 5;
/** Changes of level, file and rank, as White sees them. */
const CURSOR_STEPS = new Map([
  ['ArrowLeft', [0, -1, 0]],
  ['ArrowRight', [0, 1, 0]],
  ['ArrowUp', [0, 0, 1]],
  ['ArrowDown', [0, 0, -1]],
  ['PageUp', [1, 0, 0]],
  ['PageDown', [-1, 0, 0]],
]);

interface Piece {
  color: Color;
  role: string;
}

function cellName(level: number, file: number, rank: number): string {
  return `${LEVELS[level]}${FILES[file]}${rank + 1}`;
}

function piecesOf(fen: string): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  fen.split(' ')[0]?.split('|').forEach((board, level) =>
    board.split('/').forEach((row, fromTop) =>
      [...row.replace(/\d/g, run => '.'.repeat(Number(run)))].forEach((letter, file) => {
        const role = ROLES.get(letter.toLowerCase());
        if (role) pieces.set(cellName(level, file, SIZE - 1 - fromTop), { color: letter < 'a' ? 'white' : 'black', role });
      }),
    ),
  );
  return pieces;
}

export class Cube implements Surface {
  readonly element = h('div.cube', { role: 'group', ariaLabel: 'Five levels. Arrow keys move on one; Page Up and Page Down change level.' });
  private readonly cells = new Map<string, HTMLButtonElement>();
  private orientation?: Color;
  private scene?: Scene;
  private pieces = new Map<string, Piece>();
  private shapes: DrawShape[] = [];
  private selected?: string;
  private premove?: [string, string];
  private picker?: HTMLElement;

  constructor(
    private readonly attempt: (move: string) => void,
    private readonly promotions: string,
  ) {}

  orient(orientation: Color): void {
    if (orientation === this.orientation) return;
    this.orientation = orientation;
    const seen = (index: number): number => (orientation === 'white' ? index : SIZE - 1 - index);
    const level = (name: string, index: number): HTMLElement => {
      const cells = Array.from({ length: SIZE * SIZE }, (_, place) => this.makeCell(index, seen(place % SIZE), seen(SIZE - 1 - Math.floor(place / SIZE))));
      return h('section', h('h2', `Level ${name}`), h('div.cells', ...cells));
    };
    fill(this.element, ...[...LEVELS].map(level), h('p.legend', 'A is the bottom of the cube, and E the top. Point at a cell to see those above and below it.'));
    this.paint();
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.pieces = piecesOf(scene.view.fen);
    this.picker?.remove();
    if (!scene.movable) this.premove = undefined;
    if (!this.isOwn(this.selected)) this.selected = undefined;
    this.paint();
  }

  draw(shapes: DrawShape[]): void {
    this.shapes = shapes;
    this.paint();
  }

  playPremove(): void {
    const move = this.scene?.view.legal.find(({ from, to }) => from === this.premove?.[0] && to === this.premove[1]);
    this.cancelPremove();
    if (move) this.attempt(move.from + move.to + (move.promotes ? 'q' : ''));
  }

  cancelPremove(): void {
    this.premove = undefined;
    this.paint();
  }

  destroy(): void {
    this.element.remove();
  }

  private makeCell(level: number, file: number, rank: number): HTMLElement {
    const name = cellName(level, file, rank);
    const cell = h('button.cell', { type: 'button', value: name, tabIndex: name === 'Cc3' ? 0 : -1 });
    cell.classList.toggle('dark', (level + file + rank) % 2 === 0);
    cell.onpointerdown = event => {
      // A finger is otherwise held to the cell that it first touched.
      cell.releasePointerCapture(event.pointerId);
      if (event.button === 0) this.choose(name);
    };
    cell.onpointerup = () => this.selected && !this.isOwn(name) && this.choose(name);
    cell.onclick = event => event.detail === 0 && this.choose(name);
    cell.onpointerenter = () => this.markColumn(name);
    cell.onpointerleave = () => this.markColumn();
    cell.onkeydown = event => {
      const [up = 0, right = 0, forward = 0] = CURSOR_STEPS.get(event.key) ?? [];
      const sign = this.orientation === 'white' ? 1 : -1;
      if (!CURSOR_STEPS.has(event.key) || !cell.matches(':focus-visible')) return;
      this.cells.get(cellName(level + up, file + sign * right, rank + sign * forward))?.focus();
      event.preventDefault();
    };
    this.cells.set(name, cell);
    return cell;
  }

  private markColumn(name?: string): void {
    for (const [other, cell] of this.cells) cell.classList.toggle('under', other.slice(1) === name?.slice(1));
  }

  private isOwn(name?: string): boolean {
    return name !== undefined && this.scene?.movable !== undefined && this.pieces.get(name)?.color === this.scene.movable;
  }

  private choose(to: string): void {
    const { scene, selected: from } = this;
    this.premove = undefined;
    this.selected = this.isOwn(to) && to !== from ? to : undefined;
    if (scene && from && !this.isOwn(to)) {
      if (scene.movable !== scene.view.turn) this.premove = [from, to];
      else if (!scene.view.legal.some(move => move.from === from && move.to === to && move.promotes)) this.attempt(from + to);
      else this.picker = promotionPicker(this.element, scene.view.turn, this.promotions, letter => letter && this.attempt(from + to + letter));
    }
    this.paint();
  }

  private paint(): void {
    const { scene, selected } = this;
    if (!scene) return;
    const { view, last, movable } = scene;
    const targets = movable === view.turn ? view.legal.filter(move => move.from === selected).map(move => move.to) : [];
    const [nearRank, nearFile] = this.orientation === 'white' ? ['1', 'a'] : ['5', 'e'];
    for (const [name, cell] of this.cells) {
      const piece = this.pieces.get(name);
      const isMarked = (brush: string): boolean => this.shapes.some(shape => shape.brush === brush && [shape.orig, shape.dest].some(end => end === name));
      const states = {
        last: name === last?.from || name === last?.to,
        check: view.check && piece?.role === 'king' && piece.color === view.turn,
        selected: name === selected || (this.premove?.includes(name) ?? false),
        target: targets.includes(name),
        green: isMarked('green'),
        red: isMarked('red'),
      };
      for (const [state, holds] of Object.entries(states)) cell.classList.toggle(state, holds);
      const label = piece ? `${name}, ${piece.color} ${piece.role}` : name;
      if (cell.ariaLabel === label) continue;
      cell.ariaLabel = label;
      fill(cell, piece && pieceImage(piece.color, piece.role), name[1] === nearFile && h('small.rank', name[2]), name[2] === nearRank && h('small.file', name[1]));
    }
  }
}
