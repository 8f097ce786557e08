//! Kept reviews. What is in one is the business of `ferz-insights`.

use std::collections::HashMap;

use ferz_chess::Color;
use ferz_formats::pgn::Game;
use rusqlite::{OptionalExtension, params};

use crate::cards::{self, Card, CardSource};
use crate::error::Failure;
use crate::{Error, ErrorKind, GameId, Store, pgn};

/// The part of a kept review that is read for every game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Digest {
    /// False if the game has been changed since, if only by a comment.
    pub is_current: bool,
    /// The side whose mistakes are cards.
    pub practised: Option<Color>,
    /// What it says of White and of Black.
    pub facts: [String; 2],
}

/// A review to be kept.
#[derive(Clone, Debug)]
pub struct Keeping {
    /// The game's number.
    pub id: GameId,
    /// The game as it was read for the review.
    pub game: Game,
    /// The whole review.
    pub packed: Vec<u8>,
    /// What it says of White and of Black.
    pub facts: [String; 2],
    /// The side whose mistakes are the cards.
    pub practised: Option<Color>,
    /// All the game's cards.
    pub cards: Vec<Card>,
}

impl Store {
    /// Keeps reviews with their cards. One whose game has been deleted meanwhile is passed over, and one whose game
    /// has been edited is not [current](Digest::is_current).
    pub fn keep_reviews(&mut self, reviews: &[Keeping]) -> Result<(), Error> {
        self.write(|connection| {
            for Keeping { id, game, packed, facts: [white, black], practised, cards } in reviews {
                let is_current = match pgn::chess(connection, *id) {
                    Err(Failure(ErrorKind::NoSuchGame(_))) => continue,
                    stored => stored?.to_string() == game.to_string(),
                };
                let practised = practised.map(|side| side.pick("white", "black"));
                let sql = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)";
                connection
                    .prepare_cached(sql)?
                    .execute(params![id.0, is_current, practised, white, black])?;
                let sql = "INSERT OR REPLACE INTO review_moves VALUES (?, ?)";
                connection.prepare_cached(sql)?.execute(params![id.0, packed])?;
                cards::replace(connection, CardSource::Game(*id), cards)?;
            }
            Ok(())
        })
    }

    /// Drops a game's review and its cards.
    pub fn forget_review(&mut self, id: GameId) -> Result<(), Error> {
        self.write(|connection| {
            connection.execute("DELETE FROM reviews WHERE game = ?", [id.0])?;
            connection.execute("DELETE FROM review_moves WHERE game = ?", [id.0])?;
            cards::replace(connection, CardSource::Game(id), &[])
        })
    }

    /// A game's whole review, which may be of moves that it no longer has.
    pub fn packed_review(&self, id: GameId) -> Result<Option<Vec<u8>>, Error> {
        let sql = "SELECT packed FROM review_moves WHERE game = ?";
        self.read(|connection| Ok(connection.query_row(sql, [id.0], |row| row.get(0)).optional()?))
    }

    /// The digest of every kept review.
    pub fn review_digests(&self) -> Result<HashMap<GameId, Digest>, Error> {
        let read = |row: &rusqlite::Row| {
            let side = |name: String| if name == "black" { Color::Black } else { Color::White };
            let practised = row.get::<_, Option<String>>(2)?.map(side);
            let facts = [row.get(3)?, row.get(4)?];
            Ok((GameId(row.get(0)?), Digest { is_current: row.get(1)?, practised, facts }))
        };
        self.read(|connection| {
            connection.prepare("SELECT * FROM reviews")?.query_and_then([], read)?.collect()
        })
    }
}
