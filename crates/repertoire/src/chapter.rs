//! One chapter: its name, what it is known by, and the walk through its moves.

use std::sync::Arc;

use ferz_chess::{Color, Position};
use ferz_formats::pgn::{Game, Nag, Node};

/// Where lichess puts a chapter's name.
const NAME_TAG: &str = "ChapterName";

/// A game of PGN, kept whole.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// Its number, which no change to another chapter alters.
    pub id: i64,
    /// Its [`identity`] when it was imported.
    pub(crate) origin: String,
    /// Shared with the drafts that have not changed it.
    pub(crate) game: Arc<Game>,
}

impl Chapter {
    /// Its tags, moves and notes.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The name that its tags give it, which may be empty.
    pub fn name(&self) -> String {
        let tag = |name| known_tag(&self.game, name);
        let players: Vec<_> = ["White", "Black"].into_iter().filter_map(tag).collect();
        match tag(NAME_TAG)
            .or(tag("Event").filter(|_| players.is_empty() || study_address(&self.game).is_some()))
        {
            Some(name) => name.into(),
            None => players.join(" – "),
        }
    }

    /// How many moves it has, variations included.
    pub fn moves(&self) -> usize {
        count_moves(&self.game)
    }
}

fn known_tag<'a>(game: &'a Game, name: &str) -> Option<&'a str> {
    game.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
}

fn study_address(game: &Game) -> Option<&str> {
    let is_chapters =
        |address: &&str| address.split_once("/study/").is_some_and(|(_, rest)| rest.contains('/'));
    ["ChapterURL", "Site"].into_iter().filter_map(|name| game.tag(name)).find(is_chapters)
}

/// Whether its tags tell it from other games.
pub(crate) fn is_named(game: &Game) -> bool {
    [NAME_TAG, "Event", "White", "Black"].into_iter().any(|name| known_tag(game, name).is_some())
        || study_address(game).is_some()
}

/// What two versions of one chapter have in common: their start, and the study's address or else the tags that name it.
pub(crate) fn identity(game: &Game) -> String {
    let naming = game.export_tags().take(7).map(|(_, value)| value).chain(game.tag(NAME_TAG));
    let name = study_address(game).map_or_else(|| Vec::from_iter(naming).join("\n"), String::from);
    format!("{}\n{name}", game.start().fen().without_counters())
}

pub(crate) fn rename(game: &mut Game, name: &str) {
    // Most programs list a file's games by their events.
    if known_tag(game, "Event").is_none_or(|event| Some(event) == game.tag(NAME_TAG)) {
        game.set_tag("Event", name);
    }
    game.set_tag(NAME_TAG, name);
}

pub(crate) fn count_moves(game: &Game) -> usize {
    let (mut waiting, mut count) = (vec![game.root()], 0);
    while let Some(node) = waiting.pop() {
        waiting.extend(node.children().inspect(|_| count += 1));
    }
    count
}

pub(crate) fn is_warning(nag: Nag) -> bool {
    nag == Nag::MISTAKE || nag == Nag::BLUNDER
}

/// The moves after `node` that belong to `side`'s repertoire. A null move only shows a threat, and a move of one's own
/// with `?` or `??` is a warning.
pub(crate) fn counted<'a>(node: Node<'a>, turn: Color, side: Color) -> impl Iterator<Item = Node<'a>> {
    node.children()
        .filter(move |child| child.mv().is_some() && !(turn == side && child.nags().any(is_warning)))
}

/// Each node of `side`'s repertoire from `first` on, with its position: a line to its end, and then its variations.
pub(crate) fn walk<'a>(first: Node<'a>, side: Color) -> impl Iterator<Item = (Node<'a>, Position)> {
    let mut waiting = vec![(first, first.position())];
    std::iter::from_fn(move || {
        let ((node, position), earlier) = (waiting.pop()?, waiting.len());
        let after = |child: Node<'a>| Some((child, position.after(child.mv()?)));
        waiting.extend(counted(node, position.turn(), side).filter_map(after));
        waiting[earlier..].reverse();
        Some((node, position))
    })
}
