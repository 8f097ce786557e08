//! Keeps reviews of a player's games, and finds what they show.
//!
//! A [`Survey`] sorts the stored games into those that are reviewed and those that wait, a [`Reviewer`] works through
//! the latter, and [`Insights`] sums up the former. Each kept review comes with a few facts about each side, so that
//! summing up replays no game.

mod cards;
mod courtesy;
mod facts;
mod figures;
mod keeping;
mod reviewer;
mod speed;
mod survey;

pub use self::figures::{
    Advice, Chances, Evidence, Figure, Insights, LEAST_GAMES, Period, Record, Selection, Slips, Stretch,
    TacticRow,
};
pub use self::keeping::{keep, kept};
pub use self::reviewer::{Progress, Reviewer};
pub use self::speed::Speed;
pub use self::survey::{Survey, Whose};
