// A game against Ferz, or between two people.

import { Channel, opposite } from '../api';
import type { GameView, PlayNews, PlayRequest } from '../messages';
import { go, type Page, rename } from '../router';
import { arrow, type Surface, viewOf } from '../ui/board';
import { button, fill, h, toggle } from '../ui/dom';
import { action } from '../ui/icons';
import { confirmed } from '../ui/notices';
import { sound, soundOfMove } from '../ui/sound';
import { EvaluationBar, type Jump, JUMP_KEYS, moveInput, scoreBadge, stepper } from '../ui/widgets';
import { surfaceFor, VARIANTS } from '../variants';
import { NoticeBoard, noticeFor } from './notice';
import { Seat } from './seat';
import { lastTerms, setupPage } from './setup';
import { Sheet } from './sheet';

const TICK_MILLISECONDS = 100;
const SHORTCUTS = new Map<string, PlayRequest>([['u', 'undo'], ['r', 'redo'], ['h', 'hint'], ['m', 'moveNow'], ['f', 'flip']]);

/** `#/play` is the form, `#/play/start` a game that has no move yet, and `#/play/7` a stored one. */
export function playPage([id]: string[], query: URLSearchParams): Page | Promise<Page> {
  if (!id || id === 'new') return setupPage(query);
  return new Table(id === 'start' ? { start: lastTerms() } : { resume: Number(id) });
}

class Table implements Page {
  readonly title = 'Play';
  readonly element: HTMLElement;
  private readonly channel = new Channel<PlayRequest, PlayNews>('play', news => this.hear(news), reason => this.lose(reason));
  /** Made once the variant is known. */
  private board?: Surface;
  private readonly bar = new EvaluationBar();
  private readonly stage = h('div.stage', this.bar.element);
  private readonly typing = moveInput(move => this.attempt(move));
  private readonly seats = { near: new Seat('near'), far: new Seat('far') };
  private readonly sheet = new Sheet(ply => this.look(ply));
  private readonly notices = new NoticeBoard();
  private readonly opinion = h('div.opinion');
  private readonly unsaved = h('div.notice.trouble', { role: 'alert', hidden: true });
  private readonly spoken = h('div.unseen', { ariaLive: 'polite' });
  private readonly actions = {
    undo: action('undo', 'Take back', () => this.send('undo')),
    redo: action('redo', 'Redo', () => this.send('redo')),
    hint: action('hint', 'Hint', () => this.send('hint')),
    moveNow: action('hurry', 'Move now', () => this.send('moveNow')),
    draw: action('draw', 'Draw', () => this.send('offerDraw')),
    resign: action('resign', 'Resign', async () => (await confirmed('Resign this game?', 'Resign')) && this.send('resign')),
  };
  private readonly switches = {
    coach: toggle('Coach', false, coach => this.send({ coach })),
    showsEvaluation: toggle('Evaluation', false, evaluation => this.send({ evaluation })),
  };
  private readonly timer = setInterval(() => Object.values(this.seats).forEach(seat => seat.tick()), TICK_MILLISECONDS);
  private game?: GameView;
  private refusal?: string;
  /** An earlier ply that is being looked at. */
  private looking?: number;
  /** What the board shows. It is left alone until that changes, so that a move in progress is not disturbed. */
  private scene = '';

  constructor(opening: PlayRequest) {
    const panel = h(
      'aside.panel',
      this.opinion,
      this.sheet.element,
      stepper(to => this.jump(to), () => this.send('flip')),
      this.unsaved,
      this.notices.element,
      h('div.actions', ...Object.values(this.actions)),
    );
    this.element = h(
      'div.table.game',
      this.stage,
      this.seats.far.element,
      panel,
      this.seats.near.element,
      h('div.below', this.typing, this.spoken),
      h('div.row.tools', ...Object.values(this.switches), h('a.button', { href: '#/play/new' }, 'New game')),
    );
    this.channel.send(opening);
  }

  press(key: string): boolean {
    const [to, request] = [JUMP_KEYS.get(key), SHORTCUTS.get(key)];
    if (to) this.jump(to);
    if (request) this.send(request);
    return Boolean(to ?? request);
  }

  /** A stray paste must not take the player away from the game. */
  receive(): Promise<void> {
    return Promise.resolve();
  }

  leave(): void {
    clearInterval(this.timer);
    this.channel.close();
    this.board?.destroy();
  }

  private send(request: PlayRequest): void {
    this.refusal = undefined;
    if (request === 'undo' || request === 'redo') this.board?.cancelPremove();
    this.channel.send(request);
  }

  private attempt(move: string): void {
    this.send({ move });
  }

  private hear(news: PlayNews): void {
    if ('refusal' in news) {
      sound('refused');
      [this.refusal, this.scene] = [news.refusal, ''];
      return this.show();
    }
    const [before, game] = [this.game, (this.game = news.game)];
    const hasMoved = before?.board.fen !== game.board.fen;
    const last = game.moves.at(-1);
    if (game.id !== null && game.id !== before?.id) rename(`play/${game.id}`);
    if (hasMoved) this.looking = this.refusal = undefined;
    if (before && hasMoved && last) {
      soundOfMove(last.san);
      this.spoken.textContent = `${game[opposite(game.board.turn)].name}: ${last.san}`;
    }
    if (before && !before.ending && game.ending) sound(game.winner && game.winner !== game.engine ? 'success' : 'end');
    this.show();
    if (game.phase === 'person') this.board?.playPremove();
  }

  private lose(reason: string): void {
    const game = this.game;
    if (game) {
      this.game = { ...game, phase: 'over', running: null, canUndo: false, undone: [] };
      this.show();
    }
    const route = location.hash.slice(2);
    this.notices.show({ kind: 'trouble', text: reason, buttons: [button(game ? 'Go on here' : 'Try again', () => go(route), 'primary')] });
  }

  private jump(to: Jump): void {
    const plies = this.game?.moves.length ?? 0;
    const ply = this.looking ?? plies;
    this.look({ first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last: plies }[to]);
  }

  private look(ply: number): void {
    this.looking = ply < (this.game?.moves.length ?? 0) ? ply : undefined;
    this.show();
  }

  private show(): void {
    const { game, looking, actions } = this;
    if (!game) return;
    const { evaluation, phase } = game;
    const rules = VARIANTS.get(game.variant);
    this.showBoard(game);
    this.seats.near.show(game, game.orientation);
    this.seats.far.show(game, opposite(game.orientation));
    this.sheet.show(game, looking ?? game.moves.length);
    this.bar.show(game.showsEvaluation, game.orientation, evaluation?.score);
    if (evaluation) fill(this.opinion, scoreBadge(evaluation.score), h('span.faint', `depth ${evaluation.depth}`), h('span', evaluation.line));
    else if (rules) fill(this.opinion, h('a', { href: `#/rules/${game.variant}`, target: '_blank' }, `${rules.title} rules`), h('span.faint', rules.summary));
    else fill(this.opinion, h('span.faint', game.opening));
    this.notices.show(
      looking === undefined
        ? noticeFor(game, this.refusal, request => this.send(request))
        : { kind: 'question', text: 'You are looking at an earlier move.', buttons: [button('Back to the game', () => this.jump('last'))] },
    );
    this.unsaved.hidden = !game.saveError;
    this.unsaved.textContent = `This game is not being saved: ${game.saveError}`;
    actions.undo.disabled = !game.canUndo;
    actions.redo.disabled = game.undone.length === 0;
    actions.hint.disabled = phase !== 'person';
    actions.moveNow.disabled = phase !== 'thinking';
    actions.draw.disabled = actions.resign.disabled = phase === 'over';
    for (const key of ['coach', 'showsEvaluation'] as const) (this.switches[key].control as HTMLInputElement).checked = game[key];
  }

  private setUpBoard({ variant, promotions }: GameView): Surface {
    const board = surfaceFor(variant, move => this.attempt(move), promotions);
    this.element.dataset.variant = variant;
    this.stage.append(board.element);
    const example = { raumschach: 'Bc2 Cc2', chaturanga: 'e3, Nf3…' }[variant];
    if (example) this.typing.querySelector('input')?.setAttribute('placeholder', `Type a move: ${example}`);
    return board;
  }

  private showBoard(game: GameView): void {
    const { looking } = this;
    const last = game.moves[(looking ?? game.moves.length) - 1];
    const isLive = looking === undefined && game.phase !== 'over' && !game.warning;
    const movable = !isLive ? undefined : game.engine ? opposite(game.engine) : game.board.turn;
    const view = looking === undefined ? game.board : viewOf(game.start, last);
    this.board ??= this.setUpBoard(game);
    const scene = [view.fen, movable].join();
    this.board.orient(game.orientation);
    if (scene !== this.scene) this.board.show({ view, last, movable });
    this.scene = scene;
    const arrows = [game.hint && arrow(game.hint, 'green'), game.punishment && arrow(game.punishment, 'red')];
    this.board.draw(looking === undefined ? arrows.filter(shape => shape !== null) : []);
  }
}
