//! The lines that show a search after `post`.

use std::fmt::{self, Write};
use std::time::Duration;

use super::{centiseconds, from_centiseconds};
use crate::text::{Words, number};
use crate::{Bound, Score};

/// Mate in N moves is sent as this plus N.
const MATE: i32 = 100_000;

/// One line of thinking output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thinking {
    /// Depth in plies.
    pub depth: u32,
    /// The evaluation.
    pub score: Score,
    /// Whether the score is exact.
    pub bound: Bound,
    /// Time searched.
    pub time: Duration,
    /// Nodes searched.
    pub nodes: u64,
    /// The longest line searched, in plies.
    pub seldepth: Option<u32>,
    /// Nodes a second.
    pub nps: Option<u64>,
    /// Positions found in endgame tables.
    pub tbhits: Option<u64>,
    /// The best line, as free text.
    pub pv: String,
}

impl Thinking {
    /// A line with an exact score and none of the optional numbers.
    pub fn new(depth: u32, score: Score, time: Duration, nodes: u64, pv: impl Into<String>) -> Self {
        let seldepth = None;
        let nps = None;
        let tbhits = None;
        Self { depth, score, bound: Bound::Exact, time, nodes, seldepth, nps, tbhits, pv: pv.into() }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let mut words = Words::new(line);
        let first = words.next()?;
        // GNU Chess marks the depth with a symbol, and then counts whole seconds.
        let depth = first.strip_suffix(['.', '+', '-', '&']).unwrap_or(first);
        let unit = if depth == first { 1 } else { 100 };
        let score = match number::<i32>(words.next()?)? {
            score if score >= MATE => Score::Mate(score - MATE),
            score if score <= -MATE => Score::Mate(score + MATE),
            score => Score::Cp(score),
        };
        let time = from_centiseconds(words.next()?)?.saturating_mul(unit);
        let mut thinking = Self::new(depth.parse().ok()?, score, time, number(words.next()?)?, "");

        // Further numbers count only if a tab parts them from the line of play.
        let mut pv = words.rest();
        let mut extras: Vec<u64> = Vec::new();
        while let Some((before, after)) = pv.split_once('\t') {
            let Ok(numbers) = Words::new(before).map(str::parse).collect::<Result<Vec<u64>, _>>() else {
                break;
            };
            extras.extend(numbers);
            pv = after;
        }
        thinking.tbhits = extras.pop();
        thinking.seldepth = extras.first().and_then(|&depth| depth.try_into().ok());
        thinking.nps = extras.get(1).copied();

        thinking.bound = match pv.chars().last() {
            Some('!') => Bound::Lower,
            Some('?') => Bound::Upper,
            _ => Bound::Exact,
        };
        thinking.pv = pv.trim_end_matches(['!', '?']).trim_ascii().into();
        Some(thinking)
    }

    pub(super) fn write(&self, out: &mut impl Write) -> fmt::Result {
        let score = match self.score {
            Score::Cp(cp) => cp.clamp(1 - MATE, MATE - 1),
            Score::Mate(moves @ 1..) => moves.saturating_add(MATE),
            Score::Mate(moves) => moves.saturating_sub(MATE),
        };
        write!(out, "{} {score} {} {}", self.depth, centiseconds(self.time), self.nodes)?;
        // The extra numbers are known by their places, so a later one needs those before it.
        let tbhits = self.tbhits.unwrap_or(0);
        match (self.seldepth, self.nps, self.tbhits) {
            (None, None, None) => write!(out, " ")?,
            (None, None, Some(_)) => write!(out, " {tbhits}\t")?,
            (Some(seldepth), None, _) => write!(out, " {seldepth} {tbhits}\t")?,
            (seldepth, Some(nps), _) => write!(out, " {} {nps} {tbhits}\t", seldepth.unwrap_or(self.depth))?,
        }
        out.write_str(&self.pv)?;
        out.write_str(match self.bound {
            Bound::Exact => "",
            Bound::Lower => "!",
            Bound::Upper => "?",
        })
    }
}
