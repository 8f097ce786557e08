// The board of Raumschach: five levels, with a piece's legal moves lit across all of them.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Step } from '../messages';
import { t } from '../shell/locale';
import { classes } from '../ui/dom';
import type { BoardProps } from './Board';
import { cellsOf, LEVELS, piecesOf, steppedCell } from './cells';
import { needsPromotionChoice } from './chess';
import { Piece, pieceName } from './Piece';
import { Promotion } from './Promotion';

export function Cube({ view, orientation, last, movable, onMove, promotions = '', premove, onPremove, shapes = [] }: BoardProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<string>();
  const [pointed, setPointed] = useState<string>();
  const [cursor, setCursor] = useState('Cc3');
  const [promoting, setPromoting] = useState<Step>();
  useLayoutEffect(() => setPromoting(undefined), [view.fen, movable]);

  const pieces = piecesOf(view.fen);
  const isOwn = (name: string): boolean => movable !== undefined && pieces.get(name)?.color === movable;
  const from = picked && isOwn(picked) ? picked : undefined;
  const targets = movable === view.turn ? view.legal.filter(move => move.from === from).map(move => move.to) : [];

  const choose = (to: string, isDrop = false): void => {
    const picks = isOwn(to) && !isDrop;
    setPicked(picks && to !== from ? to : undefined);
    if (!from || picks) onPremove?.();
    else if (movable !== view.turn) onPremove?.({ from, to });
    else if (needsPromotionChoice(view, from, to)) setPromoting({ from, to });
    else void onMove?.(from + to);
  };
  const pointerDown = (event: PointerEvent, name: string): void => {
    // A finger is otherwise held to the cell that it first touched.
    (event.target as Element).releasePointerCapture(event.pointerId);
    if (event.button === 0) choose(name);
  };
  const press = (event: KeyboardEvent): void => {
    const next = steppedCell(cursor, event.key, orientation);
    if (!next || !(event.target as Element).matches(':focus-visible')) return;
    element.current?.querySelector<HTMLElement>(`[value=${next}]`)?.focus();
    event.preventDefault();
  };

  const [nearRank, nearFile] = orientation === 'white' ? ['1', 'a'] : ['5', 'e'];
  const cell = (name: string, isDark: boolean): VNode => {
    const piece = pieces.get(name);
    const touches = (step?: Step | null): boolean => name === step?.from || name === step?.to;
    const states = classes(
      isDark && 'dark',
      touches(last) && 'last',
      view.check && piece?.role === 'king' && piece.color === view.turn && 'check',
      (name === from || touches(premove)) && 'selected',
      targets.includes(name) && 'target',
      name.slice(1) === pointed?.slice(1) && 'under',
      ...shapes.map(({ orig, dest = orig, brush }) => touches({ from: orig, to: dest }) && brush),
    );
    return (
      <button
        key={name}
        type="button"
        class={`cell ${states}`}
        value={name}
        tabIndex={name === cursor ? 0 : -1}
        aria-label={piece ? `${name}, ${pieceName(piece.color, piece.role)}` : name}
        onPointerDown={event => pointerDown(event, name)}
        onPointerUp={event => event.button === 0 && from && from !== name && choose(name, true)}
        onClick={event => event.detail === 0 && choose(name)}
        onPointerEnter={() => setPointed(name)}
        onPointerLeave={() => setPointed(undefined)}
        onFocus={() => setCursor(name)}
        onKeyDown={press}
      >
        {piece && <Piece {...piece} />}
        {name[1] === nearFile && <small class="rank" data-line={name[2]} />}
        {name[2] === nearRank && <small class="file" data-line={name[1]} />}
      </button>
    );
  };
  const promote = (step: Step, letter?: string): void => {
    setPromoting(undefined);
    if (letter) void onMove?.(step.from + step.to + letter);
  };

  return (
    <div ref={element} class="cube" role="group" aria-label={t('board-cube-label')}>
      {[...LEVELS].map((level, height) => (
        <div key={level} class="level">
          <b title={t('board-level', { level })}>{level}</b>
          <div class="cells">{cellsOf(height, orientation).map((name, place) => cell(name, (height + place) % 2 === 0))}</div>
        </div>
      ))}
      <p class="legend">{t('board-cube-legend')}</p>
      {promoting && <Promotion color={view.turn} letters={promotions} onAnswer={letter => promote(promoting, letter)} />}
    </div>
  );
}
