//! Analysis of many positions on several threads, with results in the order of the input.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use ferz_chess::Game;
use ferz_search::{Analysis, Crash, Limits, Searcher, THREAD_STACK_BYTES};

/// Positions handed out ahead for each thread, so that one slow search does not idle the others.
const READ_AHEAD: usize = 8;

/// Searches positions independently, so that under a node or depth limit the results do not depend on the
/// number of searchers.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_analysis::Batch;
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
        let search = |searcher: &mut Searcher, limits: &Limits, game: Game| {
            searcher.clear();
            let analysis = searcher.search(&game, limits);
            (game, analysis)
        };
        // The labels stay on this thread.
        let labels = RefCell::new(VecDeque::new());
        let games = games.into_iter().map(|(label, game)| {
            labels.borrow_mut().push_back(label);
            game
        });
        self.map(games, search, |(game, analysis)| {
            let label = labels.borrow_mut().pop_front().expect("each game left its label");
            each(label, game, analysis)
        })
    }

    /// The searchers, with what they have learnt.
    pub fn searchers_mut(&mut self) -> &mut [Searcher] {
        &mut self.searchers
    }

    /// As [`run`](Self::run), for any `work` that needs a searcher. The results repeat only if `work` clears it.
    ///
    /// # Errors
    /// The first error of `each` or [crash](ferz_search::Crash) of `work`, which ends the run; or if there is no
    /// thread to search on.
    pub fn map<T: Send, R: Send, E: From<std::io::Error>>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(&mut Searcher, &Limits, T) -> R + Sync,
        mut each: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let (jobs, queue) = channel::<(T, Sender<Result<R, Crash>>)>();
        let (queue, limits, window) = (&Mutex::new(queue), &self.limits, READ_AHEAD * self.searchers.len());
        let next_job = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
        let failed = || std::io::Error::other("there is no working search thread");
        if window == 0 {
            return Err(failed().into());
        }
        std::thread::scope(|scope| {
            let (jobs, work) = (jobs, &work);
            for searcher in &mut self.searchers {
                std::thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(
                    scope,
                    move || {
                        while let Ok((item, reply)) = next_job() {
                            if reply
                                .send(searcher.catch_crash(|searcher| work(searcher, limits, item)))
                                .is_err()
                            {
                                return;
                            }
                        }
                    },
                )?;
            }
            let (mut items, mut waiting) = (items.into_iter().fuse(), VecDeque::<Receiver<_>>::new());
            loop {
                for item in items.by_ref().take(window - waiting.len()) {
                    let (reply, result) = channel();
                    jobs.send((item, reply)).map_err(|_| failed())?;
                    waiting.push_back(result);
                }
                let Some(result) = waiting.pop_front() else { return Ok(()) };
                each(result.recv().map_err(|_| failed())?.map_err(std::io::Error::other)?)?;
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_keeps_the_results_before_a_crash_and_ends_with_an_error() {
        let (mut batch, mut seen) = (Batch::new(vec![Searcher::new()], Limits::default()), Vec::new());
        let work = |_: &mut Searcher, _: &Limits, item| if item == 2 { panic!("on purpose") } else { item };
        let result = batch.map(0..5, work, |item| {
            seen.push(item);
            std::io::Result::Ok(())
        });
        assert!(result.unwrap_err().to_string().contains("crashed") && seen == [0, 1]);
    }
}
