//! Which moves solve a puzzle or a card, and all that a page needs to ask for them.

use ferz_chess::{Move, Position};
use ferz_review::report::ShownMove;
use ferz_store::cards::{Card, CardKind};
use serde::Serialize;
use ts_rs::TS;

/// Whether `mv` is right in `position`, which is `ply` plies along the card's line. A right move that is not the
/// line's own ends the card.
pub fn is_right(card: &Card, ply: usize, position: &Position, mv: Move) -> bool {
    card.line.get(ply) == Some(&mv)
        || ply == 0 && card.also.contains(&mv)
        || card.kind != CardKind::Repertoire && position.after(mv).is_checkmate()
}

/// A card with every legal move at each of the solver's turns, since the page knows no rules.
#[derive(Clone, Serialize, TS)]
pub struct Exercise {
    fen: String,
    check: bool,
    /// The opponent's move before.
    last: Option<ShownMove>,
    /// The moves that are asked for with the replies, and then how play goes on.
    solution: Vec<ShownMove>,
    turns: Vec<Vec<Answer>>,
    /// The move of the user's game.
    played: Option<ShownMove>,
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "ExerciseAnswer")]
struct Answer {
    #[serde(flatten)]
    mv: ShownMove,
    solves: bool,
}

impl Exercise {
    /// Spells a card out.
    pub fn of(card: &Card) -> Self {
        let (start, lead) = (card.position(), &card.lead);
        let (mut position, mut solution, mut turns) = (*start, Vec::new(), Vec::new());
        for (ply, &mv) in card.line.iter().chain(&card.sequel).enumerate() {
            if ply % 2 == 0 && ply < card.line.len() {
                let answer = |legal| Answer {
                    mv: ShownMove::new(&position, Some(legal)),
                    solves: is_right(card, ply, &position, legal),
                };
                turns.push(position.legal_moves().into_iter().map(answer).collect());
            }
            solution.push(ShownMove::new(&position, Some(mv)));
            position = position.after(mv);
        }
        Self {
            fen: start.to_string(),
            check: start.is_check(),
            last: lead
                .ply()
                .checked_sub(1)
                .map(|ply| ShownMove::new(&lead.positions()[ply], Some(lead.moves()[ply]))),
            solution,
            turns,
            played: card.played.map(|mv| ShownMove::new(start, Some(mv))),
        }
    }
}
