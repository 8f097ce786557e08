//! Pieces, scores and tactics as parts of sentences.

use ferz_chess::{Color, Position, Role, Square};
use ferz_formats::pgn::{Eval, Nag};
use ferz_locale::{Message, message};
use ferz_search::Score;

use crate::line::Continuation;
use crate::tactics::{Finding, Motif};

/// Such as `a, b and c`, unless there are none.
pub(crate) fn list(mut items: Vec<Message>) -> Option<Message> {
    let last = items.pop()?;
    let others =
        items.into_iter().reduce(|first, second| message!("reason-comma", first = first, second = second));
    Some(match others {
        Some(first) => message!("reason-and", first = first, second = last),
        None => last,
    })
}

pub(crate) fn side_name(side: Color) -> &'static str {
    side.pick("white", "black")
}

fn piece(position: &Position, square: Square, case: &str) -> Message {
    let role = position.role_at(square).unwrap_or(Role::Pawn);
    message!("reason-piece", piece = role.to_string(), square = square.to_string(), case = case)
}

/// Such as `the knight on f6`, as the subject of a verb.
pub(crate) fn subject(position: &Position, square: Square) -> Message {
    piece(position, square, "subject")
}

/// The same as its object.
pub(crate) fn object(position: &Position, square: Square) -> Message {
    piece(position, square, "object")
}

/// A sentence such as `Allows a fork: ...`.
pub(crate) fn sentence(head: Message, detail: impl Into<Option<Message>>) -> Message {
    match detail.into() {
        Some(detail) => message!("reason-detail", head = head, detail = detail),
        None => message!("reason-plain", head = head),
    }
}

/// A sentence such as `Allows mate in 1: 4. Qxf7#.`
pub(crate) fn sentence_with_line(head: Message, line: String) -> Message {
    message!("reason-line", head = head, line = line)
}

/// Who leads, and by how much.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing(Option<(Color, usize)>);

/// The centipawns from which each degree of lead begins, its name in the catalogue, and White's glyph for it.
const LEADS: [(i32, &str, u8); 3] = [(40, "slight", 14), (100, "clear", 16), (220, "winning", 18)];

impl Standing {
    pub fn of(eval: Eval) -> Self {
        let lead = match eval {
            Eval::Centipawns(centipawns) => centipawns,
            Eval::Mate(moves) => moves.signum() * i32::MAX,
        };
        let degree = LEADS.iter().rposition(|&(least, ..)| lead.abs() >= least);
        Self(degree.map(|degree| (if lead > 0 { Color::White } else { Color::Black }, degree)))
    }

    pub fn nag(self) -> Nag {
        Nag(self.0.map_or(10, |(leader, degree)| LEADS[degree].2 + leader.pick(0, 1)))
    }
}

/// Such as `Black is clearly better (-1.4)`, for a move that has this score.
pub(crate) fn standing(score: Score, mover: Color) -> Message {
    let eval = score.after_move(mover);
    match (eval, Standing::of(eval).0) {
        (Eval::Mate(_), leader) => {
            message!("reason-forced-mate", side = side_name(leader.map_or(mover, |(leader, _)| leader)))
        }
        (Eval::Centipawns(lead), None) => message!("reason-level", score = pawns(lead)),
        (Eval::Centipawns(lead), Some((leader, degree))) => {
            message!("reason-lead", side = side_name(leader), degree = LEADS[degree].1, score = pawns(lead))
        }
    }
}

pub(crate) fn pawns(centipawns: i32) -> String {
    if centipawns.abs() < 5 { "0.0".into() } else { format!("{:+.1}", f64::from(centipawns) / 100.0) }
}

/// What is on the board at a finding, such as `after 12... Nc2+, the knight on c2 attacks ...`.
pub(crate) fn scene(line: &Continuation, first: usize, finding: &Finding) -> Option<Message> {
    let step = line.step(finding.at)?;
    let (subject, object) = (|square| subject(step.after, square), |square| object(step.after, square));
    let line = line.text(first..finding.at + 1);
    Some(match finding.motif {
        Motif::Fork { targets } => {
            let targets = list(targets.into_iter().map(object).collect())?;
            message!("reason-fork", line = line, attacker = subject(step.to()), targets = targets)
        }
        Motif::Pin { pinned, behind, unguarded: None } => {
            message!("reason-pin", line = line, pinned = subject(pinned), behind = subject(behind))
        }
        Motif::Pin { pinned, behind, unguarded: Some(square) } => message!(
            "reason-pinned-guard",
            line = line,
            pinned = subject(pinned),
            behind = subject(behind),
            square = square.to_string(),
        ),
        Motif::Skewer { attacker, front, back } => message!(
            "reason-skewer",
            line = line,
            attacker = subject(attacker),
            front = object(front),
            behind = subject(back),
        ),
        Motif::Discovered { attacker, target } => {
            message!("reason-discovery", line = line, attacker = subject(attacker), target = object(target))
        }
        Motif::DoubleCheck => {
            let checkers = list(step.after.checkers().into_iter().map(subject).collect())?;
            message!("reason-double-check", line = line, checkers = checkers)
        }
        Motif::Trapped { square } => message!("reason-trapped", line = line, piece = subject(square)),
        Motif::RemovedDefender { guarded } => {
            message!("reason-takes-guard", line = line, guarded = object(guarded))
        }
        Motif::Hanging | Motif::BackRankMate | Motif::Mate | Motif::Promotion => return None,
    })
}
