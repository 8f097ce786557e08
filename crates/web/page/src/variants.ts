// The variants: their names, their boards, and a short page of rules for each.

import { go, type Page } from './router';
import { Board, pieceImage, type Surface } from './ui/board';
import { Cube } from './ui/cube';
import { button, h } from './ui/dom';

interface Rules {
  title: string;
  role: string;
  summary: string;
  points: string[];
  /** The pieces that do not move as in chess. */
  pieces?: [string, string][];
}

export const VARIANTS = new Map<string, Rules>(Object.entries({
  chess960: {
    title: 'Chess960',
    role: 'rook',
    summary: 'The first rank is shuffled.',
    points: [
      'The pieces behind the pawns start in one of 960 orders, the same for both sides.',
      'To castle, move the king onto its rook. They end where they would in chess.',
      'All else is as in chess.',
    ],
  },
  antichess: {
    title: 'Antichess',
    role: 'king',
    summary: 'Lose all your pieces to win.',
    points: [
      'You win when you have no piece left, or no move.',
      'If you can capture, you must. Among several captures you may choose.',
      'The king is an ordinary piece: there is no check and no castling, and a pawn may become a king.',
      'The same position three times, or fifty moves with no capture or pawn move, is a draw. So is a game with only bishops that can never meet.',
    ],
  },
  chaturanga: {
    title: 'Chaturanga',
    role: 'bishop',
    summary: 'The ancestor of chess, with elephants.',
    points: [
      'Checkmate wins, and so does leaving your opponent without a move. A king left alone plays on.',
      'The king, rooks and knights move as in chess. There is no castling.',
      'The same position three times, or seventy moves with no capture or pawn move, is a draw.',
    ],
    pieces: [
      ['queen', 'The ferz, written Q, steps one square diagonally.'],
      ['bishop', 'The elephant, written B, leaps exactly two squares diagonally, over anything.'],
      ['pawn', 'A pawn never steps twice, and becomes a ferz on the last rank.'],
    ],
  },
  raumschach: {
    title: 'Raumschach',
    role: 'unicorn',
    summary: 'Chess in three dimensions.',
    points: [
      'The five boards are the levels of a cube, from A at the bottom to E at the top. A cell is named by level, file and rank, as in Cc3, and a move by its two cells.',
      'Checkmate wins. There is no castling, double step or en passant.',
      'Stalemate, two bare kings, the same position three times, and fifty moves with no capture or pawn move are draws.',
    ],
    pieces: [
      ['rook', 'A rook changes one of level, file and rank: it goes through the faces of its cell.'],
      ['bishop', 'A bishop changes two of them by the same amount: it goes through the edges.'],
      ['unicorn', 'A unicorn changes all three by the same amount: it goes through the corners.'],
      ['queen', 'The queen moves as any of those three, and the king one step in the same ways.'],
      ['knight', 'A knight leaps two cells along one axis and one along another.'],
      ['pawn', 'A pawn steps one rank forward, or one level towards the enemy. From Cc3 a white pawn captures on Cb4, Cd4, Db3, Dd3 and Dc4. It is promoted on the rank where the enemy king began, to any piece but a king.'],
    ],
  },
}));

/** Whether the analysis board and the review can take a game of this variant. */
export function isChess(variant: string): boolean {
  return variant === 'chess' || variant === 'chess960';
}

export function surfaceFor(variant: string, attempt: (move: string) => void, promotions?: string): Surface {
  return variant === 'raumschach' ? new Cube(attempt, promotions ?? '') : new Board(attempt, promotions);
}

export function variantCards(): HTMLElement[] {
  return [...VARIANTS].map(([name, { title, role, summary }]) => {
    const card = h('a.lesson', { href: `#/rules/${name}` }, pieceImage('white', role), h('span', h('strong', title), h('span.faint', summary)));
    card.dataset.variant = name;
    return card;
  });
}

export function rulesPage([name = '']: string[]): Page {
  const rules = VARIANTS.get(name);
  if (!rules) throw new Error('There is no such variant.');
  const element = h(
    'section.card.narrow.rules',
    h('h1', rules.title),
    h('ul', ...rules.points.map(point => h('li', point))),
    ...(rules.pieces ?? []).map(([role, text]) => h('p.row', pieceImage('white', role), h('span', text))),
    button(`Play ${rules.title}`, () => go(`play/new?variant=${name}`), 'primary'),
  );
  element.dataset.variant = name;
  return { title: rules.title, element };
}
