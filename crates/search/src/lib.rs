//! Ferz's searches: alpha-beta and Monte Carlo tree search for chess, and a plainer alpha-beta for the variants.
//!
//! ```
//! use ferz_chess::Game;
//! use ferz_search::{Limits, Score, Searcher};
//!
//! let game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?);
//! let result = Searcher::new().search(&game, &Limits::depth(4));
//! assert_eq!(result.best_move().map(|mv| mv.to_string()).as_deref(), Some("a1a8"));
//! assert_eq!(result.lines[0].score, Score::Mate(1));
//! # Ok::<(), ferz_chess::FenError>(())
//! ```

mod alpha_beta;
mod bounded;
mod clock;
mod crash;
mod evaluation;
mod helpers;
mod limits;
mod mcts;
mod probes;
mod report;
mod score;
mod searcher;
mod table;
mod tablebases;
mod threats;
pub mod tunables;
mod variants;

pub use crash::Crash;
pub use helpers::THREAD_STACK_BYTES;
pub use limits::{Clock, Limits, Signals};
pub use mcts::{Guidance, GuidanceError, GuidedSearch};
pub use report::{Analysis, Bound, Line, MoveStatistics, Progress};
pub use score::{Score, WinDrawLoss};
pub use searcher::{Algorithm, Searcher};
pub use tablebases::{TableResult, Tablebases};

/// The name and version by which the engine introduces itself.
pub const NAME: &str = concat!("Ferz ", env!("CARGO_PKG_VERSION"));

/// What Ferz's trainer shares with this crate. It is no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::mcts::{Noise, TreeSearch, score_of};
    pub use crate::variants::{VariantSearch, Weights};
}
