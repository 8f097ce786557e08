// Small parts that several pages share.

import type { Color, PlayedMove, ScoreView } from '../messages';
import { form, h } from './dom';
import { iconButton } from './icons';

export class EvaluationBar {
  private readonly white = h('div');
  readonly element = h('div.evaluation-bar', { ariaHidden: 'true' }, this.white);

  /** Without a score it stays where it was, so that it does not jump between moves. */
  show(isVisible: boolean, orientation: Color, score?: ScoreView): void {
    this.element.classList.toggle('off', !isVisible);
    this.element.classList.toggle('flipped', orientation === 'black');
    if (score) this.element.style.setProperty('--white', `${100 * score.share}%`);
  }
}

export function scoreBadge(score: ScoreView): HTMLElement {
  return h('span.score', { className: `score ${score.share < 0.5 ? 'for-black' : 'for-white'}` }, score.text);
}

/** Who played the move that led to `fen`, and its number. */
export function numbering(fen: string): { isWhite: boolean; number: number } {
  const fields = fen.split(' ');
  const isWhite = fields[1] === 'b';
  return { isWhite, number: Number(fields[5]) - (isWhite ? 0 : 1) };
}

/** `12. Nf3` or `Nc6`; or `12… Nc6` where a line starts. */
export function numbered(move: PlayedMove, startsLine: boolean): string {
  const { isWhite, number } = numbering(move.fen);
  return isWhite ? `${number}.\u00a0${move.san}` : startsLine ? `${number}…\u00a0${move.san}` : move.san;
}

export function moveInput(attempt: (text: string) => void): HTMLFormElement {
  const input = h('input', {
    ariaLabel: 'Type a move',
    placeholder: 'Type a move: e4, Nf3…',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: false,
    maxLength: 20,
  });
  const submit = (): void => {
    if (input.value.trim()) attempt(input.value.trim());
    input.value = '';
  };
  return form('move-input', submit, input);
}

export type Jump = 'first' | 'previous' | 'next' | 'last';

export const JUMP_KEYS = new Map<string, Jump>([
  ['Home', 'first'],
  ['ArrowLeft', 'previous'],
  ['ArrowRight', 'next'],
  ['End', 'last'],
]);

export function stepper(jump: (to: Jump) => void, flip: () => void): HTMLElement {
  const labels: [Jump, string][] = [
    ['first', 'Start of the game'],
    ['previous', 'Previous move'],
    ['next', 'Next move'],
    ['last', 'Last move'],
  ];
  return h('div.stepper', iconButton('flip', 'Flip the board', flip), ...labels.map(([to, label]) => iconButton(to, label, () => jump(to))));
}
