//! Tells how one side mates or wins material in a line.

use std::cmp::Reverse;

use ferz_chess::{Color, Role};
use ferz_locale::{Message, message};

use crate::line::{Continuation, Step};
use crate::material::{Haul, describe, haul};
use crate::reason::Reason;
use crate::tactics::safety::{
    attackers, defenders, is_in_danger, is_loose, mate_threat, pinner, targets, worth,
};
use crate::tactics::{Finding, Motif, Tactic, findings};
use crate::words::{list, object, scene, sentence, sentence_with_line, side_name, subject};

/// The most plies of a mate or a draw that are spelt out in a sentence.
pub(crate) const LONGEST_SPELT_LINE: usize = 9;

/// What the move under review does about a tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Allows,
    Misses,
    Finds,
}

impl Stance {
    fn name(self) -> &'static str {
        match self {
            Self::Allows => "allows",
            Self::Misses => "misses",
            Self::Finds => "finds",
        }
    }

    /// Such as `Allows a fork`.
    fn towards(self, what: Message) -> Message {
        message!("reason-stance", stance = self.name(), what = what)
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

    pub fn reason(&self, sentence: Message, tactic: Option<Tactic>, end: usize) -> Reason {
        let line = self.line.steps(self.ply..end).map(|step| step.mv).collect();
        Reason { tactic, is_missed: self.stance == Stance::Misses, ..Reason::new(sentence, line) }
    }

    pub fn haul(&self) -> Option<Haul> {
        haul(self.line, self.base, self.first, self.side)
    }

    pub fn mate(&self, moves: i32) -> Reason {
        let (line, first) = (self.line, self.first);
        let plies = line.end() - first;
        let is_whole = line.game().position().is_checkmate() && plies + 1 == 2 * moves as usize;
        let is_back_rank =
            is_whole && findings(line, first).iter().any(|found| matches!(found.motif, Motif::BackRankMate));
        let (tactic, mate) = match is_back_rank {
            true => (Tactic::BackRankMate, message!("reason-back-rank-mate", count = moves)),
            false => (Tactic::Mate, message!("reason-mate", count = moves)),
        };
        let head = self.stance.towards(mate);
        let sentence = match plies {
            0 => sentence(head, None),
            ..=LONGEST_SPELT_LINE if is_whole => sentence_with_line(head, line.text(first..line.end())),
            _ => message!("reason-starting", head = head, line = line.text(first..first + 3)),
        };
        self.reason(sentence, Some(tactic), line.end())
    }

    pub fn material(&self, haul: &Haul) -> Option<Reason> {
        let (line, first, side, stance) = (self.line, self.first, self.side, self.stance);
        let (opener, end) = (line.step(first).filter(|_| haul.plies.end > first)?, haul.plies.end);
        let (tactic, lead) = match self.cause(haul) {
            Some(Finding { motif: Motif::Hanging, .. }) => (Tactic::HangingPiece, self.undefended(opener)),
            Some(found) => {
                let tactic = found.motif.tactic();
                let head = match tactic {
                    Tactic::TrappedPiece => message!("reason-trap", stance = stance.name()),
                    _ => stance.towards(message!("reason-motif", tactic = tactic.key())),
                };
                (tactic, sentence(head, scene(line, first, &found)))
            }
            None => self.plain_capture(opener, haul).unwrap_or_else(|| {
                let head = message!("reason-material", stance = stance.name());
                (Tactic::Material, sentence(head, means(line, first, haul)))
            }),
        };
        // What the exchange took before this move is told only if the sum would mislead without it.
        let is_plain = (1..=haul.gain).contains(&line.balance(self.ply..end, side));
        let from = if is_plain { self.ply } else { self.base };
        let outcome = describe(line, haul, [from, first], side, stance == Stance::Misses);
        let reason = self.reason(lead, Some(tactic), end).then(outcome);
        Some(if is_plain { reason } else { reason.then(message!("reason-counting")) })
    }

    /// As [`material`](Self::material), and owns up if the same piece falls in the `other` line too.
    pub fn material_beside(&self, haul: &Haul, other: &Continuation) -> Option<Reason> {
        let reason = self.material(haul)?;
        let plies = self.first..haul.plies.end;
        let richest = plies.clone().step_by(2).max_by_key(|&ply| self.line.profit(ply))?;
        let prize = self.line.step(richest)?;
        let is_same = |step: Step<'_>| step.to() == prize.to() && step.gain() == prize.gain();
        let is_shared = self.line.profit(richest) > Role::Pawn.exchange_value()
            && other.steps(plies).step_by(2).any(is_same);
        let line = other.text(self.ply..self.ply + 1);
        Some(match is_shared {
            true => reason.then(message!("reason-anyway", side = side_name(self.side), line = line)),
            false => reason,
        })
    }

    fn undefended(&self, capture: Step<'_>) -> Message {
        let (board, square) = (capture.before, capture.to());
        if self.is_own() {
            message!("reason-free", stance = self.stance.name(), piece = subject(board, square))
        } else if self.line.step(self.ply).is_some_and(|own| own.to() == square) {
            message!("reason-hangs", piece = object(board, square))
        } else {
            message!("reason-undefended", piece = object(board, square))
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
    fn plain_capture(&self, opener: Step<'_>, haul: &Haul) -> Option<(Tactic, Message)> {
        let (board, square) = (opener.before, opener.to());
        let taken = opener.captured().filter(|_| !opener.mv.is_en_passant())?;
        let earlier = self
            .line
            .balance(self.line.exchange_start(self.first, square).max(self.base)..self.first, self.side);
        let profit = board.exchange_value(opener.mv);
        if profit <= 0 || 2 * (earlier + profit) <= haul.gain {
            return None;
        }
        let own = self.line.step(self.ply)?;
        let hanging = if taken == Role::Pawn { Tactic::HangingPawn } else { Tactic::HangingPiece };
        let (stance, piece) = (self.stance.name(), object(board, square));
        Some(match (self.is_own(), is_loose(board, square)) {
            (true, true) => (hanging, self.undefended(opener)),
            (true, false) => (hanging, message!("reason-takeable", stance = stance, piece = piece)),
            _ if own.captures_on(square) && own.before.exchange_value(own.mv) < 0 => {
                (Tactic::BadTrade, message!("reason-bad-trade", square = square.to_string()))
            }
            (false, true) => (hanging, self.undefended(opener)),
            (false, false) if worth(board, opener.from()) < taken.exchange_value() => {
                let attacker = subject(board, opener.from());
                (hanging, message!("reason-cheaper", piece = piece, attacker = attacker))
            }
            (false, false) => (hanging, message!("reason-outnumbered", piece = piece)),
        })
    }
}

/// What the first move can be seen to do, where no named tactic wins the haul: such as `12. Qh5 threatens Qh7#`.
fn means(continuation: &Continuation, first: usize, haul: &Haul) -> Option<Message> {
    let (opener, line) = (continuation.step(first)?, continuation.text(first..first + 1));
    let (board, square) = (opener.after, opener.to());
    if let Some(mate) = mate_threat(opener) {
        return Some(message!("reason-threatens", line = line, mate = mate.to_string()));
    }
    let reply = continuation.step(first + 1)?;
    let next = continuation.step(first + 2);
    let next = next.filter(|next| first + 2 < haul.plies.end && next.captured().is_some())?;
    let prize = Some(next.to()).filter(|&prize| prize != reply.to() && board.us().contains(prize))?;
    let name = |square| object(board, square);
    let threatened = targets(board, square).into_iter().filter(|&target| is_in_danger(board, target));
    let threatened: Vec<_> = threatened.collect();
    let shielded = (board.us() & !board.by_role(Role::King)).into_iter().find(|&behind| {
        pinner(board, prize, behind)
            .is_some_and(|slider| worth(board, behind) > worth(board, slider).max(worth(board, prize)))
    });
    let was_guarded_from = |from| defenders(opener.before, prize).contains(from);
    if threatened.len() > 1 && threatened.contains(&prize) {
        let targets = list(threatened.into_iter().map(name).collect())?;
        Some(message!("reason-attacks", line = line, targets = targets))
    } else if opener.captured().is_some() && was_guarded_from(square) {
        Some(message!("reason-takes-guard", line = line, guarded = name(prize)))
    } else if was_guarded_from(reply.from())
        && !defenders(reply.after, prize).contains(reply.to())
        && (reply.captured().is_some() || board.is_check())
    {
        Some(message!("reason-deflects", line = line, guard = name(reply.from()), guarded = name(prize)))
    } else if !attackers(board, prize).contains(square) {
        None
    } else if let Some(behind) = shielded {
        let behind = subject(board, behind);
        Some(message!("reason-attacks-shield", line = line, front = name(prize), behind = behind))
    } else {
        Some(message!("reason-attacks", line = line, targets = name(prize)))
    }
}
