//! What the page can do to a repertoire.

use ferz_chess::Game;
use ferz_formats::pgn::Arrow;
use ferz_repertoire::{Draft, Error, Place, Repertoire};
use ferz_store::Store;
use serde::Deserialize;
use ts_rs::TS;

use crate::boards::comments::{Side, prose, rewrite};
use crate::boards::edits::Drawing;

/// A longer name is cut to this many letters.
const NAME_LETTERS: usize = 200;

#[derive(Deserialize, TS)]
#[ts(rename = "RepertoireEdit")]
pub(crate) struct Edit {
    /// What the user was looking at. An edit of anything else is refused, so none is made twice.
    revision: i64,
    change: Change,
}

/// Each is made at the end of the request's line.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "RepertoireChange")]
enum Change {
    /// Adds the line, to this chapter if there is a choice.
    Add {
        chapter: Option<i64>,
    },
    Delete {
        uci: String,
    },
    /// Replaces a comment or, if `was` is empty, adds one.
    Comment {
        was: String,
        text: String,
    },
    Draw {
        drawings: Vec<Drawing>,
    },
    /// Makes a chapter of the line.
    NewChapter {
        name: String,
    },
    RenameChapter {
        id: i64,
        name: String,
    },
    DeleteChapter {
        id: i64,
    },
    Undo,
    Redo,
}

impl Edit {
    pub(super) fn apply(
        self,
        store: &mut Store,
        repertoire: &Repertoire,
        line: &Game,
    ) -> Result<Repertoire, Error> {
        if self.revision != repertoire.standing().revision() {
            return Err(Error::Changed);
        }
        let (mut draft, position) = (repertoire.draft(), line.position());
        let places = repertoire.lines().at(position).map_or(&[][..], |stop| &stop.places);
        let tidy = |name: String| String::from_iter(name.trim().chars().take(NAME_LETTERS));
        match self.change {
            Change::Add { chapter } => draft.add_line(line, chapter),
            Change::Delete { uci } => {
                position.parse_uci(&uci).into_iter().for_each(|mv| draft.delete_move(position, mv))
            }
            Change::Comment { was, text } => comment(&mut draft, repertoire, places, &was, &text),
            Change::Draw { drawings } => {
                // The board shows the arrows of every chapter, and the first now has them all.
                let mut arrows = Vec::from_iter(drawings.iter().map(Arrow::from));
                for &place in places {
                    let arrows = std::mem::take(&mut arrows);
                    if repertoire.node(place).arrows() != arrows {
                        draft.game_mut(place.chapter).set_arrows(place.node, &arrows);
                    }
                }
            }
            Change::NewChapter { name } => _ = draft.add_chapter(&tidy(name), line),
            Change::RenameChapter { id, name } => draft.rename_chapter(id, &tidy(name)),
            Change::DeleteChapter { id } => draft.delete_chapter(id),
            Change::Undo => return repertoire.undo(store)?.ok_or(Error::Changed),
            Change::Redo => return repertoire.redo(store)?.ok_or(Error::Changed),
        }
        draft.save(store)
    }
}

fn comment(draft: &mut Draft, repertoire: &Repertoire, places: &[Place], was: &str, text: &str) {
    for (index, &place) in places.iter().enumerate() {
        let node = repertoire.node(place);
        for (side, said) in [(Side::Before, prose(node.prefaces())), (Side::After, prose(node.comments()))] {
            if if was.is_empty() { index == 0 && side == Side::After } else { said == was } {
                rewrite(draft.game_mut(place.chapter), place.node, side, was, text);
            }
        }
    }
}
