// `#/analysis` is the latest board, `#/analysis?board=3` one board, and `#/analysis/7` a stored game.
// `fen` opens a position; `ply` and `side` say where to look, and from which side.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { START_FEN } from '../board/chess';
import { playersText, shownResult } from '../games/text';
import type { BoardOrigin, BoardSource, BoardUpdate, DrawingBrush } from '../messages';
import { ask } from '../shell/api';
import { connection } from '../shell/connection';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { go, type PageProps, rename, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { Icon } from '../ui/Icon';
import { ErrorPage, Pending } from '../ui/Problem';
import { soundOfMove } from '../ui/sound';
import { type Jump, Stepper } from '../ui/Stepper';
import { Table } from '../ui/Table';
import { toast } from '../ui/Toasts';
import { Editing } from './Editing';
import { Engine, type Findings } from './Engine';
import { broughtOver } from './firstRelease';
import { addressOf, openBoard } from './open';
import { Pens, PenSwitch } from './Pens';
import { Session } from './session';
import { Stage } from './Stage';
import { type DialogName, Tools } from './Tools';
import { endOfLine, ROOT, siblings } from './tree';

import './analysis.css';

/** The board that this tab showed last. */
let previous: Session | undefined;

function sourceOf({ path: [game], query }: PageProps): BoardSource {
  const [board, fen, ply, side] = ['board', 'fen', 'ply', 'side'].map(name => query.get(name));
  const from: BoardOrigin = game ? { game: Number(game) } : board ? { board: Number(board) } : fen ? { fen } : 'latest';
  return { from, ply: /^\d{1,9}$/.test(ply ?? '') ? Number(ply) : undefined, side: side === 'black' || side === 'white' ? side : undefined };
}

/** Says that the board which has just left the screen is not lost, if it had any work on it. */
function offerWayBack(opened: BoardUpdate): (() => void) | undefined {
  const left = previous?.board.peek();
  const hasMoves = Boolean(previous?.nodes.peek().get(ROOT)?.children.length);
  if (!left || left.id === opened.id || !(left.canUndo || (left.game === null && (hasMoves || left.start !== START_FEN)))) return;
  return toast(t('analysis-previous-kept'), () => ((previous = undefined), go(addressOf(left))));
}

function useLifetime(session: Session): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('focus', () => session.refresh(), options);
    addEventListener('pagehide', () => session.leave(), options);
    // Edits go one at a time, so only the first of those that are unsaved can be on its way.
    addEventListener('beforeunload', event => session.unsaved.peek() > (connection.peek() === 'open' ? 1 : 0) && event.preventDefault(), options);
    return () => {
      listening.abort();
      session.leave();
    };
  }, []);
  // The offer goes with the first edit, when Undo comes to mean something else.
  useLayoutEffect(() => {
    const withdraw = offerWayBack(session.board.peek());
    previous = session;
    return withdraw;
  }, [session.board.value.revision]);
  // A board that is stored gets its game's address.
  const address = addressOf(session.board.value);
  useLayoutEffect(() => rename(address), [address]);
}

function Analysis({ session }: { session: Session }): VNode {
  const [findings, dialog, pen] = [useSignal<Findings>(), useSignal<DialogName>(), useSignal<DrawingBrush>()];
  const { Event: event = '', White: white = '', Black: black = '', Result: result = '' } = session.board.value.tags;
  const { trouble } = session.board.value;
  const players = playersText({ white, black });
  const name = players || event || t('analysis-untitled');
  useTitle(players || event || t('shell-analysis'));
  useLifetime(session);

  const jump = (to: Jump): void => {
    const [nodes, node] = [session.nodes.peek(), session.node.peek()];
    const key = to === 'last' ? endOfLine(nodes, session.key.peek()) : { first: ROOT, previous: node?.parent, next: node?.children[0] }[to];
    if (to === 'next' && key) soundOfMove(nodes.get(key)?.move?.san ?? '');
    session.visit(key);
  };
  const switchVariation = (step: number): void => {
    const others = siblings(session.nodes.peek(), session.node.peek());
    session.visit(others[others.indexOf(session.key.peek()) + step]);
  };
  useKeys({ ArrowUp: () => switchVariation(-1), ArrowDown: () => switchVariation(1), 'mod+s': () => (dialog.value = 'save') });

  return (
    <Table class="analysis" title={t('shell-analysis')} stage={<Stage session={session} findings={findings} pen={pen.value} />} below={<Tools session={session} name={name} dialog={dialog} />}>
      {trouble && <p class="problem drawer" role="alert">{t('analysis-unkept', { why: trouble })}</p>}
      <Engine session={session} findings={findings} />
      <Button class="board-title" title={t('analysis-details')} onClick={() => (dialog.value = 'details')}>
        <span>
          <strong>{name}</strong> {players && !session.board.value.isPlayed && <span class="faint">{event}</span>}
        </span>
        <strong class="result">{shownResult(result)}</strong>
        <Icon name="pencil" />
      </Button>
      <Editing session={session} />
      {pen.value && <Pens session={session} pen={pen} />}
      <Stepper onJump={jump} onFlip={() => session.flip()}>
        <PenSwitch pen={pen} />
      </Stepper>
    </Table>
  );
}

export function AnalysisPage(props: PageProps): VNode {
  const [session, error] = [useSignal<Session>(), useSignal<unknown>()];
  useLayoutEffect(() => {
    if (props.query.has('deleted')) previous = undefined;
    // This tab's last edits may still be on their way.
    void Promise.all([broughtOver, previous?.settled()])
      .then(() => ask<BoardUpdate>('boards', sourceOf(props)))
      .then(opened => (session.value = new Session(opened)), (reason: unknown) => (error.value = reason));
  }, []);
  if (session.value) return <Analysis session={session.value} />;
  if (!error.value) return <Pending />;
  return (
    <ErrorPage error={error.value}>
      <Button onClick={() => openBoard('empty')}>{t('analysis-new-board')}</Button>
    </ErrorPage>
  );
}
