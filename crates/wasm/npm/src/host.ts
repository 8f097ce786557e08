// What the engine's module imports, and the loop that suspends and resumes it. There is one engine to a thread.

import instantiate, { converse, reserveSuspension } from './generated/engine.js';

/** What differs between a browser and Node. */
export interface Platform {
  /** Hears each line that the engine says. */
  say(line: string): void;
  /** The contents of the file that `EvalFile` names, or of one of the package's. */
  read(name: string | URL): Promise<Uint8Array<ArrayBuffer>>;
  /** Resolves once waiting messages have been delivered. */
  takeTurn(): Promise<void>;
}

interface Asyncify {
  asyncify_start_unwind(record: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(record: number): void;
  asyncify_stop_rewind(): void;
}

/** The longest that a search leaves `stop` unread. */
const SLICE_MILLISECONDS = 15;
/** A bundler finds a file only by such a literal. */
const MODULE = new URL('./generated/engine_bg.wasm', import.meta.url);
const MODEL_OF_PEOPLE = new URL('./generated/ferz.human', import.meta.url);

const inbox: string[] = [];
let hasEnded = false;
let platform: Platform;
let asyncify: Asyncify;
let record = 0;
let awaited: Promise<void> | undefined;
let sliceEnd = 0;
let wake: (() => void) | undefined;
let downloaded: Uint8Array | undefined;
let failure = '';

/** Gives the engine one or more lines. They wait until it has loaded. */
export function send(lines: string): void {
  lines.split('\n').forEach(line => inbox.push(line));
  wake?.();
}

/** Says that no more lines will come. */
export function end(): void {
  hasEnded = true;
  wake?.();
}

/** Loads the engine, and runs it until `quit` or the end of its input. */
export async function run(on: Platform): Promise<void> {
  platform = on;
  asyncify = (await instantiate({ module_or_path: await platform.read(MODULE) })) as unknown as Asyncify;
  record = reserveSuspension();
  converse(Math.random() * 2 ** 32);
  while (awaited) {
    asyncify.asyncify_stop_unwind();
    await awaited;
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
    asyncify.asyncify_start_rewind(record);
    converse(0);
  }
}

/** An import that waits is called twice: first to suspend the engine, and again when that is resumed. */
function suspend(start: () => Promise<void> | undefined): void {
  if (awaited) {
    awaited = undefined;
    asyncify.asyncify_stop_rewind();
  } else if ((awaited = start())) {
    asyncify.asyncify_start_unwind(record);
  }
}

export function pause(): void {
  suspend(() => (performance.now() < sliceEnd ? undefined : platform.takeTurn()));
}

export function wait(): void {
  suspend(() => (inbox.length > 0 || hasEnded ? undefined : new Promise(resolve => (wake = resolve))));
}

export function download(name: string): void {
  suspend(async () => {
    try {
      downloaded = await platform.read(name === 'ferz.human' ? MODEL_OF_PEOPLE : name);
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
    }
  });
}

export function takeDownload(): Uint8Array | undefined {
  const bytes = downloaded;
  downloaded = undefined;
  return bytes;
}

export function downloadFailure(): string {
  return failure;
}

export function nextLine(): string | undefined {
  return inbox.shift();
}

export function takeEnd(): boolean {
  const isNews = hasEnded;
  hasEnded = false;
  return isNews;
}

export function say(lines: string): void {
  lines.slice(0, -1).split('\n').forEach(line => platform.say(line));
}
