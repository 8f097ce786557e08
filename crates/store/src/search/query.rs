//! Which games are wanted, and how far the search has come.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use ferz_query::Filter;

use crate::{ErrorKind, Order, Source};

/// Where to look for games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Among the user's own and in every collection.
    #[default]
    All,
    /// Among the user's own, which are in no collection.
    Own,
    /// In the collection of this name, in any letter case.
    Collection(String),
}

/// Which games to find. Every condition that is set must hold; the default finds all.
///
/// It dereferences to its [`Filter`], so `query.player` is `query.filter.player`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// The conditions that a file of games can be asked too.
    pub filter: Filter,
    /// Where to look.
    pub scope: Scope,
    /// Where the game came from.
    pub source: Option<Source>,
    /// Only games that can be resumed.
    pub unfinished: bool,
    /// Which come first.
    pub order: Order,
    /// Whether they come last instead.
    pub reversed: bool,
    /// How many of the matching games to pass over.
    pub offset: u64,
    /// How many to return at most.
    pub limit: Option<u64>,
    /// For another thread to watch or stop the search.
    pub progress: Option<Progress>,
}

impl Query {
    /// All of the user's own games.
    pub fn own() -> Self {
        Self { scope: Scope::Own, ..Self::default() }
    }
}

impl Deref for Query {
    type Target = Filter;

    fn deref(&self) -> &Filter {
        &self.filter
    }
}

impl DerefMut for Query {
    fn deref_mut(&mut self) -> &mut Filter {
        &mut self.filter
    }
}

/// How far a search has come. Its clones are views of the same.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<(AtomicU32, AtomicBool)>);

impl Progress {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.0.0.load(Relaxed))
    }

    /// Makes the search fail with [`ErrorKind::Stopped`], within milliseconds.
    pub fn stop(&self) {
        self.0.1.store(true, Relaxed);
    }

    pub(crate) fn reach(&self, done: usize, of: usize) -> Result<(), ErrorKind> {
        self.0.0.store((done as f32 / of.max(1) as f32).to_bits(), Relaxed);
        if self.0.1.load(Relaxed) { Err(ErrorKind::Stopped) } else { Ok(()) }
    }
}
