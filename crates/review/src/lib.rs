//! Reviews chess games: a verdict for every move, and for every fault a reason in plain words.
//!
//! ```
//! use ferz_review::{Review, Verdict};
//! use ferz_search::{Searcher, Signals};
//!
//! let game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0".parse()?;
//! let review = Review::of(&game, &mut Searcher::new(), 2_000, &Signals::new(), |_done, _plies| {})?;
//! assert_eq!(review.moves[5].verdict, Verdict::Blunder);
//! assert_eq!(review.moves[5].reason.as_deref(), Some("Allows mate in 1: 4. Qxf7#."));
//! let (page, pgn, text) = (review.html(), review.annotated().to_string(), review.summary());
//! assert!(page.contains("Allows mate") && pgn.contains("Nf6 $4") && text.contains("Nf6??"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod chances;
mod error;
mod flaws;
mod folder;
mod habits;
mod history;
mod judge;
#[doc(hidden)]
pub mod keeping;
mod line;
mod material;
mod people;
mod praise;
mod puzzle;
mod reason;
#[doc(hidden)]
pub mod report;
mod resume;
mod review;
mod run;
mod stages;
mod story;
mod summary;
mod tactics;
mod verdict;
mod words;

pub use chances::winning_chance;
pub use error::Error;
pub use flaws::Flaw;
pub use folder::Reviewed;
pub use judge::Cancelled;
pub use people::People;
pub use reason::{Reason, explain};
pub use report::pages::CONTENT_SECURITY_POLICY;
pub use review::{Accuracy, DEFAULT_NODES, MoveReview, Review};
pub use run::{Finished, Run};
pub use stages::Phase;
pub use tactics::{Tactic, tactics};
pub use verdict::Verdict;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
