// The one thing that the player most needs to know or answer.

import type { ComponentChildren, VNode } from 'preact';

import type { GameEnding, GameView, PlayAction } from '../messages';
import { say, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';
import { isChess } from '../variants/variants';
import { begin } from './begin';
import type { Game } from './game';

interface Said {
  kind?: 'question' | 'trouble' | 'ending' | 'earlier';
  headline?: string;
  text: string;
  buttons?: ComponentChildren[];
}

function ending(view: GameView, { text, winner }: GameEnding): Said {
  const { id, rematch, engine } = view;
  const isStored = isChess(view.variant) && id !== null && view.moves.length > 0;
  return {
    kind: 'ending',
    headline: winner && engine ? t(winner === engine ? 'play-ferz-wins' : 'play-you-win') : undefined,
    text: view.notice?.id === 'rating-now' ? `${say(text)}. ${say(view.notice)}` : `${say(text)}.`,
    buttons: [
      isStored && <a class="button primary" href={`#/review/${id}`}>{t('play-review')}</a>,
      isStored && <a class="button" href={`#/analysis/${id}?side=${view.orientation}`}>{t('play-analyse')}</a>,
      rematch && <Button onClick={() => begin(rematch)}>{t('play-again')}</Button>,
    ],
  };
}

function turn(view: GameView): string {
  if (view.phase === 'paused') return t('play-coach-looks');
  if (view.phase === 'thinking' || view.isAnswerDue) return t('play-thinking');
  const text = view.engine ? t('play-your-move') : t('play-to-move', { colour: view.board.turn });
  return view.board.check ? t('play-check', { turn: text }) : text;
}

function said(game: Game, view: GameView): Said {
  const answer = (label: string, action: PlayAction, name?: string): VNode => (
    <Button class={name} onClick={() => game.act(action)}>
      {label}
    </Button>
  );
  const farewell = game.socket.farewell.value;
  if (farewell) return { kind: 'trouble', text: say(farewell), buttons: [<Button onClick={() => game.socket.open()}>{t('shell-retry')}</Button>] };
  if (!game.isLive.value) return { kind: 'trouble', text: t('play-disconnected') };
  if (view.warning) {
    const buttons = [answer(t('play-take-it-back'), 'undo', 'primary'), answer(t('play-keep-move'), 'keepMove')];
    return { kind: 'question', headline: t('play-are-you-sure'), text: view.warning.map(say).join(' '), buttons };
  }
  if (view.ending) return ending(view, view.ending);
  if (game.looking.value !== undefined) {
    return { kind: 'earlier', text: t('play-earlier'), buttons: [<Button class="link" onClick={() => game.look(Infinity)}>{t('play-back-to-game')}</Button>] };
  }
  if (game.refusal.value) return { kind: 'trouble', text: say(game.refusal.value) };
  if (view.drawOffer && view.drawOffer !== game.person) {
    const text = view.engine ? t('play-ferz-offers') : t('play-offers', { colour: view.drawOffer });
    return { kind: 'question', text, buttons: [answer(t('play-accept'), 'acceptDraw', 'primary'), answer(t('play-decline'), 'declineDraw')] };
  }
  if (view.hint) return { text: t('play-hint-is', { san: view.hint.san }) };
  if (view.claim && view.phase === 'person') return { kind: 'question', text: say(view.claim), buttons: [answer(t('play-claim'), 'claimDraw')] };
  if (view.notice) return { kind: 'question', text: `${say(view.notice)} ${turn(view)}` };
  if (view.reopened && view.id !== null) return { kind: 'question', text: t('play-reopened') };
  return { text: turn(view) };
}

export function Notice({ game, view }: { game: Game; view: GameView }): VNode {
  const { kind, headline, text, buttons } = said(game, view);
  return (
    <div class={classes('notice', kind)}>
      <p role="status" class={classes(kind === 'earlier' && 'unseen')}>
        {headline && <strong>{headline} </strong>}
        {text}
      </p>
      {buttons && <div class="row">{buttons}</div>}
    </div>
  );
}
