//! The games or positions in what was pasted or dropped, for the user to choose from.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use ferz_formats::pgn::{self, Game};
use ferz_formats::{Format, epd};
use ferz_locale::{Message, message};
use ferz_store::Title;
use serde::Serialize;
use ts_rs::TS;

use super::tags::Tag;
use super::tree::check_size;
use crate::app::Shared;
use crate::failure::{Answer, Failure};
use crate::problems::{self, Problems};
use crate::threads::{blocking, lock};
use crate::uploads;

/// Of a longer file, the board offers only so many games.
const MOST_GAMES: usize = 100;
/// And only so much of their text.
const MOST_OFFERED_BYTES: usize = 32 << 20;

#[derive(Default, Serialize, TS)]
pub(crate) struct Reading {
    games: Vec<Offer>,
    /// Counts those beyond the first few too.
    total: usize,
    problems: Problems,
    #[serde(skip)]
    offered_bytes: usize,
    #[serde(skip)]
    last_error: Option<Message>,
}

#[derive(Serialize, TS)]
#[ts(rename = "OfferedGame")]
struct Offer {
    title: Title,
    date: String,
    result: String,
    pgn: String,
}

impl Reading {
    fn take(&mut self, game: Result<Game, Message>) {
        match game.and_then(|game| check_size(&game).map(|()| game).map_err(|failure| failure.message)) {
            Ok(game) => {
                self.total += 1;
                if self.games.len() < MOST_GAMES && self.offered_bytes < MOST_OFFERED_BYTES {
                    let (pgn, [date, result]) =
                        (game.to_string(), [Tag::Date, Tag::Result].map(|tag| tag.value(&game)));
                    self.offered_bytes += pgn.len();
                    self.games.push(Offer { title: Title::of(&game), date, result, pgn });
                }
            }
            Err(problem) => self.problems.note(self.last_error.insert(problem).clone()),
        }
    }
}

/// Reads PGN, or lines of FEN.
pub(super) async fn read(State(app): Shared, body: Bytes) -> Answer<Json<Reading>> {
    blocking(move || {
        let (_alone, mut reading) = (lock(&app.uploading), Reading::default());
        let mut input = uploads::open(body, &mut reading.problems)?;
        if input.format().is_ok_and(|format| format == Format::Epd) {
            let mut records = epd::Reader::new(input);
            while let Some(record) = records.next() {
                records
                    .warnings()
                    .iter()
                    .for_each(|warning| reading.problems.note(problems::epd_warning(warning)));
                let game = record.map(|record| Game::new(*record.position()));
                reading.take(game.map_err(|error| problems::epd_error(&error)));
            }
        } else {
            let mut games = pgn::Reader::new(input);
            while let Some(game) = games.next() {
                games
                    .warnings()
                    .iter()
                    .for_each(|warning| reading.problems.note(problems::pgn_warning(warning)));
                reading.take(game.map_err(|error| problems::pgn_error(&error)));
            }
        }
        match reading.total {
            0 => Err(Failure::new(reading.last_error.unwrap_or_else(|| message!("read-nothing")))),
            _ => Ok(Json(reading)),
        }
    })
    .await
}
