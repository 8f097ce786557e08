//! The review of one game.

use std::time::Duration;

use ferz_chess::{Color, Game, Move, Position, San, UciMove};
use ferz_formats::pgn::{self, Eval};
use ferz_formats::{TimeControlTag, openings};
use ferz_locale::{Message, message};
use ferz_search::{Score, Searcher, Signals};
use serde::{Deserialize, Serialize};

use crate::chances::{game_accuracy, loss, tenths, winning_chance};
use crate::flaws::Flaw;
use crate::history::MainLine;
use crate::judge::{Cancelled, Comparison, Judge};
use crate::line::spell;
use crate::people::{People, priorities};
use crate::praise::praise;
use crate::reason::explain_under;
use crate::stages::{Phase, is_book};
use crate::tactics::Tactic;
use crate::verdict::Verdict;

/// The usual effort: the nodes of the first search of each position.
pub const DEFAULT_NODES: u64 = 15_000;
/// The plies kept of a best line, unless the reason needs more.
pub(crate) const BEST_LINE: usize = 8;

/// A reviewed game. It serialises to the JSON that `ferz review --json` prints.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The game as it was given.
    #[serde(rename = "tags", serialize_with = "tags")]
    pub game: pgn::Game,
    /// The engine's name and version.
    pub engine: &'static str,
    /// The nodes of the first search of each position.
    pub effort: u64,
    /// The nodes searched in all.
    pub nodes: u64,
    /// The opening's code and name, such as `C60 Ruy Lopez`.
    pub opening: Option<String>,
    /// Each side's accuracy.
    pub accuracy: Accuracy,
    /// One for each move of the main line.
    pub moves: Vec<MoveReview>,
    /// The plies of the errors that most players a little stronger would have avoided, the most telling first.
    pub priorities: Vec<usize>,
}

/// Accuracy from 0 to 100, by lichess's formula. A side that has not moved has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Accuracy {
    pub white: Option<f64>,
    pub black: Option<f64>,
}

/// A reviewed move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move; `--` is a null move.
    pub san: String,
    /// The judgement.
    pub verdict: Verdict,
    /// The best move, in SAN.
    pub best: String,
    /// Why, for every fault and every praise.
    pub reason: Option<String>,
    /// The same, for any language.
    pub sentences: Vec<Message>,
    /// The move in UCI, unless it is a null move.
    #[serde(rename = "move")]
    pub uci: Option<UciMove>,
    /// The position before the move.
    #[serde(rename = "fen")]
    pub position: Position,
    /// The phase of the game.
    pub phase: Phase,
    /// The evaluation after the move, for White. Checkmate is a mate in 0.
    #[serde(with = "as_score")]
    pub score: Eval,
    /// The same after the best move.
    #[serde(with = "as_score")]
    pub best_score: Eval,
    /// White's winning chance after the move, from 0 to 100.
    pub chance: f64,
    /// The points of winning chance that the mover lost by it.
    pub loss: f64,
    /// The tactic in the reason.
    pub tactic: Option<Tactic>,
    /// What the move neglects or spoils, if the reason names that.
    pub flaw: Option<Flaw>,
    /// Whether the fault passes up a chance, rather than giving the opponent one.
    pub missed: bool,
    /// The line that shows the reason, from the position before the move.
    pub line: Vec<San>,
    /// Best play from the position before the move.
    pub best_line: Vec<San>,
    /// What people do here, for every fault and every praise.
    #[serde(default)]
    pub people: Option<People>,
}

mod as_score {
    use super::{Deserialize, Eval, Score, Serialize};

    pub fn serialize<S: serde::Serializer>(eval: &Eval, serializer: S) -> Result<S::Ok, S::Error> {
        Score::from(*eval).serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Eval, D::Error> {
        Score::deserialize(deserializer).map(Into::into)
    }
}

fn tags<S: serde::Serializer>(game: &pgn::Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.export_tags())
}

impl MoveReview {
    /// The side that moved.
    pub fn mover(&self) -> Color {
        self.position.turn()
    }

    /// The move with its number and mark, such as `12... Nf6??`.
    pub fn title(&self) -> String {
        crate::line::numbered(&self.position, format_args!("{}{}", self.san, self.verdict.mark()))
    }

    /// The reason, and the best move if the reason does not name it.
    pub(crate) fn comment(&self) -> Option<String> {
        let reason = self.reason.as_ref()?;
        let is_unnamed =
            self.verdict.is_fault() && !reason.contains(&crate::line::numbered(&self.position, &self.best));
        let best = message!("reason-best", line = self.best.as_str());
        Some(if is_unnamed { format!("{reason} {best}") } else { reason.clone() })
    }
}

impl Review {
    /// Reviews the main line, with `nodes` for the first search of each position; see [`DEFAULT_NODES`].
    ///
    /// It clears the searcher first, so with one search thread the result always repeats. `progress` hears the
    /// plies done and the plies in all. The calling thread needs [`ferz_search::THREAD_STACK_BYTES`] of stack.
    /// A [`ferz_chess::Game`] is reviewed as `&pgn::Game::from(&game)`.
    ///
    /// # Errors
    /// If `signals` is stopped.
    pub fn of(
        game: &pgn::Game,
        searcher: &mut Searcher,
        nodes: u64,
        signals: &Signals,
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, Cancelled> {
        let mut review = Self::judged(game, searcher, nodes, signals, progress)?;
        review.compare_with_people(None, searcher);
        Ok(review)
    }

    /// All that depends on the moves alone.
    pub(crate) fn judged(
        game: &pgn::Game,
        searcher: &mut Searcher,
        nodes: u64,
        signals: &Signals,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Cancelled> {
        let mut judge = Judge::new(searcher, nodes, signals);
        let line = MainLine::of(game);
        let plies = &line.plies;
        let mut moves = Vec::with_capacity(plies.len());
        // Backwards, so that the hash table knows what each move led to.
        for (index, &(position, mv)) in plies.iter().enumerate().rev() {
            let mut reviewed = review_move(&mut judge, &line.history(index), mv)?;
            reviewed.position = position;
            reviewed.ply = index + 1;
            reviewed.uci = mv.map(|mv| mv.to_uci(game.castling_mode()));
            moves.push(reviewed);
            progress(moves.len(), plies.len());
        }
        moves.reverse();
        let mut phase = Phase::Opening;
        for reviewed in &mut moves {
            phase = phase.max(reviewed.phase);
            reviewed.phase = phase;
        }
        Ok(Self::assemble(game, judge.effort, judge.nodes, moves))
    }

    pub(crate) fn assemble(game: &pgn::Game, effort: u64, nodes: u64, moves: Vec<MoveReview>) -> Self {
        let chances = chances(&moves);
        let accuracy = |side| {
            let own = moves.iter().enumerate().filter(|(_, mv)| mv.mover() == side && mv.uci.is_some());
            game_accuracy(&chances, own.map(|(index, mv)| (index, mv.loss)))
        };
        Self {
            game: game.clone(),
            engine: ferz_search::NAME,
            effort,
            nodes,
            opening: openings::classify(game.positions()).map(|opening| opening.to_string()),
            accuracy: Accuracy { white: accuracy(Color::White), black: accuracy(Color::Black) },
            priorities: priorities(&moves),
            moves,
        }
    }

    /// How many of a side's moves have this verdict.
    pub fn count(&self, side: Color, verdict: Verdict) -> usize {
        self.moves.iter().filter(|mv| mv.mover() == side && mv.verdict == verdict).count()
    }

    pub(crate) fn accuracy_of(&self, side: Color) -> Option<f64> {
        side.pick(self.accuracy.white, self.accuracy.black)
    }

    /// A tag, unless it is empty or stands for the unknown.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.game.tag(name).map(str::trim).filter(|value| !value.trim_matches(['?', '.', '-']).is_empty())
    }

    /// The time left after each move, where the game's clocks can be believed.
    ///
    /// In a daily game chess.com's `%clk` is not the time left, and with no clock there is none to run short of.
    pub(crate) fn clocks(&self) -> impl Iterator<Item = Option<Duration>> {
        let tag = self.game.tag("TimeControl").unwrap_or_default();
        let runs_down = match TimeControlTag::read(tag) {
            TimeControlTag::PerMove(_) | TimeControlTag::Untimed => false,
            TimeControlTag::Unknown => !tag.to_lowercase().contains("day"),
            _ => true,
        };
        self.game.main_line().map(move |node| node.clock().filter(|_| runs_down))
    }

    pub(crate) fn name(&self, side: Color) -> &str {
        let tag = side.pick("White", "Black");
        self.tag(tag).unwrap_or(tag)
    }
}

/// White's chances at the start, and after each ply.
pub(crate) fn chances(moves: &[MoveReview]) -> Vec<f64> {
    let start = moves.first().map_or(50.0, |first| match first.best_score {
        Eval::Mate(0) => first.chance,
        score => tenths(winning_chance(score.into())),
    });
    std::iter::once(start).chain(moves.iter().map(|mv| mv.chance)).collect()
}

fn review_move(judge: &mut Judge<'_>, game: &Game, mv: Option<Move>) -> Result<MoveReview, Cancelled> {
    let (position, mover) = (*game.position(), game.position().turn());
    let Comparison { played, best, threat } = match mv {
        Some(mv) => judge.compare(game, mv)?,
        None => judge.search(game, &[], judge.effort, None).map(|best| Comparison {
            played: best.clone(),
            best,
            threat: None,
        })?,
    };
    let is_book = mv.is_some_and(|mv| is_book(&position.after(mv)));
    let (verdict, reason) = match Verdict::of_fault(best.score, played.score) {
        _ if mv.is_none() || position.count_moves() == 1 => (Verdict::Forced, None),
        // A named gambit is a matter of taste, but Fool's Mate has a name too.
        Some(fault) if fault.is_error() || !is_book => (fault, explain_under(game, &played, &best, threat)),
        _ if is_book => (Verdict::Book, None),
        _ if best.moves.first() != mv.as_ref() => (Verdict::Good, None),
        _ => praise(judge, game, &best)?
            .map_or((Verdict::Best, None), |(verdict, reason)| (verdict, Some(reason))),
    };
    let shown = reason.as_ref().map_or(&[][..], |reason| &reason.line);
    let is_missed = reason.as_ref().is_some_and(|reason| reason.is_missed);
    let kept = if is_missed || matches!(best.score, Score::Mate(1..)) {
        shown.len().max(BEST_LINE)
    } else {
        BEST_LINE
    };
    let best_line = spell(&position, &best.moves[..best.moves.len().min(kept)]);
    let chance = winning_chance(played.score);
    Ok(MoveReview {
        ply: 0,
        san: mv.map_or("--".into(), |mv| position.san(mv).to_string()),
        verdict,
        best: best_line.first().map_or("--".into(), San::to_string),
        uci: None,
        position,
        phase: Phase::of(&position),
        score: played.score.after_move(mover),
        best_score: best.score.after_move(mover),
        chance: tenths(mover.pick(chance, 100.0 - chance)),
        // A fault by the rule for mates costs accuracy like any other.
        loss: tenths(loss(best.score, played.score).max(verdict.least_loss())),
        flaw: reason.as_ref().and_then(|reason| reason.flaw),
        sentences: reason.as_ref().map(|reason| reason.sentences.clone()).unwrap_or_default(),
        tactic: reason.as_ref().and_then(|reason| reason.tactic),
        missed: is_missed,
        line: spell(&position, shown),
        best_line,
        people: None,
        reason: reason.map(|reason| reason.text),
    })
}
