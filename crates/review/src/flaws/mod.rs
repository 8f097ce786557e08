//! What a move spoils where it loses no material.
//!
//! A flaw is told only if it was not there before the move, is there after the line played, and is not there after
//! the best line.

mod events;
mod features;

use ferz_chess::Move;
use ferz_locale::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::features::{FAR_RANK, FEATURES, Feature, newest};
use crate::line::Continuation;
use crate::reason::{QUIET_LINE, Reason};
use crate::story::{Stance, Story};
use crate::words::sentence;

/// A feature must last this many plies.
const LASTS: usize = 4;
/// A passed pawn that has not reached this rank, counted from 0, decides nothing yet.
const NEAR_RANK: u8 = 3;
/// A small flaw does not explain the loss of more centipawns than this.
const MOST_FOR_SMALL: f64 = 180.0;

/// What a fault neglects or spoils, or what the best move would have done to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// The opponent already threatened the move that follows.
    Threat,
    /// The king is attacked, or loses its shelter or its right to castle.
    KingSafety,
    /// A passed pawn arises or comes near to promotion.
    PassedPawn,
    /// A pawn is isolated or doubled.
    WeakPawn,
    /// A piece is shut in, pinned or driven away.
    PassivePiece,
    /// An enemy piece gets to a strong square.
    ActivePiece,
    /// An exchange of the queens, of the last pieces or of the bishop pair.
    Exchange,
}

/// One thing that could be told.
struct Candidate {
    flaw: Flaw,
    is_small: bool,
    sentence: Message,
    /// The ply after the line that shows it.
    end: usize,
}

/// The flaw behind a move that costs so many centipawns: a large one before a small, and an early one before a late.
pub(crate) fn find(allowed: &Story<'_>, missed: &Story<'_>, cost: f64) -> Option<Reason> {
    let of_features = |story, other: &Story<'_>| {
        FEATURES.iter().filter_map(|feature| arising(feature, story, other.line)).collect::<Vec<_>>()
    };
    let conceded = events::all(allowed, missed.line).chain(of_features(allowed, missed));
    let candidates = conceded
        .map(|found| (found, allowed))
        .chain(of_features(missed, allowed).into_iter().map(|found| (found, missed)));
    let (found, story) = candidates
        .filter(|(found, _)| !found.is_small || cost <= MOST_FOR_SMALL)
        .min_by_key(|(found, story)| (found.is_small, story.stance == Stance::Misses, found.end))?;
    let end = found.end.max(story.ply + QUIET_LINE);
    Some(Reason { flaw: Some(found.flaw), ..story.reason(found.sentence, None, end) })
}

/// The opponent carries out its threat, which it would not after the best move.
pub(crate) fn overlooked(allowed: &Story<'_>, missed: &Story<'_>, threat: Move) -> Option<Reason> {
    let (line, first) = (allowed.line, allowed.first);
    let (own, reply) = (line.step(allowed.ply)?, line.step(first).filter(|reply| reply.mv == threat)?);
    let is_the_same = reply.to() != own.to() && reply.to() != own.from();
    let is_prevented = missed.line.steps(first..first + 3).all(|step| step.mv != threat);
    (is_the_same && is_prevented && events::is_forcing(reply)).then(|| {
        let sentence = message!("reason-threat", line = line.text(first..first + 1));
        Reason { flaw: Some(Flaw::Threat), ..allowed.reason(sentence, None, allowed.ply + QUIET_LINE) }
    })
}

/// The story's side brings the feature about, and does not in the `other` line.
fn arising(feature: &Feature, story: &Story<'_>, other: &Continuation) -> Option<Candidate> {
    let (line, ply, victim) = (story.line, story.ply, !story.side);
    let squares = |line: &Continuation, ply| (feature.squares)(line.position(ply), victim);
    let counts = |line, plies: std::ops::RangeInclusive<usize>| {
        plies.filter(move |&ply| Continuation::is_quiet(line, ply)).map(move |ply| squares(line, ply).count())
    };
    let before = squares(line, ply);
    let has_arisen = |&end: &usize| {
        let anyway = counts(other, end..=end + LASTS).max();
        let least = counts(line, end..=end + LASTS).min();
        line.is_quiet(end) && anyway.is_some_and(|anyway| least > Some(anyway.max(before.count())))
    };
    let end = (ply + 1..=ply + QUIET_LINE).find(has_arisen)?;
    let square = newest(before, squares(line, end))?;
    // What arises in a run of checks or with a change of material is a side effect, unless a pawn is well on its way.
    let is_calm =
        line.balance(story.base..end, victim) == 0 && line.steps(ply..end).all(|step| !step.after.is_check());
    let matters = match (feature.flaw, square.relative_to(story.side).rank()) {
        (Flaw::PassedPawn, FAR_RANK..) => true,
        (Flaw::PassedPawn, ..NEAR_RANK) => false,
        _ => is_calm,
    };
    if !matters {
        return None;
    }
    let head = match story.stance {
        Stance::Allows => (feature.head)(),
        _ => message!("reason-better-plan"),
    };
    let fact = (feature.fact)(line.position(end), square, victim).with("line", line.text(ply..end));
    Some(Candidate { flaw: feature.flaw, is_small: feature.is_small, sentence: sentence(head, fact), end })
}
