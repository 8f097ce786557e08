//! The quiescence search (qsearch), at the horizon: captures, promotions and escapes from check, until the position is quiet.

use ferz_chess::{Bitboard, Move, Position};
use ferz_nn::internals::Simd;

use super::node::{NodeType, Searched};
use super::ordering::TacticalScorer;
use super::picker::{Picker, is_tactical};
use super::worker::Worker;
use crate::bounded::{Depth, Value};
use crate::probes::{gives_check, see_at_least, victim_value};
use crate::report::Bound;
use crate::table::{Entry, TtScore};
use crate::threats::Threats;
use crate::tunables as tuned;

/// A fail-high this shallow overstates its margin.
#[inline(always)]
fn soften(score: Value, beta: Value) -> Value {
    if score.is_decisive() || beta.is_decisive() { score } else { score.midpoint(beta) }
}

impl<S: Simd> Worker<'_, S> {
    #[inline(always)]
    pub(super) fn quiescence<N: NodeType>(
        &mut self,
        position: &Position,
        alpha: Value,
        beta: Value,
    ) -> Searched {
        self.simd.run(
            #[inline(always)]
            move || self.quiescence_node::<N>(position, alpha, beta),
        )
    }

    #[inline(always)]
    fn quiescence_node<N: NodeType>(
        &mut self,
        position: &Position,
        mut alpha: Value,
        mut beta: Value,
    ) -> Searched {
        if let Some(score) = self.enter_node::<N>(position, &mut alpha, &mut beta)? {
            return Ok(score);
        }
        let in_check = self.back(0).in_check;
        let (entry, slot) = self.table.probe(position, self.ply);
        if !N::PV
            && let Some(known) = entry.settling(beta)
        {
            return Ok(known.value);
        }
        let mut result = Entry { tt_pv: entry.tt_pv, ..Entry::EMPTY };

        let (mut best, mut eval) = (Value::MIN, None);
        if !in_check {
            let raw_eval = match entry.raw_eval {
                Some(known) => known,
                None => self.evaluate(position),
            };
            result.raw_eval = Some(raw_eval);
            let correction = self.corrections.get(&self.back(0).correction_keys);
            let stand_pat = *eval.insert(self.shared.assess(position, raw_eval, correction));
            self.learn_from_eval_swing(position, stand_pat);
            let known = entry.settling(stand_pat).filter(|known| !known.value.is_decisive());
            best = known.map_or(stand_pat, |known| known.value);
            if best >= beta {
                if entry.raw_eval.is_none() {
                    slot.store(result, self.ply);
                }
                return Ok(soften(best, beta));
            }
            alpha = alpha.max(best);
        }

        let evasions = in_check.then(|| {
            // A quiet evasion must not be measured against what an earlier node left here.
            self.frame().eval = None;
            let threats = Threats::new(position);
            (self.context(position, threats.all), threats)
        });
        let mut picker = Picker::new(entry.mv.filter(|&mv| in_check || is_tactical(position, mv)));
        picker.require_exchange(-tuned::quiescence_exchange());
        let mut number = 0;
        while let Some(mv) = match &evasions {
            Some((context, threats)) => {
                picker.next(self.simd, position, self.history, context, threats, None)
            }
            None => picker.next_good(self.simd, position, self.history, Bitboard::FULL),
        } {
            number += 1;
            if in_check && !best.is_loss() && (picker.is_on_losing_moves() || !is_tactical(position, mv)) {
                break;
            }
            if let Some(eval) = eval
                && let Some(hope) =
                    self.futile_capture(position, mv, (number, picker.last_score()), eval, alpha)
            {
                best = best.max(hope);
                continue;
            }
            let child = self.look_ahead(position, mv);
            self.make(position, mv, &child, child.is_check());
            let score = -self.quiescence::<N>(&child, -beta, -alpha)?;
            self.unmake();
            best = best.max(score);
            if score > alpha {
                alpha = score;
                result.mv = Some(mv);
                if N::PV {
                    self.extend_line(mv);
                }
                if score >= beta {
                    break;
                }
            }
            if !best.is_loss() {
                picker.skip_quiets();
            }
        }

        if in_check && number == 0 {
            return Ok(-Value::mate_at(self.ply));
        }
        let (value, bound) =
            if best >= beta { (soften(best, beta), Bound::Lower) } else { (best, Bound::Upper) };
        slot.store(Entry { score: Some(TtScore { value, bound, depth: Depth::ZERO }), ..result }, self.ply);
        Ok(value)
    }

    /// Delta pruning: if a capture cannot reach alpha, the most that it could score.
    #[inline(always)]
    fn futile_capture(
        &self,
        position: &Position,
        mv: Move,
        (number, order): (i32, Option<i32>),
        eval: Value,
        alpha: Value,
    ) -> Option<Value> {
        let recaptures = self.back(1).mv.is_some_and(|last| last.to() == mv.to());
        if recaptures || mv.promotion().is_some() {
            return None;
        }
        let history = order.map_or(0, |order| TacticalScorer::history_in(order, position.captured(mv)));
        let base = eval + (tuned::quiescence_futility() + history * tuned::quiescence_history() / 1024);
        let hope = if number > tuned::quiescence_moves() {
            Value::MIN
        } else if base + victim_value(position, mv) <= alpha {
            base + victim_value(position, mv)
        } else if base <= alpha && !see_at_least(self.simd, position, Bitboard::FULL, mv, 1) {
            base
        } else {
            return None;
        };
        (!gives_check(self.simd, position, mv)).then_some(hope)
    }
}

#[cfg(test)]
mod tests {
    use super::super::node::Pv;
    use super::super::testing::{HANGING_QUEEN, START, after_moves};
    use super::*;

    fn best_line(fen: &str, moves: &str) -> (Value, Vec<String>) {
        after_moves(fen, moves, |worker, position| {
            let score = worker.quiescence::<Pv>(position, Value::MIN, Value::MAX).unwrap();
            (score, worker.lines[worker.ply.index()].iter().map(Move::to_string).collect())
        })
    }

    #[test]
    fn a_free_queen_is_taken_and_a_quiet_position_stands_pat() {
        let (score, line) = best_line(HANGING_QUEEN, "");
        assert!(score > Value::new(1000) && line[0] == "f3h4", "{score:?} {line:?}");
        assert!(best_line(START, "e2e4").1.is_empty());
    }

    #[test]
    fn there_is_no_standing_pat_in_check() {
        assert_eq!(best_line(START, "f2f3 e7e5 g2g4 d8h4").0.plies_to_mate(), Some(4));
    }
}
