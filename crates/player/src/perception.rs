//! How the moves look to a person: each is misjudged a little, and some tactics are not seen at all.

use fastrand::Rng;
use ferz_chess::{Game, Move, Position, Role};
use ferz_search::{Line, Score, Searcher};

use super::level::Level;

/// A mate counts as this many centipawns, less `PER_MOVE_TO_MATE` for each move.
const MATE: f64 = 30_000.0;
const PER_MOVE_TO_MATE: f64 = 100.0;
/// A move is a tactic, which may be missed, if it beats the next best by this many centipawns.
const TACTIC_GAIN: f64 = 150.0;
/// The more a tactic wins, the less it is missed: half as often at this many centipawns, up to a queen.
const HALF_MISSED_GAIN: f64 = 400.0;
const QUEEN: f64 = 900.0;

/// Puts `lines`, which come best first, in the order in which `level` prefers them.
pub(super) fn rank<M: Copy + TryInto<Move>>(
    lines: &mut Vec<Line<M>>,
    level: &Level,
    game: &Game,
    searcher: &Searcher,
    rng: &mut Rng,
) {
    let [best, second, ..] = lines.as_slice() else { return };
    let (position, last) = (game.position(), game.moves().last().copied());
    let (mut ceiling, runner_up) = (centipawns(best.score), centipawns(second.score));
    let miss = |gain: f64| level.oversight / (1.0 + gain.clamp(0.0, QUEEN) / HALF_MISSED_GAIN);
    if ceiling - runner_up > TACTIC_GAIN
        && rng.f64() < miss(ceiling - runner_up) * obscurity(position, best.to_chess().moves[0], last)
    {
        ceiling = runner_up;
    }

    // Whoever misses a threat misses it after every move, so the dice are thrown once for each reply.
    let attention = rng.u64(..);
    let mut judge = |line: Line| {
        let (value, after) = (centipawns(line.score).min(ceiling), position.after(line.moves[0]));
        let overlooks = |reply: Move| {
            let chance = miss(ceiling - value) * obscurity(&after, reply, Some(line.moves[0]));
            (after.is_capture(reply) || after.gives_check(reply))
                && Rng::with_seed(attention ^ u64::from(reply.to_bits())).f64() < chance
        };
        let seen = match line.moves.get(1) {
            Some(&reply) if overlooks(reply) => value.max(first_impression(&after, searcher).min(ceiling)),
            _ => value,
        };
        seen + level.blur * bell_curve(rng)
    };
    let mut judged: Vec<_> = lines.drain(..).map(|line| (judge(line.to_chess()), line)).collect();
    judged.sort_by(|a, b| b.0.total_cmp(&a.0));
    lines.extend(judged.into_iter().map(|(_, line)| line));
}

/// As [`rank`] for a variant, where moves are only misjudged.
pub(super) fn blur<M>(lines: &mut [Line<M>], level: &Level, rng: &mut Rng) {
    lines.sort_by_cached_key(|line| -(centipawns(line.score) + level.blur * bell_curve(rng)) as i64);
}

fn centipawns(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => centipawns.into(),
        Score::Mate(moves) if moves > 0 => MATE - PER_MOVE_TO_MATE * f64::from(moves),
        Score::Mate(moves) => -MATE - PER_MOVE_TO_MATE * f64::from(moves),
    }
}

/// How the position after our move looks when no reply is thought of.
fn first_impression(after: &Position, searcher: &Searcher) -> f64 {
    match after.after_null() {
        Some(passed) => centipawns(searcher.evaluate(&passed)),
        None => -centipawns(searcher.evaluate(after)),
    }
}

/// How easily a move is missed, where 1 is usual: long, backward, knight and quiet moves are, and taking the
/// piece that has just moved is not.
fn obscurity(position: &Position, mv: Move, last: Option<Move>) -> f64 {
    const TAKES_LAST_MOVED: f64 = 0.5;
    const PER_SQUARE: f64 = 0.15;
    const NEXT_SQUARE: f64 = 0.6;
    const KNIGHT: f64 = 1.1;
    const BACKWARD: f64 = 1.3;
    const QUIET: f64 = 1.5;

    let when = |condition: bool, factor: f64| if condition { factor } else { 1.0 };
    let rank = |square: ferz_chess::Square| square.relative_to(position.turn()).rank();
    let reach = match position.role_at(mv.from()) {
        Some(Role::Knight) => KNIGHT,
        _ => NEXT_SQUARE + PER_SQUARE * f64::from(mv.from().distance(mv.to()).saturating_sub(1)),
    };
    reach
        * when(last.is_some_and(|last| last.to() == mv.to()), TAKES_LAST_MOVED)
        * when(rank(mv.to()) < rank(mv.from()), BACKWARD)
        * when(!position.is_capture(mv), QUIET)
}

/// Nearly normal, with a deviation of 1 and never beyond 3, so that no fluke throws a queen away. It uses
/// only sums, which every platform rounds alike.
fn bell_curve(rng: &mut Rng) -> f64 {
    2.0 * (rng.f64() + rng.f64() + rng.f64()) - 3.0
}
