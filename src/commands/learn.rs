//! `ferz learn`.

use std::io::{BufRead as _, Write as _};
use std::process::ExitCode;

use anyhow::{Context, Result};
use ferz_chess::{Piece, Square};
use ferz_lessons::{Attempt, Lesson, Scene, Standing};
use ferz_store::Store;

use crate::terminal;

const HELP: &str = "Type a move, such as e4 or Nf3; or hint, undo, again, skip or quit.";

#[derive(clap::Args)]
pub struct Args {
    /// The lesson to do, such as `forks` [default: list the lessons, with their stars]
    lesson: Option<String>,
    /// The task to begin with [default: the first that is unsolved]
    task: Option<usize>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut store = Store::open_default()?;
    let solved = store.solved_tasks()?;
    let unsolved = |lesson: &Lesson| {
        let is_solved =
            |number| solved.iter().any(|(name, task)| name == lesson.name && *task as usize == number);
        Vec::from_iter((1..=lesson.tasks.len()).filter(|&number| !is_solved(number)))
    };
    let Some(name) = args.lesson else {
        list(|lesson| unsolved(lesson).len());
        return Ok(ExitCode::SUCCESS);
    };
    let lesson = Lesson::named(&name)
        .with_context(|| format!("there is no lesson `{name}`; `ferz learn` lists them"))?;
    let (first, count) = (args.task.or(unsolved(lesson).first().copied()).unwrap_or(1), lesson.tasks.len());
    anyhow::ensure!((1..=count).contains(&first), "the tasks of `{name}` go from 1 to {count}");
    println!("{HELP}");
    for number in first..=count {
        if !do_task(&mut store, lesson, number)? {
            return Ok(ExitCode::SUCCESS);
        }
    }
    if let Some(next) = Lesson::all().skip_while(|other| other.name != lesson.name).nth(1) {
        println!("\nNext: ferz learn {}", next.name);
    }
    Ok(ExitCode::SUCCESS)
}

fn list(unsolved: impl Fn(&Lesson) -> usize) {
    let mut section = None;
    for lesson in Lesson::all() {
        if section.replace(lesson.section()) != Some(lesson.section()) {
            println!("{}", lesson.section());
        }
        let stars = "*".repeat(lesson.tasks.len() - unsolved(lesson)) + &".".repeat(unsolved(lesson));
        println!("  {:15} {stars:5} {}. {}", lesson.name, lesson.title(), lesson.summary());
    }
    if let Some(next) = Lesson::all().find(|lesson| unsolved(lesson) > 0) {
        println!("\nNext: ferz learn {}", next.name);
    }
}

/// Returns whether the pupil wants to go on.
fn do_task(store: &mut Store, lesson: &Lesson, number: usize) -> Result<bool> {
    let task = &lesson.tasks[number - 1];
    let mut attempt = Attempt::resume(task, &store.attempt(lesson.name, number as u32)?);
    println!("\n{}, {number} of {}\n{}", lesson.title(), lesson.tasks.len(), lesson.instruction(number));
    show(&attempt);
    loop {
        let Some(line) = ask()? else { return Ok(false) };
        match line.to_ascii_lowercase().as_str() {
            "quit" | "exit" | "q" => return Ok(false),
            "skip" => return Ok(true),
            "" | "help" | "?" => println!("{HELP}"),
            "hint" => match attempt.hint() {
                Some(hint) => println!("{}", hint.message),
                None => println!("No move saves this try. Type undo or again."),
            },
            word @ ("undo" | "again") => {
                let mut moves = attempt.moves_to_keep();
                moves.truncate(if word == "undo" { moves.len().saturating_sub(1) } else { 0 });
                attempt = Attempt::resume(task, &moves);
                show(&attempt);
            }
            _ => match attempt.play(&line) {
                Ok(()) => show(&attempt),
                Err(why) => println!("{}", why.message),
            },
        }
        match attempt.standing() {
            Standing::Solved => return Ok(store.solve_task(lesson.name, number as u32).map(|()| true)?),
            Standing::Going => store.keep_attempt(lesson.name, number as u32, &attempt.moves_to_keep())?,
            Standing::Failed => {
                attempt = Attempt::resume(task, &attempt.moves_to_keep());
                println!("\nThat move is taken back. Try another.\n\n{}", diagram(&attempt.scene()));
            }
        }
    }
}

/// The next line, unless the input has ended.
fn ask() -> Result<Option<String>> {
    let (mut output, mut line) = (terminal::stdout(), Vec::new());
    output.write_all(b"> ").and_then(|()| output.flush())?;
    let length = std::io::stdin().lock().read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

fn show(attempt: &Attempt) {
    println!("\n{}", diagram(&attempt.scene()));
    if let Some(message) = attempt.message() {
        println!("{message}");
    }
}

/// As in `ferz play`, which cannot show stars or a board without kings.
fn diagram(scene: &Scene) -> String {
    let letter = |square: Square| match scene.board.piece_at(square) {
        None if scene.stars.contains(square) => '*',
        piece => piece.map_or('.', Piece::char),
    };
    let row = |rank: u8| {
        let squares = (0..8).filter_map(|file| Square::from_coords(file, rank));
        squares.fold((rank + 1).to_string(), |row, square| format!("{row} {}", letter(square))) + "\n"
    };
    (0..8).rev().map(row).collect::<String>() + "  a b c d e f g h"
}
