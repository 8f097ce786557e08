import type { VNode } from 'preact';

import type { Advice, Tactic } from '../messages';
import { say, t } from '../shell/locale';
import type { Link } from './figures';

/** The puzzles' theme for each tactic that has one. */
const THEMES: Partial<Record<Tactic, string>> = {
  hanging_piece: 'hangingPiece',
  hanging_pawn: 'hangingPiece',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discovered_attack: 'discoveredAttack',
  double_check: 'doubleCheck',
  trapped_piece: 'trappedPiece',
  removed_defender: 'capturingDefender',
  back_rank_mate: 'backRankMate',
  mate: 'mate',
  promotion: 'promotion',
};

/** The page that helps, and its query. */
function remedy({ topic, tactic }: Advice): [page: string, query: string] {
  const [kind, part] = topic.split(':');
  const theme = tactic ? THEMES[tactic] : kind === 'phase' && part;
  if (theme) return ['puzzles', `theme=${theme}`];
  return kind === 'opening' ? ['repertoire', `side=${part}`] : ['practice', 'kind=mistake'];
}

export function AdviceList({ advice, link }: { advice: Advice[]; link: Link }): VNode {
  return (
    <section class="card">
      <h2>{t('insights-advice')}</h2>
      {advice.length === 0 && <p class="faint">{t('insights-no-advice')}</p>}
      <ol class="advice">
        {advice.map(one => {
          const [page, query] = remedy(one);
          return (
            <li key={one.topic}>
              <h3>{say(one.heading)}</h3>
              <p class="faint">{say(one.detail)}</p>
              <div class="row">
                <a class="button" href={link(one)}>{t('advice-see')}</a>
                <a class="button" href={`#/${page}?${query}`}>{t(`shell-coach-${page}`)}</a>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
