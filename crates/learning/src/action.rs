//! Moves as AlphaZero's 4672 actions, numbered as in PettingZoo's `chess_v6`.
//!
//! An action is `(file * 8 + rank) * 73 + kind`, with the origin's rank counted from the mover's side. The kinds
//! are 56 moves along a line, 8 knight's jumps and 9 under-promotions. A pawn that reaches the last rank by one
//! of the first becomes a queen. Castling is the king's move, or king takes rook where only Chess960 allows it.
//!
//! ```
//! use ferz_chess::Position;
//! use ferz_learning::action;
//!
//! let e4 = Position::START.parse_san("e4")?;
//! assert_eq!(action::encode(Position::START.turn(), e4), (4 * 8 + 1) * 73 + 12);
//! assert_eq!(action::decode(&Position::START, 2421), Some(e4));
//! # Ok::<(), ferz_chess::MoveError>(())
//! ```

use ferz_chess::{Bitboard, CastlingMode, Color, Move, Position, Role, Square, UciMove};

/// The number of actions.
pub const COUNT: usize = 64 * KINDS;

const KINDS: usize = 73;
const FIRST_JUMP: usize = 56;
const FIRST_UNDER_PROMOTION: usize = 64;
const DIRECTIONS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const JUMPS: [(i8, i8); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const UNDER_PROMOTIONS: [Role; 3] = [Role::Knight, Role::Bishop, Role::Rook];

/// The files and ranks that a kind of move crosses.
const fn step(kind: usize) -> (i8, i8) {
    if kind < FIRST_JUMP {
        let ((files, ranks), distance) = (DIRECTIONS[kind % 8], kind as i8 / 8 + 1);
        (files * distance, ranks * distance)
    } else if kind < FIRST_UNDER_PROMOTION {
        JUMPS[kind - FIRST_JUMP]
    } else {
        ((kind - FIRST_UNDER_PROMOTION) as i8 / 3 - 1, 1)
    }
}

/// The inverse of [`step`] but for under-promotions, with 7 added to each index.
static KIND_OF_STEP: [[u8; 15]; 15] = {
    let (mut table, mut kind) = ([[0; 15]; 15], 0);
    while kind < FIRST_UNDER_PROMOTION {
        let (files, ranks) = step(kind);
        table[(files + 7) as usize][(ranks + 7) as usize] = kind as u8;
        kind += 1;
    }
    table
};

/// The action of a legal move by `mover`.
#[inline]
pub fn encode(mover: Color, mv: Move) -> usize {
    let to = if mv.is_castle() { mv.to_uci(CastlingMode::Standard).to } else { mv.to() };
    let (from, to) = (mv.from().relative_to(mover), to.relative_to(mover));
    let (files, ranks) = (usize::from(7 + to.file() - from.file()), usize::from(7 + to.rank() - from.rank()));
    let kind = match mv.promotion() {
        None | Some(Role::Queen) => usize::from(KIND_OF_STEP[files][ranks]),
        Some(role) => {
            FIRST_UNDER_PROMOTION + 3 * (files.clamp(6, 8) - 6) + role.index() - Role::Knight.index()
        }
    };
    usize::from(from.file() * 8 + from.rank()) * KINDS + kind
}

/// The legal move that an action stands for, if there is one.
pub fn decode(position: &Position, action: usize) -> Option<Move> {
    let (origin, kind, mover) = (u8::try_from(action / KINDS).ok()?, action % KINDS, position.turn());
    let (from, (files, ranks)) = (Square::from_coords(origin / 8, origin % 8)?, step(kind));
    let to =
        Square::from_coords(from.file().checked_add_signed(files)?, from.rank().checked_add_signed(ranks)?)?;
    let (from, to) = (from.relative_to(mover), to.relative_to(mover));
    let promotes = position.role_at(from) == Some(Role::Pawn) && Bitboard::back_rank(!mover).contains(to);
    let promotion = match kind.checked_sub(FIRST_UNDER_PROMOTION) {
        Some(index) => Some(UNDER_PROMOTIONS[index % 3]),
        None => promotes.then_some(Role::Queen),
    };
    // Castling has two spellings, and only one of them is its action.
    UciMove { from, to, promotion }.to_move(position).ok().filter(|&mv| encode(mover, mv) == action)
}
