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

/// What a name is sorted by, and what [`Clues`] look at.
pub fn letters(name: &str) -> String {
    spellings(name).join(" ")
}

/// Quick tests on the [`letters`] of names, which leave few for the real rule. They pass every name that it would.
#[derive(Clone, Debug)]
pub struct Clues {
    /// The words that are asked for, but for initials.
    words: Vec<String>,
    /// All words as one, in each spelling.
    runs: Vec<String>,
    /// By letter: the letters that follow it in those words, as bits.
    pairs: [u32; 32],
}

impl Clues {
    /// Those to a name as it was typed.
    pub fn new(wanted: &str) -> Self {
        let spellings = spellings(wanted);
        let words = spellings.iter().flat_map(|plain| plain.split(' ')).filter(|word| word.len() > 1);
        let (words, mut pairs): (Vec<_>, _) = (words.map(String::from).collect(), [0; 32]);
        for pair in words.iter().flat_map(|word: &String| word.as_bytes().windows(2)) {
            pairs[usize::from(pair[0] % 32)] |= 1 << (pair[1] % 32);
        }
        Self { words, runs: spellings.iter().map(|plain| plain.replace(' ', "")).collect(), pairs }
    }

    /// False if the name cannot have the words whole.
    #[inline]
    pub fn may_have_words(&self, letters: &str) -> bool {
        let letters = letters.as_bytes();
        let has = |wanted: &String| {
            let first = wanted.as_bytes()[0];
            let mut starts =
                (0..letters.len()).filter(|&at| letters[at] == first && (at == 0 || letters[at - 1] == b' '));
            starts.any(|at| {
                after(&letters[at..], wanted).is_some_and(|rest| rest.first().is_none_or(|&it| it == b' '))
            })
        };
        self.words.is_empty()
            || self.words.iter().chain(self.runs.iter().filter(|run| !self.words.contains(run))).any(has)
    }

    /// False if the name cannot even have parts of them.
    #[inline]
    pub fn may_have_parts(&self, letters: &str) -> bool {
        let letters = letters.as_bytes();
        let has = |word: &String| {
            (0..letters.len())
                .any(|at| letters[at] == word.as_bytes()[0] && after(&letters[at..], word).is_some())
        };
        self.words.is_empty() || self.words.iter().any(has)
    }

    /// Higher for a name that is more likely a near miss: how many of the wanted pairs of letters it has.
    #[inline]
    pub fn likeness(&self, letters: &str) -> u32 {
        letters
            .as_bytes()
            .windows(2)
            .map(|pair| self.pairs[usize::from(pair[0] % 32)] >> (pair[1] % 32) & 1)
            .sum()
    }
}

/// What follows `wanted`, if the letters begin with it when their spaces are passed over.
#[inline]
fn after<'a>(letters: &'a [u8], wanted: &str) -> Option<&'a [u8]> {
    wanted.bytes().try_fold(letters, |rest, letter| rest.trim_ascii_start().strip_prefix(&[letter]))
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
