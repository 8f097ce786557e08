//! Many games out of a file, even a damaged one.

use std::path::Path;

use ferz_formats::pgn::AnyGame;

use crate::error::Failure;
use crate::{BoardId, Error, ErrorKind, GameId, Query, Store, boards, pgn, salvage, search};

/// Games one after another. If the file turns out to be damaged, they come from whatever pages of it are sound.
#[derive(Debug)]
pub struct Export {
    store: Store,
    waiting: std::vec::IntoIter<GameId>,
    boards: std::vec::IntoIter<(BoardId, String)>,
    not_found: Option<String>,
    damage: Option<Error>,
    incomplete: Vec<GameId>,
}

impl Export {
    /// The games that match, the oldest first.
    pub fn matching(path: impl AsRef<Path>, query: &Query) -> Result<Self, Error> {
        let mut export = Self::open(path.as_ref())?;
        let (mut ids, page) = export.despite_damage(|store| store.read(|it| search::ids(it, query)))?;
        ids.reverse();
        export.waiting = ids.into_iter();
        export.not_found = page.not_found;
        Ok(export)
    }

    /// These games, all of which must exist.
    pub fn numbered(path: impl AsRef<Path>, ids: Vec<GameId>) -> Result<Self, Error> {
        let mut export = Self::open(path.as_ref())?;
        ids.iter().try_for_each(|&id| export.despite_damage(|store| store.summary(id)).map(drop))?;
        export.waiting = ids.into_iter();
        Ok(export)
    }

    /// No games, but for [`next_board`](Self::next_board) the analysis boards that are no stored game's.
    pub fn boards(path: impl AsRef<Path>) -> Result<Self, Error> {
        let mut export = Self::open(path.as_ref())?;
        export.boards = export.despite_damage(|store| store.read(boards::texts))?.into_iter();
        Ok(export)
    }

    /// The next of those boards, the oldest first.
    pub fn next_board(&mut self) -> Option<Result<(BoardId, AnyGame), Error>> {
        let (id, text) = self.boards.next()?;
        let game = pgn::parse(&text).map(|game| (id, game));
        Some(game.ok_or_else(|| boards::damaged(id).at(self.store.path())))
    }

    /// As [`Page::not_found`](crate::Page::not_found).
    pub fn not_found(&self) -> Option<&str> {
        self.not_found.as_deref()
    }

    /// What has been found wrong with the file so far. With any, games may be missing without a trace.
    pub fn damage(&self) -> Option<String> {
        self.damage.as_ref().map(|error| match error.kind() {
            ErrorKind::Damaged(how) => format!("the file is damaged ({how})"),
            other => other.to_string(),
        })
    }

    /// Whether a game has its moves, but has lost its players and result, or its settings, to the damage.
    pub fn is_incomplete(&self, id: GameId) -> bool {
        self.incomplete.contains(&id)
    }

    fn open(path: &Path) -> Result<Self, Error> {
        let (store, incomplete, damage) = match Store::open(path) {
            Ok(store) => (store, Vec::new(), None),
            Err(error) => {
                let (store, incomplete) = salvaged(path, &error)?;
                (store, incomplete, Some(error))
            }
        };
        Ok(Self {
            store,
            waiting: Vec::new().into_iter(),
            boards: Vec::new().into_iter(),
            not_found: None,
            damage,
            incomplete,
        })
    }

    fn despite_damage<T>(&mut self, read: impl Fn(&Store) -> Result<T, Error>) -> Result<T, Error> {
        match read(&self.store) {
            Err(error) if self.damage.is_none() => {
                (self.store, self.incomplete) = salvaged(self.store.path(), &error)?;
                self.damage = Some(error);
                read(&self.store)
            }
            other => other,
        }
    }
}

/// `error` stands if it is not about the state of the file, or if no game or board can be found there.
fn salvaged(path: &Path, error: &Error) -> Result<(Store, Vec<GameId>), Error> {
    // An old file that cannot be written cannot be upgraded either.
    if !matches!(error.kind(), ErrorKind::Damaged(_) | ErrorKind::Full | ErrorKind::Io(_)) {
        return Err(error.clone());
    }
    let salvage::Salvage { connection, incomplete, .. } =
        salvage::salvage(path).map_err(|Failure(kind)| match kind {
            ErrorKind::Full => kind.at(&std::env::temp_dir()),
            _ => error.clone(),
        })?;
    let store = Store::over(connection, path);
    let count = Query { limit: Some(0), ..Query::default() };
    let is_empty = store.find(&count)?.total == 0 && store.read(boards::texts)?.is_empty();
    if is_empty { Err(error.clone()) } else { Ok((store, incomplete)) }
}

impl Iterator for Export {
    type Item = Result<(GameId, AnyGame), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let id = self.waiting.next()?;
        Some(self.despite_damage(|store| store.game(id)).map(|game| (id, game)).map_err(|error| {
            match error.kind() {
                ErrorKind::Damaged(_) | ErrorKind::NoSuchGame(_) | ErrorKind::NotPlayed(_)
                    if self.damage.is_some() =>
                {
                    ErrorKind::Lost(id).at(self.store.path())
                }
                _ => error,
            }
        }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.waiting.size_hint()
    }
}

impl ExactSizeIterator for Export {}
