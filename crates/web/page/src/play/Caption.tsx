// The line over the moves: the evaluation, or else the variant or the opening.

import type { VNode } from 'preact';

import type { GameView, Opinion } from '../messages';
import { t } from '../shell/locale';
import { ScoreBadge } from '../ui/score';
import { RulesButton } from '../variants/Rules';
import { VARIANTS, variantTitle } from '../variants/variants';

export function Caption({ view: { variant, opening }, opinion }: { view: GameView; opinion: Opinion | null }): VNode {
  return (
    <div class="opinion">
      {opinion && <ScoreBadge score={opinion.score} />}
      {opinion && <span class="faint">{t('play-depth', { depth: opinion.depth })}</span>}
      <span class={opinion ? 'gist' : 'gist faint'}>{opinion?.line ?? (variant === 'chess' ? opening : variantTitle(variant))}</span>
      {VARIANTS.has(variant) && <RulesButton variant={variant} />}
    </div>
  );
}
