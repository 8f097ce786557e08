// The position editor. The server judges what is set up, and the address holds it.

import type { Api } from '@lichess-org/chessground/api';
import type { Config } from '@lichess-org/chessground/config';
import type { Key } from '@lichess-org/chessground/types';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { openInAnalysis } from '../analysis/open';
import { Board } from '../board/Board';
import { opposite, START_FEN, viewOf } from '../board/chess';
import type { Castling, Color, EditorRequest, EditorVerdict } from '../messages';
import { useAnswer } from '../shell/api';
import { useKeys } from '../shell/keys';
import { say, t } from '../shell/locale';
import { fenIn, useReceiver } from '../shell/receiving';
import { go, type PageProps, rename, useTitle } from '../shell/router';
import { Button, IconButton } from '../ui/buttons';
import { Select, Toggle } from '../ui/fields';
import { explain } from '../ui/Problem';
import { Table } from '../ui/Table';
import { Palette, type Tool } from './Palette';

import './editor.css';

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';
const FIELDS = { pieces: 0, turn: 1, castling: 2, enPassant: 3 };

function fieldsOf(fen: string): string[] {
  const given = fen.trim().split(/\s+/);
  return EMPTY_FEN.split(' ').map((usual, index) => given[index] || usual);
}

export function EditorPage({ query }: PageProps): VNode {
  const first: EditorRequest = { fen: query.get('fen') ?? START_FEN, chess960: query.has('chess960') ? query.get('chess960') === 'true' : undefined };
  // What the user would like, which may have rights that the pieces do not allow just now. The last is the present.
  const [history, undone] = [useSignal([first]), useSignal<EditorRequest[]>([])];
  const [tool, isTyping] = [useSignal<Tool>('hand'), useSignal(false)];
  const orientation = useSignal<Color>(query.get('side') === 'black' ? 'black' : 'white');
  const ground = useRef<Api>(null);
  const wanted = history.value.at(-1) ?? first;
  const { answer: verdict, error, isFresh } = useAnswer<EditorVerdict>('editor', wanted);
  const fields = fieldsOf(wanted.fen);

  // While a FEN is half typed, the board keeps the last pieces that could be read.
  const shown = useRef(fieldsOf(EMPTY_FEN));
  if (!isTyping.value || isFresh) shown.current = isTyping.value || error ? fieldsOf(verdict?.fen ?? shown.current.join(' ')) : fields;
  const latest = useRef({ fields, chess960: false });
  latest.current = { fields: error ? shown.current : fields, chess960: wanted.chess960 ?? verdict?.chess960 ?? false };

  const want = (request: EditorRequest, replaces = false): void => {
    history.value = [...history.peek().slice(0, replaces ? -1 : undefined), request];
    undone.value = [];
  };
  const set = (changes: Partial<Record<keyof typeof FIELDS, string>>, chess960 = latest.current.chess960): void => {
    const changed = [...latest.current.fields];
    for (const [name, value] of Object.entries(changes)) changed[FIELDS[name as keyof typeof FIELDS]] = value || '-';
    isTyping.value = false;
    want({ fen: changed.join(' '), chess960 });
  };
  const load = (fen: string): void => ((isTyping.value = false), want({ fen }));
  const shift = (from: typeof history, to: typeof history): void => {
    [isTyping.value, to.value, from.value] = [false, [...to.peek(), ...from.peek().slice(-1)], from.peek().slice(0, -1)];
  };
  const [undo, redo] = [history.value.length > 1 && (() => shift(history, undone)), undone.value.length > 0 && (() => shift(undone, history))];
  const flip = (): unknown => (orientation.value = opposite(orientation.peek()));

  const config = useMemo((): Config => {
    const change = (): void => {
      const pieces = ground.current?.getFen();
      if (pieces !== latest.current.fields[FIELDS.pieces]) set({ pieces, enPassant: '' });
    };
    const stamp = (square: Key): void => {
      const [chosen, there] = [tool.peek(), ground.current?.state.pieces.get(square)];
      if (chosen === 'hand') return;
      const removes = chosen === 'remove' || (there?.role === chosen.role && there.color === chosen.color);
      ground.current?.setPieces(new Map([[square, removes ? undefined : { ...chosen }]]));
      change();
    };
    return {
      autoCastle: false,
      animation: { enabled: false },
      highlight: { lastMove: false },
      movable: { free: true, color: tool.value === 'hand' ? 'both' : undefined },
      draggable: { deleteOnDropOff: true },
      events: { change, select: stamp },
    };
  }, [tool.value]);

  const address = new URLSearchParams({ fen: wanted.fen, ...(wanted.chess960 !== undefined && { chess960: String(wanted.chess960) }), side: orientation.value }).toString();
  useLayoutEffect(() => rename(`editor?${address}`), [address]);
  useTitle(t('editor-title'));
  useKeys({ f: flip, 'mod+z': undo, 'mod+shift+z': redo, 'mod+y': redo });
  useReceiver(content => fenIn(content).then(fen => (fen ? load(fen) : openInAnalysis(content))));

  const castlings = verdict?.castlings ?? [];
  const toggle = (changed: Castling, isOn: boolean): void => set({ castling: castlings.flatMap(each => ((each === changed ? isOn : each.isOn) ? each.letter : [])).join('') });
  const squares = verdict?.enPassantSquares ?? [];
  const exit = (label: string, route: string, name?: string): VNode => (
    <Button class={name} disabled={!isFresh || !verdict || verdict.fault !== null} onClick={() => go(`${route}?${new URLSearchParams({ fen: verdict?.fen ?? '' }).toString()}`)}>
      {label}
    </Button>
  );
  const board = <Board view={viewOf(shown.current.join(' '))} orientation={orientation.value} config={config} groundRef={ground} />;
  return (
    <Table class="editor padded" title={t('editor-title')} stage={board}>
      <Palette tool={tool} ground={ground} />
      <div class="verdict" role="status">
        {error ? <p class="problem">{explain(error)}</p> : verdict?.fault && <p class="problem">{say(verdict.fault)}</p>}
        {verdict?.doubts.map((doubt, index) => <p key={index} class="doubt">{t('editor-impossible', { why: doubt })}</p>)}
        {verdict?.ending && <p>{say(verdict.ending)}</p>}
        {verdict && !verdict.fault && !verdict.ending && verdict.doubts.length === 0 && <p class="faint">{t('editor-help')}</p>}
      </div>
      <div class="row">
        {exit(t('editor-analyse'), 'analysis', 'primary')}
        {exit(t('analysis-play'), 'play/new')}
        {exit(t('editor-find'), 'games')}
      </div>
      <div class="pairs">
        <Select label={t('editor-turn')} options={[['w', t('word-white')], ['b', t('word-black')]]} value={shown.current[FIELDS.turn] ?? 'w'} onChange={turn => set({ turn, enPassant: '' })} />
        <Select
          label={t('editor-en-passant')}
          options={['-', ...squares].map(square => [square, square === '-' ? '–' : square] as const)}
          value={squares.find(square => square === fields[FIELDS.enPassant]) ?? '-'}
          disabled={squares.length === 0}
          onChange={enPassant => set({ enPassant })}
        />
      </div>
      <fieldset>
        <legend>{t('editor-castling')}</legend>
        <div class="pairs">
          {castlings.map((castling, index) => (
            <Toggle key={index} label={`${t(`word-${castling.color}`)} ${castling.isLong ? 'O-O-O' : 'O-O'}`} checked={castling.isOn} disabled={!castling.isPossible} onChange={isOn => toggle(castling, isOn)} />
          ))}
          <Toggle label={t('word-chess960')} checked={latest.current.chess960} onChange={chess960 => set({}, chess960)} />
        </div>
      </fieldset>
      <div class="row">
        <Button onClick={() => load(START_FEN)}>{t('editor-start')}</Button>
        <Button onClick={() => load(EMPTY_FEN)}>{t('editor-empty')}</Button>
        <IconButton icon="flip" label={t('board-flip')} repeats onClick={flip} />
        <IconButton icon="undo" label={t('shell-undo')} repeats disabled={!undo} onClick={() => undo && undo()} />
        <IconButton icon="redo" label={t('analysis-redo')} repeats disabled={!redo} onClick={() => redo && redo()} />
      </div>
      <input
        aria-label="FEN"
        spellcheck={false}
        autocapitalize="off"
        value={isTyping.value || !verdict ? wanted.fen : verdict.fen}
        onInput={event => (want({ fen: event.currentTarget.value }, isTyping.peek()), (isTyping.value = true))}
      />
    </Table>
  );
}
