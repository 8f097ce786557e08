//! What was wrong or odd in a PGN or a list of positions, in a person's words.

use ferz_formats::{Place, epd, pgn};
use ferz_locale::{Message, message};

use crate::editor::fen_fault;

const MOST_PROBLEMS: usize = 5;

/// The first few things that were wrong with an upload.
#[derive(Clone, Default, serde::Serialize, ts_rs::TS)]
pub(crate) struct Problems(Vec<Message>);

impl Problems {
    pub(crate) fn note(&mut self, problem: Message) {
        if self.0.len() < MOST_PROBLEMS {
            self.0.push(problem);
        }
    }
}

fn at(place: &Place, problem: Message) -> Message {
    match (place.line().map(|line| line.to_string()), place.game().map(|game| game.to_string())) {
        (Some(line), Some(game)) => message!("read-in-game", game = game, line = line, problem = problem),
        (Some(line), None) => message!("read-at-line", line = line, problem = problem),
        _ => problem,
    }
}

/// The readers give some causes only as English, which quotes the text at fault between backticks.
fn quotation(cause: &str) -> &str {
    cause.split_once('`').and_then(|(_, rest)| rest.rsplit_once('`')).map_or("…", |(quoted, _)| quoted)
}

pub(crate) fn pgn_error(error: &pgn::Error) -> Message {
    let problem = match &error.cause {
        pgn::Cause::NoGames(_) => return message!("read-nothing"),
        pgn::Cause::Io(_) => message!("read-broken-file"),
        pgn::Cause::Syntax { fault: pgn::Fault::MissingFen, .. } => message!("read-no-start"),
        pgn::Cause::Syntax { text, .. } | pgn::Cause::Move { text, .. } => {
            message!("read-unreadable", text = text.as_str())
        }
        pgn::Cause::LargeGame => message!("read-large-game"),
        pgn::Cause::Variant(name) => message!("read-variant", name = name.as_str()),
        pgn::Cause::Position(error) => fen_fault(*error),
        _ => message!("read-no-start"),
    };
    at(&error.place, problem)
}

pub(crate) fn pgn_warning(warning: &pgn::Warning) -> Message {
    let two_results = |tag: &str, moves: &str| message!("read-two-results", tag = tag, moves = moves);
    let problem = match &warning.cause {
        pgn::Oddity::Skipped { lines, .. } => message!("read-skipped", count = *lines),
        pgn::Oddity::RepeatedTag { name, .. } => message!("read-repeated-tag", name = name.as_str()),
        pgn::Oddity::Mended(error) => message!("read-mended", why = fen_fault(*error)),
        pgn::Oddity::MoveNumber { expected, found } => {
            message!("read-move-number", expected = expected.to_string(), found = found.to_string())
        }
        pgn::Oddity::NoResult => message!("read-no-result"),
        pgn::Oddity::TwoResults { tag, moves } => two_results(tag.as_str(), moves.as_str()),
        pgn::Oddity::TwoRulings { tag, moves } => two_results(tag, moves),
        pgn::Oddity::Damaged(cause) => message!("read-damaged", text = quotation(cause)),
        pgn::Oddity::Language(_) => message!("read-language"),
        pgn::Oddity::ImpossibleResult(result) => message!("read-impossible-result", result = result.as_str()),
        _ => message!("read-unchecked"),
    };
    at(&warning.place, problem)
}

pub(crate) fn epd_error(error: &epd::Error) -> Message {
    match &error.cause {
        epd::Cause::Position(fault) if error.place.line() == Some(1) => fen_fault(*fault),
        epd::Cause::Position(fault) => at(&error.place, fen_fault(*fault)),
        epd::Cause::Io(_) => at(&error.place, message!("read-broken-file")),
        other => at(&error.place, message!("read-unreadable", text = quotation(&other.to_string()))),
    }
}

pub(crate) fn epd_warning(warning: &epd::Warning) -> Message {
    let problem = match &warning.cause {
        epd::Oddity::Mended(error) => message!("read-mended", why = fen_fault(*error)),
        other => message!("read-unreadable", text = quotation(&other.to_string())),
    };
    at(&warning.place, problem)
}
