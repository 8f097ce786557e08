//! A board in the form that the page shows.

use std::collections::{BTreeMap, HashMap};

use ferz_chess::{CastlingMode, Color, Game};
use ferz_formats::openings;
use ferz_formats::pgn::Node;
use ferz_locale::Message;
use ferz_store::{BoardId, GameId};
use serde::Serialize;
use ts_rs::TS;

use super::comments::prose;
use super::edits::{Drawing, is_fixed};
use super::endings;
use super::tags::Tag;
use super::tree::{NodeKey, Tree, ancestry};
use crate::views::{BoardView, ColorName, Path, PlayedMove, ScoreView, fen};

/// All that the page needs to know of a board, beyond what it has.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardUpdate")]
pub(crate) struct Update {
    id: BoardId,
    revision: i64,
    /// The stored game that it edits.
    game: Option<GameId>,
    is_played: bool,
    can_undo: bool,
    can_redo: bool,
    #[ts(as = "ColorName")]
    orientation: Color,
    start: String,
    tags: BTreeMap<Tag, String>,
    /// Those that are new or have changed.
    nodes: Vec<NodeView>,
    here: Here,
    /// Why the request was not met, if it came too late.
    pub(super) refusal: Option<Message>,
    /// Why the board lasts only until the server stops.
    trouble: Option<Message>,
}

#[derive(Serialize, TS)]
struct NodeView {
    key: NodeKey,
    /// The root has none, and no move.
    parent: Option<NodeKey>,
    r#move: Option<PlayedMove>,
    /// The first goes on with this line.
    children: Vec<NodeKey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    notes: Option<Notes>,
}

#[derive(Serialize, TS)]
struct Notes {
    glyphs: Vec<u8>,
    preface: String,
    comment: String,
    /// How the game ended, if Ferz wrote that here. It is no part of `comment`.
    ending: Option<Message>,
    /// The comments that stand after one of the move's variations, each with that variation.
    afterwords: Vec<(NodeKey, String)>,
    drawings: Vec<Drawing>,
}

/// The position at one node.
#[derive(Serialize, TS)]
struct Here {
    key: NodeKey,
    board: BoardView,
    /// What the engine needs to know repetitions.
    path: Path,
    opening: Option<String>,
    ending: Option<Message>,
    /// The result, if the game is over with no need of a claim.
    score: Option<ScoreView>,
    /// What each legal move would lead to, so that the page can show it while it is being saved.
    next: Vec<NextNode>,
}

#[derive(Serialize, TS)]
struct NextNode {
    key: NodeKey,
    r#move: PlayedMove,
}

impl Update {
    /// `known` is the tree that the page has.
    pub(super) fn new(tree: &Tree, known: Option<&Tree>, key: NodeKey) -> Self {
        let board = &tree.board;
        let is_news = |&node: &Node| known.is_none_or(|known| !is_known(known, tree, node));
        let is_current = known.is_some_and(|known| std::ptr::eq(known, tree));
        Self {
            id: board.id,
            revision: board.revision,
            game: board.stored_as,
            is_played: board.is_played,
            can_undo: board.can_undo,
            can_redo: board.can_redo,
            orientation: board.orientation,
            start: fen(&(*board.game.start()).into()),
            tags: Tag::ALL.map(|tag| (tag, tag.value(&board.game))).into(),
            nodes: match is_current {
                true => Vec::new(),
                false => tree.nodes().filter(is_news).map(|node| NodeView::new(tree, node)).collect(),
            },
            here: Here::new(tree, tree.find(key).unwrap_or(board.game.root())),
            refusal: None,
            trouble: None,
        }
    }

    pub(super) fn troubled(self, trouble: Option<Message>) -> Self {
        Self { trouble, ..self }
    }
}

fn is_known(known: &Tree, tree: &Tree, node: Node) -> bool {
    fn afterwords<'a>(tree: &Tree, node: Node<'a>) -> impl Iterator<Item = (NodeKey, &'a str)> {
        node.comments_among_variations().map(|(id, text)| (tree.key(tree.board.game.node(id)), text))
    }
    known.find(tree.key(node)).is_some_and(|old| {
        old.children().map(|child| child.mv()).eq(node.children().map(|child| child.mv()))
            && old.nags().eq(node.nags())
            && old.comments().eq(node.comments())
            && old.prefaces().eq(node.prefaces())
            && afterwords(known, old).eq(afterwords(tree, node))
    })
}

impl NodeView {
    fn new(tree: &Tree, node: Node) -> Self {
        let played = |parent| PlayedMove::play(&tree.position(parent).into(), node.mv().map(Into::into)).0;
        Self {
            key: tree.key(node),
            parent: node.parent().map(|parent| tree.key(parent)),
            r#move: node.parent().map(played),
            children: node.children().map(|child| tree.key(child)).collect(),
            notes: Notes::of(tree, node),
        }
    }
}

impl Notes {
    fn of(tree: &Tree, node: Node) -> Option<Self> {
        let (mut later, mut own) = (HashMap::<_, Vec<_>>::new(), node.comments().count());
        for (variation, text) in node.comments_among_variations() {
            later.entry(variation).or_default().push(text);
            own -= 1;
        }
        let afterword = |variation: Node| Some((tree.key(variation), prose(later.remove(&variation.id())?)));
        let comment = prose(node.comments().take(own));
        let told = node.next().is_none().then(|| endings::split(&comment)).flatten();
        let (ending, comment) = told.map_or((None, &comment[..]), |(ending, rest)| (Some(ending), rest));
        let notes = Self {
            glyphs: node.nags().map(|nag| nag.0).collect(),
            preface: prose(node.prefaces()),
            comment: comment.into(),
            ending,
            afterwords: node.parent().iter().flat_map(Node::children).filter_map(afterword).collect(),
            drawings: node.arrows().into_iter().map(Into::into).collect(),
        };
        let has_words = notes.ending.is_some()
            || !(notes.preface.is_empty() && notes.comment.is_empty() && notes.afterwords.is_empty());
        (has_words || !notes.glyphs.is_empty() || !notes.drawings.is_empty()).then_some(notes)
    }
}

impl Here {
    fn new(tree: &Tree, node: Node) -> Self {
        let position = tree.position(node);
        let opening = ancestry(node).find_map(|node| openings::lookup(&tree.position(node)));
        // Nothing before a capture, a pawn's move or a null move can be repeated.
        let recent = ancestry(node).take(position.halfmove_clock() as usize).map_while(|node| node.mv());
        let moves = Vec::from_iter(recent);
        let start = ancestry(node).nth(moves.len()).map_or(position, |first| tree.position(first));
        let mut game = Game::new(start);
        moves.iter().rev().for_each(|&mv| _ = game.play(mv));
        // There a move makes more than one node.
        let is_past_the_end = is_fixed(&tree.board) && node.id() == tree.board.game.end().id();
        let next =
            |mv| NextNode { key: tree.key(node).after(Some(mv), 0), r#move: PlayedMove::new(&position, mv) };
        Self {
            key: tree.key(node),
            next: position.legal_moves().into_iter().filter(|_| !is_past_the_end).map(next).collect(),
            board: BoardView::new(&position),
            path: Path {
                start: fen(&start.into()),
                moves: game.moves().iter().map(|mv| mv.to_uci(CastlingMode::Chess960).to_string()).collect(),
            },
            opening: opening.map(|opening| opening.to_string()),
            ending: game.outcome_with_claims().map(super::ending),
            score: game.outcome().map(ScoreView::of_result),
        }
    }
}
