// The open board: what the server last said of it, and where the user is. Requests go one at a time, in order.

import { batch, computed, signal } from '@preact/signals';

import { opposite } from '../board/chess';
import type { BoardAction, BoardEdit, BoardMark, BoardRequest, BoardUpdate, Color, NodeKey, NodeView } from '../messages';
import { ask, Refusal, sendOnLeaving } from '../shell/api';
import { connection } from '../shell/connection';
import { Queue } from '../shell/queue';
import { sound, soundOfMove } from '../ui/sound';
import { type Guess, guessMove } from './guess';
import { type Nodes, ROOT, withNodes } from './tree';

/** One who steps through a game need not wait for the disk at each move. */
const MARK_MILLISECONDS = 250;
/** An undo further back than this waits for the server. */
const MOST_INVERSES = 50;

export class Session {
  readonly board;
  /** What an edit that is on its way will change. It shows at once, and the server's answer takes its place. */
  readonly guess = signal<NodeView[]>();
  readonly nodes = computed(() => withNodes(this.saved.value, this.guess.value ?? []));
  readonly key = signal(ROOT);
  readonly orientation = signal<Color>('white');
  readonly node = computed(() => this.nodes.value.get(this.key.value));
  /** The position at `key`, once the server has said what is legal in it. */
  readonly here = computed(() => (this.position.value?.key === this.key.value ? this.position.value : undefined));
  /** How many edits the server has yet to confirm. */
  readonly unsaved = signal(0);

  private readonly saved = signal<Nodes>(new Map());
  /** For each of this tab's latest edits, what undoing it will show. */
  private inverses: Guess[] = [];
  private readonly position = signal<BoardUpdate['here']>();
  private readonly route: string;
  private readonly queue = new Queue();
  private queued = 0;
  /** Counts the user's steps, so that a late answer does not take them back. */
  private steps = 0;
  private isLookQueued = false;
  private markTimer?: number;

  constructor(opened: BoardUpdate) {
    this.board = signal(opened);
    this.route = `boards/${opened.id}`;
    this.orientation.value = opened.orientation;
    this.take(opened, true);
  }

  visit(key: NodeKey | null | undefined): void {
    if (!key || key === this.key.peek()) return;
    this.steps++;
    this.key.value = key;
    this.refresh();
    clearTimeout(this.markTimer);
    this.markTimer = setTimeout(() => this.mark(), MARK_MILLISECONDS);
  }

  flip(): void {
    this.orientation.value = opposite(this.orientation.peek());
    this.mark();
  }

  /** Asks for the position at `key`, and for whatever another tab has changed. */
  refresh(): void {
    if (this.isLookQueued) return;
    this.isLookQueued = true;
    void this.inTurn(() => {
      this.isLookQueued = false;
      return this.send('look', this.key.peek(), this.steps);
    });
  }

  /** Without `at`, the moves follow those that were asked for before, even if they are still on their way. */
  async play(moves: string[], at?: NodeKey): Promise<void> {
    const [before, announce] = [this.key.peek(), (): void => soundOfMove(this.node.peek()?.move?.san ?? '')];
    try {
      const saving = this.act({ edit: { kind: 'play', moves } }, at);
      const isShown = this.key.peek() !== before;
      if (isShown) announce();
      await saving;
      if (!isShown) announce();
    } catch (error) {
      sound('refused');
      throw error;
    }
  }

  edit(edit: BoardEdit, at = this.key.peek()): Promise<void> {
    return this.act({ edit }, at);
  }

  /** Throws a `Refusal`, by when the board shows how things stand. */
  act(action: BoardAction, at?: NodeKey): Promise<void> {
    // A comment may be saved as the user leaves its move.
    const steps = at === undefined || at === this.key.peek() ? this.steps : undefined;
    const [from, guess] = [this.key.peek(), steps === undefined ? undefined : this.foresee(action)];
    batch(() => {
      this.unsaved.value++;
      if (guess) [this.guess.value, this.key.value] = [guess.nodes, guess.key];
    });
    const work = (): Promise<void> => (guess ? this.send(action, from, steps).finally(() => this.withdrawGuess(from)) : this.send(action, at ?? this.key.peek(), steps));
    return this.inTurn(work).finally(() => this.unsaved.value--);
  }

  /** Waits until the server has all that was asked for so far. */
  settled(): Promise<unknown> {
    return this.queue.settled;
  }

  /** For a tab that is closing, and cannot wait for its turn. */
  editOnLeaving(edit: BoardEdit, node: NodeKey): void {
    sendOnLeaving(this.route, { revision: this.board.peek().revision, node, action: { edit } } satisfies BoardRequest);
  }

  leave(): void {
    if (this.markTimer !== undefined) this.mark();
  }

  private mark(): void {
    clearTimeout(this.markTimer);
    this.markTimer = undefined;
    sendOnLeaving(`${this.route}/mark`, { node: this.key.peek(), orientation: this.orientation.peek() } satisfies BoardMark);
  }

  /** Only what goes to the server at once is shown early, so that closing the tab cannot lose it. */
  private foresee(action: BoardAction): Guess | undefined {
    if (this.queued > 0 || connection.peek() !== 'open') return undefined;
    if (action === 'undo') return this.inverses.at(-1);
    const [move, another] = typeof action === 'object' && action.edit.kind === 'play' ? action.edit.moves : [];
    return move && !another ? guessMove(this.node.peek(), this.here.peek(), move) : undefined;
  }

  /** If no answer has taken its place, the edit failed. */
  private withdrawGuess(from: NodeKey): void {
    if (this.guess.peek()) batch(() => ([this.guess.value, this.key.value] = [undefined, from]));
  }

  /** To be called before `update` is taken. */
  private keepInverse(action: BoardAction, node: NodeKey, update: BoardUpdate): void {
    const revisions = update.revision - this.board.peek().revision;
    const isOwn = revisions === 1 && !update.refusal;
    if (isOwn && action === 'undo') this.inverses.pop();
    else if (isOwn && typeof action === 'object') {
      const nodes = update.nodes.flatMap(({ key }) => this.saved.peek().get(key) ?? []);
      this.inverses = [...this.inverses, { key: node, nodes }].slice(-MOST_INVERSES);
    } else if (revisions !== 0) this.inverses = [];
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queued++;
    return this.queue.add(() => work().finally(() => this.queued--));
  }

  /** The user follows the answer, unless they have taken a step since `steps`. */
  private async send(action: BoardAction, node: NodeKey, steps?: number): Promise<void> {
    const { revision } = this.board.peek();
    const update = await ask<BoardUpdate>(this.route, { revision, node, action } satisfies BoardRequest);
    const follows = steps === this.steps;
    // The store notes the place of an edit by itself, but not a step to a move that it had.
    const hasOnlyMoved = follows && update.revision === revision && update.here.key !== node;
    this.keepInverse(action, node, update);
    this.take(update, follows);
    if (hasOnlyMoved) this.mark();
    if (!follows && action !== 'look') this.refresh();
    if (update.refusal) throw new Refusal(update.refusal);
  }

  private take(update: BoardUpdate, follows: boolean): void {
    batch(() => {
      this.board.value = update;
      this.saved.value = withNodes(this.saved.peek(), update.nodes);
      this.guess.value = undefined;
      if (follows) this.key.value = update.here.key;
      if (update.here.key === this.key.peek()) this.position.value = update.here;
    });
  }
}
