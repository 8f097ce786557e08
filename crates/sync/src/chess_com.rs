//! chess.com has an archive for each month, with the games that ended in it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::http::Question;
use crate::run::Run;

/// An archive may lag by a day, so the last month's can still grow after this month's has begun.
const GROWING_MONTHS: usize = 2;

/// By `YYYY/MM`.
type State = BTreeMap<String, Month>;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Month {
    etag: Option<String>,
    /// Whether it was fetched when it could no longer grow.
    is_complete: bool,
}

#[derive(Deserialize)]
struct Player {
    #[serde(default)]
    status: String,
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Archive {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    url: String,
    /// A game of bughouse has none.
    pgn: Option<String>,
    #[serde(default)]
    end_time: i64,
}

pub(crate) fn sync(run: &mut Run) -> Result<(), Error> {
    let player = format!("/pub/player/{}", run.account.id());
    run.require_open(player.clone(), |player: Player| player.status.starts_with("closed"))?;
    let reply = run.ask(&Question { path: format!("{player}/games/archives"), ..Question::default() })?;
    if reply.head.status != 200 {
        return Err(run.refusal(&reply));
    }
    let listed: Archives = run.read(&reply)?;
    let months: Option<BTreeSet<&str>> = listed.archives.iter().map(|address| month_of(address)).collect();
    let months = months.ok_or_else(|| run.unreadable("an archive's address names no month"))?;

    let (mut state, mut refused): (State, _) = (run.state()?, None);
    for (age, &name) in months.iter().rev().enumerate() {
        let mut month = state.get(name).cloned().unwrap_or_default();
        if month.is_complete {
            continue;
        }
        let path = format!("{player}/games/{name}");
        let reply = run.ask(&Question { path, etag: month.etag.clone(), ..Question::default() })?;
        match reply.head.status {
            200 => {
                let mut games = match run.read(&reply) {
                    Ok(Archive { games }) => games,
                    Err(error @ (Error::Unreadable(..) | Error::BrokenOff(..))) => {
                        refused = Some(error);
                        continue;
                    }
                    Err(error) => return Err(error),
                };
                games.sort_by_key(|game| game.end_time);
                games.iter().rev().try_for_each(|game| run.take(&game.url, game.pgn.as_deref()))?;
                month.etag = reply.head.etag;
            }
            304 | 410 => {}
            // One month that the service cannot make must not hold the older ones back for good.
            status @ (404 | 500..) => {
                refused = Some(Error::Status(run.account.service, status));
                continue;
            }
            status => return Err(Error::Status(run.account.service, status)),
        }
        month.is_complete = age >= GROWING_MONTHS || reply.head.status == 410;
        state.insert(name.into(), month);
        run.deliver(&state, false)?;
    }
    refused.map_or_else(|| run.deliver(&state, true), Err)
}

/// The `YYYY/MM` at the end of an archive's address. Only that is used, so that no answer can name another host.
fn month_of(address: &str) -> Option<&str> {
    let address = address.trim_end_matches('/');
    let month = address.get(address.len().checked_sub("YYYY/MM".len())?..)?;
    let is_in_place =
        |(index, byte): (usize, u8)| if index == "YYYY".len() { byte == b'/' } else { byte.is_ascii_digit() };
    month.bytes().enumerate().all(is_in_place).then_some(month)
}
