//! Flaws that show in the moves of a line.

use ferz_chess::{Color, Position, Role, Square};
use ferz_locale::{Message, message};

use super::{Candidate, Flaw};
use crate::line::{Continuation, Step};
use crate::reason::QUIET_LINE;
use crate::story::Story;
use crate::tactics::safety::{is_in_danger, mate_threat, targets};
use crate::words::{object, sentence, sentence_with_line};

/// An exchange is the move's doing if it is over within this many plies.
const EXCHANGE: usize = 4;

/// Each gets the line and the ply of the move under review, and gives a sentence and the end of what it quotes.
type Test = fn(&Continuation, usize) -> Option<(Message, usize)>;

/// With its flaw, and whether that is small.
const EVENTS: [(Test, Flaw, bool); 6] = [
    (pawn_ending, Flaw::Exchange, false),
    (threat_of_mate, Flaw::KingSafety, false),
    (checks, Flaw::KingSafety, false),
    (lost_castling, Flaw::KingSafety, true),
    (driven_piece, Flaw::PassivePiece, true),
    (queen_trade, Flaw::Exchange, true),
];

/// What happens in the line played, and not in the `best`.
pub(super) fn all(allowed: &Story<'_>, best: &Continuation) -> impl Iterator<Item = Candidate> {
    EVENTS.into_iter().filter_map(|(test, flaw, is_small)| {
        let (sentence, end) =
            test(allowed.line, allowed.ply).filter(|_| test(best, allowed.ply).is_none())?;
        Some(Candidate { flaw, is_small, sentence, end })
    })
}

/// Whether the move takes, promotes, checks, threatens mate or attacks a piece.
pub(super) fn is_forcing(step: Step<'_>) -> bool {
    step.gain() > 0 || step.after.is_check() || mate_threat(step).is_some() || newly_attacked(step).is_some()
}

fn newly_attacked(step: Step<'_>) -> Option<Square> {
    let board = step.after;
    let pieces = targets(board, step.to()) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
    pieces.into_iter().find(|&square| is_in_danger(board, square) && !is_in_danger(step.before, square))
}

/// The end of the exchange after which something is so that was not.
fn exchange_to(line: &Continuation, ply: usize, is_so: fn(&Position) -> bool) -> Option<usize> {
    let end = (ply..=line.end().min(ply + EXCHANGE)).find(|&end| is_so(line.position(end)))?;
    (end > ply).then_some(end)
}

fn pawn_ending(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let end = exchange_to(line, ply, |position| {
        position.occupied() == position.by_role(Role::Pawn) | position.by_role(Role::King)
    })?;
    Some((sentence_with_line(message!("reason-pawn-ending"), line.text(ply..end)), end))
}

fn queen_trade(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let has_queen = |side| line.position(ply).pieces(side, Role::Queen).any();
    let end = exchange_to(line, ply, |position| position.by_role(Role::Queen).is_empty())
        .filter(|_| Color::ALL.into_iter().all(has_queen))?;
    Some((sentence_with_line(message!("reason-queen-trade"), line.text(ply..end)), end))
}

fn threat_of_mate(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let (at, mate) =
        [ply + 1, ply + 3].into_iter().find_map(|at| Some((at, mate_threat(line.step(at)?)?)))?;
    let fact = message!("reason-threatens", line = line.text(ply + 1..at + 1), mate = mate.to_string());
    Some((sentence(message!("reason-king-attack"), fact), at + 1))
}

/// Two of the opponent's next three moves.
fn checks(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let is_check = |&at: &usize| line.step(at).is_some_and(|step| step.after.is_check());
    let end = (ply + 1..ply + QUIET_LINE).step_by(2).filter(is_check).nth(1)? + 1;
    Some((sentence_with_line(message!("reason-checks"), line.text(ply + 1..end)), end))
}

fn lost_castling(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let us = line.position(ply).turn();
    let can_castle = |position: &Position| (position.castling_rooks() & position.by_color(us)).any();
    let loses_it = |&at: &usize| {
        line.step(at).is_some_and(|step| {
            let matters = step.after.pieces(!us, Role::Queen).any();
            matters && can_castle(step.before) && !can_castle(step.after) && !step.mv.is_castle()
        })
    };
    let end = [ply, ply + 2].into_iter().find(loses_it)? + 1;
    Some((sentence_with_line(message!("reason-no-castling"), line.text(ply..end)), end))
}

/// The reply attacks a piece, which then does no more than step away.
fn driven_piece(line: &Continuation, ply: usize) -> Option<(Message, usize)> {
    let (reply, retreat) = (line.step(ply + 1)?, line.step(ply + 2)?);
    let square = newly_attacked(reply).filter(|&square| square == retreat.from() && !is_forcing(retreat))?;
    let fact =
        message!("reason-attacks", line = line.text(ply + 1..ply + 2), targets = object(reply.after, square));
    Some((sentence(message!("reason-tempo"), fact), ply + 3))
}
