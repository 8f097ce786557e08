//! The user's repertoire played against the opponent's games, to where the one or the other has no more to say.

use std::cmp::Reverse;
use std::collections::VecDeque;

use ferz_chess::{Game, Move, Position};
use ferz_repertoire::Lines;
use rustc_hash::FxHashMap;

use crate::report::MOST;
use crate::{Finding, Habits, Tally};

impl Habits {
    /// The opponent's moves that have no answer, and the repertoire's moves that they have not met.
    pub(crate) fn meetings(&self, repertoire: &Lines) -> [Vec<Finding>; 2] {
        let (mut uncovered, mut surprises) = (Vec::new(), Vec::new());
        let mut arrivals = FxHashMap::from_iter([(Position::START.zobrist(), None)]);
        let mut waiting = VecDeque::from_iter(repertoire.at(&Position::START).map(|_| Position::START));
        while let Some(position) = waiting.pop_front() {
            let (played, mut next) = (self.moves_at(&position), Vec::new());
            if position.turn() == self.side {
                for (mv, tally) in played {
                    let after = position.after(mv);
                    match repertoire.moves_at(&after).is_empty() && after.outcome().is_none() {
                        true => uncovered.push((position, mv, tally)),
                        false => next.push(mv),
                    }
                }
            } else {
                for &mv in repertoire.moves_at(&position) {
                    if self.tally_at(&position.after(mv)).is_some() {
                        next.push(mv);
                    } else if !played.is_empty() {
                        surprises.extend(self.tally_at(&position).map(|tally| (position, mv, tally)));
                    }
                }
            }
            for mv in next {
                arrivals.entry(position.after(mv).zobrist()).or_insert_with(|| {
                    waiting.push_back(position.after(mv));
                    Some((position, mv))
                });
            }
        }
        let finding = |(position, mv, tally): (Position, Move, Tally)| {
            let back = std::iter::successors(Some((position, mv)), |(before, _)| arrivals[&before.zobrist()]);
            let mut way = Game::default();
            Vec::from_iter(back).into_iter().rev().for_each(|(_, mv)| _ = way.play(mv));
            Finding::new(way, tally)
        };
        [uncovered, surprises].map(|mut ends| {
            ends.sort_by_key(|(.., tally)| Reverse(tally.games));
            ends.into_iter().take(MOST).map(finding).collect()
        })
    }
}
