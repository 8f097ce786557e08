//! Analysis by Ferz's search: of [one position](analyse) in any variant, of [many at once](Batch), and of
//! [test suites](mark).
//!
//! ```
//! use ferz_analysis::{Request, analyse};
//! use ferz_chess::Game;
//! use ferz_search::{Limits, Score, Searcher, Signals};
//!
//! let game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1".parse()?);
//! let mut request = Request::new(Limits::depth(4));
//! request.with_threat = true;
//! let findings = analyse(&mut Searcher::new(), &game, &request, &Signals::new(), |_| {});
//! assert_eq!(findings.threat.unwrap().analysis.lines[0].score, Score::Mate(1));
//! # Ok::<(), ferz_chess::FenError>(())
//! ```
//!
//! With the feature `store`, a request can name a store in which lines are remembered.

mod analyse;
mod batch;
mod findings;
mod positions;
#[cfg(feature = "store")]
mod remembered;
mod suite;

pub use analyse::{Request, Scope, analyse};
pub use batch::Batch;
pub use findings::Findings;
pub use positions::{Origin, positions_of};
pub use suite::{Mark, Totals, mark};
