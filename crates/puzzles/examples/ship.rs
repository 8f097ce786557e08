//! Makes the shipped puzzles.
//!
//! `ship FILE GAMES` plays the games up to that number that the file lacks, and adds their puzzles as they come; so
//! it can be stopped and started again. It first works out the ratings and themes of the puzzles that are there anew.

use std::collections::HashSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::sync::atomic::AtomicBool;

use ferz_formats::{Input, Output};
use ferz_puzzles::{CSV_HEADER, CsvReader, Puzzle, PuzzleSource, SelfPlay};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, games] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: ship FILE GAMES".into());
    };
    let (mut text, mut seen, mut last) = (format!("{CSV_HEADER}\n"), HashSet::new(), 0);
    if fs::exists(path)? {
        let mut reader = CsvReader::new(Input::reopen(path.as_ref())?, PuzzleSource::Shipped);
        while let Some(puzzle) = reader.next_puzzle()? {
            let puzzle = puzzle?.relabelled();
            last = puzzle.id.trim_matches(char::is_alphabetic).parse()?;
            text += &line(&puzzle, &mut seen);
        }
    }
    Output::write_file(path, text)?;

    let (mut file, stop) = (File::options().append(true).open(path)?, AtomicBool::new(false));
    let mut games_of_its_own = SelfPlay::new(&stop);
    for game in last + 1..=games.parse()? {
        let found = ('a'..='z').zip(games_of_its_own.puzzles(game)?);
        let puzzles = found
            .map(|(letter, found)| Puzzle::new(format!("f{game:05}{letter}"), PuzzleSource::Shipped, found));
        file.write_all(puzzles.map(|puzzle| line(&puzzle, &mut seen)).collect::<String>().as_bytes())?;
    }
    eprintln!("{} puzzles", seen.len());
    Ok(())
}

/// Nothing for a position that has been seen, as happens in the opening.
fn line(puzzle: &Puzzle, seen: &mut HashSet<u64>) -> String {
    if seen.insert(puzzle.position().zobrist()) { puzzle.csv() + "\n" } else { String::new() }
}
