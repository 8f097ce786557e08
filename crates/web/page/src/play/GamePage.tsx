// A game against Ferz, or between two people.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Board } from '../board/Board';
import { arrow, numbered, opposite, viewOf } from '../board/chess';
import type { GameView, PlayRequest } from '../messages';
import { say, t } from '../shell/locale';
import { useReceiver } from '../shell/receiving';
import { useTitle } from '../shell/router';
import { Toggle } from '../ui/fields';
import { MoveInput } from '../ui/MoveInput';
import { Pending } from '../ui/Problem';
import { EvaluationBar } from '../ui/score';
import { Sheet } from '../ui/Sheet';
import { landing, Stepper } from '../ui/Stepper';
import { Actions } from './Actions';
import { Caption } from './Caption';
import { Game } from './game';
import { playerName } from './names';
import { Notice } from './Notice';
import { Player } from './Player';

interface Props {
  game: Game;
  view: GameView;
}

function GameBoard({ game, view }: Props): VNode {
  const isPresent = game.looking.value === undefined;
  const last = view.moves[game.ply.value - 1];
  const isOpen = isPresent && game.isLive.value && view.phase !== 'over' && !view.warning;
  const arrows = [view.hint && arrow(view.hint, 'green'), view.punishment && arrow(view.punishment, 'red')];
  return (
    <Board
      variant={view.variant}
      view={isPresent ? view.board : viewOf(view.start, last)}
      orientation={view.orientation}
      last={last}
      movable={isOpen ? (game.person ?? (view.phase === 'person' ? view.board.turn : undefined)) : undefined}
      onMove={move => game.act({ move })}
      promotions={view.promotions}
      premove={game.premove.value}
      onPremove={game.person && (premove => (game.premove.value = premove))}
      shapes={isPresent ? arrows.filter(shape => shape !== null) : []}
    />
  );
}

function Playing({ game, view }: Props): VNode {
  const { orientation, moves } = view;
  const players = [view.white, view.black].map(side => playerName(side.name)).join(' – ');
  const [ply, last, isLive] = [game.ply.value, moves.at(-1), game.isLive.value];
  const opinion = ply === moves.length ? view.evaluation : null;
  useTitle(players);
  return (
    <div class="table game" data-variant={view.variant}>
      <h1 class="unseen">{players}</h1>
      <Player place="far" game={game} view={view} color={opposite(orientation)} />
      <div class="stage">
        <EvaluationBar score={opinion?.score} orientation={orientation} off={!view.showsEvaluation || ply < moves.length || view.phase === 'over'} />
        <GameBoard game={game} view={view} />
      </div>
      <Player place="near" game={game} view={view} color={orientation} />
      <div class="panel">
        <Caption view={view} opinion={opinion} />
        <Sheet moves={moves} undone={view.undone} ply={ply} onLook={to => game.look(to)} />
        {view.saveError && (
          <p class="notice trouble" role="alert">
            {t('play-unsaved', { cause: say(view.saveError) })}
          </p>
        )}
        <Notice game={game} view={view} />
        <Stepper onJump={to => game.look(landing(to, game.ply.value, moves.length))} onFlip={() => game.act('flip')} />
        <Actions game={game} view={view} />
      </div>
      <div class="below">
        <MoveInput variant={view.variant} onMove={move => game.type(move)} />
        <Toggle label={t('play-coach')} checked={view.coach} disabled={!isLive} onChange={coach => game.act({ coach })} />
        <Toggle label={t('play-evaluation')} checked={view.showsEvaluation} disabled={!isLive} onChange={evaluation => game.act({ evaluation })} />
        <a class="button" href="#/play/new">
          {t('shell-new-game')}
        </a>
      </div>
      <p class="unseen" aria-live="polite">
        {last && `${playerName(view[opposite(view.board.turn)].name)}: ${numbered(last, true)}`}
      </p>
    </div>
  );
}

export function GamePage({ opening }: { opening: PlayRequest }): VNode {
  const [game] = useState(() => new Game(opening));
  useLayoutEffect(() => {
    game.socket.open();
    return () => game.socket.close();
  }, []);
  // A stray paste must not take the player away from the game.
  useReceiver(() => undefined);
  const view = game.view.value;
  return view ? <Playing game={game} view={view} /> : <Pending error={game.socket.farewell.value} />;
}
