//! A quick look for combinations of checks and captures. It only counts material, so it can be wrong, but it sees
//! four moves ahead for the price of some fifty nodes of the real search.

use ferz_chess::{Move, Position, Role};

use crate::finder::balance;

/// The solver's moves in the longest combination that is looked for.
const LONGEST: u32 = 5;
/// One look gives up after this many positions.
const BUDGET: u32 = 400;

/// A combination: its first move, and the moves that the solver needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    pub key: Move,
    pub length: u32,
}

/// The shortest combination by which the side to move mates, or comes to lead by `target` in material.
pub(crate) fn combination(position: &Position, target: i32) -> Option<Combination> {
    let (mut look, needed) = (Look { budget: BUDGET }, target - balance(position, position.turn()));
    let mut within = |length| Some(Combination { key: look.attack(position, needed, length)?, length });
    // Mostly there is none, which the longest look shows by itself.
    within(1).or_else(|| within(2)).or_else(|| {
        let longest = within(LONGEST)?;
        (3..LONGEST).find_map(&mut within).or(Some(longest))
    })
}

struct Look {
    budget: u32,
}

impl Look {
    /// A move that mates, or wins the material that is `needed`, within so many moves.
    fn attack(&mut self, position: &Position, needed: i32, moves: u32) -> Option<Move> {
        self.budget = self.budget.checked_sub(1)?;
        position.legal_moves().into_iter().find(|&mv| {
            let gain = gain(position, mv);
            // A capture that checks nothing leaves the opponent a free move, so it has to pay soon.
            let is_forcing = gain >= needed.max(1)
                || gain > 0 && moves > 1 && needed <= Role::Knight.exchange_value()
                || position.gives_check(mv);
            is_forcing && self.is_helpless(&position.after(mv), needed - gain, moves - 1)
        })
    }

    fn is_helpless(&mut self, position: &Position, needed: i32, moves: u32) -> bool {
        if moves == 0 && needed > 0 {
            return position.is_checkmate();
        }
        let mut replies = position.legal_moves();
        let Some(greediest) = (0..replies.len()).max_by_key(|&index| gain(position, replies[index])) else {
            return position.is_check();
        };
        // That is the likeliest to hold.
        replies.swap(0, greediest);
        replies.into_iter().all(|reply| {
            let needed = needed + gain(position, reply);
            needed <= 0 || moves > 0 && self.attack(&position.after(reply), needed, moves).is_some()
        })
    }
}

fn gain(position: &Position, mv: Move) -> i32 {
    let promotion = mv.promotion().map_or(0, |role| role.exchange_value() - Role::Pawn.exchange_value());
    position.captured(mv).map_or(0, Role::exchange_value) + promotion
}
