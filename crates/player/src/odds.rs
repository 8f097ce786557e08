//! Giving odds. An engine that knows itself lost would trade down and take any draw; the giver must do neither.

use ferz_chess::{Color, Game, Position, Role};
use ferz_variants::{Odds, Variant};

/// Even with the material won back, the giver is the stronger player.
const LEAST_CONTEMPT: i32 = 30;
/// For each pawn that it is behind, the centipawns that it gives to keep the queens on.
const AVERSION_PER_PAWN: i32 = 40;
const MOST_AVERSION: i32 = 160;

/// The contempt at the start, in centipawns: a little more than Ferz thinks that it is behind.
fn handicap(odds: Odds) -> i32 {
    match odds {
        Odds::Pawn | Odds::PawnAndMove => 200,
        Odds::Knight => 700,
        Odds::Rook => 830,
        _ => 1200,
    }
}

/// The contempt and the dislike of trades that `side` has, if it has given odds. Both shrink as it catches up, and
/// neither grows if it falls further behind.
pub(super) fn attitude(game: &Game, side: Color) -> (i32, i32) {
    let Some(odds) = Odds::of(game.start()).filter(|odds| odds.giver() == side) else { return (0, 0) };
    let deficit = |position: &Position| -> i32 {
        let more =
            |role| position.pieces(!side, role).count() as i32 - position.pieces(side, role).count() as i32;
        Role::ALL.into_iter().map(|role| more(role) * Variant::Chess.worth(role.into()) as i32).sum()
    };
    let pawns = deficit(game.position()).clamp(0, deficit(game.start()));
    (
        LEAST_CONTEMPT + handicap(odds) * pawns / deficit(game.start()),
        (AVERSION_PER_PAWN * pawns).min(MOST_AVERSION),
    )
}
