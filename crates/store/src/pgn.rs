//! Stored games as PGN.

use ferz_formats::codes::{self, Code};
use ferz_formats::openings;
use ferz_formats::pgn::{AnyGame, Eval, Game, NodeId};
use rusqlite::Connection;

use crate::error::{Fallible, damaged};
use crate::{Error, ErrorKind, Event, EventKind, GameId, Record, Source, Store, boards, import, saving};

impl Store {
    /// As [`game`](Self::game), for what needs a game of chess or Chess960.
    ///
    /// # Errors
    /// [`ErrorKind::NotChess`] for another variant, and [`ErrorKind::Unplayable`] for a game with no board.
    pub fn pgn(&self, id: GameId) -> Result<Game, Error> {
        self.read(|connection| chess(connection, id))
    }

    /// Any game as PGN. An imported one has its own tags, comments and variations, and may not be
    /// [playable](Game::is_playable).
    pub fn game(&self, id: GameId) -> Result<AnyGame, Error> {
        self.read(|connection| pgn(connection, id))
    }
}

pub(crate) fn chess(connection: &Connection, id: GameId) -> Fallible<Game> {
    let game = pgn(connection, id)?;
    if !game.is_playable() {
        return Err(ErrorKind::Unplayable(id).into());
    }
    Ok(game.to_chess().ok_or(ErrorKind::NotChess(id, game.variant()))?)
}

pub(crate) fn pgn(connection: &Connection, id: GameId) -> Fallible<AnyGame> {
    if let Some(game) = imported(connection, id)? {
        return Ok(game);
    }
    let mut game = saving::load(connection, id)?.to_pgn();
    let mut date = connection.prepare_cached("SELECT date FROM games WHERE id = ?")?;
    game.set_tag("Date", &date.query_row([id.0], |row| row.get::<_, String>(0))?);
    Ok(boards::annotated(connection, id, &game)?.unwrap_or(game))
}

pub(crate) fn imported(connection: &Connection, id: GameId) -> Fallible<Option<AnyGame>> {
    let Some(text) = import::text::read(connection, id)? else { return Ok(None) };
    parse(&text).map(Some).ok_or_else(|| damaged(id, "PGN text"))
}

/// Reads a text from the file, unless it is damaged.
pub(crate) fn parse(text: &str) -> Option<AnyGame> {
    // SQLite cannot tell when the last page of a long text has been wiped.
    AnyGame::salvage(text).ok().filter(|_| !text.ends_with('\0'))
}

impl Record {
    /// The players, the moves and the result.
    pub(crate) fn bare_pgn(&self) -> AnyGame {
        let mut game = AnyGame::of(&self.replay());
        if self.chess960 {
            game.set_chess960();
        }
        game.set_tag("Event", if self.source == Source::Gui { "Engine game" } else { "Casual game" });
        game.set_tag("White", &self.white);
        game.set_tag("Black", &self.black);
        game.set_result(self.ending.map(|ending| ending.result()).unwrap_or_default());
        game
    }

    /// The game as PGN, with its clocks, its scores, and as `[%event]` those events that have a numeric code.
    pub fn to_pgn(&self) -> AnyGame {
        let mut game = self.bare_pgn();
        if let Some(control) = self.settings.get("time_control") {
            // The first release wrote `300+0` and `40/5400+0`.
            game.set_tag("TimeControl", control.strip_suffix("+0").unwrap_or(control));
        }
        if let Some(opening) = openings::classify(game.chess_positions()) {
            game.set_tag("ECO", opening.eco);
            game.set_tag("Opening", opening.name);
        }
        let nodes: Vec<_> =
            [NodeId::ROOT].into_iter().chain(game.main_line().map(|node| node.id())).collect();
        let mut mover = self.start.turn();
        for (&node, played) in nodes[1..].iter().zip(&self.moves) {
            // A mated position has no evaluation.
            if let Some(eval) =
                played.score.map(|score| score.after_move(mover)).filter(|&eval| eval != Eval::Mate(0))
            {
                game.set_eval(node, eval);
            }
            if let Some(clock) = played.clock {
                game.set_clock(node, clock);
            }
            if let Some(elapsed) = played.elapsed {
                game.set_elapsed(node, elapsed);
            }
            mover = !mover;
        }
        // An event in a line that was taken back goes to where that line left the game.
        let mut standing = nodes.len() - 1;
        let mut places: Vec<_> = (self.events.iter().rev())
            .map(|event| {
                standing = standing.min(event.ply);
                (nodes[standing], event)
            })
            .collect();
        places.reverse();
        // However often a game is put aside at one move, PGN says so once.
        let is_pause = |event: &Event| coded(event.kind) == Some(codes::Event::SUSPENSION);
        places.dedup_by(|next, last| next.0 == last.0 && is_pause(next.1) && is_pause(last.1));
        for (node, event) in places {
            if let Some(coded) = coded(event.kind) {
                game.add_comment(node, &format!("[%event {}]", Code::from_event(coded, event.side)));
            }
        }
        if let Some(ending) = self.ending {
            ending.reason.termination_tag().into_iter().for_each(|why| game.set_tag("Termination", why));
            game.add_comment(game.end().id(), &format!("{ending}."));
        }
        game
    }
}

fn coded(kind: EventKind) -> Option<codes::Event> {
    match kind {
        EventKind::Hint => Some(codes::Event::HINT),
        EventKind::TakeBack | EventKind::Redo => Some(codes::Event::UNDO_OR_REDO),
        EventKind::IllegalMove => Some(codes::Event::ILLEGAL_MOVE),
        EventKind::Suspension | EventKind::Resumption => Some(codes::Event::SUSPENSION),
        EventKind::MoveNow => Some(codes::Event::MOVE_NOW),
        _ => None,
    }
}
