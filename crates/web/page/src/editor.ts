// The position editor. The server judges what is set up.

import { Chessground } from '@lichess-org/chessground';
import type { Piece, Role } from '@lichess-org/chessground/types';

import { openInAnalysis } from './analysis/page';
import { ask, START_FEN, titled } from './api';
import type { Color, PositionView } from './messages';
import { go, type Page, rename } from './router';
import { pieceImage } from './ui/board';
import { button, fill, h, select, toggle } from './ui/dom';
import { icon } from './ui/icons';
import { explain } from './ui/notices';

const ROLES: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const CASTLINGS = { K: 'White O-O', Q: 'White O-O-O', k: 'Black O-O', q: 'Black O-O-O' };
const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';

type Tool = Piece | 'hand' | 'remove';

export function editorPage(_: string[], query: URLSearchParams): Page {
  return new Editor(query.get('fen') ?? START_FEN);
}

class Editor implements Page {
  readonly title = 'Position editor';
  readonly element: HTMLElement;
  private readonly surface = h('div');
  private readonly ground = Chessground(this.surface, {
    autoCastle: false,
    animation: { enabled: false },
    highlight: { lastMove: false },
    draggable: { deleteOnDropOff: true },
    drawable: { enabled: false },
    events: { change: () => this.changePieces() },
  });
  private readonly text = h('input', { ariaLabel: 'FEN', spellcheck: false, oninput: () => void this.load(this.text.value) });
  private readonly rights = h('div.stack');
  private readonly verdict = h('p.problem', { role: 'status' });
  private readonly exits = [
    button('Analyse', () => openInAnalysis(new Blob([this.fen])), 'primary'),
    button('Play from here', () => go(`play/new?${new URLSearchParams({ fen: this.fen }).toString()}`)),
  ];
  private readonly toolButtons = new Map<Tool, HTMLElement>();
  private tool: Tool = 'hand';
  /** The six fields of the FEN. */
  private fields: string[] = [];
  /** As the server writes it, which leaves out rights that the pieces contradict. */
  private fen = '';

  constructor(fen: string) {
    const palette = (color: Color, extra: 'hand' | 'remove'): HTMLElement =>
      h('div.palette', ...ROLES.map(role => this.toolButton({ color, role })), this.toolButton(extra));
    const panel = h(
      'aside.panel.padded',
      h('h2', 'Position editor'),
      h('p.faint', 'Drag a piece onto the board, or choose one and tap squares. Drag one off the board to remove it.'),
      palette('white', 'hand'),
      palette('black', 'remove'),
      this.rights,
      h('div.row', button('Start position', () => this.load(START_FEN)), button('Empty', () => this.load(EMPTY_FEN)), button('Flip', () => this.ground.toggleOrientation())),
      this.text,
      this.verdict,
      h('div.row', ...this.exits),
    );
    this.element = h('div.table', h('div.stage', h('div.board', this.surface)), panel);
    this.surface.addEventListener('pointerdown', event => this.stamp(event));
    this.take('hand');
    void this.load(fen);
  }

  async receive(content: Blob): Promise<void> {
    const text = (await content.text()).trim();
    await (/^\w+(\/\w+){7}\b[^\n]*$/.test(text) ? this.load(text) : openInAnalysis(content));
  }

  leave(): void {
    this.ground.destroy();
  }

  private toolButton(tool: Tool): HTMLElement {
    const label = tool === 'hand' ? 'Move pieces' : tool === 'remove' ? 'Remove pieces' : `${titled(tool.color)} ${tool.role}`;
    const image = typeof tool === 'string' ? icon(tool) : pieceImage(tool.color, tool.role);
    const element = h('button', { type: 'button', title: label, ariaLabel: label, onclick: () => this.take(tool) }, image);
    if (typeof tool !== 'string') {
      element.onmousedown = event => {
        this.take('hand');
        this.ground.state.dom.bounds.clear();
        this.ground.dragNewPiece(tool, event, true);
      };
    }
    this.toolButtons.set(tool, element);
    return element;
  }

  private take(tool: Tool): void {
    this.tool = tool;
    this.ground.set({ movable: { color: tool === 'hand' ? 'both' : undefined } });
    for (const [other, element] of this.toolButtons) element.ariaPressed = String(other === tool);
  }

  private stamp(event: PointerEvent): void {
    this.ground.state.dom.bounds.clear();
    const [square, tool] = [this.ground.getKeyAtDomPos([event.clientX, event.clientY]), this.tool];
    if (!square || tool === 'hand') return;
    const there = this.ground.state.pieces.get(square);
    const removes = tool === 'remove' || (there?.role === tool.role && there.color === tool.color);
    this.ground.setPieces(new Map([[square, removes ? undefined : { ...tool }]]));
    this.changePieces();
  }

  private changePieces(): void {
    void this.load(this.fields.with(0, this.ground.getFen()).with(3, '-').join(' '));
  }

  private async load(fen: string): Promise<void> {
    const given = fen.trim().split(/\s+/);
    const fields = (this.fields = EMPTY_FEN.split(' ').map((usual, index) => given[index] || usual));
    const [pieces = '', turn = '', castling = ''] = fields;
    const set = (index: number, value: string): void => void this.load(fields.with(index, value || '-').join(' '));
    if (this.text.value !== fen) this.text.value = fen;
    if (pieces !== this.ground.getFen() && /^[1-8pnbrqk]+(\/[1-8pnbrqk]+){7}$/i.test(pieces)) this.ground.set({ fen: pieces });
    const switches = Object.entries(CASTLINGS).map(([letter, label]) =>
      toggle(label, castling.includes(letter), isOn =>
        set(2, [...castling.replace('-', '').replace(letter, ''), isOn ? letter : ''].sort().join('')),
      ),
    );
    const turns: [string, string][] = [['w', 'White to move'], ['b', 'Black to move']];
    fill(this.rights, select('Side to move', turns, turn, side => set(1, side)), h('div.pairs', ...switches));
    rename(`editor?${new URLSearchParams({ fen }).toString()}`);

    const view = await ask<PositionView>('position', { start: fields.join(' '), moves: [], edited: true }).catch(explain);
    if (fields !== this.fields) return;
    this.verdict.textContent = typeof view === 'string' ? view : view.outcome;
    for (const exit of this.exits) exit.disabled = typeof view === 'string';
    if (typeof view !== 'string') this.fen = view.fen;
  }
}
