//! The threads that help the caller's. They sleep between searches, since starting them costs time on the clock.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The stack that a thread needs to call [`Searcher::search`](crate::Searcher::search) at any depth.
pub const THREAD_STACK_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(crate) struct Helpers {
    pool: Option<ThreadPool>,
    /// The process that has the threads. A child made by `fork`, as Python's often are, has none of them.
    process: u32,
}

struct SetOnPanic<'a>(&'a AtomicBool);

impl Drop for SetOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Relaxed);
    }
}

impl Helpers {
    /// Fewer, if the system will not start so many threads.
    pub(crate) fn new(count: usize) -> Self {
        let start = |count| {
            let builder = ThreadPoolBuilder::new().num_threads(count).stack_size(THREAD_STACK_BYTES);
            builder.thread_name(|index| format!("helper {index}")).build().ok()
        };
        let counts = std::iter::successors(Some(count), |count| Some(count / 2));
        let pool = counts.take_while(|&count| count > 0).find_map(start);
        Self { process: pool.as_ref().map_or(0, |_| std::process::id()), pool }
    }

    pub(crate) fn count(&self) -> usize {
        let pool = self.pool.as_ref().filter(|_| self.process == std::process::id());
        pool.map_or(0, ThreadPool::current_num_threads)
    }

    /// Gives each helper one of `states` to `help` with, while this thread runs `lead`. Then `finished` is
    /// set and the helpers are waited for. A panic on any thread sets it too, and goes on in the caller's.
    pub(crate) fn run<T: Send, R: Send, L>(
        &self,
        states: impl IntoIterator<Item = T>,
        help: impl Fn(T) -> R + Sync,
        finished: &AtomicBool,
        lead: impl FnOnce() -> L,
    ) -> (L, Vec<R>) {
        let states: Vec<_> =
            states.into_iter().take(self.count()).map(|state| Mutex::new(Some(state))).collect();
        let results = Mutex::new(Vec::new());
        let lead = || {
            let _guard = SetOnPanic(finished);
            let own = lead();
            finished.store(true, Relaxed);
            own
        };
        let Some(pool) = self.pool.as_ref().filter(|_| !states.is_empty()) else {
            return (lead(), Vec::new());
        };
        let own = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, thread| {
                if let Some(state) = states.get(thread.index()).and_then(|state| state.lock().ok()?.take()) {
                    let _guard = SetOnPanic(finished);
                    let result = help(state);
                    results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
                }
            });
            lead()
        });
        (own, results.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Does `work` on every item, on all threads.
    pub(crate) fn for_each<T: Send>(&self, items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let items = Mutex::new(items);
        let next = || items.lock().ok()?.next();
        let drain = || std::iter::from_fn(next).for_each(&work);
        self.run(std::iter::repeat(()), |()| drain(), &AtomicBool::new(false), drain);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::thread;

    use super::*;

    #[test]
    fn the_same_threads_help_each_time() {
        let helpers = Helpers::new(3);
        let threads = || {
            let ((), ids) = helpers.run(0..3, |_| thread::current().id(), &false.into(), || ());
            ids.into_iter().collect::<HashSet<_>>()
        };
        assert_eq!(threads().len(), 3);
        assert_eq!(threads(), threads());
    }

    #[test]
    fn a_panic_on_any_thread_ends_the_others_and_reaches_the_caller() {
        let helpers = Helpers::new(2);
        for culprit in 0..3 {
            let finished = AtomicBool::new(false);
            let help = |number| {
                assert_ne!(number, culprit);
                while !finished.load(Relaxed) {
                    thread::yield_now();
                }
            };
            let run = || helpers.run([1, 2], help, &finished, || help(0));
            assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
        }
        assert_eq!(helpers.run([1, 1], |one| one, &false.into(), || 0), (0, vec![1, 1]));
    }

    #[test]
    fn every_item_is_worked_on_once() {
        for count in [0, 3] {
            let mut items = [0; 100];
            Helpers::new(count).for_each(items.iter_mut(), |item| *item += 1);
            assert_eq!(items, [1; 100]);
        }
    }
}
