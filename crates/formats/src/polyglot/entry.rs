//! The sixteen bytes of an entry, and the key and the move inside them.

use ferz_chess::{CastlingSide, Color, Move, Position, Role, Square, UciMove, attacks};

use super::random::RANDOM;

const CASTLING_KEYS: usize = 768;
const EN_PASSANT_KEYS: usize = 772;
const WHITE_TO_MOVE_KEY: usize = 780;

/// The hash by which books know a position.
///
/// Unlike [`Position::zobrist`], it counts a pawn beside one that has just made a double step even if the
/// capture is illegal.
///
/// ```
/// assert_eq!(ferz_formats::polyglot::key(&ferz_chess::Position::START), 0x463b96181691fc9c);
/// ```
pub fn key(position: &Position) -> u64 {
    let mut key = position.turn().pick(RANDOM[WHITE_TO_MOVE_KEY], 0);
    for color in Color::ALL {
        for role in Role::ALL {
            let kind = 2 * role.index() + color.pick(1, 0);
            key = position
                .pieces(color, role)
                .into_iter()
                .fold(key, |key, at| key ^ RANDOM[64 * kind + at.index()]);
        }
        for (wing, side) in CastlingSide::ALL.into_iter().enumerate() {
            if position.castling_rook(color, side).is_some() {
                key ^= RANDOM[CASTLING_KEYS + color.pick(0, 2) + wing];
            }
        }
    }
    if let Some(skipped) = position.skipped_square()
        && (attacks::pawn(!position.turn(), skipped) & position.pieces(position.turn(), Role::Pawn)).any()
    {
        key ^= RANDOM[EN_PASSANT_KEYS + usize::from(skipped.file())];
    }
    key
}

/// One entry of a book, as it is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The position's [`key`].
    pub key: u64,
    /// The destination in bits 0-5, the origin in bits 6-11, and a promotion above them.
    pub raw_move: u16,
    /// How often the move is to be played, in proportion to the others. 0 is never.
    pub weight: u16,
    /// Free for a program's own use.
    pub learn: u32,
}

impl Entry {
    pub(super) const BYTES: usize = 16;

    /// The entry for a move in a position.
    pub fn new(position: &Position, mv: Move, weight: u16) -> Self {
        let promotion = mv.promotion().map_or(0, Role::index);
        let raw_move = (promotion << 12 | mv.from().index() << 6 | mv.to().index()) as u16;
        Self { key: key(position), raw_move, weight, learn: 0 }
    }

    /// The entry's move, if it is legal in `position`. The key is not compared.
    pub fn to_move(self, position: &Position) -> Option<Move> {
        let bits = usize::from(self.raw_move);
        let promotion = match bits >> 12 {
            0 => None,
            index => Some(*Role::ALL.get(index)?),
        };
        let (from, to) = (Square::from_index(bits >> 6 & 63)?, Square::from_index(bits & 63)?);
        UciMove { from, to, promotion }.to_move(position).ok()
    }

    pub(super) fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        let bits = u128::from_be_bytes(bytes);
        Self {
            key: (bits >> 64) as u64,
            raw_move: (bits >> 48) as u16,
            weight: (bits >> 32) as u16,
            learn: bits as u32,
        }
    }

    pub(super) fn to_bytes(self) -> [u8; Self::BYTES] {
        let middle = u128::from(self.raw_move) << 48 | u128::from(self.weight) << 32;
        (u128::from(self.key) << 64 | middle | u128::from(self.learn)).to_be_bytes()
    }
}
