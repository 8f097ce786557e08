//! The openings that people play: how often each move was made, by rating.

use std::collections::HashMap;

use ferz_chess::{Move, Position};

use crate::{RatedGame, Rating};

const PLIES: usize = 24;
const BAND: u32 = 200;
/// A game between people this far from the rating asked about counts for a quarter.
const REACH: f32 = 250.0;
/// As many as keep the model's file under 3 MB.
const MOST_ENTRIES: usize = 68_000;
const LEAST_GAMES: u32 = 3;
/// A tally that grows to this forgets its rarest moves.
const MOST_TALLIED: usize = 3_000_000;
pub(crate) const ENTRY_BYTES: usize = 9;

/// A position's key, a move, and a band of ratings.
type Key = (u32, u16, u8);

fn key(position: &Position) -> u32 {
    (position.zobrist() >> 32) as u32
}

/// The counts, in the order of their keys.
#[derive(Default)]
pub(crate) struct Openings(Vec<(Key, u16)>);

impl Openings {
    /// For each of `moves`, the games in which people near `rating` made it. Nothing if the position is unknown.
    pub fn games(&self, position: &Position, moves: &[Move], rating: Rating) -> Option<Vec<f32>> {
        let key = key(position);
        let entries = self.0[self.0.partition_point(|entry| entry.0.0 < key)..].iter();
        let mut games = None;
        for &((_, bits, band), count) in entries.take_while(|entry| entry.0.0 == key) {
            // An illegal move shows that it is another position with the same key.
            let index = moves.iter().position(|mv| mv.to_bits() == bits)?;
            let distance = (u32::from(band) * BAND + BAND / 2).abs_diff(rating.get()) as f32 / REACH;
            let remoteness = 1.0 + distance * distance;
            games.get_or_insert_with(|| vec![0.0; moves.len()])[index] +=
                f32::from(count) / (remoteness * remoteness);
        }
        games
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for &((key, mv, band), count) in &self.0 {
            bytes.extend(
                key.to_le_bytes()
                    .into_iter()
                    .chain(mv.to_le_bytes())
                    .chain([band])
                    .chain(count.to_le_bytes()),
            );
        }
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (entries, []) = bytes.as_chunks::<ENTRY_BYTES>() else { return None };
        let entry = |&[a, b, c, d, e, f, band, g, h]: &[u8; ENTRY_BYTES]| {
            ((u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([e, f]), band), u16::from_le_bytes([g, h]))
        };
        Some(Self(entries.iter().map(entry).collect()))
    }

    pub const MOST_BYTES: usize = MOST_ENTRIES * ENTRY_BYTES;
}

/// Counts the moves of any number of games, in bounded memory.
#[derive(Default)]
pub(crate) struct Tally(HashMap<Key, u32>);

impl Tally {
    pub fn add(&mut self, rated: &RatedGame) {
        for (position, mv) in rated.game.positions().iter().zip(rated.game.moves()).take(PLIES) {
            let band = Rating::nearest(rated.ratings[position.turn().index()]).get() / BAND;
            *self.0.entry((key(position), mv.to_bits(), band as u8)).or_default() += 1;
        }
        let mut least = 1;
        if self.0.len() >= MOST_TALLIED {
            while self.0.len() > MOST_TALLIED / 2 {
                self.0.retain(|_, count| *count > least);
                least += 1;
            }
        }
    }

    /// The commonest positions.
    pub fn openings(&self) -> Openings {
        let mut entries: Vec<_> = self.0.iter().map(|(&key, &count)| (key, count)).collect();
        entries.sort_unstable();
        let games = |entries: &[(Key, u32)]| entries.iter().map(|entry| entry.1).sum::<u32>();
        let mut positions: Vec<_> =
            entries.chunk_by(|a, b| a.0.0 == b.0.0).filter(|entries| games(entries) >= LEAST_GAMES).collect();
        positions.sort_by_cached_key(|entries| std::cmp::Reverse(games(entries)));
        let mut kept = Vec::new();
        for entries in positions {
            if kept.len() + entries.len() > MOST_ENTRIES {
                break;
            }
            let divisor = games(entries).div_ceil(u16::MAX.into());
            kept.extend(entries.iter().map(|&(key, count)| (key, count.div_ceil(divisor) as u16)));
        }
        kept.sort_unstable();
        Openings(kept)
    }
}
