//! Tasks in real positions.

use ferz_chess::{Color, Game, Move, Position, Termination};
use ferz_search::{Limits, Searcher};

use super::task::Standing::{self, Failed, Going, Solved};
use super::task::{Goal, Progress, Scene, Task};
use crate::failure::Answer;
use crate::views::BoardView;

/// Enough to defend a bare king well, and to hint at how to mate it.
const NODES: u64 = 40_000;

fn best_move(game: &Game) -> Option<Move> {
    Searcher::new().search(game, &Limits::nodes(NODES)).best_move()
}

/// What the game so far has made of `goal`.
fn verdict(goal: Goal, game: &Game) -> (Standing, Option<&'static str>) {
    let ([.., before, after], Some(&mv)) = (game.positions(), game.moves().last()) else {
        return (Going, None);
    };
    let end = game.outcome_with_claims().map(|outcome| (outcome.termination, outcome.winner));
    let is_drawn = matches!(end, Some((_, None)));
    let either =
        |is_met: bool, praise, advice| if is_met { (Solved, Some(praise)) } else { (Failed, Some(advice)) };
    match goal {
        Goal::Win | Goal::Mate if end == Some((Termination::Checkmate, Some(Color::White))) => {
            (Solved, Some("Checkmate! Well done."))
        }
        Goal::Win | Goal::Mate if after.is_stalemate() => {
            (Failed, Some("Stalemate: Black is not in check but has no move, so it is only a draw."))
        }
        Goal::Win if before.is_capture(mv) => {
            (Failed, Some("The king took your piece. Keep it protected, or far away."))
        }
        Goal::Win if is_drawn => (Failed, Some("That went on too long, or in circles, so it is a draw.")),
        Goal::Repeat if is_drawn => (Solved, Some("The same position three times: a draw. Saved!")),
        Goal::Repeat if after.turn() == Color::Black && !after.is_check() || before.is_capture(mv) => {
            (Failed, Some("Now Black wins. Check on every move, from a safe square."))
        }
        Goal::Win | Goal::Repeat | Goal::Collect(_) => (Going, None),
        Goal::Mate if after.is_check() => (Failed, Some("That is check, but Black has a way out.")),
        Goal::Mate => (Failed, Some("That is not check, so it cannot be checkmate.")),
        Goal::Capture => either(before.is_capture(mv), "Well done!", "That is safe, but it takes nothing."),
        Goal::Check => either(after.is_check(), "Check!", "That does not attack the king."),
        Goal::Escape => (Solved, Some("Your king is safe.")),
        Goal::Castle => {
            either(mv.is_castle(), "Castled. Well done!", "Move the king two squares towards a rook.")
        }
        Goal::Promote => {
            either(mv.promotion().is_some(), "Promoted. Well done!", "Move the pawn to the last row.")
        }
        Goal::EnPassant => {
            either(mv.is_en_passant(), "That is en passant!", "Capture by moving behind the black pawn.")
        }
        Goal::Stalemate => either(after.is_stalemate(), "Stalemate: a draw.", "Black can still move."),
        Goal::Draw => either(is_drawn, "A draw. Well done!", "The game goes on, and Black will win it."),
    }
}

pub(super) fn judge(task: &Task, attempts: &[String]) -> Answer<Progress> {
    let mut game = Game::new(task.fen.parse::<Position>()?);
    for text in attempts {
        game.play(ferz_play::read_move(game.position(), text)?)?;
    }
    let (mut state, mut message) = verdict(task.goal, &game);
    let mut before_reply = None;
    // A check that was meant as mate is answered too, to show the way out.
    let shows_escape = task.goal == Goal::Mate && game.position().is_check();
    if let Some(&last) = game.moves().last().filter(|_| state == Going || shows_escape)
        && let Some(reply) = best_move(&game)
    {
        before_reply = Some(Scene { view: BoardView::new(game.position()), last: last.into() });
        game.play(reply)?;
        if state == Going {
            (state, message) = verdict(task.goal, &game);
        }
    }
    let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
    let hint = || task.hint(&moves).or_else(|| best_move(&game).map(Into::into));
    Ok(Progress {
        view: BoardView::new(game.position()),
        hint: (state == Going).then(hint).flatten(),
        last: game.moves().last().map(|&mv| mv.into()),
        moves,
        before_reply,
        stars: Vec::new(),
        state,
        message,
    })
}
