// A page of games, in columns that sort it. On a phone each game takes three lines.

import type { VNode } from 'preact';

import type { Summary } from '../messages';
import { eventName, playerName } from '../play/names';
import { t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';
import { isChess, variantTitle } from '../variants/variants';
import { gameRoute, playersText, shownDate, shownResult } from './text';

/** Each with the order that it sorts by. */
export const COLUMNS = ['white', 'white-elo', 'black', 'black-elo', 'result', 'date', 'moves', 'opening', 'event'] as const;
const FROM_A: readonly string[] = ['white', 'black', 'opening', 'event'];

interface Props {
  games: Summary[];
  order: string;
  isReversed: boolean;
  onSort: (order: string) => unknown;
  onDelete: (game: Summary, title: string) => unknown;
}

function GameRow({ game, onDelete }: { game: Summary } & Pick<Props, 'onDelete'>): VNode {
  const { id, variant, plies, eco } = game;
  const [event, moves] = [eventName(game.event), Math.ceil(plies / 2)];
  const title = playersText(game) || event || t('games-untitled');
  const opening = [variant !== 'chess' && variantTitle(variant), eco, game.opening].filter(Boolean).join(' ');
  const canResume = game.source === 'play' && game.result === '*';
  const link = (text: string, isMain: boolean): VNode => <a href={gameRoute(game)} aria-label={isMain ? title : undefined} aria-hidden={!isMain} tabIndex={isMain ? undefined : -1} title={text}>{text}</a>;
  return (
    <tr>
      <td class="by-white">{link(playerName(game.white) || '?', true)}</td>
      <td class="by-white-elo">{game.white_elo}</td>
      <td class="by-black">{link(playerName(game.black) || '?', false)}</td>
      <td class="by-black-elo">{game.black_elo}</td>
      <td class="by-result">{shownResult(game.result)}</td>
      <td class="by-date">{shownDate(game.date)}</td>
      <td class="by-moves" title={t('games-moves', { count: moves })}>{moves}</td>
      <td class="by-opening" title={opening}>{opening}</td>
      <td class="by-event" title={event}>{event}</td>
      <td class="actions">
        {canResume && <a class="button primary" href={`#/play/${id}`}>{t('games-resume')}</a>}
        {!canResume && isChess(variant) && plies > 0 && <a class="button" href={`#/review/${id}`}>{t('games-review')}</a>}
        <IconButton icon="remove" label={t('games-delete', { title })} onClick={() => onDelete(game, title)} />
      </td>
    </tr>
  );
}

export function GameTable({ games, order, isReversed, onSort, onDelete }: Props): VNode | null {
  if (games.length === 0) return null;
  const heading = (column: string): VNode => {
    const isRising = FROM_A.includes(column) !== isReversed;
    const name = t(`games-column-${column}`);
    return (
      <th key={column} class={`by-${column}`} scope="col" aria-sort={column !== order ? undefined : isRising ? 'ascending' : 'descending'}>
        <Button repeats class="link" title={name} onClick={() => onSort(column)}>{column.endsWith('elo') ? t('games-elo') : name}</Button>
      </th>
    );
  };
  return (
    <table class="game-table">
      <thead>
        <tr>
          {COLUMNS.map(heading)}
          <td class="actions" />
        </tr>
      </thead>
      <tbody>{games.map(game => <GameRow key={game.id} game={game} onDelete={onDelete} />)}</tbody>
    </table>
  );
}
