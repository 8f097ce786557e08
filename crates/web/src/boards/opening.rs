//! Finding or making the board to show. No other board is touched by that.

use axum::extract::State;
use axum::{Extension, Json};
use ferz_chess::Color;
use ferz_formats::pgn::Game;
use ferz_store::{Board, BoardId, GameId, Store};
use serde::Deserialize;
use ts_rs::TS;

use super::first_release::Kept;
use super::keeper::{Keeper, Keeping};
use super::tree::{NodeKey, Tree, check_size};
use super::view::Update;
use super::{marked, tags};
use crate::app::Shared;
use crate::editor::read_position;
use crate::failure::{Answer, Failure};
use crate::games::own_side;
use crate::problems;
use crate::views::ColorName;

#[derive(Deserialize, TS)]
#[ts(rename = "BoardSource")]
pub(crate) struct Source {
    from: Origin,
    /// How far into the main line to be.
    #[ts(optional)]
    ply: Option<usize>,
    #[ts(as = "Option<ColorName>", optional)]
    side: Option<Color>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardOrigin")]
enum Origin {
    /// The board that was last looked at, or else an empty one.
    Latest,
    Empty,
    Board(BoardId),
    CopyOf(BoardId),
    Game(GameId),
    Fen(String),
    Pgn(String),
    /// What the first release left in the browser's storage.
    Kept(#[ts(type = "unknown")] Kept),
}

pub(super) async fn open(
    State(app): Shared,
    Extension(keeper): Extension<Keeper>,
    Json(source): Json<Source>,
) -> Answer<Json<Update>> {
    let open = move |keeping: &mut Keeping| {
        if matches!(source.from, Origin::Game(_) | Origin::Kept(_)) {
            keeping.require_own_store()?;
        }
        let (tree, key) = source.open(&mut keeping.store)?;
        let update = Update::new(keeping.latest.insert(tree), None, key);
        Ok(Json(update.troubled(keeping.trouble())))
    };
    keeper.with(app, open).await
}

impl Source {
    /// The board, and the node to show.
    fn open(self, store: &mut Store) -> Answer<(Tree, NodeKey)> {
        let mut board = self.from.board(store)?;
        board.orientation = self.side.unwrap_or(board.orientation);
        let tree = Tree::new(board);
        let board = &tree.board;
        let is_new_to_game = board.stored_as.is_some() && board.node.is_empty();
        let key = match self.ply.or(is_new_to_game.then_some(usize::MAX)) {
            Some(ply) => tree.key(board.game.main_line().take(ply).last().unwrap_or(board.game.root())),
            None => marked(board),
        };
        // A full disk is no reason not to show it.
        let _ = store.mark_board(board.id, &String::from(key), board.orientation);
        Ok((tree, key))
    }
}

impl Origin {
    fn board(self, store: &mut Store) -> Answer<Board> {
        match self {
            Self::Latest => store.latest_board()?.map_or(Self::Empty, Self::Board).board(store),
            Self::Empty => fresh(store, Game::default()),
            Self::Board(id) => {
                let board = store.board(id)?;
                // A played game may have gone on since, or been taken back, which parts it from this board.
                match board.stored_as.filter(|_| board.is_played) {
                    Some(game) => {
                        Ok(store.board_of(game, board.orientation).and_then(|_| store.board(id))?)
                    }
                    None => Ok(board),
                }
            }
            Self::CopyOf(id) => {
                let original = store.board(id)?;
                let copy = store.copy_board(&original)?;
                store.mark_board(copy, &original.node, original.orientation)?;
                Ok(store.board(copy)?)
            }
            Self::Game(id) => {
                check_size(&store.pgn(id)?)?;
                Ok(store.board_of(id, own_side(store, id))?)
            }
            Self::Fen(fen) => fresh(store, Game::new(read_position(&fen)?)),
            Self::Pgn(text) => {
                fresh(store, text.parse().map_err(|error| Failure::new(problems::pgn_error(&error)))?)
            }
            Self::Kept(kept) => kept.board(store),
        }
    }
}

fn fresh(store: &mut Store, mut game: Game) -> Answer<Board> {
    check_size(&game)?;
    tags::complete_result(&mut game);
    let side = if game.root().next().is_none() { game.start().turn() } else { Color::White };
    let id = store.new_board(&game, side)?;
    Ok(store.board(id)?)
}
