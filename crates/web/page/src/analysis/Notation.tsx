// A board's moves: the main line in columns, and variations as text between them.

import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { numbered, numbering } from '../board/chess';
import type { Message, NodeView } from '../messages';
import { say, t } from '../shell/locale';
import { classes } from '../ui/dom';
import { markCurrent, MoveGroup } from '../ui/MoveGroup';
import { glyphName, glyphText } from './glyphs';
import type { Session } from './session';
import { ROOT, type Run, sections } from './tree';

const DEEPEST_INDENT = 6;
/** About so many of a variation's moves fit on a row. */
const PLIES_IN_A_ROW = 7;

function comment(text?: string): VNode[] {
  return text ? [<span class="comment">{text}</span>] : [];
}

function Ending({ how }: { how: Message }): VNode {
  return <span class="comment ending">{say(how)}</span>;
}

function move(node: NodeView, text: string, column?: string): VNode {
  return (
    <button type="button" class={classes('move', column, Boolean(node.notes?.drawings.length) && 'drawn')} value={node.key} tabIndex={-1}>
      {text + glyphText(node)}
    </button>
  );
}

function parts({ nodes, depth, afterword }: Run): VNode[] {
  const ofNode = (node: NodeView, index: number): VNode[] => {
    if (!node.move) return [];
    const { isWhite, number } = numbering(node.move.fen);
    const startsLine = index === 0 || Boolean(nodes[index - 1]?.notes?.comment);
    const inColumns = [...(isWhite || startsLine ? [<span class="number">{number}</span>] : []), move(node, node.move.san, isWhite ? 'first' : 'second')];
    const ending = node.notes?.ending ? [<Ending how={node.notes.ending} />] : [];
    return [...comment(node.notes?.preface), ...(depth === 0 ? inColumns : [move(node, numbered(node.move, startsLine))]), ...ending, ...comment(node.notes?.comment)];
  };
  return [...comment(afterword), ...nodes.flatMap(ofNode)];
}

function contents({ depth, opens, afterword, nodes }: Run): unknown[] {
  return [depth, opens, afterword, ...nodes];
}

/** The same element as before for as long as its moves are the same, so that Preact passes over it. */
function Block({ run }: { run: Run }): VNode {
  const draw = (): VNode => (
    <div class={classes(run.depth === 0 ? 'main-line' : 'variation', run.opens && 'opens')} style={{ '--depth': Math.min(run.depth, DEEPEST_INDENT) }}>
      {parts(run)}
    </div>
  );
  return useMemo(draw, contents(run));
}

/** Likewise. */
function Section({ runs }: { runs: Run[] }): VNode {
  const all: unknown[] = [];
  for (const run of runs) all.push(...contents(run));
  const rows = (): number => runs.reduce((sum, { depth, nodes }) => sum + Math.ceil((nodes.length + 1) / (depth === 0 ? 2 : PLIES_IN_A_ROW)), 0);
  return useMemo(() => <MoveGroup rows={rows()}>{runs.map(run => <Block key={run.key} run={run} />)}</MoveGroup>, all);
}

function spoken(node?: NodeView): string {
  const glyphs = node?.notes?.glyphs.map(glyphName) ?? [];
  return [node?.move ? numbered(node.move, true) : t('board-first'), ...glyphs, node?.notes?.ending && say(node.notes.ending), node?.notes?.comment].filter(Boolean).join(', ');
}

export function Notation({ session, onMenu }: { session: Session; onMenu: () => unknown }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const blocks = useComputed(() => sections(session.nodes.value).map(runs => <Section key={runs[0]?.key} runs={runs} />)).value;
  const key = session.key.value;
  useLayoutEffect(() => markCurrent(list.current, key), [key, blocks]);

  const choose = ({ target }: Event): unknown => target instanceof HTMLButtonElement && session.visit(target.value);
  const menu = (event: Event): void => {
    if (!(event.target instanceof HTMLButtonElement) && event.target !== list.current) return;
    event.preventDefault();
    choose(event);
    onMenu();
  };
  const opening = session.nodes.value.get(ROOT)?.notes?.comment;
  return (
    <>
      <div ref={list} class="notation" role="group" aria-label={t('board-moves')} aria-busy={Boolean(session.guess.value)} tabIndex={0} onClick={choose} onContextMenu={menu}>
        {opening && <div class="main-line">{comment(opening)}</div>}
        {blocks.length > 0 ? blocks : <p class="faint">{t('analysis-empty')}</p>}
      </div>
      <p class="unseen" aria-live="polite">
        {spoken(session.node.value)}
      </p>
    </>
  );
}
