//! Numeric annotation glyphs.

use std::fmt;

/// A numeric annotation glyph, such as `$1` for a good move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nag(pub u8);

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The glyph that `text` starts with, and its length in bytes.
    pub(crate) fn from_prefix(text: &str) -> Option<(Self, usize)> {
        let first = text
            .bytes()
            .next()
            .filter(|byte| matches!(byte, b'!' | b'?' | b'+' | b'-' | b'=' | b'~' | 0x80..))?;
        let mut candidates = SYMBOLS.iter().filter(|(symbol, _)| symbol.as_bytes()[0] == first);
        let (symbol, number) = candidates.find(|(symbol, _)| text.starts_with(symbol))?;
        Some((Self(*number), symbol.len()))
    }

    /// The glyphs that are written with letters.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word {
            "inf" => Some(Self(13)),
            "RR" => Some(Self(145)),
            "N" | "TN" => Some(Self(146)),
            _ => None,
        }
    }
}

/// A symbol comes before any that is its prefix.
#[rustfmt::skip]
const SYMBOLS: &[(&str, u8)] = &[
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17),
    ("+--", 20), ("--+", 21), ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19),
    ("=/∞", 44), ("=∞", 44), ("=", 10), ("∞", 13), ("~", 13), ("□", 7), ("⨀", 22), ("⊙", 22),
    ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⊕", 138), ("∆", 140), ("Δ", 140), ("⌓", 142),
];

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
