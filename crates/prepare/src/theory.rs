//! Where the opponent goes their own way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

use ferz_chess::Position;
use ferz_formats::openings;
use ferz_store::{Error, Store};
use rustc_hash::FxHashSet;

use crate::habits::{Habits, START, Step};
use crate::report::MOST;

/// A move is theory if so many other stored games have it.
const OTHER_GAMES: u64 = 3;

/// Every position on the way to a named opening.
static NAMED: LazyLock<FxHashSet<u64>> = LazyLock::new(|| {
    let play = |position: &mut Position, san| {
        *position = position.after(position.parse_san(san).ok()?);
        Some(position.zobrist())
    };
    openings::all().flat_map(|opening| opening.moves.split(' ').scan(Position::START, play)).collect()
});

impl Habits {
    /// For each spot, whether it is on the way to a named opening, if only by the order of moves of these games.
    fn named_spots(&self) -> Vec<bool> {
        let mut is_named =
            Vec::from_iter(self.spots.iter().map(|spot| NAMED.contains(&spot.position.zobrist())));
        let mut latest_first = Vec::from_iter(self.spots.iter().enumerate());
        latest_first.sort_by_key(|(_, spot)| Reverse(spot.ply));
        for (index, spot) in latest_first {
            is_named[index] |= spot.moves.iter().any(|step| is_named[step.to]);
        }
        is_named
    }

    /// The commonest of the opponent's habits that are the first moves of their games not to be theory, each with the
    /// spot before it.
    pub(crate) fn own_ways(&self, store: &Store) -> Result<Vec<(usize, Step)>, Error> {
        let (is_named, mut found) = (self.named_spots(), Vec::<(usize, Step)>::new());
        let (mut waiting, mut is_seen) =
            (BinaryHeap::from([(u64::MAX, START)]), vec![false; self.spots.len()]);
        // Each spot may cost a search of the store, so those too rare to matter are left.
        while let Some((games, index)) = waiting.pop()
            && found.iter().filter(|(_, step)| step.tally.games >= games).count() < MOST
        {
            if std::mem::replace(&mut is_seen[index], true) {
                continue;
            }
            let spot = &self.spots[index];
            let habits = spot.moves.iter().copied().filter(|step| self.is_habit(step));
            let (mut theory, unnamed): (Vec<_>, Vec<_>) = habits.partition(|step| is_named[step.to]);
            let played = if unnamed.is_empty() { Vec::new() } else { store.explore(&spot.position)? };
            for step in unnamed {
                if played.iter().any(|all| all.mv == step.mv && all.games >= step.tally.games + OTHER_GAMES) {
                    theory.push(step);
                } else if spot.position.turn() == self.side {
                    found.push((index, step));
                }
            }
            waiting.extend(theory.iter().map(|step| (self.spots[step.to].tally.games, step.to)));
        }
        Ok(found)
    }
}
