//! Whether a piece can get from one square to another, whatever that does to its king.

use ferz_chess::{Bitboard, Board, Color, Role, Square, attacks};
use ferz_locale::{Message, message};

use super::IllegalKind::{Blocked, NoPiece, WrongWay};
use super::{Illegal, name_on, side};

/// Checks a move by `us` on a board that need not have kings. `skipped` is the square that a pawn has just passed.
///
/// ```
/// use ferz_chess::{Color, Position};
///
/// let (from, to) = ("e2".parse()?, "e5".parse()?);
/// let why = ferz_play::check_path(Position::START.board(), Color::White, from, to, None).unwrap_err();
/// assert!(why.to_string().starts_with("That is too far."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_path(
    board: &Board,
    us: Color,
    from: Square,
    to: Square,
    skipped: Option<Square>,
) -> Result<(), Illegal> {
    let (piece, square) = (name_on(board, from), from.to_string());
    let Some(mover) = board.piece_at(from) else {
        return Err(Illegal::new(NoPiece, message!("illegal-empty-square", square = square)));
    };
    if mover.color != us {
        let why = message!(
            "illegal-not-yours",
            piece = piece,
            square = square,
            owner = side(!us),
            mover = side(us)
        );
        return Err(Illegal::new(NoPiece, why));
    }
    if from == to {
        return Err(Illegal::new(
            WrongWay,
            message!("illegal-already-there", piece = piece, square = square),
        ));
    }
    if mover.role == Role::Pawn {
        check_pawn_shape(board, us, from, to, skipped).map_err(|rule| Illegal::new(WrongWay, rule))?;
    } else if !attacks::piece(mover, from, Bitboard::EMPTY).contains(to) {
        return Err(Illegal::new(WrongWay, message!("illegal-way", piece = piece)));
    }
    let in_the_way = attacks::between(from, to) & board.occupied();
    let nearest = in_the_way.into_iter().min_by_key(|&square| from.distance(square));
    let blocker = nearest.unwrap_or(to);
    let (whose, other, square) = (whose(board, us, blocker), name_on(board, blocker), blocker.to_string());
    let why = if nearest.is_some() {
        message!("illegal-jump", piece = piece, whose = whose, other = other, square = square)
    } else if mover.role == Role::Pawn && from.file() == to.file() && board.occupied().contains(to) {
        message!("illegal-pawn-blocked", whose = whose, other = other, square = square)
    } else if board.by_color(us).contains(to) {
        message!("illegal-own-piece", other = other, square = square)
    } else {
        return Ok(());
    };
    Err(Illegal::new(Blocked, why).blaming(blocker))
}

pub(super) fn whose(board: &Board, us: Color, square: Square) -> &'static str {
    if board.by_color(us).contains(square) { "yours" } else { "theirs" }
}

fn check_pawn_shape(
    board: &Board,
    us: Color,
    from: Square,
    to: Square,
    skipped: Option<Square>,
) -> Result<(), Message> {
    let rank = |square: Square| i32::from(square.relative_to(us).rank());
    Err(match (from.file().abs_diff(to.file()), rank(to) - rank(from)) {
        (_, ..0) => message!("illegal-pawn-backwards"),
        (_, 0) => message!("illegal-pawn-sideways"),
        (0, 2) if rank(from) != 1 => message!("illegal-pawn-double-step"),
        (0, 1 | 2) => return Ok(()),
        (0, _) => message!("illegal-pawn-too-far"),
        (1, 1) if board.occupied().contains(to) || skipped == Some(to) => return Ok(()),
        (1, 1) if rank(from) == 4 && board.pieces(!us, Role::Pawn).contains(beside(from, to)) => {
            message!("illegal-en-passant")
        }
        (1, 1) => message!("illegal-pawn-no-capture", square = to.to_string()),
        _ => message!("illegal-pawn-astray"),
    })
}

/// Where the pawn stands that is taken en passant.
pub(super) fn beside(from: Square, to: Square) -> Square {
    Square::from_coords(to.file(), from.rank()).unwrap_or(to)
}
