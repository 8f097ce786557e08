// The one thing that the player most needs to know or answer.

import { opposite, titled } from '../api';
import type { GameView, PlayRequest } from '../messages';
import { button, type Child, h } from '../ui/dom';
import { isChess } from '../variants';
import { begin, lastTerms } from './setup';

export interface Notice {
  kind: '' | 'question' | 'trouble' | 'ending';
  headline?: string;
  text: string;
  buttons?: Child[];
}

function ending(game: GameView, text: string): Notice {
  const person = game.engine && opposite(game.engine);
  const headline = !game.winner ? 'A draw' : !person ? `${game[game.winner].name} wins` : game.winner === person ? 'You win!' : 'Ferz wins';
  const isStored = isChess(game.variant) && game.id !== null && game.moves.length > 0;
  const buttons = [
    isStored && h('a.button.primary', { href: `#/review/${game.id}` }, 'Review'),
    isStored && h('a.button', { href: `#/analysis/${game.id}?side=${game.orientation}` }, 'Analyse'),
    button('Play again', () => begin(lastTerms())),
  ];
  return { kind: 'ending', headline, text: `${text}.`, buttons };
}

export function noticeFor(game: GameView, refusal: string | undefined, send: (request: PlayRequest) => void): Notice {
  const answer = (label: string, request: PlayRequest, className = ''): Child => button(label, () => send(request), className);
  if (game.warning) {
    const buttons = [answer('Take it back', 'undo', 'primary'), answer('Keep my move', 'keepMove')];
    return { kind: 'question', headline: 'Are you sure?', text: game.warning, buttons };
  }
  if (game.ending) return ending(game, game.ending);
  if (refusal) return { kind: 'trouble', text: refusal };
  if (game.drawOffer && (!game.engine || game.drawOffer === game.engine)) {
    const buttons = [answer('Accept', 'acceptDraw', 'primary'), answer('Decline', 'declineDraw')];
    return { kind: 'question', text: `${game[game.drawOffer].name} offers a draw.`, buttons };
  }
  if (game.claim && game.phase === 'person') {
    return { kind: 'question', text: `You may claim a draw by ${game.claim}.`, buttons: [answer('Claim the draw', 'claimDraw')] };
  }
  if (game.hint) return { kind: '', text: `Hint: ${game.hint.san}` };
  if (game.notice) return { kind: 'question', text: game.notice };
  if (game.phase === 'paused') return { kind: '', text: 'The coach is looking…' };
  if (game.phase === 'thinking' || game.isAnswerDue) return { kind: '', text: 'Ferz is thinking…' };
  const turn = game.engine ? 'Your move' : `${titled(game.board.turn)} to move`;
  return { kind: '', text: game.board.check ? `Check! ${turn}.` : turn };
}

export class NoticeBoard {
  readonly element = h('div.notice', { role: 'status' });
  private shown = '';

  /** The same notice again is left alone, so that its buttons stay under the finger. */
  show({ kind, headline, text, buttons }: Notice): void {
    if (this.shown === text) return;
    this.shown = text;
    this.element.className = `notice ${kind}`;
    this.element.replaceChildren(...(headline ? [h('h2', headline)] : []), h('p', text), ...(buttons ? [h('div.row', ...buttons)] : []));
  }
}
