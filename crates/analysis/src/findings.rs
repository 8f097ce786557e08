//! What an analysis has found, and its JSON.

use ferz_chess::{CastlingMode, GameOf};
use ferz_human::Choice;
use ferz_search::{Analysis, Line, MoveStatistics, Score};
use ferz_variants::{Move, Playable, Position};
use serde::{Serialize, Serializer};

use crate::positions::Origin;

/// What is known of a position. It serialises to the JSON that `ferz analyse --json` prints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings<P: Playable = ferz_chess::Position> {
    /// Where the lines start. For a threat, the opponent is to move.
    pub position: P,
    /// The lines. There are none only where there can be no threat.
    pub analysis: Analysis<P::Move>,
    /// The threat, if it was [asked for](crate::Request::with_threat).
    pub threat: Option<Box<Self>>,
    /// What people play, the likeliest move first, if it was [asked for](crate::Request::human).
    pub human: Option<Vec<Choice>>,
    /// Where the position came from, for the caller to fill in.
    pub origin: Origin,
    /// Whether the lines come from the store, and no search has gone deeper.
    pub is_remembered: bool,
    /// Why the store could not be used. The lines were then found without it.
    #[cfg(feature = "store")]
    pub store_error: Option<ferz_store::Error>,
}

impl<P: Playable> Findings<P> {
    /// These lines, found for the game's present position.
    pub fn new(game: &GameOf<P>, analysis: Analysis<P::Move>) -> Self {
        let is_chess960 = game.start().as_chess().is_some_and(|start| start.needs_chess960());
        Self {
            position: *game.position(),
            analysis,
            threat: None,
            human: None,
            origin: Origin { is_chess960, ..Origin::default() },
            is_remembered: false,
            #[cfg(feature = "store")]
            store_error: None,
        }
    }

    fn json_lines(&self, mode: CastlingMode) -> Vec<JsonLine> {
        let position: Position = self.position.into();
        let describe = |line: &Line<P::Move>| {
            let moves = line.moves.iter().map(|&mv| -> Move { mv.into() });
            let pv: Vec<String> = moves.clone().map(|mv| mv.to_uci(mode).to_string()).collect();
            let san = moves.clone().next().map(|mv| position.san(mv));
            let chances = line.score.win_draw_loss(&position);
            let wdl = [chances.win, chances.draw, chances.loss];
            JsonLine { r#move: pv.first().cloned(), san, score: line.score, wdl, pv, depth: line.depth }
        };
        self.analysis.lines.iter().map(describe).collect()
    }
}

impl<P: Playable> Serialize for Findings<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position: Position = self.position.into();
        let mode = if self.origin.is_chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard };
        let describe = |seen: &MoveStatistics| JsonStatistics {
            r#move: seen.mv.to_uci(mode).to_string(),
            san: position.san(seen.mv.into()),
            visits: seen.visits,
            prior: seen.prior(),
            value: seen.value(),
        };
        let chance = |choice: &Choice| JsonChoice {
            r#move: choice.mv.to_uci(mode).to_string(),
            san: position.san(choice.mv.into()),
            probability: choice.probability,
        };
        let json = JsonPosition {
            fen: position.to_string(),
            engine: ferz_search::NAME,
            origin: &self.origin,
            nodes: self.analysis.nodes,
            lines: self.json_lines(mode),
            moves: self.analysis.statistics.iter().map(describe).collect(),
            human: self.human.as_ref().map(|choices| choices.iter().map(chance).collect()),
            threat: self.threat.as_ref().map(|threat| threat.json_lines(mode).pop()),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct JsonPosition<'a> {
    fen: String,
    engine: &'static str,
    #[serde(flatten)]
    origin: &'a Origin,
    nodes: u64,
    lines: Vec<JsonLine>,
    /// Only from the tree search.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<JsonStatistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    human: Option<Vec<JsonChoice>>,
    /// Absent unless asked for, and null if there can be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Option<JsonLine>>,
}

#[derive(Serialize)]
struct JsonLine {
    r#move: Option<String>,
    san: Option<String>,
    #[serde(flatten)]
    score: Score,
    wdl: [u32; 3],
    pv: Vec<String>,
    depth: u32,
}

#[derive(Serialize)]
struct JsonChoice {
    r#move: String,
    san: String,
    probability: f32,
}

#[derive(Serialize)]
struct JsonStatistics {
    r#move: String,
    san: String,
    visits: u64,
    prior: f32,
    value: f32,
}
