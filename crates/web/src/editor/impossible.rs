//! Positions to which the rules apply, but which no game can reach. Whatever is reported here is certain.

use ferz_chess::{Bitboard, Board, Color, Piece, Position, Role, Square, attacks};
use ferz_locale::{Message, message};

use super::faults::side;

pub(super) fn reasons(position: &Position) -> Vec<Message> {
    let material = Color::ALL.into_iter().filter_map(|color| material(position.board(), color));
    material.chain(check(position)).collect()
}

fn material(board: &Board, color: Color) -> Option<Message> {
    let men = |role| board.pieces(color, role);
    let beyond = |pieces: Bitboard, usual: u32| pieces.count().saturating_sub(usual);
    let pawns = men(Role::Pawn).count();
    let promoted = beyond(men(Role::Queen), 1)
        + beyond(men(Role::Rook), 2)
        + beyond(men(Role::Knight), 2)
        + beyond(men(Role::Bishop) & Bitboard::LIGHT, 1)
        + beyond(men(Role::Bishop) & Bitboard::DARK, 1);
    if pawns > 8 {
        Some(message!("position-many-pawns", side = side(color), count = pawns))
    } else if pawns + promoted > 8 {
        Some(message!("position-many-promoted", side = side(color)))
    } else if fewest_captures(men(Role::Pawn)) + board.by_color(!color).count() > 16 {
        Some(message!("position-pawn-files", side = side(color)))
    } else {
        None
    }
}

/// How often up to eight pawns, each from a file of its own, must have captured to stand on their files.
fn fewest_captures(pawns: Bitboard) -> u32 {
    let mut files: Vec<_> = pawns.into_iter().map(Square::file).collect();
    files.sort_unstable();
    let choices = (0..=u8::MAX).filter(|homes| homes.count_ones() == pawns.count());
    let captures = |homes: u8| {
        let homes = (0..8u8).filter(|file| homes >> file & 1 == 1);
        homes.zip(&files).map(|(home, &file)| u32::from(home.abs_diff(file))).sum()
    };
    choices.map(captures).min().unwrap_or(0)
}

fn check(position: &Position) -> Option<Message> {
    let (checkers, color) = (position.checkers(), position.turn());
    if checkers.count() > 2 {
        return Some(message!("position-many-checks", side = side(color), count = checkers.count()));
    }
    (checkers.any() && !could_be_given(position))
        .then(|| message!("position-impossible-check", side = side(color)))
}

/// Whether some last move can be taken back so that the king is not in check.
fn could_be_given(position: &Position) -> bool {
    let (us, them, board) = (position.turn(), !position.turn(), *position.board());
    let was_safe = |before: Board| before.attackers_of(them, position.king(us), before.occupied()).is_empty();
    let may_have_castled = |rook: Square| {
        let king = position.king(them);
        Bitboard::back_rank(them).contains(king)
            && rook.rank() == king.rank()
            && matches!((king.file(), rook.file()), (6, 5) | (2, 3))
    };
    let could_be_last = |to: Square, piece: Piece| {
        (origins(to, piece, board.occupied()) & !board.occupied()).into_iter().any(|from| {
            let mut before = board;
            before.set(from, Some(piece));
            // Whatever was captured can only have shielded the king, so a capture is assumed wherever one can be.
            let is_push = piece.role == Role::Pawn && from.file() == to.file();
            before.set(to, (!is_push).then_some(Role::Pawn.of(us)));
            let mut en_passant = before;
            let passed = Square::from_coords(to.file(), from.rank()).unwrap_or(from);
            en_passant.set(to, None);
            en_passant.set(passed, Some(Role::Pawn.of(us)));
            let may_be_en_passant = piece.role == Role::Pawn && !is_push && to.relative_to(them).rank() == 5;
            was_safe(before) || may_be_en_passant && was_safe(en_passant)
        })
    };
    board.iter().filter(|(_, piece)| piece.color == them).any(|(to, piece)| {
        let may_be_promoted = piece.role != Role::King && Bitboard::back_rank(us).contains(to);
        could_be_last(to, piece)
            || may_be_promoted && could_be_last(to, Role::Pawn.of(them))
            || piece.role == Role::Rook && position.checkers().contains(to) && may_have_castled(to)
    })
}

/// The squares from which a piece can have come to `to`.
fn origins(to: Square, piece: Piece, occupied: Bitboard) -> Bitboard {
    if piece.role != Role::Pawn {
        return attacks::piece(piece, to, occupied);
    }
    let back = |steps: i32| to.wrapping_offset(piece.color.pick(-8, 8) * steps).bitboard();
    let is_double_step = to.relative_to(piece.color).rank() == 3 && (back(1) & occupied).is_empty();
    let pushes = if is_double_step { back(1) | back(2) } else { back(1) };
    (pushes | attacks::pawn(!piece.color, to)) & !Bitboard::back_rank(piece.color)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(fen: &str) -> Vec<String> {
        reasons(&fen.parse().unwrap()).iter().map(|reason| reason.id().replace("position-", "")).collect()
    }

    #[test]
    fn each_kind_of_impossible_position_is_told() {
        for (fen, reason) in [
            ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "many-pawns"),
            ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w", "many-promoted"),
            ("rnbqkbnr/pppppppp/8/8/8/P7/P1PPPPPP/RNBQKBNR w", "pawn-files"),
            ("4k3/8/3N4/1B6/8/8/4R3/4K3 b", "many-checks"),
            ("4k3/8/3N1N2/8/8/8/8/4K3 b", "impossible-check"),
            ("R3k2R/8/8/8/8/8/8/4K3 b", "impossible-check"),
            ("8/8/8/8/8/4k3/3P4/4K3 b", "impossible-check"),
        ] {
            assert_eq!(ids(fen), [reason], "{fen}");
        }
    }

    #[test]
    fn checks_by_castling_en_passant_and_promotion_are_possible() {
        for (fen, san) in [
            ("8/8/8/8/8/8/5PPP/k3K2R w K", "O-O"),
            ("8/4k3/8/3pP3/8/8/8/K3R3 w - d6", "exd6"),
            ("8/5k2/8/3Pp3/8/1B6/8/K7 w - e6", "dxe6"),
            ("3n4/3kP2R/8/8/8/8/8/K7 w", "exd8=R"),
        ] {
            let position: Position = fen.parse().unwrap();
            let after = position.after(position.parse_san(san).unwrap());
            assert!(after.is_check() && reasons(&after).is_empty(), "{after}");
        }
    }

    #[test]
    fn nothing_is_said_of_a_position_that_a_game_has_reached() {
        let mut random = fastrand::Rng::with_seed(1);
        for number in 0..200 {
            let mut position = Position::chess960(number * 4).unwrap();
            for _ in 0..200 {
                let children: Vec<_> =
                    position.legal_moves().into_iter().map(|mv| position.after(mv)).collect();
                children.iter().for_each(|child| assert_eq!(check(child), None, "{child}"));
                let Some(next) = random.choice(children) else { break };
                position = next;
                assert_eq!(reasons(&position), [], "{position}");
            }
        }
    }
}
