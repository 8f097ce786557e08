//! A player's name, as somebody asks for it.

use ferz_chess::Color;

use super::words::{NearMisses, has_run, spellings};

/// Databases cut a first name down to this many letters to tell relatives apart: `Polgar,Ju`.
const SHORT_FORM: usize = 2;

/// How well a name answers the one asked for, the loosest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// `carl` in `Carlsen, Magnus`.
    Part,
    /// `Carlsen` or `M Carlsen` in `Carlsen, Magnus`.
    Words,
    /// `magnus carlsen` for `Carlsen, Magnus`.
    Whole,
}

/// A player's name as somebody asks for it.
///
/// Each word asked for must be in the name, where an initial stands for a word. Part of a word will do too,
/// until a name is [met](Self::meet) that has the words whole: `Lee` finds `Leeson` only if nobody is called Lee.
///
/// ```
/// use ferz_formats::names::PlayerName;
///
/// let player = PlayerName::new("Lee").among(["Lee, Ada", "Leeson, Tom"]);
/// assert!(player.matches("Lee, Ada") && !player.matches("Leeson, Tom"));
/// assert!(PlayerName::new("eva muller").matches("Müller, É."));
///
/// let misspelt = PlayerName::new("Carlson").among(["Carlsen, Magnus"]);
/// assert_eq!(misspelt.not_found(), r#"no game has the player "Carlson"; did you mean "Carlsen, Magnus"?"#);
/// ```
#[derive(Debug, Clone)]
pub struct PlayerName {
    text: String,
    spellings: Vec<Vec<String>>,
    /// The best fit among the names met.
    best: Option<Fit>,
    near_misses: NearMisses,
}

impl PlayerName {
    /// The name as it was typed.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        Self { text: text.into(), spellings: spellings(text), best: None, near_misses: NearMisses::default() }
    }

    /// The same, having [met](Self::meet) all these names.
    #[must_use]
    pub fn among(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        names.into_iter().for_each(|name| self.meet(name.as_ref()));
        self
    }

    /// Takes note of a name in the games to be searched.
    pub fn meet(&mut self, name: &str) {
        if !self.is_exact() {
            self.best = self.best.max(self.fit(name));
        }
        if self.best.is_none() {
            self.near_misses.offer(&self.spellings[0], name);
        }
    }

    /// Whether any name met matches.
    pub fn is_found(&self) -> bool {
        self.best.is_some()
    }

    /// Whether a name was met that has the words whole, so that parts of words no longer match.
    pub fn is_exact(&self) -> bool {
        self.best >= Some(Fit::Words)
    }

    /// Whether `name` is this player's.
    pub fn matches(&self, name: &str) -> bool {
        self.accepted_fit(name).is_some()
    }

    /// The side that this player had. If both names match it is the closer, or else White.
    pub fn side(&self, white: &str, black: &str) -> Option<Color> {
        let (white, black) = (self.accepted_fit(white), self.accepted_fit(black));
        if black > white { Some(Color::Black) } else { white.map(|_| Color::White) }
    }

    /// The names met that come closest, if none matches.
    pub fn near_misses(&self) -> impl Iterator<Item = &str> {
        self.near_misses.names().filter(|_| !self.is_found())
    }

    /// What to say when no game has this player, with any near misses.
    pub fn not_found(&self) -> String {
        let question = if self.is_found() { String::new() } else { self.near_misses.question() };
        format!("no game has the player {:?}{question}", self.text)
    }

    fn accepted_fit(&self, name: &str) -> Option<Fit> {
        self.fit(name).filter(|&fit| fit >= Fit::Words || !self.is_exact())
    }

    fn fit(&self, name: &str) -> Option<Fit> {
        if self.spellings[0].is_empty() {
            // Such as `?`, which PGN has for an unknown player.
            return name.contains(&self.text).then_some(Fit::Part);
        }
        let fits = |found: &Vec<String>| self.spellings.iter().filter_map(|wanted| fit(wanted, found)).max();
        spellings(name).iter().filter_map(fits).max()
    }
}

fn fit(wanted: &[String], found: &[String]) -> Option<Fit> {
    let mut spare: Vec<&str> = found.iter().map(String::as_str).collect();
    let mut missing: Vec<&str> = wanted.iter().map(String::as_str).collect();
    let mut cross_off = |missing: &mut Vec<&str>, agree: &dyn Fn(&str, &str) -> bool| {
        missing.retain(|word| {
            spare.iter().position(|other| agree(word, other)).map(|at| spare.remove(at)).is_none()
        });
    };
    let abbreviates = |short: &str, word: &str, most| short.len() <= most && word.starts_with(short);
    // Initials alone name nobody.
    let shares_a_word = wanted.iter().any(|word| word.len() > 1 && found.contains(word));

    cross_off(&mut missing, &|word, other| word == other);
    if wanted.concat() == found.concat() || missing.is_empty() && wanted.len() == found.len() {
        return Some(Fit::Whole);
    }
    if shares_a_word {
        cross_off(&mut missing, &|word, other| abbreviates(word, other, 1) || abbreviates(other, word, 1));
    }
    if shares_a_word && missing.is_empty() || wanted.concat().len() > 1 && has_run(found, &wanted.concat()) {
        return Some(Fit::Words);
    }
    cross_off(&mut missing, &|word, other| {
        other.starts_with(word) || shares_a_word && abbreviates(other, word, SHORT_FORM)
    });
    let rest = spare.concat();
    let is_inside = |word: &&str| (word.len() > SHORT_FORM || wanted.len() == 1) && rest.contains(word);
    missing.iter().all(is_inside).then_some(Fit::Part)
}
