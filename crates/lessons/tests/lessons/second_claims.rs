//! What each message of the second course claims, and what its silence does.

use ferz_chess::Color::{Black, White};
use ferz_chess::{Position, Role, Termination};
use ferz_lessons::Goal;
use ferz_lessons::Standing::{Failed, Going, Solved};
use ferz_locale::Argument;
use ferz_search::Score::Centipawns;

use crate::claims::Turn;
use crate::referee::Referee;

/// A side is winning from this score on.
const WINNING: i32 = 150;
/// One who is left to play on has at least some hope of the win, or of the draw.
const HOPE_OF_A_WIN: i32 = 40;
const HOPE_OF_A_DRAW: i32 = -300;
/// One who "gets off lightly" is not so far behind.
const A_ROOK: i32 = 500;
/// "Black is much better."
const MUCH_WORSE: i32 = -100;

fn pawns_ahead(position: &Position) -> i32 {
    let worth =
        |role| position.pieces(White, role).count() as i32 - position.pieces(Black, role).count() as i32;
    worth(Role::Pawn)
        + 3 * (worth(Role::Knight) + worth(Role::Bishop))
        + 5 * worth(Role::Rook)
        + 9 * worth(Role::Queen)
}

/// Whether the side to move can force mate within so many moves.
pub fn can_mate(position: &Position, moves: u32) -> bool {
    let is_lost = |after: Position| {
        let has_no_defence =
            || after.legal_moves().into_iter().all(|reply| can_mate(&after.after(reply), moves - 1));
        after.is_checkmate() || moves > 1 && !after.is_stalemate() && has_no_defence()
    };
    position.legal_moves().into_iter().any(|mv| is_lost(position.after(mv)))
}

fn central_pawns(position: &Position) -> usize {
    let pawns = position.pieces(White, Role::Pawn).into_iter();
    pawns.filter(|pawn| ["d4", "e4", "d5", "e5"].contains(&pawn.to_string().as_str())).count()
}

fn at_home(position: &Position) -> usize {
    let minors = position.pieces(White, Role::Knight) | position.pieces(White, Role::Bishop);
    minors.into_iter().filter(|square| square.rank() == 0).count()
}

/// Whether the message is true, and goes with the standing and the goal.
pub fn holds(turn: &Turn, goal: Goal, referee: &mut Referee) -> bool {
    let Turn { before, mv, game, attempt } = *turn;
    let (after, now, message) = (before.after(mv), *game.position(), attempt.message().unwrap());
    let ending = game.outcome_with_claims().map(|outcome| outcome.termination);
    let made = attempt.moves().len() as u32;
    let says_count = |count: u32| message.argument("count") == Some(&Argument::from(count));
    let has_castled = game.moves().iter().any(|mv| mv.is_castle() && mv.from().rank() == 0);
    let is_over = after.count_moves() == 0 || after.is_insufficient_material();
    let mut is_above =
        |least: i32| if is_over { 0 > least } else { referee.score(after) > Centipawns(least) };
    let (standing, is_true) = match (message.id(), goal) {
        ("learn-good-move", Goal::MateIn(count)) => {
            (Going, can_mate(&now, count - made) && referee.sees_mate(now, count - made))
        }
        ("learn-defended", Goal::MateIn(count)) => {
            (Failed, says_count(count) && now != after && !can_mate(&now, count - made))
        }
        ("learn-good-move", Goal::Win) => (Going, is_above(WINNING)),
        ("learn-black-moved", Goal::Win) => {
            (Going, is_above(HOPE_OF_A_WIN) && turn.holds(&mut referee.searcher))
        }
        ("learn-win-gone", Goal::Win) => (Failed, !is_above(WINNING)),
        ("learn-only-better", Goal::Win) => (Failed, is_above(0) && !is_above(A_ROOK)),
        ("learn-won-material", Goal::Win) => {
            (Solved, is_above(WINNING) && pawns_ahead(&now) >= pawns_ahead(game.start()) + 2)
        }
        ("learn-promoted", Goal::Win) => (Solved, is_above(WINNING) && mv.promotion().is_some()),
        ("learn-king-left", Goal::Win) => (Solved, is_above(WINNING) && now.by_color(Black).count() == 1),
        ("learn-black-moved", Goal::Hold | Goal::Mobilise) => {
            (Going, is_above(HOPE_OF_A_DRAW) && turn.holds(&mut referee.searcher))
        }
        ("learn-draw-gone", Goal::Hold) => (Failed, !is_above(-WINNING)),
        ("learn-held", Goal::Hold) => (Solved, is_above(-WINNING) && says_count(made)),
        ("learn-pawn-gone", Goal::Hold) => {
            (Solved, is_above(-WINNING) && now.pieces(Black, Role::Pawn).is_empty())
        }
        ("learn-saved-by-stalemate", Goal::Hold) => (Solved, ending == Some(Termination::Stalemate)),
        ("learn-blunder", _) => (Failed, !is_above(MUCH_WORSE)),
        ("learn-centre", Goal::Centre) => {
            (Solved, is_above(HOPE_OF_A_DRAW) && central_pawns(&after) > central_pawns(&before))
        }
        ("learn-not-centre", Goal::Centre) => (Failed, central_pawns(&after) == central_pawns(&before)),
        ("learn-developed", Goal::Develop) => {
            (Solved, is_above(HOPE_OF_A_DRAW) && at_home(&after) < at_home(&before))
        }
        ("learn-not-developed", Goal::Develop) => (Failed, at_home(&after) >= at_home(&before)),
        ("learn-knight-on-edge", Goal::Develop) => (
            Failed,
            after.role_at(mv.to()) == Some(Role::Knight) && ferz_chess::attacks::knight(mv.to()).count() <= 4,
        ),
        ("learn-parried", Goal::Parry) => (Solved, is_above(HOPE_OF_A_DRAW)),
        ("learn-mobilised", Goal::Mobilise) => {
            (Solved, is_above(HOPE_OF_A_DRAW) && has_castled && at_home(&after) == 0)
        }
        ("learn-cannot-castle", Goal::Mobilise) => {
            (Failed, !has_castled && after.castling_rooks().into_iter().all(|rook| rook.rank() != 0))
        }
        _ => return turn.holds(&mut referee.searcher),
    };
    let tells_reply =
        |reply: &ferz_chess::Move| message.to_string().contains(&format!("from {} to", reply.from()));
    is_true
        && standing == attempt.standing()
        && (standing != Going || game.moves().last().is_some_and(tells_reply))
}
