//! Mate in a given number of moves, which is decided by trying every move.

use std::cmp::Reverse;

use ferz_chess::{Move, Position};
use ferz_locale::{Message, message};

use super::{Exercise, GOOD_MOVE, Reply, failed, solved};
use crate::attempt::Standing::Going;
use crate::attempt::Verdict;
use crate::outlook::search;

/// Enough to choose a natural one among Black's defences.
const DEFENCE_NODES: u64 = 500;

/// Whether White, to move, can force mate within so many moves.
fn mates_within(position: &Position, moves: u32) -> bool {
    let works =
        |mv| (moves > 1 || position.gives_check(mv)) && is_mated_within(&position.after(mv), moves - 1);
    moves > 0 && position.legal_moves().into_iter().any(works)
}

fn is_mated_within(position: &Position, moves: u32) -> bool {
    match &position.legal_moves()[..] {
        [] => position.is_check(),
        replies => replies.iter().all(|&reply| mates_within(&position.after(reply), moves)),
    }
}

impl Exercise {
    pub(super) fn judge_mate(&self, count: u32) -> (Verdict, Reply) {
        let (position, left) = (self.game.position(), count.saturating_sub(self.moves_made()));
        let replies = position.legal_moves().to_vec();
        match (position.is_check(), replies.is_empty(), left) {
            (true, true, _) => return solved(message!("learn-checkmate")),
            (false, true, _) => return failed(message!("learn-stalemated"), Reply::None),
            (true, _, 0) => return failed(message!("learn-way-out"), Reply::Best),
            (false, _, 0) => return failed(message!("learn-mate-needs-check"), Reply::None),
            _ => {}
        }
        let lasts = |reply: Move| (1..=left).find(|&moves| mates_within(&position.after(reply), moves));
        let defences = Vec::from_iter(replies.iter().copied().filter(|&reply| lasts(reply).is_none()));
        if !defences.is_empty() {
            let defence = search(&self.game, defences, DEFENCE_NODES).best;
            return self.mistake(message!("learn-defended", count = count), defence);
        }
        // Where it makes no difference, Black takes what is offered.
        let reply =
            replies.iter().copied().min_by_key(|&reply| (Reverse(lasts(reply)), !position.is_capture(reply)));
        ((Going, Some(Message::new(GOOD_MOVE))), reply.into())
    }
}
