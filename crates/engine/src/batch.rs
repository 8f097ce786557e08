//! Analysis of many positions on several threads, with results in the order of the input.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use ferz_chess::Game;
use ferz_search::{Analysis, Limits, Searcher, THREAD_STACK_BYTES};

/// Positions handed out ahead for each thread, so that one slow search does not idle the others.
const READ_AHEAD: usize = 8;

/// Searches positions independently, so that under a node or depth limit the results do not depend on the
/// number of searchers.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_engine::Batch;
/// use ferz_search::{Limits, Searcher};
///
/// let mut batch = Batch::new(vec![Searcher::new(), Searcher::new()], Limits::depth(3));
/// let games = ["first", "second"].map(|label| (label, Game::default()));
/// batch.run(games, |label, _game, analysis| {
///     println!("{label}: {:?}", analysis.best_move());
///     Ok::<(), std::io::Error>(())
/// })?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Batch {
    searchers: Vec<Searcher>,
    limits: Limits,
}

type Reply = (Game, Analysis);

impl Batch {
    /// Each searcher gets a thread of its own.
    pub fn new(searchers: Vec<Searcher>, limits: Limits) -> Self {
        Self { searchers, limits }
    }

    /// Searches each game's present position, and calls `each` in order. It streams, so there may be any number.
    ///
    /// # Errors
    /// The first error of `each`, which ends the run; or if there is no thread to search on.
    pub fn run<T, E: From<std::io::Error>>(
        &mut self,
        games: impl IntoIterator<Item = (T, Game)>,
        mut each: impl FnMut(T, Game, Analysis) -> Result<(), E>,
    ) -> Result<(), E> {
        let (jobs, queue) = channel::<(Game, Sender<Reply>)>();
        let (queue, limits, window) = (&Mutex::new(queue), &self.limits, READ_AHEAD * self.searchers.len());
        let next_job = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
        let failed = || std::io::Error::other("there is no working search thread");
        if window == 0 {
            return Err(failed().into());
        }
        std::thread::scope(|scope| {
            let jobs = jobs;
            for searcher in &mut self.searchers {
                std::thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(
                    scope,
                    move || {
                        while let Ok((game, reply)) = next_job() {
                            searcher.clear();
                            let analysis = searcher.search(&game, limits);
                            if reply.send((game, analysis)).is_err() {
                                return;
                            }
                        }
                    },
                )?;
            }
            let (mut games, mut waiting) =
                (games.into_iter().fuse(), VecDeque::<(T, Receiver<Reply>)>::new());
            loop {
                for (label, game) in games.by_ref().take(window - waiting.len()) {
                    let (reply, result) = channel();
                    jobs.send((game, reply)).map_err(|_| failed())?;
                    waiting.push_back((label, result));
                }
                let Some((label, result)) = waiting.pop_front() else { return Ok(()) };
                let (game, analysis) = result.recv().map_err(|_| failed())?;
                each(label, game, analysis)?;
            }
        })
    }
}
