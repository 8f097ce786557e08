//! Monte Carlo tree search, as AlphaZero's: PUCT with a policy and a value network.
//! docs/design/mcts.md has the method.

mod guided;
mod pace;
mod root;
#[cfg(test)]
mod tests;
mod tree;
mod value;
mod walk;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ferz_chess::{Game, Move, Position};
use ferz_nn::internals::{Simd, SimdTask};
use ferz_nn::{Level, Network, OutOfMemory, Policy};

pub use self::guided::{Guidance, GuidanceError, GuidedSearch};
use self::pace::{MOST_VISITS, Pace, depth_of};
use self::root::Root;
use self::tree::Tree;
pub use self::value::score_of;
use self::value::{Judge, value_of};
use self::walk::Rules;
use self::worker::{Shared, Worker, expand};
use crate::helpers::Helpers;
use crate::limits::{Limits, Signals};
use crate::report::{Analysis, Progress, Reporter};
use crate::tablebases::{Tablebases, Verdict};

/// Depths come ever more slowly, so a report is also due after this long.
const REPORT_EVERY: Duration = Duration::from_secs(1);

/// What [`Searcher`](crate::Searcher) has worked out about a position that has moves.
pub(crate) struct Request<'a> {
    pub(crate) game: &'a Game,
    pub(crate) limits: &'a Limits,
    pub(crate) signals: &'a Signals,
    /// The moves to choose from, the tablebases' best first.
    pub(crate) moves: &'a [(Move, Option<Verdict>)],
    pub(crate) tablebases: Option<&'a Tablebases>,
    pub(crate) draw_for_white: i32,
    pub(crate) level: Level,
    pub(crate) helpers: &'a Helpers,
}

/// Shares of the root's prior, by move, that take the place of part of the policy's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise<'a> {
    /// One for each legal move, with a sum of 1.
    pub shares: &'a [f32],
    /// How much of the prior they replace.
    pub weight: f32,
}

/// A tree, and the networks that grow it.
pub struct TreeSearch {
    tree: Tree,
    /// One for each thread.
    judges: Vec<Judge>,
    policy: Arc<Policy>,
}

impl TreeSearch {
    /// An empty tree.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn new(network: &Arc<Network>, policy: Arc<Policy>, megabytes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { tree: Tree::new(megabytes)?, judges: vec![Judge::new(network.clone())], policy })
    }

    pub(crate) fn set_megabytes(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        self.tree = Tree::new(megabytes)?;
        Ok(())
    }

    pub(crate) fn set_judges(&mut self, network: &Arc<Network>, threads: usize) {
        self.judges = (0..threads).map(|_| Judge::new(network.clone())).collect();
    }

    pub(crate) fn set_policy(&mut self, policy: Arc<Policy>) {
        self.policy = policy;
        self.clear();
    }

    /// Forgets the tree.
    pub fn clear(&mut self) {
        self.tree.clear();
    }

    /// Searches with nothing but the rules and the two networks. The position must have a move.
    pub fn search_purely(&mut self, game: &Game, playouts: u64, noise: Noise) -> Analysis {
        let moves: Vec<_> = game.position().legal_moves().iter().map(|&mv| (mv, None)).collect();
        let (limits, signals, level) = (&Limits::nodes(playouts), &Signals::new(), Level::default());
        let (moves, helpers) = (&moves[..], &Helpers::default());
        let request =
            Request { game, limits, signals, moves, tablebases: None, draw_for_white: 0, level, helpers };
        self.run(&request, Some(noise), None)
    }

    /// The mover's score after each of `moves`, once captures are played out.
    pub fn glance(&mut self, position: &Position, moves: &[Move]) -> Vec<i32> {
        struct Glance<'a>(&'a mut Judge, &'a Position, &'a [Move]);

        impl SimdTask for Glance<'_> {
            type Output = Vec<i32>;

            #[inline(always)]
            fn run<S: Simd>(self, simd: S) -> Vec<i32> {
                self.0.each(simd, self.1, self.2)
            }
        }

        Level::default().run(Glance(&mut self.judges[0], position, moves))
    }

    pub(crate) fn search(&mut self, request: &Request, reporter: Option<Reporter>) -> Analysis {
        self.run(request, None, reporter)
    }

    fn run(
        &mut self,
        request: &Request,
        self_play: Option<Noise>,
        mut reporter: Option<Reporter>,
    ) -> Analysis {
        let &Request { game, limits, signals, .. } = request;
        let Self { tree, judges, policy } = self;
        if tree.nodes[tree.root].visits() >= MOST_VISITS {
            tree.clear();
        }
        tree.follow(game);
        expand(tree, &tree.nodes[tree.root], game.position(), policy);
        let mut root = Root::new(tree, game.position(), request.moves, limits.lines);
        root.is_thorough = self_play.is_none();
        let Noise { shares, weight } = self_play.unwrap_or_default();
        for (candidate, share) in root.candidates.iter_mut().zip(shares) {
            candidate.prior += weight * (share - candidate.prior);
        }
        let pace = Pace::new(limits, signals, game.position().fullmove_number());
        let ranked = request.moves.iter().filter(|(_, verdict)| verdict.is_some()).count() as u64;
        let shared = &Shared {
            game,
            root,
            rules: Rules {
                tablebases: request.tablebases,
                tablebase_hits: AtomicU64::new(ranked).into(),
                draw_for_white: value_of(request.draw_for_white),
                is_shared: judges.len() > 1,
            },
            policy,
            is_pure: self_play.is_some(),
            most_playouts: pace.most_playouts,
            playouts: Default::default(),
            longest_line: Default::default(),
            halt: false.into(),
        };
        let mut reported = (0, Duration::ZERO);
        let mut poll = |tree: &Tree| {
            let playouts = shared.playouts.load(Relaxed);
            let is_done = pace.is_done(tree, &shared.root, playouts);
            if let Some(report) = reporter.as_mut().filter(|_| !is_done)
                && (depth_of(playouts) > reported.0 || signals.elapsed() > reported.1 + REPORT_EVERY)
            {
                reported = (depth_of(playouts), signals.elapsed());
                report(Progress::Lines(&analysis(tree, shared, signals)));
            }
            is_done
        };
        loop {
            grow(tree, shared, judges, request, &mut || poll(tree));
            if pace.is_done(tree, &shared.root, shared.playouts.load(Relaxed)) {
                return analysis(tree, shared, signals);
            }
            tree.compact();
            shared.halt.store(false, Relaxed);
        }
    }
}

/// Runs every thread until `poll` says to halt or the tree is full.
fn grow(
    tree: &Tree,
    shared: &Shared,
    judges: &mut [Judge],
    request: &Request,
    poll: &mut dyn FnMut() -> bool,
) {
    let [judge, others @ ..] = judges else { return };
    let level = request.level;
    let help = |judge| level.run(Worker { shared, tree, judge, poll: &mut || false });
    request.helpers.run(others, help, &shared.halt, || level.run(Worker { shared, tree, judge, poll }));
}

fn analysis(tree: &Tree, shared: &Shared, signals: &Signals) -> Analysis {
    let playouts = shared.playouts.load(Relaxed);
    let longest = shared.longest_line.load(Relaxed) as u32;
    let lines = shared.root.lines(tree, shared.game, depth_of(playouts), longest);
    let mut analysis = Analysis::new(lines, playouts, signals.elapsed());
    analysis.statistics = shared.root.statistics(tree);
    analysis.hash_permille = tree.permille_used();
    analysis.tablebase_hits = shared.rules.tablebase_hits.load(Relaxed);
    analysis
}
