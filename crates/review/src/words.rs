//! Pieces, scores and tactics in plain words.

use ferz_chess::{Color, Position, Square};
use ferz_formats::pgn::{Eval, Nag};
use ferz_search::Score;

use crate::line::Continuation;
use crate::tactics::{Finding, Motif};

/// Such as `a, b and c`.
pub(crate) fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Such as `the knight on f6`.
pub(crate) fn piece(position: &Position, square: Square) -> String {
    position.role_at(square).map_or_else(|| square.to_string(), |role| format!("the {role} on {square}"))
}

/// Who leads, and by how much.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing(Option<(Color, usize)>);

/// The centipawns from which each degree of lead begins, its words, and White's glyph for it.
const LEADS: [(i32, &str, u8); 3] =
    [(40, "slightly better", 14), (100, "clearly better", 16), (220, "winning", 18)];

impl Standing {
    pub fn of(eval: Eval) -> Self {
        let lead = match eval {
            Eval::Centipawns(centipawns) => centipawns,
            Eval::Mate(moves) => moves.signum() * i32::MAX,
        };
        let degree = LEADS.iter().rposition(|&(least, ..)| lead.abs() >= least);
        Self(degree.map(|degree| (if lead > 0 { Color::White } else { Color::Black }, degree)))
    }

    pub fn leader(self) -> Option<Color> {
        self.0.map(|(leader, _)| leader)
    }

    pub fn nag(self) -> Nag {
        Nag(self.0.map_or(10, |(leader, degree)| LEADS[degree].2 + leader.pick(0, 1)))
    }
}

/// Such as `Black is clearly better (-1.4)`, for a move that has this score.
pub(crate) fn standing(score: Score, mover: Color) -> String {
    let eval = score.after_move(mover);
    match (eval, Standing::of(eval).0) {
        (Eval::Mate(_), leader) => {
            format!("{} has a forced mate", leader.map_or(mover, |(leader, _)| leader))
        }
        (Eval::Centipawns(lead), None) => format!("the game is level ({})", pawns(lead)),
        (Eval::Centipawns(lead), Some((leader, degree))) => {
            format!("{leader} is {} ({})", LEADS[degree].1, pawns(lead))
        }
    }
}

pub(crate) fn pawns(centipawns: i32) -> String {
    if centipawns.abs() < 5 { "0.0".into() } else { format!("{:+.1}", f64::from(centipawns) / 100.0) }
}

/// What is on the board at a finding, such as `after 12... Nc2+ the knight attacks both ...`.
pub(crate) fn scene(line: &Continuation, first: usize, finding: &Finding) -> Option<String> {
    let step = line.step(finding.at)?;
    let (name, moves) = (|square| piece(step.after, square), line.text(first..finding.at + 1));
    let fact = match finding.motif {
        Motif::Fork { targets } => {
            format!("the {} attacks {}", step.role(), list(targets.into_iter().map(name).collect()))
        }
        Motif::Pin { pinned, behind, unguarded } => {
            let cannot = unguarded.map(|square| format!(" and cannot take on {square}")).unwrap_or_default();
            format!("{} is pinned to {}{cannot}", name(pinned), name(behind))
        }
        Motif::Skewer { attacker, front, back } => {
            format!("{} attacks {}, with {} behind it", name(attacker), name(front), name(back))
        }
        Motif::Discovered { attacker, target } => {
            format!("{} has an open line to {}", name(attacker), name(target))
        }
        Motif::DoubleCheck => {
            format!("{} both give check", list(step.after.checkers().into_iter().map(name).collect()))
        }
        Motif::Trapped { square } => format!("{} is attacked and has no safe square", name(square)),
        Motif::RemovedDefender { guarded } => {
            return Some(format!("{moves} takes the {} that guards {}", step.captured()?, name(guarded)));
        }
        Motif::Hanging | Motif::BackRankMate | Motif::Mate | Motif::Promotion => return None,
    };
    Some(format!("after {moves}, {fact}"))
}
