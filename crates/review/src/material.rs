//! The material that a line wins and keeps.

use std::ops::Range;

use ferz_chess::{Color, Role};
use ferz_locale::{Message, message};

use crate::line::Continuation;
use crate::tactics::safety::best_capture;
use crate::words::{list, side_name};

const PAWN: i32 = Role::Pawn.exchange_value();
const PIECE: i32 = Role::Knight.exchange_value();
/// The far end of a line is too uncertain to build a claim on, the more so for a mere pawn.
const HORIZON: usize = 10;
const PAWN_HORIZON: usize = 5;
/// A gain counts if it is still there this many plies later.
const KEPT_FOR: usize = 8;

/// What one side wins in a line.
pub(crate) struct Haul {
    /// Its worth, less what was given for it.
    pub gain: i32,
    /// The plies that are counted. They end in a quiet position.
    pub plies: Range<usize>,
    /// Whether these very pieces stay won. If not, at least half their worth does.
    pub is_exact: bool,
}

/// The most that `winner` wins for good, counted from ply `base`, if it plays on from ply `first`.
pub(crate) fn haul(line: &Continuation, base: usize, first: usize, winner: Color) -> Option<Haul> {
    let gain_at = |end: usize| line.balance(base..end, winner);
    let takeable_at = |end: usize| {
        let position = Some(line.position(end)).filter(|position| position.turn() != winner);
        position.and_then(best_capture).map_or(0, |(_, value)| value)
    };
    // Nothing shows what becomes of a capture that is left open at the line's end.
    let settled = |end: usize| match line.step(end) {
        Some(_) => line.is_quiet(end).then(|| gain_at(end)),
        None => Some(gain_at(end) - takeable_at(end)),
    };
    let banked = gain_at(first).max(0);
    let lasting = |end: usize| {
        let gain = Some(gain_at(end)).filter(|&gain| gain >= PAWN && line.is_quiet(end))?;
        let last = (base..end).rfind(|&ply| line.step(ply).is_some_and(|step| step.gain() > 0))?;
        let later = (end..=line.end().min(end + KEPT_FOR)).filter_map(settled);
        let kept = later.fold(gain - takeable_at(end), i32::min);
        // A piece is still won if a pawn falls a few moves on.
        let is_exact = kept >= if gain >= PIECE { gain - PAWN } else { gain };
        let is_near = gain - banked > PAWN || last < first + PAWN_HORIZON;
        (is_near && kept >= PAWN.max(gain / 2)).then_some(Haul { gain, plies: base..end, is_exact })
    };
    // A longer line is worth telling only if it is more exact, or wins much more.
    (first..=line.end().min(first + HORIZON)).filter_map(lasting).reduce(|short, long| {
        let is_better = long.gain > 2 * short.gain || long.is_exact && !short.is_exact;
        let wins_anything_new = short.plies.end <= first && long.gain > short.gain;
        if is_better || wins_anything_new { long } else { short }
    })
}

/// Such as `White wins a rook for a knight with ...`, counting from ply `from` and quoting from ply `first`.
pub(crate) fn describe(
    line: &Continuation,
    haul: &Haul,
    [from, first]: [usize; 2],
    winner: Color,
    is_unplayed: bool,
) -> Message {
    let steps_of = |side| line.steps(from..haul.plies.end).filter(move |step| step.mover() == side);
    let taken_by = |side| steps_of(side).filter_map(|step| step.captured()).collect::<Vec<_>>();
    let promotions = |side| steps_of(side).filter(|step| step.mv.promotion().is_some()).count();
    let (mut won, mut given) = (taken_by(winner), taken_by(!winner));
    cancel(&mut won, &mut given);
    let spoils = match (count(&won), count(&given)) {
        (Some(won), Some(given)) => Ok(message!("reason-for", won = won, given = given)),
        (Some(won), None) => Ok(won),
        (None, given) => Err(given),
    };
    let (side, line) = (side_name(winner), line.text(first..haul.plies.end));
    let mood = if is_unplayed { "would" } else { "does" };
    match (haul.is_exact.then(|| [winner, !winner].map(promotions)), spoils) {
        (Some([0, 0]), Ok(won)) => message!("reason-wins", side = side, mood = mood, won = won, line = line),
        (Some([1, 0]), Ok(won)) => {
            message!("reason-promotes-and-wins", side = side, mood = mood, won = won, line = line)
        }
        (Some([1, 0]), Err(Some(given))) => {
            message!("reason-promotes-for", side = side, mood = mood, given = given, line = line)
        }
        (Some([1, 0]), Err(None)) => message!("reason-promotes", side = side, mood = mood, line = line),
        _ => {
            let won = message!("reason-some-material");
            message!("reason-wins", side = side, mood = mood, won = won, line = line)
        }
    }
}

/// Strikes out the pairs that are an even trade: like for like, and then a knight for a bishop.
fn cancel(won: &mut Vec<Role>, given: &mut Vec<Role>) {
    for worth in [|role: Role| role.index() as i32, Role::exchange_value] {
        won.retain(|&role| {
            given.iter().position(|&other| worth(role) == worth(other)).map(|at| given.remove(at)).is_none()
        });
    }
}

/// Such as `a rook and two pawns`.
fn count(roles: &[Role]) -> Option<Message> {
    let of_role = |role: Role| match roles.iter().filter(|&&other| other == role).count() {
        0 => None,
        1 => Some(message!("reason-one", piece = role.to_string())),
        count => Some(message!("reason-several", piece = role.to_string(), count = count)),
    };
    list(Role::ALL.into_iter().rev().filter_map(of_role).collect())
}
