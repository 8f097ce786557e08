// The analysis board.

import { ask, opposite, START_FEN } from '../api';
import { recall, remember } from '../memory';
import type { Attempt, Color, GameTree, PlayedMove, PositionView } from '../messages';
import { go, type Page, rename } from '../router';
import { arrow, Board } from '../ui/board';
import { button, fill, form, h } from '../ui/dom';
import { confirmed, dialog, explain, toast } from '../ui/notices';
import { sound, soundOfMove } from '../ui/sound';
import { EvaluationBar, type Jump, JUMP_KEYS, moveInput, stepper } from '../ui/widgets';
import { EnginePanel } from './engine';
import { readGame, showExport, showImport } from './exchange';
import { Explorer } from './explorer';
import { COMMAND, Notation, prose } from './notation';
import { ahead, follow, isOnMainLine, makeMainLine, pathTo, prune, Tree, type TreeNode } from './tree';

/** What a reload brings back. */
interface Kept {
  game: GameTree;
  place: number;
  orientation: Color;
}

const MOST_ARROWS = 5;
/** A move gets an arrow if it gives up less than this share of the game. */
const ARROW_LOSS = 0.1;

function fresh(game: GameTree = { tags: [], start: START_FEN, comments: [], nodes: [] }): Kept {
  return { game, place: 0, orientation: game.nodes.length === 0 && game.start.includes(' b ') ? 'black' : 'white' };
}

export async function openInAnalysis(content: Blob): Promise<void> {
  const game = await readGame(content);
  if (!game) return;
  remember('analysis', fresh(game));
  go('analysis');
}

/** `#/analysis`, or `#/analysis/7?ply=12&side=black` for a stored game. */
export async function analysisPage([id]: string[], query: URLSearchParams): Promise<Page> {
  if (!id) return new Analysis(recall('analysis', fresh()));
  const game = await ask<GameTree>(`games/${encodeURIComponent(id)}`);
  const tree = new Tree(game);
  const { place, game: flat } = tree.flatten(ahead(tree.root, Number(query.get('ply') ?? Infinity)));
  rename('analysis');
  return new Analysis({ game: flat, place, orientation: query.get('side') === 'black' ? 'black' : 'white' });
}

class Analysis implements Page {
  readonly title = 'Analysis';
  readonly element: HTMLElement;
  private readonly tree: Tree;
  private node: TreeNode;
  private hasLeft = false;
  private readonly board = new Board(move => void this.attempt(move));
  private readonly bar = new EvaluationBar();
  private readonly engine = new EnginePanel(() => this.drawEngine(), moves => this.play(moves));
  private readonly explorer = new Explorer(moves => this.play(moves));
  private readonly notation = new Notation(node => void this.visit(node));
  private readonly caption = h('p.caption', { role: 'status' });
  private readonly edits = h('div.row.edits');

  constructor({ game, place, orientation }: Kept) {
    this.tree = new Tree(game);
    this.node = this.tree.at(place);
    this.board.orient(orientation);
    const [white, black, result] = ['White', 'Black', 'Result'].map(name => this.tree.tag(name));
    const position = (): string => new URLSearchParams({ fen: this.node.fen }).toString();
    const tools = h(
      'div.row.tools',
      button('New', () => this.clear()),
      button('Open', () => showImport(openInAnalysis)),
      button('Save', async () => showExport(this.node.fen, await this.pgn())),
      button('Edit', () => go(`editor?${position()}`)),
      button('Play from here', () => go(`play/new?${position()}`)),
      button('Review', () => this.review()),
    );
    const panel = h(
      'aside.panel',
      this.engine.element,
      (white ?? black) && h('h2.players', `${white ?? '?'} – ${black ?? '?'}`, result !== '*' && h('span.faint', ` ${result ?? ''}`)),
      this.caption,
      this.notation.element,
      this.edits,
      this.explorer.element,
      stepper(to => this.jump(to), () => this.flip()),
    );
    const below = h('div.below', moveInput(text => void this.attempt(text)), tools);
    this.element = h('div.table.analysis', h('div.stage', this.bar.element, this.board.element), panel, below);
    this.edited(this.node);
  }

  press(key: string): boolean {
    const to = JUMP_KEYS.get(key);
    const best = this.engine.settings.threat ? undefined : this.engine.lines[0]?.moves[0];
    if (to) this.jump(to);
    else if (key === 'f') this.flip();
    else if (key === 'b' && best) this.play([best]);
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.switchVariation(key === 'ArrowDown' ? 1 : -1);
    else return false;
    return true;
  }

  leave(): void {
    this.hasLeft = true;
    this.engine.close();
    this.board.destroy();
  }

  private async attempt(text: string): Promise<void> {
    const from = this.node;
    try {
      const move = await ask<PlayedMove>('move', { fen: from.fen, text } satisfies Attempt);
      if (from === this.node) this.play([move]);
    } catch (error) {
      sound('refused');
      toast(explain(error));
      this.showBoard();
    }
  }

  private play(moves: PlayedMove[]): void {
    soundOfMove(moves.at(-1)?.san ?? '');
    this.edited(moves.reduce(follow, this.node));
  }

  private edited(node: TreeNode): void {
    this.notation.write(this.tree);
    void this.visit(node);
  }

  private jump(to: Jump): void {
    const { node } = this;
    const target = { first: this.tree.root, previous: node.parent ?? node, next: ahead(node, 1), last: ahead(node) }[to];
    if (target === node) return;
    if (to === 'next') soundOfMove(target.move?.san ?? '');
    void this.visit(target);
  }

  private switchVariation(step: number): void {
    const siblings = this.node.parent?.children ?? [];
    const other = siblings[siblings.indexOf(this.node) + step];
    if (other) void this.visit(other);
  }

  private flip(): void {
    this.board.orient(opposite(this.board.orientation));
    this.keep();
    this.drawEngine();
  }

  private keep(): void {
    remember('analysis', { ...this.tree.flatten(this.node), orientation: this.board.orientation } satisfies Kept);
  }

  private async visit(node: TreeNode): Promise<void> {
    this.node = node;
    this.keep();
    this.engine.forget();
    const view = (node.view ??= await ask<PositionView>('position', pathTo(node)));
    if (node !== this.node || this.hasLeft) return;
    this.showBoard();
    this.notation.mark(node);
    this.caption.textContent = view.outcome ?? view.opening;
    fill(
      this.edits,
      button('Comment', () => this.comment(), 'link'),
      !isOnMainLine(node) && button('Make main line', () => this.promote(), 'link'),
      node.parent && button('Delete from here', () => this.edited(prune(node)), 'link'),
    );
    this.engine.analyse(view.legal.length > 0 ? pathTo(node) : undefined);
    await this.explorer.show(node.fen);
  }

  private showBoard(): void {
    const { view, move } = this.node;
    if (view) this.board.show({ view, last: move?.uci ? move : null, movable: view.turn });
  }

  private drawEngine(): void {
    const { lines, settings } = this.engine;
    const best = lines[0]?.score;
    const arrows = lines.slice(0, MOST_ARROWS).flatMap(({ score, moves: [first] }, rank) => {
      const closeness = 1 - Math.abs(score.share - (best?.share ?? 0)) / ARROW_LOSS;
      if (!first || closeness <= 0) return [];
      if (rank === 0) return [arrow(first, settings.threat ? 'paleRed' : 'paleBlue')];
      return [arrow(first, 'paleGrey', Math.round(3 + 8 * closeness))];
    });
    this.board.draw(arrows);
    this.bar.show(settings.isOn, this.board.orientation, settings.threat ? undefined : best);
  }

  private promote(): void {
    makeMainLine(this.node);
    this.edited(this.node);
  }

  private comment(): void {
    const { node } = this;
    const text = h('textarea', { ariaLabel: 'Comment', rows: 4, value: prose(node.comments) });
    const save = (): void => {
      const commands = node.comments.join(' ').match(COMMAND) ?? [];
      node.comments = [text.value.trim(), commands.join(' ')].filter(Boolean);
      box.close();
      this.edited(node);
    };
    const box = dialog('Comment', form('stack', save, text, h('div.row.end', button('Cancel', () => box.close()), h('button.primary', 'Done'))));
  }

  private async clear(): Promise<void> {
    if (this.tree.root.children.length > 0 && !(await confirmed('Clear these moves from the board?', 'Clear'))) return;
    remember('analysis', fresh());
    go('analysis');
  }

  private pgn(): Promise<string> {
    return ask('write', this.tree.flatten(this.node).game);
  }

  private async review(): Promise<void> {
    if (this.tree.root.children.length === 0) return toast('There are no moves to review yet.');
    remember('review', await this.pgn());
    go('review');
  }
}
