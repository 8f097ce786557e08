// The comment and the glyphs of the present move. Both are saved as they are entered.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { numbered } from '../board/chess';
import type { BoardEdit, CommentSide, NodeKey } from '../messages';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { GLYPH_GROUPS, glyphName, glyphSymbol } from './glyphs';
import type { Session } from './session';

const PAUSE_MILLISECONDS = 500;
const MOST_LETTERS = 20_000;

interface Props {
  session: Session;
  node: NodeKey;
  side: CommentSide;
  saved: string;
  label: string;
}

function Comment({ session, node, side, saved, label }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = useRef({ was: saved, text: saved, timer: 0 }).current;
  const takeEdit = (): BoardEdit | undefined => {
    const { was, text, timer } = draft;
    clearTimeout(timer);
    draft.was = text;
    return text === was ? undefined : { kind: 'comment', side, was, text };
  };
  const save = (): void => {
    const [was, edit] = [draft.was, takeEdit()];
    if (!edit) return;
    // What could not be saved stays in the field, and goes with the next try.
    void session.edit(edit, node).catch((error: unknown) => {
      draft.was = was;
      throw error;
    });
  };
  const type = (text: string): void => {
    clearTimeout(draft.timer);
    Object.assign(draft, { text, timer: setTimeout(save, PAUSE_MILLISECONDS) });
  };

  // The server tidies what it keeps, which must not disturb one who is typing.
  useLayoutEffect(() => {
    const isInHand = document.activeElement === field.current || draft.text !== draft.was || session.unsaved.peek() > 0;
    if (!isInHand) draft.was = draft.text = saved;
    if (field.current && field.current.value !== draft.text) field.current.value = draft.text;
  }, [saved, session.unsaved.value]);
  useLayoutEffect(() => {
    const leave = (): void => {
      const edit = takeEdit();
      if (edit) session.editOnLeaving(edit, node);
    };
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      save();
    };
  }, []);
  return (
    <textarea
      ref={field}
      rows={2}
      maxLength={Math.max(MOST_LETTERS, saved.length)}
      aria-label={label}
      placeholder={label}
      onInput={event => type(event.currentTarget.value)}
      onBlur={save}
      onKeyDown={event => event.key === 'Escape' && event.currentTarget.closest<HTMLElement>('.notes')?.focus()}
    />
  );
}

export function Notes({ session }: { session: Session }): VNode | null {
  const node = session.node.value;
  if (!node) return null;
  const { key, move, notes } = node;
  const { glyphs = [], preface = '', comment = '', afterwords = [] } = notes ?? {};
  const name = move ? numbered(move, true) : '';
  const after = [comment, ...afterwords.map(([, text]) => text)].filter(Boolean).join(' ');
  const offered = [...new Set([...(move ? GLYPH_GROUPS.flat() : []), ...glyphs])];
  return (
    <section class="drawer notes" aria-label={t('analysis-notes')} tabIndex={-1}>
      {preface && <Comment key={`before ${key}`} session={session} node={key} side="before" saved={preface} label={t('analysis-comment-before', { move: name })} />}
      <Comment key={key} session={session} node={key} side="after" saved={after} label={move ? t('analysis-comment-on', { move: name }) : t('analysis-comment-start')} />
      <div class="glyphs">
        {offered.map(glyph => (
          <Button key={glyph} title={glyphName(glyph)} aria-label={glyphName(glyph)} aria-pressed={glyphs.includes(glyph)} onClick={() => session.edit({ kind: 'glyph', glyph, on: !glyphs.includes(glyph) })}>
            {glyphSymbol(glyph)}
          </Button>
        ))}
      </div>
    </section>
  );
}
