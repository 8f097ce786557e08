//! Which games of a block reach a position.
//!
//! The top byte of a key picks a shard. A shard has the length of its first part in 32 bits, and then two parts.
//!
//! | Part | For a position of | An entry |
//! |---|---|---|
//! | Common | At least [`COMMON`] games | The whole key, a count in 16 bits, and for each game its row and its next move, in 16 bits each |
//! | Rare | Fewer, which most are | 24 bits: the row, and above it the key's lowest bits. Only a hint: the game must be replayed. |

use ferz_chess::Move;

use super::blocks::{GAMES_IN_BLOCK, ROW_BITS};
use super::line::Line;
use super::part::Hit;

pub(super) const SHARDS: usize = 256;
/// More makes a search replay more games, and less makes the file larger.
const COMMON: usize = 4;
const HINT_BITS: u32 = 24 - ROW_BITS;

#[derive(Clone, Copy, Debug)]
struct Visit {
    key: u64,
    row: u16,
    ply: u16,
    next: Option<Move>,
}

pub(super) fn shard_of(key: u64) -> usize {
    (key >> 56) as usize
}

fn hint(key: u64) -> u32 {
    key as u32 & ((1 << HINT_BITS) - 1)
}

/// The visits of a block's games, by shard.
#[derive(Debug)]
pub(super) struct Visits(Vec<Vec<Visit>>);

impl Visits {
    pub fn new() -> Self {
        Self(vec![Vec::new(); SHARDS])
    }

    pub fn add(&mut self, row: u16, line: Line) {
        for ((position, next), ply) in line.steps().zip(0..) {
            let key = position.zobrist();
            self.0[shard_of(key)].push(Visit { key, row, ply, next });
        }
    }

    /// The shards that have anything, with their numbers.
    pub fn into_shards(self) -> impl Iterator<Item = (usize, Vec<u8>)> {
        let filled = self.0.into_iter().enumerate().filter(|(_, visits)| !visits.is_empty());
        filled.map(|(number, visits)| (number, shard(visits)))
    }
}

fn shard(mut visits: Vec<Visit>) -> Vec<u8> {
    visits.sort_unstable_by_key(|visit| (visit.key, visit.row, visit.ply));
    visits.dedup_by_key(|visit| (visit.key, visit.row));
    let (mut common, mut rare) = (Vec::new(), Vec::new());
    for visits in visits.chunk_by(|one, next| one.key == next.key) {
        if visits.len() >= COMMON {
            common.extend(visits[0].key.to_le_bytes());
            common.extend((visits.len() as u16).to_le_bytes());
            let pairs = visits.iter().flat_map(|visit| [visit.row, visit.next.map_or(0, Move::to_bits)]);
            common.extend(pairs.flat_map(u16::to_le_bytes));
        } else {
            for visit in visits {
                rare.extend(&(hint(visit.key) << ROW_BITS | u32::from(visit.row)).to_le_bytes()[..3]);
            }
        }
    }
    [&(common.len() as u32).to_le_bytes()[..], &common, &rare].concat()
}

/// The games of a shard that reach the position of `key`, or may. Nothing, if it is no shard.
pub(super) fn look_up(shard: &[u8], key: u64) -> Option<Vec<Hit>> {
    let (length, parts) = shard.split_first_chunk()?;
    let (mut common, rare) = parts.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    while let Some((found, rest)) = common.split_first_chunk() {
        let (count, rest) = rest.split_first_chunk()?;
        let games;
        (games, common) = rest.split_at_checked(4 * usize::from(u16::from_le_bytes(*count)))?;
        if u64::from_le_bytes(*found) == key {
            let hit = |&pair: &[u8; 4]| {
                let pair = u32::from_le_bytes(pair);
                Hit {
                    row: pair & u32::from(u16::MAX),
                    next: Move::from_bits((pair >> 16) as u16),
                    is_sure: true,
                }
            };
            return Some(games.as_chunks().0.iter().map(hit).collect());
        }
    }
    let entries =
        rare.as_chunks().0.iter().map(|&[low, middle, high]| u32::from_le_bytes([low, middle, high, 0]));
    let hinted = entries.filter(|entry| entry >> ROW_BITS == hint(key));
    Some(hinted.map(|entry| Hit::possible(entry % GAMES_IN_BLOCK as u32)).collect())
}
