//! When a person would resign, or offer a draw.

use ferz_chess::Color;
use ferz_player::Strength;
use ferz_search::Score;
use ferz_store::MoveRecord;
use ferz_variants::{Game, Position, Role};

use crate::advice::centipawns;

/// A beginner plays on until this many pawns down, and a master until this many.
const HOPELESS_PAWNS: [(i32, i32); 2] = [(800, 12), (2400, 3)];
/// It must have been so bad for this many of its moves: the opponent may yet slip.
const HOPELESS_MOVES: usize = 3;
/// An ending with at most this many men, and so many moves of its own within these centipawns, is worth an offer.
const ENDING_MEN: u32 = 14;
const LEVEL_MOVES: usize = 6;
const LEVEL: i32 = 40;
/// Nobody likes to be asked again sooner than this.
const PLIES_BETWEEN_OFFERS: usize = 30;

/// The pawns by which `side` leads.
fn lead(position: &Position, side: Color) -> i32 {
    let more =
        |role| position.pieces(side, role).count() as i32 - position.pieces(!side, role).count() as i32;
    Role::ALL.iter().map(|&role| more(role) * position.variant().worth(role) as i32).sum()
}

/// Whether Ferz, to move in `game` after `moves`, gives up rather than make a move with this score.
pub(crate) fn resigns(game: &Game, moves: &[MoveRecord], score: Option<Score>, strength: Strength) -> bool {
    let [(low, most), (high, least)] = HOPELESS_PAWNS;
    let pawns = match strength {
        Strength::Elo(elo) => most - (most - least) * ((elo as i32).clamp(low, high) - low) / (high - low),
        Strength::Full => least,
        _ => return false,
    };
    let side = game.position().turn();
    let is_lost =
        |score: Option<Score>| score.is_some_and(|score| centipawns(score) <= -100 * (pawns + 2).min(8));
    let earlier = moves.iter().rev().skip(1).step_by(2).take(HOPELESS_MOVES - 1);
    // Odds that were given are no reason to give up.
    game.position().variant().is_chess()
        && lead(game.start(), side).min(0) - lead(game.position(), side) >= pawns
        && is_lost(score)
        && earlier.filter(|played| is_lost(played.score)).count() == HOPELESS_MOVES - 1
}

/// Whether Ferz, having made the last of `moves`, offers a draw. Its last offer came after `offered_at` plies.
pub(crate) fn offers_draw(position: &Position, moves: &[MoveRecord], offered_at: Option<usize>) -> bool {
    let is_level = |played: &&MoveRecord| played.score.is_some_and(|score| centipawns(score).abs() <= LEVEL);
    position.as_chess().is_some_and(|position| position.occupied().count() <= ENDING_MEN)
        && offered_at.is_none_or(|ply| moves.len() >= ply + PLIES_BETWEEN_OFFERS)
        && moves.iter().rev().step_by(2).take(LEVEL_MOVES).filter(is_level).count() == LEVEL_MOVES
}

#[cfg(test)]
mod tests {
    use ferz_variants::Variant;

    use super::*;

    fn scored(centipawns: i32, plies: usize) -> Vec<MoveRecord> {
        let mut played = MoveRecord::new(Variant::Chess.start().legal_moves()[0]);
        played.score = Some(Score::Centipawns(centipawns));
        vec![played; plies]
    }

    #[test]
    fn a_master_gives_up_a_queen_down_and_a_beginner_plays_on() {
        let mut game = Game::default();
        "e4 e5 d4 Qg5 Bxg5".split(' ').for_each(|san| _ = game.play_san(san).unwrap());
        let gives_up = |elo, score, plies| {
            resigns(&game, &scored(score, plies), Some(Score::Centipawns(score)), Strength::Elo(elo))
        };
        assert!(gives_up(2200, -900, 5));
        assert!(!gives_up(800, -900, 5) && !gives_up(2200, -900, 3) && !gives_up(2200, 0, 5));
    }

    #[test]
    fn a_draw_is_offered_in_a_level_ending_and_not_soon_again() {
        let ending =
            Position::from_fen_leniently(Variant::Chess, "4k3/pp3r2/8/8/8/8/PP1R4/4K3 w - - 0 40").unwrap();
        assert!(
            offers_draw(&ending, &scored(10, 40), None) && offers_draw(&ending, &scored(10, 40), Some(5))
        );
        assert!(
            !offers_draw(&ending, &scored(10, 40), Some(30)) && !offers_draw(&ending, &scored(150, 40), None)
        );
        assert!(!offers_draw(&Variant::Chess.start(), &scored(10, 40), None));
    }
}
