//! Editing a board, and undoing that.

use ferz_formats::pgn::Game;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Board, BoardId, Title, parse, stored_game};
use crate::error::Fallible;
use crate::names::now;
use crate::{Error, ErrorKind, Store};

/// Further back, edits that only added something are undone several at a time.
const SINGLE_STEPS: i64 = 200;

/// What the history keeps of one edit, apart from its result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edit<'a> {
    /// The node that it was made at, where undoing it leads.
    pub node_before: &'a str,
    /// The node that it led to.
    pub node_after: &'a str,
    /// Whether it removed or replaced something. Then it can be undone however long ago it was.
    pub is_destructive: bool,
}

impl Store {
    /// Makes `game` the text of the board, and of the stored game that it edits. Returns the board as it is then.
    ///
    /// # Errors
    /// [`ErrorKind::BoardChanged`] if `board` is not the latest revision, [`ErrorKind::Played`] for a change to the
    /// moves or the result of a game that was played here, and [`ErrorKind::TooLarge`] past a limit of PGN.
    pub fn edit_board(&mut self, board: &Board, game: &Game, edit: Edit) -> Result<Board, Error> {
        self.write(|connection| {
            if let Some(id) = board.stored_as.filter(|_| board.is_played)
                && !(game.moves().eq(board.game.moves()) && game.result() == board.game.result())
            {
                return Err(ErrorKind::Played(id).into());
            }
            record(connection, board, game, edit)
        })
    }

    /// Takes the last edit back, if there is one.
    ///
    /// # Errors
    /// [`ErrorKind::BoardChanged`] if `board` is not the latest revision.
    pub fn undo_edit(&mut self, board: &Board) -> Result<Board, Error> {
        let sql = "SELECT id, (SELECT node_before FROM board_steps WHERE id = ?2), pgn FROM board_steps
                   WHERE board = ?1 AND id < ?2 ORDER BY id DESC";
        self.write(|connection| travel(connection, board, sql))
    }

    /// Makes the edit again that was last undone, if there is one.
    ///
    /// # Errors
    /// [`ErrorKind::BoardChanged`] if `board` is not the latest revision.
    pub fn redo_edit(&mut self, board: &Board) -> Result<Board, Error> {
        let sql = "SELECT id, node_after, pgn FROM board_steps WHERE board = ? AND id > ? ORDER BY id";
        self.write(|connection| travel(connection, board, sql))
    }
}

pub(super) fn record(connection: &Connection, board: &Board, game: &Game, edit: Edit) -> Fallible<Board> {
    let text = game.to_string();
    // What is shown from now on is what was read back, so a reload cannot show anything else.
    let read = parse(board.id, &text).ok().filter(|read| read.moves().eq(game.moves()));
    let game = read.ok_or(ErrorKind::TooLarge)?;
    let forget_redo = "DELETE FROM board_steps WHERE board = ? AND id > ?";
    connection.prepare_cached(forget_redo)?.execute([board.id.0, board.step])?;
    let step = add_step(connection, board.id, &text, &edit)?;
    thin_out(connection, board.id)?;
    let moved = move_to(connection, board, step, edit.node_after, game)?;
    Ok(Board { can_undo: true, can_redo: false, ..moved })
}

pub(super) fn add_step(connection: &Connection, id: BoardId, text: &str, edit: &Edit) -> Fallible<i64> {
    let mut insert = connection.prepare_cached("INSERT INTO board_steps VALUES (NULL, ?, ?, ?, ?, ?, ?)")?;
    insert.execute(params![id.0, now(), edit.is_destructive, edit.node_before, edit.node_after, text])?;
    Ok(connection.last_insert_rowid())
}

/// Drops the step that has just become old, unless it is the first or stands on either side of a destructive edit.
fn thin_out(connection: &Connection, id: BoardId) -> Fallible<()> {
    let sql = "SELECT id, is_destructive FROM board_steps WHERE board = ? ORDER BY id DESC LIMIT 3 OFFSET ?";
    let mut select = connection.prepare_cached(sql)?;
    let steps: Vec<(i64, bool)> =
        select.query_map([id.0, SINGLE_STEPS], |row| row.try_into())?.collect::<Result<_, _>>()?;
    if let [(_, false), (old, false), _] = steps[..] {
        connection.execute("DELETE FROM board_steps WHERE id = ?", [old])?;
    }
    Ok(())
}

/// Goes to the first step that `sql` finds.
fn travel(connection: &Connection, board: &Board, sql: &str) -> Fallible<Board> {
    let found: Option<(i64, String, String)> =
        connection.query_row(sql, [board.id.0, board.step], |row| row.try_into()).optional()?;
    let Some((step, node, text)) = found else { return super::load(connection, board.id) };
    super::load_again(connection, move_to(connection, board, step, &node, parse(board.id, &text)?)?)
}

fn move_to(connection: &Connection, board: &Board, step: i64, node: &str, game: Game) -> Fallible<Board> {
    let Title { name, white, black, preview } = Title::of(&game);
    let sql = "UPDATE boards SET (revision, step, visited, node, name, white, black, preview)
                   = (revision + 1, ?, ?, ?, ?, ?, ?, ?)
               WHERE id = ? AND revision = ?";
    let values = params![step, now(), node, name, white, black, preview, board.id.0, board.revision];
    if connection.prepare_cached(sql)?.execute(values)? == 0 {
        return Err(ErrorKind::BoardChanged(board.id).into());
    }
    stored_game::follow(connection, board, &game)?;
    Ok(Board { game, revision: board.revision + 1, node: node.into(), step, ..*board })
}
