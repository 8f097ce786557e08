// `#/repertoire/black` is a colour's repertoire. `fen` and `moves` say where the board is, and `tab` what is beside it.

import type { DrawShape } from '@lichess-org/chessground/draw';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { drawingOf, shapeOf } from '../analysis/Stage';
import { Board } from '../board/Board';
import { arrow, opposite } from '../board/chess';
import { CoachNav } from '../home/CoachNav';
import type { Color, Drawing, RepertoireChange, RepertoireImport, RepertoireView } from '../messages';
import { ask } from '../shell/api';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { apiUrl } from '../shell/profile';
import { fenIn, useReceiver } from '../shell/receiving';
import { type PageProps, useTitle } from '../shell/router';
import { Action, Button, FileButton } from '../ui/buttons';
import { MoveInput } from '../ui/MoveInput';
import { Pending, Problem } from '../ui/Problem';
import { Stepper } from '../ui/Stepper';
import { Table } from '../ui/Table';
import { toast } from '../ui/Toasts';
import { Chapters } from './Chapters';
import { Moves } from './Moves';
import { Gaps, Outings, Refuted } from './Reports';
import { sendEdit, type Session } from './session';
import { TextDialog } from './TextDialog';
import { placeOf, queryOf, Trail, useWalk } from './walk';

const TABS = ['moves', 'chapters', 'gaps', 'games', 'engine'] as const;
type Tab = (typeof TABS)[number];

function Stage({ session: { side, view, walker, edit }, orientation }: { session: Session; orientation: Color }): VNode {
  // Shown until the server has them, so that the next arrow is added to these.
  const sketch = useSignal<Drawing[]>();
  const draw = async (shapes: DrawShape[]): Promise<void> => {
    const drawings = (sketch.value = shapes.map(drawingOf));
    await edit({ kind: 'draw', drawings }).finally(() => sketch.peek() === drawings && (sketch.value = undefined));
  };
  const { board, line } = view.walk;
  const arrows = view.choices.filter(({ standing }) => standing === 'kept').map(({ move }) => (board.turn === side ? arrow(move, 'paleBlue') : arrow(move, 'paleGrey', 6)));
  return <Board view={board} orientation={orientation} last={line.at(-1)} movable={board.turn} onMove={walker.play} shapes={arrows} drawn={(sketch.value ?? view.drawings).map(shapeOf)} onDraw={view.isKnown ? draw : undefined} />;
}

function importText({ added, extended, known, bad }: RepertoireImport): string {
  return Object.entries({ added, extended, known, bad }).flatMap(([kind, count]) => (count > 0 ? [t(`repertoire-import-${kind}`, { count })] : [])).join(' ');
}

function Repertoire({ session, tab, onTab, onDone }: { session: Session; tab: Tab; onTab: (tab: Tab) => unknown; onDone: (text: string) => unknown }): VNode {
  const { side, route, view, walker, chapter, edit } = session;
  const [orientation, commenting, problems] = [useSignal(side), useSignal<string>(), useSignal<unknown[]>([])];
  const unkept = view.kept.filter(isKept => !isKept).length;
  const [add, undo, redo] = [() => edit({ kind: 'add', chapter: chapter.peek() }), () => edit({ kind: 'undo' }), () => edit({ kind: 'redo' })];
  const comment = (was = view.comments[0] ?? ''): unknown => (commenting.value = was);
  const receive = async (content: Blob): Promise<unknown> => {
    const start = await fenIn(content);
    if (start) return walker.go({ start, moves: [] });
    const tally = await ask<RepertoireImport>(`${route}/pgn`, content);
    problems.value = tally.problems;
    onTab('chapters');
    return tally.added + tally.extended > 0 ? onDone(importText(tally)) : toast(importText(tally));
  };
  useReceiver(receive);
  useKeys({ 'mod+z': view.canUndo && undo, 'mod+shift+z': view.canRedo && redo, 'mod+y': view.canRedo && redo, a: unkept > 0 && add, c: view.isKnown && (() => comment()) });
  useLayoutEffect(() => void (problems.value = []), [view.walk.board.fen]);

  const tools = (
    <>
      <MoveInput onMove={walker.play} />
      <FileButton label={t('games-import')} onFile={receive} />
      {view.chapters > 0 && <a class="button" download={`repertoire-${side}.pgn`} href={apiUrl(`${route}/pgn`)}>{t('games-export')}</a>}
      <a class="button" href={`#/analysis?${queryOf({ fen: view.walk.board.fen, side })}`}>{t('repertoire-analyse')}</a>
    </>
  );
  return (
    <Table class="openings repertoire" title={t(`repertoire-title-${side}`)} stage={<Stage session={session} orientation={orientation.value} />} below={tools}>
      <div class="heading">
        <nav class="sides" aria-label={t('repertoire-side')}>
          {(['white', 'black'] as const).map(other => <a key={other} href={`#/repertoire/${other}`} aria-current={other === side ? 'page' : undefined}>{t(`tag-${other}`)}</a>)}
        </nav>
        <span class="faint grow">{t('repertoire-positions', { count: view.positions })}</span>
        {view.positions > 0 && <a class="button" href={`#/practice?kind=repertoire&side=${side}`}>{t('repertoire-practise')}</a>}
      </div>
      <Trail walk={view.walk} kept={view.kept} onGo={walker.go} />
      <div class="views" role="group" aria-label={t('repertoire-views')}>
        {TABS.map(name => <Button key={name} aria-pressed={name === tab} onClick={() => onTab(name)}>{t(`repertoire-tab-${name}`)}</Button>)}
      </div>
      <section key={tab} class="listing" aria-label={t(`repertoire-tab-${tab}`)} tabIndex={0}>
        {problems.value.map((problem, index) => <Problem key={index} error={problem} />)}
        {tab === 'moves' && <Moves session={session} onComment={comment} />}
        {tab === 'chapters' && <Chapters session={session} />}
        {tab === 'gaps' && <Gaps session={session} />}
        {tab === 'games' && <Outings session={session} />}
        {tab === 'engine' && <Refuted session={session} />}
      </section>
      <div class="changes">
        <Button class="primary" disabled={unkept === 0} onClick={add}>{unkept > 0 ? t('repertoire-add', { count: unkept }) : t('repertoire-add-none')}</Button>
        <Action icon="comment" label={t('repertoire-comment')} disabled={!view.isKnown} onClick={() => comment()} />
        <Action icon="undo" label={t('shell-undo')} disabled={!view.canUndo} onClick={undo} />
        <Action icon="redo" label={t('analysis-redo')} disabled={!view.canRedo} onClick={redo} />
      </div>
      <Stepper onJump={to => walker.jump(to, ({ choices }) => choices[0]?.move.uci)} onFlip={() => (orientation.value = opposite(orientation.peek()))} />
      {commenting.value !== undefined && (
        <TextDialog isLong title={t('repertoire-comment')} text={commenting.value} onSave={text => edit({ kind: 'comment', was: commenting.peek() ?? '', text })} onClose={() => (commenting.value = undefined)} />
      )}
    </Table>
  );
}

export function RepertoirePage({ path, query }: PageProps): VNode {
  const side: Color = (path[0] ?? query.get('side')) === 'black' ? 'black' : 'white';
  const [route, tab] = [`repertoire/${side}`, useSignal<Tab>(TABS.find(name => name === query.get('tab')) ?? 'moves')];
  const [collection, chapter, done] = [useSignal(query.get('collection') ?? ''), useSignal<number | null>(null), useSignal<{ text: string; revision: number }>()];
  const walker = useWalk<RepertoireView>(route, query, here => `${route}?${queryOf({ ...placeOf(here), tab: tab.value === 'moves' ? '' : tab.value, collection: collection.value })}`);
  const { view, error } = walker;
  useTitle(t(`repertoire-title-${side}`));

  const edit = async (change: RepertoireChange, text?: string): Promise<void> => {
    const { revision } = await sendEdit(walker, change);
    if (text) done.value = { text, revision };
  };
  const tell = async (text: string): Promise<unknown> => (done.value = { text, revision: (await walker.send()).revision });
  // The toast goes with the next edit, since its Undo would then undo that one.
  const told = done.value?.revision === view?.revision ? done.value : undefined;
  useLayoutEffect(() => told && toast(told.text, () => edit({ kind: 'undo' })), [told]);
  return (
    <>
      <CoachNav />
      {view ? <Repertoire session={{ side, route, view, walker, collection, chapter, edit }} tab={tab.value} onTab={name => (tab.value = name)} onDone={tell} /> : <Pending error={error} />}
    </>
  );
}
