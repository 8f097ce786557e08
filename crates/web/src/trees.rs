//! Games with their variations, between PGN and the analysis board.

use std::collections::VecDeque;

use axum::Json;
use axum::body::Bytes;
use ferz_chess::Position;
use ferz_formats::pgn::{self, Game, Nag, NodeId, Playable};
use ferz_formats::{Format, Input, epd};
use serde::{Deserialize, Serialize};

use crate::app::blocking;
use crate::failure::{Answer, Failure};
use crate::views::PlayedMove;

/// Of a longer file, the board offers only so many games.
const MOST_GAMES: usize = 100;
pub(crate) const MOST_PROBLEMS: usize = 5;
const MOST_MOVES: usize = 10_000;
/// What errors call the text that the page sent.
pub(crate) const UPLOAD: &str = "Your text";

#[derive(Serialize, Deserialize)]
pub(crate) struct Tree<Mv> {
    tags: Vec<(String, String)>,
    start: String,
    comments: Vec<String>,
    nodes: Vec<Node<Mv>>,
}

#[derive(Serialize, Deserialize)]
struct Node<Mv> {
    /// 0 for the start, and otherwise an earlier place in the list, from 1.
    parent: usize,
    #[serde(flatten)]
    mv: Mv,
    comments: Vec<String>,
    prefaces: Vec<String>,
    glyphs: Vec<u8>,
}

/// All that is believed of a move that the page sends back.
#[derive(Deserialize)]
pub(crate) struct BareMove {
    uci: String,
}

impl Tree<PlayedMove> {
    pub(crate) fn of<P: Playable>(game: &Game<P>) -> Answer<Self> {
        let mut nodes = Vec::new();
        let mut queue = VecDeque::from([(0, game.root(), (*game.start()).into())]);
        while let Some((parent, node, position)) = queue.pop_front() {
            for child in node.children() {
                let (mv, after) = PlayedMove::play(&position, child.mv().map(Into::into));
                nodes.push(Node {
                    parent,
                    mv,
                    comments: child.comments().map(String::from).collect(),
                    prefaces: child.prefaces().map(String::from).collect(),
                    glyphs: child.nags().map(|nag| nag.0).collect(),
                });
                queue.push_back((nodes.len(), child, after));
            }
            check_size(nodes.len())?;
        }
        Ok(Self {
            tags: game.tags().map(|(name, value)| (name.into(), value.into())).collect(),
            start: game.start().to_string(),
            comments: game.root().comments().map(String::from).collect(),
            nodes,
        })
    }
}

fn check_size(moves: usize) -> Answer<()> {
    match moves {
        ..=MOST_MOVES => Ok(()),
        _ => {
            Err(Failure::new(format!("the analysis board holds {MOST_MOVES} moves, and this game has more")))
        }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Reading {
    games: Vec<Tree<PlayedMove>>,
    total: usize,
    problems: Vec<String>,
}

/// Reads PGN, or lines of FEN.
pub(crate) async fn read(body: Bytes) -> Answer<Json<Reading>> {
    blocking(move || {
        let mut input = Input::new(UPLOAD, std::io::Cursor::new(body));
        let games: Box<dyn Iterator<Item = Answer<Game>>> = match input.format()? {
            Format::Epd => Box::new(epd::Reader::new(input).map(|record| Ok(Game::new(*record?.position())))),
            _ => Box::new(pgn::Reader::new(input).map(|game| Ok(game?))),
        };
        let mut reading = Reading::default();
        for game in games {
            let tree =
                game.and_then(|game| (reading.total < MOST_GAMES).then(|| Tree::of(&game)).transpose());
            match tree {
                Ok(tree) => {
                    reading.games.extend(tree);
                    reading.total += 1;
                }
                Err(failure) if reading.problems.len() < MOST_PROBLEMS => reading.problems.push(failure.text),
                Err(_) => {}
            }
        }
        match (reading.total, reading.problems.first()) {
            (0, Some(problem)) => Err(Failure::new(problem)),
            (0, None) => Err(Failure::new("there is no FEN or PGN in that")),
            _ => Ok(Json(reading)),
        }
    })
    .await
}

pub(crate) async fn write(Json(tree): Json<Tree<BareMove>>) -> Answer<Json<String>> {
    check_size(tree.nodes.len())?;
    blocking(move || {
        let mut game = Game::new(Position::from_fen_leniently(&tree.start)?);
        tree.tags.iter().for_each(|(name, value)| game.set_tag(name, value));
        tree.comments.iter().for_each(|comment| game.add_comment(NodeId::ROOT, comment));
        let mut added = vec![(NodeId::ROOT, *game.start())];
        for node in &tree.nodes {
            let &(parent, position) =
                added.get(node.parent).ok_or_else(|| Failure::new("a move lacks its parent"))?;
            let mv = (!node.mv.uci.is_empty()).then(|| position.parse_uci(&node.mv.uci)).transpose()?;
            let id = game.add_move(parent, mv)?;
            node.prefaces.iter().for_each(|preface| game.add_preface(id, preface));
            node.glyphs.iter().for_each(|&glyph| game.add_nag(id, Nag(glyph)));
            node.comments.iter().for_each(|comment| game.add_comment(id, comment));
            added.push((id, position.advance(mv)));
        }
        Ok(Json(game.to_string()))
    })
    .await
}
