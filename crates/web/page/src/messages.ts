// Made from the server's types by `cargo test -p ferz-web --lib`. Do not edit.

export type AnalysisNews = { id: number, lines: Array<LineView>, nodesPerSecond: number, remembered: boolean, done: boolean, note: string | null, };

export type AnalysisRequest = { id: number,
/**
 * Without one, the engine rests.
 */
path?: Path, lines: number, threat: boolean, deeper: boolean, };

export type Attempt = { fen: string, text: string, };

export type AttemptView = {
/**
 * The pupil's moves, to be sent back with the next.
 */
moves: Array<string>, scene: LessonScene,
/**
 * The board before Black's move, if that was the last.
 */
beforeReply: LessonScene | null, standing: 'going' | 'solved' | 'failed', message: Message | null,
/**
 * Why the last move that was sent has not been made.
 */
refusal: Message | null, culprit: string | null,
/**
 * Why this could not be kept.
 */
trouble: Message | null, };

export type BoardView = { fen: string, turn: Color, check: boolean, legal: Array<LegalMove>, };

export type Color = "white" | "black";

export type Continuation = { move: PlayedMove, games: number,
/**
 * Won by White, drawn, won by Black.
 */
results: [number, number, number], };

export type Course = { lessons: Array<LessonView>,
/**
 * Why the stars cannot be read. The lessons work without them.
 */
trouble: Message | null, };

/**
 * The last message, if the server closes a socket for a reason.
 */
export type Farewell = { closing: Message, };

/**
 * A game's number in its store. The number of a deleted game is never used again.
 */
export type GameId = number;

/**
 * Some of the games that match a [`Query`].
 */
export type GameList = {
/**
 * Those within the offset and limit, the last added first.
 */
games: Array<Summary>,
/**
 * How many match in all.
 */
total: number,
/**
 * What to say, with any near misses, if no game at all has a player or the opening that was asked for.
 */
not_found: string | null, };

export type GameNode = {
/**
 * 0 for the start, and otherwise an earlier place in the list, from 1.
 */
parent: number, comments: Array<string>, prefaces: Array<string>, glyphs: Array<number>,
/**
 * The comments that follow the variation that starts here. A board kept by the first release has none.
 */
afterwords?: Array<string>,
/**
 * Empty for a null move.
 */
uci: string, san: string,
/**
 * The position after it.
 */
fen: string, from: string, to: string, };

export type GameTree = { tags: Array<[string, string]>, start: string, comments: Array<string>, nodes: Array<GameNode>, };

export type GameView = { id: GameId | null, variant: string,
/**
 * The letters of what a pawn may become.
 */
promotions: string, phase: PhaseView, white: Side, black: Side, engine: Color | null, orientation: Color, running: Color | null, board: BoardView, start: string, moves: Array<PlayedMove>, undone: Array<PlayedMove>, canUndo: boolean, opening: string | null, coach: boolean, showsEvaluation: boolean, evaluation: Opinion | null, hint: PlayedMove | null, isAnswerDue: boolean, warning: string | null, punishment: Step | null, drawOffer: Color | null, claim: string | null, ending: string | null, winner: Color | null, notice: string | null, saveError: string | null, };

export type LegalMove = {
/**
 * Whether the player must choose what the pawn becomes.
 */
promotes: boolean, from: string, to: string, };

export type LessonHint = { step: Step, message: Message, };

export type LessonScene = { view: BoardView, last: Step | null, stars: Array<string>, };

export type LessonView = { name: string, section: Message, title: Message, summary: Message,
/**
 * The piece on its card.
 */
role: string, tasks: Array<TaskView>, };

export type LineView = { score: ScoreView, depth: number, moves: Array<PlayedMove>, };

/**
 * What the form for a new game needs.
 */
export type Lobby = {
/**
 * The weakest rating and the strongest.
 */
levels: [number, number],
/**
 * Why the store cannot be read.
 */
trouble: string | null, unfinished: Summary | null, };

/**
 * An entry of the catalogue, with the values of its variables.
 */
export type Message = { id: string, args: Record<string, number | string | Message>, };

export type Opinion = { score: ScoreView, depth: number, line: string, };

/**
 * The way to a position.
 */
export type Path = { start: string, moves: Array<string>,
/**
 * Whether a person made the start, which is then of standard chess unless it shows itself not to be.
 */
edited?: boolean, };

export type PhaseView = "person" | "thinking" | "paused" | "over";

export type PlayNews = { "game": GameView } | { "refusal": string };

/**
 * The first on a socket is `Start` or `Resume`, and no other is.
 */
export type PlayRequest = { "start": Terms } | { "resume": GameId } | { "move": string } | "undo" | "redo" | "hint" | "moveNow" | "resign" | "offerDraw" | "acceptDraw" | "declineDraw" | "claimDraw" | "flip" | "keepMove" | { "coach": boolean } | { "evaluation": boolean };

export type PlayedMove = {
/**
 * Empty for a null move.
 */
uci: string, san: string,
/**
 * The position after it.
 */
fen: string, from: string, to: string, };

export type PositionView = { opening: string | null, outcome: string | null, fen: string, turn: Color, check: boolean, legal: Array<LegalMove>, };

/**
 * The first few things that were wrong with an upload.
 */
export type Problems = Array<string>;

export type Reading = { games: Array<GameTree>,
/**
 * Counts those beyond the first few too.
 */
total: number, problems: Problems, };

/**
 * The main line of a game of any variant, to step through.
 */
export type Replay = { variant: string, players: [string, string], result: string, start: string, moves: Array<PlayedMove>, };

export type ReviewNews = { "done": number } | { "report": string };

export type ReviewRequest = { "game": GameId } | { "pgn": string };

/**
 * A score for White.
 */
export type ScoreView = { text: string,
/**
 * White's part of the evaluation bar.
 */
share: number, };

export type Side = { name: string, milliseconds: number | null,
/**
 * The pieces that this side has and the other lacks.
 */
surplus: Array<string>,
/**
 * Its lead in pawns, or its deficit.
 */
lead: number, };

/**
 * A move as the board shows it: the names of two squares, which are empty for a null move.
 */
export type Step = { from: string, to: string, };

/**
 * A game's line in a list.
 */
export type Summary = {
/**
 * Its number.
 */
id: GameId,
/**
 * Where it came from.
 */
source: string,
/**
 * The name of the variant, which may be one of a later release.
 */
variant: string,
/**
 * As in PGN: `2026.12.25`, with `?` for what is unknown.
 */
date: string,
/**
 * The event's name.
 */
event: string,
/**
 * White's name.
 */
white: string,
/**
 * Black's name.
 */
black: string,
/**
 * `1-0`, `0-1`, `1/2-1/2`, `*`, or an arbiter's other score, such as `0-0`.
 */
result: string,
/**
 * Why it ended, if it was played here.
 */
ending: string | null,
/**
 * The opening's code.
 */
eco: string | null,
/**
 * The opening's name.
 */
opening: string | null,
/**
 * The number of moves by both sides.
 */
plies: number,
/**
 * After how many of them the position that was asked for first stood.
 */
found_at?: number, };

export type Tally = { added: number, known: number, bad: number, problems: Problems, };

export type TaskView = { instruction: Message, solved: boolean, };

/**
 * The form for a new game. Empty text leaves a field at its default.
 */
export type Terms = { level: string, colour: string, clock: string, variant: string, odds: string, name: string, secondName: string,
/**
 * A FEN or a PGN.
 */
start: string, contempt: number, seed: number, coach: boolean, evaluation: boolean, ponder: boolean, paced: boolean, };
