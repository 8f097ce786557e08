//! What to suggest to the pupil.

use ferz_chess::{CastlingMode, Color, Move, Role, UciMove};

use super::Exercise;
use crate::attempt::Standing::{self, Failed, Going};
use crate::lone_king::moves_to_mate;
use crate::{Goal, outlook};

/// A hint must also make progress, so it is searched for this many times as long as a verdict.
const HINT_EFFORT: u64 = 3;

impl Exercise {
    /// The first that does not fail: of the model line, of what the goal suggests, and of all the others.
    pub(crate) fn hint(&self) -> Option<UciMove> {
        let holds = |&mv: &Move| self.trial(mv) != Failed;
        let suggested = || match self.goal {
            Goal::Win => self.winning_moves(),
            Goal::Hold => self.holding_moves(),
            Goal::Centre | Goal::Develop | Goal::Parry | Goal::Mobilise => self.opening_moves(),
            _ => Vec::new(),
        };
        (self.model_move().filter(holds))
            .or_else(|| suggested().into_iter().find(holds))
            .or_else(|| self.plainest_moves().into_iter().find(holds))
            .map(|mv| mv.to_uci(CastlingMode::Standard))
    }

    /// The next move of the model line, if the game has followed it so far.
    fn model_move(&self) -> Option<Move> {
        let first = usize::from(self.game.start().turn() == Color::Black);
        let mut line = (self.model.split_whitespace().zip(&self.game.positions()[first..]))
            .map(|(san, position)| position.parse_san(san).ok());
        let is_followed = self.game.moves()[first..].iter().all(|&mv| line.next() == Some(Some(mv)));
        line.next().flatten().filter(|_| is_followed)
    }

    /// The quickest first. Among equals: a queen, a check, and not the king.
    fn plainest_moves(&self) -> Vec<Move> {
        let position = self.game.position();
        let mut moves = position.legal_moves().to_vec();
        moves.sort_by_cached_key(|&mv| {
            (
                (self.goal == Goal::MateLoneKing).then(|| moves_to_mate(&position.after(mv))),
                mv.promotion().is_some_and(|role| role != Role::Queen),
                !position.gives_check(mv),
                position.role_at(mv.from()) == Some(Role::King),
            )
        });
        moves
    }

    /// The best of these moves, or of all if none is given.
    pub(super) fn engines_move(&self, moves: Vec<Move>) -> Option<Move> {
        outlook::search(&self.game, moves, HINT_EFFORT * outlook::nodes_for(self.game.position())).best
    }

    pub(super) fn trial(&self, mv: Move) -> Standing {
        let mut trial = self.clone();
        match trial.judge(mv) {
            ((Going, said), reply) => trial.answer((Going, said), reply).0,
            ((standing, _), _) => standing,
        }
    }
}
