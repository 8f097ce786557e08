//! The user's mistakes, as cards for practice.

use ferz_chess::{Color, Game};
use ferz_review::{MoveReview, Review, keeping};
use ferz_store::GameId;
use ferz_store::cards::{Card, CardKind};

use crate::facts::{chance, moment};

/// A mistake teaches little if even the best move leaves less than this winning chance, or if it keeps more than that.
const HOPELESS: f64 = 30.0;
const WON_ANYWAY: f64 = 80.0;

fn is_instructive(mv: &MoveReview) -> bool {
    mv.verdict.is_error() && chance(mv) + mv.loss >= HOPELESS && chance(mv) < WON_ANYWAY
}

pub(crate) fn of(id: GameId, review: &Review, side: Color) -> Vec<Card> {
    let played: Vec<_> = review.game.moves().collect();
    let card = |(index, mv): (usize, &MoveReview)| {
        let mut best = keeping::best_line(mv).into_iter();
        let first = best.next().filter(|&first| Some(first) != played[index])?;
        let after_reply = index.checked_sub(1).and_then(|before| {
            let mut lead = Game::new(review.moves[before].position);
            lead.play(played[before]?).ok().map(|()| lead)
        });
        let lead = after_reply.unwrap_or_else(|| Game::new(mv.position));
        // After an edit of the game, another position at this ply is another card.
        let key = format!("{id}:{}:{:016x}", mv.ply, mv.position.zobrist());
        let mut card = Card::new(CardKind::Mistake, key, lead, vec![first]);
        card.sequel = best.collect();
        card.played = played[index];
        card.game = Some((id, mv.ply));
        card.title =
            review.game.tag(side.pick("Black", "White")).filter(|&name| name != "?").unwrap_or("").into();
        card.reason = mv.sentences.clone();
        card.priority = moment(&review.game);
        Some(card)
    };
    review
        .moves
        .iter()
        .enumerate()
        .filter(|(_, mv)| mv.mover() == side && is_instructive(mv))
        .filter_map(card)
        .collect()
}
