//! One node of the variants' search, and the captures at its horizon.

use std::marker::PhantomData;

use ferz_variants::Move;
use ferz_variants::internals::{Cells, Stalemate, VariantPosition};

use super::ordering::{Arrival, Hints, Picker, mover, seems_to_lose};
use super::table::{EXACT, Entry, LOWER, MoveKey, UPPER, key_of};
use super::terms::Evaluated;
use super::{Task, VariantSearch};
use crate::bounded::{Ply, Value};
use crate::clock::Budget;
use crate::score::MAX_PLY;

const NODES_BETWEEN_CHECKS: u64 = 512;
const STATIC_CUT_DEPTH: i32 = 7;
const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 3;
/// With fewer men, having to move is too often a burden.
const NULL_MOVE_MEN: usize = 4;
const FUTILITY_DEPTH: i32 = 6;
const LOSING_MOVE_DEPTH: i32 = 3;
const UNGUIDED_DEPTH: i32 = 4;
const SINGULAR_DEPTH: i32 = 6;
const SINGULAR_MARGIN_PER_PLY: i32 = 3;
/// A late move is reduced by ln depth × ln place ÷ this, plus the base.
const REDUCTION_DIVISOR: f32 = 2.3;
const REDUCTION_BASE: f32 = 0.6;
const HISTORY_PER_PLY: i32 = 9000;
const BONUS_PER_PLY: i32 = 180;
const LARGEST_BONUS: i32 = 1800;
/// Of the moves that failed before one that cut off, so many are blamed.
const MOST_BLAMED: usize = 24;

/// Compulsory captures allow no standing pat, so beyond the horizon they would branch without end. After so many
/// choices only the likeliest is followed.
const HORIZON_CHOICES: i32 = 3;

pub(super) struct Stopped;

#[derive(Default)]
pub(super) struct Frame {
    picker: Picker,
    /// None where the side to move is in check or must capture.
    eval: Option<Value>,
    killer: MoveKey,
    /// Of the move that is being tried; 0 for a pass.
    pub arrival: Arrival,
    /// A move to leave out, to see whether it is the only good one.
    excluded: MoveKey,
    pub line: Vec<Move>,
}

pub(super) struct Worker<'a, R> {
    pub memory: &'a mut VariantSearch,
    pub task: Task<'a>,
    pub budget: Option<Budget>,
    pub frames: Vec<Frame>,
    /// Of the game's positions, and then of those on the way to this node.
    hashes: Vec<u64>,
    pub nodes: u64,
    pub deepest: usize,
    pub root_depth: i32,
    logarithms: [f32; 64],
    rules: PhantomData<R>,
}

impl<'a, R: Evaluated> Worker<'a, R> {
    pub fn new(memory: &'a mut VariantSearch, task: Task<'a>) -> Self {
        // Not `ln`, which differs in its last bit between platforms.
        let logarithm = |n: usize| (1..n).map(|k| 2.0 / (2 * k + 1) as f32).sum();
        Self {
            memory,
            task,
            budget: task.limits.clock.map(|clock| Budget::new(&clock, task.position.fullmove_number())),
            frames: (0..=MAX_PLY).map(|_| Frame::default()).collect(),
            hashes: task.hashes.to_vec(),
            nodes: 0,
            deepest: 0,
            root_depth: 0,
            logarithms: std::array::from_fn(logarithm),
            rules: PhantomData,
        }
    }

    /// Makes a move, and searches what follows it. The score is the mover's.
    #[inline(always)]
    pub fn descend(
        &mut self,
        next: &VariantPosition<R>,
        (alpha, beta): (Value, Value),
        depth: i32,
        ply: Ply,
    ) -> Result<Value, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && self.must_stop() {
            return Err(Stopped);
        }
        self.hashes.push(next.zobrist());
        self.frames[ply.next().index()].line.clear();
        let score = if self.is_draw(next, ply.next()) {
            Ok(self.draw_score(next))
        } else if depth <= 0 {
            self.quiesce(next, -beta, -alpha, depth, ply.next())
        } else {
            self.search(next, -beta, -alpha, depth, ply.next())
        };
        self.hashes.pop();
        score.map(|score| -score)
    }

    fn draw_score(&self, position: &VariantPosition<R>) -> Value {
        Value::new(position.turn.pick(1, -1) * self.memory.draw_for_white)
    }

    /// A repetition counts at once after the root, since the players could repeat again; earlier it takes two.
    #[inline(always)]
    fn is_draw(&self, position: &VariantPosition<R>, ply: Ply) -> bool {
        let earlier = self.hashes.iter().rev().take(usize::from(position.halfmove_clock) + 1).enumerate();
        let mut repeats = earlier.step_by(2).skip(2).filter(|&(_, &hash)| hash == position.zobrist());
        repeats.next().is_some_and(|(plies, _)| plies < ply.index() || repeats.next().is_some())
            || u32::from(position.halfmove_clock) >= R::DRAWING_PLIES && position.count_moves() > 0
            || R::is_dead(position) && position.by_color(position.turn).any()
    }

    fn score_without_moves(&self, position: &VariantPosition<R>, is_check: bool, ply: Ply) -> Value {
        match R::STALEMATE {
            Stalemate::Wins => Value::mate_at(ply),
            Stalemate::Draws if !is_check => self.draw_score(position),
            _ => -Value::mate_at(ply),
        }
    }

    #[inline(always)]
    fn hints(&self, entry: &Entry, ply: Ply) -> Hints {
        let before = [1, 2].map(|back| ply.index().checked_sub(back).map_or(0, |at| self.frames[at].arrival));
        Hints { from_table: entry.mv, killer: self.frames[ply.index()].killer, before }
    }

    fn search(
        &mut self,
        position: &VariantPosition<R>,
        alpha: Value,
        beta: Value,
        mut depth: i32,
        ply: Ply,
    ) -> Result<Value, Stopped> {
        let is_pv = beta - alpha > 1;
        let (mut alpha, beta) = (alpha.max(-Value::mate_at(ply)), beta.min(Value::mate_at(ply)));
        if alpha >= beta || ply.is_last() {
            return Ok(alpha);
        }
        let (key, excluded) = (position.zobrist(), self.frames[ply.index()].excluded);
        let entry = self.memory.table.probe(key);
        if !is_pv && excluded == 0 && i32::from(entry.depth) >= depth && settles(position, &entry, beta, ply)
        {
            return Ok(entry.score(ply));
        }
        let (hints, is_check) = (self.hints(&entry, ply), position.is_in_check(position.turn));
        let must_capture = R::CAPTURE_IS_COMPULSORY && position.can_capture();
        let eval =
            (!is_check && !must_capture).then(|| Value::of_eval(self.memory.weights.evaluate(position)));
        self.frames[ply.index()].eval = eval;
        let is_improving = ply.index() >= 2 && eval > self.frames[ply.index() - 2].eval;
        if let Some(eval) = eval.filter(|_| !is_pv && excluded == 0 && !beta.is_decisive())
            && let Some(score) =
                self.cut_early(position, eval, beta, depth - i32::from(is_improving), depth, ply)?
        {
            return Ok(score);
        }
        depth -= i32::from(depth >= UNGUIDED_DEPTH && entry.mv == 0 && !must_capture);
        let is_singular = excluded == 0 && !must_capture && self.is_singular(position, &entry, depth, ply)?;

        self.frames[ply.index()].picker.start(position, &self.memory.histories, hints, !must_capture);
        let is_forced = must_capture && self.frames[ply.index()].picker.captures == 1;
        let (mut best, mut best_move, mut place) = (Value::MIN, None, 0);
        let mut failed = arrayvec::ArrayVec::<Move, MOST_BLAMED>::new();
        while let Some((mv, loses)) =
            self.frames[ply.index()].picker.next(position, &self.memory.histories, hints)
        {
            let (next, is_quiet) =
                (position.after(mv), position.captured(mv).is_none() && mv.promotion().is_none());
            self.memory.table.prefetch(next.zobrist());
            if key_of(mv) == excluded || next.is_in_check(position.turn) {
                continue;
            }
            place += 1;
            let is_forcing = next.is_in_check(next.turn) || R::CAPTURE_IS_COMPULSORY && next.can_capture();
            if let Some(eval) = eval.filter(|_| !best.is_loss() && !is_forcing) {
                let is_late = place > (R::LATE_MOVES + depth * depth) / (2 - i32::from(is_improving));
                let is_futile = depth <= FUTILITY_DEPTH && eval + R::MARGIN * (depth + 1) <= alpha;
                if is_quiet && (is_late || is_futile) {
                    self.frames[ply.index()].picker.drop_quiets();
                    continue;
                } else if depth <= LOSING_MOVE_DEPTH && (loses || is_quiet && seems_to_lose(position, mv)) {
                    continue;
                }
            }
            self.frames[ply.index()].arrival = self.memory.histories.arrival(position, mv);
            // A line of only moves costs no depth. It cannot go on for ever, since each is a capture.
            let full = depth - 1 + i32::from(is_forced || is_singular && key_of(mv) == entry.mv);
            let mut reduction = 0;
            if place > 1 && depth >= 2 && (is_quiet || loses || must_capture) {
                let [by_depth, by_place] = [depth, place].map(|n| self.logarithms[n.min(63) as usize]);
                reduction = (REDUCTION_BASE + by_depth * by_place / REDUCTION_DIVISOR) as i32
                    + i32::from(!is_improving && !must_capture)
                    - i32::from(is_pv)
                    - i32::from(is_forcing)
                    - self.memory.histories.get(mover(position, mv), mv, !is_quiet, hints.before)
                        / HISTORY_PER_PLY;
            }
            let score = self.probe_then_search(&next, (alpha, beta), full, reduction, place == 1, ply)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_move = Some(mv);
                if is_pv {
                    self.extend_line(mv, ply);
                }
                if score >= beta {
                    self.learn(position, mv, &failed, hints, depth, ply);
                    break;
                }
            } else {
                let _ = failed.try_push(mv);
            }
        }
        if excluded != 0 {
            return Ok(best);
        } else if place == 0 {
            return Ok(self.score_without_moves(position, is_check, ply));
        }
        let bound = best_move.map_or(UPPER, |_| if best >= beta { LOWER } else { EXACT });
        self.memory.table.store(key, best_move, best, bound, depth, ply);
        Ok(best)
    }

    /// All but the first move must first beat `alpha` in a narrow, and perhaps shallower, search.
    #[inline(always)]
    pub fn probe_then_search(
        &mut self,
        next: &VariantPosition<R>,
        (alpha, beta): (Value, Value),
        depth: i32,
        reduction: i32,
        is_first: bool,
        ply: Ply,
    ) -> Result<Value, Stopped> {
        if !is_first {
            let (narrow, reduced) = ((alpha, alpha + 1), (depth - reduction).max(1).min(depth));
            let mut score = self.descend(next, narrow, reduced, ply)?;
            if score > alpha && reduced < depth {
                score = self.descend(next, narrow, depth, ply)?;
            }
            if score <= alpha || beta - alpha == 1 {
                return Ok(score);
            }
        }
        self.descend(next, (alpha, beta), depth, ply)
    }

    /// A score of `beta` or more, if the evaluation is far above it, or if even a pass holds it.
    #[inline(always)]
    fn cut_early(
        &mut self,
        position: &VariantPosition<R>,
        eval: Value,
        beta: Value,
        margins: i32,
        depth: i32,
        ply: Ply,
    ) -> Result<Option<Value>, Stopped> {
        if depth <= STATIC_CUT_DEPTH && eval - R::MARGIN * margins >= beta {
            return Ok(Some(eval.midpoint(beta)));
        }
        let may_pass = !R::CAPTURE_IS_COMPULSORY
            && self.frames[ply.previous().index()].arrival != 0
            && position.by_color(position.turn).count() >= NULL_MOVE_MEN;
        if !may_pass || depth < NULL_MOVE_DEPTH || eval < beta {
            return Ok(None);
        }
        self.frames[ply.index()].arrival = 0;
        let score = self.descend(
            &position.passed(),
            beta.null_window(),
            (depth - 1 - NULL_MOVE_REDUCTION - depth / 4).max(0),
            ply,
        )?;
        Ok((score >= beta).then_some(if score.is_decisive() { beta } else { score }))
    }

    /// Whether every move but the table's fails well short of its score.
    #[inline(always)]
    fn is_singular(
        &mut self,
        position: &VariantPosition<R>,
        entry: &Entry,
        depth: i32,
        ply: Ply,
    ) -> Result<bool, Stopped> {
        let is_trusted = entry.bound() & LOWER != 0
            && i32::from(entry.depth) >= depth - 3
            && !entry.score(ply).is_decisive();
        if depth < SINGULAR_DEPTH || !is_trusted || ply.get() >= 2 * self.root_depth {
            return Ok(false);
        }
        let bar = entry.score(ply) - SINGULAR_MARGIN_PER_PLY * depth;
        self.frames[ply.index()].excluded = entry.mv;
        let others = self.search(position, bar - 1, bar, (depth - 1) / 2, ply);
        self.frames[ply.index()].excluded = 0;
        Ok(others? < bar)
    }

    pub fn extend_line(&mut self, mv: Move, ply: Ply) {
        let (upper, lower) = self.frames.split_at_mut(ply.next().index());
        upper[ply.index()].line.clear();
        upper[ply.index()].line.extend([mv].iter().chain(&lower[0].line));
    }

    fn learn(
        &mut self,
        position: &VariantPosition<R>,
        best: Move,
        failed: &[Move],
        hints: Hints,
        depth: i32,
        ply: Ply,
    ) {
        let (bonus, captures) =
            ((BONUS_PER_PLY * depth).min(LARGEST_BONUS), position.captured(best).is_some());
        if !captures {
            self.frames[ply.index()].killer = key_of(best);
        }
        self.memory.histories.reward(position, best, hints.before, bonus);
        for &mv in failed.iter().filter(|&&mv| !captures || position.captured(mv).is_some()) {
            self.memory.histories.reward(position, mv, hints.before, -bonus);
        }
    }

    /// Here `depth` counts down from zero, once for each choice among captures.
    fn quiesce(
        &mut self,
        position: &VariantPosition<R>,
        mut alpha: Value,
        beta: Value,
        depth: i32,
        ply: Ply,
    ) -> Result<Value, Stopped> {
        self.deepest = self.deepest.max(ply.index());
        if !position.by_color(position.turn).any() {
            return Ok(self.score_without_moves(position, false, ply));
        } else if ply.is_last() {
            return Ok(alpha);
        }
        let entry = self.memory.table.probe(position.zobrist());
        if (beta - alpha == 1 || entry.bound() == EXACT) && settles(position, &entry, beta, ply) {
            return Ok(entry.score(ply));
        }
        let (is_check, mut best, mut best_move) = (position.is_in_check(position.turn), Value::MIN, None);
        if !(is_check || R::CAPTURE_IS_COMPULSORY && position.can_capture()) {
            best = Value::of_eval(self.memory.weights.evaluate(position));
            if best >= beta || R::CAPTURE_IS_COMPULSORY {
                return Ok(best);
            }
            alpha = alpha.max(best);
        }
        let hints = self.hints(&entry, ply);
        self.frames[ply.index()].picker.start(position, &self.memory.histories, hints, is_check);
        let depth = depth - i32::from(self.frames[ply.index()].picker.captures > 1);
        let is_narrow = R::CAPTURE_IS_COMPULSORY && depth < -HORIZON_CHOICES;
        while let Some((mv, loses)) =
            self.frames[ply.index()].picker.next(position, &self.memory.histories, hints)
        {
            let next = position.after(mv);
            if !best.is_loss() && (loses || !R::CAPTURE_IS_COMPULSORY && position.captured(mv).is_none()) {
                break;
            } else if next.is_in_check(position.turn) {
                continue;
            }
            self.frames[ply.index()].arrival = self.memory.histories.arrival(position, mv);
            best = best.max(self.descend(&next, (alpha, beta), depth, ply)?);
            if best > alpha {
                alpha = best;
                best_move = Some(mv);
            }
            if best >= beta || is_narrow && !best.is_loss() {
                break;
            }
        }
        if best == Value::MIN {
            return Ok(self.score_without_moves(position, is_check, ply));
        }
        let bound = best_move.map_or(UPPER, |_| if best >= beta { LOWER } else { EXACT });
        self.memory.table.store(position.zobrist(), best_move, best, bound, 0, ply);
        Ok(best)
    }
}

/// Whether an entry decides a narrow window. Near the limit on moves it may not hold.
#[inline(always)]
fn settles<R: Evaluated>(position: &VariantPosition<R>, entry: &Entry, beta: Value, ply: Ply) -> bool {
    const SAFE_PLIES: u32 = 12;
    entry.bound() & if entry.score(ply) >= beta { LOWER } else { UPPER } != 0
        && u32::from(position.halfmove_clock) + SAFE_PLIES < R::DRAWING_PLIES
}
