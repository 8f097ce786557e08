//! Rules for giving up on a node, or on one of its moves, without a full search.

use ferz_chess::{Bitboard, Move, Position, Role};
use ferz_nn::internals::Simd;

use crate::node::{Candidate, Node, NonPv};
use crate::picker::Picker;
use crate::probes::{exchange_at_least, mates_at_once};
use crate::reductions::{PLY, base_reduction};
use crate::score::{is_decisive, is_loss, is_win};
use crate::table::{Entry, LOWER, UPPER};
use crate::tunables as tuned;
use crate::worker::{Stopped, Worker};

type Pruned = Result<Option<i32>, Stopped>;

/// What a move takes, in evaluation units.
#[inline(always)]
pub(crate) fn victim_value(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, Role::exchange_value) * tuned::victim_value_percent() / 100
}

/// With only king and pawns, zugzwang is common and every move counts.
#[inline(always)]
fn has_pieces(position: &Position) -> bool {
    (position.us() & !position.by_role(Role::Pawn)).several()
}

impl<S: Simd> Worker<'_, S> {
    /// The score of a node off the principal variation, if it can be had cheaply.
    #[inline(always)]
    pub(crate) fn prune_node(&mut self, node: &Node) -> Pruned {
        if !node.in_check && !self.faces_mate_after_sacrifice(node) {
            if let Some(score) = node.reverse_futility() {
                return Ok(Some(score));
            }
            if node.is_hopeless() && !mates_at_once(self.simd, node.position) {
                return self.quiescence::<NonPv>(node.position, node.alpha, node.beta).map(Some);
            }
            if let Some(score) = self.null_move(node)? {
                return Ok(Some(score));
            }
            if node.depth >= tuned::probcut_depth()
                && let Some(score) = self.simd.run(
                    #[inline(always)]
                    || self.probcut(node),
                )?
            {
                return Ok(Some(score));
            }
        }
        Ok(node.table_probcut())
    }

    /// A large lead may be a sacrifice that is about to pay, which neither the evaluation nor a pass into
    /// quiescence would notice.
    #[inline(always)]
    fn faces_mate_after_sacrifice(&self, node: &Node) -> bool {
        node.depth >= tuned::mate_threat_depth()
            && node.estimate - node.beta >= tuned::mate_threat_lead()
            && node.position.after_null().is_some_and(|passed| mates_at_once(self.simd, &passed))
    }

    /// If even passing holds beta, some move surely does.
    #[inline(always)]
    fn null_move(&mut self, node: &Node) -> Pruned {
        let Node { position, beta, depth, entry, .. } = *node;
        let margin = tuned::null_base()
            - tuned::null_per_depth() * depth
            - tuned::null_improving() * i32::from(node.improving);
        let worth_trying = node.expects_cut
            && node.estimate >= beta
            && node.eval >= beta + margin
            && self.back(1).mv.is_some()
            && self.ply >= self.first_null_ply
            && has_pieces(position)
            && !is_loss(beta)
            && !(entry.bound == UPPER && entry.score < beta);
        let Some(child) = worth_trying.then(|| position.after_null()).flatten() else { return Ok(None) };

        let surplus =
            ((node.estimate - beta) / tuned::null_surplus_per_ply()).min(tuned::null_surplus_plies());
        let reduced =
            depth - (tuned::null_reduction() + tuned::null_reduction_per_depth() * depth) / PLY - surplus;
        self.make_null(&child);
        let score = -self.search::<NonPv>(&child, (-beta, 1 - beta), reduced, false)?;
        self.unmake_null();
        if score < beta {
            return Ok(None);
        }
        let score = if is_win(score) { beta } else { score };
        if is_win(score) {
            return Ok(None);
        }
        if depth < tuned::null_verify_depth() || self.first_null_ply > 0 {
            return Ok(Some(score));
        }
        self.first_null_ply = self.ply + (3 * reduced.max(2) / 4) as usize;
        let verified = self.search::<NonPv>(position, (beta - 1, beta), reduced, false);
        self.first_null_ply = 0;
        Ok((verified? >= beta).then_some(score))
    }

    /// A capture that beats beta by a wide margin in a shallow search would beat it in a deep one.
    #[inline(always)]
    fn probcut(&mut self, node: &Node) -> Pruned {
        let Node { position, beta, depth, entry, .. } = *node;
        let target = beta + tuned::probcut_margin() - tuned::probcut_improving() * i32::from(node.improving);
        if is_decisive(beta) || entry.bound != 0 && entry.score < target {
            return Ok(None);
        }
        let needed = (target - node.eval) * 100 / tuned::victim_value_percent();
        let table_move = entry.mv.filter(|&mv| {
            node.table_move_is_tactical && exchange_at_least(self.simd, position, Bitboard::FULL, mv, needed)
        });
        let mut picker = Picker::new(table_move);
        picker.require_exchange(needed);
        let reduced = depth - tuned::probcut_reduction();
        while let Some(mv) = picker.next_good(self.simd, position, self.history, Bitboard::FULL) {
            let child = self.look_ahead(position, mv);
            self.make(position, mv, &child);
            let mut score = -self.quiescence::<NonPv>(&child, -target, 1 - target)?;
            if score >= target && reduced > 0 {
                score = -self.search::<NonPv>(&child, (-target, 1 - target), reduced, !node.expects_cut)?;
            }
            self.unmake();
            if score >= target {
                let (raw_eval, was_pv) = (node.raw_eval, node.was_pv);
                let entry =
                    Entry { mv: Some(mv), score, raw_eval, depth: reduced.max(0) + 1, bound: LOWER, was_pv };
                node.slot.store(entry, self.ply);
                return Ok(Some(if is_decisive(score) { score } else { score - (target - beta) }));
            }
        }
        Ok(None)
    }
}

impl Node<'_> {
    /// So far above beta that the plies left will not bring it down.
    #[inline(always)]
    fn reverse_futility(&self) -> Option<i32> {
        let per_depth = tuned::reverse_futility_per_depth()
            - tuned::reverse_futility_cut_node() * i32::from(self.expects_cut && self.entry.bound == 0)
            + tuned::reverse_futility_per_depth_squared() * self.depth;
        let margin = per_depth * self.depth - tuned::reverse_futility_improving() * i32::from(self.improving)
            + self.correction.abs() * tuned::reverse_futility_correction_percent() / 100;
        let prunes = !self.was_pv
            && self.depth <= tuned::reverse_futility_depth()
            && self.estimate - margin.max(tuned::reverse_futility_floor()) >= self.beta
            && !is_decisive(self.estimate)
            && !is_decisive(self.beta);
        prunes.then(|| {
            self.estimate + (self.beta - self.estimate) * tuned::reverse_futility_blend_percent() / 100
        })
    }

    /// Razoring: so far below alpha that only a capture could help.
    #[inline(always)]
    fn is_hopeless(&self) -> bool {
        let margin = tuned::razor_base() + tuned::razor_per_depth_squared() * self.depth * self.depth;
        self.estimate < self.alpha - margin && !is_decisive(self.alpha)
    }

    /// A somewhat shallower search has already beaten beta by far.
    #[inline(always)]
    fn table_probcut(&self) -> Option<i32> {
        let target = self.beta + tuned::table_probcut_margin();
        let prunes = self.entry.bound & LOWER != 0
            && self.entry.depth >= self.depth - tuned::probcut_reduction()
            && self.entry.score >= target
            && !is_decisive(self.entry.score)
            && !is_decisive(self.beta);
        prunes.then_some(target)
    }

    /// Whether to skip a move. It may also tell `picker` that no later quiet move is worth a look.
    #[inline(always)]
    pub(crate) fn prunes_move<S: Simd>(
        &self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        picker: &mut Picker,
    ) -> bool {
        if !has_pieces(self.position) {
            return false;
        }
        let squared = self.depth * self.depth;
        let late = (tuned::late_move_base() + tuned::late_move_per_depth_squared() * squared)
            / if self.improving || self.eval >= self.beta && !self.in_check { PLY } else { 2 * PLY };
        if is_win(self.alpha) {
            // Only a quicker mate would do, of which the evaluation knows nothing.
            return candidate.number >= late && !candidate.tactical && !candidate.gives_check;
        }
        if candidate.number >= late {
            picker.skip_quiets_but_checks();
        }
        if candidate.gives_check && self.depth >= tuned::spared_check_depth() {
            return false;
        }
        let reduction = base_reduction(self.depth, candidate)
            + tuned::reduction_not_improving() * i32::from(!self.improving);
        let likely_depth = self.depth - reduction / PLY;
        if candidate.tactical {
            self.prunes_tactical(simd, candidate, threatened, likely_depth, picker)
        } else {
            self.prunes_quiet(simd, candidate, threatened, likely_depth, picker)
        }
    }

    #[inline(always)]
    fn prunes_tactical<S: Simd>(
        &self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        likely_depth: i32,
        picker: &Picker,
    ) -> bool {
        let Candidate { mv, history, .. } = *candidate;
        let gain = if picker.is_on_losing_moves() { 0 } else { victim_value(self.position, mv) };
        let hope =
            tuned::capture_futility_base() + tuned::capture_futility_per_depth() * likely_depth.max(0) + gain;
        let is_futile = !self.in_check
            && likely_depth < tuned::capture_futility_depth()
            && self.eval + hope <= self.alpha
            && mv.promotion().is_none()
            && !candidate.gives_check;
        let allowed_loss = tuned::capture_exchange_per_depth() * self.depth
            + history / tuned::capture_exchange_history_divisor();
        is_futile || !exchange_at_least(simd, self.position, threatened, mv, -allowed_loss.max(0))
    }

    #[inline(always)]
    fn prunes_quiet<S: Simd>(
        &self,
        simd: S,
        candidate: &Candidate,
        threatened: Bitboard,
        likely_depth: i32,
        picker: &mut Picker,
    ) -> bool {
        let Candidate { mv, history, .. } = *candidate;
        if history < -tuned::history_pruning_per_depth() * self.depth {
            return true;
        }
        let depth = (likely_depth + history / tuned::pruning_history_per_ply()).max(0);
        // After a sacrifice every quiet move looks futile, and so does the one that justifies it.
        let may_justify_sacrifice =
            self.depth >= tuned::sacrifice_depth() && self.alpha - self.eval > tuned::sacrifice_deficit();
        let is_futile = !self.in_check
            && !may_justify_sacrifice
            && depth < tuned::futility_depth()
            && self.eval + tuned::futility_base() + tuned::futility_per_depth() * depth <= self.alpha
            && !candidate.gives_check;
        if is_futile {
            picker.skip_quiets_but_checks();
            return true;
        }
        !exchange_at_least(
            simd,
            self.position,
            threatened,
            mv,
            -tuned::quiet_exchange_per_depth_squared() * depth * depth,
        )
    }
}
