//! Holds all that the lessons say to the rules and to the engine.

mod claims;
mod exercises;
mod referee;
mod second_claims;
mod second_course;
mod stars;

use ferz_lessons::{Attempt, COURSE, Lesson, Standing, Task};
use ferz_locale::{Language, Message};

fn tasks() -> impl Iterator<Item = (String, &'static Task)> {
    tasks_of(COURSE)
}

/// With a name such as `draws 3`.
fn tasks_of(course: &'static [Lesson]) -> impl Iterator<Item = (String, &'static Task)> {
    course.iter().flat_map(|lesson| {
        (1..).zip(lesson.tasks).map(|(number, task)| (format!("{} {number}", lesson.name), task))
    })
}

fn attempt(lesson: &str, number: usize, moves: &str) -> Attempt {
    let start = Attempt::new(Lesson::named(lesson).unwrap().task(number).unwrap());
    moves.split_whitespace().fold(start, |attempt, text| after(&attempt, text))
}

fn after(attempt: &Attempt, text: impl ToString) -> Attempt {
    let mut next = attempt.clone();
    next.play(&text.to_string()).unwrap();
    next
}

fn assert_translated(message: &Message) {
    Language::ALL.iter().for_each(|&language| _ = message.try_text(language).unwrap());
}

/// The attempts on the way, without the last.
fn follow_hints(name: &str, mut attempt: Attempt) -> Vec<Attempt> {
    let mut way = Vec::new();
    while let Some(hint) = attempt.hint() {
        let next = after(&attempt, hint.mv);
        way.push(std::mem::replace(&mut attempt, next));
    }
    assert_eq!(attempt.standing(), Standing::Solved, "{name}: {:?}", attempt.moves());
    way
}

#[test]
fn every_text_and_hint_of_the_courses_is_in_every_language() {
    for lesson in Lesson::all() {
        let instructions = (1..=lesson.tasks.len()).map(|number| lesson.instruction(number));
        instructions
            .chain([lesson.title(), lesson.summary(), lesson.section()])
            .for_each(|text| assert_translated(&text));
    }
    tasks().for_each(|(_, task)| assert_translated(&Attempt::new(task).hint().unwrap().message));
}

#[test]
fn every_pair_of_squares_is_played_or_explained_in_every_language() {
    let squares = || (0..64).filter_map(ferz_chess::Square::from_index);
    for (name, task) in tasks() {
        let start = Attempt::new(task);
        let scene = start.scene();
        for (from, to) in
            scene.board.occupied().into_iter().flat_map(|from| squares().map(move |to| (from, to)))
        {
            let is_offered = match scene.position {
                Some(position) => position.parse_uci(&format!("{from}{to}")).is_ok(),
                None => scene.steps.contains(&(from, to)),
            };
            let mut trial = start.clone();
            match trial.play(&format!("{from}{to}")) {
                Ok(()) => assert!(is_offered, "{name}: {from}{to}"),
                Err(why) => {
                    assert!(!is_offered && trial.scene() == scene, "{name}: {from}{to}");
                    assert_translated(&why.message);
                }
            }
        }
    }
}

#[test]
fn a_refusal_names_the_rule_that_is_broken() {
    for (lesson, number, text, reason) in [
        ("rook", 1, "e2f3", "A rook moves only in straight lines"),
        ("rook", 1, "Qe7", "In this lesson, move your rook."),
        ("rook", 1, "é♞", "not a move"),
        ("rook", 3, "c1c6", "your pawn on c4 is in the way"),
        ("rook", 3, "c1c4", "You cannot capture your own pawn on c4."),
        ("rook", 3, "c4c5", "In this lesson, move your rook."),
        ("pawn", 1, "e2e5", "too far"),
        ("king", 2, "Kxd4", "the pawn on c5 protects the knight on d4"),
        ("castling", 3, "e1c1", "the rook on d8 attacks d1"),
        ("en-passant", 2, "dxc6", "only at once"),
    ] {
        let why = attempt(lesson, number, "").play(text).unwrap_err().message.to_string();
        assert!(why.contains(reason), "{lesson} {number}, {text}: {why}");
    }
    assert_eq!(attempt("rook", 1, "Re7").play("e7e8").unwrap_err().message.id(), "learn-over");
}
