//! All that insights need of one side's play in one game.

use ferz_chess::Color;
use ferz_formats::pgn::Game;
use ferz_review::keeping::{self, CLOCK_RANGES};
use ferz_review::{MoveReview, Phase, Review, Tactic};
use serde::{Deserialize, Serialize};

use crate::Speed;

/// The winning chance from which a position counts as won, which is a lead of three pawns.
pub(crate) const WON: f64 = 75.0;

/// Some moves: how many, and the sum of their accuracies in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moves(pub u32, pub u32);

/// A mistake or a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slip {
    pub ply: u32,
    /// In points of winning chance.
    pub loss: f64,
    pub phase: Phase,
    /// The range of the time left.
    pub clock: Option<usize>,
    pub tactic: Option<Tactic>,
    pub missed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    /// As the number `YYYYMMDDhhmmss`, with zeros for what is not known.
    pub moment: i64,
    pub speed: Option<Speed>,
    /// The nodes of the review's first search of each position.
    pub effort: u64,
    pub accuracy: Option<f64>,
    pub phases: [Moves; 3],
    pub clock: [Moves; CLOCK_RANGES],
    pub slips: Vec<Slip>,
    /// If the side ever stood to win after a move of its own: the ply of the move that let go, or else of its last.
    pub won: Option<u32>,
    /// The ply of its first move after which it stood to lose.
    pub lost: Option<u32>,
}

/// The mover's winning chance after a move.
pub(crate) fn chance(mv: &MoveReview) -> f64 {
    mv.mover().pick(mv.chance, 100.0 - mv.chance)
}

/// When a game was played, as the number `YYYYMMDDhhmmss`.
pub(crate) fn moment(game: &Game) -> i64 {
    let number = |tags: &[&str], separators: &[char]| {
        let is_known = |value: &&str| value.starts_with(|first: char| first.is_ascii_digit());
        let value = tags.iter().filter_map(|name| game.tag(name)).find(is_known).unwrap_or_default();
        let parts = value.split(separators).map(|part| part.parse::<u16>().map_or(0, i64::from));
        parts.chain([0; 2]).take(3).fold(0, |number, part| number * 100 + part)
    };
    number(&["Date", "UTCDate"], &['.', '-']) * 1_000_000
        + number(&["UTCTime", "Time", "EndTime"], &[':', ' '])
}

impl Facts {
    pub fn of(review: &Review, side: Color) -> Self {
        let mut facts = Self {
            moment: moment(&review.game),
            speed: review.game.tag("TimeControl").and_then(Speed::of),
            effort: review.effort,
            accuracy: side.pick(review.accuracy.white, review.accuracy.black),
            ..Self::default()
        };
        let mut was_won = false;
        let moves = review.moves.iter().zip(keeping::clock_ranges(review));
        for (mv, clock) in moves.filter(|(mv, _)| mv.mover() == side && mv.uci.is_some()) {
            let (ply, tenths) = (mv.ply as u32, (10.0 * keeping::accuracy(mv)).round() as u32);
            let count = |moves: &mut Moves| *moves = Moves(moves.0 + 1, moves.1 + tenths);
            count(&mut facts.phases[mv.phase as usize]);
            clock.into_iter().for_each(|range| count(&mut facts.clock[range]));
            if mv.verdict.is_error() {
                let &MoveReview { loss, phase, tactic, missed, .. } = mv;
                facts.slips.push(Slip { ply, loss, phase, clock, tactic, missed });
            }
            let is_won = chance(mv) >= WON;
            if is_won || was_won {
                facts.won = Some(ply);
            }
            was_won = is_won;
            facts.lost = facts.lost.or((chance(mv) <= 100.0 - WON).then_some(ply));
        }
        facts
    }
}
