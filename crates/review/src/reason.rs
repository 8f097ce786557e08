//! Why a move is a fault. Every claim is read off the board, along the engine's lines.

use ferz_chess::{Game, Position, Role, Square, Termination};
use ferz_search::{Line, Score};

use crate::line::{Continuation, Step};
use crate::material::{Haul, haul};
use crate::story::{LONGEST_SPELT_LINE, Reason, Stance, Story};
use crate::tactics::Tactic;
use crate::tactics::safety::{is_in_danger, mate_threat, targets};
use crate::words::{Standing, piece, standing};

/// The plies shown of a line in which nothing is won.
pub(crate) const QUIET_LINE: usize = 6;

/// Says why the first move of `played` is worse than that of `best`, in the game's present position.
///
/// Both lines are searches of that position, the first limited to one move by
/// [`Limits::root_moves`](ferz_search::Limits::root_moves). There is no reason if `played` is as good, or if
/// either move is not legal. [`Verdict::of_fault`](crate::Verdict::of_fault) says whether it is worth telling.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_search::{Limits, Searcher};
///
/// let game = Game::new("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1".parse()?);
/// let (mut searcher, mut limits) = (Searcher::new(), Limits::depth(6));
/// let best = searcher.search(&game, &limits);
/// limits.root_moves = vec![game.position().parse_san("Ra1")?];
/// let played = searcher.search(&game, &limits);
/// let reason = ferz_review::explain(&game, &played.lines[0], &best.lines[0]).unwrap();
/// assert_eq!(reason.text, "Allows a back-rank mate in 1: 1... Rxa1#.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(game: &Game, played: &Line, best: &Line) -> Option<Reason> {
    if played.score >= best.score || played.moves.first() == best.moves.first() {
        return None;
    }
    let (ply, mover) = (game.ply(), game.position().turn());
    let lines = [played, best].map(|line| Continuation::new(game, &line.moves));
    let (own, better) = (lines[0].step(ply)?, lines[1].step(ply)?);
    let base = lines[0].exchange_start(ply, own.to()).min(lines[0].exchange_start(ply, better.to()));
    let allowed = Story { line: &lines[0], ply, base, first: ply + 1, side: !mover, stance: Stance::Allows };
    let missed = Story { line: &lines[1], ply, base, first: ply, side: mover, stance: Stance::Misses };

    let by_rule = draw(&allowed, played.score).or_else(|| match (played.score, best.score) {
        (Score::Mate(moves @ ..0), _) => Some(allowed.mate(-moves)),
        _ => None,
    });
    // Material counts only as far as the other line does better.
    let surplus = |story: &Story<'_>, other: &Continuation, first| {
        let anyway = haul(other, base, first, story.side).map_or(0, |haul| haul.gain);
        story.haul().map(|haul| (haul.gain - anyway, haul)).filter(|&(surplus, _)| surplus > 0)
    };
    let reason = match (
        by_rule,
        best.score,
        surplus(&allowed, &lines[1], ply + 1),
        surplus(&missed, &lines[0], ply),
    ) {
        (Some(reason), ..) => Some(reason),
        (_, Score::Mate(moves @ 1..), ..) => Some(missed.mate(moves)),
        (.., Some((lost, _)), Some((chance, haul))) if chance > lost => {
            missed.material_beside(&haul, &lines[0])
        }
        (.., Some((_, haul)), _) => {
            not_taken_back(&missed, own, &haul).or_else(|| allowed.material_beside(&haul, &lines[1]))
        }
        (.., Some((_, haul))) => missed.material_beside(&haul, &lines[0]),
        _ => None,
    };
    Some(reason.unwrap_or_else(|| {
        let text = format!(
            "{}With {}, {}. {} {}.",
            slip(&lines[0], ply, own, played.score, best.score),
            lines[1].text(ply..ply + 1),
            standing(best.score, mover),
            match lines[0].step(ply + 1) {
                Some(reply) => format!("Now comes {}{}, and", lines[0].text(ply + 1..ply + 2), aim(reply)),
                None => "Now".into(),
            },
            standing(played.score, mover),
        );
        allowed.reason(text, None, ply + QUIET_LINE)
    }))
}

/// What a move without a tactic behind it does to the game, as a sentence.
fn slip(line: &Continuation, ply: usize, own: Step<'_>, played: Score, best: Score) -> String {
    let mover = own.mover();
    let leader = |score: Score| Standing::of(score.after_move(mover)).leader();
    let change = match (leader(best).map(|side| side == mover), leader(played).map(|side| side == mover)) {
        (Some(true), Some(true)) => "Gives up part of the lead".into(),
        (Some(true), None) => "Gives up the lead".into(),
        (Some(true) | None, Some(false)) => format!("Hands {} the lead", !mover),
        (Some(false), _) => format!("Adds to {}'s lead", !mover),
        (None, _) => "Gives ground".into(),
    };
    let can_castle = |position: &Position| (position.castling_rooks() & position.by_color(mover)).any();
    let loses_castling = can_castle(own.before) && !can_castle(own.after) && !own.mv.is_castle();
    let is_pawn_ending = |position: &Position| {
        position.occupied() == position.by_role(Role::Pawn) | position.by_role(Role::King)
    };
    let trades_down =
        !is_pawn_ending(own.before) && line.steps(ply..ply + 3).any(|step| is_pawn_ending(step.after));
    match (trades_down, loses_castling) {
        (true, _) => format!("{change} in a pawn ending. "),
        (_, true) => format!("{change}, and ends the right to castle. "),
        _ => format!("{change}. "),
    }
}

/// Such as `, attacking the bishop on c4`.
fn aim(reply: Step<'_>) -> String {
    let board = reply.after;
    let is_new = |&square: &Square| is_in_danger(board, square) && !is_in_danger(reply.before, square);
    let pieces = targets(board, reply.to()) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
    match (mate_threat(reply), reply.captured(), pieces.into_iter().find(is_new)) {
        (Some(mate), ..) => format!(", threatening {mate}"),
        (_, Some(role), _) => format!(", taking the {role}"),
        (_, None, Some(square)) => format!(", attacking {}", piece(board, square)),
        _ => String::new(),
    }
}

/// The line ends in a draw by rule.
fn draw(allowed: &Story<'_>, score: Score) -> Option<Reason> {
    let (line, ply) = (allowed.line, allowed.ply);
    let is_near = score == Score::Centipawns(0) && line.end() <= ply + LONGEST_SPELT_LINE;
    let ending = line.game().outcome_with_claims().filter(|_| is_near)?.termination;
    let text = match (ending, line.end() - ply) {
        (Termination::Stalemate, 1) => {
            format!("Stalemate: {} is not in check and has no legal move.", allowed.side)
        }
        (_, 1) => format!("Allows a draw by {ending}."),
        _ => format!("Allows a draw by {ending}: {}.", line.text(ply + 1..line.end())),
    };
    Some(allowed.reason(text, (ending == Termination::Stalemate).then_some(Tactic::Stalemate), line.end()))
}

/// The material was lost before the move, which only had to take back.
fn not_taken_back(missed: &Story<'_>, own: Step<'_>, lost: &Haul) -> Option<Reason> {
    let (line, ply) = (missed.line, missed.ply);
    let square = line.step(ply)?.to();
    let is_owed = line.exchange_start(ply, square) < ply
        && own.to() != square
        && line.balance(missed.base..ply, !missed.side) >= lost.gain;
    is_owed.then(|| {
        let text = format!(
            "Does not take back: {} captures {}.",
            line.text(ply..ply + 1),
            piece(own.before, square)
        );
        missed.reason(text, Some(Tactic::Material), ply + QUIET_LINE)
    })
}
