//! Serde support for the types that are checked as they are read.

use alloc::{string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{CastlingMode, Game, Move, Position, San, Setup, Square, UciMove};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Position, San, Setup, Square, UciMove);

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bits().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bits(u16::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a move's bits"))
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    start: Position,
    moves: Vec<UciMove>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.moves().iter().map(|mv| mv.to_uci(CastlingMode::Standard)).collect();
        Record { start: *self.start(), moves }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(deserializer)?;
        let mut game = Self::new(record.start);
        for text in record.moves {
            let played = text.to_move(game.position()).and_then(|mv| game.play(mv));
            played.map_err(|error| D::Error::custom(format_args!("{text}: {error}")))?;
        }
        Ok(game)
    }
}
