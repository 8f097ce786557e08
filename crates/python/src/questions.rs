//! python-chess's questions about a board, answered its way: of any move, legal or not, and with its endings.

use ferz_chess::{Bitboard, Outcome, Position, Role, Termination, UciMove};

use crate::history::History;

pub fn is_en_passant(now: &Position, mv: UciMove) -> bool {
    now.skipped_square() == Some(mv.to)
        && now.role_at(mv.from) == Some(Role::Pawn)
        && matches!(mv.from.index().abs_diff(mv.to.index()), 7 | 9)
        && !now.occupied().contains(mv.to)
}

pub fn is_capture(now: &Position, mv: UciMove) -> bool {
    ((mv.from.bitboard() ^ mv.to) & now.them()).any() || is_en_passant(now, mv)
}

pub fn is_castling(now: &Position, mv: UciMove) -> bool {
    now.role_at(mv.from) == Some(Role::King)
        && (mv.from.file().abs_diff(mv.to.file()) > 1 || now.pieces(now.turn(), Role::Rook).contains(mv.to))
}

pub fn gives_check(now: &Position, mv: UciMove) -> bool {
    if let Ok(legal) = mv.to_move(now) {
        return now.gives_check(legal);
    }
    let (mut board, us) = (*now.board(), now.turn());
    let Some(role) = now.role_at(mv.from) else { return false };
    if is_en_passant(now, mv) {
        (Bitboard::rank_of(mv.from) & Bitboard::file_of(mv.to))
            .into_iter()
            .for_each(|at| board.set(at, None));
    }
    board.set(mv.from, None);
    board.set(mv.to, Some(mv.promotion.unwrap_or(role).of(us)));
    board.attackers_of(us, now.king(!us), board.occupied()).any()
}

/// As the laws have it, a draw may also be claimed by declaring the move that brings it about.
pub fn claim(history: &History) -> Option<Termination> {
    let game = history.game()?;
    let threefold = (history.repetitions() >= 3).then_some(Termination::ThreefoldRepetition);
    let is_fifty = |position: &Position| position.halfmove_clock() >= 100 && position.count_moves() > 0;
    let now = game.position();
    if is_fifty(now)
        || now.halfmove_clock() >= 99 && now.legal_moves().iter().any(|&mv| is_fifty(&now.after(mv)))
    {
        return Some(Termination::FiftyMoves);
    }
    threefold.or_else(|| game.claiming_moves().map(|(_, rule)| rule).next())
}

/// python-chess knows no dead position beyond lack of material, and names that before stalemate.
pub fn outcome(history: &History, claim_draw: bool) -> Option<Outcome> {
    let now = history.position();
    let termination = match now.filter(|now| !now.is_insufficient_material()) {
        None => Termination::InsufficientMaterial,
        Some(now) if now.count_moves() == 0 => return now.outcome(),
        Some(now) if now.halfmove_clock() >= 150 => Termination::SeventyFiveMoves,
        Some(_) if history.repetitions() >= 5 => Termination::FivefoldRepetition,
        Some(_) => claim_draw.then(|| claim(history))??,
    };
    Some(Outcome { winner: None, termination })
}
