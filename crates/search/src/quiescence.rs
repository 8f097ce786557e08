//! The search at the horizon: captures, promotions and escapes from check, until the position is quiet.

use ferz_chess::{Bitboard, Move, Position};
use ferz_nn::internals::Simd;

use crate::node::{NodeType, Searched};
use crate::picker::{Picker, is_tactical};
use crate::probes::{exchange_at_least, gives_check};
use crate::pruning::victim_value;
use crate::score::{INFINITE, MATE, NONE, is_decisive, is_loss};
use crate::table::{Entry, LOWER, QUIESCENCE_DEPTH, UPPER};
use crate::threats::Threats;
use crate::tunables as tuned;
use crate::worker::Worker;

/// A fail-high this shallow overstates its margin.
#[inline(always)]
fn soften(score: i32, beta: i32) -> i32 {
    if is_decisive(score) || is_decisive(beta) { score } else { (score + beta) / 2 }
}

impl<S: Simd> Worker<'_, S> {
    #[inline(always)]
    pub(crate) fn quiescence<N: NodeType>(&mut self, position: &Position, alpha: i32, beta: i32) -> Searched {
        self.simd.run(
            #[inline(always)]
            move || self.quiescence_node::<N>(position, alpha, beta),
        )
    }

    #[inline(always)]
    fn quiescence_node<N: NodeType>(
        &mut self,
        position: &Position,
        mut alpha: i32,
        mut beta: i32,
    ) -> Searched {
        if let Some(score) = self.enter_node::<N>(position, &mut alpha, &mut beta)? {
            return Ok(score);
        }
        let in_check = position.is_check();
        let (entry, slot) = self.table.probe(position, self.ply);
        if !N::PV && entry.settles(beta) {
            return Ok(entry.score);
        }
        let mut result = Entry { depth: QUIESCENCE_DEPTH, was_pv: entry.was_pv, ..Entry::EMPTY };

        let (mut best, mut eval) = (-INFINITE, NONE);
        if !in_check {
            result.raw_eval = if entry.raw_eval == NONE { self.evaluate(position) } else { entry.raw_eval };
            let correction = self.corrections.get(&self.back(0).correction_keys);
            eval = self.shared.assess(position, result.raw_eval, correction);
            best = if entry.settles(eval) && !is_decisive(entry.score) { entry.score } else { eval };
            if best >= beta {
                if entry.raw_eval == NONE {
                    slot.store(Entry { raw_eval: result.raw_eval, was_pv: entry.was_pv, ..Entry::EMPTY }, 0);
                }
                return Ok(soften(best, beta));
            }
            alpha = alpha.max(best);
        }

        let evasions = in_check.then(|| {
            let threats = Threats::new(position);
            (self.context(position, threats.all), threats)
        });
        let mut picker = Picker::new(entry.mv.filter(|&mv| in_check || is_tactical(position, mv)));
        picker.require_exchange(-tuned::quiescence_exchange());
        let mut number = 0;
        while let Some(mv) = match &evasions {
            Some((context, threats)) => picker.next(self.simd, position, self.history, context, threats),
            None => picker.next_good(self.simd, position, self.history, Bitboard::FULL),
        } {
            number += 1;
            if in_check && !is_loss(best) && (picker.is_on_losing_moves() || !is_tactical(position, mv)) {
                break;
            }
            if !in_check && let Some(hope) = self.futile_capture(position, mv, number, eval, alpha) {
                best = best.max(hope);
                continue;
            }
            let child = self.look_ahead(position, mv);
            self.make(position, mv, &child);
            let score = -self.quiescence::<N>(&child, -beta, -alpha)?;
            self.unmake();
            best = best.max(score);
            if score > alpha {
                (alpha, result.mv) = (score, Some(mv));
                if N::PV {
                    self.extend_line(mv);
                }
                if score >= beta {
                    break;
                }
            }
            if !is_loss(best) {
                picker.skip_quiets();
            }
        }

        if in_check && number == 0 {
            return Ok(self.ply as i32 - MATE);
        }
        (result.score, result.bound) = if best >= beta { (soften(best, beta), LOWER) } else { (best, UPPER) };
        slot.store(result, self.ply);
        Ok(result.score)
    }

    /// If a capture cannot reach alpha, the most that it could score.
    #[inline(always)]
    fn futile_capture(
        &self,
        position: &Position,
        mv: Move,
        number: i32,
        eval: i32,
        alpha: i32,
    ) -> Option<i32> {
        let recaptures = self.back(1).mv.is_some_and(|last| last.to() == mv.to());
        if recaptures || mv.promotion().is_some() {
            return None;
        }
        let base = eval + tuned::quiescence_futility();
        let hope = if number > tuned::quiescence_moves() {
            -INFINITE
        } else if base + victim_value(position, mv) <= alpha {
            base + victim_value(position, mv)
        } else if base <= alpha && !exchange_at_least(self.simd, position, Bitboard::FULL, mv, 1) {
            base
        } else {
            return None;
        };
        (!gives_check(self.simd, position, mv)).then_some(hope)
    }
}
