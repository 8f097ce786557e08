//! The material that a line wins and keeps.

use std::ops::Range;

use ferz_chess::{Color, Role};

use crate::line::Continuation;
use crate::tactics::safety::best_capture;
use crate::words::list;

const PAWN: i32 = Role::Pawn.exchange_value();
/// The far end of a line is searched too thinly to build a claim on, the more so for a mere pawn.
const HORIZON: usize = 9;
const PAWN_HORIZON: usize = 5;
/// A gain counts if it is still there this many plies later.
const KEPT_FOR: usize = 6;

/// What one side wins in a line.
pub(crate) struct Haul {
    /// Its worth, less what was given for it.
    pub gain: i32,
    /// The plies that are counted. The last is a capture or a promotion.
    pub plies: Range<usize>,
}

/// The most that `winner` wins for good, counted from ply `base`, if it plays on from ply `first`.
pub(crate) fn haul(line: &Continuation, base: usize, first: usize, winner: Color) -> Option<Haul> {
    // What the winner has, wherever nothing is about to be taken.
    let settled = |end: usize| {
        let gain = line.balance(base..end, winner);
        match line.step(end) {
            Some(next) => (next.gain() == 0).then_some(gain),
            None => {
                let position = line.game().position();
                let answer = best_capture(position).filter(|_| position.turn() != winner);
                Some(gain - answer.map_or(0, |(_, value)| value))
            }
        }
    };
    let banked = line.balance(base..first, winner).max(0);
    let lasting = |end: usize| {
        let gain = settled(end).filter(|&gain| gain >= PAWN && gain == line.balance(base..end, winner))?;
        let last = (base..end).rfind(|&ply| line.step(ply).is_some_and(|step| step.gain() > 0))?;
        let least = PAWN.max(gain / 2);
        let is_kept = (end..=line.end().min(end + KEPT_FOR)).filter_map(settled).all(|later| later >= least);
        (is_kept && (gain - banked > PAWN || last < first + PAWN_HORIZON))
            .then_some(Haul { gain, plies: base..last + 1 })
    };
    // A longer line is worth telling only if it wins much more.
    (first..=line.end().min(first + HORIZON)).filter_map(lasting).reduce(|short, long| {
        if long.gain > 2 * short.gain || short.plies.end <= first { long } else { short }
    })
}

/// Such as `wins a rook for a knight`, or `would win` one in a line that was not played.
pub(crate) fn describe(line: &Continuation, plies: Range<usize>, winner: Color, is_unplayed: bool) -> String {
    let (wins, queens, and_wins) =
        if is_unplayed { ("would win", "would promote", "win") } else { ("wins", "promotes", "wins") };
    let taken_by = |side| -> Vec<Role> {
        let steps = line.steps(plies.clone());
        steps.filter(|step| step.mover() == side).filter_map(|step| step.captured()).collect()
    };
    let (mut won, mut given) = (taken_by(winner), taken_by(!winner));
    cancel(&mut won, &mut given);
    let promotes =
        |side| line.steps(plies.clone()).any(|step| step.mover() == side && step.mv.promotion().is_some());
    match (promotes(winner), promotes(!winner), won.is_empty(), given.is_empty()) {
        (false, false, _, true) => format!("{wins} {}", count(&won)),
        (false, false, ..) => format!("{wins} {} for {}", count(&won), count(&given)),
        (true, false, true, true) => format!("{queens} a pawn"),
        (true, false, false, true) => format!("{queens} a pawn and {and_wins} {}", count(&won)),
        (true, false, true, false) => format!("{queens} a pawn at the cost of {}", count(&given)),
        (true, false, false, false) => {
            format!("{queens} a pawn and {and_wins} {} for {}", count(&won), count(&given))
        }
        _ => format!("{wins} material"),
    }
}

/// Strikes out the pairs that are an even trade, the earliest first.
fn cancel(won: &mut Vec<Role>, given: &mut Vec<Role>) {
    won.retain(|&role| {
        given
            .iter()
            .position(|&other| role.exchange_value() == other.exchange_value())
            .map(|at| given.remove(at))
            .is_none()
    });
}

/// Such as `a rook and two pawns`.
fn count(roles: &[Role]) -> String {
    let of_role = |role: Role| match roles.iter().filter(|&&other| other == role).count() {
        0 => None,
        1 if role == Role::Queen => Some("the queen".into()),
        1 => Some(format!("a {role}")),
        2 => Some(format!("two {role}s")),
        3 => Some(format!("three {role}s")),
        many => Some(format!("{many} {role}s")),
    };
    list(Role::ALL.into_iter().rev().filter_map(of_role).collect())
}
