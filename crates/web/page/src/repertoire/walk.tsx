// A walk through the opening on a board, which the repertoire and a preparation share. The address holds its line.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { numbered, START_FEN } from '../board/chess';
import type { OpeningWalk, Path } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { Queue } from '../shell/queue';
import { rename } from '../shell/router';
import { Button } from '../ui/buttons';
import { classes, reveal } from '../ui/dom';
import { sound, soundOfMove } from '../ui/sound';
import type { Jump } from '../ui/Stepper';

import './openings.css';

export interface Walker<View> {
  view?: View;
  /** Why there is no view. */
  error: unknown;
  /** Sends further fields, made from the latest view, and stays where it is. */
  send: (fields?: (view: View) => object) => Promise<View>;
  go: (path: Path) => Promise<View>;
  play: (move: string) => Promise<void>;
  /** Forward is back along the line that was left, or else by the `usual` move. */
  jump: (to: Jump, usual: (view: View) => string | undefined) => Promise<View>;
}

export function pathOf({ start, line }: OpeningWalk, plies = line.length): Path {
  return { start, moves: line.slice(0, plies).map(move => move.uci) };
}

/** The query of an address, without what is empty. */
export function queryOf(fields: Record<string, string | null | undefined>): string {
  return new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
}

export function placeOf({ start, moves }: Path): Record<string, string> {
  return { fen: start === START_FEN ? '' : start, moves: moves.join(' ') };
}

/** Requests go one at a time, each made from the answer to the one before. */
export function useWalk<View extends { walk: OpeningWalk }>(route: string, query: URLSearchParams, address: (path: Path) => string): Walker<View> {
  const [view, error] = [useSignal<View>(), useSignal<unknown>()];
  const first: Path = { start: query.get('fen') ?? START_FEN, moves: query.get('moves')?.split(' ').filter(Boolean) ?? [] };
  const state = useRef({ queue: new Queue(), longest: first }).current;
  const request = (body: (latest: View) => object): Promise<View> =>
    state.queue.add(async () => {
      const answer = await ask<View>(route, body(view.peek() as View));
      const path = pathOf(answer.walk);
      if (path.start !== state.longest.start || path.moves.some((move, ply) => move !== state.longest.moves[ply])) state.longest = path;
      return (view.value = answer);
    });
  const go = (path: Path): Promise<View> => request(() => ({ way: { path } }));
  useLayoutEffect(() => void go(first).catch((reason: unknown) => (error.value = reason)), []);
  const here = view.value && address(pathOf(view.value.walk));
  useLayoutEffect(() => void (here && rename(here)), [here]);

  const landing = (to: Jump, latest: View, usual?: string): Path => {
    const [{ start, moves }, ply] = [state.longest, latest.walk.line.length];
    const ahead = ply < moves.length || !usual ? moves : [...moves, usual];
    return { start, moves: ahead.slice(0, { first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last: ahead.length }[to]) };
  };
  return {
    view: view.value,
    error: error.value,
    go,
    send: fields => request(latest => ({ way: { path: pathOf(latest.walk) }, ...fields?.(latest) })),
    jump: (to, usual) => request(latest => ({ way: { path: landing(to, latest, usual(latest)) } })),
    play: tried =>
      request(latest => ({ way: { path: pathOf(latest.walk), tried } })).then(
        ({ walk }) => soundOfMove(walk.line.at(-1)?.san ?? ''),
        (reason: unknown) => {
          sound('refused');
          throw reason;
        },
      ),
  };
}

/** The moves so far, and the opening's name. Those that are not `kept` are set apart. */
export function Trail({ walk, kept, onGo }: { walk: OpeningWalk; kept?: boolean[]; onGo: (path: Path) => unknown }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current, list.current?.lastElementChild), [walk]);
  return (
    <div class="trail">
      <div ref={list} role="group" aria-label={t('board-moves')}>
        <Button class={classes('move', walk.line.length === 0 && 'current')} onClick={() => onGo(pathOf({ ...walk, start: walk.line.length > 0 ? walk.start : START_FEN }, 0))}>
          {t(walk.start === START_FEN || walk.line.length > 0 ? 'repertoire-start' : 'repertoire-usual-start')}
        </Button>
        {walk.line.map((move, ply) => (
          <Button key={ply} class={classes('move', ply === walk.line.length - 1 && 'current', kept?.[ply] === false && 'unkept')} onClick={() => onGo(pathOf(walk, ply + 1))}>
            {numbered(move, ply === 0)}
          </Button>
        ))}
      </div>
      <p class="faint" title={walk.opening ?? undefined}>{walk.opening}</p>
    </div>
  );
}
