//! A review written into the game's own PGN.
//!
//! All that is added is marked, so that a later review replaces it and touches nothing of the user's:
//! a comment runs from `Ferz: ` to a `[%ferz ...]` that lists the glyphs added with it, a variation's first move
//! has `[%ferzline PLIES]`, and a tag says whether the evaluations are Ferz's.

use std::iter::successors;

use ferz_chess::Move;
use ferz_formats::pgn::{Eval, Game, Nag, Node, NodeId};

use crate::line::resolve;
use crate::words::Standing;
use crate::{MoveReview, Review};

const OPENER: &str = "Ferz: ";
const CLOSER: &str = "[%ferz";
const LINE_COMMAND: &str = "ferzline";
const REVIEW_TAG: &str = "FerzReview";
const EVALS_TAG: &str = "FerzEvals";

impl Review {
    /// The game with marks, position symbols, evaluations, reasons and better lines. Its own tags, comments,
    /// glyphs, evaluations and variations stay; what an earlier review added is replaced.
    pub fn annotated(&self) -> Game {
        let mut game = self.game.clone();
        remove_review(&mut game);
        let nodes: Vec<NodeId> = game.main_line().map(|node| node.id()).collect();
        let parents: Vec<NodeId> = std::iter::once(NodeId::ROOT).chain(nodes.iter().copied()).collect();
        let accuracy = |accuracy: Option<f64>| accuracy.map_or("-".into(), |percent| format!("{percent:.1}"));
        let (white, black) = (accuracy(self.accuracy.white), accuracy(self.accuracy.black));
        game.set_tag(
            REVIEW_TAG,
            &format!("{}, {} nodes, accuracy {white} and {black}", self.engine, self.effort),
        );
        // Two engines' numbers in one game would make a false graph.
        let adds_evals = game.main_line().all(|node| node.commands("eval").next().is_none());
        if adds_evals {
            game.set_tag(EVALS_TAG, "1");
        }
        for ((mv, &id), &parent) in self.moves.iter().zip(&nodes).zip(&parents) {
            if adds_evals && mv.score != Eval::Mate(0) {
                game.add_comment(id, &format!("[%eval {}]", mv.score));
            }
            add_verdict(&mut game, id, mv);
            if mv.verdict.is_fault() {
                add_line(&mut game, parent, &resolve(&mv.position, &mv.best_line));
            }
        }
        for (mv, &id) in self.moves.iter().zip(&nodes).filter(|(mv, _)| mv.tactic.is_some() && !mv.missed) {
            add_line(&mut game, id, resolve(&mv.position, &mv.line).get(1..).unwrap_or_default());
        }
        game
    }
}

fn add_verdict(game: &mut Game, id: NodeId, mv: &MoveReview) {
    let (Some((_, mark)), Some(comment)) = (mv.verdict.annotation(), mv.comment()) else { return };
    let mut notes = Notes::of(game.node(id));
    let mut added = String::new();
    for (nag, kind) in [(mark, 1..=9), (Standing::of(mv.score).nag(), 10..=21)] {
        // The user's own judgement stands.
        if !notes.nags.iter().any(|own| kind.contains(&own.0)) {
            notes.nags.push(nag);
            added += &format!(" {}", nag.0);
        }
    }
    notes.comments.push(format!("{OPENER}{}. {comment} {CLOSER}{added}]", mv.verdict));
    notes.write(game, id);
}

/// Adds a variation, unless one starts with that move already, or it would lengthen the game.
fn add_line(game: &mut Game, parent: NodeId, moves: &[Move]) {
    let Some((&first, rest)) = moves.split_first() else { return };
    let node = game.node(parent);
    if node.next().is_none() || node.children().any(|child| child.mv() == Some(first)) {
        return;
    }
    if let Ok(start) = game.add_move(parent, first) {
        game.set_command(start, LINE_COMMAND, moves.len());
        let _ = rest.iter().try_fold(start, |last, &mv| game.add_move(last, mv));
    }
}

/// Takes out what [`Review::annotated`] put in.
pub(crate) fn remove_review(game: &mut Game) {
    let has_our_evals = game.tag(EVALS_TAG).is_some();
    game.remove_tag(REVIEW_TAG);
    game.remove_tag(EVALS_TAG);
    let variations = successors(Some(game.root()), Node::next).flat_map(|node| node.children().skip(1));
    let ours: Vec<NodeId> = variations.filter(is_our_untouched_line).map(|node| node.id()).collect();
    ours.into_iter().for_each(|id| game.remove(id));
    for id in game.main_line().map(|node| node.id()).collect::<Vec<_>>() {
        if has_our_evals {
            game.remove_command(id, "eval");
        }
        let mut notes = Notes::of(game.node(id));
        if notes.remove_verdict() {
            notes.write(game, id);
        }
    }
}

/// Once the user has added anything to a variation, it is theirs.
fn is_our_untouched_line(first: &Node<'_>) -> bool {
    let line = || successors(Some(*first), Node::next);
    let mark = format!("[%{LINE_COMMAND} {}]", line().count());
    line().flat_map(|node| node.comments().chain(node.prefaces())).eq([mark.as_str()])
        && line().all(|node| node.nags().next().is_none() && node.children().nth(1).is_none())
}

/// What is said about one move.
struct Notes {
    prefaces: Vec<String>,
    nags: Vec<Nag>,
    comments: Vec<String>,
}

impl Notes {
    fn of(node: Node<'_>) -> Self {
        Self {
            prefaces: node.prefaces().map(str::to_owned).collect(),
            nags: node.nags().collect(),
            comments: node.comments().map(str::to_owned).collect(),
        }
    }

    fn write(self, game: &mut Game, id: NodeId) {
        game.clear_annotations(id);
        self.prefaces.iter().for_each(|text| game.add_preface(id, text));
        self.nags.iter().for_each(|&nag| game.add_nag(id, nag));
        self.comments.iter().for_each(|text| game.add_comment(id, text));
    }

    /// Other programs join comments, so ours may have the user's words on either side.
    fn remove_verdict(&mut self) -> bool {
        let found = self.comments.iter().enumerate().find_map(|(index, comment)| {
            let (before, after) = comment.split_once(CLOSER)?;
            let (before, (nags, after)) = (before.rsplit_once(OPENER.trim_end())?.0, after.split_once(']')?);
            let nags: Vec<Nag> =
                nags.split_whitespace().filter_map(|nag| nag.parse().ok().map(Nag)).collect();
            Some((index, nags, [before, after.trim_start()].concat()))
        });
        let Some((index, nags, rest)) = found else { return false };
        self.nags.retain(|nag| !nags.contains(nag));
        self.comments.splice(index..=index, Some(rest).filter(|rest| !rest.trim().is_empty()));
        true
    }
}
