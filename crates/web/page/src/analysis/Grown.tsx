// The stored tree under the position: its moves with their backed-up scores, as it grows.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

import { numbered } from '../board/chess';
import type { Path, TreeAction, TreeBranch, TreeMark, TreeRequest, TreeView } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { language, t } from '../shell/locale';
import { preference } from '../shell/preferences';
import { apiUrl } from '../shell/profile';
import { Button, IconButton } from '../ui/buttons';
import { classes } from '../ui/dom';
import { Select } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { ScoreBadge } from '../ui/score';
import type { Session } from './session';

import './grown.css';

const POLL_MILLISECONDS = 1000;
/** No more of the board's line can be added at once. */
const MOST_PLIES = 100;
const MINUTES = ['10', '1', '60', '480', '1440'] as const;
const NODES = { normal: 500_000, quick: 50_000, deep: 5_000_000 };

const minutes = preference('tree-minutes', MINUTES);
const effort = preference('tree-effort', ['normal', 'quick', 'deep']);

function timeText(count: number): string {
  const [amount, unit] = count < 60 ? [count, 'minute'] : [Math.round(count / 60), 'hour'];
  return amount.toLocaleString(language.value, { style: 'unit', unit });
}

/** The board's line to the position, from its start or its last null move. */
function lineOf(session: Session): Path {
  const moves: string[] = [];
  let node = session.node.value;
  while (node?.parent && node.move?.uci && moves.length < MOST_PLIES) {
    moves.unshift(node.move.uci);
    node = session.nodes.value.get(node.parent);
  }
  return { start: node?.move?.fen ?? session.board.value.start, moves };
}

function Branch({ branch, onPlay, onMark }: { branch: TreeBranch; onPlay: (uci: string) => unknown; onMark: (uci: string, mark: TreeMark) => unknown }): VNode | null {
  const { moves: [first, ...rest], score, mark, positions } = branch;
  if (!first) return null;
  const move = numbered(first, true);
  const toggle = (icon: 'promote' | 'close', wanted: TreeMark): VNode => (
    <IconButton icon={icon} label={t(`tree-${wanted}`, { move })} aria-pressed={mark === wanted} onClick={() => onMark(first.uci, mark === wanted ? 'plain' : wanted)} />
  );
  return (
    <li class={classes(mark)}>
      <Button title={t('tree-positions', { count: positions })} onClick={() => onPlay(first.uci)}>
        {score ? <ScoreBadge score={score} /> : <span class="score">…</span>}
        <span>
          <strong>{move}</strong> {rest.map(next => numbered(next, false)).join(' ')}
        </span>
        <small class="faint">{positions.toLocaleString(language.value)}</small>
      </Button>
      {toggle('promote', 'preferred')}
      {toggle('close', 'ignored')}
    </li>
  );
}

export function Grown({ session }: { session: Session }): VNode {
  const [path, here] = [lineOf(session), session.here.value];
  const { answer, error, isFresh, refresh } = useAnswer<TreeView>('tree', { path } satisfies TreeRequest);
  // While the next answer is on its way, the last is shown only if it is of this position.
  const shown = useSignal('');
  const line = JSON.stringify(path);
  useEffect(() => void (isFresh && (shown.value = line)), [isFresh, line]);
  const tree = isFresh || shown.value === line ? answer : undefined;
  const growing = answer?.growing;
  useEffect(() => {
    const timer = growing && isFresh ? setTimeout(refresh, POLL_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [answer, isFresh]);

  const act = (action: TreeAction): Promise<void> => ask('tree', { path, action } satisfies TreeRequest).then(refresh);
  const times = MINUTES.toSorted((one, other) => Number(one) - Number(other)).map(count => [count, timeText(Number(count))] as const);
  return (
    <div class="grown">
      {growing ? (
        <div class="row">
          <span class="faint grow">
            {t('tree-growing', { count: growing.added, time: timeText(growing.minutesLeft) })}{' '}
            {growing.elsewhere && <a href={`#/analysis?${new URLSearchParams({ fen: growing.elsewhere }).toString()}`}>{t('tree-root')}</a>}
          </span>
          <Button onClick={() => act({ kind: 'stop' })}>{t('repertoire-stop')}</Button>
        </div>
      ) : (
        <div class="row">
          <Select bare label={t('tree-time')} options={times} value={minutes.value} onChange={count => (minutes.value = count)} />
          <Select bare label={t('tree-effort')} options={(['quick', 'normal', 'deep'] as const).map(name => [name, t(`tree-${name}`)] as const)} value={effort.value} onChange={name => (effort.value = name)} />
          <Button class="primary" disabled={Boolean(here?.score)} onClick={() => act({ kind: 'grow', minutes: Number(minutes.peek()), nodes: NODES[effort.peek()] })}>
            {t('tree-grow')}
          </Button>
        </div>
      )}
      <Problem error={error ?? answer?.failure} />
      <ul>
        {tree?.branches.map(branch => <Branch key={branch.moves[0]?.uci} branch={branch} onPlay={uci => session.play([uci], here?.key)} onMark={(uci, mark) => act({ kind: 'mark', uci, mark })} />)}
      </ul>
      {tree?.canAddLine && <Button onClick={() => act({ kind: 'addLine' })}>{t('tree-add-line')}</Button>}
      {tree?.branches.length === 0 && <p class="faint">{t(growing ? 'tree-not-here' : 'tree-none')}</p>}
      {tree && here && tree.branches.length > 0 && (
        <p class="faint">
          {t('tree-positions', { count: tree.positions })} · <a download="tree.pgn" href={apiUrl(`tree/pgn?${new URLSearchParams({ fen: here.board.fen }).toString()}`)}>{t('games-export')}</a>
        </p>
      )}
    </div>
  );
}
