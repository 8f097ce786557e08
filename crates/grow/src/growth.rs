//! Searching the planned positions on several threads, and storing each as it is done.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ferz_chess::{Game, Position};
use ferz_search::{Crash, Limits, Searcher, Signals, THREAD_STACK_BYTES};
use ferz_store::Store;
use ferz_store::tree::{Mark, Searched, TreeKey, TreeMove};

use crate::planning::{Question, Task};
use crate::tree::Tree;

/// The nodes of each search, unless another number is asked for.
pub const DEFAULT_NODES: u64 = 500_000;
/// How soon a wish to stop is noticed.
const POLL: Duration = Duration::from_millis(50);
/// Planning takes time in proportion to the tree, so it makes one more task for each so many nodes.
const NODES_FOR_A_TASK: usize = 500;

/// Why a tree could not go on growing. All that was done before is stored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The store failed.
    #[error(transparent)]
    Store(#[from] ferz_store::Error),
    /// A search did.
    #[error(transparent)]
    Crash(#[from] Crash),
    /// The system gave no thread.
    #[error("no thread could be started: {0}")]
    Thread(#[from] std::io::Error),
}

/// How much to search.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The positions to add.
    pub positions: u64,
    /// The nodes of each search. A position takes two: its own, and one for the next move of the position before.
    pub nodes: u64,
}

/// What one call of [`grow`] has done.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The positions that it has searched for the first time, and stored.
    pub added: u64,
    /// The nodes of all the searches that it has stored.
    pub nodes: u64,
}

struct Outcome {
    task: Task,
    moves: Vec<TreeMove>,
    nodes: u64,
}

/// Grows the stored tree under `root`, with a thread for each searcher, until the budget is spent, nothing is left
/// to search, or `goes_on` says no. That is asked after each position, and twenty times a second.
///
/// Each position is stored as it is done, so a stop or a kill loses only those in hand. Lines and marks that the user
/// adds meanwhile are taken up.
pub fn grow(
    store: &mut Store,
    root: &Position,
    searchers: &mut [Searcher],
    budget: Budget,
    goes_on: impl FnMut(Progress) -> bool,
) -> Result<Progress, Error> {
    let (tasks, queue) = channel();
    let (queue, signals, threads) = (&Mutex::new(queue), &Signals::new(), searchers.len());
    let next_task = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    std::thread::scope(|scope| {
        let (tasks, (done, outcomes)) = (tasks, channel());
        for searcher in searchers {
            let done = done.clone();
            std::thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, move || {
                while let Some(task) = next_task().filter(|_| !signals.is_stopped()) {
                    let _ = done
                        .send(searcher.catch_crash(|searcher| work(searcher, task, budget.nodes, signals)));
                }
            })?;
        }
        let progress = direct(store, root, budget, Crew { threads, tasks, outcomes }, goes_on);
        signals.stop();
        progress
    })
}

struct Crew {
    threads: usize,
    tasks: Sender<Task>,
    outcomes: Receiver<Result<Outcome, Crash>>,
}

fn direct(
    store: &mut Store,
    root: &Position,
    budget: Budget,
    crew: Crew,
    mut goes_on: impl FnMut(Progress) -> bool,
) -> Result<Progress, Error> {
    let (mut edits, mut tree) = (store.tree_edits()?, Tree::load(store, root)?);
    let (mut progress, mut in_hand, mut tasks_out) = (Progress::default(), HashSet::new(), 0);
    loop {
        let unplanned = budget.positions.saturating_sub(progress.added + tasks_out as u64);
        if tasks_out < crew.threads && unplanned > 0 {
            let latest = store.tree_edits()?;
            match std::mem::replace(&mut edits, latest) == latest {
                true => tree.settle(),
                false => tree = Tree::load(store, root)?,
            }
            let wanted = crew.threads - tasks_out + tree.nodes.len() / NODES_FOR_A_TASK;
            let tasks = tree.plan(wanted.min(unplanned.try_into().unwrap_or(usize::MAX)), &mut in_hand);
            tasks_out += tasks.into_iter().flat_map(|task| crew.tasks.send(task)).count();
        }
        let Outcome { task, moves, nodes } = loop {
            if tasks_out == 0 || !goes_on(progress) {
                return Ok(progress);
            }
            match crew.outcomes.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(progress),
                Ok(outcome) => break outcome?,
            }
        };
        store.keep_tree_moves(&moves)?;
        moves.into_iter().try_for_each(|searched| tree.add(store, searched))?;
        task.questions.iter().for_each(|question| _ = in_hand.remove(&question.key));
        progress = Progress { added: progress.added + u64::from(task.is_new), nodes: progress.nodes + nodes };
        tasks_out -= 1;
    }
}

/// A position is searched without the moves that led to it, so that its score holds by any way there.
fn work(searcher: &mut Searcher, task: Task, nodes: u64, signals: &Signals) -> Outcome {
    let (mut moves, mut spent) = (Vec::new(), 0);
    for Question { key, position, moves: candidates } in &task.questions {
        let mut limits = Limits::nodes(nodes);
        limits.root_moves.extend(candidates.iter().filter(|_| candidates.len() < position.count_moves()));
        let mut analysis = searcher.search_with(&Game::new(*position), &limits, signals, |_| {});
        spent += analysis.nodes;
        let best = analysis.lines.swap_remove(0);
        let (mv, depth) = (best.moves[0], best.finished_depth());
        let searched = Some(Searched { score: best.score, depth, line: best.moves });
        moves.push(TreeMove {
            from: *key,
            mv,
            to: TreeKey::of(&position.after(mv)),
            mark: Mark::Plain,
            searched,
        });
    }
    Outcome { task, moves, nodes: spent }
}
