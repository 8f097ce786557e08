//! A search, as the page's address has it.

use std::str::FromStr;

use ferz_chess::{CastlingMode, Position};
use ferz_locale::message;
use ferz_query::BadFilter;
use ferz_store::{Order, Query, Scope};
use serde::Deserialize;

use crate::editor::read_position;
use crate::failure::{Answer, Failure};

#[derive(Deserialize)]
pub(crate) struct Filter {
    /// A collection's name. With neither this nor `mine`, all games are searched.
    collection: Option<String>,
    mine: Option<String>,
    player: Option<String>,
    opponent: Option<String>,
    /// The player's.
    colour: Option<String>,
    opening: Option<String>,
    event: Option<String>,
    result: Option<String>,
    min_elo: Option<String>,
    max_elo: Option<String>,
    date: Option<String>,
    material: Option<String>,
    pawns: Option<String>,
    fen: Option<String>,
    #[serde(default)]
    order: Order,
    reversed: Option<String>,
    offset: Option<u64>,
    limit: Option<u64>,
    /// By which the page can ask how far the search has come, and stop it.
    pub job: Option<u64>,
}

/// The page offers to put `nearest` into the field.
fn refusal(field: &str, nearest: String) -> Failure {
    Failure::new(message!("games-bad-filter", field = field, nearest = nearest))
}

fn read<T>(field: &str, text: &Option<String>, parse: fn(&str) -> Result<T, BadFilter>) -> Answer<Option<T>> {
    text.as_deref().map(parse).transpose().map_err(|bad| refusal(field, bad.nearest))
}

impl Filter {
    pub fn query(&self) -> Answer<Query> {
        let mut query = Query::default();
        let whole = if self.mine.is_some() { Scope::Own } else { Scope::All };
        query.scope = self.collection.clone().map_or(whole, Scope::Collection);
        let (player, opponent) = (self.player.clone(), self.opponent.clone());
        match self.colour.as_deref() {
            Some("white") => (query.white, query.black) = (player.clone(), opponent.clone()),
            Some("black") => (query.black, query.white) = (player.clone(), opponent.clone()),
            _ => {}
        }
        (query.player, query.opponent) = (player, opponent);
        (query.opening, query.event) = (self.opening.clone(), self.event.clone());
        query.result = read("result", &self.result, FromStr::from_str)?;
        query.min_elo = read("min_elo", &self.min_elo, ferz_query::rating)?;
        query.max_elo = read("max_elo", &self.max_elo, ferz_query::rating)?;
        query.dates = read("date", &self.date, FromStr::from_str)?;
        query.material = read("material", &self.material, FromStr::from_str)?;
        query.pawns = read("pawns", &self.pawns, FromStr::from_str)?;
        if let Some((least, _)) = query.min_elo.zip(query.max_elo).filter(|(least, most)| least > most) {
            return Err(refusal("max_elo", least.to_string()));
        }
        if let Some(fen) = &self.fen {
            query.position = Some(read_position(fen)?);
            query.position_in_chess960 =
                Position::mend_fen(fen, CastlingMode::Chess960).ok().map(|mended| mended.0);
        }
        Ok(query)
    }

    /// With the order, and one page of at most `most` games.
    pub fn listing(&self, most: u64) -> Answer<Query> {
        let mut query = self.query()?;
        (query.order, query.reversed) = (self.order, self.reversed.is_some());
        (query.offset, query.limit) = (self.offset.unwrap_or(0), Some(self.limit.unwrap_or(most).min(most)));
        Ok(query)
    }
}
