//! Judgements: the coach's, and Ferz's own about draws.

use ferz_chess::{Move, Position, Role};
use ferz_locale::{Message, message};
use ferz_review::{Verdict, explain};
use ferz_search::{Line, Score};
use ferz_store::MoveRecord;
use ferz_variants::{Game, Move as AnyMove, Position as AnyPosition};

use crate::{Warning, numbered_line};

const MATE_CENTIPAWNS: i32 = 10_000;
/// Giving this much away is worth a warning even in a game that is won or lost anyway.
const A_PIECE: i32 = 250;
const SHOWN_PLIES: usize = 4;

/// Ferz takes a draw unless it is better by more than this.
const LEVEL: i32 = 15;
/// Before this move it wants to play, unless it is worse by `CLEARLY_WORSE`.
const FIRST_DRAWN_MOVE: u32 = 20;
const CLEARLY_WORSE: i32 = 100;
/// It offers a draw after this many level moves of its own, with no capture or pawn move among them.
const LEVEL_MOVES: usize = 15;

pub(crate) fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) => {
            if moves > 0 {
                MATE_CENTIPAWNS
            } else {
                -MATE_CENTIPAWNS
            }
        }
    }
}

/// The coach's view of the line that was `played` at the end of `game`, beside the `best` one.
pub(crate) fn warning(game: &Game, best: &Line<AnyMove>, played: &Line<AnyMove>) -> Option<Warning> {
    match game.to_chess() {
        Some(game) => warning_in_chess(&game, &best.to_chess(), &played.to_chess()),
        None => warning_in_variant(game.position(), best, played),
    }
}

fn warning_in_variant(
    position: &AnyPosition,
    best: &Line<AnyMove>,
    played: &Line<AnyMove>,
) -> Option<Warning> {
    let (&mv, rest) = played
        .moves
        .split_first()
        .filter(|_| Verdict::of_fault(best.score, played.score) == Some(Verdict::Blunder))?;
    let (after, reply) = (position.after(mv), rest.first().copied());
    let line = numbered_line(&after, &rest[..rest.len().min(SHOWN_PLIES)]);
    let worth = |role: Option<_>| role.map_or(0, |role| position.variant().worth(role));
    let gift = reply.filter(|&reply| worth(after.captured(reply)) > worth(position.captured(mv)) + 1);
    Some(match (played.score, best.score, gift) {
        (Score::Mate(..0), _, _) if reply.is_some() => {
            Warning::new(vec![message!("coach-loses-by-force", line = line)], reply)
        }
        (_, Score::Mate(1..), _) => without_reply(message!("coach-had-win")),
        (.., Some(reply)) => can_be_taken(&after, reply),
        _ => without_reply(message!("coach-had-better")),
    })
}

fn without_reply(sentence: Message) -> Warning {
    Warning::new(vec![sentence], None)
}

fn can_be_taken(position: &AnyPosition, capture: AnyMove) -> Warning {
    let name = |role: Option<_>| role.map_or("pawn", |role| position.variant().name_of(role));
    let sentence = message!(
        "coach-can-be-taken",
        piece = name(position.captured(capture)),
        square = capture.to().to_string(),
        attacker = name(position.role_at(capture.from())),
        from = capture.from().to_string(),
    );
    Warning::new(vec![sentence], Some(capture))
}

fn warning_in_chess(game: &ferz_chess::Game, best: &Line, played: &Line) -> Option<Warning> {
    let position = game.position();
    let (&mv, rest) = played.moves.split_first()?;
    let (after, reply) = (position.after(mv), rest.first().copied());
    let taken = |mv: Move, position: &Position| position.captured(mv).map_or(0, Role::exchange_value);
    let loss = centipawns(best.score) - centipawns(played.score);
    let gift = reply.filter(|&reply| {
        after.is_capture(reply)
            && after.exchange_value(reply) - taken(mv, position) >= Role::Pawn.exchange_value() * 2
    });
    let misses_mate = best.score == Score::Mate(1) && played.score != Score::Mate(1);
    let is_blunder = Verdict::of_fault(best.score, played.score) == Some(Verdict::Blunder);
    let walks_into_mate = played.score == Score::Mate(-1) && best.score != Score::Mate(-1);
    if !(is_blunder || misses_mate || walks_into_mate || gift.is_some() && loss >= A_PIECE) {
        return None;
    }
    let shown: Vec<_> = rest.iter().take(SHOWN_PLIES).map(|&mv| mv.into()).collect();
    let line = numbered_line(&after.into(), &shown);
    let with_reply = |sentences| Warning::new(sentences, reply.map(Into::into));
    Some(match (played.score, best.score, gift, explain(game, played, best)) {
        _ if misses_mate => without_reply(message!("coach-had-mate-at-once")),
        (Score::Mate(-1), ..) => with_reply(vec![message!("coach-allows-mate-at-once", line = line)]),
        (Score::Mate(moves @ ..0), ..) => {
            with_reply(vec![message!("coach-allows-mate", count = -moves, line = line)])
        }
        (_, _, Some(reply), _) => can_be_taken(&after.into(), reply.into()),
        (_, Score::Mate(moves @ 1..), ..) => without_reply(message!("coach-had-mate", count = moves)),
        (.., Some(reason)) if reason.is_missed && reason.tactic.is_some() => {
            without_reply(message!("coach-had-material"))
        }
        (.., Some(reason)) if reason.tactic.is_some() => with_reply(reason.sentences),
        // The rest of a quiet reason would give the best move away.
        (.., Some(reason)) if reason.flaw.is_some() && !reason.is_missed => {
            with_reply(reason.sentences.into_iter().take(1).collect())
        }
        _ => without_reply(message!("coach-had-better")),
    })
}

/// Whether Ferz is content with a draw, given its own score.
pub(crate) fn is_content_with_draw(score: Score, contempt: i32) -> bool {
    centipawns(score).saturating_add(contempt) <= LEVEL
}

/// Whether it agrees to one that is offered.
pub(crate) fn accepts_draw(score: Score, contempt: i32, position: &AnyPosition) -> bool {
    let is_early = position.fullmove_number() < FIRST_DRAWN_MOVE && contempt >= 0;
    is_content_with_draw(score, contempt.saturating_add(if is_early { CLEARLY_WORSE } else { 0 }))
}

/// Whether it offers one, having just made the last of `moves`. It does so once for each stretch without progress.
pub(crate) fn offers_draw(moves: &[MoveRecord], contempt: i32, position: &AnyPosition) -> bool {
    let is_level = |played: &MoveRecord| played.score.is_some_and(|score| centipawns(score).abs() <= LEVEL);
    let own = moves.iter().rev().step_by(2).take(LEVEL_MOVES);
    contempt <= 0
        && position.halfmove_clock() as usize / 2 == LEVEL_MOVES
        && own.filter(|&played| is_level(played)).count() == LEVEL_MOVES
}
