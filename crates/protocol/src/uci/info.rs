//! The `info` line.

use std::fmt::{self, Write};

use crate::text::{Words, field, list, number};
use crate::{Bound, ParseError, Score};

/// A report on a search. Absent fields are `None` or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// Depth in plies.
    pub depth: Option<u32>,
    /// The longest line searched, in plies.
    pub seldepth: Option<u32>,
    /// Which of several best lines this is, from 1.
    pub multipv: Option<u32>,
    /// The evaluation.
    pub score: Option<Score>,
    /// Whether the score is exact.
    pub bound: Bound,
    /// Chances of a win, a draw and a loss, in thousandths (customary).
    pub wdl: Option<[u32; 3]>,
    /// The root move being searched.
    pub currmove: Option<String>,
    /// Its number, from 1.
    pub currmovenumber: Option<u32>,
    /// Nodes searched.
    pub nodes: Option<u64>,
    /// Nodes a second.
    pub nps: Option<u64>,
    /// How full the hash table is, in thousandths.
    pub hashfull: Option<u32>,
    /// Positions found in endgame tables.
    pub tbhits: Option<u64>,
    /// Positions found in Shredder's endgame databases.
    pub sbhits: Option<u64>,
    /// Processor use, in thousandths.
    pub cpuload: Option<u32>,
    /// Time searched, in milliseconds.
    pub time: Option<u64>,
    /// A move, then the line that refutes it.
    pub refutation: Vec<String>,
    /// The line being searched.
    pub currline: Vec<String>,
    /// The processor that searches `currline`, from 1.
    pub currline_cpu: Option<u32>,
    /// The best line.
    pub pv: Vec<String>,
    /// Free text.
    pub string: Option<String>,
}

const KEYWORDS: &[&str] = &[
    "depth",
    "seldepth",
    "multipv",
    "score",
    "lowerbound",
    "upperbound",
    "wdl",
    "currmove",
    "currmovenumber",
    "nodes",
    "nps",
    "hashfull",
    "tbhits",
    "sbhits",
    "cpuload",
    "time",
    "refutation",
    "currline",
    "pv",
    "string",
];

impl Info {
    /// An `info string` with this text.
    pub fn text(text: impl Into<String>) -> Self {
        Self { string: Some(text.into()), ..Self::default() }
    }

    pub(super) fn read(words: &mut Words) -> Result<Self, ParseError> {
        let mut info = Self::default();
        while let Some(keyword) = words.next() {
            match keyword {
                "depth" => info.depth = Some(words.number(keyword)?),
                "seldepth" => info.seldepth = Some(words.number(keyword)?),
                "multipv" => info.multipv = Some(words.number(keyword)?),
                "score" => info.read_score(words)?,
                "lowerbound" => info.bound = Bound::Lower,
                "upperbound" => info.bound = Bound::Upper,
                "wdl" => {
                    info.wdl = Some([words.number(keyword)?, words.number(keyword)?, words.number(keyword)?])
                }
                "currmove" => info.currmove = Some(words.word(keyword, "a move")?.into()),
                "currmovenumber" => info.currmovenumber = Some(words.number(keyword)?),
                "nodes" => info.nodes = Some(words.number(keyword)?),
                "nps" => info.nps = Some(words.number(keyword)?),
                "hashfull" => info.hashfull = Some(words.number(keyword)?),
                "tbhits" => info.tbhits = Some(words.number(keyword)?),
                "sbhits" => info.sbhits = Some(words.number(keyword)?),
                "cpuload" => info.cpuload = Some(words.number(keyword)?),
                "time" => info.time = Some(words.number(keyword)?),
                "refutation" => info.refutation = words.list_until(KEYWORDS),
                "currline" => {
                    info.currline_cpu = words.next_if(|word| word.parse::<u32>().is_ok()).and_then(number);
                    info.currline = words.list_until(KEYWORDS);
                }
                "pv" => info.pv = words.list_until(KEYWORDS),
                "string" => info.string = Some(words.rest().into()),
                _ => {}
            }
        }
        Ok(info)
    }

    fn read_score(&mut self, words: &mut Words) -> Result<(), ParseError> {
        const UNIT: &str = "`cp` or `mate`";
        while self.score.is_none() {
            // The specification leaves the order of the bound and the value open.
            match words.word("score", UNIT)? {
                "cp" => self.score = Some(Score::Cp(words.number("score cp")?)),
                "mate" => self.score = Some(Score::Mate(words.number("score mate")?)),
                "lowerbound" => self.bound = Bound::Lower,
                "upperbound" => self.bound = Bound::Upper,
                other => return Err(ParseError::invalid("score", UNIT, other)),
            }
        }
        Ok(())
    }

    pub(super) fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str("info")?;
        field(out, "depth", self.depth)?;
        field(out, "seldepth", self.seldepth)?;
        field(out, "multipv", self.multipv)?;
        match self.score {
            Some(Score::Cp(cp)) => write!(out, " score cp {cp}")?,
            Some(Score::Mate(moves)) => write!(out, " score mate {moves}")?,
            None => {}
        }
        match self.bound {
            Bound::Exact => {}
            Bound::Lower => out.write_str(" lowerbound")?,
            Bound::Upper => out.write_str(" upperbound")?,
        }
        if let Some([win, draw, loss]) = self.wdl {
            write!(out, " wdl {win} {draw} {loss}")?;
        }
        field(out, "currmove", self.currmove.as_ref())?;
        field(out, "currmovenumber", self.currmovenumber)?;
        field(out, "nodes", self.nodes)?;
        field(out, "nps", self.nps)?;
        field(out, "hashfull", self.hashfull)?;
        field(out, "tbhits", self.tbhits)?;
        field(out, "sbhits", self.sbhits)?;
        field(out, "cpuload", self.cpuload)?;
        field(out, "time", self.time)?;
        list(out, "refutation", &self.refutation)?;
        match self.currline_cpu {
            Some(cpu) => list(out, &format!("currline {cpu}"), &self.currline)?,
            None => list(out, "currline", &self.currline)?,
        }
        list(out, "pv", &self.pv)?;
        field(out, "string", self.string.as_ref())
    }
}
