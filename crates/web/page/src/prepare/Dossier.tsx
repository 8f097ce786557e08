// What is known of an opponent, beside a board on which their games can be walked through.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';

import { Results } from '../analysis/Explorer';
import { Board } from '../board/Board';
import { arrow, numbered, opposite } from '../board/chess';
import type { Color, OpponentHabit, OpponentTally, OpponentView, Preparation } from '../messages';
import { type Checked, Checking, Finding } from '../repertoire/findings';
import { pathOf, placeOf, queryOf, Trail, useWalk } from '../repertoire/walk';
import { language, t } from '../shell/locale';
import { apiUrl } from '../shell/profile';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';
import { MoveInput } from '../ui/MoveInput';
import { Pending, Problem } from '../ui/Problem';
import { Stepper } from '../ui/Stepper';
import { Table } from '../ui/Table';

const MOST_ARROWS = 4;

export interface Opponent {
  name: string;
  /** The side that they will have. */
  side: Color;
  collection: string;
  since: string;
}

type Kind = 'openings' | 'lines' | 'weaknesses' | 'novelties' | 'faults' | 'uncovered' | 'surprises';

function scoreText({ wins, draws, losses }: OpponentTally): string {
  const finished = wins + draws + losses;
  return finished > 0 ? t('prepare-score', { share: ((wins + draws / 2) / finished).toLocaleString(language.value, { style: 'percent' }) }) : '';
}

function Habit({ habit: { move, tally, isKept }, side, onPlay }: { habit: OpponentHabit; side: Color; onPlay: (move: string) => unknown }): VNode {
  const { games, wins, draws, losses } = tally;
  return (
    <li>
      <Button class={classes('finding habit', isKept && 'kept')} title={isKept ? t('prepare-kept') : undefined} onClick={() => onPlay(move.uci)}>
        <span>
          {numbered(move, true)}
          {isKept && <span role="img" aria-label={t('prepare-kept')}> ✓</span>}
        </span>
        <span class="amount faint">{t('games-count', { count: games })}</span>
        <Results results={side === 'white' ? [wins, draws, losses] : [losses, draws, wins]} />
      </Button>
    </li>
  );
}

export function Dossier(props: { opponent: Opponent; query: URLSearchParams; preparation: Preparation; checked: Checked<unknown> }): VNode {
  const { opponent, query, preparation: { report, moves, hasRepertoire }, checked } = props;
  const [whom, own] = [queryOf({ ...opponent }), opposite(opponent.side)];
  const walker = useWalk<OpponentView>(`prepare/position?${whom}`, query, here => `prepare?${queryOf({ ...opponent, ...placeOf(here) })}`);
  const orientation = useSignal(own);
  if (!walker.view) return <Pending error={walker.error} />;
  const { walk, moves: habits } = walker.view;
  const [name, total] = [report.names.join('; '), habits.reduce((sum, { tally }) => sum + tally.games, 0)];
  const arrows = habits.slice(0, MOST_ARROWS).flatMap(({ move, tally }) => (tally.games > 0 ? [arrow(move, 'paleBlue', Math.round(3 + (11 * tally.games) / total))] : []));

  const section = (kind: Kind, about?: ComponentChildren): VNode => (
    <details name="findings">
      <summary>
        {t(`prepare-${kind}`)} <span class="faint">{kind === 'faults' && report.unchecked === moves ? '' : `(${report[kind].length})`}</span>
      </summary>
      {about}
      <ul class="findings">
        {report[kind].map(found => <Finding key={found.line} route={found} fault={found.fault} onGo={walker.go} aside={<>{t('games-count', { count: found.games })}<small>{scoreText(found)}</small></>} />)}
      </ul>
    </details>
  );
  const tools = (
    <>
      <MoveInput onMove={walker.play} />
      <a class="button" download="preparation.pgn" href={apiUrl(`prepare/pgn?${whom}`)}>{t('games-export')}</a>
      <a class="button" href={`#/games?${queryOf({ player: opponent.name, colour: opponent.side, fen: walk.board.fen, collection: opponent.collection, all: opponent.collection ? '' : '1', date: opponent.since && `${opponent.since}..` })}`}>{t('shell-games')}</a>
      <a class="button" href={`#/repertoire/${own}?${queryOf(placeOf(pathOf(walk)))}`}>{t('shell-coach-repertoire')}</a>
      <a class="button" href={`#/analysis?${queryOf({ fen: walk.board.fen, side: own })}`}>{t('repertoire-analyse')}</a>
    </>
  );
  const board = <Board view={walk.board} orientation={orientation.value} last={walk.line.at(-1)} movable={walk.board.turn} onMove={walker.play} shapes={arrows} />;
  return (
    <Table class="openings" title={t('prepare-title')} stage={board} below={tools}>
      <div class="heading">
        <div>
          <h2>{t(`prepare-as-${opponent.side}`, { name })}</h2>
          <p class="faint">{[t('games-count', { count: report.games }), scoreText(report)].filter(Boolean).join(' · ')}</p>
        </div>
        <a class="button" href={`#/prepare?${whom}&change`}>{t('prepare-change')}</a>
      </div>
      <Trail walk={walk} onGo={walker.go} />
      <section class="listing habits" aria-label={t('board-moves')} tabIndex={0}>
        <h2>{t(walk.board.turn === own ? 'prepare-against' : 'prepare-theirs')}</h2>
        {total === 0 && <p class="faint">{t('prepare-no-moves')}</p>}
        <ul class="findings">{habits.map(habit => <Habit key={habit.move.uci} habit={habit} side={opponent.side} onPlay={walker.play} />)}</ul>
      </section>
      <section class="listing" aria-label={t('prepare-findings')}>
        {section('openings')}
        {section('lines')}
        {section('weaknesses', <p class="faint">{t('prepare-weaknesses-about')}</p>)}
        {section('novelties', <p class="faint">{t('prepare-novelties-about')}</p>)}
        {section('faults', <><Checking moves={moves} unchecked={report.unchecked} checked={checked} /><Problem error={checked.error} /></>)}
        {hasRepertoire ? [section('uncovered'), section('surprises')] : <a href={`#/repertoire/${own}`}>{t('prepare-no-repertoire')}</a>}
      </section>
      <Stepper onJump={to => walker.jump(to, view => view.moves[0]?.move.uci)} onFlip={() => (orientation.value = opposite(orientation.peek()))} />
    </Table>
  );
}
