//! The cards that drill a repertoire: one for each position in which the user has a move.

use ferz_formats::openings;
use ferz_store::cards::{Card, CardKind};

use crate::{Repertoire, Stop};

/// No more of the way to a position is shown.
const LEAD_PLIES: usize = 40;

/// The side to move tells the two repertoires apart.
fn key(stop: &Stop) -> String {
    stop.position.fen().without_counters().to_string()
}

/// The words of a comment, without its commands.
fn words(comment: &str) -> impl Iterator<Item = &str> {
    let mut parts = comment.split("[%");
    let prose = parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once(']')?.1)));
    prose.flat_map(str::split_whitespace)
}

/// What the chapters say after the main move: the first that says anything.
fn comment(repertoire: &Repertoire, stop: &Stop) -> String {
    let after = repertoire.lines.at(&stop.position.after(stop.moves[0]));
    let said = |&place| Vec::from_iter(repertoire.node(place).comments().flat_map(words)).join(" ");
    after.iter().flat_map(|after| &after.places).map(said).find(|text| !text.is_empty()).unwrap_or_default()
}

/// The cards of `new` that `old` lacks or has in another form, line by line.
pub(crate) fn changed<'a>(old: &'a Repertoire, new: &'a Repertoire) -> impl Iterator<Item = Card> + 'a {
    let [old_names, names] =
        [old, new].map(|it| Vec::from_iter(it.chapters.iter().map(|chapter| chapter.name())));
    new.lines.own_stops().filter_map(move |stop| {
        let (name, said) = (&names[stop.places[0].chapter], comment(new, stop));
        let is_as_before = old.lines.at(&stop.position).is_some_and(|before| {
            (before.way, &before.moves, &old_names[before.places[0].chapter]) == (stop.way, &stop.moves, name)
                && comment(old, before) == said
        });
        if is_as_before {
            return None;
        }
        let lead = new.lines.way_to(stop, LEAD_PLIES);
        let opening =
            || openings::classify(lead.positions().iter().copied()).map_or("", |opening| opening.name);
        let title = if name.is_empty() { opening().into() } else { name.clone() };
        let mut card = Card::new(CardKind::Repertoire, key(stop), lead, vec![stop.moves[0]]);
        (card.also, card.title, card.comment) = (stop.moves[1..].to_vec(), title, said);
        Some(card)
    })
}

/// The keys of the cards of `old` that `new` has no use for.
pub(crate) fn withdrawn(old: &Repertoire, new: &Repertoire) -> Vec<String> {
    old.lines.own_stops().filter(|stop| new.lines.moves_at(&stop.position).is_empty()).map(key).collect()
}
