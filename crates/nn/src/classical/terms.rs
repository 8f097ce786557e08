//! What the classical evaluation counts.

use ferz_chess::{Bitboard, Color, Position, Role, Square, attacks};

/// Terms that belong together, and are written as one list.
pub(super) struct Group {
    pub(super) name: &'static str,
    pub(super) start: usize,
    pub(super) size: usize,
    pub(super) meaning: &'static str,
}

macro_rules! groups {
    ($($constant:ident $name:literal $size:literal $meaning:literal)*) => {
        groups!(@starts 0; $($constant $size)*);
        pub(super) const GROUPS: &[Group] = &[$(Group { name: $name, start: $constant, size: $size, meaning: $meaning }),*];
    };
    (@starts $start:expr; $constant:ident $size:literal $($rest:tt)*) => {
        const $constant: usize = $start;
        groups!(@starts $constant + $size; $($rest)*);
    };
    (@starts $end:expr;) => {
        /// The number of terms.
        pub const TERMS: usize = $end;
    };
}

groups! {
    PIECE "piece" 5 "A pawn, knight, bishop, rook and queen."
    PAWN_SQUARE "square.pawn" 32 "From the eighth rank down to the first, on files a to d. Files e to h mirror them."
    KNIGHT_SQUARE "square.knight" 32 ""
    BISHOP_SQUARE "square.bishop" 32 ""
    ROOK_SQUARE "square.rook" 32 ""
    QUEEN_SQUARE "square.queen" 32 ""
    KING_SQUARE "square.king" 32 ""
    MOBILITY "mobility" 4 "Each square that a knight, bishop, rook or queen reaches, unless an enemy pawn guards it."
    CRAMPED "mobility.cramped" 4 "A knight, bishop, rook or queen with fewer than three such squares."
    PAWN_THREAT "threat.by_pawn" 5 "Each enemy pawn, knight, bishop, rook or queen that is attacked by a pawn,"
    MINOR_THREAT "threat.by_minor" 5 "by a knight or a bishop,"
    ROOK_THREAT "threat.by_rook" 5 "or by a rook;"
    HANGING "threat.undefended" 5 "or that is attacked and not defended."
    PASSED "passed" 6 "A passed pawn on the second to the seventh rank,"
    PASSED_BLOCKED "passed.blocked" 6 "and besides, if the square before it is occupied."
    PASSED_KINGS "passed.kings" 2 "From the fourth rank, each step of its own king from that square; each of the other king."
    PAWNS "pawns" 4 "A pawn that is doubled, isolated, protected by a pawn, or beside one."
    BISHOP_PAIR "bishop_pair" 1 "Two bishops."
    ROOK_FILE "rook_file" 2 "A rook on an open file; on a half-open one."
    CASTLING "castling" 3 "The right to castle short; to castle long; a king that stands as if it had castled."
    SHELTER "king.shelter" 3 "Each own pawn one rank before the king; two ranks before it; each file there without one."
    KING_ATTACK "king.attack" 4 "Each square next to the enemy king that a knight, bishop, rook or queen attacks."
    SAFE_CHECK "king.safe_check" 4 "Such a piece can give check on an undefended square."
    TEMPO "tempo" 1 "Having the move."
}

const SQUARES: [usize; 6] =
    [PAWN_SQUARE, KNIGHT_SQUARE, BISHOP_SQUARE, ROOK_SQUARE, QUEEN_SQUARE, KING_SQUARE];
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
const FEW_SQUARES: u32 = 3;

/// Calls `visit` with terms and their counts: positive for the side to move, and negative for the other.
pub fn visit_terms(position: &Position, mut visit: impl FnMut(usize, i32)) {
    // By colour and role, the squares attacked.
    let mut attacked = [[Bitboard::EMPTY; 6]; 2];
    for (square, piece) in position.iter() {
        attacked[piece.color.index()][piece.role.index()] |=
            attacks::piece(piece, square, position.occupied());
    }
    visit(TEMPO, 1);
    for (us, sign) in [(position.turn(), 1), (!position.turn(), -1)] {
        let mut side = Side {
            position,
            us,
            ours: attacked[us.index()],
            theirs: attacked[(!us).index()],
            visit: |term, count: u32| visit(term, sign * count as i32),
        };
        side.pieces();
        side.threats();
        side.pawns();
        side.king();
    }
}

struct Side<'a, Visit> {
    position: &'a Position,
    us: Color,
    ours: [Bitboard; 6],
    theirs: [Bitboard; 6],
    visit: Visit,
}

fn union(sets: [Bitboard; 6]) -> Bitboard {
    sets.into_iter().fold(Bitboard::EMPTY, |all, set| all | set)
}

/// A square's file and those beside it.
fn three_files(square: Square) -> Bitboard {
    attacks::king(square).into_iter().fold(Bitboard::EMPTY, |all, near| all | Bitboard::file_of(near))
}

impl<Visit: FnMut(usize, u32)> Side<'_, Visit> {
    fn count(&mut self, term: usize, count: impl Into<u32>) {
        let count = count.into();
        if count > 0 {
            (self.visit)(term, count);
        }
    }

    /// The ranks beyond a square's, as we move.
    fn beyond(&self, square: Square) -> Bitboard {
        let shift = 8 * u32::from(square.relative_to(self.us).rank() + 1);
        Bitboard(self.us.pick(u64::MAX.checked_shl(shift), u64::MAX.checked_shr(shift)).unwrap_or(0))
    }

    fn pieces(&mut self) {
        let Self { position, us, .. } = *self;
        for role in Role::ALL {
            for square in position.pieces(us, role).into_iter().map(|square| square.relative_to(us)) {
                let place = 4 * (7 - square.rank()) + square.file().min(7 - square.file());
                self.count(SQUARES[role.index()] + usize::from(place), true);
                self.count(PIECE + role.index(), role != Role::King);
            }
        }
        let usable = !position.by_color(us) & !self.theirs[Role::Pawn.index()];
        let ring = attacks::king(position.king(!us));
        for (index, role) in OFFICERS.into_iter().enumerate() {
            for square in position.pieces(us, role) {
                let reach = attacks::piece(role.of(us), square, position.occupied());
                self.count(MOBILITY + index, (reach & usable).count());
                self.count(CRAMPED + index, (reach & usable).count() < FEW_SQUARES);
                self.count(KING_ATTACK + index, (reach & ring).count());
            }
        }
        self.count(BISHOP_PAIR, position.pieces(us, Role::Bishop).several());
        for rook in position.pieces(us, Role::Rook) {
            let pawns = position.by_role(Role::Pawn) & Bitboard::file_of(rook);
            self.count(ROOK_FILE + usize::from(pawns.any()), (pawns & position.by_color(us)).is_empty());
        }
    }

    fn threats(&mut self) {
        let Self { position, us, ours, theirs, .. } = *self;
        let [pawns, knights, bishops, rooks, ..] = ours;
        let undefended = union(ours) & !union(theirs);
        for (group, squares) in [
            (PAWN_THREAT, pawns),
            (MINOR_THREAT, knights | bishops),
            (ROOK_THREAT, rooks),
            (HANGING, undefended),
        ] {
            for victim in Role::ALL.into_iter().filter(|&role| role != Role::King) {
                self.count(group + victim.index(), (squares & position.pieces(!us, victim)).count());
            }
        }
        let safe = !union(theirs) & !position.by_color(us);
        for (index, role) in OFFICERS.into_iter().enumerate() {
            let checks = attacks::piece(role.of(us), position.king(!us), position.occupied());
            self.count(SAFE_CHECK + index, (checks & ours[role.index()] & safe).any());
        }
    }

    fn pawns(&mut self) {
        let Self { position, us, .. } = *self;
        let own = position.pieces(us, Role::Pawn);
        for pawn in own {
            let (file, files, ahead) = (Bitboard::file_of(pawn), three_files(pawn), self.beyond(pawn));
            self.count(PAWNS, (own & file & ahead).any());
            self.count(PAWNS + 1, (own & files & !file).is_empty());
            self.count(PAWNS + 2, self.ours[Role::Pawn.index()].contains(pawn));
            self.count(PAWNS + 3, (own & files & !file & Bitboard::rank_of(pawn)).any());
            if (position.pieces(!us, Role::Pawn) & files & ahead).is_empty() {
                let (rank, next) =
                    (usize::from(pawn.relative_to(us).rank()), pawn.wrapping_offset(us.pick(8, -8)));
                self.count(PASSED + rank - 1, true);
                self.count(PASSED_BLOCKED + rank - 1, position.occupied().contains(next));
                if rank >= 3 {
                    self.count(PASSED_KINGS, position.king(us).distance(next));
                    self.count(PASSED_KINGS + 1, position.king(!us).distance(next));
                }
            }
        }
    }

    fn king(&mut self) {
        let Self { position, us, .. } = *self;
        let (king, back_rank) = (position.king(us), Bitboard::back_rank(us));
        for rook in position.castling_rooks() & back_rank {
            self.count(CASTLING + usize::from(rook.file() < king.file()), true);
        }
        let is_outside = |rook: Square| {
            if king.file() < 4 { rook.file() < king.file() } else { rook.file() > king.file() }
        };
        let shuts_in_a_rook = (position.pieces(us, Role::Rook) & back_rank).into_iter().any(is_outside);
        self.count(
            CASTLING + 2,
            back_rank.contains(king) && !(3..=5).contains(&king.file()) && !shuts_in_a_rook,
        );

        let shelter = position.pieces(us, Role::Pawn) & three_files(king) & self.beyond(king);
        for pawn in shelter.into_iter().filter(|pawn| pawn.distance(king) <= 2) {
            self.count(SHELTER + usize::from(pawn.distance(king)) - 1, true);
        }
        for file in (three_files(king) & back_rank).into_iter().map(Bitboard::file_of) {
            self.count(SHELTER + 2, (shelter & file).is_empty());
        }
    }
}
