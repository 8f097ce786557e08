import type { VNode } from 'preact';

import type { Summary } from '../messages';
import { eventName } from '../play/names';
import { t } from '../shell/locale';
import { IconButton } from '../ui/buttons';
import { isChess, variantTitle } from '../variants/variants';
import { playersText, shownDate, shownResult } from './text';

/** What the store calls a game that nobody has named. */
export function GameRow({ game, onDelete }: { game: Summary; onDelete: (title: string) => unknown }): VNode {
  const { id, variant, plies, eco, opening, found_at: ply } = game;
  const [players, name] = [playersText(game), eventName(game.event)];
  const title = players || name || t('games-untitled');
  const moves = t('games-moves', { count: Math.ceil(plies / 2) });
  const facts = [variant !== 'chess' && variantTitle(variant), shownDate(game.date), moves, opening && `${eco ?? ''} ${opening}`, players && name];
  const canResume = game.source === 'play' && game.result === '*';
  return (
    <li>
      <a class="summary" href={`#/${isChess(variant) ? 'analysis' : 'replay'}/${id}${ply === undefined ? '' : `?ply=${ply}`}`}>
        <strong>{title}</strong>
        <span class="faint">{facts.filter(Boolean).join(' · ')}</span>
      </a>
      <span class="result">{shownResult(game.result)}</span>
      {canResume && <a class="button primary" href={`#/play/${id}`}>{t('games-resume')}</a>}
      {!canResume && isChess(variant) && plies > 0 && <a class="button" href={`#/review/${id}`}>{t('games-review')}</a>}
      <IconButton icon="remove" label={t('games-delete', { title })} onClick={() => onDelete(title)} />
    </li>
  );
}
