//! Where the opponent goes their own way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use ferz_chess::Position;
use ferz_formats::openings;
use ferz_store::{Error, Query, Store};
use rustc_hash::FxHashSet;

use crate::habits::{Habits, START, Spot, Step};
use crate::report::MOST;

/// A position is theory if so many other stored games have it.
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
    /// Their own games do not count, whether or not the preparation is made from them.
    fn is_played_by_others(&self, store: &Store, spot: &Spot) -> Result<bool, Error> {
        let (mut query, mut others) = (Query::default(), 0);
        query.position = Some(spot.position);
        store.find_each(&query, |game| {
            others += u64::from(!self.names.contains(self.side.pick(&game.white, &game.black)));
            if others < OTHER_GAMES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(others >= OTHER_GAMES)
    }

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
            for &step in spot.moves.iter().filter(|step| self.is_habit(step)) {
                let after = &self.spots[step.to];
                if is_named[step.to] || self.is_played_by_others(store, after)? {
                    waiting.push((after.tally.games, step.to));
                } else if spot.position.turn() == self.side {
                    found.push((index, step));
                }
            }
        }
        Ok(found)
    }
}
