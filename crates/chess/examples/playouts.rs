//! Plays random games on the fast path, as a Monte Carlo search would, and counts how they end.
//!
//! `cargo run --release -p ferz-chess --example playouts`

use std::collections::BTreeMap;

use ferz_chess::cpu::{Cpu, Task, accelerate};
use ferz_chess::{MoveFilter, MoveList, Outcome, Position};

struct Playout<'a>(&'a mut fastrand::Rng);

impl Task for Playout<'_> {
    type Output = Option<Outcome>;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Option<Outcome> {
        let mut position = Position::START;
        while position.halfmove_clock() < 150 && !position.is_insufficient_material() {
            let mut moves = MoveList::new();
            position.visit_moves(cpu, MoveFilter::All, &mut moves);
            let Some(&mv) = self.0.choice(&moves) else { break };
            position = position.after(mv);
        }
        position.outcome()
    }
}

fn main() {
    let (mut random, mut tally) = (fastrand::Rng::with_seed(1), BTreeMap::new());
    for outcome in (0..20_000).filter_map(|_| accelerate(Playout(&mut random))) {
        *tally.entry(outcome.to_string()).or_insert(0) += 1;
    }
    for (ending, games) in tally {
        println!("{games:>6}  {ending}");
    }
}
