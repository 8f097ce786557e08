//! The exact distance to mate or to promotion against a bare king, by retrograde analysis.
//!
//! With White to move the black king is not attacked, so it stands on no white piece's path. White's moves are thus
//! the same wherever it is, and one bitboard holds the answer for all its squares.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ferz_chess::Color::{Black, White};
use ferz_chess::{Bitboard, Position, Role, Square, attacks};

const SQUARE_BITS: usize = 6;

/// White's moves until mate, if White can force one and keep every piece. White has one or two beside the king.
pub(crate) fn moves_to_mate(position: &Position) -> Option<u32> {
    if position.turn() == White { after_best_move(position, moves_to_mate) } else { look_up(position) }
}

/// With one man beside the king: White's moves until it is a piece that can force mate, if it will be.
pub(crate) fn moves_to_win(position: &Position) -> Option<u32> {
    if position.turn() == White {
        return after_best_move(position, moves_to_win);
    }
    look_up(position).map(|moves| if position.by_role(Role::Pawn).any() { moves } else { 0 })
}

fn after_best_move(position: &Position, distance: fn(&Position) -> Option<u32>) -> Option<u32> {
    position
        .legal_moves()
        .into_iter()
        .filter_map(|mv| distance(&position.after(mv)))
        .min()
        .map(|moves| moves + 1)
}

/// With Black to move.
fn look_up(position: &Position) -> Option<u32> {
    static TABLES: Mutex<BTreeMap<Vec<Role>, Table>> = Mutex::new(BTreeMap::new());
    let mut pieces: Vec<_> = position.board().iter().filter(|(_, piece)| piece.color == White).collect();
    pieces.sort_by_key(|(_, piece)| piece.role);
    let roles = pieces.iter().map(|(_, piece)| piece.role).collect();
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let table = tables.entry(roles).or_insert_with_key(|roles| Table::new(roles));
    let placement = pieces.iter().rev().fold(0, |index, (square, _)| index << SQUARE_BITS | square.index());
    table
        .lost
        .iter()
        .zip(0..)
        .find(|(lost, _)| lost[placement].contains(position.king(Black)))
        .map(|(_, moves)| moves)
}

struct Table {
    /// By White's moves and then by the squares of White's pieces: where the king, to move, is mated within so many.
    /// A pawn's table counts only until it promotes.
    lost: Vec<Vec<Bitboard>>,
}

/// White's pieces on one set of squares.
struct Placement {
    index: usize,
    occupied: Bitboard,
    attacked: Bitboard,
    /// Where the black king can stand at all.
    room: Bitboard,
}

fn square_of(placement: usize, piece: usize) -> Square {
    Square::from_index((placement >> (SQUARE_BITS * piece) & 63) as _).expect("six bits are a square")
}

/// The squares beside any of these.
fn around(Bitboard(squares): Bitboard) -> Bitboard {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    let beside = (squares << 1) & !A_FILE | (squares & !A_FILE) >> 1;
    Bitboard(beside | (beside | squares) << 8 | (beside | squares) >> 8)
}

impl Placement {
    /// The king is the last of `roles`.
    fn new(index: usize, roles: &[Role]) -> Option<Self> {
        let pieces =
            || roles.iter().enumerate().map(|(piece, role)| (role.of(White), square_of(index, piece)));
        let occupied = pieces().fold(Bitboard::EMPTY, |all, (_, square)| all | square);
        let attacked =
            pieces().fold(Bitboard::EMPTY, |all, (piece, from)| all | attacks::piece(piece, from, occupied));
        let room = !(occupied | around(square_of(index, roles.len() - 1).bitboard()));
        (occupied.count() as usize == roles.len()).then_some(Self { index, occupied, attacked, room })
    }

    /// Where the king stands if White, to move, can reach one of `lost`.
    fn won(&self, roles: &[Role], lost: &[Bitboard]) -> Bitboard {
        let mut won = Bitboard::EMPTY;
        for (piece, role) in roles.iter().enumerate() {
            let (from, shift) = (square_of(self.index, piece), SQUARE_BITS * piece);
            let after = |to: Square| lost[self.index ^ (from.index() ^ to.index()) << shift];
            if *role != Role::Pawn {
                let targets = attacks::piece(role.of(White), from, self.occupied) & !self.occupied;
                targets.into_iter().for_each(|to| won |= after(to));
            } else if let Some(step) = self.free_square_above(from) {
                let leap = self.free_square_above(step).filter(|_| from.rank() == 1);
                won |= after(step) | leap.map_or(Bitboard::EMPTY, |leap| after(leap) & !step.bitboard());
            }
        }
        won & self.room
    }

    fn free_square_above(&self, square: Square) -> Option<Square> {
        Square::from_coords(square.file(), square.rank() + 1).filter(|&above| !self.occupied.contains(above))
    }

    /// Where the king, to move, is mated or can go only to `won`. Taking a piece is a way out.
    fn lost(&self, won: Bitboard) -> Bitboard {
        let is_not_stalemate = self.attacked | around(!self.attacked);
        self.room & is_not_stalemate & !around(!self.attacked & !won)
    }
}

impl Table {
    fn new(roles: &[Role]) -> Self {
        let size = 1 << (SQUARE_BITS * roles.len());
        let placements: Vec<_> = (0..size).filter_map(|index| Placement::new(index, roles)).collect();
        let mut lost: Vec<Vec<Bitboard>> = Vec::new();
        // A rook wins where a queen would stalemate.
        let crowns = if roles[0] == Role::Pawn { &[Role::Queen, Role::Rook][..] } else { &[] };
        let crowned =
            Vec::from_iter(crowns.iter().filter_map(|&role| Self::new(&[role, Role::King]).lost.pop()));
        loop {
            let mut next = vec![Bitboard::EMPTY; size];
            for placement in &placements {
                let won = lost.last().map_or(Bitboard::EMPTY, |lost| placement.won(roles, lost));
                next[placement.index] = match &crowned[..] {
                    [queen, rook] if square_of(placement.index, 0).rank() == 7 => {
                        queen[placement.index] | rook[placement.index]
                    }
                    _ => placement.lost(won),
                };
            }
            if lost.last() == Some(&next) {
                return Self { lost };
            }
            lost.push(next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_mates_are_the_known_ones() {
        assert_eq!(
            [Role::Queen, Role::Rook].map(|role| Table::new(&[role, Role::King]).lost.len() - 1),
            [10, 16]
        );
    }
}
