//! Adding what one tree of moves has to another.

use ferz_formats::pgn::{Game, Node, NodeId};

/// PGN breaks lines where it likes.
fn flattened<'a>(comments: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(comments.into_iter().flat_map(str::split_whitespace)).join(" ")
}

/// Those of the comments that are `wanted` which are not among those `had`.
pub(crate) fn missing<'a, 'b>(
    wanted: impl Iterator<Item = &'a str>,
    had: impl Iterator<Item = &'b str>,
) -> Vec<&'a str> {
    let had = format!(" {} ", flattened(had));
    wanted
        .filter(|&comment| !comment.is_empty() && !had.contains(&format!(" {} ", flattened([comment]))))
        .collect()
}

/// The child of `place` that stands for `child`. Where a move is given twice, the second goes with the second.
fn counterpart<'a>(place: Node<'a>, child: Node) -> Option<Node<'a>> {
    let siblings = child.parent()?.children().take_while(|other| other.id() != child.id());
    let elders = siblings.filter(|other| other.mv() == child.mv()).count();
    place.children().filter(|other| other.mv() == child.mv()).take(elders + 1).last()
}

/// Whether `game` has every move and note of `other`, which has the same start.
pub(crate) fn contains(game: &Game, other: &Game) -> bool {
    let mut waiting = vec![(game.root(), other.root())];
    while let Some((ours, theirs)) = waiting.pop() {
        let has_notes = theirs.nags().all(|nag| ours.nags().any(|known| known == nag))
            && missing(theirs.comments(), ours.comments()).is_empty()
            && missing(theirs.prefaces(), ours.prefaces()).is_empty();
        let pairs: Option<Vec<_>> =
            theirs.children().map(|child| Some((counterpart(ours, child)?, child))).collect();
        match pairs {
            Some(pairs) if has_notes => waiting.extend(pairs),
            _ => return false,
        }
    }
    true
}

/// Gives `place` the notes of `node`, and all that follows it, as far as it lacks them. Both have one position.
pub(crate) fn merge(game: &mut Game, place: NodeId, node: Node) {
    let mut waiting = vec![(place, node)];
    while let Some((place, node)) = waiting.pop() {
        for nag in node.nags() {
            if !game.node(place).nags().any(|known| known == nag) {
                game.add_nag(place, nag);
            }
        }
        let prefaces = missing(node.prefaces(), game.node(place).prefaces());
        let comments = missing(node.comments(), game.node(place).comments());
        prefaces.into_iter().for_each(|text| game.add_preface(place, text));
        comments.into_iter().for_each(|text| game.add_comment(place, text));
        for child in node.children() {
            let known = counterpart(game.node(place), child).map(|known| known.id());
            waiting.extend(known.or_else(|| game.add_move(place, child.mv()).ok()).map(|next| (next, child)));
        }
    }
}
