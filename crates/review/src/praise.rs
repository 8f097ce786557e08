//! Praise that is earned: a sound sacrifice, or the only good move when that is not obvious.

use ferz_chess::{Game, Move, Role};
use ferz_locale::message;
use ferz_search::{Line, Score};

use crate::chances::{loss, winning_chance};
use crate::judge::{Cancelled, Judge};
use crate::line::{Continuation, Step, numbered};
use crate::reason::{QUIET_LINE, Reason};
use crate::story::{Stance, Story};
use crate::tactics::safety::{best_capture, is_in_danger};
use crate::verdict::{BLUNDER, INACCURACY, Verdict};
use crate::words::{object, standing};

/// The least that a sacrifice gives up: the exchange, or a piece for a pawn.
const SACRIFICE: i32 = 200;
/// The winning chance that a praised move must keep.
const PLAYABLE: f64 = 42.0;
/// With this chance after a plain move, the game needed no sacrifice.
const WON_ANYWAY: f64 = 88.0;
/// A move is not the only good one if another keeps this chance.
const STILL_GOOD: f64 = 69.0;
/// Among so few legal moves, finding the right one is no feat.
const FEW_MOVES: usize = 4;

/// The praise for a move that is the best, if it earns any.
pub(crate) fn praise(
    judge: &mut Judge<'_>,
    game: &Game,
    best: &Line,
) -> Result<Option<(Verdict, Reason)>, Cancelled> {
    let line = Continuation::new(game, &best.moves);
    let Some(step) = line.step(game.ply()).filter(|_| winning_chance(best.score) >= PLAYABLE) else {
        return Ok(None);
    };
    let offer = offer(step);
    if step.before.count_moves() < FEW_MOVES || offer.is_none() && is_obvious(&line, game.ply(), step) {
        return Ok(None);
    }
    let others: Vec<Move> = step.before.legal_moves().into_iter().filter(|&mv| mv != step.mv).collect();
    let glance = judge.search(game, &others, judge.effort.div_ceil(2), Some(best.depth))?;
    if offer.is_none() && loss(best.score, glance.score) < BLUNDER {
        return Ok(None);
    }
    let own = judge.search(game, &[step.mv], judge.deep_effort().div_ceil(2), None)?;
    let next_best = judge.search(game, &others, judge.deep_effort().div_ceil(2), Some(own.depth))?;
    if winning_chance(own.score) < PLAYABLE || loss(next_best.score, own.score) > 0.0 {
        return Ok(None);
    }
    let lead = loss(own.score, next_best.score);
    let is_needed = winning_chance(next_best.score) < WON_ANYWAY && lead >= INACCURACY / 2.0
        || matches!((own.score, next_best.score), (Score::Mate(_), Score::Centipawns(_)));
    let other_line = Continuation::new(game, &next_best.moves);
    let is_lost_anyway = other_line.balance(game.ply()..game.ply() + 3, step.mover()) <= -SACRIFICE;
    if let Some(capture) = offer.filter(|_| is_needed)
        && let Some(reason) = sacrifice(judge, game, step, capture)?
        && !is_lost_anyway
    {
        return Ok(Some((Verdict::Brilliant, reason)));
    }
    let is_great = lead >= BLUNDER
        && winning_chance(next_best.score) < STILL_GOOD
        && !is_obvious(&line, game.ply(), step);
    if !is_great {
        return Ok(None);
    }
    Ok(Some((Verdict::Great, only_move(game, &judge.lengthened(game, best.clone())?, &next_best))))
}

/// Taking back, taking what is free, mating, queening, or moving a piece from attack with no more to it.
fn is_obvious(line: &Continuation, ply: usize, step: Step<'_>) -> bool {
    let runs = step.role() != Role::Pawn && is_in_danger(step.before, step.from()) && !step.after.is_check();
    line.exchange_start(ply, step.to()) < ply
        || step.before.exchange_value(step.mv) > 0
        || step.captured().is_some()
            && line.step(ply + 1).is_some_and(|reply| !reply.captures_on(step.to()))
            && step.before.exchange_value(step.mv) == 0
        || step.after.is_checkmate()
        || runs
}

/// The capture by which the opponent could now win a piece's worth.
fn offer(step: Step<'_>) -> Option<Move> {
    let (capture, gain) = best_capture(step.after)?;
    (gain - step.gain() >= SACRIFICE && step.mv.promotion().is_none()).then_some(capture)
}

/// It is a sacrifice only if the material does not come straight back, and sound only if taking it does not pay.
fn sacrifice(
    judge: &mut Judge<'_>,
    game: &Game,
    step: Step<'_>,
    capture: Move,
) -> Result<Option<Reason>, Cancelled> {
    let (ply, mover) = (game.ply(), step.mover());
    let offered = Continuation::new(game, &[step.mv]);
    let taken = judge.search(offered.game(), &[capture], judge.effort, None)?;
    let score = match taken.score {
        Score::Centipawns(centipawns) => Score::Centipawns(-centipawns),
        Score::Mate(moves) => Score::Mate(if moves < 0 { 1 - moves } else { -moves }),
    };
    let line = Continuation::new(offered.game(), &taken.moves);
    if line.balance(ply..ply + 4, mover) > -SACRIFICE
        || line.balance(ply..ply + 3, mover) > -SACRIFICE
        || winning_chance(score) < PLAYABLE
    {
        return Ok(None);
    }
    let end = line.end().min(ply + QUIET_LINE + 1);
    let is_mate = end == line.end() && line.game().position().is_checkmate();
    let (piece, moves) = (object(step.after, capture.to()), line.text(ply + 1..end));
    let sentence = match is_mate {
        true => message!("reason-mating-sacrifice", piece = piece, line = moves),
        false => message!("reason-sacrifice", piece = piece, line = moves, standing = standing(score, mover)),
    };
    Ok(Some(Reason::new(sentence, line.steps(ply..end).map(|step| step.mv).collect())))
}

fn only_move(game: &Game, best: &Line, next_best: &Line) -> Reason {
    let (ply, position, line) = (game.ply(), game.position(), Continuation::new(game, &best.moves));
    let side = position.turn();
    let story = Story { line: &line, ply, base: ply, first: ply, side, stance: Stance::Finds };
    let found = match best.score {
        Score::Mate(moves) => Some(story.mate(moves)),
        Score::Centipawns(_) => story.haul().and_then(|haul| story.material(&haul)),
    };
    let other = next_best.moves.first().map(|&mv| numbered(position, position.san(mv))).unwrap_or_default();
    let sentence = message!("reason-only-move", line = other, standing = standing(next_best.score, side));
    match found {
        Some(found) => found.then(sentence),
        None => story.reason(sentence, None, ply + QUIET_LINE),
    }
}
