//! Tells how one side mates or wins material in a line.

use std::cmp::Reverse;
use std::fmt;

use ferz_chess::{Color, Move, Role};

use crate::line::{Continuation, Step};
use crate::material::{Haul, describe, haul};
use crate::tactics::safety::{
    attackers, defenders, is_in_danger, is_loose, mate_threat, pinner, targets, worth,
};
use crate::tactics::{Finding, Motif, Tactic, findings};
use crate::words::{list, piece, scene};

/// Why a move is worse than the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// A sentence or two in English.
    pub text: String,
    /// The tactic, if one explains it.
    pub tactic: Option<Tactic>,
    /// Whether the move passes up a chance of its own side's, rather than giving the opponent one.
    pub is_missed: bool,
    /// The line that shows it. It starts with the best move if a chance was missed, and else with the move played.
    pub line: Vec<Move>,
}

/// The most plies of a mate or a draw that are spelt out in a sentence.
pub(crate) const LONGEST_SPELT_LINE: usize = 9;

/// What the move under review does about a tactic. It prints as the verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Allows,
    Misses,
    Finds,
}

impl fmt::Display for Stance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

/// What one side does in a line.
pub(crate) struct Story<'a> {
    pub line: &'a Continuation,
    /// The ply of the move under review.
    pub ply: usize,
    /// The ply from which material is counted.
    pub base: usize,
    /// The ply of the side's first move.
    pub first: usize,
    pub side: Color,
    pub stance: Stance,
}

impl Story<'_> {
    fn is_own(&self) -> bool {
        self.stance != Stance::Allows
    }

    pub fn reason(&self, text: String, tactic: Option<Tactic>, end: usize) -> Reason {
        let line = self.line.steps(self.ply..end).map(|step| step.mv).collect();
        Reason { text, tactic, is_missed: self.stance == Stance::Misses, line }
    }

    pub fn haul(&self) -> Option<Haul> {
        haul(self.line, self.base, self.first, self.side)
    }

    pub fn mate(&self, moves: i32) -> Reason {
        let (line, first, verb) = (self.line, self.first, self.stance);
        let is_back_rank =
            findings(line, first).iter().any(|found| matches!(found.motif, Motif::BackRankMate));
        let (tactic, name) =
            if is_back_rank { (Tactic::BackRankMate, "a back-rank mate") } else { (Tactic::Mate, "mate") };
        let plies = line.end() - first;
        let is_whole = line.game().position().is_checkmate() && plies + 1 == 2 * moves as usize;
        let text = if is_whole && plies <= LONGEST_SPELT_LINE {
            format!("{verb} {name} in {moves}: {}.", line.text(first..line.end()))
        } else if line.end() > first {
            format!(
                "{verb} {name} in {moves}, starting with {}.",
                line.text(first..line.end().min(first + 3))
            )
        } else {
            format!("{verb} {name} in {moves}.")
        };
        self.reason(text, Some(tactic), line.end())
    }

    pub fn material(&self, haul: &Haul) -> Option<Reason> {
        let (line, first, side, verb) = (self.line, self.first, self.side, self.stance);
        let (opener, end) = (line.step(first).filter(|_| haul.plies.end > first)?, haul.plies.end);
        // What the exchange took before this move is told only if the sum would mislead without it.
        let plain = [self.ply, first]
            .into_iter()
            .find(|&from| (1..=haul.gain).contains(&line.balance(from..end, side)));
        let spoils = describe(line, plain.unwrap_or(self.base)..end, side, verb == Stance::Misses);
        let earlier = if plain.is_some() { "" } else { ", counting what was just taken" };
        let outcome = format!("{side} {spoils} with {}{earlier}", line.text(first..end));
        let victim = piece(opener.before, opener.to());
        let finding = self.cause(haul);
        let (tactic, lead) = match finding {
            Some(Finding { motif: Motif::Hanging, .. }) if self.is_own() => {
                (Tactic::HangingPiece, format!("{verb} a free piece: {victim} is undefended"))
            }
            Some(Finding { motif: Motif::Hanging, .. }) => (Tactic::HangingPiece, self.undefended(opener)),
            Some(found) => {
                let tactic = found.motif.tactic();
                let name = match (tactic, self.is_own()) {
                    (Tactic::TrappedPiece, false) => "Lets a piece be trapped".into(),
                    (Tactic::TrappedPiece, true) => format!("{verb} a way to trap a piece"),
                    (Tactic::RemovedDefender, _) => format!("{verb} the removal of a defender"),
                    _ => format!("{verb} a {tactic}"),
                };
                (tactic, scene(line, first, &found).map_or(name.clone(), |scene| format!("{name}: {scene}")))
            }
            None => self.plain_capture(opener, haul).unwrap_or_else(|| {
                let name =
                    if self.is_own() { format!("{verb} a win of material") } else { "Loses material".into() };
                let means = means(line, first, haul)
                    .map(|means| format!(": {} {means}", line.text(first..first + 1)));
                (Tactic::Material, name + &means.unwrap_or_default())
            }),
        };
        Some(self.reason(format!("{lead}. {outcome}."), Some(tactic), end))
    }

    /// As [`material`](Self::material), and owns up if the same piece falls in the `other` line too.
    pub fn material_beside(&self, haul: &Haul, other: &Continuation) -> Option<Reason> {
        let mut reason = self.material(haul)?;
        let plies = self.first..haul.plies.end;
        let richest = plies.clone().step_by(2).max_by_key(|&ply| self.line.profit(ply))?;
        let prize = self.line.step(richest)?;
        let is_same = |step: Step<'_>| step.to() == prize.to() && step.gain() == prize.gain();
        if self.line.profit(richest) > Role::Pawn.exchange_value()
            && other.steps(plies).step_by(2).any(is_same)
        {
            let other_move = other.text(self.ply..self.ply + 1);
            reason.text +=
                &format!(" {} gets this after {other_move} too, but gains less in all.", self.side);
        }
        Some(reason)
    }

    fn undefended(&self, capture: Step<'_>) -> String {
        let victim = piece(capture.before, capture.to());
        let has_just_moved = self.line.step(self.ply).is_some_and(|own| own.to() == capture.to());
        if has_just_moved {
            format!("Hangs {victim}, which nothing defends")
        } else {
            format!("Leaves {victim} undefended")
        }
    }

    /// The motif that brings in most of the haul.
    fn cause(&self, haul: &Haul) -> Option<Finding> {
        let is_told_early =
            |finding: &Finding| finding.at <= self.first + 2 || matches!(finding.motif, Motif::Promotion);
        let earnings = |finding: &Finding| {
            let payoff = finding.payoff.filter(|&ply| ply < haul.plies.end && is_told_early(finding))?;
            Some(self.line.profit(payoff)).filter(|&gain| 2 * gain > haul.gain)
        };
        let earners =
            findings(self.line, self.first).into_iter().filter_map(|found| Some((earnings(&found)?, found)));
        earners.min_by_key(|&(gain, found)| (Reverse(gain), found.at)).map(|(_, found)| found)
    }

    /// The first capture wins the haul by force of numbers on its square.
    fn plain_capture(&self, opener: Step<'_>, haul: &Haul) -> Option<(Tactic, String)> {
        let (board, square, verb) = (opener.before, opener.to(), self.stance);
        let taken = opener.captured().filter(|_| !opener.mv.is_en_passant())?;
        let earlier = self
            .line
            .balance(self.line.exchange_start(self.first, square).max(self.base)..self.first, self.side);
        if 2 * (earlier + board.exchange_value(opener.mv)) <= haul.gain {
            return None;
        }
        let victim = piece(board, square);
        let own = self.line.step(self.ply)?;
        let piece_or_pawn = if taken == Role::Pawn { Tactic::HangingPawn } else { Tactic::HangingPiece };
        Some(match (self.is_own(), is_loose(board, square)) {
            (true, true) => (piece_or_pawn, format!("{verb} that {victim} is undefended")),
            (true, false) => (piece_or_pawn, format!("{verb} that {victim} can be taken at a profit")),
            _ if own.captures_on(square) => (Tactic::BadTrade, format!("A bad trade on {square}")),
            (false, true) => (piece_or_pawn, self.undefended(opener)),
            (false, false) if board.role_at(opener.from())?.exchange_value() < taken.exchange_value() => {
                (piece_or_pawn, format!("Leaves {victim} to be taken by {}", piece(board, opener.from())))
            }
            (false, false) => (piece_or_pawn, format!("Leaves {victim} without enough defenders")),
        })
    }
}

/// What the first move can be seen to do, where no named tactic wins the haul: such as `threatens Qh7#`.
fn means(line: &Continuation, first: usize, haul: &Haul) -> Option<String> {
    let opener = line.step(first)?;
    let (board, square) = (opener.after, opener.to());
    if let Some(mate) = mate_threat(opener) {
        return Some(format!("threatens {mate}"));
    }
    let reply = line.step(first + 1)?;
    let next = line.step(first + 2).filter(|next| first + 2 < haul.plies.end && next.captured().is_some())?;
    let prize = Some(next.to()).filter(|&prize| prize != reply.to() && board.us().contains(prize))?;
    let name = |square| piece(board, square);
    let threatened = targets(board, square).into_iter().filter(|&target| is_in_danger(board, target));
    let threatened: Vec<_> = threatened.collect();
    let shielded = (board.us() & !board.by_role(Role::King)).into_iter().find(|&behind| {
        pinner(board, prize, behind)
            .is_some_and(|slider| worth(board, behind) > worth(board, slider).max(worth(board, prize)))
    });
    let was_guarded_from = |from| defenders(opener.before, prize).contains(from);
    if threatened.len() > 1 && threatened.contains(&prize) {
        Some(format!("attacks {} at once", list(threatened.into_iter().map(name).collect())))
    } else if opener.captured().is_some() && was_guarded_from(square) {
        Some(format!("takes the {} that guards {}", opener.captured()?, name(prize)))
    } else if was_guarded_from(reply.from())
        && !defenders(reply.after, prize).contains(reply.to())
        && (reply.captured().is_some() || board.is_check())
    {
        Some(format!("draws {} away from guarding {}", name(reply.from()), name(prize)))
    } else if attackers(board, prize).contains(square) {
        let pin = shielded.map(|behind| format!(", which shields {}", name(behind))).unwrap_or_default();
        Some(format!("attacks {}{pin}", name(prize)))
    } else {
        None
    }
}
