//! How a match stands.

use std::fmt;

use serde::Serialize;

use crate::Faults;
use crate::stats::{Hypothesis, Pentanomial, Sprt};

/// How a match stands, from the first engine's view. The estimates count whole pairs, and are `None` before one.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct MatchResult {
    /// The engines' names.
    pub engines: [String; 2],
    /// Games played.
    pub games: u64,
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// The pairs, by their points.
    pub pentanomial: Pentanomial,
    /// The lead in Elo.
    pub elo: Option<f64>,
    /// Half the width of its 95% interval.
    pub error: Option<f64>,
    /// The lead in normalised Elo.
    pub nelo: Option<f64>,
    /// Half the width of its 95% interval.
    pub nelo_error: Option<f64>,
    /// The likelihood of superiority, from 0 to 1.
    pub los: Option<f64>,
    /// How the test stands, if there is one.
    pub sprt: Option<SprtState>,
    /// Each engine's faults.
    pub faults: [Faults; 2],
    /// The seed, given or drawn.
    pub seed: u64,
    /// Whether the match is over, and not merely stopped.
    pub finished: bool,
}

/// How an SPRT stands.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct SprtState {
    /// The test.
    #[serde(flatten)]
    pub test: Sprt,
    /// The log-likelihood ratio.
    pub llr: f64,
    /// The ratio at which H0 is accepted.
    pub lower: f64,
    /// The ratio at which H1 is accepted.
    pub upper: f64,
    /// What has been accepted, if anything.
    pub accepted: Option<Hypothesis>,
}

impl MatchResult {
    /// The result on one line.
    pub(crate) fn brief(&self) -> String {
        let mut line = format!("+{} ={} -{}", self.wins, self.draws, self.losses);
        if let Some((elo, error)) = self.elo.zip(self.error) {
            line += &format!("  Elo {elo:+.1} ± {error:.1}");
        }
        if let Some(SprtState { llr, lower, upper, .. }) = self.sprt {
            line += &format!("  LLR {llr:.2} ({lower:.2}, {upper:.2})");
        }
        line
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { engines: [first, second], games, wins, draws, losses, .. } = self;
        writeln!(f, "{first} vs {second}{}", if self.finished { "" } else { " (unfinished)" })?;
        let percent = (100 * wins + 50 * draws) as f64 / (*games).max(1) as f64;
        writeln!(f, "Games   {games}: +{wins} ={draws} -{losses}, {percent:.1}%")?;
        writeln!(f, "Pairs   {:?} for 0 to 2 points", self.pentanomial.0)?;
        if let Some(estimate) = self.pentanomial.estimate() {
            writeln!(f, "Elo     {:+.1} ± {:.1} (95%)", estimate.elo, estimate.error)?;
            writeln!(f, "nElo    {:+.1} ± {:.1}", estimate.nelo, estimate.nelo_error)?;
            writeln!(f, "LOS     {:.1}%", 100.0 * estimate.los)?;
        }
        if let Some(SprtState { test, llr, lower, upper, accepted }) = self.sprt {
            let state = accepted.map_or("undecided".into(), |hypothesis| format!("{hypothesis:?} accepted"));
            writeln!(f, "SPRT    {test}: LLR {llr:.2} ({lower:.2}, {upper:.2}), {state}")?;
        }
        for (name, faults) in
            self.engines.iter().zip(self.faults).filter(|engine| engine.1 != Faults::default())
        {
            writeln!(f, "Faults  {name}: {faults}")?;
        }
        write!(f, "Seed    {}", self.seed)
    }
}
