/** Does work one piece at a time, in the order it was asked for. A piece that fails does not stop the rest. */
export class Queue {
  /** Settles when all that was asked for so far has ended. */
  settled: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.settled.then(work);
    this.settled = done.catch(() => undefined);
    // `done` now counts as handled. A failure that the caller ignores must still reach the toasts.
    return done.then();
  }
}
