//! An opening's name or code, as somebody asks for it.

use std::ops::RangeInclusive;

use super::words::{NearMisses, has_run, spellings, words};
use crate::openings;

/// Spellings of one word, each with the one that stands for it.
const SPELLINGS: &[(&str, &str)] = &[
    ("aljechin", "alekhine"),
    ("centre", "center"),
    ("defence", "defense"),
    ("goering", "goring"),
    ("gruenfeld", "grunfeld"),
    ("loewenthal", "lowenthal"),
    ("moeller", "moller"),
    ("nimzovich", "nimzowitsch"),
    ("nimzovitch", "nimzowitsch"),
    ("nimzowitch", "nimzowitsch"),
    ("petroff", "petrov"),
    ("petrow", "petrov"),
    ("saemisch", "samisch"),
    ("tchigorin", "chigorin"),
    ("trompovsky", "trompowsky"),
    ("tschigorin", "chigorin"),
    ("wolga", "volga"),
];

/// Pairs of names for one opening.
const SYNONYMS: &[[&str; 2]] = &[
    ["Benko", "Volga"],
    ["Center Counter", "Scandinavian"],
    ["KID", "King's Indian Defense"],
    ["Petrov Defense", "Russian Game"],
    ["Petrov", "Russian Defense"],
    ["Petrov", "Russian Game"],
    ["Polish", "Sokolsky"],
    ["QGA", "Queen's Gambit Accepted"],
    ["QGD", "Queen's Gambit Declined"],
    ["Ruy Lopez", "Spanish Game"],
    ["Ruy Lopez", "Spanish Opening"],
    ["Ruy Lopez", "Spanish"],
];

/// An opening as somebody asks for it: by ECO codes (`B90`, `B9`, `B90-B99`, `C42,C43`), by words that begin words
/// of its name, or by both. Common other spellings and names are known.
///
/// ```
/// use ferz_formats::names::OpeningName;
///
/// assert!(OpeningName::new("petroff defence").matches("C42", "Petrov's Defense: Classical Attack"));
/// assert!(OpeningName::new("B90-B99").matches("B94", "Sicilian Defense: Najdorf Variation"));
/// assert!(OpeningName::new("scandanavian").not_found().contains(r#"did you mean "Scandinavian Defense""#));
/// ```
#[derive(Debug, Clone)]
pub struct OpeningName {
    text: String,
    /// Codes as numbers, from 0 for A00 to 499 for E99. Any one will do.
    codes: Vec<RangeInclusive<u16>>,
    /// The words asked for, and the same with each other name put in. Any one will do.
    wordings: Vec<Vec<String>>,
}

impl OpeningName {
    /// The name or codes as they were typed.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let joined = text.replace(['–', '—'], "-").replace("..", "-").replace(" -", "-").replace("- ", "-");
        let terms: Vec<&str> = joined.split([',', ' ']).filter(|term| !term.is_empty()).collect();
        // Among words, `e3` is a move.
        let only_codes = terms.iter().all(|term| code_range(term).is_some());
        let as_codes = |term: &str| code_range(term).filter(|_| only_codes || term.len() > 2);
        let rest: Vec<&str> = terms.iter().copied().filter(|term| as_codes(term).is_none()).collect();
        let wanted = stems(words(&rest.join(" ")));
        let swaps = SYNONYMS.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
        let others: Vec<_> = swaps.filter_map(|(old, new)| swapped(&wanted, old, new)).collect();
        let codes = terms.into_iter().filter_map(as_codes).collect();
        Self { text: text.into(), codes, wordings: [wanted].into_iter().chain(others).collect() }
    }

    /// Whether a game's code and opening's name are these. Either is empty if the game has none.
    pub fn matches(&self, eco: &str, name: &str) -> bool {
        // Some databases subdivide a code, as in `B90a`.
        let code = eco.trim().get(..3).and_then(code_span).map(|span| *span.start());
        let has_code = |range: &RangeInclusive<u16>| code.is_some_and(|code| range.contains(&code));
        let has_words = |found: Vec<String>| {
            let (plain, found) = (found.clone(), stems(found));
            let has = |word: &String| {
                found.iter().chain(&plain).any(|other| other.starts_with(word)) || has_run(&plain, word)
            };
            self.wordings.iter().any(|wanted| wanted.iter().all(has))
        };
        (self.codes.is_empty() || self.codes.iter().any(has_code))
            && spellings(name).into_iter().any(has_words)
    }

    /// The named openings that come closest, if none matches.
    pub fn near_misses(&self) -> Vec<String> {
        self.closest().names().map(String::from).collect()
    }

    /// What to say when no game has this opening, with any near misses.
    pub fn not_found(&self) -> String {
        format!("no game has the opening {:?}{}", self.text, self.closest().question())
    }

    fn closest(&self) -> NearMisses {
        let mut misses = NearMisses::default();
        if !openings::all().any(|opening| self.matches(opening.eco, opening.name)) {
            // Nearly every name has one of these, so they tell nothing.
            let is_telling =
                |word: &&String| !["defense", "game", "opening", "variation"].contains(&word.as_str());
            let wanted: Vec<String> = self.wordings[0].iter().filter(is_telling).cloned().collect();
            let mut parts: Vec<&str> =
                openings::all().flat_map(|opening| opening.name.split([':', ','])).collect();
            parts.sort_by_key(|part| (part.starts_with(' '), part.len(), *part));
            parts.dedup();
            parts.into_iter().for_each(|part| misses.offer(&wanted, part.trim()));
        }
        misses
    }
}

/// Each word in its one spelling, without the `s` of `King's` or `Knights`.
fn stems(words: Vec<String>) -> Vec<String> {
    let stem = |word: String| {
        let word = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word);
        SPELLINGS.iter().find(|(other, _)| *other == word).map_or(word, |(_, usual)| usual).to_owned()
    };
    words.into_iter().map(stem).collect()
}

/// `wanted` with the words of `new` for those of `old`, if it has them.
fn swapped(wanted: &[String], old: &str, new: &str) -> Option<Vec<String>> {
    let old = stems(words(old));
    let kept = wanted.iter().filter(|word| !old.contains(word)).cloned();
    old.iter().all(|word| wanted.contains(word)).then(|| kept.chain(stems(words(new))).collect())
}

/// The codes that `B`, `B9` or `B90` covers.
fn code_span(text: &str) -> Option<RangeInclusive<u16>> {
    let (&letter, digits) = text.as_bytes().split_first()?;
    let volume = b"ABCDE".iter().position(|&volume| volume == letter.to_ascii_uppercase())? as u16;
    let digit = |at: usize, missing| digits.get(at).map_or(missing, |digit| u16::from(digit - b'0'));
    let number = |missing| 100 * volume + 10 * digit(0, missing) + digit(1, missing);
    (digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit)).then(|| number(0)..=number(9))
}

/// The codes that `B9`, `B90-C10` or `B90-99` covers.
fn code_range(text: &str) -> Option<RangeInclusive<u16>> {
    let Some((from, to)) = text.split_once('-') else { return code_span(text) };
    let first = code_span(from)?;
    let shared = &from[..from.len().saturating_sub(to.len())];
    let last = code_span(to).or_else(|| code_span(&format!("{shared}{to}")))?;
    Some(*first.start().min(last.start())..=*first.end().max(last.end()))
}
