// A stored game of a variant, to step through.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { Board } from '../board/Board';
import { opposite, viewOf } from '../board/chess';
import type { Replay } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { type PageProps, useTitle } from '../shell/router';
import { Pending } from '../ui/Problem';
import { Sheet } from '../ui/Sheet';
import { landing, Stepper } from '../ui/Stepper';
import { Table } from '../ui/Table';
import { isChess, variantTitle } from '../variants/variants';
import { playersText, shownResult } from './text';

import './games.css';

function Game({ replay: { variant, white, black, result, side, start, moves } }: { replay: Replay }): VNode {
  const [ply, orientation] = [useSignal(moves.length), useSignal(side)];
  const [last, title] = [moves[ply.value - 1], playersText({ white, black }) || t('games-untitled')];
  useTitle(title);
  return (
    <Table title={title} variant={variant} stage={<Board variant={variant} view={viewOf(start, last)} last={last} orientation={orientation.value} />}>
      <p class="replay-note">
        <strong>{title}</strong> {shownResult(result)} {!isChess(variant) && <a href={`#/rules/${variant}`}>{variantTitle(variant)}</a>}
      </p>
      <Sheet moves={moves} ply={ply.value} onLook={wanted => (ply.value = wanted)} />
      <Stepper onJump={to => (ply.value = landing(to, ply.peek(), moves.length))} onFlip={() => (orientation.value = opposite(orientation.peek()))} />
      {!isChess(variant) && <p class="replay-note faint">{t('games-only-chess')}</p>}
    </Table>
  );
}

export function ReplayPage({ path: [id = ''] }: PageProps): VNode {
  const { answer, error } = useAnswer<Replay>(`games/${encodeURIComponent(id) || 0}/replay`);
  return answer ? <Game replay={answer} /> : <Pending error={error} />;
}
