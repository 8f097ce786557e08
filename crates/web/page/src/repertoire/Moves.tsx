// What the repertoire says of the position on the board, beside what the stored games have.

import type { VNode } from 'preact';

import { glyphSymbol } from '../analysis/glyphs';
import { numbered } from '../board/chess';
import type { RepertoireChoice, RepertoirePlayed } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';
import { classes } from '../ui/dom';
import { faultMark, faultText } from './findings';
import type { Session } from './session';
import { queryOf } from './walk';

function Games({ count }: { count?: number }): VNode {
  return <span class="amount faint">{count && t('games-count', { count })}</span>;
}

function Choice({ session, choice, games }: { session: Session; choice: RepertoireChoice; games?: number }): VNode {
  const { move, standing, glyphs, comment, fault } = choice;
  const name = numbered(move, true);
  const note = [standing !== 'kept' && t(`repertoire-${standing}`), fault && faultText(fault, move.fen), comment];
  return (
    <li>
      <Button class={classes('finding', standing)} onClick={() => session.walker.play(move.uci)}>
        <span>
          <strong class={classes(fault && 'faulted')}>{name}{faultMark(fault) || glyphs.map(glyphSymbol).join(' ')}</strong>
          <small>{note.filter(Boolean).join(' ')}</small>
        </span>
        <Games count={games} />
      </Button>
      <IconButton icon="remove" label={t('repertoire-delete', { name })} disabled={standing === 'transposes'} onClick={() => session.edit({ kind: 'delete', uci: move.uci }, t('repertoire-deleted', { name }))} />
    </li>
  );
}

export function Moves({ session, onComment }: { session: Session; onComment: (was: string) => unknown }): VNode {
  const { side, route, view, walker, collection } = session;
  const { answer, isFresh } = useAnswer<RepertoirePlayed[]>(`${route}/played?${queryOf({ fen: view.walk.board.fen, collection: collection.value })}`);
  const played = (isFresh ? answer : undefined) ?? [];
  const others = played.filter(({ move }) => !view.choices.some(choice => choice.move.uci === move.uci));
  const whose = view.walk.board.turn === side ? 'own' : 'reply';
  return (
    <>
      {view.chapters === 0 && <p>{t('repertoire-empty')}</p>}
      {view.comments.map(text => (
        <Button key={text} class="remark" title={t('repertoire-comment')} onClick={() => onComment(text)}>{text}</Button>
      ))}
      <h2>{t(`repertoire-${whose}-moves`)}</h2>
      {view.choices.length === 0 && <p class="faint">{t(`repertoire-${whose}-none`)}</p>}
      <ul class="findings">
        {view.choices.map(choice => <Choice key={choice.move.uci} session={session} choice={choice} games={played.find(({ move }) => move.uci === choice.move.uci)?.games} />)}
      </ul>
      {others.length > 0 && <h2>{t('repertoire-others')}</h2>}
      <ul class="findings others">
        {others.map(({ move, games }) => (
          <li key={move.uci}>
            <Button class="finding" onClick={() => walker.play(move.uci)}>
              <span>{numbered(move, true)}</span>
              <Games count={games} />
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
