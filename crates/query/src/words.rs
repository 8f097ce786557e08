//! Names as plain words.

use ferz_formats::names::PlayerName;

/// More than any name has. It bounds the work on text that is no name.
const MOST_BYTES: usize = 1024;

/// The words of a name in lower-case ASCII, with one space between them.
pub fn plain(name: &str) -> String {
    let mut plain = String::with_capacity(name.len().min(MOST_BYTES));
    for c in deunicode::deunicode_with_tofu_cow(&name[..name.floor_char_boundary(MOST_BYTES)], " ").chars() {
        if c.is_ascii_alphanumeric() {
            plain.push(c.to_ascii_lowercase());
        } else if !matches!(c, '\'' | '`') && !plain.is_empty() && !plain.ends_with(' ') {
            plain.push(' ');
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

/// As [`plain`], and again with `ue` for `ü` and the like if that differs.
fn spellings(name: &str) -> Vec<String> {
    let mut spellings = vec![plain(name)];
    if !name.is_ascii() {
        let added = |c| if c == 'å' { Some('a') } else { "äöüø\u{308}".contains(c).then_some('e') };
        let longer: String =
            name.to_lowercase().chars().flat_map(|c| [Some(c), added(c)]).flatten().collect();
        spellings.push(plain(&longer));
        spellings.dedup();
    }
    spellings
}

/// What a name is sorted by, and what [`clues`] are looked for in.
pub fn letters(name: &str) -> String {
    spellings(name).iter().map(|spelling| spelling.replace(' ', "")).collect::<Vec<_>>().join(" ")
}

/// The [`letters`] of any name that answers this one have one of these. With none, any name may.
pub fn clues(wanted: &str) -> Vec<String> {
    let spellings = spellings(wanted);
    spellings
        .iter()
        .flat_map(|plain| plain.split(' '))
        .filter(|word| word.len() > 1)
        .map(String::from)
        .collect()
}

/// As [`clues`], for names that miss by a letter or two: a slip leaves one end of a word whole.
pub fn clues_to_near_misses(wanted: &str) -> Vec<String> {
    const LONGEST_END: usize = 4;
    let ends = |word: String| {
        let length = (word.len() / 2).clamp(2, LONGEST_END);
        [word[..length].to_owned(), word[word.len() - length..].to_owned()]
    };
    clues(wanted).into_iter().flat_map(ends).collect()
}

/// An event as somebody asks for it: a part of its name, or whole words of it in any order.
#[derive(Clone, Debug)]
pub struct EventName {
    text: String,
    plain: String,
}

impl EventName {
    /// The name as it was typed.
    pub fn new(text: &str) -> Self {
        Self { text: text.trim().into(), plain: plain(text) }
    }

    /// Whether `event` is this one.
    pub fn matches(&self, event: &str) -> bool {
        if self.plain.is_empty() {
            return event.contains(&self.text);
        }
        spellings(event).iter().any(|found| {
            found.contains(&self.plain)
                || self.plain.split(' ').all(|word| found.split(' ').any(|it| it == word))
        })
    }

    /// Those of `events` that come closest.
    pub fn near_misses<'a>(&self, events: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        PlayerName::new(&self.text).among(events).near_misses().map(String::from).collect()
    }

    /// What to say when no game has this event.
    pub fn not_found(&self, near_misses: &[String]) -> String {
        let quoted: Vec<_> = near_misses.iter().map(|name| format!("{name:?}")).collect();
        let question = (!quoted.is_empty()).then(|| format!("; did you mean {}?", quoted.join(" or ")));
        format!("no game has the event {:?}{}", self.text, question.unwrap_or_default())
    }
}
