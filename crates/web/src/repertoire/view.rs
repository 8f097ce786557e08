//! One position of a repertoire, in the form that the page shows.

use ferz_chess::{Game, Move, Position};
use ferz_formats::pgn::Node;
use ferz_repertoire::{Fault, Repertoire};
use ferz_store::Store;
use serde::Serialize;
use ts_rs::TS;

use super::walk::Walk;
use crate::boards::comments::prose;
use crate::boards::edits::Drawing;
use crate::failure::Answer;
use crate::views::PlayedMove;

/// A position near the start can have a comment in each of a thousand chapters.
const MOST_COMMENTS: usize = 20;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RepertoireView")]
pub(crate) struct View {
    walk: Walk,
    revision: i64,
    can_undo: bool,
    can_redo: bool,
    chapters: usize,
    /// Those in which the user has a move to remember.
    positions: usize,
    /// For each move of the walk, whether the repertoire has it.
    kept: Vec<bool>,
    /// Whether it has this position.
    is_known: bool,
    comments: Vec<String>,
    drawings: Vec<Drawing>,
    choices: Vec<Choice>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "RepertoireStanding")]
enum Standing {
    Kept,
    /// No chapter has the move, but one has the position after it.
    Transposes,
    /// A chapter has it as a move not to play.
    Warning,
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireChoice")]
struct Choice {
    r#move: PlayedMove,
    standing: Standing,
    glyphs: Vec<u8>,
    comment: String,
    fault: Option<Fault>,
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    all.fold(Vec::new(), |mut found, item| {
        found.extend((found.len() < most && !found.contains(&item)).then_some(item));
        found
    })
}

impl View {
    pub(super) fn new(store: &Store, repertoire: &Repertoire, line: &Game) -> Answer<Self> {
        let (lines, standing, position) = (repertoire.lines(), repertoire.standing(), line.position());
        let places = lines.at(position).into_iter().flat_map(|stop| &stop.places);
        let nodes = Vec::from_iter(places.map(|&place| repertoire.node(place)));
        let comments = nodes.iter().flat_map(|node| [prose(node.prefaces()), prose(node.comments())]);
        let is_kept = |(before, mv): (&Position, &Move)| lines.moves_at(before).contains(mv);
        Ok(Self {
            walk: line.into(),
            revision: standing.revision(),
            can_undo: standing.undone().is_some(),
            can_redo: standing.redone().is_some(),
            chapters: repertoire.chapters().len(),
            positions: lines.own_stops().count(),
            kept: line.positions().iter().zip(line.moves()).map(is_kept).collect(),
            is_known: !nodes.is_empty(),
            comments: distinct(comments.filter(|text| !text.is_empty()), MOST_COMMENTS),
            drawings: distinct(nodes.iter().flat_map(Node::arrows), usize::MAX)
                .into_iter()
                .map(Into::into)
                .collect(),
            choices: choices(store, repertoire, position, &nodes)?,
        })
    }
}

fn choices(
    store: &Store,
    repertoire: &Repertoire,
    position: &Position,
    nodes: &[Node],
) -> Answer<Vec<Choice>> {
    let (lines, children) = (repertoire.lines(), Vec::from_iter(nodes.iter().flat_map(Node::children)));
    let (kept, written) = (lines.moves_at(position), children.iter().filter_map(Node::mv));
    let all = kept.iter().copied().chain(written).chain(lines.transpositions(position));
    let moves = distinct(all.map(|mv| (*position, mv)), usize::MAX);
    let choice = |(&(_, mv), check): (&(Position, Move), Option<_>)| {
        let given = || children.iter().filter(move |child| child.mv() == Some(mv));
        let unkept = if given().next().is_some() { Standing::Warning } else { Standing::Transposes };
        Choice {
            r#move: PlayedMove::new(position, mv),
            standing: if kept.contains(&mv) { Standing::Kept } else { unkept },
            glyphs: distinct(given().flat_map(Node::nags).map(|nag| nag.0), usize::MAX),
            comment: given()
                .map(|child| prose(child.comments()))
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
            fault: check.and_then(|check| Fault::of(position, mv, &check)),
        }
    };
    Ok(moves.iter().zip(store.move_checks(&moves)?).map(choice).collect())
}
