//! What is known of a game, before and after it is played.

use std::fmt;

use ferz_chess::{Color, Outcome, Termination, UciMove};
use ferz_protocol::{Bound, Score as Reported};
use ferz_search::Score;
use ferz_variants::{Game, Position};
use serde::{Deserialize, Serialize};

/// A game to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    /// Its place in the event, from 1.
    pub number: u64,
    pub round: u64,
    /// White and Black, as places in the list of engines.
    pub players: [usize; 2],
    pub opening: u64,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Checkmate.
    Checkmate,
    /// Stalemate.
    Stalemate,
    /// Neither side could mate.
    InsufficientMaterial,
    /// The fifty-move rule or, in Chaturanga, that of seventy.
    FiftyMoves,
    /// Threefold repetition.
    Repetition,
    /// An engine resigned.
    Resignation,
    /// The engines' scores, or the limit on moves.
    Adjudication,
    /// Endgame tables.
    Tablebase,
    /// An engine moved, but too late.
    TimeForfeit,
    /// An engine ran on but did not move, even when told to.
    Stall,
    /// An engine's process ended.
    Crash,
    /// An engine played an illegal move.
    IllegalMove,
    /// An engine refused a legal move, ignored its node limit, or stopped play with a false claim.
    Refusal,
    /// An engine did not start, and the game was not played.
    Walkover,
    /// In antichess, the winner has no piece left.
    AllPiecesLost,
    /// Locked pawns kept either side from ever mating.
    DeadPosition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub winner: Option<Color>,
    pub ending: Ending,
    /// The side whose fault ended the game.
    pub culprit: Option<Color>,
    /// An illegal move, if it was at least written as a move.
    pub attempt: Option<UciMove>,
    pub reason: String,
}

pub(crate) fn side(color: Color) -> &'static str {
    color.pick("White", "Black")
}

impl Verdict {
    pub fn new(winner: Option<Color>, ending: Ending, reason: String) -> Self {
        Self { winner, ending, culprit: None, attempt: None, reason }
    }

    /// A loss by a fault, with what the side did: `crashes`.
    pub fn forfeit(culprit: Color, ending: Ending, deed: impl fmt::Display) -> Self {
        let reason = format!("{} {deed}", side(culprit));
        Self { culprit: Some(culprit), ..Self::new(Some(!culprit), ending, reason) }
    }

    /// Makes a loss a draw if no legal moves could let the other side win, as the Laws of Chess do for a
    /// resignation (5.1.2), a fallen flag (6.9) and an illegal move (7.5.5).
    pub fn if_winnable_from(self, position: &Position) -> Self {
        match self.winner.filter(|&winner| !position.can_still_win(winner)) {
            Some(winner) => Self {
                winner: None,
                reason: format!("{}, but {} cannot mate", self.reason, side(winner)),
                ..self
            },
            None => self,
        }
    }

    pub fn result(&self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        let ending = match outcome.termination {
            Termination::Checkmate => Ending::Checkmate,
            Termination::Stalemate => Ending::Stalemate,
            Termination::InsufficientMaterial => Ending::InsufficientMaterial,
            Termination::FiftyMoves | Termination::SeventyFiveMoves | Termination::SeventyMoves => {
                Ending::FiftyMoves
            }
            Termination::ThreefoldRepetition | Termination::FivefoldRepetition => Ending::Repetition,
            Termination::AllPiecesLost => Ending::AllPiecesLost,
            Termination::DeadPosition => Ending::DeadPosition,
            _ => Ending::Adjudication,
        };
        let reason = match outcome.winner {
            Some(winner) if ending == Ending::Checkmate => format!("{} mates", side(winner)),
            _ => outcome.to_string(),
        };
        Self::new(outcome.winner, ending, reason)
    }
}

/// Centipawns, with a mate beyond any threshold.
fn rank(score: Score) -> i64 {
    match score {
        Score::Centipawns(centipawns) => centipawns.into(),
        Score::Mate(1..) => i64::MAX,
        Score::Mate(_) => -i64::MAX,
    }
}

/// What an engine said of its move, from its own view, and how long it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    /// The last exact score, unless a later bound has ruled it out.
    pub score: Option<Score>,
    pub depth: u32,
    pub ms: u64,
    /// The least and the most that its last word allows the score to be.
    #[serde(skip)]
    pub proven: Option<(i64, i64)>,
}

impl Note {
    /// Takes in a score from a running search.
    pub fn hear(&mut self, score: Reported, bound: Bound, depth: Option<u32>) {
        let score = match score {
            Reported::Cp(centipawns) => Score::Centipawns(centipawns),
            Reported::Mate(moves) => Score::Mate(moves),
        };
        let (least, most) = match bound {
            Bound::Lower => (rank(score), i64::MAX),
            Bound::Upper => (-i64::MAX, rank(score)),
            _ => (rank(score), rank(score)),
        };
        // A bound on the far side of a mate still proves the mate.
        if least == most {
            self.score = Some(score);
            self.depth = depth.unwrap_or(self.depth);
        }
        self.score.take_if(|exact| !(least..=most).contains(&rank(*exact)));
        self.proven = Some((least, most));
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Scoresheet {
    /// When the game began, in RFC 3339 form.
    pub started: String,
    #[serde(with = "as_moves")]
    pub game: Game,
    /// One for each move after the opening.
    pub notes: Vec<Note>,
}

/// A game as its start and its moves, and its variant unless that is chess.
mod as_moves {
    use ferz_variants::{Game, Position};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Text {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        variant: Option<String>,
        start: String,
        moves: Vec<String>,
    }

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        let variant = Some(game.start().variant())
            .filter(|variant| !variant.is_chess())
            .map(|variant| variant.to_string());
        let moves = game.moves().iter().map(ToString::to_string).collect();
        Text { variant, start: game.start().to_string(), moves }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let Text { variant, start, moves } = Text::deserialize(deserializer)?;
        let variant = variant.as_deref().unwrap_or("chess").parse().map_err(D::Error::custom)?;
        let mut game = Game::new(Position::from_fen(variant, &start).map_err(D::Error::custom)?);
        for text in moves {
            game.play_uci(&text).map_err(|error| D::Error::custom(format_args!("{text}: {error}")))?;
        }
        Ok(game)
    }
}

/// A game that is over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub fixture: Fixture,
    pub verdict: Verdict,
    /// Left out where nothing will need the moves.
    pub sheet: Option<Scoresheet>,
    /// Its text in the PGN file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pgn: Option<Digest>,
}

/// What tells whether some bytes are still as they were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest {
    pub length: u64,
    crc32: u32,
}

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
    }
}

impl Finished {
    /// A player's result: 0, 1 or 2.
    pub fn half_points(&self, player: usize) -> u32 {
        self.verdict.winner.map_or(1, |winner| 2 * u32::from(self.fixture.players[winner.index()] == player))
    }

    pub fn culprit(&self) -> Option<usize> {
        self.verdict.culprit.map(|color| self.fixture.players[color.index()])
    }
}

/// A game that has just ended.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// Its number in the event, from 1.
    pub game: u64,
    /// Its round; in a match, its pair.
    pub round: u64,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: &'static str,
    /// Why it ended.
    pub termination: Ending,
    /// The same, in words and with details.
    pub reason: String,
    /// The name of the engine whose fault ended it, if any.
    pub culprit: Option<String>,
    /// How many moves the engines made.
    pub plies: usize,
}

/// How many games an engine ended by each kind of fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each counts the `Ending` of its name")]
pub struct Faults {
    pub time_forfeits: u64,
    pub stalls: u64,
    pub crashes: u64,
    pub illegal_moves: u64,
    pub refusals: u64,
    pub walkovers: u64,
}

impl Faults {
    pub(crate) fn count(&mut self, ending: Ending) {
        match ending {
            Ending::TimeForfeit => self.time_forfeits += 1,
            Ending::Stall => self.stalls += 1,
            Ending::Crash => self.crashes += 1,
            Ending::IllegalMove => self.illegal_moves += 1,
            Ending::Refusal => self.refusals += 1,
            Ending::Walkover => self.walkovers += 1,
            _ => {}
        }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            ("time forfeits", self.time_forfeits),
            ("stalls", self.stalls),
            ("crashes", self.crashes),
            ("illegal moves", self.illegal_moves),
            ("refusals", self.refusals),
            ("walkovers", self.walkovers),
        ];
        let seen: Vec<_> =
            kinds.iter().filter(|kind| kind.1 > 0).map(|(kind, count)| format!("{kind} {count}")).collect();
        f.write_str(&if seen.is_empty() { "none".into() } else { seen.join(", ") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_cannot_mate_does_not_win() {
        let result = |fen: &str, ending| {
            let position = Position::from_fen(Default::default(), fen).unwrap();
            Verdict::forfeit(Color::Black, ending, "errs").if_winnable_from(&position).result()
        };
        for ending in [Ending::Resignation, Ending::TimeForfeit, Ending::IllegalMove] {
            assert_eq!(result("3qk3/8/8/8/8/8/8/4K3 b - - 0 1", ending), "1/2-1/2");
            assert_eq!(result("8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 b - - 0 1", ending), "1/2-1/2");
            assert_eq!(result("4k3/7p/8/8/8/8/8/1N2K3 b - - 0 1", ending), "1-0");
        }
    }

    #[test]
    fn a_bound_is_never_shown_as_the_score() {
        let shown = |score, bound| {
            let mut note = Note::default();
            note.hear(Reported::Cp(30), Bound::Exact, Some(8));
            note.hear(score, bound, Some(9));
            note.score.map(|score| (score, note.depth))
        };
        assert_eq!(shown(Reported::Mate(7), Bound::Upper), Some((Score::Centipawns(30), 8)));
        assert_eq!(shown(Reported::Cp(900), Bound::Lower), None);
        assert_eq!(shown(Reported::Mate(7), Bound::Lower), Some((Score::Mate(7), 9)));
    }
}
