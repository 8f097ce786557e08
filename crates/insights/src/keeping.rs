//! Putting a review into the store, and taking it out again.

use std::io::{Read, Write};

use ferz_chess::Color;
use ferz_formats::pgn::Game;
use ferz_review::{Review, keeping};
use ferz_store::profile::OwnNames;
use ferz_store::reviews::Keeping;
use ferz_store::{Error, GameId, Store, Summary};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::cards;
use crate::facts::Facts;

/// The review of the longest game that can be is about 10 MB.
const MOST_UNPACKED_BYTES: u64 = 64 << 20;

/// The side whose mistakes are for practice: the user's, in a game that is theirs and is over.
pub(crate) fn practised_side(names: &OwnNames, game: &Summary) -> Option<Color> {
    names.side(game).filter(|_| game.collection.is_none() && !crate::survey::is_being_played(game))
}

pub(crate) fn pack(id: GameId, review: &Review, practised: Option<Color>) -> Keeping {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(keeping::to_json(review).as_bytes()).and_then(|()| packer.finish());
    let facts = |side| serde_json::to_string(&Facts::of(review, side)).expect("every key is text");
    Keeping {
        id,
        game: review.game.clone(),
        packed: packed.expect("memory can be written"),
        facts: Color::ALL.map(facts),
        practised,
        cards: practised.map(|side| cards::of(id, review, side)).unwrap_or_default(),
    }
}

/// Keeps the review of a stored game, and makes cards of the user's mistakes in it.
pub fn keep(store: &mut Store, id: GameId, review: &Review) -> Result<(), Error> {
    let practised = practised_side(&store.own_names()?, &store.summary(id)?);
    store.keep_reviews(&[pack(id, review, practised)])
}

/// The kept review of a stored game, if it is of the moves that `game`, its present text, has.
pub fn kept(store: &Store, id: GameId, game: &Game) -> Result<Option<Review>, Error> {
    Ok(store.packed_review(id)?.and_then(|packed| {
        let mut json = Vec::new();
        DeflateDecoder::new(packed.as_slice()).take(MOST_UNPACKED_BYTES).read_to_end(&mut json).ok()?;
        keeping::from_json(game, &json)
    }))
}
