//! Names as words, and how alike two are.

/// More than any name has. It bounds the work on text that is no name.
const MOST_CHARS: usize = 256;
/// The share of its letters that a word must have right to be a near miss.
const LEAST_LIKENESS: f64 = 0.65;
const MOST_NEAR_MISSES: usize = 3;

/// The words of a name in lower-case ASCII. An apostrophe does not end a word.
pub(super) fn words(name: &str) -> Vec<String> {
    let end = name.char_indices().nth(MOST_CHARS).map_or(name.len(), |(at, _)| at);
    let ascii = deunicode::deunicode_with_tofu_cow(&name[..end], " ").replace(['\'', '`'], "");
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_ascii_lowercase).collect()
}

/// The words of a name, and again as databases spell them if that differs: `Müller` is also `Mueller`.
pub(super) fn spellings(name: &str) -> Vec<Vec<String>> {
    const DIGRAPHS: [(&str, &str); 6] =
        [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ø", "oe"), ("å", "aa"), ("\u{308}", "e")];
    let mut found = vec![words(name)];
    if !name.is_ascii() {
        let respell = |name: String, (letter, digraph)| name.replace(letter, digraph);
        found.push(words(&DIGRAPHS.into_iter().fold(name.to_lowercase(), respell)));
        found.dedup();
    }
    found
}

/// Whether some words in a row spell `letters`, as `Vachier Lagrave` spells `vachierlagrave`.
pub(super) fn has_run(words: &[String], letters: &str) -> bool {
    (0..words.len()).any(|first| {
        let rests = words[first..].iter().scan(letters, |rest, word| {
            *rest = rest.strip_prefix(word.as_str())?;
            Some(*rest)
        });
        rests.last() == Some("")
    })
}

/// The few names that come closest to one that was not found.
#[derive(Debug, Clone, Default)]
pub(super) struct NearMisses(Vec<(f64, String)>);

impl NearMisses {
    /// Keeps `name` if it is among the closest to `wanted` so far.
    pub fn offer(&mut self, wanted: &[String], name: &str) {
        let found = words(name);
        let closest = |word: &String| {
            found.iter().map(|other| strsim::normalized_damerau_levenshtein(word, other)).fold(0.0, f64::max)
        };
        let likenesses: Vec<f64> = wanted.iter().filter(|word| word.len() > 1).map(closest).collect();
        if likenesses.iter().any(|&likeness| likeness >= LEAST_LIKENESS)
            && self.names().all(|kept| kept != name)
        {
            let likeness = likenesses.iter().sum();
            self.0.insert(self.0.partition_point(|kept| kept.0 >= likeness), (likeness, name.to_owned()));
            self.0.truncate(MOST_NEAR_MISSES);
        }
    }

    /// The closest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, name)| name.as_str())
    }

    /// The end of a message: nothing, or `; did you mean "A" or "B"?`.
    pub fn question(&self) -> String {
        let quoted: Vec<String> = self.names().map(|name| format!("{name:?}")).collect();
        if quoted.is_empty() { String::new() } else { format!("; did you mean {}?", quoted.join(" or ")) }
    }
}
