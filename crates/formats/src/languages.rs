//! The piece letters of European languages other than English.

use crate::notation::read_san;

/// A way of naming the pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language {
    pub name: &'static str,
    /// King, queen, rook, bishop and knight.
    letters: [&'static str; 5],
}

const ENGLISH: [&str; 5] = ["K", "Q", "R", "B", "N"];

const fn language(name: &'static str, letters: [&'static str; 5]) -> Language {
    Language { name, letters }
}

pub(crate) const DUTCH: Language = language("Dutch", ["K", "D", "T", "L", "P"]);
pub(crate) const FRENCH: Language = language("French", ["R", "D", "T", "F", "C"]);

/// Languages with the same letters, as the Scandinavian ones have with German, stand once.
pub(crate) const LANGUAGES: [Language; 11] = [
    language("German", ["K", "D", "T", "L", "S"]),
    FRENCH,
    language("Spanish or Italian", ["R", "D", "T", "A", "C"]),
    DUTCH,
    language("Portuguese", ["R", "D", "T", "B", "C"]),
    language("Russian", ["Кр", "Ф", "Л", "С", "К"]),
    language("Polish", ["K", "H", "W", "G", "S"]),
    language("Czech", ["K", "D", "V", "S", "J"]),
    language("Hungarian", ["K", "V", "B", "F", "H"]),
    language("Romanian", ["R", "D", "T", "N", "C"]),
    language("Finnish", ["K", "D", "T", "L", "R"]),
];

impl Language {
    /// A move with English letters for the piece and the promotion, unless it has a letter of another language.
    pub fn translate(self, word: &str) -> Option<String> {
        if word.starts_with('O') || word == "Z0" {
            return Some(word.to_owned());
        }
        let (mut english, mut rest) = (String::new(), word);
        while let Some(c) = rest.chars().next() {
            if let Some(at) = self.letters.iter().position(|letter| rest.starts_with(letter)) {
                english.push_str(ENGLISH[at]);
                rest = &rest[self.letters[at].len()..];
                continue;
            }
            english.push(match c {
                // Cyrillic letters that look the same.
                'а' => 'a',
                'с' => 'c',
                'е' => 'e',
                'х' => 'x',
                // Programs that translate the pieces often leave a promotion as it was.
                'Q' if !english.is_empty() => c,
                _ if c.is_uppercase() => return None,
                _ => c,
            });
            rest = &rest[c.len_utf8()..];
        }
        Some(english)
    }

    /// Whether a word has the form of a move in this language.
    pub fn spells(self, word: &str) -> bool {
        const LONGEST: usize = 24;
        word.len() <= LONGEST && self.translate(word).is_some_and(|english| read_san(&english).is_ok())
    }
}

/// Whether a word has the form of a move, but not in English.
pub(crate) fn is_foreign_move(word: &str) -> bool {
    read_san(word).is_err() && LANGUAGES.iter().any(|language| language.spells(word))
}
