//! The PGN of a played game ends with a sentence in English, which the page says in its own language.

use std::sync::LazyLock;

use ferz_chess::Color::{Black, White};
use ferz_locale::Message;
use ferz_store::{Ending, Reason};

/// A bare "Draw." or "White wins." may well be the user's own words, so it is not among these.
static SENTENCES: LazyLock<Vec<(String, Message)>> = LazyLock::new(|| {
    use Reason::{
        Abandoned, Adjudication, Agreement, Checkmate, DeadPosition, FiftyMoves, FivefoldRepetition, Forfeit,
        InsufficientMaterial, Resignation, SeventyFiveMoves, Stalemate, ThreefoldRepetition, Time,
    };
    let wins = [Checkmate, Resignation, Time, Forfeit, Abandoned, Adjudication];
    let by_rule = [Stalemate, InsufficientMaterial, DeadPosition, FiftyMoves, SeventyFiveMoves];
    let others = [ThreefoldRepetition, FivefoldRepetition, Resignation, Agreement, Time, Adjudication];
    let won =
        wins.into_iter().flat_map(|reason| [White, Black].map(|side| Ending { winner: Some(side), reason }));
    let drawn = by_rule.into_iter().chain(others).map(|reason| Ending { winner: None, reason });
    won.chain(drawn).map(|ending| (format!("{ending}."), ending.message())).collect()
});

/// The ending, if it is the first paragraph of a comment, and the paragraphs after it.
pub(super) fn split(comment: &str) -> Option<(Message, &str)> {
    let (first, rest) = comment.split_once("\n\n").unwrap_or((comment, ""));
    SENTENCES.iter().find(|(sentence, _)| sentence == first).map(|(_, ending)| (ending.clone(), rest))
}
