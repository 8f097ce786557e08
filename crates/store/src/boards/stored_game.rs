//! A board that edits a stored game.
//!
//! An imported game is replaced by each edit. A played one keeps its record, and takes its notes from the board.

use ferz_chess::Color;
use ferz_formats::pgn::{AnyGame, Game, GameResult};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Board, BoardId, Edit, Title, history};
use crate::error::Fallible;
use crate::index::{self, Trace};
use crate::{Error, ErrorKind, GameId, Import, Store, import, pgn};

impl Store {
    /// The board that edits a stored game. If it is new, it is seen from `orientation`.
    ///
    /// # Errors
    /// As [`pgn`](Self::pgn).
    pub fn board_of(&mut self, id: GameId, orientation: Color) -> Result<Board, Error> {
        self.write(|connection| {
            let game = pgn::chess(connection, id)?;
            let known =
                connection.query_row("SELECT id FROM boards WHERE game = ?", [id.0], |row| row.get(0));
            if let Some(known) = known.optional()? {
                let board = super::load(connection, BoardId(known))?;
                if !board.is_played || is_same_game(&board.game, &game) {
                    return Ok(board);
                } else if board.revision > 0 && goes_on(&board.game, &game) {
                    return history::record(connection, &board, &game, Edit::default());
                }
                detach(connection, id)?;
            }
            super::load(connection, super::add(connection, &game, Some(id), orientation)?)
        })
    }

    /// Adds a board's game to the stored games, where its later edits go too. One with no players or date is dated
    /// today.
    ///
    /// # Errors
    /// [`ErrorKind::Twin`] if the very same game is there already, and [`ErrorKind::BoardChanged`] if `board` is not
    /// the latest revision.
    pub fn store_board(&mut self, board: &Board) -> Result<Board, Error> {
        let twins = self.own_twins()?;
        self.write(|connection| {
            if board.stored_as.is_some() {
                return super::load(connection, board.id);
            }
            let imported = import::import_unmerged(connection, twins, &Import::new(&board.game))?;
            if !imported.is_new {
                return Err(ErrorKind::Twin(imported.id).into());
            }
            let sql = "UPDATE boards SET game = ?, revision = revision + 1 WHERE id = ? AND revision = ?";
            if connection.execute(sql, [imported.id.0, board.id.0, board.revision])? == 0 {
                return Err(ErrorKind::BoardChanged(board.id).into());
            }
            let board = super::load(connection, board.id)?;
            let Title { white, black, .. } = Title::of(&board.game);
            let is_dated = board.game.tag("Date").is_some_and(|date| !date.starts_with('?'));
            if is_dated || !white.is_empty() || !black.is_empty() {
                return Ok(board);
            }
            let today = "SELECT strftime('%Y.%m.%d', 'now', 'localtime')";
            let mut game = board.game.clone();
            game.set_tag("Date", &connection.query_row(today, [], |row| row.get::<_, String>(0))?);
            let edit = Edit { node_before: &board.node, node_after: &board.node, is_destructive: false };
            history::record(connection, &board, &game, edit)
        })
    }
}

/// Brings the stored game of `board`, if it has one, up to `game`.
pub(super) fn follow(connection: &Connection, board: &Board, game: &Game) -> Fallible<()> {
    let Some(id) = board.stored_as else { return Ok(()) };
    if board.is_played {
        let [date, event, white, black] = ["Date", "Event", "White", "Black"].map(|name| game.tag(name));
        let sql = "UPDATE games SET (date, event, white, black) = (?, ?, ?, ?) WHERE id = ?";
        connection.prepare_cached(sql)?.execute(params![date, event, white, black, id.0])?;
        return index::update(connection, id, &Trace::of(game));
    }
    Import::new(game).replace(connection, id)
}

/// Makes `game` the text of an imported game by an edit of its board. Says whether it has one.
pub(crate) fn rewrite(connection: &Connection, id: GameId, game: &Game) -> Fallible<bool> {
    let board = connection.query_row("SELECT id FROM boards WHERE game = ?", [id.0], |row| row.get(0));
    let Some(board) = board.optional()? else { return Ok(false) };
    let board = super::load(connection, BoardId(board))?;
    let edit = Edit { node_before: &board.node, node_after: &board.node, is_destructive: true };
    history::record(connection, &board, game, edit).map(|_| true)
}

/// Parts a game from its board. Any notes stay, as a board of their own; one that was only looked at is listed no more.
fn detach(connection: &Connection, id: GameId) -> Fallible<()> {
    let sql = "UPDATE boards SET (game, revision, preview) = (NULL, revision + (revision > 0), iif(revision > 0, preview, ''))
               WHERE game = ?";
    connection.execute(sql, [id.0])?;
    Ok(())
}

/// Keeps the notes on a played game whose moves have been taken back, which would otherwise be in no export.
pub(crate) fn keep_notes_that_no_longer_fit(
    connection: &Connection,
    id: GameId,
    played: &AnyGame,
) -> Fallible<()> {
    match notes(connection, id)? {
        Some(notes) if !is_same_game(&notes, played) && !goes_on(&notes, played) => detach(connection, id),
        _ => Ok(()),
    }
}

fn notes(connection: &Connection, id: GameId) -> Fallible<Option<AnyGame>> {
    let sql =
        "SELECT pgn FROM boards JOIN board_steps ON board_steps.id = step WHERE game = ? AND revision > 0";
    let text: Option<String> =
        connection.prepare_cached(sql)?.query_row([id.0], |row| row.get(0)).optional()?;
    Ok(text.as_deref().and_then(pgn::parse))
}

/// A played game with the notes from its board, if it has any and they still fit it.
pub(crate) fn annotated(connection: &Connection, id: GameId, played: &AnyGame) -> Fallible<Option<AnyGame>> {
    let Some(mut notes) = notes(connection, id)? else { return Ok(None) };
    if is_same_game(&notes, played) {
        return Ok(Some(notes));
    } else if !goes_on(&notes, played) {
        return Ok(None);
    }
    for node in played.main_line().skip(notes.moves().count()) {
        let Ok(added) = notes.push(node.mv()) else { return Ok(None) };
        node.comments().for_each(|comment| notes.add_comment(added, comment));
    }
    notes.set_result(played.result());
    for name in ["Termination", "ECO", "Opening"] {
        played.tag(name).into_iter().for_each(|value| notes.set_tag(name, value));
    }
    Ok(Some(notes))
}

fn is_same_game<P: ferz_variants::Playable>(one: &Game<P>, other: &Game<P>) -> bool {
    one.result() == other.result() && one.moves().eq(other.moves())
}

/// Whether `later` is the unfinished game `earlier`, played on.
fn goes_on<P: ferz_variants::Playable>(earlier: &Game<P>, later: &Game<P>) -> bool {
    earlier.result() == GameResult::Unknown && earlier.moves().eq(later.moves().take(earlier.moves().count()))
}
