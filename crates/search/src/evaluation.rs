//! From the network's raw score to the evaluation that the search uses.

use ferz_chess::{Bitboard, Color, Position, Role, Square};

use crate::score::{LOWEST_WIN, is_decisive, to_units};
use crate::tunables as tuned;

/// Scales the raw score by material and by the nearness of a fifty-move draw, and corrects it.
#[inline(always)]
pub(crate) fn adjust(position: &Position, raw: i32, correction: i32) -> i32 {
    let mut material = 0;
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        material += position.by_role(role).count() as i32 * role.exchange_value();
    }
    let mut score = raw * (tuned::material_base() + material) / tuned::material_divisor();
    if !position.us().several() || !position.them().several() {
        let guidance = mop_up(position, position.turn()) - mop_up(position, !position.turn());
        if guidance != 0 && is_elementary(position) {
            // The network's scores vary there by more than a step towards the mate is worth.
            score = guidance.signum() * to_units(material);
        }
        score += guidance;
    }
    let horizon = tuned::fifty_move_horizon();
    score = score * (horizon - position.halfmove_clock().min(100) as i32) / horizon;
    (score + correction).clamp(1 - LOWEST_WIN, LOWEST_WIN - 1)
}

/// Shrinks what lies beyond a winning lead. Alpha-beta searches on this scale, since evaluations swing widely there,
/// and margins made for a close game would spend the search on more material when there is a mate to find.
#[inline(always)]
pub(crate) fn compress(eval: i32) -> i32 {
    let kept = eval.clamp(-tuned::winning_lead(), tuned::winning_lead());
    kept + (eval - kept) / tuned::winning_lead_compression()
}

/// Undoes [`compress`] for a score that leaves the search.
pub(crate) fn expand(score: i32) -> i32 {
    if is_decisive(score) {
        return score;
    }
    let kept = score.clamp(-tuned::winning_lead(), tuned::winning_lead());
    (kept + (score - kept) * tuned::winning_lead_compression()).clamp(1 - LOWEST_WIN, LOWEST_WIN - 1)
}

/// For the side to move, the worth of the pieces that the root's opponent has lost or gained since the root.
#[cold]
pub(crate) fn trade_bias(root: &Position, position: &Position, aversion: i32) -> i32 {
    let change = |role: Role| {
        let count = |position: &Position| position.pieces(!root.turn(), role).count() as i32;
        (count(position) - count(root)) * role.exchange_value()
    };
    let change: i32 = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(change).iter().sum();
    let sign = if position.turn() == root.turn() { 1 } else { -1 };
    sign * aversion * change / Role::Queen.exchange_value()
}

/// Whether there are no pawns, and no more than two pieces beside the kings.
fn is_elementary(position: &Position) -> bool {
    position.occupied().count() <= 4 && position.by_role(Role::Pawn).is_empty()
}

/// Guides a won ending against a bare king, where all positions look alike to the network.
fn mop_up(position: &Position, strong: Color) -> i32 {
    const WON: i32 = 2000;
    const PER_STEP_TO_EDGE: i32 = 60;
    const PER_STEP_TO_CORNER: i32 = 260;
    const PER_STEP_CLOSER: i32 = 50;

    let ours = |role| position.pieces(strong, role);
    let bishops = ours(Role::Bishop);
    let shades = [Bitboard::DARK, Bitboard::LIGHT].map(|shade| (bishops & shade).any());
    let mates_anywhere = (ours(Role::Rook) | ours(Role::Queen)).any() || shades == [true; 2];
    if position.by_color(!strong).several() || !(mates_anywhere || bishops.any() && ours(Role::Knight).any())
    {
        return 0;
    }
    let hunted = position.king(!strong);
    let off_centre = |line: u8| (2 * i32::from(line) - 7).abs() / 2;
    let driven = if mates_anywhere {
        PER_STEP_TO_EDGE * (off_centre(hunted.file()) + off_centre(hunted.rank()))
    } else {
        // Only a corner of the bishop's colour will do: count steps from the other long diagonal.
        let square: Square = hunted.relative_to(if shades[0] { Color::White } else { Color::Black });
        PER_STEP_TO_CORNER * (7 - i32::from(square.file() + square.rank())).abs()
    };
    WON + driven + PER_STEP_CLOSER * (7 - i32::from(position.king(strong).distance(hunted)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MATE;

    #[test]
    fn a_reported_score_is_the_evaluation_before_compression() {
        for eval in (1 - LOWEST_WIN..LOWEST_WIN).step_by(7) {
            assert!((expand(compress(eval)) - eval).abs() < tuned::winning_lead_compression(), "{eval}");
        }
        assert!(compress(4000) < 4000 && compress(-300) == -300);
    }

    #[test]
    fn the_network_is_ignored_in_the_elementary_mates_alone() {
        let scores = |fen: &str| [500, 900].map(|raw| adjust(&fen.parse().unwrap(), raw, 0));
        let [low, high] = scores("8/8/4k3/8/8/8/8/2B1K1N1 w - - 0 1");
        assert!(low == high && low > 2000);
        assert_eq!(scores("8/8/4k3/8/8/8/8/2B1K1N1 b - - 0 1"), [-low; 2]);
        for fen in ["8/8/4k3/8/8/8/8/1N2K1N1 w - - 0 1", "8/8/4k3/8/8/8/P7/R3K3 w - - 0 1"] {
            assert!(scores(fen)[0] < scores(fen)[1], "{fen}");
        }
    }

    #[test]
    fn expanding_neither_makes_nor_moves_a_mate() {
        assert!(!is_decisive(expand(LOWEST_WIN - 1)) && !is_decisive(expand(1 - LOWEST_WIN)));
        assert_eq!(expand(3 - MATE), 3 - MATE);
    }
}
