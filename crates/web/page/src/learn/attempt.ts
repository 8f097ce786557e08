// One try at a task, as the server judges it.

import { batch, signal } from '@preact/signals';

import type { AttemptView, LessonHint, LessonScene } from '../messages';
import { ask } from '../shell/api';
import { Queue } from '../shell/queue';
import { sound } from '../ui/sound';

/** Long enough to see the board before Black moves. */
const REPLY_MILLISECONDS = 600;
const SOUNDS = { going: 'move', solved: 'success', failed: 'refused' } as const;

export class Attempt {
  readonly view = signal<AttemptView>();
  /** What is shown while Black's move is held back. */
  readonly pause = signal<LessonScene>();
  readonly hint = signal<LessonHint>();
  readonly error = signal<unknown>();
  private readonly queue = new Queue();
  private timer?: number;

  constructor(private readonly route: string) {
    void this.inTurn(async () => {
      const view = await ask<AttemptView>(route);
      this.show(view, view.moves.length === 0);
    });
  }

  play(move: string): Promise<void> {
    return this.inTurn(async before => {
      if (before?.standing !== 'going') return;
      const view = await ask<AttemptView>(this.route, [...before.moves, move]);
      sound(view.refusal ? 'refused' : SOUNDS[view.standing]);
      this.show(view, !view.refusal);
    });
  }

  /** Goes back to the board after so many of the pupil's moves; a negative count is from the end. */
  keep(count: number): Promise<void> {
    return this.inTurn(async before => this.show(await ask(this.route, before?.moves.slice(0, count) ?? []), count === 0));
  }

  askForHint(): Promise<void> {
    return this.inTurn(async view => {
      if (view?.standing === 'going') this.hint.value = await ask<LessonHint>(`${this.route}/hint`, view.moves);
    });
  }

  /** Each request builds on the answer to the one before, however slow that is. */
  private inTurn(work: (view?: AttemptView) => Promise<void>): Promise<void> {
    return this.queue.add(() => work(this.view.peek()).catch((error: unknown) => void (this.error.value = error)));
  }

  private show(view: AttemptView, playsReply: boolean): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.pause.value = undefined), REPLY_MILLISECONDS);
    batch(() => {
      this.view.value = view;
      this.pause.value = (playsReply && view.beforeReply) || undefined;
      this.hint.value = this.error.value = undefined;
    });
  }
}
