//! The classical evaluation as a file that people edit. docs/reference/training.md describes the format.

use std::fmt;
use std::str::FromStr;

use super::terms::{GROUPS, Group};
use super::{Classical, TERMS};

const MAGIC: &str = "ferz-classical";
const VERSION: &str = "1";
const STAGES: [&str; 2] = ["opening", "endgame"];
/// Lists of this size are boards, and are written four to a line.
const HALF_BOARD: usize = 32;
const LONGEST_QUOTE: usize = 40;

/// What is wrong with the text.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TextError {
    line: usize,
    cause: String,
}

/// The words outside comments, each with its line.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        line.split('#').next().unwrap_or("").split_whitespace().map(move |word| (number, word))
    })
}

impl Classical {
    /// Whether the text of a file, or of its start, says that it is a classical evaluation.
    pub fn is_announced_by(text: &str) -> bool {
        words(text).next().is_some_and(|(_, word)| word == MAGIC)
    }
}

fn lists() -> impl Iterator<Item = (String, &'static Group, usize)> {
    GROUPS.iter().flat_map(|group| {
        (0..2).map(move |stage| (format!("{}.{}", group.name, STAGES[stage]), group, stage))
    })
}

impl FromStr for Classical {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let fail = |line, cause| Err(TextError { line, cause });
        let quote = |word: &str| format!("{:?}", word.chars().take(LONGEST_QUOTE).collect::<String>());
        let mut words = words(text).skip(1).peekable();
        let (mut last_line, version) = words.next().unwrap_or((1, "0"));
        if version != VERSION {
            let version = quote(version).replace('"', "");
            return fail(
                last_line,
                format!("format {version} is unknown to this release, which reads format {VERSION}"),
            );
        }
        let (mut classical, mut missing) = (Self { weights: [[0; 2]; TERMS] }, lists().collect::<Vec<_>>());
        while let Some((line, name)) = words.next() {
            let Some(index) = missing.iter().position(|(known, ..)| known == name) else {
                let is_known = lists().any(|(known, ..)| known == name);
                return fail(
                    line,
                    format!("{} {}", quote(name), if is_known { "is given twice" } else { "names no list" }),
                );
            };
            let (name, group, stage) = missing.remove(index);
            let mut numbers: Vec<i16> = Vec::new();
            while let Some((line, word)) = words.next_if(|(_, word)| !word.starts_with(char::is_alphabetic)) {
                let Ok(number) = word.parse() else {
                    return fail(
                        line,
                        format!("{} is no whole number from {} to {}", quote(word), i16::MIN, i16::MAX),
                    );
                };
                numbers.push(number);
                last_line = line;
            }
            if numbers.len() != group.size {
                return fail(line, format!("{name} needs {} numbers, and has {}", group.size, numbers.len()));
            }
            classical.weights[group.start..]
                .iter_mut()
                .zip(numbers)
                .for_each(|(weight, number)| weight[stage] = number);
        }
        missing.first().map_or(Ok(classical), |(name, ..)| fail(last_line, format!("{name} is missing")))
    }
}

impl fmt::Display for Classical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        writeln!(
            f,
            "# Centipawns for the side that has the thing named, seen from its own side of the board."
        )?;
        writeln!(f, "# The opening's numbers give way to the endgame's as the pieces leave.")?;
        for (name, group, stage) in lists() {
            match (stage, group.meaning) {
                (0, "") => writeln!(f)?,
                (0, meaning) => writeln!(f, "\n# {meaning}")?,
                _ => {}
            }
            write!(f, "{name}")?;
            for (index, weight) in self.weights[group.start..][..group.size].iter().enumerate() {
                let starts_rank = group.size == HALF_BOARD && index % 4 == 0;
                write!(f, "{} {:4}", if starts_rank { "\n" } else { "" }, weight[stage])?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
