// Each player's accuracy and marked moves.

import type { VNode } from 'preact';

import { numbering } from '../board/chess';
import type { Color, GameReport, ReportedMove, Verdict } from '../messages';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { FAULTS, MARKS, nameOf, percent } from './verdicts';

interface Props {
  report: GameReport;
  ply: number;
  onSeek: (isWanted: (move: ReportedMove) => boolean) => unknown;
}

export function isBy(side: Color, move: ReportedMove): boolean {
  return numbering(move.fen).isWhite === (side === 'white');
}

function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}

function Player({ report, ply, side, onSeek }: Props & { side: Color }): VNode {
  const player = report.heading[side];
  const clock = report.moves.findLast((move, index) => index < ply && isBy(side, move))?.clock;
  const praised = (['brilliant', 'great'] as const).filter(verdict => player[verdict] > 0);
  const count = (verdict: Verdict & keyof typeof player): VNode => {
    const label = t(`review-count-${verdict}`, { count: player[verdict] });
    return (
      <Button key={verdict} class={verdict} repeats title={label} aria-label={label} disabled={player[verdict] === 0} onClick={() => onSeek(move => move.verdict === verdict && isBy(side, move))}>
        {player[verdict]}&thinsp;<b>{MARKS[verdict]}</b>
      </Button>
    );
  };
  return (
    <section aria-label={t('review-side', { side })}>
      <h2>
        <i class={`disc ${side}`} />
        <span title={nameOf(report.heading, side)}>
          {nameOf(report.heading, side)} <small class="faint">{player.rating}</small>
        </span>
        {clock != null && <time class="faint">{clockText(clock)}</time>}
      </h2>
      <p>
        <strong>{percent(player.accuracy)}</strong> <span class="faint">{t('review-accuracy')}</span>
      </p>
      <div class="counts">{[...praised, ...FAULTS].map(count)}</div>
    </section>
  );
}

export function Players(props: Props): VNode {
  return (
    <div class="reviewed-players">
      <Player {...props} side="white" />
      <Player {...props} side="black" />
    </div>
  );
}
