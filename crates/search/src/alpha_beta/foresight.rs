//! Orders quiet moves by what the transposition table knows of the positions after them.

use arrayvec::ArrayVec;
use ferz_chess::{MoveList, Position};

use super::ordering::Scored;
use crate::bounded::Value;
use crate::report::Bound;
use crate::table::{Table, TtScore};
use crate::tunables as tuned;

#[derive(Clone, Copy)]
pub(super) struct Foresight<'a> {
    pub(super) table: &'a Table,
    pub(super) alpha: Value,
}

impl Foresight<'_> {
    #[inline(always)]
    pub(super) fn rescore(self, position: &Position, moves: &mut [Scored]) {
        // All entries are asked for before any is read, so that the waits for memory overlap.
        let mut children = ArrayVec::<_, { MoveList::CAPACITY }>::new();
        for scored in moves {
            if let Some(mv) = scored.mv().filter(|_| !scored.hangs()) {
                children.push((scored, self.table.prefetch(&position.after(mv))));
            }
        }
        for (scored, key) in children {
            if let Some(known) = self.table.peek(key) {
                *scored = scored.plus(self.bonus(known));
            }
        }
    }

    /// For a move after which the opponent has the score `known`.
    #[inline(always)]
    fn bonus(self, known: TtScore) -> i32 {
        let cap = tuned::foresight_lead_cap();
        tuned::foresight_known_bonus()
            + i32::from(known.bound != Bound::Lower) * tuned::foresight_unrefuted_bonus()
            + (-known.value - self.alpha).clamp(-cap, cap) * tuned::foresight_per_lead()
    }
}

#[cfg(test)]
mod tests {
    use super::super::picker::Picker;
    use super::super::testing::{START, after_moves};
    use super::*;
    use crate::bounded::Depth;
    use crate::table::Entry;
    use crate::threats::Threats;

    #[test]
    fn a_move_known_to_do_well_comes_first_and_one_known_to_fail_last() {
        after_moves(START, "", |worker, position| {
            let [good, bad] = ["a2a3", "e2e4"].map(|uci| position.parse_uci(uci).unwrap());
            for (mv, value, bound) in [(good, -50, Bound::Upper), (bad, 300, Bound::Lower)] {
                let score = Some(TtScore { value: Value::new(value), bound, depth: Depth::new(3) });
                worker
                    .table
                    .probe(&position.after(mv), worker.ply)
                    .1
                    .store(Entry { score, ..Entry::EMPTY }, worker.ply);
            }
            let (mut picker, threats) = (Picker::new(None), Threats::new(position));
            let context = worker.context(position, threats.all);
            let foresight = Some(Foresight { table: worker.table, alpha: Value::ZERO });
            let next = || picker.next(worker.simd, position, worker.history, &context, &threats, foresight);
            let moves: Vec<_> = std::iter::from_fn(next).collect();
            assert_eq!([moves[0], moves[19]], [good, bad]);
        });
    }
}
