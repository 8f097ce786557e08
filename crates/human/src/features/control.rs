//! Who attacks what, and so how safe each piece is.

use ferz_chess::{Bitboard, Color, Position, Role, Square, attacks};

/// The values of [`Control::first_attacker`].
pub(super) const ATTACKERS: usize = 6;
/// The values of [`Controls::peril`].
pub(super) const PERILS: usize = 6;
/// From this peril up, a piece stands to be lost.
pub(super) const EN_PRISE: usize = 4;

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Control {
    pub once: Bitboard,
    pub twice: Bitboard,
    /// By pawns; by those and the minor pieces; by those and the rooks; by all but the king.
    pub up_to: [Bitboard; 4],
}

impl Control {
    #[inline(always)]
    fn new(position: &Position, color: Color) -> Self {
        let (mut control, occupied) = (Self::default(), position.occupied());
        let pawns = position.pieces(color, Role::Pawn);
        let even_files = Bitboard(0x3333_3333_3333_3333);
        // Two pawns that attack one square are two files apart.
        control.add(attacks::pawns(color, pawns & even_files));
        control.add(attacks::pawns(color, pawns & !even_files));
        control.up_to[0] = control.once;
        for from in position.pieces(color, Role::Knight) {
            control.add(attacks::knight(from));
        }
        for from in position.pieces(color, Role::Bishop) {
            control.add(attacks::bishop(from, occupied));
        }
        control.up_to[1] = control.once;
        for from in position.pieces(color, Role::Rook) {
            control.add(attacks::rook(from, occupied));
        }
        control.up_to[2] = control.once;
        for from in position.pieces(color, Role::Queen) {
            control.add(attacks::queen(from, occupied));
        }
        control.up_to[3] = control.once;
        control.add(attacks::king(position.king(color)));
        control
    }

    #[inline(always)]
    fn add(&mut self, reach: Bitboard) {
        self.twice |= self.once & reach;
        self.once |= reach;
    }

    /// Nobody, the king, a queen, a rook, a minor piece or a pawn, from 0 to 5.
    #[inline(always)]
    pub fn first_attacker(&self, square: Square) -> usize {
        let [pawns, minors, rooks, queens] = self.up_to;
        bit(self.once, square)
            + bit(queens, square)
            + bit(rooks, square)
            + bit(minors, square)
            + bit(pawns, square)
    }

    /// Attackers, counted up to two.
    #[inline(always)]
    pub fn count(&self, square: Square) -> usize {
        bit(self.once, square) + bit(self.twice, square)
    }
}

/// Both sides' control of one position.
pub(super) struct Controls {
    pub ours: Control,
    pub theirs: Control,
    /// The three bits of each piece's peril.
    perils: [Bitboard; 3],
}

impl Controls {
    #[inline(always)]
    pub fn new(position: &Position, us: Color) -> Self {
        let (ours, theirs) = (Control::new(position, us), Control::new(position, !us));
        let mut perils = [Bitboard::EMPTY; 3];
        for (color, friends, foes) in [(us, &ours, &theirs), (!us, &theirs, &ours)] {
            let (pieces, of) = (position.by_color(color), |role| position.pieces(color, role));
            let by_lesser = (of(Role::Knight) | of(Role::Bishop)) & foes.up_to[0]
                | of(Role::Rook) & foes.up_to[1]
                | of(Role::Queen) & foes.up_to[2];
            let (attacked, loose) = (pieces & foes.once, pieces & !friends.once);
            let en_prise = by_lesser | attacked & loose;
            perils[0] |= loose | attacked & !en_prise & foes.twice & !friends.twice;
            perils[1] |= attacked & !en_prise;
            perils[2] |= en_prise;
        }
        Self { ours, theirs, perils }
    }

    /// From 0 to 5: safe, loose, attacked, outnumbered, attacked by a lesser piece, hanging.
    #[inline(always)]
    pub fn peril(&self, square: Square) -> usize {
        bit(self.perils[0], square) + 2 * bit(self.perils[1], square) + 4 * bit(self.perils[2], square)
    }

    /// The squares whose peril differs in `other`.
    #[inline(always)]
    pub fn changes(&self, other: &Self) -> Bitboard {
        let [a, b] = [self.perils, other.perils];
        (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])
    }

    /// Where a piece of ours could stand without being taken for nothing or by a lesser one.
    #[inline(always)]
    pub fn safe_for(&self, role: Role) -> Bitboard {
        let lesser = match role {
            Role::Pawn => Bitboard::EMPTY,
            Role::Knight | Role::Bishop => self.theirs.up_to[0],
            Role::Rook => self.theirs.up_to[1],
            Role::Queen => self.theirs.up_to[2],
            Role::King => self.theirs.once,
        };
        !(lesser | self.theirs.once & !self.ours.twice)
    }
}

#[inline(always)]
pub(super) fn bit(squares: Bitboard, square: Square) -> usize {
    usize::from(squares.contains(square))
}
