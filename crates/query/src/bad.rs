//! A filter that cannot be read.

/// The text of a filter that means nothing, and what was probably meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}; did you mean \"{nearest}\"?")]
#[non_exhaustive]
pub struct BadFilter {
    /// What is wrong, in English.
    pub why: &'static str,
    /// The nearest valid value.
    pub nearest: String,
}

impl BadFilter {
    pub(crate) fn new(why: &'static str, nearest: impl ToString) -> Self {
        Self { why, nearest: nearest.to_string() }
    }
}

/// Whichever of `valid` is spelled most like `text`.
pub fn nearest<'a>(text: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// More than any valid value has. It bounds the work.
    const MOST_CHARS: usize = 100;
    let text: String = text.to_lowercase().chars().take(MOST_CHARS).collect();
    let unlikeness = |valid: &&str| 1.0 - strsim::jaro_winkler(&text, &valid.to_lowercase());
    valid.into_iter().min_by(|one, other| unlikeness(one).total_cmp(&unlikeness(other)))
}
