// The first page: an unfinished game to go on with, and the form for a new one.

import type { VNode } from 'preact';

import type { Lobby, Summary, Terms } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { Pending } from '../ui/Problem';
import { VARIANTS, variantTitle } from '../variants/variants';
import { playerName } from './names';
import { NewGame } from './NewGame';

/** Other pages link here with a `level` for a first game, a `variant`, or a `fen` to play from. */
function asked({ terms: usual, levels: [weakest, strongest] }: Lobby, query: URLSearchParams): Terms {
  const terms = { ...usual };
  const [level, variant, start] = [Math.trunc(Number(query.get('level'))), query.get('variant') ?? '', query.get('fen')];
  if (level >= weakest && level <= strongest) Object.assign(terms, { level: `${level}`, adaptive: false, coach: true, clock: '', colour: 'white', variant: 'chess', odds: '' });
  if (start) Object.assign(terms, { start, colour: start.includes(' b ') ? 'black' : 'white', variant: 'chess', odds: '' });
  if (variant === 'chess' || VARIANTS.has(variant)) Object.assign(terms, { variant, odds: '' });
  return terms;
}

function Unfinished({ game: { id, white, black, plies, variant } }: { game: Summary }): VNode {
  const facts = [variant !== 'chess' && variantTitle(variant), t('setup-moves', { count: Math.ceil(plies / 2) })];
  return (
    <section class="card" aria-label={t('setup-unfinished')}>
      <div class="row">
        <p class="unfinished">
          <strong>{[white, black].map(playerName).join(' – ')}</strong> <span class="faint">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        <a class="button primary" href={`#/play/${id}`}>
          {t('setup-resume')}
        </a>
      </div>
    </section>
  );
}

export function Home({ query }: { query: URLSearchParams }): VNode {
  const { answer: lobby, error } = useAnswer<Lobby>('lobby');
  useTitle(t('shell-new-game'));
  if (!lobby) return <Pending error={error} />;
  return (
    <div class="narrow stack">
      {lobby.unfinished && <Unfinished game={lobby.unfinished} />}
      <NewGame lobby={lobby} first={asked(lobby, query)} />
    </div>
  );
}
