//! The search as its users see it: a hash table, threads and a network, kept from move to move.

use std::cmp::Reverse;
use std::io::{self, Read, Write};
use std::mem::replace;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use ferz_chess::{Game, GameOf, Position, Role};
use ferz_nn::internals::HugeSlice;
use ferz_nn::{Level, Network, OutOfMemory, Policy};
use ferz_variants::{Playable, Variant};

use crate::alpha_beta::{Corrections, Memory, RootMove, Shared};
use crate::bounded::Value;
use crate::evaluation::{adjust, expand};
use crate::helpers::Helpers;
use crate::limits::{Limits, Signals};
use crate::mcts::{Request, TreeSearch};
use crate::report::{Analysis, Progress, Reporter};
use crate::score::{Score, to_score, to_units};
use crate::table::{Origin, Table};
use crate::tablebases::Tablebases;
use crate::variants::{self, VariantSearch, Weights};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Alpha-beta, which is much the stronger.
    #[default]
    AlphaBeta,
    /// Monte Carlo tree search with a policy network, as in AlphaZero. A node is a playout, and depth `d`
    /// stands for 2^(`d` + 4) of them.
    Mcts,
}

/// Searches positions, and remembers what it learns until it is [cleared](Self::clear).
///
/// With one thread and no time limit, the same calls give the same results on every machine. A panic on
/// any search thread ends in the caller's, where [`catch_crash`](Self::catch_crash) turns it into an error.
pub struct Searcher {
    table: Table,
    corrections: HugeSlice<Corrections>,
    /// Present for [`Algorithm::Mcts`], when it has the table's memory.
    tree: Option<TreeSearch>,
    megabytes: usize,
    /// If it is not the embedded one.
    policy: Option<Arc<Policy>>,
    /// One for each thread.
    memories: Vec<Memory>,
    helpers: Helpers,
    network: Arc<Network>,
    level: Level,
    tablebases: Option<Tablebases>,
    /// What a draw was worth to White in the searches that filled the table.
    draw_for_white: i32,
    /// The trade aversion in those searches, and what it was measured from.
    trades: (i32, u32),
    /// Made when a variant is first searched.
    variant: Option<VariantSearch>,
}

impl Searcher {
    /// The size of a new searcher's hash table.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;

    /// One thread and the embedded network.
    pub fn new() -> Self {
        Self::with_network(Network::embedded())
    }

    /// One thread and the given network.
    pub fn with_network(network: Arc<Network>) -> Self {
        const NEEDS: &str = "the search needs some 20 MB of memory";
        Self {
            table: Table::new(Self::DEFAULT_HASH_MEGABYTES).expect(NEEDS),
            corrections: HugeSlice::try_zeroed(1).expect(NEEDS),
            tree: None,
            megabytes: Self::DEFAULT_HASH_MEGABYTES,
            policy: None,
            memories: vec![Memory::new(network.clone()).expect(NEEDS)],
            helpers: Helpers::default(),
            network,
            level: Level::default(),
            tablebases: None,
            draw_for_white: 0,
            trades: (0, 0),
            variant: None,
        }
    }

    /// Searches in this way from now on. The hash table and the tree take each other's place.
    ///
    /// # Errors
    /// If the memory cannot be had; the old way then stays.
    pub fn set_algorithm(&mut self, algorithm: Algorithm) -> Result<(), OutOfMemory> {
        match (algorithm, &self.tree) {
            (Algorithm::AlphaBeta, Some(_)) => (self.table, self.tree) = (Table::new(self.megabytes)?, None),
            (Algorithm::Mcts, None) => {
                let policy = self.policy.clone().unwrap_or_else(Policy::embedded);
                let mut tree = TreeSearch::new(&self.network, policy, self.megabytes)?;
                tree.set_judges(&self.network, self.memories.len());
                (self.table, self.tree) = (Table::new(0)?, Some(tree));
            }
            _ => {}
        }
        Ok(())
    }

    /// Guides the tree search with another policy from now on.
    pub fn set_policy(&mut self, policy: Arc<Policy>) {
        self.tree.iter_mut().for_each(|tree| tree.set_policy(policy.clone()));
        self.policy = Some(policy);
    }

    /// Replaces the hash table, or the tree, with an empty one.
    ///
    /// # Errors
    /// If the memory cannot be had; the old table then stays.
    pub fn set_hash_megabytes(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        match &mut self.tree {
            Some(tree) => tree.set_megabytes(megabytes)?,
            None => self.table = Table::new(megabytes)?,
        }
        (self.megabytes, self.variant) = (megabytes, None);
        Ok(())
    }

    /// Sets the number of threads, the caller's included.
    ///
    /// # Errors
    /// If the memory cannot be had; the old number then stays.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), OutOfMemory> {
        let more = (self.memories.len()..threads).map(|_| Memory::new(self.network.clone()));
        let more = more.collect::<Result<Vec<_>, _>>()?;
        self.memories.extend(more);
        self.memories.truncate(threads.max(1));
        if self.helpers.count() != self.memories.len() - 1 {
            self.helpers = Helpers::new(self.memories.len() - 1);
        }
        self.tree.iter_mut().for_each(|tree| tree.set_judges(&self.network, self.memories.len()));
        Ok(())
    }

    /// Evaluates with another network from now on, and forgets what the old one said.
    pub fn set_network(&mut self, network: Arc<Network>) {
        self.memories.iter_mut().for_each(|memory| memory.set_network(network.clone()));
        self.tree.iter_mut().for_each(|tree| tree.set_judges(&network, self.memories.len()));
        self.network = network;
        self.clear();
    }

    /// The network in use.
    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Uses these SIMD instructions. It changes the speed and nothing else.
    pub fn set_level(&mut self, level: Level) {
        self.level = level;
    }

    /// Probes these tablebases, or none.
    pub fn set_tablebases(&mut self, tablebases: Option<Tablebases>) {
        self.tablebases = tablebases;
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear(&self.helpers);
        bytemuck::fill_zeroes(&mut self.corrections);
        self.variant = None;
        self.tree.iter_mut().for_each(TreeSearch::clear);
        self.helpers.for_each(self.memories.iter_mut(), Memory::clear);
    }

    /// Writes alpha-beta's hash table, for [`load_hash`](Self::load_hash).
    ///
    /// # Errors
    /// If it cannot be written, or the tree search has taken its place.
    pub fn save_hash(&self, to: impl Write) -> io::Result<()> {
        self.require_table()?;
        self.table.save(to, Origin { network: self.network.checksum(), draw_for_white: self.draw_for_white })
    }

    /// Replaces the hash table with a saved one, of the size that it had.
    ///
    /// # Errors
    /// If that cannot be read, is damaged, or was made with another network; the old table then stays. The
    /// embedded network takes the tables of earlier releases' embedded networks.
    pub fn load_hash(&mut self, from: impl Read) -> io::Result<()> {
        self.require_table()?;
        let (table, origin) = Table::load(from, self.network.checksum())?;
        (self.table, self.draw_for_white) = (table, origin.draw_for_white);
        Ok(())
    }

    fn require_table(&self) -> io::Result<()> {
        self.tree.as_ref().map_or(Ok(()), |_| Err(io::Error::other("the tree search has no hash table")))
    }

    /// The score of a position without any search.
    pub fn evaluate(&self, position: &impl Playable) -> Score {
        match position.as_chess() {
            Some(chess) => to_score(adjust(chess, self.network.evaluate(chess), 0)),
            None => variants::evaluate(&(*position).into()),
        }
    }

    /// The positions that the main thread has evaluated, with the network's raw scores. The first call starts
    /// the log, and the caller empties it. It is for Ferz's trainer, and no part of the stable interface.
    #[doc(hidden)]
    pub fn evaluation_log(&mut self) -> &mut Vec<(Position, i32)> {
        self.memories[0].evaluated.get_or_insert_default()
    }

    /// The last search's score in the network's units. It is for Ferz's trainer, as above.
    #[doc(hidden)]
    pub fn raw_score(&self) -> i32 {
        self.memories[0].last_score.map_or(0, |score| expand(score.get()))
    }

    /// Searches the game's present position. Outside chess it uses one thread, alpha-beta and the variant's own
    /// evaluation, whatever has been set.
    pub fn search<P: Playable>(&mut self, game: &GameOf<P>, limits: &Limits<P::Move>) -> Analysis<P::Move> {
        match game.to_chess() {
            Some(chess) => self.run(&chess, &limits.to_chess(), &Signals::new(), None).convert(),
            None => self.search_with(game, limits, &Signals::new(), |_| {}),
        }
    }

    /// As [`search`](Self::search), steered by `signals` and telling `report` how it goes.
    pub fn search_with<P: Playable>(
        &mut self,
        game: &GameOf<P>,
        limits: &Limits<P::Move>,
        signals: &Signals,
        mut report: impl FnMut(Progress<'_, P::Move>),
    ) -> Analysis<P::Move> {
        // Only these conversions are generic, so that no caller compiles a search again.
        let analysis = if let Some(chess) = game.to_chess() {
            let mut forward = |progress: Progress<'_>| progress.convert(&mut report);
            self.run(&chess, &limits.to_chess(), signals, Some(&mut forward)).convert()
        } else {
            let position: ferz_variants::Position = (*game.position()).into();
            self.search_of(position.variant()).search(game, limits, signals, &mut report)
        };
        report(Progress::Lines(&analysis));
        analysis
    }

    fn search_of(&mut self, variant: Variant) -> &mut VariantSearch {
        self.variant.take_if(|search| search.variant() != variant);
        self.variant.get_or_insert_with(|| {
            let with = |megabytes| VariantSearch::new(Weights::embedded(variant), megabytes);
            with(self.megabytes).or_else(|_| with(1)).expect("the search needs a megabyte of memory")
        })
    }

    fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        signals: &Signals,
        reporter: Option<Reporter>,
    ) -> Analysis {
        let root_moves = self.root_moves(game, limits);
        if root_moves.is_empty() {
            return Analysis::of_ended(game.position().is_check().then_some(false));
        }
        let ranked = root_moves.first().and_then(|root_move| root_move.verdict);
        let draw_for_white = game.position().turn().pick(-1, 1) * to_units(limits.contempt);
        let trade_aversion = to_units(limits.trade_aversion);
        let their_pieces = game.position().them() & !game.position().by_role(Role::Pawn);
        let trades = (trade_aversion, if trade_aversion == 0 { 0 } else { their_pieces.count() });
        if (replace(&mut self.draw_for_white, draw_for_white), replace(&mut self.trades, trades))
            != (draw_for_white, trades)
        {
            self.table.clear(&self.helpers);
            self.tree.iter_mut().for_each(TreeSearch::clear);
        }
        // Once the root is ranked by distance, flat tablebase scores would only hide the way to mate.
        let tablebases =
            self.tablebases.as_ref().filter(|_| ranked.is_none_or(|verdict| !verdict.by_distance));
        if let Some(tree) = &mut self.tree {
            let moves: Vec<_> =
                root_moves.iter().map(|root_move| (root_move.mv, root_move.verdict)).collect();
            let (moves, level, helpers) = (&moves[..], self.level, &self.helpers);
            return tree.search(
                &Request { game, limits, signals, moves, tablebases, draw_for_white, level, helpers },
                reporter,
            );
        }
        self.table.start_search();
        let shared = Shared {
            tablebases,
            draw_for_white: Value::new(draw_for_white),
            trade_aversion,
            wants_progress: reporter.is_some(),
            tablebase_hits: AtomicU64::new(ranked.map_or(0, |_| root_moves.len() as u64)).into(),
            ..Shared::new(game, &self.table, &self.corrections[0], limits, signals)
        };
        shared.search((self.level, &self.helpers), &mut self.memories, &root_moves, reporter)
    }

    fn root_moves(&self, game: &Game, limits: &Limits) -> Vec<RootMove> {
        let mut moves = game.position().legal_moves();
        if moves.iter().any(|mv| limits.root_moves.contains(mv)) {
            moves.retain(|mv| limits.root_moves.contains(&mv));
        }
        let verdicts = self.tablebases.as_ref().and_then(|tablebases| tablebases.judge_root(game, &moves));
        let verdict = |index: usize| verdicts.as_ref().map(|verdicts| verdicts[index]);
        let mut root_moves: Vec<_> =
            moves.iter().enumerate().map(|(index, &mv)| RootMove::new(mv, verdict(index))).collect();
        root_moves.sort_by_key(|root_move| Reverse(root_move.table_rank()));
        root_moves
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}
