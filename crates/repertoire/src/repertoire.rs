//! A colour's repertoire as it is stored.

use std::sync::Arc;

use ferz_chess::Color;
use ferz_formats::pgn::{AnyGame, Node};
use ferz_store::Store;
use ferz_store::repertoire::{Standing, Step, StoredChapter};

use crate::{Chapter, Lines, MOST_CHAPTERS, MOST_MOVES, Place, cards};

/// Why a repertoire could not be read or changed. It is then as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The store failed.
    #[error(transparent)]
    Store(#[from] ferz_store::Error),
    /// Another window or program was quicker.
    #[error("the repertoire has just been changed elsewhere; try again")]
    Changed,
    /// It would be past a limit.
    #[error("a repertoire holds at most {MOST_CHAPTERS} chapters and {MOST_MOVES} moves")]
    TooLarge,
    /// A chapter's text is damaged, or would be past a limit of PGN.
    #[error("chapter {0} of the repertoire cannot be read as PGN")]
    Unreadable(i64),
}

/// What one colour plays.
#[derive(Clone, Debug)]
pub struct Repertoire {
    pub(crate) standing: Standing,
    pub(crate) chapters: Vec<Chapter>,
    pub(crate) lines: Lines,
}

impl Repertoire {
    /// Reads a colour's repertoire, which may be empty.
    pub fn load(store: &Store, side: Color) -> Result<Self, Error> {
        Self::load_at(store, side, store.repertoire_standing(side)?)
    }

    fn load_at(store: &Store, side: Color, standing: Standing) -> Result<Self, Error> {
        let chapters = store.repertoire_chapters(side, standing)?;
        Ok(Self::new(side, standing, chapters.iter().map(read).collect::<Result<_, _>>()?))
    }

    pub(crate) fn new(side: Color, standing: Standing, chapters: Vec<Chapter>) -> Self {
        Self { standing, lines: Lines::new(side, &chapters), chapters }
    }

    /// Whose it is.
    pub fn side(&self) -> Color {
        self.lines.side
    }

    /// Where it is in its history.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Its chapters, in the order in which they were added.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Its positions.
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The move and the notes at a place.
    pub fn node(&self, place: Place) -> Node<'_> {
        self.chapters[place.chapter].game.node(place.node)
    }

    /// Every chapter as PGN, with all its tags and notes.
    pub fn to_pgn(&self) -> String {
        self.chapters.iter().map(|chapter| chapter.game.to_string()).collect()
    }

    /// Goes back to before the last change, if there is one to undo.
    pub fn undo(&self, store: &mut Store) -> Result<Option<Self>, Error> {
        self.standing.undone().map(|to| self.go(store, to)).transpose()
    }

    /// Makes the last change that was undone again, if there is one.
    pub fn redo(&self, store: &mut Store) -> Result<Option<Self>, Error> {
        self.standing.redone().map(|to| self.go(store, to)).transpose()
    }

    fn go(&self, store: &mut Store, to: Standing) -> Result<Self, Error> {
        let next = Self::load_at(store, self.side(), to)?;
        self.step(store, next, Vec::new())
    }

    /// Stores the step from this to `next`, with its cards.
    pub(crate) fn step(
        &self,
        store: &mut Store,
        next: Self,
        chapters: Vec<StoredChapter>,
    ) -> Result<Self, Error> {
        let (cards, withdrawn) = (cards::changed(self, &next), cards::withdrawn(self, &next));
        let step = Step { to: next.standing, chapters, cards, withdrawn };
        let standing = store.step_repertoire(self.side(), step)?.ok_or(Error::Changed)?;
        Ok(Self { standing, ..next })
    }
}

pub(crate) fn read(StoredChapter { id, origin, pgn }: &StoredChapter) -> Result<Chapter, Error> {
    let text = pgn.as_deref().unwrap_or_default();
    // Reading chess alone is quicker, but refuses a diagram.
    let game = text.parse().ok().or_else(|| AnyGame::salvage(text).ok()?.to_chess());
    Ok(Chapter { id: *id, origin: origin.clone(), game: Arc::new(game.ok_or(Error::Unreadable(*id))?) })
}
