//! Analysis boards: games with variations that are kept as they are edited, with their history.

mod history;
mod stored_game;
mod title;

use std::fmt;

use ferz_chess::Color;
use ferz_formats::pgn::{AnyGame, Game};
use rusqlite::{Connection, OptionalExtension, Row, params};

pub use self::history::Edit;
pub(crate) use self::stored_game::{annotated, keep_notes_that_no_longer_fit, rewrite};
pub use self::title::Title;
use crate::error::Fallible;
use crate::names::now;
use crate::{Error, ErrorKind, GameId, Store, index};

/// A board's number in its store. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardId(pub i64);

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An analysis board, as it stood when it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// Its number.
    pub id: BoardId,
    /// Its moves and all that is said of them. The `Event` tag is its name.
    pub game: Game,
    /// The stored game that every edit is saved to.
    pub stored_as: Option<GameId>,
    /// Whether that game was played here, so that its main line and its result cannot be changed.
    pub is_played: bool,
    /// Rises with every edit, undo and redo.
    pub revision: i64,
    /// The move that was last looked at, by whatever name the caller gave it.
    pub node: String,
    /// The side at the bottom.
    pub orientation: Color,
    /// Whether there is an edit to undo.
    pub can_undo: bool,
    /// Whether there is one to redo.
    pub can_redo: bool,
    step: i64,
}

/// A board's line in a list.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BoardSummary {
    /// Its number.
    pub id: BoardId,
    /// The stored game that it edits.
    pub game: Option<GameId>,
    /// What it is called.
    pub title: Title,
    /// When it was last looked at, in milliseconds since 1970.
    pub visited: i64,
}

impl Store {
    /// A board with this game: a new one, unless one was opened with the very same and has never been edited.
    pub fn new_board(&mut self, game: &Game, orientation: Color) -> Result<BoardId, Error> {
        self.unedited_board(game, orientation, None)
    }

    /// As [`new_board`](Self::new_board), and never the original itself.
    pub fn copy_board(&mut self, original: &Board) -> Result<BoardId, Error> {
        self.unedited_board(&original.game, original.orientation, Some(original.id.0))
    }

    fn unedited_board(
        &mut self,
        game: &Game,
        orientation: Color,
        except: Option<i64>,
    ) -> Result<BoardId, Error> {
        let text = game.to_string();
        self.write(|connection| {
            let sql = "SELECT boards.id FROM boards JOIN board_steps ON board_steps.id = step
                       WHERE origin = ? AND revision = 0 AND game IS NULL AND pgn = ? AND boards.id IS NOT ?";
            let twin =
                connection.query_row(sql, params![index::fingerprint(&text), text, except], |row| row.get(0));
            match twin.optional()? {
                Some(id) => mark(connection, BoardId(id), "", orientation).map(|()| BoardId(id)),
                None => add(connection, game, None, orientation),
            }
        })
    }

    /// The board as it stands.
    pub fn board(&self, id: BoardId) -> Result<Board, Error> {
        self.read(|connection| load(connection, id))
    }

    /// The same, for one who has read it before. Its game is parsed again only if its revision has changed.
    pub fn board_again(&self, known: Board) -> Result<Board, Error> {
        self.read(|connection| load_again(connection, known))
    }

    /// The board that was last looked at.
    pub fn latest_board(&self) -> Result<Option<BoardId>, Error> {
        let sql = "SELECT id FROM boards ORDER BY visited DESC, id DESC LIMIT 1";
        self.read(|connection| Ok(connection.query_row(sql, [], |row| row.get(0).map(BoardId)).optional()?))
    }

    /// The boards, the last looked at first. An empty one, or a stored game that was only looked at, is left out.
    pub fn boards(&self) -> Result<Vec<BoardSummary>, Error> {
        let sql = "SELECT * FROM boards WHERE revision > 0 OR game IS NULL AND preview != ''
                   ORDER BY visited DESC, id DESC";
        self.read(|connection| {
            Ok(connection.prepare(sql)?.query_map([], summary)?.collect::<Result<_, _>>()?)
        })
    }

    /// Notes where a board is being looked at, and from which side. That is no edit.
    pub fn mark_board(&mut self, id: BoardId, node: &str, orientation: Color) -> Result<(), Error> {
        self.write(|connection| mark(connection, id, node, orientation))
    }
}

pub(crate) fn summary(row: &Row) -> rusqlite::Result<BoardSummary> {
    Ok(BoardSummary {
        id: BoardId(row.get("id")?),
        game: row.get::<_, Option<i64>>("game")?.map(GameId),
        title: Title {
            name: row.get("name")?,
            white: row.get("white")?,
            black: row.get("black")?,
            preview: row.get("preview")?,
        },
        visited: row.get("visited")?,
    })
}

fn add(connection: &Connection, game: &Game, of: Option<GameId>, orientation: Color) -> Fallible<BoardId> {
    let (text, Title { name, white, black, preview }) = (game.to_string(), Title::of(game));
    connection.execute(
        "INSERT INTO boards VALUES (NULL, ?, ?, 0, 0, ?, '', ?, ?, ?, ?, ?)",
        params![
            of.map(|game| game.0),
            index::fingerprint(&text),
            now(),
            orientation.pick("white", "black"),
            name,
            white,
            black,
            preview
        ],
    )?;
    let id = BoardId(connection.last_insert_rowid());
    let step = history::add_step(connection, id, &text, &Edit::default())?;
    connection.execute("UPDATE boards SET step = ? WHERE id = ?", [step, id.0])?;
    Ok(id)
}

fn mark(connection: &Connection, id: BoardId, node: &str, orientation: Color) -> Fallible<()> {
    let sql = "UPDATE boards SET visited = ?, node = ?, orientation = ? WHERE id = ?";
    match connection.execute(sql, params![now(), node, orientation.pick("white", "black"), id.0])? {
        0 => Err(ErrorKind::NoSuchBoard(id).into()),
        _ => Ok(()),
    }
}

fn load(connection: &Connection, id: BoardId) -> Fallible<Board> {
    load_unless_known(connection, id, None)
}

fn load_again(connection: &Connection, known: Board) -> Fallible<Board> {
    load_unless_known(connection, known.id, Some(known))
}

fn load_unless_known(connection: &Connection, id: BoardId, known: Option<Board>) -> Fallible<Board> {
    let sql = "SELECT boards.*, pgn,
                   EXISTS (SELECT 1 FROM played WHERE played.game = boards.game) AS is_played,
                   EXISTS (SELECT 1 FROM board_steps WHERE board = ?1 AND id < step) AS can_undo,
                   EXISTS (SELECT 1 FROM board_steps WHERE board = ?1 AND id > step) AS can_redo
               FROM boards JOIN board_steps ON board_steps.id = step WHERE boards.id = ?1";
    let mut select = connection.prepare_cached(sql)?;
    let mut rows = select.query([id.0])?;
    let row = rows.next()?.ok_or(ErrorKind::NoSuchBoard(id))?;
    let revision = row.get("revision")?;
    Ok(Board {
        id,
        game: match known.filter(|known| known.revision == revision) {
            Some(known) => known.game,
            None => parse(id, &row.get::<_, String>("pgn")?)?,
        },
        stored_as: row.get::<_, Option<i64>>("game")?.map(GameId),
        is_played: row.get("is_played")?,
        revision,
        node: row.get("node")?,
        orientation: if row.get::<_, String>("orientation")? == "black" {
            Color::Black
        } else {
            Color::White
        },
        can_undo: row.get("can_undo")?,
        can_redo: row.get("can_redo")?,
        step: row.get("step")?,
    })
}

fn parse(id: BoardId, text: &str) -> Fallible<Game> {
    let game = crate::pgn::parse(text).filter(AnyGame::is_playable).and_then(|game| game.to_chess());
    game.ok_or_else(|| damaged(id).into())
}

pub(crate) fn damaged(id: BoardId) -> ErrorKind {
    ErrorKind::Damaged(format!("analysis board {id} has a bad PGN text"))
}

/// What is left of each board that is no stored game's, for an export. A damaged file may have lost the board's own
/// row, its present step or its game.
pub(crate) fn texts(connection: &Connection) -> Fallible<Vec<(BoardId, String)>> {
    let sql = "SELECT board, pgn FROM board_steps WHERE id IN (
                   SELECT coalesce(max(iif(steps.id = step, step, NULL)), max(steps.id))
                   FROM board_steps AS steps LEFT JOIN boards ON boards.id = board
                   WHERE NOT EXISTS (SELECT 1 FROM games WHERE games.id = game)
                       AND (revision > 0 OR preview IS NOT '')
                   GROUP BY board
               ) ORDER BY board";
    let mut select = connection.prepare(sql)?;
    Ok(select.query_map([], |row| Ok((BoardId(row.get(0)?), row.get(1)?)))?.collect::<Result<_, _>>()?)
}
