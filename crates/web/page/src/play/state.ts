// What passes between a game on the server and its page.

import type { BoardView, Color, PlayedMove, Score, Step } from '../api';

export interface Terms {
  level: string;
  colour: string;
  clock: string;
  variant: string;
  odds: string;
  name: string;
  secondName: string;
  start: string;
  contempt: number;
  seed: number;
  coach: boolean;
  evaluation: boolean;
  ponder: boolean;
  paced: boolean;
}

export interface Side {
  name: string;
  milliseconds: number | null;
  surplus: string[];
  lead: number;
}

export interface Game extends Record<Color, Side> {
  id: number | null;
  variant: string;
  /** The letters of what a pawn may become. */
  promotions: string;
  phase: 'person' | 'thinking' | 'paused' | 'over';
  engine: Color | null;
  orientation: Color;
  running: Color | null;
  board: BoardView;
  start: string;
  moves: PlayedMove[];
  undone: PlayedMove[];
  canUndo: boolean;
  opening: string | null;
  coach: boolean;
  showsEvaluation: boolean;
  evaluation: { score: Score; depth: number; line: string } | null;
  hint: PlayedMove | null;
  isAnswerDue: boolean;
  warning: string | null;
  punishment: Step | null;
  drawOffer: Color | null;
  claim: string | null;
  ending: string | null;
  winner: Color | null;
  notice: string | null;
  saveError: string | null;
}

export type Request =
  | { start: Terms }
  | { resume: number }
  | { move: string }
  | { coach: boolean }
  | { evaluation: boolean }
  | ('undo' | 'redo' | 'hint' | 'moveNow' | 'resign' | 'flip' | 'keepMove')
  | ('offerDraw' | 'acceptDraw' | 'declineDraw' | 'claimDraw');

export type News = { game: Game } | { refusal: string };
