//! The principles of the opening. Any move that follows one is taken, unless the engine finds it a blunder.

use ferz_chess::Color::White;
use ferz_chess::{Bitboard, Move, Position, Role};
use ferz_locale::message;

use super::{Exercise, Reply, failed, solved};
use crate::Goal;
use crate::attempt::Standing::Going;
use crate::attempt::Verdict;
use crate::outlook::{DRAWISH, Outlook, outlook};

/// d4, e4, d5 and e5.
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
/// A move after which Black leads by this much is a blunder.
const BLUNDER: i32 = 200;

fn undeveloped(position: &Position) -> Bitboard {
    (position.pieces(White, Role::Knight) | position.pieces(White, Role::Bishop)) & Bitboard::back_rank(White)
}

fn develops(position: &Position, mv: Move) -> bool {
    undeveloped(position).contains(mv.from())
}

fn puts_knight_on_edge(position: &Position, mv: Move) -> bool {
    position.role_at(mv.from()) == Some(Role::Knight) && matches!(mv.to().file(), 0 | 7)
}

fn takes_centre(position: &Position, mv: Move) -> bool {
    position.role_at(mv.from()) == Some(Role::Pawn) && CENTRE.contains(mv.to()) && !CENTRE.contains(mv.from())
}

impl Exercise {
    pub(super) fn judge_opening(&self, before: &Position, mv: Move) -> (Verdict, Reply) {
        let after = self.game.position();
        let has_castled = self.pupils_moves().any(Move::is_castle);
        let can_castle = (after.castling_rooks() & Bitboard::back_rank(White)).any();
        let fault = match self.goal {
            _ if after.is_checkmate() => return solved(message!("learn-checkmate")),
            Goal::Centre if !takes_centre(before, mv) => Some(message!("learn-not-centre")),
            Goal::Develop if !develops(before, mv) => Some(message!("learn-not-developed")),
            Goal::Develop if puts_knight_on_edge(before, mv) => Some(message!("learn-knight-on-edge")),
            Goal::Mobilise if !has_castled && !can_castle => Some(message!("learn-cannot-castle")),
            _ => self.draw().map(super::drawn_out),
        };
        if let Some(fault) = fault {
            return failed(fault, Reply::None);
        }
        let Outlook { score, best } = outlook(after);
        match self.goal {
            _ if score <= -BLUNDER => self.mistake(message!("learn-blunder"), best),
            Goal::Centre => solved(message!("learn-centre")),
            Goal::Develop => solved(message!("learn-developed")),
            Goal::Parry => solved(message!("learn-parried")),
            _ if has_castled && undeveloped(after).is_empty() => solved(message!("learn-mobilised")),
            _ => ((Going, None), best.into()),
        }
    }

    /// The best move that follows a principle, if it is sound, and then the best of all.
    pub(super) fn opening_moves(&self) -> Vec<Move> {
        let position = self.game.position();
        let frees_bishop = |mv: Move| {
            position.pieces(White, Role::Pawn).contains(mv.from())
                && matches!((mv.from().file(), mv.from().rank()), (3 | 4, 1))
        };
        let is_progress = |&mv: &Move| match self.goal {
            Goal::Centre => takes_centre(position, mv),
            _ if develops(position, mv) => !puts_knight_on_edge(position, mv),
            Goal::Mobilise => mv.is_castle() || frees_bishop(mv),
            _ => false,
        };
        let principled = self.engines_move(position.legal_moves().into_iter().filter(is_progress).collect());
        let best = outlook(position);
        let is_sound = |&mv: &Move| outlook(&position.after(mv)).score > best.score.min(0) - DRAWISH;
        principled.filter(is_sound).into_iter().chain(best.best).collect()
    }
}
