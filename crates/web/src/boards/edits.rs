//! What can be done to a board's game.

use std::collections::BTreeMap;

use ferz_chess::{Move, Square};
use ferz_formats::pgn::{self, Game, Nag, Node, NodeId};
use ferz_store::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::comments::{self, Side};
use super::tags::{self, Tag};
use super::tree::{MOST_MOVES, ancestry, check_size};
use crate::failure::Answer;

/// A move has at most one glyph of each of these kinds: how good it is, and who stands better.
const RIVAL_GLYPHS: [std::ops::RangeInclusive<u8>; 2] = [1..=6, 10..=21];

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BoardEdit")]
pub(crate) enum Change {
    /// Moves, as they were typed or dragged. Those that are there already are followed.
    Play {
        moves: Vec<String>,
    },
    /// Makes a variation the line that it branches from.
    Promote,
    MakeMainLine,
    /// The move, and all after it.
    Delete,
    Comment {
        side: Side,
        was: String,
        text: String,
    },
    Glyph {
        glyph: u8,
        on: bool,
    },
    Draw {
        drawings: Vec<Drawing>,
    },
    Tags {
        tags: BTreeMap<Tag, String>,
    },
}

/// An arrow or, if its ends are one square, a circle.
#[derive(Serialize, Deserialize, TS)]
pub(crate) struct Drawing {
    #[ts(as = "String")]
    from: Square,
    #[ts(as = "String")]
    to: Square,
    brush: Brush,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "DrawingBrush")]
enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

impl From<pgn::Arrow> for Drawing {
    fn from(pgn::Arrow { brush, from, to }: pgn::Arrow) -> Self {
        let brush = match brush {
            pgn::Brush::Red => Brush::Red,
            pgn::Brush::Yellow => Brush::Yellow,
            pgn::Brush::Blue => Brush::Blue,
            _ => Brush::Green,
        };
        Self { from, to, brush }
    }
}

impl From<&Drawing> for pgn::Arrow {
    fn from(&Drawing { from, to, brush }: &Drawing) -> Self {
        let brush = match brush {
            Brush::Green => pgn::Brush::Green,
            Brush::Red => pgn::Brush::Red,
            Brush::Yellow => pgn::Brush::Yellow,
            Brush::Blue => pgn::Brush::Blue,
        };
        Self { brush, from, to }
    }
}

/// What a change made of a game.
pub(super) struct Changed {
    pub(super) game: Game,
    /// Where the user is then.
    pub(super) node: NodeId,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    None,
    Added,
    Destroyed,
}

impl Effect {
    /// Of putting `new` in the place of `old`.
    fn of<T: PartialEq>(old: &[T], new: &[T]) -> Self {
        match old.iter().all(|item| new.contains(item)) {
            true if old.len() == new.len() => Self::None,
            true => Self::Added,
            false => Self::Destroyed,
        }
    }
}

impl Change {
    /// Whether it could harm something that the user has not seen, if the board has changed since they last did.
    pub(super) fn needs_latest(&self) -> bool {
        matches!(self, Self::Promote | Self::MakeMainLine | Self::Delete | Self::Draw { .. })
    }

    pub(super) fn apply(&self, board: &Board, node: Node) -> Answer<Changed> {
        let (mut game, mut id) = (board.game.clone(), node.id());
        let effect = match self {
            Self::Play { moves } => play(board, &mut game, &mut id, moves)?,
            Self::Promote => promote(&mut game, branchings(node).take(1)),
            Self::MakeMainLine => promote(&mut game, branchings(node)),
            Self::Delete => node.parent().map_or(Effect::None, |parent| {
                game.remove(std::mem::replace(&mut id, parent.id()));
                Effect::Destroyed
            }),
            Self::Comment { side, was, text } => match comments::rewrite(&mut game, id, *side, was, text) {
                None => Effect::None,
                Some(false) => Effect::Added,
                Some(true) => Effect::Destroyed,
            },
            &Self::Glyph { glyph, on } => {
                let is_rival = |other: u8| {
                    on && RIVAL_GLYPHS.iter().any(|kind| kind.contains(&glyph) && kind.contains(&other))
                };
                let others = node.nags().filter(|other| other.0 != glyph && !is_rival(other.0));
                let mut glyphs: Vec<_> = others.chain(on.then_some(Nag(glyph))).collect();
                glyphs.sort();
                game.set_nags(id, &glyphs);
                Effect::of(&Vec::from_iter(node.nags()), &glyphs)
            }
            Self::Draw { drawings } => {
                let arrows: Vec<_> = drawings.iter().map(pgn::Arrow::from).collect();
                game.set_arrows(id, &arrows);
                Effect::of(&node.arrows(), &arrows)
            }
            Self::Tags { tags } => {
                tags.iter().try_for_each(|(tag, value)| tag.set(&mut game, value))?;
                if game == board.game { Effect::None } else { Effect::Destroyed }
            }
        };
        tags::follow_main_line(&board.game, &mut game);
        Ok(Changed { game, node: id, effect })
    }
}

/// Whether its main line ends where it does, whatever is played from there.
pub(super) fn is_fixed(board: &Board) -> bool {
    board.is_played || board.stored_as.is_some() && board.game.result_text() != "*"
}

fn play(board: &Board, game: &mut Game, id: &mut NodeId, moves: &[String]) -> Answer<Effect> {
    let (mut position, mut effect) = (game.node(*id).position(), Effect::None);
    for text in moves.iter().take(MOST_MOVES) {
        let mv = ferz_play::read_move(&position, text)?;
        let node = game.node(*id);
        // What is tried after the end of a stored game is no part of it. PGN shows that by repeating the last move.
        if let Some(parent) = node.parent().filter(|_| is_fixed(board) && *id == game.end().id()) {
            let (parent, last) = (parent.id(), node.mv());
            *id = follow(game, parent, last, 1, &mut effect)?;
        }
        *id = follow(game, *id, Some(mv), 0, &mut effect)?;
        position = position.after(mv);
    }
    check_size(game)?;
    Ok(effect)
}

/// The child with this move, not counting the first `skipped`. It is added if it is new.
fn follow(
    game: &mut Game,
    parent: NodeId,
    mv: Option<Move>,
    skipped: usize,
    effect: &mut Effect,
) -> Answer<NodeId> {
    if let Some(known) = game.node(parent).children().skip(skipped).find(|child| child.mv() == mv) {
        return Ok(known.id());
    }
    *effect = Effect::Added;
    Ok(game.add_move(parent, mv)?)
}

/// The first moves of the variations that hold a node, the innermost first.
fn branchings(node: Node<'_>) -> impl Iterator<Item = NodeId> {
    let starts_variation = |node: &Node| {
        node.parent().and_then(|parent| parent.next()).is_some_and(|main| main.id() != node.id())
    };
    ancestry(node).filter(starts_variation).map(|node| node.id())
}

fn promote(game: &mut Game, variations: impl Iterator<Item = NodeId>) -> Effect {
    let mut effect = Effect::None;
    for variation in variations {
        game.promote(variation);
        effect = Effect::Destroyed;
    }
    effect
}
