//! The games as numeric codes, with preambles that hold what is known and what the file declares.

use std::io::Write;
use std::ops::BitOr;

use ferz_chess::UciMove;
use ferz_formats::Folder;
use ferz_formats::codes::{EngineFlags, Event, EventFlags, Record};

use super::results::CODES;
use super::{ALL_ROUNDS, Format, Tournament};
use crate::arena::Arena;
use crate::record::Verdict;
use crate::spec::Player;
use crate::{Ending, Error, Variant};

pub(super) fn write(folder: &mut Folder, tournament: &Tournament, arena: &Arena) -> Result<(), Error> {
    let (mut output, path) = (folder.create(CODES)?, &folder.path().join(CODES));
    let event = event_flags(tournament, &arena.players);
    arena.journal.replay(|game| {
        let Some(sheet) = game.sheet else { return Ok(()) };
        let Some(played) = sheet.game.to_chess() else { return Ok(()) };
        let mut record = Record::new(*played.start());
        record.event = Some(event);
        [record.white, record.black] =
            game.fixture.players.map(|player| Some(engine_flags(tournament, player)));
        played
            .moves()
            .iter()
            .try_for_each(|&mv| record.play(mv))
            .map_err(|error| Error::file(path, error))?;
        conclude(&mut record, &game.verdict);
        write!(output, "{record}").map_err(|error| Error::file(path, error))
    })?;
    Ok(output.finish()?)
}

fn conclude(record: &mut Record, verdict: &Verdict) {
    let mover = !record.position().turn();
    if let Some(UciMove { from, to, .. }) = verdict.attempt {
        record.add_illegal_move(from, to);
    }
    let (event, side) = match (verdict.ending, verdict.winner) {
        // Playing the move has recorded these.
        (Ending::Checkmate | Ending::Stalemate, _) => return,
        (Ending::FiftyMoves, _) => (Event::FIFTY_MOVES, mover),
        (Ending::Repetition, _) => (Event::REPETITION, mover),
        // The scheme has no event for a draw by adjudication.
        (Ending::Adjudication | Ending::Tablebase, None) => (Event::DRAW_AGREED, mover),
        (_, None) => (Event::INSUFFICIENT_MATERIAL, mover),
        (Ending::Resignation, Some(winner)) => (Event::RESIGNATION, !winner),
        (Ending::TimeForfeit, Some(winner)) => (Event::LOSS_ON_TIME, !winner),
        (Ending::Stall | Ending::Crash, Some(winner)) => (Event::MALFUNCTION, !winner),
        (Ending::IllegalMove | Ending::Refusal, Some(winner)) => (Event::FORFEIT, !winner),
        (Ending::Walkover, Some(winner)) => (Event::WALKOVER, winner),
        (_, Some(winner)) => (Event::WIN_BY_ADJUDICATION, winner),
    };
    record.add_event(event, side);
}

fn those_that_hold<F: BitOr<Output = F>>(declared: F, facts: impl IntoIterator<Item = (bool, F)>) -> F {
    facts.into_iter().filter(|fact| fact.0).fold(declared, |all, fact| all | fact.1)
}

fn event_flags(tournament: &Tournament, players: &[Player]) -> EventFlags {
    let Tournament { format, random_rounds, ref conditions, .. } = *tournament;
    let clocks = players.iter().map(|player| (true, EventFlags::from_time_control(&player.limits.tag())));
    let facts = [
        (format == Format::Swiss, EventFlags::SWISS),
        (format == Format::SingleElimination, EventFlags::SINGLE_ELIMINATION),
        (format == Format::DoubleElimination, EventFlags::DOUBLE_ELIMINATION),
        (format == Format::TripleElimination, EventFlags::TRIPLE_ELIMINATION),
        (format == Format::RoundRobin, EventFlags::ROUND_ROBIN),
        (format.lives() > 1, EventFlags::BRACKETS),
        (tournament.final_games.is_some(), EventFlags::FINAL),
        ((1..ALL_ROUNDS).contains(&random_rounds), EventFlags::RANDOM_FIRST_PAIRING),
        (random_rounds == ALL_ROUNDS, EventFlags::RANDOM_PAIRING),
        (players.iter().any(|player| player.limits.depth.is_some()), EventFlags::DEPTH_LIMITED),
        (conditions.ponder, EventFlags::PONDERING),
        (!conditions.books, EventFlags::NO_BOOKS),
        (conditions.hash.is_some() && players.iter().all(|player| player.sizes_hash), EventFlags::EQUAL_HASH),
        (true, EventFlags::RUN_BY_ORGANISER | EventFlags::this_machine()),
    ];
    those_that_hold(tournament.declared, facts.into_iter().chain(clocks))
}

fn engine_flags(tournament: &Tournament, player: usize) -> EngineFlags {
    let entrant = &tournament.entrants[player];
    let band = entrant.rating.map(|rating| (true, EngineFlags::from_rating(rating.into())));
    let chess960 = (tournament.conditions.variant == Variant::Chess960, EngineFlags::CHESS960);
    those_that_hold(entrant.declared, band.into_iter().chain([chess960]))
}
