//! Why a king may not castle.

use ferz_chess::{Bitboard, CastlingSide, Move, Position, Role, Square, attacks};
use ferz_locale::message;

use super::IllegalKind::{Blocked, KingInDanger, NoCastlingRight};
use super::paths::whose;
use super::{Illegal, name_on};

/// The side to which a king that goes along its first rank to a castling square, or onto a rook, means to castle.
pub(super) fn intended_castling(position: &Position, from: Square, to: Square) -> Option<CastlingSide> {
    let (us, home) = (position.turn(), Bitboard::back_rank(position.turn()));
    if from != position.king(us) || !home.contains(from) || !home.contains(to) {
        return None;
    }
    if position.pieces(us, Role::Rook).contains(to) {
        let side = if to.file() > from.file() { CastlingSide::KingSide } else { CastlingSide::QueenSide };
        let could_castle = position.castling_rook(us, side).map_or(from.distance(to) > 1, |rook| rook == to);
        return could_castle.then_some(side);
    }
    CastlingSide::ALL.into_iter().find(|side| side.king_file() == to.file() && from.distance(to) > 1)
}

pub(crate) fn check_castling(position: &Position, side: CastlingSide) -> Result<Move, Illegal> {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let Some(rook) = position.castling_rook(us, side) else {
        let why = match (position.castling_rooks() & position.us()).any() {
            true => message!("illegal-castling-rook-moved"),
            false => message!("illegal-castling-no-right"),
        };
        return Err(Illegal::new(NoCastlingRight, why));
    };
    let mv = Move::castle(king, rook);
    if position.is_legal(mv) {
        return Ok(mv);
    }
    let rook_target = Square::from_coords(side.rook_file(), king.rank()).unwrap_or(rook);
    let path = |from, to: Square| attacks::between(from, to) | to.bitboard();
    let king_path = path(king, mv.destination());
    let others = position.occupied() ^ king.bitboard() ^ rook.bitboard();
    let in_the_way = (king_path | path(rook, rook_target)) & others;
    if let Some(square) = in_the_way.into_iter().min_by_key(|&square| king.distance(square)) {
        let (whose, other) = (whose(position, us, square), name_on(position, square));
        let why =
            message!("illegal-castling-blocked", whose = whose, other = other, square = square.to_string());
        return Err(Illegal::new(Blocked, why).blaming(square));
    }
    if let Some(checker) = position.checkers().first() {
        return Err(Illegal::new(KingInDanger, message!("illegal-castling-in-check")).blaming(checker));
    }
    let attacked = |square| Some((square, position.attackers_of(!us, square, others).first()?));
    let nearest = king_path.into_iter().filter_map(attacked).min_by_key(|&(square, _)| king.distance(square));
    let Some((target, attacker)) = nearest else {
        return Err(Illegal::new(KingInDanger, message!("illegal-in-check")));
    };
    let (enemy, from, square) = (name_on(position, attacker), attacker.to_string(), target.to_string());
    let why = match target == mv.destination() {
        true => message!("illegal-castling-into-check", enemy = enemy, from = from, square = square),
        false => message!("illegal-castling-through-check", enemy = enemy, from = from, square = square),
    };
    Err(Illegal::new(KingInDanger, why).blaming(attacker))
}
