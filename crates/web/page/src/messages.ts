// Made from the server's types by `cargo test -p ferz-web --lib`. Do not edit.

/**
 * A weakness, and what to do about it.
 */
export type Advice = {
/**
 * What to work on.
 */
heading: Message,
/**
 * What shows it, and how.
 */
detail: Message,
/**
 * Roughly the points that it costs in a hundred games.
 */
cost: number,
/**
 * The tactic, if it is one.
 */
tactic: Tactic | null,
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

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

/**
 * A card's number in its store.
 */
export type CardId = number;

/**
 * Where a card comes from.
 */
export type CardKind = "mistake" | "repertoire" | "puzzle";

export type Castling = { color: Color, isLong: boolean,
/**
 * What stands for it in a FEN.
 */
letter: string, isPossible: boolean, isOn: boolean, };

/**
 * The games that stood one way, and those of them that ended another.
 */
export type Chances = {
/**
 * All of them.
 */
reached: GamesRecord,
/**
 * The won ones that were not won, or the lost ones that were not lost.
 */
turned: Figure, };

export type CoachOverview = { names: Array<string>, accounts: Array<SyncedAccount>,
/**
 * Who the user may be, if no game is known to be theirs.
 */
candidates: Array<string>, reviewed: number, waiting: number, least_games: number, agenda: PracticeAgenda, overall: GamesRecord | null, trend: Array<Period>, advice: Array<Advice>, };

export type CoachWork = { sync: SyncWork, review: ReviewWork, };

/**
 * A collection's line in a list.
 */
export type Collection = {
/**
 * Its number.
 */
id: CollectionId,
/**
 * Its name, which no other has in any letter case.
 */
name: string,
/**
 * How many games it has.
 */
games: number, };

/**
 * A collection's number in its store. It is never used again.
 */
export type CollectionId = number;

export type Color = "white" | "black";

/**
 * Which side of its move a comment stands on.
 */
export type CommentSide = "before" | "after";

/**
 * Scores and ratings are those of the side that plays the move.
 */
export type Continuation = { move: PlayedMove, games: number,
/**
 * Won by White, drawn, won by Black.
 */
results: [number, number, number], score: number | null, mean_rating: number | null, performance: number | null, last_played: string | null, top_games: Array<Summary>, years: Array<Year>, };

export type Course = { lessons: Array<LessonView>,
/**
 * Why the stars cannot be read. The lessons work without them.
 */
trouble: Message | null, };

/**
 * Something that can be put in the trash.
 */
export type Discardable = { "kind": "game", "id": GameId } | { "kind": "board", "id": BoardId } | { "kind": "collection", "id": CollectionId };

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
 * A game behind a figure.
 */
export type Evidence = {
/**
 * The player's side.
 */
side: 'white' | 'black',
/**
 * The player's accuracy.
 */
accuracy: number | null,
/**
 * The player's errors that count for the figure.
 */
errors: number,
/**
 * The move to look at first, from 1.
 */
ply: number | null,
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
 * White's rating.
 */
white_elo?: number,
/**
 * Black's rating.
 */
black_elo?: number,
/**
 * The name of its collection, unless it is the user's own.
 */
collection?: string,
/**
 * After how many plies the position that was asked for first stood.
 */
found_at?: number, };

export type EvidencePage = { title: Message, total: number,
/**
 * From 0. One past the end gives the last.
 */
page: number, pages: number, games: Array<Evidence>, };

/**
 * A card with every legal move at each of the solver's turns, since the page knows no rules.
 */
export type Exercise = { fen: string, check: boolean,
/**
 * The opponent's move before.
 */
last: ShownMove | null,
/**
 * The moves that are asked for with the replies, and then how play goes on.
 */
solution: Array<ShownMove>, turns: Array<Array<ExerciseAnswer>>,
/**
 * The move of the user's game.
 */
played: ShownMove | null, };

export type ExerciseAnswer = { solves: boolean, from: string, to: string,
/**
 * The king castles onto its rook.
 */
uci: string, san: string, fen: string, };

/**
 * The last message, if the server closes a socket for a reason.
 */
export type Farewell = { closing: Message, };

/**
 * What every figure has.
 */
export type Figure = {
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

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
 * Whether those are for the query's opponent.
 */
lacks_opponent: boolean,
/**
 * Those near misses, if they are openings.
 */
similar_openings: Array<string>,
/**
 * Those near misses, if they are events.
 */
similar_events: Array<string>, };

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
note: string, moves: Array<ReportedMove>,
/**
 * The plies of the errors to learn from first.
 */
priorities: Array<number>, };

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
 * How some games went.
 */
export type GamesRecord = {
/**
 * Those won.
 */
wins: number,
/**
 * Those drawn.
 */
draws: number,
/**
 * Those lost.
 */
losses: number,
/**
 * The points in a hundred games that have a result.
 */
score: number | null,
/**
 * The mean of the games' accuracies.
 */
accuracy: number | null,
/**
 * Mistakes and blunders in a hundred moves.
 */
error_rate: number,
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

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
score: ScoreView | null,
/**
 * What each legal move would lead to, so that the page can show it while it is being saved.
 */
next: Array<NextNode>, };

/**
 * What some games show. A figure that would rest on too few is left out.
 */
export type Insights = {
/**
 * The reviewed games that were selected.
 */
games: number,
/**
 * The player's games that have no review yet.
 */
waiting: number,
/**
 * The fewest games from which a figure is shown.
 */
least_games: number,
/**
 * All the games.
 */
overall: GamesRecord | null,
/**
 * By colour.
 */
colours: Array<GamesRecord>,
/**
 * By kind of time control.
 */
speeds: Array<GamesRecord>,
/**
 * By colour and family of openings, the commonest first.
 */
openings: Array<GamesRecord>,
/**
 * By phase of the game.
 */
phases: Array<Stretch>,
/**
 * By the time left after the move, the least first.
 */
clock: Array<Stretch>,
/**
 * The tactics behind errors, the commonest first.
 */
tactics: Array<TacticRow>,
/**
 * The games that stood won.
 */
won: Chances | null,
/**
 * The games that stood lost.
 */
lost: Chances | null,
/**
 * All the games in equal parts, the oldest first.
 */
trend: Array<Period>,
/**
 * How much more accurate the newer half of the games is than the older, if that is hardly chance.
 */
accuracy_change: number | null,
/**
 * Up to three things to work on, the costliest first.
 */
advice: Array<Advice>, };

export type LegalMove = {
/**
 * Whether the player must choose what the pawn becomes.
 */
promotes: boolean, from: string, to: string, };

export type LessonHint = { step: Step, message: Message, };

export type LessonScene = { view: BoardView, last: Step | null, stars: Array<string>, };

export type LessonView = { name: string,
/**
 * 1 or 2.
 */
course: number, section: Message, title: Message, summary: Message,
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
 * The person's own, which an adaptive level follows.
 */
rating: OwnRating | null,
/**
 * Why the store cannot be read.
 */
trouble: Message | null, unfinished: Summary | null, };

/**
 * An entry of the catalogue, with the values of its variables.
 */
export type Message = { id: string, args: Record<string, number | string | Message>, };

/**
 * What is wrong with a move. Scores are the mover's.
 */
export type MoveFault = {
/**
 * An inaccuracy, a mistake or a blunder, as in a review.
 */
verdict: Verdict,
/**
 * The move's score.
 */
score: { cp: number } | { mate: number },
/**
 * The best move, in SAN.
 */
best: string,
/**
 * Its score.
 */
best_score: { cp: number } | { mate: number },
/**
 * Best play after the move, in SAN with numbers.
 */
refutation: string, };

export type NextNode = { key: NodeKey, move: PlayedMove, };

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
 * How the game ended, if Ferz wrote that here. It is no part of `comment`.
 */
ending: Message | null,
/**
 * The comments that stand after one of the move's variations, each with that variation.
 */
afterwords: Array<[NodeKey, string]>, drawings: Array<Drawing>, };

export type OfferedGame = { title: Title, date: string, result: string, pgn: string, };

/**
 * A line of moves in each of its forms.
 */
export type OpeningRoute = {
/**
 * Where it starts.
 */
start: string,
/**
 * The moves in UCI.
 */
moves: Array<string>,
/**
 * The moves in SAN, with their numbers.
 */
line: string,
/**
 * Where it ends.
 */
fen: string,
/**
 * The last of its positions that has a name.
 */
opening: string | null, };

export type OpeningWalk = { start: string, line: Array<PlayedMove>, board: BoardView, opening: string | null, };

/**
 * Where the user is, or wants to go.
 */
export type OpeningWay = { path: Path,
/**
 * A further move, as it was typed or dragged.
 */
tried?: string, };

export type Opinion = { score: ScoreView, depth: number, line: string, };

/**
 * A line, and the opponent's games in it.
 */
export type OpponentFinding = {
/**
 * What is wrong with its last move.
 */
fault?: MoveFault,
/**
 * Where it starts.
 */
start: string,
/**
 * The moves in UCI.
 */
moves: Array<string>,
/**
 * The moves in SAN, with their numbers.
 */
line: string,
/**
 * Where it ends.
 */
fen: string,
/**
 * The last of its positions that has a name.
 */
opening: string | null,
/**
 * All, unfinished ones included.
 */
games: number,
/**
 * Those that the opponent won.
 */
wins: number,
/**
 * Those drawn.
 */
draws: number,
/**
 * Those that the opponent lost.
 */
losses: number, };

export type OpponentHabit = { move: PlayedMove, tally: OpponentTally,
/**
 * Whether the user's repertoire has it.
 */
isKept: boolean, };

/**
 * All that was found. It serialises to the JSON that `ferz games prepare --json` prints.
 */
export type OpponentReport = {
/**
 * The opponent's name as the games spell it.
 */
names: Array<string>,
/**
 * Their first moves: with Black, against each of White's.
 */
openings: Array<OpponentFinding>,
/**
 * Their main lines, the commonest first.
 */
lines: Array<OpponentFinding>,
/**
 * The positions from which they score badly, the surest first.
 */
weaknesses: Array<OpponentFinding>,
/**
 * The moves with which they leave theory.
 */
novelties: Array<OpponentFinding>,
/**
 * Their usual moves that the engine faults.
 */
faults: Array<OpponentFinding>,
/**
 * How many of their usual moves the engine has not checked.
 */
unchecked: number,
/**
 * Their moves against the user's repertoire to which it has no answer.
 */
uncovered: Array<OpponentFinding>,
/**
 * The repertoire's moves that they have not met, each with their games from the position before it.
 */
surprises: Array<OpponentFinding>,
/**
 * All, unfinished ones included.
 */
games: number,
/**
 * Those that the opponent won.
 */
wins: number,
/**
 * Those drawn.
 */
draws: number,
/**
 * Those that the opponent lost.
 */
losses: number, };

export type OpponentRequest = { way: OpeningWay, };

/**
 * Some games, and how they ended for the opponent.
 */
export type OpponentTally = {
/**
 * All, unfinished ones included.
 */
games: number,
/**
 * Those that the opponent won.
 */
wins: number,
/**
 * Those drawn.
 */
draws: number,
/**
 * Those that the opponent lost.
 */
losses: number, };

export type OpponentView = { walk: OpeningWalk, moves: Array<OpponentHabit>, };

/**
 * A rating on the scale of the levels.
 */
export type OwnRating = {
/**
 * The rating.
 */
rating: number,
/**
 * What the last game added to it.
 */
change: number,
/**
 * The games that it rests on.
 */
games: number, };

/**
 * The way to a position.
 */
export type Path = { start: string, moves: Array<string>, };

export type PeopleQuestion = { path: Path, rating: number, };

export type PeoplesMove = { move: PlayedMove, probability: number, };

/**
 * Games that were played one after another.
 */
export type Period = {
/**
 * The date of the first, as in PGN.
 */
from: string,
/**
 * The date of the last.
 */
to: string,
/**
 * Those won.
 */
wins: number,
/**
 * Those drawn.
 */
draws: number,
/**
 * Those lost.
 */
losses: number,
/**
 * The points in a hundred games that have a result.
 */
score: number | null,
/**
 * The mean of the games' accuracies.
 */
accuracy: number | null,
/**
 * Mistakes and blunders in a hundred moves.
 */
error_rate: number,
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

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
 * The day's practice.
 */
export type PracticeAgenda = {
/**
 * The cards that are left for today.
 */
left: number,
/**
 * The cards that are finished for today.
 */
done: number,
/**
 * In how many days the next card that is not due yet will be.
 */
next_in_days: number | null,
/**
 * The [`Selection::more`] that brings further new cards.
 */
more: number,
/**
 * The same by kind.
 */
shares: Array<PracticeShare>, };

export type PracticeCard = { id: CardId,
/**
 * An answer names this, so that it counts once.
 */
answers: number, kind: CardKind, title: string,
/**
 * The moves before the position.
 */
lead: Array<ShownMove>, exercise: Exercise, reason: Array<Message>, comment: string,
/**
 * The game and the ply of a mistake.
 */
game: [GameId, number] | null, puzzle: PuzzleAbout | null, };

/**
 * How a card went.
 */
export type PracticeGrade = "failed" | "helped" | "solved";

export type PracticeScheduled = {
/**
 * Until the card comes again. None, if it is gone.
 */
days: number | null, agenda: PracticeAgenda, };

/**
 * One kind's part of the day.
 */
export type PracticeShare = {
/**
 * The kind.
 */
kind: CardKind,
/**
 * All its cards.
 */
total: number,
/**
 * Cards that were answered before, and are due.
 */
due: number,
/**
 * Cards that are still to be met today.
 */
new: number,
/**
 * New cards that wait for other days.
 */
waiting: number,
/**
 * Cards that are finished for today.
 */
done: number, };

export type PracticeTurn = { agenda: PracticeAgenda,
/**
 * None when the day's work is done.
 */
card: PracticeCard | null, };

export type Preparation = { report: OpponentReport,
/**
 * How many of their moves are for the engine to check.
 */
moves: number, hasRepertoire: boolean, similar: Array<string>, };

/**
 * The first few things that were wrong with an upload.
 */
export type Problems = Array<Message>;

export type ProfileChange = { "add": string } | { "rename": [string, string] } | { "remove": string } | { "restore": string };

export type ProfileList = {
/**
 * Without the unnamed one.
 */
names: Array<string>, removed: Array<string>, };

/**
 * What is told of a puzzle once it is over.
 */
export type PuzzleAbout = { id: string, source: PuzzleSource, rating: number, themes: Array<string>, };

/**
 * What there is to choose from.
 */
export type PuzzleCatalogue = {
/**
 * Each source that has puzzles, and how many.
 */
sources: Array<[PuzzleSource, number]>,
/**
 * Each theme that has puzzles.
 */
themes: Array<PuzzleThemeCount>, };

export type PuzzleChoice = { solves: boolean, from: string, to: string,
/**
 * The king castles onto its rook.
 */
uci: string, san: string, fen: string, };

/**
 * What the solution achieves.
 */
export type PuzzleGoal = "win" | "save";

export type PuzzleOffer = { about: PuzzleAbout, exercise: Exercise,
/**
 * Only a first attempt is.
 */
is_rated: boolean, solver: PuzzleSolver, };

/**
 * How far the user has come with a puzzle, the least first.
 */
export type PuzzleOutcome = "tried" | "shown" | "helped" | "solved";

export type PuzzleOverview = { catalogue: PuzzleCatalogue, solver: PuzzleSolver, };

/**
 * Where the user stands in puzzles.
 */
export type PuzzleSolver = {
/**
 * It starts at 1500.
 */
rating: number,
/**
 * Glicko-2's measure of doubt.
 */
deviation: number,
/**
 * Whether the rating is still a guess.
 */
is_provisional: boolean,
/**
 * The puzzles attempted.
 */
attempted: number,
/**
 * Those solved at the first try.
 */
solved: number,
/**
 * The last few, the newest last: each one's name, whether it was solved, and the points that it brought.
 */
latest: Array<[string, boolean, number]>, };

/**
 * Where a puzzle comes from.
 */
export type PuzzleSource = "shipped" | "made" | "imported";

/**
 * A theme's puzzles, and how the solver has lately fared in them.
 */
export type PuzzleThemeCount = { theme: string, group: PuzzleThemeGroup, puzzles: number, attempted: number, solved: number, };

/**
 * A heading under which themes are listed.
 */
export type PuzzleThemeGroup = "motif" | "mate" | "phase" | "length" | "goal" | "origin";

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

export type PuzzlesAdded = { source: PuzzleSource, added: number, known: number,
/**
 * Lines or games that could not be read.
 */
bad: number, problems: Problems,
/**
 * Where the next round starts, if there are more games.
 */
next: number | null, };

export type Reading = { games: Array<OfferedGame>,
/**
 * Counts those beyond the first few too.
 */
total: number, problems: Problems, };

/**
 * Each is made at the end of the request's line.
 */
export type RepertoireChange = { "kind": "add", chapter: number | null, } | { "kind": "delete", uci: string, } | { "kind": "comment", was: string, text: string, } | { "kind": "draw", drawings: Array<Drawing>, } | { "kind": "newChapter", name: string, } | { "kind": "renameChapter", id: number, name: string, } | { "kind": "deleteChapter", id: number, } | { "kind": "undo" } | { "kind": "redo" };

export type RepertoireChapter = { id: number, name: string, moves: number,
/**
 * Its first line, as far as the first choice. A diagram that is no position has none.
 */
route: OpeningRoute | null, };

export type RepertoireChoice = { move: PlayedMove, standing: RepertoireStanding, glyphs: Array<number>, comment: string, fault: MoveFault | null, };

export type RepertoireDeparture = { ply: number, played: PlayedMove, expected: Array<string>,
/**
 * The repertoire's way to the position before it.
 */
route: OpeningRoute, };

export type RepertoireEdit = {
/**
 * What the user was looking at. An edit of anything else is refused, so none is made twice.
 */
revision: number, change: RepertoireChange, };

/**
 * How a game's stay in the repertoire ended.
 */
export type RepertoireEnding = "player" | "opponent" | "end";

export type RepertoireGap = { route: OpeningRoute, games: number, of: number, };

export type RepertoireGaps = { gaps: Array<RepertoireGap>,
/**
 * How many games were counted, if not all were.
 */
sample: number | null, };

export type RepertoireImport = { added: number, extended: number, known: number, bad: number, problems: Problems, };

export type RepertoireOuting = { game: Summary, ending: RepertoireEnding, departure: RepertoireDeparture | null, };

export type RepertoireOutings = {
/**
 * Left by the player, left by the opponent, and followed to the end.
 */
counts: [number, number, number], games: Array<RepertoireOuting>,
/**
 * The offset of the next page.
 */
next: number | null, similar: Array<string>, };

export type RepertoirePlayed = { move: PlayedMove, games: number, };

export type RepertoireRefuted = { faults: Array<[OpeningRoute, MoveFault]>, moves: number, unchecked: number, };

export type RepertoireRequest = { way: OpeningWay, edit?: RepertoireEdit, };

export type RepertoireStanding = "kept" | "transposes" | "warning";

export type RepertoireView = { walk: OpeningWalk, revision: number, canUndo: boolean, canRedo: boolean, chapters: number,
/**
 * Those in which the user has a move to remember.
 */
positions: number,
/**
 * For each move of the walk, whether the repertoire has it.
 */
kept: Array<boolean>,
/**
 * Whether it has this position.
 */
isKnown: boolean, comments: Array<string>, drawings: Array<Drawing>, choices: Array<RepertoireChoice>, };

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
 * What people of the player's rating do here.
 */
people: Array<Message>,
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

export type ReviewWork = { is_running: boolean, is_paused: boolean,
/**
 * Whether it waits for a game that is being played.
 */
is_yielding: boolean,
/**
 * The games reviewed since it last had nothing to do.
 */
done: number, left: number, error: Message | null, };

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
 * The errors of one kind.
 */
export type Slips = {
/**
 * How many.
 */
count: number,
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

/**
 * A move as the board shows it: the names of two squares, which are empty for a null move.
 */
export type Step = { from: string, to: string, };

/**
 * How some of the moves of many games went.
 */
export type Stretch = {
/**
 * How many.
 */
moves: number,
/**
 * The mistakes and blunders among them.
 */
errors: number,
/**
 * The same in a hundred moves.
 */
error_rate: number,
/**
 * The mean of the moves' accuracies, which is higher than a game's.
 */
accuracy: number,
/**
 * The points in a hundred of those games.
 */
score: number | null,
/**
 * Names it for [`Survey::evidence`](crate::Survey::evidence).
 */
topic: string,
/**
 * Names it for a person.
 */
title: Message,
/**
 * How many games are behind it.
 */
games: number, };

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
 * White's rating.
 */
white_elo?: number,
/**
 * Black's rating.
 */
black_elo?: number,
/**
 * The name of its collection, unless it is the user's own.
 */
collection?: string,
/**
 * After how many plies the position that was asked for first stood.
 */
found_at?: number, };

export type SyncReport = { imported: number, sentences: Array<Message>, error: Message | null, };

export type SyncWork = { is_running: boolean,
/**
 * One for each account that has been begun since there was last nothing to do.
 */
reports: Array<SyncReport>, };

/**
 * An account that has been synced.
 */
export type SyncedAccount = {
/**
 * The site.
 */
service: string,
/**
 * The name there.
 */
name: string,
/**
 * When a sync last came to its end, in milliseconds from 1970.
 */
completed: number | null, };

/**
 * What a fault allows or misses.
 */
export type Tactic = "hanging_piece" | "hanging_pawn" | "bad_trade" | "fork" | "pin" | "skewer" | "discovered_attack" | "double_check" | "trapped_piece" | "removed_defender" | "back_rank_mate" | "mate" | "promotion" | "stalemate" | "material";

/**
 * One tactic as the cause of errors.
 */
export type TacticRow = {
/**
 * The tactic.
 */
tactic: Tactic,
/**
 * The errors that gave it to the opponent.
 */
allowed: Slips,
/**
 * The errors that passed it up.
 */
missed: Slips, };

export type Tag = "Event" | "Site" | "Date" | "Round" | "White" | "Black" | "WhiteElo" | "BlackElo" | "Result";

export type Tally = { added: number, known: number,
/**
 * Those of the known that added to the stored copy.
 */
merged: number, bad: number, problems: Problems, };

export type TaskView = { instruction: Message, solved: boolean, };

/**
 * The form for a new game. Empty text leaves a field at its default.
 */
export type Terms = { level: string, adaptive: boolean, resigns: boolean, colour: string,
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

export type TreeAction = { "kind": "grow", minutes: number, nodes: number, } | { "kind": "stop" } | { "kind": "addLine" } | { "kind": "mark", uci: string, mark: TreeMark, };

export type TreeBranch = {
/**
 * There is at least one.
 */
moves: Array<PlayedMove>, score: ScoreView | null, mark: TreeMark, positions: number, };

export type TreeGrowing = {
/**
 * Where it grows, if not here.
 */
elsewhere: string | null, added: number, minutesLeft: number, };

/**
 * What the user thinks of a move.
 */
export type TreeMark = "plain" | "preferred" | "ignored";

export type TreeRequest = {
/**
 * The board's line to the position.
 */
path: Path, action?: TreeAction, };

export type TreeView = { positions: number, branches: Array<TreeBranch>, canAddLine: boolean, growing: TreeGrowing | null,
/**
 * Why the last growth ended early.
 */
failure: Message | null, };

/**
 * The judgement of one move.
 */
export type Verdict = "book" | "forced" | "brilliant" | "great" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * How a move fared in one year.
 */
export type Year = {
/**
 * The year.
 */
year: number,
/**
 * The move's games.
 */
games: number,
/**
 * Their share of those with any move from the position, from 0 to 1.
 */
share: number,
/**
 * As [`Explored::score`].
 */
score: number | null, };
