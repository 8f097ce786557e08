// What was played from a position in the stored games.

import type { VNode } from 'preact';

import type { Continuation } from '../messages';
import { useAnswer } from '../shell/api';
import { language, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Problem } from '../ui/Problem';
import type { Session } from './session';

/** A narrower part has no room for its number. */
const LABELLED_SHARE = 0.15;

function Results({ results: [white, draws, black] }: Pick<Continuation, 'results'>): VNode {
  const label = t('explorer-results', { white, draws, black });
  const percent = (share: number): string | false => share >= LABELLED_SHARE && share.toLocaleString(language.value, { style: 'percent' });
  return (
    <span class="results" role="img" aria-label={label} title={label}>
      {[white, draws, black].map((count, index) => (
        <span key={index} style={{ flexGrow: String(count) }}>
          {percent(count / (white + draws + black))}
        </span>
      ))}
    </span>
  );
}

export function Explorer({ session }: { session: Session }): VNode {
  const [here, { game, revision }] = [session.here.value, session.board.value];
  const query = here && new URLSearchParams({ fen: here.board.fen }).toString();
  // An edit of a stored game may change the counts.
  const { answer, error, isFresh } = useAnswer<Continuation[]>(query && `explorer?${query}&revision=${game ? revision : 0}`);
  const found = isFresh ? answer : undefined;
  return (
    <section class="drawer explorer" aria-label={t('explorer-title')} aria-busy={!isFresh}>
      {isFresh && <Problem error={error} />}
      {found?.length === 0 && <p class="faint">{t('explorer-none')}</p>}
      {found?.map(({ move, games, results }) => (
        <Button key={move.uci} class="continuation" onClick={() => session.play([move.uci], here?.key)}>
          <span>{move.san}</span>
          <span class="faint">{t('games-count', { count: games })}</span>
          <Results results={results} />
        </Button>
      ))}
      {Boolean(found?.length) && <a href={`#/games?${query ?? ''}`}>{t('explorer-list')}</a>}
    </section>
  );
}
