import { ask } from '../shell/api';
import type { SecondOpinion } from './solving';

/** The server's opinion. */
export const judge: SecondOpinion = (fen, text, solution) => ask('puzzles/attempt', { fen, text, solution });
