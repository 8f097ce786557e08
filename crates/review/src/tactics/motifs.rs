//! One test for each motif. Each asks what the move at ply `at` does, and may look at the moves that follow.

use ferz_chess::{Bitboard, Position, Role, Square, attacks};

use super::safety::{attackers, is_in_danger, is_loose, pinner, targets, worth};
use crate::line::{Continuation, Step};

/// A tactic with the squares that show it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Motif {
    Hanging,
    Fork {
        targets: Bitboard,
    },
    /// The piece cannot leave the line, and so cannot take on `unguarded`, or cannot run.
    Pin {
        pinned: Square,
        behind: Square,
        unguarded: Option<Square>,
    },
    Skewer {
        attacker: Square,
        front: Square,
        back: Square,
    },
    Discovered {
        attacker: Square,
        target: Square,
    },
    DoubleCheck,
    Trapped {
        square: Square,
    },
    RemovedDefender {
        guarded: Square,
    },
    BackRankMate,
    Mate,
    Promotion,
}

/// A motif at one move of a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub motif: Motif,
    /// The ply of the move. The motif's squares are those after it.
    pub at: usize,
    /// The ply of the capture or promotion that it brings, if the line shows one.
    pub payoff: Option<usize>,
}

type Test = fn(&Continuation, usize) -> Option<Finding>;

/// Where two explain the same capture, the earlier is told.
pub const AT_ANY_MOVE: [Test; 11] = [
    back_rank_mate,
    mate,
    double_check,
    fork,
    skewer,
    discovered_attack,
    pinned_defender,
    pinned_target,
    removed_defender,
    trapped_piece,
    promotion,
];

/// A move, the reply, and the mover's next.
fn three_steps(line: &Continuation, at: usize) -> Option<[Step<'_>; 3]> {
    Some([line.step(at)?, line.step(at + 1)?, line.step(at + 2)?])
}

/// The ply at which the mover takes one of these pieces, within its next two moves.
fn capture_of(line: &Continuation, at: usize, mut pieces: Bitboard) -> Option<usize> {
    for ply in [at + 2, at + 4] {
        let (reply, next) = (line.step(ply - 1)?, line.step(ply)?);
        pieces = pieces.into_iter().map(|square| reply.follow(square)).collect();
        if pieces.contains(next.to()) {
            return Some(ply);
        }
    }
    None
}

/// The ply of the mover's next move, if that gains material.
fn next_gain(line: &Continuation, at: usize) -> Option<usize> {
    line.step(at + 2).filter(|next| next.gain() > 0).map(|_| at + 2)
}

/// Takes an undefended piece and keeps it. Taking back does not count.
pub fn hanging(line: &Continuation, at: usize) -> Option<Finding> {
    let step = line.step(at)?;
    let taken = step.captured().filter(|&role| role != Role::Pawn)?;
    let previous = at.checked_sub(1).and_then(|ply| line.step(ply));
    let takes_back =
        previous.is_some_and(|last| last.captures_on(step.to()) && last.gain() >= taken.exchange_value());
    let is_kept = line.balance(at + 1..at + 3, step.mover()) >= 0;
    (is_loose(step.before, step.to()) && !takes_back && is_kept).then_some(Finding {
        motif: Motif::Hanging,
        at,
        payoff: Some(at),
    })
}

/// From a safe square, attacks two pieces that are each worth more or undefended.
fn fork(line: &Continuation, at: usize) -> Option<Finding> {
    let [step, ..] = three_steps(line, at)?;
    let (board, square) = (step.after, step.to());
    if step.role() == Role::King || is_in_danger(board, square) {
        return None;
    }
    let is_prize = |&target: &Square| {
        worth(board, target) > worth(board, square)
            || is_loose(board, target) && !attackers(board, square).contains(target)
    };
    let targets: Bitboard =
        (targets(board, square) & !board.by_role(Role::Pawn)).into_iter().filter(is_prize).collect();
    targets.several().then(|| Finding {
        motif: Motif::Fork { targets },
        at,
        payoff: capture_of(line, at, targets)
            .filter(|&ply| line.step(ply).is_some_and(|capture| targets.contains(capture.to()))),
    })
}

/// A piece steps out of a slider's way, and the cheaper one behind it is taken.
fn skewer(line: &Continuation, at: usize) -> Option<Finding> {
    let [step, reply, next] = three_steps(line, at)?;
    let (attacker, front, back) = (next.from(), reply.from(), next.to());
    let is_skewer = next.captured().is_some()
        && reply.to() != back
        && attacks::between(attacker, back).contains(front)
        && worth(step.after, front) > worth(step.after, back)
        && is_in_danger(next.before, back)
        && !next.after.is_checkmate();
    is_skewer.then_some(Finding { motif: Motif::Skewer { attacker, front, back }, at, payoff: Some(at + 2) })
}

/// Uncovers a check, or an attack on a piece that is then taken.
fn discovered_attack(line: &Continuation, at: usize) -> Option<Finding> {
    let step = line.step(at).filter(|step| !step.mv.is_castle())?;
    let checkers = step.after.checkers();
    if let Some(attacker) = checkers.first().filter(|_| !checkers.contains(step.to())) {
        let motif = Motif::Discovered { attacker, target: step.after.king(!step.mover()) };
        return Some(Finding { motif, at, payoff: next_gain(line, at) });
    }
    let [_, reply, next] = three_steps(line, at)?;
    let (attacker, target) = (next.from(), next.to());
    let is_uncovered = next.captured().is_some()
        && reply.to() != target
        && attacker != step.to()
        && attacks::between(attacker, target).contains(step.from())
        && targets(step.after, attacker).contains(target);
    is_uncovered.then_some(Finding {
        motif: Motif::Discovered { attacker, target },
        at,
        payoff: Some(at + 2),
    })
}

fn double_check(line: &Continuation, at: usize) -> Option<Finding> {
    let is_double = line.step(at)?.after.checkers().several();
    is_double.then(|| Finding { motif: Motif::DoubleCheck, at, payoff: next_gain(line, at) })
}

/// Each piece of the side to move that is pinned to its king, with its pinner.
fn pins(board: &Position) -> impl Iterator<Item = (Square, Square)> {
    let king = board.king(board.turn());
    (board.pinned(board.turn()) & board.us())
        .into_iter()
        .filter_map(move |pinned| Some((pinned, pinner(board, pinned, king)?)))
}

/// A pinned piece cannot make a capture that would otherwise win material.
fn pinned_defender(line: &Continuation, at: usize) -> Option<Finding> {
    let step = line.step(at)?;
    let (board, behind) = (step.after, step.after.king(!step.mover()));
    let spared = pins(board).flat_map(|(pinned, pinner)| {
        let is_prize =
            move |&target: &Square| worth(board, target) > worth(board, pinned) || is_loose(board, target);
        let out_of_reach = targets(board, pinned) & !attacks::line(pinned, pinner);
        out_of_reach.into_iter().filter(is_prize).map(move |target| (pinned, target))
    });
    let (pinned, target) = spared.max_by_key(|&(_, target)| target == step.to())?;
    let payoff = match step.captured() {
        _ if target != step.to() => None,
        Some(_) => Some(at),
        None => next_gain(line, at).filter(|&ply| line.step(ply).is_some_and(|next| next.from() == target)),
    };
    Some(Finding { motif: Motif::Pin { pinned, behind, unguarded: Some(target) }, at, payoff })
}

/// A pinned piece cannot run from an attack that wins it.
fn pinned_target(line: &Continuation, at: usize) -> Option<Finding> {
    let step = line.step(at)?;
    let (board, behind) = (step.after, step.after.king(!step.mover()));
    let (pinned, _) = pins(board).find(|&(pinned, pinner)| {
        worth(board, pinned) > worth(board, pinner)
            || is_loose(board, pinned)
                && !targets(board, pinned).contains(pinner)
                && could_run(board, pinned, pinner)
    })?;
    let is_this_moves_doing =
        targets(board, step.to()).contains(pinned) || !step.before.pinned(board.turn()).contains(pinned);
    let payoff = capture_of(line, at, pinned.into()).filter(|_| is_this_moves_doing);
    Some(Finding { motif: Motif::Pin { pinned, behind, unguarded: None }, at, payoff })
}

/// Whether the piece would have a move off the line, but for the pin.
fn could_run(board: &Position, pinned: Square, pinner: Square) -> bool {
    let Some(piece) = board.piece_at(pinned) else { return false };
    let reach = match piece.role {
        Role::Pawn => {
            targets(board, pinned)
                | pinned.wrapping_offset(piece.color.pick(8, -8)).bitboard() & !board.occupied()
        }
        _ => attacks::piece(piece, pinned, board.occupied()) & !board.us(),
    };
    (reach & !attacks::line(pinned, pinner)).any()
}

/// Takes a defender, and then takes or mates on the square that it guarded.
fn removed_defender(line: &Continuation, at: usize) -> Option<Finding> {
    let [step, reply, next] = three_steps(line, at)?;
    let guarded = next.to();
    let was_guarded =
        step.before.attackers_of(!step.mover(), guarded, step.before.occupied()).contains(step.to());
    let falls = next.captured().is_some()
        && next.role() != Role::King
        && reply.to() != guarded
        && is_loose(next.before, guarded)
        // A dearer piece could have been taken with or without its defender.
        && worth(next.before, guarded) <= worth(next.before, next.from());
    let is_plain = next.from() != step.to() && !step.before.is_check() && !step.after.is_check();
    (was_guarded && is_plain && (falls || next.after.is_checkmate())).then_some(Finding {
        motif: Motif::RemovedDefender { guarded },
        at,
        payoff: Some(at + 2),
    })
}

/// An attacked piece has no move that saves it, and is taken.
fn trapped_piece(line: &Continuation, at: usize) -> Option<Finding> {
    let [step, reply, next] = three_steps(line, at)?;
    next.captured().filter(|&role| role != Role::Pawn)?;
    let (board, square) = (step.after, if reply.to() == next.to() { reply.from() } else { next.to() });
    let is_trapped = !board.is_check()
        && board.role_at(square) != Some(Role::Pawn)
        && !board.pinned(board.turn()).contains(square)
        && is_in_danger(board, square)
        && board.legal_moves().iter().all(|&mv| mv.from() != square || board.exchange_value(mv) < 0);
    is_trapped.then_some(Finding { motif: Motif::Trapped { square }, at, payoff: Some(at + 2) })
}

fn mate(line: &Continuation, at: usize) -> Option<Finding> {
    line.step(at)?.after.is_checkmate().then_some(Finding { motif: Motif::Mate, at, payoff: None })
}

/// Mate along the back rank, with the king shut in by its own men alone.
fn back_rank_mate(line: &Continuation, at: usize) -> Option<Finding> {
    let board = line.step(at)?.after;
    let (king, rank) = (board.king(board.turn()), Bitboard::back_rank(board.turn()));
    let is_only_blocked = |square| board.us().contains(square) && attackers(board, square).is_empty();
    let is_back_rank = rank.contains(king)
        && (board.checkers() & rank).any()
        && (attacks::king(king) & !rank).into_iter().all(is_only_blocked)
        && board.is_checkmate();
    is_back_rank.then_some(Finding { motif: Motif::BackRankMate, at, payoff: None })
}

fn promotion(line: &Continuation, at: usize) -> Option<Finding> {
    line.step(at)?.mv.promotion().map(|_| Finding { motif: Motif::Promotion, at, payoff: Some(at) })
}
