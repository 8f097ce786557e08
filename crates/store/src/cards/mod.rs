//! Cards for practice: the user's mistakes, repertoire moves and puzzles, each with its schedule.
//!
//! A source of cards says what there should be, as often as it likes. A card that is there already takes the new
//! contents and keeps its schedule.

mod queue;

use std::collections::HashSet;

use ferz_chess::{Color, Game, Move, Position};
use ferz_locale::Message;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

pub use self::queue::{CardCounts, CardId, Day, Deck, Schedule, StoredCard};
use crate::error::Fallible;
use crate::names::move_text;
use crate::{Error, ErrorKind, GameId, Store};

/// Where a card comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum CardKind {
    /// A mistake in one of the user's games.
    Mistake,
    /// A move of the user's repertoire.
    Repertoire,
    /// A puzzle.
    Puzzle,
}

impl CardKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Mistake, Self::Repertoire, Self::Puzzle];

    /// Its name in the file and in JSON.
    pub const fn name(self) -> &'static str {
        ["mistake", "repertoire", "puzzle"][self as usize]
    }
}

/// A position in which the user is to find a move, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// Its kind.
    pub kind: CardKind,
    /// Names it among the cards of its kind. The key of a game's card must have the game's number in it.
    pub key: String,
    /// The moves that lead to the position, which is this game's last. The side to move there is the user's.
    pub lead: Game,
    /// What is asked: the user's move, and after it any replies and further moves.
    pub line: Vec<Move>,
    /// Other first moves that are right too. They end the card.
    pub also: Vec<Move>,
    /// How play goes on after the line. It is shown, and not asked for.
    pub sequel: Vec<Move>,
    /// The move that the user played there.
    pub played: Option<Move>,
    /// The game, and that move's ply in it, from 1. The card goes when the game does.
    pub game: Option<(GameId, usize)>,
    /// The opponent of a mistake, the opening of a repertoire move, or the name of a puzzle.
    pub title: String,
    /// Why the move that was played is wrong.
    pub reason: Vec<Message>,
    /// The user's own note, shown with the answer.
    pub comment: String,
    /// Of the cards of a kind that were never asked, the highest comes first; then the first that was added.
    pub priority: i64,
}

/// All the cards that one source answers for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSource {
    /// The mistakes of a game.
    Game(GameId),
    /// The repertoire of a colour.
    Repertoire(Color),
}

/// The column `contents`. Moves are UCI, with spaces between them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Contents {
    start: String,
    lead: String,
    line: String,
    also: String,
    sequel: String,
    played: String,
    ply: usize,
    title: String,
    reason: Vec<Message>,
    comment: String,
}

/// Moves as the file has them.
pub(crate) fn moves_text(moves: &[Move]) -> String {
    moves.iter().map(|&mv| move_text(mv)).collect::<Vec<_>>().join(" ")
}

/// Plays the moves of such a text.
fn play(game: &mut Game, text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|uci| game.play_uci(uci).ok()).collect()
}

fn side_name(side: Color) -> &'static str {
    side.pick("white", "black")
}

impl Card {
    /// A card that asks for `line` at the end of `lead`, and has nothing else.
    pub fn new(kind: CardKind, key: impl Into<String>, lead: Game, line: Vec<Move>) -> Self {
        Self {
            kind,
            key: key.into(),
            lead,
            line,
            also: Vec::new(),
            sequel: Vec::new(),
            played: None,
            game: None,
            title: String::new(),
            reason: Vec::new(),
            comment: String::new(),
            priority: 0,
        }
    }

    /// The position that is asked about.
    pub fn position(&self) -> &Position {
        self.lead.position()
    }

    fn contents(&self) -> Contents {
        Contents {
            start: self.lead.start().to_string(),
            lead: moves_text(self.lead.moves()),
            line: moves_text(&self.line),
            also: moves_text(&self.also),
            sequel: moves_text(&self.sequel),
            played: moves_text(self.played.as_slice()),
            ply: self.game.map_or(0, |(_, ply)| ply),
            title: self.title.clone(),
            reason: self.reason.clone(),
            comment: self.comment.clone(),
        }
    }

    /// Nothing, if the line is empty or a move is not legal.
    fn from_contents(kind: CardKind, key: String, game: Option<GameId>, contents: Contents) -> Option<Self> {
        let mut lead = Game::new(Position::from_fen_leniently(&contents.start).ok()?);
        play(&mut lead, &contents.lead)?;
        let position = *lead.position();
        let choices = |text: &str| -> Option<Vec<Move>> {
            text.split_whitespace().map(|uci| position.parse_uci(uci).ok()).collect()
        };
        let mut ahead = Game::new(position);
        let line = play(&mut ahead, &contents.line).filter(|line| !line.is_empty())?;
        Some(Self {
            also: choices(&contents.also)?,
            sequel: play(&mut ahead, &contents.sequel)?,
            played: choices(&contents.played)?.pop(),
            game: game.map(|id| (id, contents.ply)),
            title: contents.title,
            reason: contents.reason,
            comment: contents.comment,
            ..Self::new(kind, key, lead, line)
        })
    }

    fn check(&self) -> Fallible<()> {
        let position = self.position();
        let mut ahead = *position;
        let is_sound = !self.line.is_empty()
            && self.also.iter().chain(&self.played).all(|&mv| position.is_legal(mv))
            && self.line.iter().chain(&self.sequel).all(|&mv| ahead.play(mv).is_ok());
        if is_sound { Ok(()) } else { Err(ErrorKind::IllegalMove(self.lead.ply() + 1).into()) }
    }
}

impl Store {
    /// Adds these cards, or brings them up to date.
    ///
    /// # Errors
    /// If a card asks for no move, or has one that is not legal; then none is added.
    pub fn put_cards(&mut self, cards: &[Card]) -> Result<(), Error> {
        self.write(|connection| put(connection, cards))
    }

    /// Makes these the only cards of a source. A card that goes has its schedule again if it comes back.
    pub fn replace_cards(&mut self, source: CardSource, cards: &[Card]) -> Result<(), Error> {
        self.write(|connection| replace(connection, source, cards))
    }

    /// Takes cards out of practice, by their keys. A card that goes has its schedule again if it comes back.
    pub fn remove_cards(&mut self, kind: CardKind, keys: &[String]) -> Result<(), Error> {
        self.write(|connection| remove(connection, kind, keys))
    }
}

/// [`Store::put_cards`], within a transaction.
pub(crate) fn put(connection: &Connection, cards: &[Card]) -> Fallible<()> {
    let mut upsert = connection.prepare_cached(
        "INSERT INTO cards (kind, key, game, side, position, priority, contents)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT (kind, key) DO UPDATE
         SET game = ?3, side = ?4, position = ?5, priority = ?6, contents = ?7,
             state = iif(state = 'withdrawn', 'active', state)
         WHERE contents != ?7 OR priority != ?6 OR game IS NOT ?3 OR state = 'withdrawn'",
    )?;
    for card in cards {
        card.check()?;
        let (position, game) = (card.position(), card.game.map(|(id, _)| id.0));
        let contents = serde_json::to_string(&card.contents()).expect("every key is text");
        let (side, hash) = (side_name(position.turn()), position.zobrist().cast_signed());
        upsert.execute(params![card.kind.name(), card.key, game, side, hash, card.priority, contents])?;
    }
    Ok(())
}

/// [`Store::replace_cards`], within a transaction.
pub(crate) fn replace(connection: &Connection, source: CardSource, cards: &[Card]) -> Fallible<()> {
    let keys = |sql: &str, of: &dyn rusqlite::ToSql| -> Fallible<Vec<String>> {
        Ok(connection.prepare_cached(sql)?.query_map([of], |row| row.get(0))?.collect::<Result<_, _>>()?)
    };
    let (kind, mut stale) = match source {
        CardSource::Game(id) => (CardKind::Mistake, keys("SELECT key FROM cards WHERE game = ?", &id.0)?),
        CardSource::Repertoire(side) => {
            let sql = "SELECT key FROM cards WHERE kind = 'repertoire' AND side = ? AND state = 'active'";
            (CardKind::Repertoire, keys(sql, &side_name(side))?)
        }
    };
    let kept: HashSet<&str> = cards.iter().map(|card| card.key.as_str()).collect();
    stale.retain(|key| !kept.contains(key.as_str()));
    remove(connection, kind, &stale)?;
    put(connection, cards)
}

/// [`Store::remove_cards`], within a transaction.
pub(crate) fn remove(connection: &Connection, kind: CardKind, keys: &[String]) -> Fallible<()> {
    for sql in [
        "DELETE FROM cards WHERE kind = ? AND key = ? AND state = 'active' AND due IS NULL",
        "UPDATE cards SET state = 'withdrawn' WHERE kind = ? AND key = ? AND state = 'active'",
    ] {
        let mut statement = connection.prepare_cached(sql)?;
        keys.iter().try_for_each(|key| statement.execute([kind.name(), key.as_str()]).map(drop))?;
    }
    Ok(())
}
