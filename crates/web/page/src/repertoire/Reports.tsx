// The repertoire held against the stored games and the engine.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { numbered, opposite } from '../board/chess';
import { playersText, shownDate, shownResult } from '../games/text';
import type { RepertoireEnding, RepertoireGaps, RepertoireOuting, RepertoireOutings, RepertoireRefuted } from '../messages';
import { playerName } from '../play/names';
import { useAnswer } from '../shell/api';
import { language, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';
import { Icon } from '../ui/Icon';
import { Problem } from '../ui/Problem';
import { Checking, CollectionChoice, Finding, useChecked } from './findings';
import type { Session } from './session';
import { queryOf } from './walk';

const ENDINGS = ['player', 'opponent', 'end'] as const;

export function Gaps({ session: { route, view, walker, collection } }: { session: Session }): VNode {
  const { answer, error } = useAnswer<RepertoireGaps>(`${route}/gaps?${queryOf({ collection: collection.value })}&revision=${view.revision}`);
  const share = (part: number): string => part.toLocaleString(language.value, { style: 'percent' });
  return (
    <>
      <CollectionChoice usual={t('repertoire-own-games')} value={collection.value} onChange={name => (collection.value = name)} />
      <Problem error={error} />
      {answer && <p class="faint">{t(answer.gaps.length > 0 ? 'repertoire-gaps-about' : 'repertoire-gaps-none')} {answer.sample && t('repertoire-sample', { count: answer.sample })}</p>}
      <ul class="findings">
        {answer?.gaps.map(({ route: line, games, of }) => (
          <Finding key={line.line} route={line} onGo={walker.go} aside={<>{t('games-count', { count: games })}<small>{t('repertoire-share', { share: share(games / of) })}</small></>} />
        ))}
      </ul>
    </>
  );
}

function Outing({ session, outing: { game, ending, departure } }: { session: Session; outing: RepertoireOuting }): VNode {
  const title = playersText(game) || t('games-untitled');
  const told = departure && t(`repertoire-left-${ending}`, { move: numbered(departure.played, true), expected: departure.expected.join(', ') });
  return (
    <li>
      <Button class="finding" disabled={!departure} onClick={() => departure && session.walker.go(departure.route)}>
        <span>
          <span class={classes(ending === 'player' && 'faulted')}>{told ?? t('repertoire-never-left')}</span>
          <small>{[playerName(game[opposite(session.side)]), shownResult(game.result), shownDate(game.date)].filter(Boolean).join(' · ')}</small>
        </span>
      </Button>
      <a class="opens" href={`#/analysis/${game.id}?${queryOf({ ply: departure && String(departure.ply), side: session.side })}`} title={t('repertoire-read', { name: title })} aria-label={t('repertoire-read', { name: title })}>
        <Icon name="book" />
      </a>
    </li>
  );
}

export function Outings({ session }: { session: Session }): VNode {
  const search = useSignal<{ player: string; ending?: RepertoireEnding; offsets: number[] }>({ player: '', offsets: [] });
  const { player, ending, offsets } = search.value;
  const change = (changed: Partial<typeof search.value>): unknown => (search.value = { player, ending, offsets: [], ...changed });
  const query = queryOf({ player: player.trim(), ending, offset: String(offsets.at(-1) ?? 0) });
  const { answer, error } = useAnswer<RepertoireOutings>(`${session.route}/games?${query}&revision=${session.view.revision}`);
  const [isEmpty, next] = [answer?.counts.every(count => count === 0), answer?.next];
  return (
    <>
      {(isEmpty === true || player) && <input key="player" type="search" aria-label={t('repertoire-player')} placeholder={t('repertoire-player')} value={player} onInput={event => change({ player: event.currentTarget.value })} />}
      <Problem error={error} />
      {isEmpty && <p class="faint">{t('repertoire-games-none')} <a href="#/coach">{t('shell-coach')}</a></p>}
      {answer?.similar.map(name => <Button key={name} class="link" onClick={() => change({ player: name })}>{name}</Button>)}
      {answer && !isEmpty && (
        <div class="endings">
          {ENDINGS.map((kind, index) => (
            <Button key={kind} aria-pressed={kind === ending} onClick={() => change({ ending: kind === ending ? undefined : kind })}>
              <strong>{answer.counts[index]?.toLocaleString(language.value)}</strong> <small>{t(`repertoire-by-${kind}`)}</small>
            </Button>
          ))}
        </div>
      )}
      <ul class="findings">{answer?.games.map(outing => <Outing key={outing.game.id} session={session} outing={outing} />)}</ul>
      {(offsets.length > 0 || next) && (
        <div class="row end">
          <Button disabled={offsets.length === 0} onClick={() => change({ offsets: offsets.slice(0, -1) })}>{t('repertoire-newer')}</Button>
          <Button disabled={!next} onClick={() => next && change({ offsets: [...offsets, next] })}>{t('repertoire-older')}</Button>
        </div>
      )}
    </>
  );
}

export function Refuted({ session: { route, view, walker } }: { session: Session }): VNode {
  const checked = useChecked<RepertoireRefuted>(`${route}/refuted?revision=${view.revision}`, ({ unchecked }) => unchecked);
  const { answer, error } = checked;
  return (
    <>
      {answer && <Checking moves={answer.moves} unchecked={answer.unchecked} checked={checked} />}
      <Problem error={error} />
      {answer?.faults.length === 0 && answer.unchecked < answer.moves && <p>{t('repertoire-sound')}</p>}
      <ul class="findings">{answer?.faults.map(([line, fault]) => <Finding key={line.line} route={line} fault={fault} onGo={walker.go} />)}</ul>
    </>
  );
}
