//! One thread's state during a search, and the making and unmaking of moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use bytemuck::Zeroable;
use crossbeam_utils::CachePadded;
use ferz_chess::{Board, Game, Move, Position};
use ferz_nn::Network;
use ferz_nn::internals::{Evaluator, HugeSlice, Simd};

use crate::clock::Budget;
use crate::correction::{CorrectionKeys, Corrections};
use crate::history::{Context, History, NO_PLACEMENT, PLACEMENTS, moving_role};
use crate::limits::{Limits, Signals};
use crate::picker::is_tactical;
use crate::report::Progress;
use crate::root::RootMove;
use crate::score::{MAX_PLY, NONE};
use crate::table::Table;
use crate::tablebases::Tablebases;

/// Frames before the root's, so that looking back needs no test.
const LOOK_BACK: usize = 4;
/// A power of two with room for every ply, so that indexing needs no test either.
const FRAMES: usize = 256;
const NODES_BETWEEN_POLLS: u64 = 512;
/// Limits wait for the first iteration, so that there is a move; but not beyond this many nodes.
const FIRST_ITERATION_GRACE: u64 = 10_000;

/// The search was cut short, so no score can be had.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What the search knows about one ply of the current line.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) board: Board,
    /// Plies back to the last capture, pawn move or null move.
    pub(crate) reversible: usize,
    /// The corrected evaluation; `NONE` in check.
    pub(crate) eval: i32,
    pub(crate) correction_keys: CorrectionKeys,
    pub(crate) context: Context,
    /// The move being searched; none for a null move.
    pub(crate) mv: Option<Move>,
    pub(crate) tactical: bool,
    pub(crate) placement: usize,
    /// Its number among the node's moves.
    pub(crate) move_number: i32,
    /// The plies by which it is being reduced.
    pub(crate) reduction: i32,
    /// The move left out of a singular search.
    pub(crate) excluded: Option<Move>,
    pub(crate) was_pv: bool,
    /// Beta cutoffs at this ply since the grandparent was entered.
    pub(crate) cutoffs: i32,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            board: Board::EMPTY,
            reversible: 0,
            eval: NONE,
            correction_keys: CorrectionKeys::default(),
            context: Context::default(),
            mv: None,
            tactical: false,
            placement: NO_PLACEMENT,
            move_number: 0,
            reduction: 0,
            excluded: None,
            was_pv: false,
            cutoffs: 0,
        }
    }
}

#[derive(Zeroable)]
pub(crate) struct Learned {
    pub(crate) history: History,
    pub(crate) corrections: Corrections,
}

/// A position that the network was asked about, with its answer.
pub(crate) type Evaluated = (Position, i32);

/// What a thread keeps from one search to the next.
pub(crate) struct Memory {
    learned: HugeSlice<Learned>,
    evaluator: Evaluator,
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
    pub(crate) last_score: Option<i32>,
    pub(crate) evaluated: Option<Vec<Evaluated>>,
}

impl Memory {
    pub(crate) fn new(network: Arc<Network>) -> Result<Self, ferz_nn::OutOfMemory> {
        Ok(Self {
            learned: HugeSlice::try_zeroed(1)?,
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
        bytemuck::fill_zeroes(&mut self.learned);
        self.last_score = None;
    }
}

/// What the threads of one search share.
pub(crate) struct Shared<'a> {
    pub(crate) game: &'a Game,
    pub(crate) table: &'a Table,
    pub(crate) limits: &'a Limits,
    pub(crate) signals: &'a Signals,
    pub(crate) budget: Option<Budget>,
    /// Present if the tree is to be probed.
    pub(crate) tablebases: Option<&'a Tablebases>,
    /// What a draw is worth to White.
    pub(crate) draw_for_white: i32,
    /// What a queen's worth of the opponent's pieces is worth to the side at the root.
    pub(crate) trade_aversion: i32,
    pub(crate) wants_progress: bool,
    /// The main thread has its result, or some thread has panicked.
    pub(crate) finished: AtomicBool,
    /// Each thread adds to it when it polls. The padding keeps those writes off the fields read at each node.
    pub(crate) nodes: CachePadded<AtomicU64>,
    pub(crate) tablebase_hits: CachePadded<AtomicU64>,
}

pub(crate) type Reporter<'a> = &'a mut dyn FnMut(Progress<'_>);

pub(crate) struct Worker<'a, S> {
    pub(crate) simd: S,
    pub(crate) shared: &'a Shared<'a>,
    pub(crate) table: &'a Table,
    /// Only the main thread has one. It also watches the limits.
    pub(crate) reporter: Option<Reporter<'a>>,
    pub(crate) history: &'a mut History,
    pub(crate) corrections: &'a mut Corrections,
    pub(crate) evaluator: &'a mut Evaluator,
    /// By ply, the best line found from there.
    pub(crate) lines: &'a mut [ArrayVec<Move, MAX_PLY>],
    evaluated: Option<&'a mut Vec<Evaluated>>,
    frames: [Frame; FRAMES],
    /// The hashes of the game and of the line, up to the present position.
    pub(crate) hashes: Vec<u64>,
    pub(crate) ply: usize,
    pub(crate) nodes: u64,
    nodes_shared: u64,
    next_poll: u64,
    pub(crate) root_moves: Vec<RootMove>,
    /// The root moves among which the present line is sought.
    pub(crate) candidates: std::ops::Range<usize>,
    pub(crate) root_depth: i32,
    pub(crate) selective_depth: usize,
    /// While a null move is being verified, none is tried before this ply.
    pub(crate) first_null_ply: usize,
    /// The soft time limit passed while pondering, so the move is due at the hit.
    pub(crate) move_is_due: bool,
}

impl<'a, S: Simd> Worker<'a, S> {
    #[inline(always)]
    pub(crate) fn new(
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
            correction_keys: CorrectionKeys::new(root, [NO_PLACEMENT; 2]),
            ..Frame::default()
        };
        memory.evaluator.reset(simd, root);
        let Learned { history, corrections } = &mut memory.learned[0];
        Self {
            simd,
            shared,
            table: shared.table,
            reporter,
            history,
            corrections,
            evaluator: &mut memory.evaluator,
            lines: &mut memory.lines,
            evaluated: memory.evaluated.as_mut(),
            frames,
            hashes,
            ply: 0,
            nodes: 0,
            nodes_shared: 0,
            next_poll: 0,
            root_moves,
            candidates: 0..0,
            root_depth: 0,
            selective_depth: 0,
            first_null_ply: 0,
            move_is_due: false,
        }
    }

    /// The frame `plies` before the present one.
    #[inline(always)]
    pub(crate) fn back(&self, plies: usize) -> &Frame {
        &self.frames[(self.ply + LOOK_BACK - plies) % FRAMES]
    }

    /// The frame `plies` after the present one.
    #[inline(always)]
    pub(crate) fn ahead(&mut self, plies: usize) -> &mut Frame {
        &mut self.frames[(self.ply + LOOK_BACK + plies) % FRAMES]
    }

    #[inline(always)]
    pub(crate) fn frame(&mut self) -> &mut Frame {
        self.ahead(0)
    }

    /// The position after a move, whose entry in the table is then on its way from memory.
    #[inline(always)]
    pub(crate) fn look_ahead(&self, position: &Position, mv: Move) -> Position {
        let child = position.after(mv);
        self.table.prefetch(&child);
        child
    }

    /// Plays a move along the line.
    #[inline(always)]
    pub(crate) fn make(&mut self, position: &Position, mv: Move, child: &Position) {
        let piece = moving_role(position, mv).of(position.turn());
        self.evaluator.push(position, mv, piece, child);
        let frame = self.frame();
        (frame.mv, frame.tactical) = (Some(mv), is_tactical(position, mv));
        frame.placement = piece.index() * 64 + mv.to().index();
        let reversible = (frame.reversible + 1).min(child.halfmove_clock() as usize);
        self.nodes += 1;
        self.enter(child, reversible);
    }

    #[inline(always)]
    pub(crate) fn unmake(&mut self) {
        self.evaluator.pop();
        self.unmake_null();
    }

    /// Steps to `child`, the position after a pass.
    #[inline(always)]
    pub(crate) fn make_null(&mut self, child: &Position) {
        self.table.prefetch(child);
        let frame = self.frame();
        (frame.mv, frame.tactical, frame.placement) = (None, false, NO_PLACEMENT);
        self.enter(child, 0);
    }

    #[inline(always)]
    pub(crate) fn unmake_null(&mut self) {
        self.hashes.pop();
        self.ply -= 1;
    }

    #[inline(always)]
    fn enter(&mut self, child: &Position, reversible: usize) {
        self.ply += 1;
        self.hashes.push(child.zobrist());
        let keys = CorrectionKeys::new(child, [self.back(1).placement, self.back(2).placement]);
        self.corrections.prefetch(&keys);
        let frame = self.frame();
        (frame.board, frame.reversible, frame.correction_keys) = (*child.board(), reversible, keys);
    }

    /// Drops a line that a stop left half played.
    pub(crate) fn return_to_root(&mut self) {
        self.hashes.truncate(self.hashes.len() - self.ply);
        self.ply = 0;
    }

    /// Where this node's quiet moves are remembered.
    #[inline(always)]
    pub(crate) fn context(&self, position: &Position, threatened: ferz_chess::Bitboard) -> Context {
        let row = |plies| {
            let frame = self.back(plies);
            frame.placement + usize::from(frame.tactical) * PLACEMENTS
        };
        Context { threatened, pawns: Context::pawn_index(position), earlier: [row(1), row(2), row(4)] }
    }

    /// The network's score for the position that ends the line.
    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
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
    pub(crate) fn extend_line(&mut self, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[self.ply..] {
            line.clear();
            line.push(mv);
            line.extend(rest.iter().copied());
        }
    }

    /// The nodes of all threads.
    pub(crate) fn total_nodes(&mut self) -> u64 {
        let unshared = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.shared.nodes.fetch_add(unshared, Relaxed) + unshared
    }

    #[inline(always)]
    pub(crate) fn check_limits(&mut self) -> Result<(), Stopped> {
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
        if self.reporter.is_none() || self.root_depth <= 1 && self.nodes < FIRST_ITERATION_GRACE {
            return Ok(());
        }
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
