//! rtl/alpha_beta.sv, as a recursion, with the constants of rtl/tuning.sv.

use std::ops::ControlFlow::{self, Continue};

use ferz_chess::Move;

use super::order::{self, Ranked, Stage};
use super::state::State;
use super::table::{Finding, Table};
use crate::fields::{MATE, MATE_BOUND, Path, path, victim};

const LAST_PLY: usize = 63;
const INFINITE: i32 = MATE + 1;
const MARGIN_PER_PLY: i32 = 96;
const MARGIN_DEPTH: u32 = 6;
const LATE_MOVE_DEPTH: u32 = 3;
const LATE_MOVES: u32 = 6;
const NULL_DEPTH: u32 = 2;
const NULL_REDUCTION: u32 = 2;
const REDUCTION_DEPTH: u32 = 3;
const DEEP_REDUCTION_DEPTH: u32 = 7;
const REDUCED_MOVES: u32 = 3;
const TWICE_REDUCED_MOVES: u32 = 10;
const SHORTEST_CYCLE: usize = 4;

/// What lasts from one search to the next.
pub(super) struct Memory {
    pub table: Table,
    killers: [[Path; 2]; LAST_PLY + 1],
}

impl Memory {
    pub fn new() -> Self {
        Self { table: Table::default(), killers: [[0; 2]; LAST_PLY + 1] }
    }

    fn add_killer(&mut self, ply: usize, path: Path) {
        let [first, _] = self.killers[ply];
        if path != first {
            self.killers[ply] = [path, first];
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: u32,
    ply: usize,
    is_principal: bool,
    follows_null: bool,
}

impl Node {
    fn child(&self, lost: u32) -> Self {
        let (depth, ply) = (self.depth.saturating_sub(1 + lost), self.ply + 1);
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply, follows_null: false, ..*self }
    }

    fn reduction(&self, moves: u32) -> u32 {
        if self.depth < REDUCTION_DEPTH || moves < REDUCED_MOVES {
            return 0;
        }
        1 + u32::from(moves >= TWICE_REDUCED_MOVES && !self.is_principal)
            + u32::from(self.depth >= DEEP_REDUCTION_DEPTH)
    }

    fn margin(&self) -> i32 {
        MARGIN_PER_PLY * self.depth as i32
    }

    /// No quiet move comes after this many moves, in a node that may be pruned.
    fn quiet_limit(&self, evaluation: i32) -> u32 {
        match self.depth {
            _ if self.alpha <= -MATE_BOUND => u32::MAX,
            ..=MARGIN_DEPTH if evaluation <= self.alpha - self.margin() => 1,
            ..=LATE_MOVE_DEPTH => LATE_MOVES + 2 * self.depth * self.depth,
            _ => u32::MAX,
        }
    }
}

pub(super) struct Search<'a> {
    pub(super) memory: &'a mut Memory,
    /// The keys of the game and of the present line, without its last position.
    pub(super) history: Vec<u64>,
    /// The moves of each node on that line.
    pub(super) moves: Vec<Ranked>,
    pub(super) nodes: u64,
    /// The best move at the root, and its score.
    pub(super) leader: Option<(Move, i32)>,
    /// Is told the count before each node but the first.
    pub(super) may_go_on: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
}

impl Search<'_> {
    pub(super) fn root(&mut self, state: &State, depth: u32) -> ControlFlow<(), i32> {
        let (alpha, beta) = (-INFINITE, INFINITE);
        self.enter(state, Node { alpha, beta, depth, ply: 0, is_principal: true, follows_null: false })
    }

    fn is_repeated(&self, key: u64, clock: u32) -> bool {
        let earlier = self.history.iter().rev().take(clock as usize);
        earlier.skip(SHORTEST_CYCLE - 1).step_by(2).any(|&earlier| earlier == key)
    }

    fn enter(&mut self, state: &State, mut node: Node) -> ControlFlow<(), i32> {
        let (key, in_check) = (state.key(), state.position.is_check());
        if node.ply > 0 && (state.is_drawn() || self.is_repeated(key, state.clock)) {
            return Continue(0);
        }
        let (known, deep_enough) = self.memory.table.probe(key);
        let (is_deep, hash_path) = (node.depth >= deep_enough, if node.depth == 0 { 0 } else { known.path });
        node.depth += u32::from(in_check);
        let is_bound =
            if i32::from(known.score) >= node.beta { known.is_lower_bound } else { known.is_upper_bound };
        if !node.is_principal && u32::from(known.depth) >= node.depth && is_bound {
            return Continue(known.score.into());
        }
        let (evaluation, may_prune) = (state.evaluation(), !node.is_principal && !in_check);
        let may_stand = node.depth == 0 || may_prune && node.depth <= MARGIN_DEPTH;
        if may_stand && evaluation >= node.beta + node.margin() || node.ply == LAST_PLY {
            return Continue(evaluation);
        }
        if node.depth == 0 {
            node.alpha = node.alpha.max(evaluation);
        }

        self.history.push(key);
        let first = self.moves.len();
        let has_passed = may_prune && self.pass_refutes(state, &node, evaluation)?;
        let (score, best) = if has_passed {
            (node.beta, None)
        } else {
            let quiet_limit = if may_prune { node.quiet_limit(evaluation) } else { u32::MAX };
            self.try_moves(state, node, hash_path, quiet_limit)?
        };
        self.moves.truncate(first);
        self.history.pop();

        if node.depth > 0 {
            let is_plain = score.abs() < MATE_BOUND;
            let has_improved = has_passed || best.is_some();
            let finding = Finding {
                path: best.map_or(known.path, path),
                score: score as i16,
                depth: node.depth as u8,
                is_lower_bound: is_plain && has_improved,
                is_upper_bound: is_plain && !(has_improved && score >= node.beta),
            };
            self.memory.table.store(key, is_deep, finding);
        }
        Continue(score)
    }

    fn pass_refutes(&mut self, state: &State, node: &Node, evaluation: i32) -> ControlFlow<(), bool> {
        let may_pass =
            node.depth >= NULL_DEPTH && evaluation >= node.beta && !node.follows_null && state.has_pieces();
        let Some(passed) = may_pass.then(|| state.after_null()).flatten() else { return Continue(false) };
        let child = Node { follows_null: true, ..node.child(NULL_REDUCTION + node.depth / 4) };
        Continue(-self.enter(&passed, child)? >= node.beta)
    }

    /// The score, and the last move that raised alpha.
    fn try_moves(
        &mut self,
        state: &State,
        mut node: Node,
        hash_path: Path,
        quiet_limit: u32,
    ) -> ControlFlow<(), (i32, Option<Move>)> {
        let (position, first) = (&state.position, self.moves.len());
        if node.depth == 0 {
            order::quiescent(position, &mut self.moves);
        } else {
            order::all(position, hash_path, self.memory.killers[node.ply], &mut self.moves);
            if self.moves.len() == first {
                return Continue((if position.is_check() { node.ply as i32 - MATE } else { 0 }, None));
            }
        }
        let mut best = None;
        for (index, tried) in (first..self.moves.len()).zip(0..) {
            let (next, &ranked) =
                (index..).zip(&self.moves[index..]).min_by_key(|(_, ranked)| **ranked).expect("one is left");
            self.moves.swap(index, next);
            if ranked.is_from(Stage::FirstKiller) && tried >= quiet_limit {
                break;
            }
            let mv = ranked.mv();
            match self.leader {
                Some(_) => (self.may_go_on)(self.nodes)?,
                None => self.leader = Some((mv, 0)),
            }
            self.nodes += 1;

            let after = state.after(mv);
            let is_late = ranked.is_from(Stage::Quiet) && !position.is_check();
            let reduction = if is_late { node.reduction(tried) } else { 0 };
            if reduction > 0 || node.is_principal && tried > 0 && node.depth > 0 {
                let narrow = Node { alpha: -node.alpha - 1, is_principal: false, ..node.child(reduction) };
                if -self.enter(&after, narrow)? <= node.alpha {
                    continue;
                }
            }
            let score = -self.enter(&after, node.child(0))?;
            if score >= node.beta {
                if node.depth > 0 && victim(position, mv).is_none() && mv.promotion().is_none() {
                    self.memory.add_killer(node.ply, path(mv));
                }
                return Continue((node.beta, Some(mv)));
            }
            if score > node.alpha {
                node.alpha = score;
                best = Some(mv);
                if node.ply == 0 {
                    self.leader = Some((mv, score));
                }
            }
        }
        Continue((node.alpha, best))
    }
}
