/* tslint:disable */
/* eslint-disable */

export type Variant = 'chess' | 'chess960' | 'antichess' | 'chaturanga' | 'raumschach';
export type Color = 'white' | 'black';



/**
 * A start position, and the moves played since.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The legal moves, in UCI notation.
     */
    legalMoves(): string[];
    /**
     * Starts from a FEN, or else from the variant's usual position. It throws if the FEN is not valid.
     */
    constructor(fen?: string, variant?: Variant);
    /**
     * Counts the move paths of this many plies, which may be 8 at most.
     */
    perft(depth: number): number;
    /**
     * The FEN letter of the piece on a square such as `e4`, if there is one.
     */
    pieceAt(square: string): string | undefined;
    /**
     * Plays a move given in UCI notation or SAN, and returns its SAN. If it is not legal, this throws and
     * nothing changes.
     */
    play(text: string): string;
    /**
     * A legal move in SAN, from UCI notation or SAN.
     */
    san(text: string): string;
    /**
     * Takes back the last move, if there is one, and returns it in UCI notation.
     */
    undo(): string | undefined;
    /**
     * The present position.
     */
    readonly fen: string;
    /**
     * Whether the side to move is in check.
     */
    readonly isCheck: boolean;
    /**
     * The moves played, in UCI notation.
     */
    readonly moves: string[];
    /**
     * The `position` command that gives an engine this game.
     */
    readonly positionCommand: string;
    /**
     * `1-0`, `0-1` or `1/2-1/2` once the game is over. A draw that could be claimed counts.
     */
    readonly result: string | undefined;
    /**
     * Why the game is over, such as `checkmate` or `threefold repetition`.
     */
    readonly termination: string | undefined;
    /**
     * The side to move.
     */
    readonly turn: Color;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly game_fen: (a: number) => [number, number];
    readonly game_isCheck: (a: number) => number;
    readonly game_legalMoves: (a: number) => [number, number];
    readonly game_moves: (a: number) => [number, number];
    readonly game_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly game_perft: (a: number, b: number) => [number, number, number];
    readonly game_pieceAt: (a: number, b: number, c: number) => [number, number, number, number];
    readonly game_play: (a: number, b: number, c: number) => [number, number, number, number];
    readonly game_positionCommand: (a: number) => [number, number];
    readonly game_result: (a: number) => [number, number];
    readonly game_san: (a: number, b: number, c: number) => [number, number, number, number];
    readonly game_termination: (a: number) => [number, number];
    readonly game_turn: (a: number) => [number, number];
    readonly game_undo: (a: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
