//! Why a move is a fault. Every claim is read off the board, along the engine's lines.

use std::cmp::Reverse;

use ferz_chess::{Color, Game, Move, Role, Square, Termination};
use ferz_search::{Line, Score};

use crate::chances::rank;
use crate::line::{Continuation, Step};
use crate::material::{Haul, haul};
use crate::tactics::safety::{is_in_danger, is_loose, targets};
use crate::tactics::{Finding, Motif, Tactic, findings};
use crate::words::{piece, scene, standing};

/// The plies shown of a line in which nothing is won.
pub(crate) const QUIET_LINE: usize = 6;
/// The plies of a mate that are spelt out in a sentence.
const LONGEST_SPELT_MATE: usize = 9;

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

/// Says why the first move of `played` is worse than that of `best`, in the game's present position.
///
/// Both lines are searches of that position, the first limited to one move by
/// [`Limits::root_moves`](ferz_search::Limits::root_moves). There is no reason if `played` is as good, or if
/// either move is not legal. [`Verdict::of_fault`](crate::Verdict::of_fault) says whether it is worth telling.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_search::{Limits, Searcher};
///
/// let game = Game::new("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1".parse()?);
/// let (mut searcher, mut limits) = (Searcher::new(), Limits::depth(6));
/// let best = searcher.search(&game, &limits);
/// limits.root_moves = vec![game.position().parse_san("Ra1")?];
/// let played = searcher.search(&game, &limits);
/// let reason = ferz_review::explain(&game, &played.lines[0], &best.lines[0]).unwrap();
/// assert_eq!(reason.text, "Allows a back-rank mate in 1: 1... Rxa1#.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(game: &Game, played: &Line, best: &Line) -> Option<Reason> {
    if rank(played.score) >= rank(best.score) || played.moves.first() == best.moves.first() {
        return None;
    }
    let (ply, mover) = (game.ply(), game.position().turn());
    let lines = [played, best].map(|line| Continuation::new(game, &line.moves));
    let (own, better) = (lines[0].step(ply)?, lines[1].step(ply)?);
    let base = exchange_start(&lines[0], ply, own.to()).min(exchange_start(&lines[0], ply, better.to()));
    let allowed = Story { line: &lines[0], ply, base, first: ply + 1, side: !mover, verb: "Allows" };
    let missed = Story { line: &lines[1], ply, base, first: ply, side: mover, verb: "Misses" };

    let by_rule = draw(&allowed, played.score).or_else(|| match (played.score, best.score) {
        (Score::Mate(moves @ ..0), _) => Some(allowed.mate(-moves)),
        _ => None,
    });
    // Material counts only as far as the other line does better.
    let surplus = |story: &Story<'_>, other: &Continuation, first| {
        let anyway = haul(other, base, first, story.side).map_or(0, |haul| haul.gain);
        story.haul().map(|haul| (haul.gain - anyway, haul)).filter(|&(surplus, _)| surplus > 0)
    };
    let reason = match (
        by_rule,
        best.score,
        surplus(&allowed, &lines[1], ply + 1),
        surplus(&missed, &lines[0], ply),
    ) {
        (Some(reason), ..) => Some(reason),
        (_, Score::Mate(moves @ 1..), ..) => Some(missed.mate(moves)),
        (.., Some((lost, _)), Some((chance, haul))) if chance > lost => missed.material(&haul),
        (.., Some((_, haul)), _) => not_taken_back(&missed, own, &haul).or_else(|| allowed.material(&haul)),
        (.., Some((_, haul))) => missed.material(&haul),
        _ => None,
    };
    Some(reason.unwrap_or_else(|| {
        let (with_best, now) = (standing(best.score, mover), standing(played.score, mover));
        let with_best = format!("With {}, {with_best}", lines[1].text(ply..ply + 1));
        let text = match lines[0].step(ply + 1) {
            Some(reply) => format!(
                "{with_best}. Now, after {}{}, {now}.",
                lines[0].text(ply + 1..ply + 2),
                threat_of(reply)
            ),
            None => format!("{with_best}. Now {now}."),
        };
        allowed.reason(text, None, ply + QUIET_LINE)
    }))
}

/// The first ply of the captures on `square` that run up to `ply`, so that taking back is not counted as winning.
pub(crate) fn exchange_start(line: &Continuation, ply: usize, square: Square) -> usize {
    let is_part = |&earlier: &usize| line.step(earlier).is_some_and(|step| step.captures_on(square));
    (0..ply).rev().take_while(is_part).last().unwrap_or(ply)
}

/// Such as `, which attacks the bishop on c4`.
fn threat_of(reply: Step<'_>) -> String {
    let board = reply.after;
    let is_new = |&square: &Square| is_in_danger(board, square) && !is_in_danger(reply.before, square);
    let pieces = targets(board, reply.to()) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
    pieces
        .into_iter()
        .find(is_new)
        .map(|square| format!(", which attacks {}", piece(board, square)))
        .unwrap_or_default()
}

/// The line ends in a draw by rule.
fn draw(allowed: &Story<'_>, score: Score) -> Option<Reason> {
    let (line, ply) = (allowed.line, allowed.ply);
    let is_near = score == Score::Centipawns(0) && line.end() <= ply + LONGEST_SPELT_MATE;
    let ending = line.game().outcome_with_claims().filter(|_| is_near)?.termination;
    let text = match (ending, line.end() - ply) {
        (Termination::Stalemate, 1) => {
            format!("Stalemate: {} is not in check and has no legal move.", allowed.side)
        }
        (_, 1) => format!("Allows a draw by {ending}."),
        _ => format!("Allows a draw by {ending}: {}.", line.text(ply + 1..line.end())),
    };
    Some(allowed.reason(text, (ending == Termination::Stalemate).then_some(Tactic::Stalemate), line.end()))
}

/// The material was lost before the move, which only had to take back.
fn not_taken_back(missed: &Story<'_>, own: Step<'_>, lost: &Haul) -> Option<Reason> {
    let (line, ply) = (missed.line, missed.ply);
    let square = line.step(ply)?.to();
    let is_owed = exchange_start(line, ply, square) < ply
        && own.to() != square
        && line.balance(missed.base..ply, !missed.side) >= lost.gain;
    is_owed.then(|| {
        let text = format!(
            "Does not take back: {} captures {}.",
            line.text(ply..ply + 1),
            piece(own.before, square)
        );
        missed.reason(text, Some(Tactic::Material), ply + QUIET_LINE)
    })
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
    /// What the move under review does to the tactic.
    pub verb: &'static str,
}

impl Story<'_> {
    fn is_own(&self) -> bool {
        self.first == self.ply
    }

    fn reason(&self, text: String, tactic: Option<Tactic>, end: usize) -> Reason {
        let line = self.line.steps(self.ply..end).map(|step| step.mv).collect();
        Reason { text, tactic, is_missed: self.is_own(), line }
    }

    pub fn haul(&self) -> Option<Haul> {
        haul(self.line, self.base, self.first, self.side)
    }

    pub fn mate(&self, moves: i32) -> Reason {
        let (line, first, verb) = (self.line, self.first, self.verb);
        let is_back_rank =
            findings(line, first).iter().any(|found| matches!(found.motif, Motif::BackRankMate));
        let (tactic, name) =
            if is_back_rank { (Tactic::BackRankMate, "a back-rank mate") } else { (Tactic::Mate, "mate") };
        let text = if line.game().position().is_checkmate() && line.end() - first <= LONGEST_SPELT_MATE {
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
        let (line, first, side, verb) = (self.line, self.first, self.side, self.verb);
        let (opener, end) = (line.step(first).filter(|_| haul.plies.end > first)?, haul.plies.end);
        let outcome = format!("{side} {} with {}", haul.describe(line, side), line.text(first..end));
        let victim = piece(opener.before, opener.to());
        let finding = self.cause(haul);
        let (tactic, lead) = match finding {
            Some(Finding { motif: Motif::Hanging, .. }) if self.is_own() => {
                (Tactic::HangingPiece, format!("{verb} a free piece: {victim} is undefended"))
            }
            Some(Finding { motif: Motif::Hanging, .. }) => {
                (Tactic::HangingPiece, format!("Leaves {victim} undefended"))
            }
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
                (
                    Tactic::Material,
                    if self.is_own() { format!("{verb} a win of material") } else { "Loses material".into() },
                )
            }),
        };
        Some(self.reason(format!("{lead}. {outcome}."), Some(tactic), end))
    }

    /// The motif that brings in most of the haul.
    fn cause(&self, haul: &Haul) -> Option<Finding> {
        let earnings = |finding: &Finding| {
            let payoff = finding.payoff.filter(|&ply| ply < haul.plies.end)?;
            let step = self.line.step(payoff)?;
            // What is taken back at once was only traded.
            let answer = self.line.step(payoff + 1).filter(|answer| answer.captures_on(step.to()));
            Some(step.gain() - answer.map_or(0, |answer| answer.gain())).filter(|&gain| 2 * gain > haul.gain)
        };
        let earners =
            findings(self.line, self.first).into_iter().filter_map(|found| Some((earnings(&found)?, found)));
        earners.min_by_key(|&(gain, found)| (Reverse(gain), found.at)).map(|(_, found)| found)
    }

    /// The first capture wins the haul by force of numbers on its square.
    fn plain_capture(&self, opener: Step<'_>, haul: &Haul) -> Option<(Tactic, String)> {
        let (board, square, verb) = (opener.before, opener.to(), self.verb);
        let taken = opener.captured().filter(|_| !opener.mv.is_en_passant())?;
        let earlier = self
            .line
            .balance(exchange_start(self.line, self.first, square).max(self.base)..self.first, self.side);
        if 2 * (earlier + board.exchange_value(opener.mv)) <= haul.gain {
            return None;
        }
        let victim = piece(board, square);
        let own = self.line.step(self.ply)?;
        let piece_or_pawn = if taken == Role::Pawn { Tactic::Material } else { Tactic::HangingPiece };
        Some(match (self.is_own(), is_loose(board, square)) {
            (true, true) => (piece_or_pawn, format!("{verb} that {victim} is undefended")),
            (true, false) => (piece_or_pawn, format!("{verb} that {victim} can be taken at a profit")),
            _ if own.captures_on(square) => (Tactic::BadTrade, format!("A bad trade on {square}")),
            (false, true) => (piece_or_pawn, format!("Leaves {victim} undefended")),
            (false, false) if board.role_at(opener.from())?.exchange_value() < taken.exchange_value() => {
                (Tactic::BadTrade, format!("Leaves {victim} to be taken by {}", piece(board, opener.from())))
            }
            (false, false) => (piece_or_pawn, format!("Leaves {victim} without enough defenders")),
        })
    }
}
