// The moves, with all that edits them. Each button keeps its place, so that none slides under the pointer.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';

import { numbered } from '../board/chess';
import { useKeys } from '../shell/keys';
import { say, t } from '../shell/locale';
import { Action, Button } from '../ui/buttons';
import { confirmed, Dialog } from '../ui/Dialog';
import { toast } from '../ui/Toasts';
import { Drawer } from './Drawer';
import { Notation } from './Notation';
import { Notes } from './Notes';
import { openCopy } from './open';
import { hasExplorer } from './preferences';
import type { Session } from './session';
import { countFrom, isInVariation, ROOT } from './tree';

/** Whether the main line may change. That of a game which was played here may not, so a copy is offered. */
async function mayChangeMainLine(session: Session): Promise<boolean> {
  if (!session.board.peek().isPlayed) return true;
  if (await confirmed(t('analysis-played'), t('analysis-make-copy'))) await openCopy(session);
  return false;
}

export function Editing({ session }: { session: Session }): VNode {
  const [hasNotes, hasMenu, deletion] = [useSignal(false), useSignal(false), useSignal<{ revision: number; count: number }>()];
  const [{ canUndo, canRedo, revision }, nodes, key, move] = [session.board.value, session.nodes.value, session.key.value, session.node.value?.move];
  const [isExploring, inVariation, here] = [hasExplorer.value === 'true' && !hasNotes.value, useMemo(() => isInVariation(nodes, key), [nodes, key]), session.here.value];
  const [undo, redo] = [() => session.act('undo'), () => session.act('redo')];
  // The toast goes with the next edit, since its Undo would then undo that one.
  const count = deletion.value?.revision === revision ? deletion.value.count : 0;
  useLayoutEffect(() => (count > 0 ? toast(t('analysis-deleted', { count }), undo) : undefined), [revision, count]);

  // The notes and the explorer take turns, since the column has room for one of them.
  const explore = (): unknown => ([hasExplorer.value, hasNotes.value] = [isExploring ? 'false' : 'true', false]);
  const comment = (): void => {
    hasNotes.value = true;
    requestAnimationFrame(() => [...document.querySelectorAll<HTMLElement>('.notes textarea')].at(-1)?.focus());
  };
  const makeMainLine = async (): Promise<unknown> => (await mayChangeMainLine(session)) && session.edit({ kind: 'makeMainLine' }, key);
  const remove = async (): Promise<void> => {
    if (!inVariation && !(await mayChangeMainLine(session))) return;
    await session.edit({ kind: 'delete' }, key);
    deletion.value = { revision: session.board.peek().revision, count: countFrom(nodes, key) };
  };
  useKeys({ 'mod+z': canUndo && undo, 'mod+shift+z': redo, 'mod+y': redo, c: comment, e: explore, Delete: Boolean(move) && remove });

  const item = (label: string, act: () => unknown, isOffered = true): VNode | false =>
    isOffered && <Button onClick={() => ((hasMenu.value = false), act())}>{label}</Button>;
  return (
    <>
      <Notation session={session} onMenu={() => (hasMenu.value = session.key.peek() !== ROOT)} />
      <p class="caption" title={here?.opening ?? undefined}>
        <span role="status">{here?.ending && say(here.ending)}</span>
        {!here?.ending && here?.opening}
      </p>
      {hasNotes.value && <Notes session={session} />}
      {isExploring && <Drawer session={session} />}
      <div class="edits">
        <Action icon="undo" label={t('shell-undo')} disabled={!canUndo} repeats onClick={undo} />
        <Action icon="redo" label={t('analysis-redo')} disabled={!canRedo} repeats onClick={redo} />
        <Action icon="comment" label={t('analysis-notes')} aria-pressed={hasNotes.value} onClick={() => (hasNotes.value ? (hasNotes.value = false) : comment())} />
        <Action icon="book" label={t('explorer-title')} aria-pressed={isExploring} onClick={explore} />
        <Action icon="promote" label={t('analysis-main-line')} title={t('analysis-make-main-line')} aria-label={t('analysis-make-main-line')} disabled={!inVariation} onClick={makeMainLine} />
        <Action icon="remove" label={t('analysis-delete')} title={t('analysis-delete-from-here')} aria-label={t('analysis-delete-from-here')} disabled={!move} onClick={remove} />
      </div>
      {hasMenu.value && move && (
        <Dialog title={numbered(move, true)} onClose={() => (hasMenu.value = false)}>
          <div class="choices">
            {item(t('analysis-comment'), comment)}
            {item(t('analysis-promote'), () => session.edit({ kind: 'promote' }, key), inVariation)}
            {item(t('analysis-make-main-line'), makeMainLine, inVariation)}
            {item(t('analysis-delete-from-here'), remove)}
            {item(t('shell-cancel'), () => undefined)}
          </div>
        </Dialog>
      )}
    </>
  );
}
