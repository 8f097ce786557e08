//! What the policy sees of a position and of a move. All of it follows from the rules: no piece has a value.

use ferz_chess::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// Each piece on each square, attacked or not and defended or not.
pub const INPUTS: usize = 12 * 64 * 4;
/// The rows that describe one move.
pub const ROWS_PER_MOVE: usize = 5;

/// Nobody, a pawn, a knight or bishop, a rook, a queen or king.
const ATTACKERS: usize = 5;
/// No piece, a knight or bishop, a rook, a queen, the king.
const TARGETS: usize = 5;

// Where each family of rows starts, after the inputs'.
const ORIGINS: usize = INPUTS;
const DESTINATIONS: usize = ORIGINS + 6 * 64;
const EXCHANGES: usize = DESTINATIONS + 6 * 64;
const ESCAPES: usize = EXCHANGES + 6 * 6 * ATTACKERS * 4;
const THREATS: usize = ESCAPES + 6 * ATTACKERS * 4;
const CASTLING: usize = THREATS + 6 * TARGETS * 4;
const PROMOTIONS: usize = CASTLING + 1;
/// The rows of weights in all.
pub const ROWS: usize = PROMOTIONS + 2;

/// The squares that one side attacks.
#[derive(Default)]
struct Control {
    once: Bitboard,
    twice: Bitboard,
    /// By pawns; by those and the minor pieces; by those and the rooks.
    up_to: [Bitboard; 3],
}

impl Control {
    #[inline(always)]
    fn new(position: &Position, color: Color) -> Self {
        let mut control = Self::default();
        for role in Role::ALL {
            for from in position.pieces(color, role) {
                let reach = attacks::piece(role.of(color), from, position.occupied());
                control.twice |= control.once & reach;
                control.once |= reach;
            }
            match role {
                Role::Pawn => control.up_to[0] = control.once,
                Role::Bishop => control.up_to[1] = control.once,
                Role::Rook => control.up_to[2] = control.once,
                _ => {}
            }
        }
        control
    }

    #[inline(always)]
    fn first_attacker(&self, square: Square) -> usize {
        let has = |squares: Bitboard| usize::from(squares.contains(square));
        has(self.once) * (4 - has(self.up_to[0]) - has(self.up_to[1]) - has(self.up_to[2]))
    }
}

/// A position as its mover sees it: from their own side, with their king on the left half.
pub struct PolicyInputs<'a> {
    position: &'a Position,
    flip: usize,
    ours: Control,
    theirs: Control,
}

impl<'a> PolicyInputs<'a> {
    /// Works out who attacks what.
    #[inline(always)]
    pub fn new(position: &'a Position) -> Self {
        let us = position.turn();
        let flip = us.pick(0, 56) | if position.king(us).file() >= 4 { 7 } else { 0 };
        Self { position, flip, ours: Control::new(position, us), theirs: Control::new(position, !us) }
    }

    /// Calls `each` with the row of every piece.
    #[inline(always)]
    pub fn for_each_input(&self, mut each: impl FnMut(usize)) {
        for (side, pieces) in [self.position.us(), self.position.them()].into_iter().enumerate() {
            for role in Role::ALL {
                for square in pieces & self.position.by_role(role) {
                    let control = pair(self.ours.once.contains(square), self.theirs.once.contains(square));
                    each(((side * 6 + role.index()) * 64 + (square.index() ^ self.flip)) * 4 + control);
                }
            }
        }
    }

    /// The rows of a legal move.
    #[inline(always)]
    pub fn move_rows(&self, mv: Move) -> [usize; ROWS_PER_MOVE] {
        let Self { position, flip, ours, theirs } = self;
        let (from, to) = (mv.from(), mv.destination());
        let role = position.role_at(from).unwrap_or(Role::Pawn);
        let (mover, is_attacked) = (role.index(), theirs.once.contains(to));
        let victim = position.captured(mv).map_or(5, Role::index);
        // A piece counts among the attackers of its destination, unless it is a pawn that steps forward.
        let support = if role == Role::Pawn && victim == 5 { ours.once } else { ours.twice };
        let exchange = (mover * 6 + victim) * ATTACKERS + theirs.first_attacker(to);
        let escape = mover * ATTACKERS + theirs.first_attacker(from);
        let purpose = match mv.promotion() {
            Some(role) => PROMOTIONS + usize::from(role == Role::Queen),
            None if mv.is_castle() => CASTLING,
            None => {
                let occupied = position.occupied() ^ from.bitboard();
                let hit = attacks::piece(role.of(position.turn()), to, occupied) & position.them();
                let hits = |role| usize::from((hit & position.by_role(role)).any());
                let target = (hits(Role::Knight) | hits(Role::Bishop))
                    .max(2 * hits(Role::Rook))
                    .max(3 * hits(Role::Queen))
                    .max(4 * hits(Role::King));
                let hits_loose = (hit & !theirs.once & !position.by_role(Role::King)).any();
                THREATS + (mover * TARGETS + target) * 4 + pair(hits_loose, is_attacked)
            }
        };
        [
            ORIGINS + mover * 64 + (from.index() ^ flip),
            DESTINATIONS + mover * 64 + (to.index() ^ flip),
            EXCHANGES + exchange * 4 + pair(support.contains(to), theirs.twice.contains(to)),
            ESCAPES + escape * 4 + pair(ours.once.contains(from), is_attacked),
            purpose,
        ]
    }
}

#[inline(always)]
fn pair(high: bool, low: bool) -> usize {
    2 * usize::from(high) + usize::from(low)
}
