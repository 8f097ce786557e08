//! The analysis board that the first release kept in the browser's storage.

use ferz_chess::{Color, Position};
use ferz_formats::pgn::{Game, Nag, NodeId};
use ferz_store::{Board, Store};
use serde::Deserialize;

use super::tree::{NodeKey, check_size};
use crate::editor::fen_fault;
use crate::failure::{Answer, Failure};

#[derive(Deserialize)]
pub(super) struct Kept {
    game: KeptGame,
    /// 0 for the start, and otherwise a place in the list of nodes, from 1.
    place: usize,
    orientation: Color,
}

#[derive(Deserialize)]
struct KeptGame {
    tags: Vec<(String, String)>,
    start: String,
    comments: Vec<String>,
    nodes: Vec<KeptNode>,
}

#[derive(Deserialize)]
struct KeptNode {
    parent: usize,
    /// Empty for a null move.
    uci: String,
    comments: Vec<String>,
    prefaces: Vec<String>,
    glyphs: Vec<u8>,
    #[serde(default)]
    afterwords: Vec<String>,
}

impl Kept {
    pub(super) fn board(self, store: &mut Store) -> Answer<Board> {
        let KeptGame { tags, start, comments, nodes } = self.game;
        let start = Position::from_fen_leniently(&start).map_err(|error| Failure::new(fen_fault(error)))?;
        let mut game = Game::new(start);
        tags.iter().for_each(|(name, value)| game.set_tag(name, value));
        comments.iter().for_each(|comment| game.add_comment(NodeId::ROOT, comment));
        let mut added = vec![NodeId::ROOT];
        for node in &nodes {
            let parent = added.get(node.parent).copied().unwrap_or_default();
            added.push(node.add_to(&mut game, parent));
        }
        check_size(&game)?;
        let place = game.node(added.get(self.place).copied().unwrap_or_default());
        let id = store.new_board(&game, self.orientation)?;
        store.mark_board(id, &String::from(NodeKey::of(place)), self.orientation)?;
        Ok(store.board(id)?)
    }
}

impl KeptNode {
    /// A double click could enter a move twice. What follows such a twin is taken to follow the move itself.
    fn add_to(&self, game: &mut Game, parent: NodeId) -> NodeId {
        let mv =
            (!self.uci.is_empty()).then(|| game.node(parent).position().parse_uci(&self.uci)).transpose();
        let id = mv.ok().and_then(|mv| game.add_move(parent, mv).ok()).unwrap_or(parent);
        self.prefaces.iter().for_each(|preface| game.add_preface(id, preface));
        self.glyphs.iter().for_each(|&glyph| game.add_nag(id, Nag(glyph)));
        self.comments.iter().for_each(|comment| game.add_comment(id, comment));
        let main = game.node(parent).next().map_or(id, |main| main.id());
        self.afterwords.iter().for_each(|comment| game.append_comment(main, comment.trim()));
        id
    }
}
