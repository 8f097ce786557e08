//! Two copies of a game as one.

use ferz_formats::pgn::{Game, Node, NodeId};

use super::names::fullness;
use crate::Date;
use crate::words::plain;

/// The richer copy, with every comment, glyph, variation and tag that only the other has. Of two as rich, it is `kept`.
pub fn merge(kept: &Game, other: &Game) -> Game {
    let (richer, poorer) = if richness(other) > richness(kept) { (other, kept) } else { (kept, other) };
    let mut merged = richer.clone();
    let mut waiting = vec![(poorer.root(), NodeId::ROOT)];
    while let Some((node, twin)) = waiting.pop() {
        add_remarks(&mut merged, twin, node);
        for (place, child) in node.children().enumerate() {
            // A variation may repeat the line's own move, to show how the game would have gone on.
            let repeats = node.children().take(place).filter(|it| it.mv() == child.mv()).count();
            let known = merged
                .node(twin)
                .children()
                .filter(|it| it.mv() == child.mv())
                .nth(repeats)
                .map(|it| it.id());
            waiting
                .extend(known.or_else(|| merged.add_move(twin, child.mv()).ok()).map(|twin| (child, twin)));
        }
    }
    poorer.tags().for_each(|(name, value)| add_tag(&mut merged, name, value));
    if merged.result_text() == "*" && poorer.result_text() != "*" {
        merged.set_tag("Result", poorer.result_text());
    }
    merged
}

/// The length of the main line counts first, then the annotations, then the tags.
fn richness(game: &Game) -> [usize; 3] {
    let (mut waiting, mut annotations) = (vec![game.root()], 0);
    while let Some(node) = waiting.pop() {
        annotations +=
            1 + node.nags().count() + node.comments().chain(node.prefaces()).flat_map(pieces).count();
        waiting.extend(node.children());
    }
    [game.moves().count(), annotations, game.tags().filter(|(_, value)| !is_blank(value)).count()]
}

fn is_blank(value: &str) -> bool {
    value.chars().all(|c| "?.-* ".contains(c))
}

/// A comment's commands, such as `[%clk 0:01:00]`, and the prose between them, each with single spaces.
fn pieces(mut comment: &str) -> impl Iterator<Item = String> {
    let pieces = std::iter::from_fn(move || {
        let end =
            if comment.starts_with("[%") { comment.find(']').map(|at| at + 1) } else { comment.find("[%") };
        let piece;
        (piece, comment) = comment.split_at(end.unwrap_or(comment.len()));
        (!piece.is_empty()).then(|| piece.split_whitespace().collect::<Vec<_>>().join(" "))
    });
    pieces.filter(|piece| !piece.is_empty())
}

/// What `comment` says that is not among `known`, where it may have been broken up.
fn news(comment: &str, known: &[String]) -> Option<String> {
    let is_known = |piece: &String| {
        let runs = (1..=known.len()).flat_map(|length| known.windows(length));
        known.contains(piece) || runs.take(MOST_RUNS).any(|run| run.join(" ") == *piece)
    };
    /// Bounds the work on a move with very many comments.
    const MOST_RUNS: usize = 100;
    let (old, new): (Vec<_>, Vec<_>) = pieces(comment).partition(is_known);
    (!new.is_empty()).then(|| if old.is_empty() { comment.into() } else { new.join(" ") })
}

fn add_remarks(game: &mut Game, id: NodeId, from: Node) {
    let node = game.node(id);
    let mut nags: Vec<_> = node.nags().collect();
    let new_nags: Vec<_> = from.nags().filter(|nag| !nags.contains(nag)).collect();
    let after: Vec<_> = node.comments().flat_map(pieces).collect();
    // On a line's own move, a preface is read back as a comment on the move before.
    let earlier = node.parent().into_iter().flat_map(|parent| parent.comments());
    let before: Vec<_> = node.prefaces().chain(earlier).flat_map(pieces).collect();
    if !new_nags.is_empty() {
        nags.extend(new_nags);
        game.set_nags(id, &nags);
    }
    from.prefaces().filter_map(|text| news(text, &before)).for_each(|text| game.add_preface(id, &text));
    from.comments().filter_map(|text| news(text, &after)).for_each(|text| game.add_comment(id, &text));
}

fn add_tag(game: &mut Game, name: &str, value: &str) {
    let own = game.tag(name).filter(|own| !is_blank(own));
    let better = match (name, own) {
        // These follow from the moves and their start.
        ("FEN" | "SetUp" | "Variant" | "PlyCount" | "Result", _) => None,
        _ if is_blank(value) => None,
        (_, None) => Some(value.into()),
        ("Date" | "EventDate", Some(own)) => {
            let (own, other) = (Date::from_tag(own), Date::from_tag(value));
            (other > own && own.agrees(other)).then(|| value.into())
        }
        ("White" | "Black", Some(own)) => {
            (fullness(&plain(value)) > fullness(&plain(own))).then(|| value.into())
        }
        ("Annotator", Some(own)) => (!own.contains(value)).then(|| format!("{own}; {value}")),
        _ => None,
    };
    better.into_iter().for_each(|value: String| game.set_tag(name, &value));
}
