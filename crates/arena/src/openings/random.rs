//! Random openings that are still level, for users who have no file.
//!
//! Each move is drawn from those that a shallow search finds nearly as good as the best. The evaluation is
//! written out here, not taken from the engine, so that a seed gives the same openings with any network.

use fastrand::Rng;
use ferz_chess::{Bitboard, Color, Game, Move, Position, Role};

use crate::{Odds, Variant};

/// How many centipawns worse than the best a move may be.
const TOLERANCE: i32 = 22;
/// The greatest lead at the end of an opening.
const LEVEL: i32 = 20;
const LOST: i32 = -30_000;
/// Captures are followed this far.
const CAPTURE_PLIES: u32 = 6;
/// After so many openings that are not level, the next playable one will do.
const ATTEMPTS: usize = 50;

const CASTLING_RIGHT: i32 = 25;
const TEMPO: i32 = 8;
/// What a pawn's advance is worth on each file, a step at a time: those before the king should stay.
const PAWN_STEP: [i32; 8] = [-2, -3, 3, 7, 7, -12, -9, -5];
/// What a knight or bishop gains for each step towards the centre.
const CENTRE_STEP: i32 = 4;
const UNDEVELOPED: i32 = -8;
const EARLY_SORTIE: i32 = -20;

pub(super) fn opening(variant: Variant, odds: Option<Odds>, plies: usize, rng: &mut Rng) -> Game {
    let usual_start = odds.map_or(Position::START, Odds::start);
    let walk = || {
        let start = match variant {
            Variant::Chess960 => Position::chess960(rng.u32(..960)).unwrap_or(Position::START),
            _ => usual_start,
        };
        Game::walk(start, plies, |game| rng.choice(good_moves(game.position())))
    };
    let is_level = |game: &Game| {
        // At odds, level means as it began.
        let lead = |side| worth(game.start(), side) - worth(game.start(), !side);
        let usual = odds.map_or(0, |_| lead(game.position().turn()));
        (search(game.position(), 2, usual - LEVEL - 1, usual + LEVEL + 1) - usual).abs() <= LEVEL
    };
    Game::opening(ATTEMPTS, walk, is_level).unwrap_or_else(|| Game::new(usual_start))
}

fn good_moves(position: &Position) -> Vec<Move> {
    let score = |mv| (mv, -search(&position.after(mv), 0, LOST, -LOST));
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(score).collect();
    // The order of generation is no promise of the rules crate.
    moves.sort_by_key(|(mv, _)| mv.to_bits());
    let best = moves.iter().map(|scored| scored.1).max().unwrap_or(LOST);
    moves.into_iter().filter(|scored| scored.1 >= best - TOLERANCE).map(|(mv, _)| mv).collect()
}

/// Alpha-beta over all moves for `depth` plies, and then over captures.
fn search(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    if depth <= 0 {
        let turn = position.turn();
        alpha = alpha.max(worth(position, turn) - worth(position, !turn) + TEMPO);
    }
    if depth > -CAPTURE_PLIES.cast_signed() {
        for mv in position.legal_moves() {
            if alpha >= beta {
                break;
            }
            if depth > 0 || (position.is_capture(mv) && position.exchange_at_least(mv, 0)) {
                alpha = alpha.max(-search(&position.after(mv), depth - 1, -beta, -alpha));
            }
        }
    }
    alpha
}

fn worth(position: &Position, color: Color) -> i32 {
    let pieces = position.board().iter().filter(|(_, piece)| piece.color == color).map(|(square, piece)| {
        let (file, rank) = (i32::from(square.file()), i32::from(square.relative_to(color).rank()));
        let material = if piece.role == Role::King { 0 } else { piece.role.exchange_value() };
        let place = match piece.role {
            Role::Pawn => PAWN_STEP[file as usize] * (rank - 1).min(2),
            Role::Knight | Role::Bishop if rank == 0 => UNDEVELOPED,
            Role::Knight | Role::Bishop => CENTRE_STEP * (2 * file.min(7 - file).min(2) + rank.min(2) - 3),
            Role::Rook | Role::Queen | Role::King => EARLY_SORTIE * rank.min(2),
        };
        material + place
    });
    let rights = (position.castling_rooks() & Bitboard::back_rank(color)).count();
    pieces.sum::<i32>() + CASTLING_RIGHT * rights.cast_signed()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn openings_differ_repeat_by_seed_and_keep_material_level() {
        for variant in [Variant::Chess, Variant::Chess960] {
            let position = |seed| *opening(variant, None, 8, &mut Rng::with_seed(seed)).position();
            let positions: HashSet<_> = (0..100).map(position).collect();
            assert_eq!(positions.len(), 100);
            assert!(positions.contains(&position(7)));
            assert!(positions.iter().all(|position| search(position, 2, LOST, -LOST).abs() <= LEVEL));
        }
    }
}
