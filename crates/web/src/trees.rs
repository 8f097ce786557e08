//! Games with their variations, between PGN and the analysis board.

use std::collections::{HashMap, VecDeque};

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use ferz_chess::Position;
use ferz_formats::pgn::{self, Game, Nag, NodeId, Playable};
use ferz_formats::{Format, epd};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::Shared;
use crate::failure::{Answer, Failure};
use crate::threads::{blocking, lock};
use crate::uploads::{self, Problems};
use crate::views::{PlayedMove, fen};

/// Of a longer file, the board offers only so many games.
const MOST_GAMES: usize = 100;
/// And only so much of their text.
const MOST_OFFERED_BYTES: usize = 32 << 20;
const MOST_MOVES: usize = 10_000;

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "GameTree", concrete(Mv = PlayedMove))]
pub(crate) struct Tree<Mv> {
    tags: Vec<(String, String)>,
    start: String,
    comments: Vec<String>,
    nodes: Vec<Node<Mv>>,
}

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "GameNode", concrete(Mv = PlayedMove))]
struct Node<Mv> {
    /// 0 for the start, and otherwise an earlier place in the list, from 1.
    parent: usize,
    #[serde(flatten)]
    mv: Mv,
    comments: Vec<String>,
    prefaces: Vec<String>,
    glyphs: Vec<u8>,
    /// The comments that follow the variation that starts here. A board kept by the first release has none.
    #[serde(default)]
    #[ts(as = "Option<Vec<String>>", optional)]
    afterwords: Vec<String>,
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
            let mut later: HashMap<NodeId, Vec<String>> = HashMap::new();
            for (variation, text) in node.next().iter().flat_map(|main| main.comments_among_variations()) {
                later.entry(variation).or_default().push(text.into());
            }
            for child in node.children() {
                let own = child.comments().count() - child.comments_among_variations().count();
                let (mv, after) = PlayedMove::play(&position, child.mv().map(Into::into));
                nodes.push(Node {
                    parent,
                    mv,
                    comments: child.comments().take(own).map(String::from).collect(),
                    prefaces: child.prefaces().map(String::from).collect(),
                    glyphs: child.nags().map(|nag| nag.0).collect(),
                    afterwords: later.remove(&child.id()).unwrap_or_default(),
                });
                queue.push_back((nodes.len(), child, after));
            }
            check_size(nodes.len())?;
        }
        Ok(Self {
            tags: game.tags().map(|(name, value)| (name.into(), value.into())).collect(),
            start: fen(&(*game.start()).into()),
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

#[derive(Default, Serialize, TS)]
pub(crate) struct Reading {
    games: Vec<Tree<PlayedMove>>,
    /// Counts those beyond the first few too.
    total: usize,
    problems: Problems,
    #[serde(skip)]
    offered_bytes: usize,
}

impl Reading {
    fn take(&mut self, game: Answer<Game>) {
        let offer = |game: Game| {
            if self.games.len() < MOST_GAMES && self.offered_bytes < MOST_OFFERED_BYTES {
                self.games.push(Tree::of(&game)?);
                self.offered_bytes += game.to_string().len();
            }
            Ok(())
        };
        match game.and_then(offer) {
            Ok(()) => self.total += 1,
            Err(failure) => self.problems.note(failure.message),
        }
    }
}

/// Reads PGN, or lines of FEN.
pub(crate) async fn read(State(app): Shared, body: Bytes) -> Answer<Json<Reading>> {
    blocking(move || {
        let (_alone, mut reading) = (lock(&app.uploading), Reading::default());
        let mut input = uploads::open(body, &mut reading.problems)?;
        if input.format()? == Format::Epd {
            let mut records = epd::Reader::new(input);
            while let Some(record) = records.next() {
                records.warnings().iter().for_each(|warning| reading.problems.note(warning));
                reading.take(record.map(|record| Game::new(*record.position())).map_err(Failure::from));
            }
        } else {
            let mut games = pgn::Reader::new(input);
            while let Some(game) = games.next() {
                games.warnings().iter().for_each(|warning| reading.problems.note(warning));
                reading.take(game.map_err(Failure::from));
            }
        }
        match (reading.total, reading.problems.last()) {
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
            let main = game.node(parent).next().map_or(id, |main| main.id());
            node.afterwords.iter().for_each(|comment| game.append_comment(main, comment));
            added.push((id, position.advance(mv)));
        }
        Ok(Json(game.to_string()))
    })
    .await
}
