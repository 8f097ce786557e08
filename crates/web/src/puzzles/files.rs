//! Puzzles from a file that the page sends: read from a CSV, or made from games.

use std::io::{Cursor, ErrorKind};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use ferz_formats::{Input, pgn};
use ferz_locale::message;
use ferz_puzzles::{CsvError, DEFAULT_EFFORT, Finder, Imported, MakeError, PuzzleSource};
use ferz_store::Store;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::Shared;
use crate::failure::{Answer, Failure};
use crate::problems::{self, Problems};
use crate::review::stopped;
use crate::threads::{blocking, lock};

const MOST_UNPACKED_BYTES: u64 = 64 << 20;
/// Games are searched for this long at a time, and the page asks on for as long as the user wants.
const ROUND: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
pub(crate) struct Start {
    /// The games that earlier rounds have searched.
    #[serde(default)]
    from: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzlesAdded")]
pub(crate) struct Added {
    source: PuzzleSource,
    added: usize,
    known: usize,
    /// Lines or games that could not be read.
    bad: usize,
    problems: Problems,
    /// Where the next round starts, if there are more games.
    next: Option<usize>,
}

pub(crate) async fn add(State(app): Shared, Query(start): Query<Start>, body: Bytes) -> Answer<Json<Added>> {
    blocking(move || {
        let (alone, mut store) = (lock(&app.uploading), app.store()?);
        let text = Input::new("upload", Cursor::new(body)).with_limit(MOST_UNPACKED_BYTES).read_to_string();
        let text = text.map_err(|error| match error.cause.kind() {
            ErrorKind::FileTooLarge => Failure::too_large(message!("tactics-too-large")),
            _ => Failure::new(message!("read-broken-file")),
        })?;
        if let Some(added) = import(&mut store, &text)? {
            return Ok(Json(added));
        }
        drop(alone);
        let _permit = app.permit()?;
        make(&mut store, text, start.from).map(Json)
    })
    .await
}

/// Nothing, if the text is no CSV of puzzles.
fn import(store: &mut Store, text: &str) -> Answer<Option<Added>> {
    let (mut tally, mut problems) = (Imported::default(), Problems::default());
    let ending = ferz_puzzles::import(store, Input::from_text(text), &mut tally, |line, fault| {
        fault.iter().for_each(|_| problems.note(message!("tactics-bad-line", line = line.to_string())));
        ControlFlow::Continue(())
    });
    let Imported { added, known, bad, .. } = tally;
    match ending {
        Ok(()) => Ok(Some(Added { source: PuzzleSource::Imported, added, known, bad, problems, next: None })),
        Err(CsvError::Store(error)) => Err(error.into()),
        Err(_) => Ok(None),
    }
}

fn make(store: &mut Store, text: String, from: usize) -> Answer<Added> {
    let (stop, began) = (AtomicBool::new(false), Instant::now());
    let mut finder = Finder::new(DEFAULT_EFFORT, &stop);
    let (source, problems) = (PuzzleSource::Made, Problems::default());
    let mut tally = Added { source, added: 0, known: 0, bad: 0, problems, next: None };
    let mut games = pgn::Reader::new(Input::from_text(text)).enumerate().skip(from).peekable();
    let is_no_game = |game: &Result<_, pgn::Error>| {
        game.as_ref().is_err_and(|error| matches!(error.cause, pgn::Cause::NoGames(_)))
    };
    if games.peek().is_none_or(|(_, game)| is_no_game(game)) {
        return Err(Failure::new(message!("tactics-wrong-file")));
    }
    for (index, game) in games {
        if index > from && began.elapsed() > ROUND {
            return Ok(Added { next: Some(index), ..tally });
        }
        match game.map(|game| ferz_puzzles::make(store, &mut finder, &game)) {
            Ok(Ok(made)) => {
                tally.added += made.added;
                tally.known += made.puzzles.len() - made.added;
            }
            Ok(Err(MakeError::Store(error))) => return Err(error.into()),
            Ok(Err(MakeError::Cancelled(cancelled))) => return Err(stopped(cancelled)),
            Err(error) => {
                tally.bad += 1;
                tally.problems.note(problems::pgn_error(&error));
            }
        }
    }
    Ok(tally)
}
