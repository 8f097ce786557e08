// A player's name, captures and clock.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { opposite } from '../board/chess';
import { Piece, pieceName } from '../board/Piece';
import type { Color, GameView } from '../messages';
import { t } from '../shell/locale';
import { classes } from '../ui/dom';
import type { Game } from './game';
import { playerName } from './names';

const LOW_MILLISECONDS = 20_000;
const TICK_MILLISECONDS = 100;

function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  const tenths = milliseconds < LOW_MILLISECONDS ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}${tenths}`;
}

interface Props {
  game: Game;
  view: GameView;
  color: Color;
}

/** It follows from when the view came, and so is right whatever else is drawn, and however often. */
function Clock({ game, view, color, told }: Props & { told: number }): VNode {
  const [, setTicks] = useState(0);
  const isCharged = view.running === color;
  const isRunning = isCharged && game.isLive.value;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks(ticks => ticks + 1), TICK_MILLISECONDS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const spent = isCharged ? (isRunning ? performance.now() : game.lostAt) - game.toldAt : 0;
  const left = Math.max(0, told - spent);
  return (
    <div class={classes('clock', isRunning && 'running', left < LOW_MILLISECONDS && 'low')} role="timer" aria-label={t('play-clock', { colour: color })}>
      {clockText(left)}
    </div>
  );
}

export function Player({ place, ...props }: Props & { place: 'near' | 'far' }): VNode {
  const { game, view, color } = props;
  const { name, milliseconds, surplus, lead } = view[color];
  // The material is that of the present position.
  const showsMaterial = game.looking.value === undefined && surplus.length > 0;
  const label = surplus.map(role => pieceName(opposite(color), role, view.variant)).join(', ');
  return (
    <div class={classes('seat', place, view.phase !== 'over' && view.board.turn === color && 'to-move')}>
      <div class="who">
        <strong>{playerName(name)}</strong>
        {showsMaterial && (
          <span class="captures" role="img" aria-label={t('play-captures', { pieces: label })}>
            {surplus.map((role, index) => (
              <Piece key={index} color={opposite(color)} role={role} />
            ))}
            {lead > 0 && <b>+{lead}</b>}
          </span>
        )}
      </div>
      {milliseconds !== null && <Clock {...props} told={milliseconds} />}
    </div>
  );
}
