//! Comments hold a person's prose, and commands such as `[%clk 0:05:00]`, which are kept and not shown.

use ferz_formats::pgn::{Game, Node, NodeId};
use serde::Deserialize;
use ts_rs::TS;

use super::endings;

/// Which side of its move a comment stands on.
#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CommentSide")]
pub(crate) enum Side {
    Before,
    After,
}

impl Side {
    fn comments(self, node: Node<'_>) -> Vec<&str> {
        match self {
            Self::Before => node.prefaces().collect(),
            Self::After => node.comments().collect(),
        }
    }
}

/// The words of a comment, and its commands.
fn split(mut comment: &str) -> (String, Vec<&str>) {
    let (mut words, mut commands) = (String::new(), Vec::new());
    while let Some(start) = comment.find("[%")
        && let Some(length) = comment[start..].find(']')
    {
        words.push_str(&comment[..start]);
        commands.push(&comment[start..=start + length]);
        comment = &comment[start + length + 1..];
    }
    (words + comment, commands)
}

/// PGN breaks lines where it likes, so only a blank line is kept, as the end of a paragraph.
fn tidy(text: &str) -> String {
    let words = |paragraph: &str| {
        let words = paragraph.split(|letter: char| letter.is_ascii_whitespace() || letter.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    text.split("\n\n").map(words).filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

pub(crate) fn prose<'a>(comments: impl IntoIterator<Item = &'a str>) -> String {
    tidy(&comments.into_iter().map(|comment| split(comment).0).collect::<Vec<_>>().join(" "))
}

/// Replaces the prose `was` by `text`. If another tab has written something else meanwhile, both are kept.
/// Returns whether any prose was lost, or nothing if there was nothing to change.
pub(crate) fn rewrite(game: &mut Game, id: NodeId, side: Side, was: &str, text: &str) -> Option<bool> {
    let node = game.node(id);
    let (whole, was, mut text) = (prose(side.comments(node)), prose([was]), tidy(text));
    // How the game ended is not shown as prose, so it stays, unless the user has just typed it.
    let may_end = side == Side::After && node.next().is_none() && endings::split(&was).is_none();
    let present = endings::split(&whole).filter(|_| may_end).map_or(&whole[..], |(_, rest)| rest);
    let ending = &whole[..whole.len() - present.len()];
    if !text.starts_with(present) {
        let theirs = present.strip_suffix(&was).unwrap_or(present);
        text = tidy(&format!("{theirs}\n\n{text}"));
    }
    if text == present {
        return None;
    }
    let rewritten = |this: Side| -> Vec<String> {
        let comments = this.comments(node);
        if this != side {
            return comments.into_iter().map(String::from).collect();
        }
        let commands: Vec<_> = comments.into_iter().flat_map(|comment| split(comment).1).collect();
        let words = tidy(&format!("{ending}\n\n{text}"));
        [words, commands.join(" ")].into_iter().filter(|comment| !comment.is_empty()).collect()
    };
    let (before, after, glyphs) =
        (rewritten(Side::Before), rewritten(Side::After), Vec::from_iter(node.nags()));
    game.clear_annotations(id);
    game.set_nags(id, &glyphs);
    before.iter().for_each(|comment| game.add_preface(id, comment));
    after.iter().for_each(|comment| game.add_comment(id, comment));
    Some(!text.starts_with(present))
}
