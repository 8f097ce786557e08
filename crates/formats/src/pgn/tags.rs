//! The names of tags, and of variants in them.

use ferz_variants::Variant;

/// The tags that the standard puts first, and their values when unknown.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// A well-known tag's name in its right letter case. Any other name is left as it is.
#[inline(always)]
pub(super) fn standard_name(name: &str) -> &str {
    let known: &[&str] = match name.len() {
        3 => &["ECO", "FEN"],
        4 => &["Site", "Date", "Time"],
        5 => &["Event", "Round", "White", "Black", "SetUp", "Board"],
        6 => &["Result"],
        7 => &["Variant", "Opening", "UTCDate", "UTCTime"],
        8 => &["WhiteElo", "BlackElo", "PlyCount"],
        9 => &["EventDate", "Annotator", "Variation"],
        10 => &["WhiteTitle", "BlackTitle"],
        11 => &["TimeControl", "Termination"],
        _ => &[],
    };
    let first = name.as_bytes().first().map_or(0, u8::to_ascii_uppercase);
    known
        .iter()
        .find(|known| known.as_bytes()[0] == first && known.eq_ignore_ascii_case(name))
        .unwrap_or(&name)
}

/// The variant that a `Variant` tag names.
pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    match letters.as_str() {
        "" | "regular" | "classical" | "orthodox" | "fromposition" | "odds" | "oddschess" => {
            Some(Variant::Chess)
        }
        "fischerrandom" | "fischerrandomchess" | "frc" | "dfrc" | "wildfr" | "freestyle" => {
            Some(Variant::Chess960)
        }
        other => other.parse().ok(),
    }
}
