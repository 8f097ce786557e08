//! Long jobs as many short transactions, with room for other writers between them.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::error::Fallible;
use crate::{Error, Store};

/// About as long as a move of a game in play may have to wait.
const TURN: Duration = Duration::from_millis(40);
/// A little longer than a waiting writer sleeps between its tries.
const PAUSE: Duration = Duration::from_millis(7);

/// When a transaction is to end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn(Instant);

impl Turn {
    /// The first of these, and more for as long as there is time.
    pub fn some_of<T>(self, items: &[T]) -> impl Iterator<Item = &T> {
        items
            .iter()
            .enumerate()
            .take_while(move |&(done, _)| done == 0 || Instant::now() < self.0)
            .map(|(_, item)| item)
    }
}

impl Store {
    /// As [`write`](Self::write), once anybody who was waiting for the last turn has had a chance.
    pub(crate) fn write_turn<T>(
        &mut self,
        work: impl FnOnce(&Connection, Turn) -> Fallible<T>,
    ) -> Result<T, Error> {
        self.last_turn.iter().for_each(|ended| std::thread::sleep(PAUSE.saturating_sub(ended.elapsed())));
        let done = self.write(|connection| work(connection, Turn(Instant::now() + TURN)));
        self.last_turn = Some(Instant::now());
        done
    }

    /// Does `work` for each item, in as many turns as that takes.
    pub(crate) fn write_each<T>(
        &mut self,
        mut items: &[T],
        work: impl Fn(&Connection, &T) -> Fallible<()>,
    ) -> Result<(), Error> {
        while !items.is_empty() {
            let done = self.write_turn(|connection, turn| {
                turn.some_of(items).try_fold(0, |done, item| work(connection, item).map(|()| done + 1))
            })?;
            items = &items[done..];
        }
        Ok(())
    }
}
