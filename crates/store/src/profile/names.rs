//! The names under which a profile's owner plays.

use ferz_chess::Color;
use rusqlite::Connection;

use crate::error::Fallible;
use crate::{Error, Source, Store, Summary};

/// Whether this is what a game that was played here calls the engine, at any level.
fn is_ferz(name: &str) -> bool {
    name.split(' ').next() == Some("Ferz")
}

/// One person's names, which tell their side in a game. A name must match whole, in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnNames {
    names: Vec<String>,
    folded: Vec<String>,
}

fn fold(name: &str) -> String {
    name.trim().to_lowercase()
}

/// PGN has `?` for a player who is not known.
fn is_a_name(name: &str) -> bool {
    !matches!(name.trim(), "" | "?")
}

impl OwnNames {
    /// These names, without those that are empty or repeated.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut own = Self::default();
        for name in names {
            let name = name.as_ref().trim();
            if is_a_name(name) && !own.contains(name) {
                own.names.push(name.into());
                own.folded.push(fold(name));
            }
        }
        own
    }

    /// The names, in the order in which they were added.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether this is one of them.
    pub fn contains(&self, name: &str) -> bool {
        self.folded.contains(&fold(name))
    }

    /// The person's side in a stored game, if they had just one. A game against Ferz needs no name.
    pub fn side(&self, game: &Summary) -> Option<Color> {
        let is_own =
            |name: &str, other: &str| self.contains(name) || game.source == Source::Play && is_ferz(other);
        match (is_own(&game.white, &game.black), is_own(&game.black, &game.white)) {
            (true, false) => Some(Color::White),
            (false, true) => Some(Color::Black),
            _ => None,
        }
    }
}

fn own_names(connection: &Connection) -> Fallible<OwnNames> {
    let mut select = connection.prepare_cached("SELECT name FROM own_names ORDER BY id")?;
    let names: Vec<String> = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(OwnNames::new(names))
}

pub(crate) fn add_own_name(connection: &Connection, name: &str) -> Fallible<()> {
    if is_a_name(name) && !own_names(connection)?.contains(name) {
        connection.execute("INSERT INTO own_names (name) VALUES (?)", [name.trim()])?;
    }
    Ok(())
}

pub(crate) fn remove_own_name(connection: &Connection, name: &str) -> Fallible<bool> {
    let own = own_names(connection)?;
    let Some(spelling) = own.names.iter().find(|own| fold(own) == fold(name)) else { return Ok(false) };
    Ok(connection.execute("DELETE FROM own_names WHERE name = ?", [spelling])? > 0)
}

impl Store {
    /// The names under which this store's owner plays.
    pub fn own_names(&self) -> Result<OwnNames, Error> {
        self.read(own_names)
    }

    /// Adds one, unless it is there.
    pub fn add_own_name(&mut self, name: &str) -> Result<(), Error> {
        self.write(|connection| add_own_name(connection, name))
    }

    /// Removes one, and says whether it was there.
    pub fn remove_own_name(&mut self, name: &str) -> Result<bool, Error> {
        self.write(|connection| remove_own_name(connection, name))
    }
}
