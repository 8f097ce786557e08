//! One thread's state during a search, and the making and unmaking of moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use crossbeam_utils::CachePadded;
use ferz_chess::{Board, Game, Move, Position};
use ferz_nn::Network;
use ferz_nn::internals::{Evaluator, HugeSlice, Simd};

use super::context::Context;
use super::correction::{CorrectionKeys, Corrections};
use super::history::{History, NO_PLACEMENT, moving_role};
use super::node::Stopped;
use super::picker::is_tactical;
use super::root_move::RootMove;
use crate::bounded::{Depth, Ply, Value};
use crate::clock::Budget;
use crate::evaluation::{adjust, compress, trade_bias};
use crate::limits::{Limits, Signals};
use crate::report::Reporter;
use crate::score::MAX_PLY;
use crate::table::Table;
use crate::tablebases::Tablebases;

/// Frames before the root's, so that looking back needs no test.
const LOOK_BACK: usize = 4;
/// A power of two with room for every ply, so that indexing needs no test either.
const FRAMES: usize = 256;
const NODES_BETWEEN_POLLS: u64 = 512;
/// Limits wait for the first iteration, so that there is a move; but not beyond this many nodes.
const FIRST_ITERATION_GRACE: u64 = 10_000;

/// What the search knows about one ply of the current line.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub(super) board: Board,
    /// Plies back to the last capture, pawn move or null move.
    pub(super) reversible: usize,
    pub(super) in_check: bool,
    /// The static evaluation, corrected. There is none in check.
    pub(super) eval: Option<Value>,
    pub(super) correction_keys: CorrectionKeys,
    pub(super) context: Context,
    /// The move being searched; none for a null move.
    pub(super) mv: Option<Move>,
    pub(super) tactical: bool,
    pub(super) placement: usize,
    /// Its number among the node's moves.
    pub(super) move_number: i32,
    /// The plies by which it is being reduced.
    pub(super) reduction: i32,
    /// The move left out of a singular search.
    pub(super) excluded: Option<Move>,
    pub(super) tt_pv: bool,
    /// Beta cutoffs at this ply since the grandparent was entered.
    pub(super) cutoffs: i32,
}

/// A position that the network was asked about, with its answer.
pub(crate) type Evaluated = (Position, i32);

/// What a thread keeps from one search to the next.
pub(crate) struct Memory {
    history: HugeSlice<History>,
    evaluator: Evaluator,
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
    pub(crate) last_score: Option<Value>,
    pub(crate) evaluated: Option<Vec<Evaluated>>,
}

impl Memory {
    pub(crate) fn new(network: Arc<Network>) -> Result<Self, ferz_nn::OutOfMemory> {
        Ok(Self {
            history: HugeSlice::try_zeroed(1)?,
            evaluator: Evaluator::new(network, MAX_PLY),
            lines: vec![ArrayVec::new(); MAX_PLY + 2],
            last_score: None,
            evaluated: None,
        })
    }

    pub(crate) fn set_network(&mut self, network: Arc<Network>) {
        self.evaluator = Evaluator::new(network, MAX_PLY);
    }

    pub(crate) fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.history);
        self.last_score = None;
    }
}

/// What the threads of one search share.
pub(crate) struct Shared<'a> {
    pub(crate) game: &'a Game,
    pub(crate) table: &'a Table,
    pub(crate) corrections: &'a Corrections,
    pub(crate) limits: &'a Limits,
    pub(crate) signals: &'a Signals,
    pub(crate) budget: Option<Budget>,
    /// Present if the tree is to be probed.
    pub(crate) tablebases: Option<&'a Tablebases>,
    /// What a draw is worth to White.
    pub(crate) draw_for_white: Value,
    /// What a queen's worth of the opponent's pieces is worth to the side at the root.
    pub(crate) trade_aversion: i32,
    pub(crate) wants_progress: bool,
    /// The main thread has its result, or some thread has panicked.
    pub(crate) finished: AtomicBool,
    /// Each thread adds to it when it polls. The padding keeps those writes off the fields read at each node.
    pub(crate) nodes: CachePadded<AtomicU64>,
    pub(crate) tablebase_hits: CachePadded<AtomicU64>,
}

impl<'a> Shared<'a> {
    /// With no tablebases, contempt or reports.
    pub(crate) fn new(
        game: &'a Game,
        table: &'a Table,
        corrections: &'a Corrections,
        limits: &'a Limits,
        signals: &'a Signals,
    ) -> Self {
        Self {
            game,
            table,
            corrections,
            limits,
            signals,
            budget: limits.clock.map(|clock| Budget::new(&clock, game.position().fullmove_number())),
            tablebases: None,
            draw_for_white: Value::ZERO,
            trade_aversion: 0,
            wants_progress: false,
            finished: false.into(),
            nodes: CachePadded::default(),
            tablebase_hits: CachePadded::default(),
        }
    }

    /// The evaluation that alpha-beta goes by.
    #[inline(always)]
    pub(super) fn assess(&self, position: &Position, raw: i32, correction: i32) -> Value {
        let bias = if self.trade_aversion == 0 {
            0
        } else {
            trade_bias(self.game.position(), position, self.trade_aversion)
        };
        Value::of_eval(compress(adjust(position, raw, correction + bias)))
    }
}

pub(super) struct Worker<'a, S> {
    pub(super) simd: S,
    pub(super) shared: &'a Shared<'a>,
    pub(super) table: &'a Table,
    /// Only the main thread has one. It also watches the limits.
    pub(super) reporter: Option<Reporter<'a>>,
    pub(super) history: &'a mut History,
    pub(super) corrections: &'a Corrections,
    pub(super) evaluator: &'a mut Evaluator,
    /// By ply, the best line found from there.
    pub(super) lines: &'a mut [ArrayVec<Move, MAX_PLY>],
    evaluated: Option<&'a mut Vec<Evaluated>>,
    frames: [Frame; FRAMES],
    /// The hashes of the game and of the line, up to the present position.
    pub(super) hashes: Vec<u64>,
    pub(super) ply: Ply,
    pub(super) nodes: u64,
    nodes_shared: u64,
    next_poll: u64,
    pub(super) root_moves: Vec<RootMove>,
    /// The root moves among which the present line is sought.
    pub(super) candidates: std::ops::Range<usize>,
    pub(super) root_depth: Depth,
    /// How often another move has taken the lead in this iteration.
    pub(super) lead_changes: i32,
    /// The game seems decided or dead drawn, or a mate was asked for. Sacrifices and checks are then searched with a
    /// care that would cost too much depth in an open fight.
    pub(super) seeks_mate: bool,
    pub(super) selective_depth: Ply,
    /// While a null move is being verified, none is tried before this ply.
    pub(super) first_null_ply: i32,
    /// The soft time limit passed while pondering, so the move is due at the hit.
    pub(super) move_is_due: bool,
    #[cfg(target_family = "wasm")]
    pub(super) may_pause: bool,
}

impl<'a, S: Simd> Worker<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        shared: &'a Shared<'a>,
        memory: &'a mut Memory,
        root_moves: Vec<RootMove>,
        reporter: Option<Reporter<'a>>,
    ) -> Self {
        let (root, positions) = (shared.game.position(), shared.game.positions());
        let reversible = (root.halfmove_clock() as usize).min(positions.len() - 1);
        let mut hashes = Vec::with_capacity(reversible + MAX_PLY + 1);
        hashes.extend(positions[positions.len() - 1 - reversible..].iter().map(Position::zobrist));
        let mut frames = [Frame::default(); FRAMES];
        frames[LOOK_BACK] = Frame {
            board: *root.board(),
            reversible,
            in_check: root.is_check(),
            correction_keys: CorrectionKeys::new(root, [NO_PLACEMENT; 2]),
            ..Frame::default()
        };
        memory.evaluator.reset(simd, root);
        let history = &mut memory.history[0];
        history.fade();
        Self {
            simd,
            shared,
            table: shared.table,
            reporter,
            history,
            corrections: shared.corrections,
            evaluator: &mut memory.evaluator,
            lines: &mut memory.lines,
            evaluated: memory.evaluated.as_mut(),
            frames,
            hashes,
            ply: Ply::ROOT,
            nodes: 0,
            nodes_shared: 0,
            next_poll: 0,
            root_moves,
            candidates: 0..0,
            root_depth: Depth::ZERO,
            lead_changes: 0,
            seeks_mate: false,
            selective_depth: Ply::ROOT,
            first_null_ply: 0,
            move_is_due: false,
            #[cfg(target_family = "wasm")]
            may_pause: true,
        }
    }

    /// The frame `plies` before the present one.
    #[inline(always)]
    pub(super) fn back(&self, plies: usize) -> &Frame {
        &self.frames[(self.ply.index() + LOOK_BACK - plies) % FRAMES]
    }

    /// The frame `plies` after the present one.
    #[inline(always)]
    pub(super) fn ahead(&mut self, plies: usize) -> &mut Frame {
        &mut self.frames[(self.ply.index() + LOOK_BACK + plies) % FRAMES]
    }

    #[inline(always)]
    pub(super) fn frame(&mut self) -> &mut Frame {
        self.ahead(0)
    }

    #[inline(always)]
    pub(super) fn parent_frame(&mut self) -> &mut Frame {
        &mut self.frames[(self.ply.index() + LOOK_BACK - 1) % FRAMES]
    }

    /// The position after a move, whose entry in the table is then on its way from memory.
    #[inline(always)]
    pub(super) fn look_ahead(&self, position: &Position, mv: Move) -> Position {
        let child = position.after(mv);
        self.table.prefetch(&child);
        child
    }

    /// Plays a move along the line.
    #[inline(always)]
    pub(super) fn make(&mut self, position: &Position, mv: Move, child: &Position, gives_check: bool) {
        let piece = moving_role(position, mv).of(position.turn());
        self.evaluator.push(position, mv, piece, child);
        let frame = self.frame();
        (frame.mv, frame.tactical) = (Some(mv), is_tactical(position, mv));
        frame.placement = piece.index() * 64 + mv.to().index();
        let reversible = (frame.reversible + 1).min(child.halfmove_clock() as usize);
        self.nodes += 1;
        self.enter(child, reversible, gives_check);
    }

    #[inline(always)]
    pub(super) fn unmake(&mut self) {
        self.evaluator.pop();
        self.unmake_null();
    }

    /// Steps to `child`, the position after a pass.
    #[inline(always)]
    pub(super) fn make_null(&mut self, child: &Position) {
        self.table.prefetch(child);
        let frame = self.frame();
        (frame.mv, frame.tactical, frame.placement) = (None, false, NO_PLACEMENT);
        self.enter(child, 0, false);
    }

    #[inline(always)]
    pub(super) fn unmake_null(&mut self) {
        self.hashes.pop();
        self.ply = self.ply.previous();
    }

    #[inline(always)]
    fn enter(&mut self, child: &Position, reversible: usize, in_check: bool) {
        self.ply = self.ply.next();
        self.hashes.push(child.zobrist());
        let keys = CorrectionKeys::new(child, [self.back(1).placement, self.back(2).placement]);
        self.corrections.prefetch(&keys);
        let frame = self.frame();
        (frame.board, frame.reversible, frame.correction_keys) = (*child.board(), reversible, keys);
        frame.in_check = in_check;
    }

    /// Drops a line that a stop left half played.
    pub(super) fn return_to_root(&mut self) {
        self.hashes.truncate(self.hashes.len() - self.ply.index());
        self.ply = Ply::ROOT;
    }

    /// Where this node's quiet moves are remembered.
    #[inline(always)]
    pub(super) fn context(&self, position: &Position, threatened: ferz_chess::Bitboard) -> Context {
        Context::new(position, threatened, [self.back(1), self.back(2)])
    }

    /// The network's score for the position that ends the line.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, position: &Position) -> i32 {
        self.simd.run(
            #[inline(always)]
            || {
                let score = self.evaluator.evaluate(self.simd, position);
                if let Some(evaluated) = &mut self.evaluated {
                    evaluated.push((*position, score));
                }
                score
            },
        )
    }

    /// Makes `mv`, followed by the child's line, the best line of this ply.
    #[inline(always)]
    pub(super) fn extend_line(&mut self, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[self.ply.index()..] {
            line.clear();
            line.push(mv);
            line.extend(rest.iter().copied());
        }
    }

    /// The nodes of all threads.
    pub(super) fn total_nodes(&mut self) -> u64 {
        let unshared = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.shared.nodes.fetch_add(unshared, Relaxed) + unshared
    }

    #[inline(always)]
    pub(super) fn check_limits(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let Shared { limits, signals, budget, finished, .. } = self.shared;
        let nodes_left = limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(self.total_nodes()));
        self.total_nodes();
        self.next_poll = self.nodes + nodes_left.min(NODES_BETWEEN_POLLS);
        if finished.load(Relaxed) {
            return Err(Stopped);
        }
        if self.reporter.is_none() || self.root_depth <= Depth::ONE && self.nodes < FIRST_ITERATION_GRACE {
            return Ok(());
        }
        #[cfg(not(target_family = "wasm"))]
        signals.pause();
        let is_timed = budget.is_some() || limits.move_time.is_some();
        let time_is_up = is_timed
            && signals.on_our_clock().is_some_and(|spent| {
                self.move_is_due
                    || budget.is_some_and(|budget| spent >= budget.hard)
                    || limits.move_time.is_some_and(|limit| spent >= limit)
            });
        if time_is_up || nodes_left == 0 || signals.is_stopped() { Err(Stopped) } else { Ok(()) }
    }
}
