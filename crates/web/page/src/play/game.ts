// A game as the server last told it, and what this tab alone knows: the move that is looked at, and a premove.

import { batch, computed, signal } from '@preact/signals';

import { opposite } from '../board/chess';
import type { Color, GameView, Message, PlayAction, PlayNews, PlayRequest, Step } from '../messages';
import { Queue } from '../shell/queue';
import { rename } from '../shell/router';
import { Socket } from '../shell/socket';
import { sound, soundOfMove } from '../ui/sound';

export class Game {
  /** With all its moves, and not only the new ones. */
  readonly view = signal<GameView>();
  /** When the view came, by `performance.now()`. Its clocks are those of that moment. */
  toldAt = 0;
  /** When the socket was lost. The server stops the clocks then too. */
  lostAt = 0;
  /** Whether the view is from the socket that is open now. */
  readonly isLive = signal(false);
  /** An earlier ply that is being looked at. */
  readonly looking = signal<number>();
  readonly ply = computed(() => this.looking.value ?? this.view.value?.moves.length ?? 0);
  readonly premove = signal<Step>();
  readonly refusal = signal<Message>();
  readonly socket: Socket<PlayRequest, PlayNews>;
  /** For each action that the server has yet to answer, the oldest first. */
  private readonly waiting: (() => void)[] = [];
  private lastAnswer = Promise.resolve();
  private readonly typed = new Queue();

  constructor(opening: PlayRequest) {
    const greeting = (): PlayRequest => {
      const id = this.view.peek()?.id;
      return id ? { resume: id } : opening;
    };
    this.socket = new Socket('play', { greeting, hear: news => ('game' in news ? this.see(news.game) : this.answer(news.answer)) });
    this.socket.isOpen.subscribe(isOpen => isOpen || this.lose());
  }

  /** Settles once the view shows what came of it. */
  act(action: PlayAction): Promise<void> {
    const view = this.view.peek();
    if (!view || !this.isLive.peek() || !this.socket.send({ act: { stage: view.stage, action } })) return Promise.resolve();
    this.refusal.value = undefined;
    if (action === 'undo' || action === 'redo') this.premove.value = undefined;
    return (this.lastAnswer = new Promise(resolve => this.waiting.push(resolve)));
  }

  /** A typed move is for the game as it stands, however quickly it follows the last. */
  type(move: string): Promise<void> {
    return this.typed.add(async () => {
      await this.lastAnswer;
      this.looking.value = undefined;
      await this.act({ move });
    });
  }

  look(ply: number): void {
    this.looking.value = ply < (this.view.value?.moves.length ?? 0) ? ply : undefined;
  }

  /** The side of the person who plays Ferz. */
  get person(): Color | undefined {
    const engine = this.view.value?.engine;
    return engine ? opposite(engine) : undefined;
  }

  private see(told: GameView): void {
    const before = this.view.peek();
    const earlier = before?.moves ?? [];
    const isSameLine = told.kept === earlier.length && told.moves.length === 0;
    const moves = isSameLine ? earlier : [...earlier.slice(0, told.kept), ...told.moves];
    const undone = isSameLine && before?.undone.length === told.undone.length ? before.undone : told.undone;
    const hasMoved = before !== undefined && (moves.length !== earlier.length || told.board.fen !== before.board.fen);
    this.toldAt = performance.now();
    batch(() => {
      this.view.value = { ...told, moves, undone };
      this.isLive.value = true;
      if (hasMoved || told.ending || told.warning) this.refusal.value = undefined;
      if (hasMoved) this.looking.value = undefined;
      if (told.ending || told.warning) this.premove.value = undefined;
    });
    if (told.id !== null && told.id !== before?.id) rename(`play/${told.id}`);
    if (hasMoved) soundOfMove(moves.length > earlier.length ? (moves.at(-1)?.san ?? '') : '');
    if (before && !before.ending && told.ending) sound(told.ending.winner && told.ending.winner !== told.engine ? 'success' : 'end');
    this.playPremove();
  }

  private answer(refusal: Message | null): void {
    if (refusal) {
      sound('refused');
      this.refusal.value = refusal;
      this.premove.value = undefined;
    }
    this.waiting.shift()?.();
    this.playPremove();
  }

  private playPremove(): void {
    const [view, premove] = [this.view.peek(), this.premove.peek()];
    if (!premove || view?.phase !== 'person' || this.waiting.length > 0) return;
    this.premove.value = undefined;
    const move = view.board.legal.find(({ from, to }) => from === premove.from && to === premove.to);
    if (move) void this.act({ move: move.from + move.to + (move.promotes ? 'q' : '') });
  }

  private lose(): void {
    if (this.isLive.peek()) this.lostAt = performance.now();
    this.isLive.value = false;
    this.premove.value = this.refusal.value = undefined;
    for (const settle of this.waiting.splice(0)) settle();
  }
}
