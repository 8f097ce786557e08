// Made from the server's types by `cargo test -p ferz-web --lib`. Do not edit.

export type AnalysisNews = { id: number, lines: Array<LineView>, nodesPerSecond: number, remembered: boolean, done: boolean, note: Message | null, };

export type AnalysisRequest = { id: number,
/**
 * Without one, the engine rests.
 */
path?: Path, lines: number, threat: boolean, deeper: boolean, };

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

export type BoardAction = "look" | "undo" | "redo" | "store" | { "edit": BoardEdit };

export type BoardEdit = { "kind": "play", moves: Array<string>, } | { "kind": "promote" } | { "kind": "makeMainLine" } | { "kind": "delete" } | { "kind": "comment", side: CommentSide, was: string, text: string, } | { "kind": "glyph", glyph: number, on: boolean, } | { "kind": "draw", drawings: Array<Drawing>, } | { "kind": "tags", tags: { [key in Tag]?: string }, };

/**
 * A board's number in its store. It is never used again.
 */
export type BoardId = number;

export type BoardMark = { node: NodeKey, orientation: Color, };

export type BoardOrigin = "latest" | "empty" | { "board": BoardId } | { "copyOf": BoardId } | { "game": GameId } | { "fen": string } | { "pgn": string } | { "kept": unknown };

export type BoardRequest = {
/**
 * That of the tree which the page has.
 */
revision: number, node: NodeKey, action: BoardAction, };

export type BoardSource = { from: BoardOrigin,
/**
 * How far into the main line to be.
 */
ply?: number, side?: Color, };

/**
 * A board's line in a list.
 */
export type BoardSummary = {
/**
 * Its number.
 */
id: BoardId,
/**
 * The stored game that it edits.
 */
game: GameId | null,
/**
 * What it is called.
 */
title: Title,
/**
 * When it was last looked at, in milliseconds since 1970.
 */
visited: number, };

/**
 * All that the page needs to know of a board, beyond what it has.
 */
export type BoardUpdate = { id: BoardId, revision: number,
/**
 * The stored game that it edits.
 */
game: GameId | null, isPlayed: boolean, canUndo: boolean, canRedo: boolean, orientation: Color, start: string, tags: { [key in Tag]?: string },
/**
 * Those that are new or have changed.
 */
nodes: Array<NodeView>, here: Here,
/**
 * Why the request was not met, if it came too late.
 */
refusal: Message | null,
/**
 * Why the board lasts only until the server stops.
 */
trouble: Message | null, };

export type BoardView = { fen: string, turn: Color, check: boolean, legal: Array<LegalMove>, };

export type Castling = { color: Color, isLong: boolean,
/**
 * What stands for it in a FEN.
 */
letter: string, isPossible: boolean, isOn: boolean, };

export type Color = "white" | "black";

/**
 * Which side of its move a comment stands on.
 */
export type CommentSide = "before" | "after";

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
 * Something that can be put in the trash.
 */
export type Discardable = { "kind": "game", "id": GameId } | { "kind": "board", "id": BoardId };

/**
 * Something that is in the trash.
 */
export type Discarded = {
/**
 * What.
 */
item: Discardable,
/**
 * What it was called.
 */
title: Title, };

/**
 * An arrow or, if its ends are one square, a circle.
 */
export type Drawing = { from: string, to: string, brush: DrawingBrush, };

export type DrawingBrush = "green" | "red" | "yellow" | "blue";

/**
 * The puzzles for the page, the costliest first.
 */
export type Drill = { puzzles: Array<LinkedPuzzle>, total: number, };

export type EditorRequest = {
/**
 * With the castling rights and the en passant square that the user would like.
 */
fen: string,
/**
 * Without it, the FEN shows which it is.
 */
chess960?: boolean, };

export type EditorVerdict = {
/**
 * With only the rights that the pieces allow.
 */
fen: string, chess960: boolean, castlings: Array<Castling>,
/**
 * The squares on which a pawn could be taken en passant.
 */
enPassantSquares: Array<string>,
/**
 * Why the rules do not apply to it.
 */
fault: Message | null,
/**
 * Why no game can reach it, although they do.
 */
doubts: Array<Message>, ending: Message | null, };

export type ErrorRate = { moves: number, errors: number, };

/**
 * The last message, if the server closes a socket for a reason.
 */
export type Farewell = { closing: Message, };

/**
 * What a fault neglects or spoils, or what the best move would have done to the opponent.
 */
export type Flaw = "threat" | "king_safety" | "passed_pawn" | "weak_pawn" | "passive_piece" | "active_piece" | "exchange";

export type GameEnding = { text: Message, winner: Color | null, };

/**
 * A game's number in its store. The number of a deleted game is never used again.
 */
export type GameId = number;

/**
 * Some of the games that match a [`Query`].
 */
export type GameList = {
/**
 * Those within the offset and limit, in the order that was asked for.
 */
games: Array<Summary>,
/**
 * How many match in all.
 */
total: number,
/**
 * Those near misses, if they are players.
 */
similar_players: Array<string>,
/**
 * Those near misses, if they are openings.
 */
similar_openings: Array<string>, };

/**
 * A phase of the game. A game never returns to an earlier one.
 */
export type GamePhase = "opening" | "middlegame" | "endgame";

export type GameReport = { heading: ReportHeading,
/**
 * Whose review it is.
 */
side: Color | null, start: string, start_score: ShownScore,
/**
 * The user's comment before the first move.
 */
note: string, moves: Array<ReportedMove>, };

export type GameView = {
/**
 * To be sent back with an action.
 */
stage: number, id: GameId | null, variant: string,
/**
 * The letters of what a pawn may become.
 */
promotions: string, phase: PhaseView, white: Side, black: Side, engine: Color | null, orientation: Color, running: Color | null, board: BoardView, start: string,
/**
 * How many of the moves that the tab already has still stand.
 */
kept: number,
/**
 * Those that follow them.
 */
moves: Array<PlayedMove>, undone: Array<PlayedMove>, canUndo: boolean, opening: string | null, coach: boolean, showsEvaluation: boolean, evaluation: Opinion | null, hint: PlayedMove | null, isAnswerDue: boolean, warning: Array<Message> | null, punishment: Step | null, drawOffer: Color | null, claim: Message | null, ending: GameEnding | null,
/**
 * How it had ended before it was taken back.
 */
reopened: GameEnding | null,
/**
 * Once it is over.
 */
rematch: Terms | null, notice: Message | null, saveError: Message | null, };

/**
 * The position at one node.
 */
export type Here = { key: NodeKey, board: BoardView,
/**
 * What the engine needs to know repetitions.
 */
path: Path, opening: string | null, ending: Message | null,
/**
 * The result, if the game is over with no need of a claim.
 */
score: ScoreView | null, };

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

export type LinkedPuzzle = {
/**
 * Its game's page.
 */
link: string,
/**
 * Names the position, and so the puzzle, in the user's progress.
 */
key: string, fen: string, check: boolean,
/**
 * The opponent's move before.
 */
last: ShownMove | null, goal: PuzzleGoal,
/**
 * The move of the game, its number among the plies, and what the review said of it.
 */
played: ShownMove, ply: number, verdict: Verdict, reason: Array<Message>, opponent: string | null, solution: Array<ShownMove>, choices: Array<PuzzleChoice>, };

export type ListedReview = { number: number, link: string, heading: ReportHeading,
/**
 * White's winning chances, at even steps.
 */
course: Array<number>, };

/**
 * What the form for a new game needs.
 */
export type Lobby = {
/**
 * The weakest rating and the strongest.
 */
levels: [number, number],
/**
 * Those of the last game, or of a first one.
 */
terms: Terms,
/**
 * Why the store cannot be read.
 */
trouble: Message | null, unfinished: Summary | null, };

/**
 * An entry of the catalogue, with the values of its variables.
 */
export type Message = { id: string, args: Record<string, number | string | Message>, };

/**
 * A hash of the moves that lead to a node. It is the same in every tab, and whatever is done to other lines, so
 * a request that comes late or twice still means the move that the user saw.
 */
export type NodeKey = string;

export type NodeView = { key: NodeKey,
/**
 * The root has none, and no move.
 */
parent: NodeKey | null, move: PlayedMove | null,
/**
 * The first goes on with this line.
 */
children: Array<NodeKey>, notes?: Notes, };

export type Notes = { glyphs: Array<number>, preface: string, comment: string,
/**
 * The comments that stand after one of the move's variations, each with that variation.
 */
afterwords: Array<[NodeKey, string]>, drawings: Array<Drawing>, };

export type OfferedGame = { title: Title, date: string, result: string, pgn: string, };

export type Opinion = { score: ScoreView, depth: number, line: string, };

/**
 * The way to a position.
 */
export type Path = { start: string, moves: Array<string>, };

export type PhaseView = "person" | "thinking" | "paused" | "over";

export type PlayAction = { "move": string } | "undo" | "redo" | "hint" | "moveNow" | { "resign": Color } | { "offerDraw": Color } | "acceptDraw" | "declineDraw" | "claimDraw" | "flip" | "keepMove" | { "coach": boolean } | { "evaluation": boolean };

export type PlayNews = { "game": GameView } | { "answer": Message | null };

/**
 * The first on a socket is `Start` or `Resume`, and no other is.
 */
export type PlayRequest = { "start": Terms } | { "resume": GameId } | { "act": { stage: number, action: PlayAction, } };

export type PlayedMove = {
/**
 * Empty for a null move.
 */
uci: string, san: string,
/**
 * The position after it.
 */
fen: string, from: string, to: string, };

export type PlayerReport = { name: string, wins: number, draws: number, losses: number, mistakes: number, blunders: number, games: number, accuracy: number | null,
/**
 * How often each was allowed and missed.
 */
tactics: Array<[Tactic, number, number]>, flaws: Array<[Flaw, number]>,
/**
 * The errors with neither.
 */
unexplained: number, phases: Array<[GamePhase, ErrorRate]>,
/**
 * By the number of the range of time left.
 */
clock: Array<[number, ErrorRate]>,
/**
 * With the games and their mean accuracy.
 */
openings: Array<[Message, ErrorRate, number, number | null]>, drill: Drill, };

/**
 * The first few things that were wrong with an upload.
 */
export type Problems = Array<Message>;

export type PuzzleChoice = { solves: boolean, from: string, to: string,
/**
 * The king castles onto its rook.
 */
uci: string, san: string, fen: string, };

/**
 * What the solution achieves.
 */
export type PuzzleGoal = "win" | "save";

/**
 * How far the user has come with a puzzle, the least first.
 */
export type PuzzleOutcome = "tried" | "shown" | "helped" | "solved";

export type PuzzleVerdict = { uci: string, is_as_good: boolean, };

export type PuzzleView = {
/**
 * Names the position, and so the puzzle, in the user's progress.
 */
key: string, fen: string, check: boolean,
/**
 * The opponent's move before.
 */
last: ShownMove | null, goal: PuzzleGoal,
/**
 * The move of the game, its number among the plies, and what the review said of it.
 */
played: ShownMove, ply: number, verdict: Verdict, reason: Array<Message>, opponent: string | null, solution: Array<ShownMove>, choices: Array<PuzzleChoice>, };

export type Reading = { games: Array<OfferedGame>,
/**
 * Counts those beyond the first few too.
 */
total: number, problems: Problems, };

/**
 * The main line of a game of any variant, to step through.
 */
export type Replay = { variant: string, white: string, black: string, side: Color, result: string, start: string, moves: Array<PlayedMove>, };

/**
 * What a file holds. Each `index` is the link to the list of games.
 */
export type ReportFile = { "page": "game", report: GameReport, index: string | null, } | { "page": "player", report: PlayerReport, index: string, } | { "page": "index", games: Array<ListedReview>, player: [string, string] | null, };

/**
 * Who played what, and how well.
 */
export type ReportHeading = { white: ReportedPlayer, black: ReportedPlayer, result: string, opening: string | null, event: string | null, date: string | null, };

export type ReportedMove = { verdict: Verdict, phase: GamePhase, score: ShownScore, best_score: ShownScore,
/**
 * In points of winning chance.
 */
loss: number, reason: Array<Message>,
/**
 * The line in the reason, from this move on. It is empty if the reason is about the best line.
 */
why: Array<ShownMove>,
/**
 * The best line, if there was a better move.
 */
better: Array<ShownMove>,
/**
 * The whole seconds left.
 */
clock: number | null, note: string, from: string, to: string,
/**
 * The king castles onto its rook.
 */
uci: string, san: string, fen: string, };

export type ReportedPlayer = { name: string | null, rating: string | null, accuracy: number | null, brilliant: number, great: number, inaccuracy: number, mistake: number, blunder: number, };

export type ReviewNews = { "done": number } | { "review": { subject: ReviewSubject, report: GameReport, } } | { "puzzles": { puzzles: Array<PuzzleView>, outcomes: { [key in string]: PuzzleOutcome }, } };

export type ReviewRequest = {
/**
 * Without one, it is the analysis board that was open last.
 */
subject: ReviewSubject | null,
/**
 * Asks for this side's puzzles in place of the review.
 */
puzzles: Color | null, };

export type ReviewSubject = { "game": GameId } | { "board": BoardId };

/**
 * A score for White.
 */
export type ScoreView = { text: string,
/**
 * White's part of the evaluation bar.
 */
share: number, };

/**
 * A move, and the position after it. A null move has no squares and no UCI.
 */
export type ShownMove = { from: string, to: string,
/**
 * The king castles onto its rook.
 */
uci: string, san: string, fen: string, };

/**
 * A score for White.
 */
export type ShownScore = { text: string,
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

/**
 * What a fault allows or misses.
 */
export type Tactic = "hanging_piece" | "hanging_pawn" | "bad_trade" | "fork" | "pin" | "skewer" | "discovered_attack" | "double_check" | "trapped_piece" | "removed_defender" | "back_rank_mate" | "mate" | "promotion" | "stalemate" | "material";

export type Tag = "Event" | "Site" | "Date" | "Round" | "White" | "Black" | "WhiteElo" | "BlackElo" | "Result";

export type Tally = { added: number, known: number, bad: number, problems: Problems, };

export type TaskView = { instruction: Message, solved: boolean, };

/**
 * The form for a new game. Empty text leaves a field at its default.
 */
export type Terms = { level: string, colour: string,
/**
 * As players write it: `5+3` is five minutes, and three seconds a move.
 */
clock: string, variant: string, odds: string, name: string, secondName: string,
/**
 * A FEN or a PGN.
 */
start: string, contempt: number,
/**
 * New for each game.
 */
seed: number, coach: boolean, evaluation: boolean, ponder: boolean, paced: boolean, };

/**
 * The few facts by which a person tells one game or board from another. What is unknown is empty.
 */
export type Title = {
/**
 * The `Event` tag.
 */
name: string,
/**
 * White's name.
 */
white: string,
/**
 * Black's name.
 */
black: string,
/**
 * The first moves or, without any, a start position that is not the usual one.
 */
preview: string, };

/**
 * The judgement of one move.
 */
export type Verdict = "book" | "forced" | "brilliant" | "great" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
