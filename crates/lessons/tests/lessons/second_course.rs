//! The second course. With `FERZ_REFEREE=stockfish`, that engine judges, and no move is left out.

use ferz_chess::Color::{Black, White};
use ferz_chess::{Bitboard, Move, Position, Role, Setup, Square, attacks};
use ferz_lessons::{Attempt, Goal, SECOND_COURSE, Standing, Task};
use ferz_search::TableResult;

use crate::exercises::Pupil;
use crate::referee::Referee;
use crate::second_claims::{can_mate, holds};
use crate::{assert_translated, attempt, follow_hints, tasks_of};

/// Following the hints takes no longer than this.
const MOST_MOVES: usize = 20;

fn men(task: &Task) -> u32 {
    task.fen.parse::<Position>().unwrap().occupied().count()
}

fn is_ending(task: &Task) -> bool {
    men(task) <= 5
}

/// Checks every legal move at each step of the hinted line, and that the hints solve the task from wherever it led.
/// In a long game against the engine that takes minutes, so there it is a move now and then, unless `referee` is thorough.
fn check(referee: &mut Referee, wanted: impl Fn(&Task) -> bool) {
    let (mut random, mut checked) = (fastrand::Rng::with_seed(1), 0);
    for (name, task) in tasks_of(SECOND_COURSE).filter(|(_, task)| wanted(task)) {
        let is_long = task.goal == Goal::Mobilise || is_ending(task) && men(task) > 3;
        let mut pupil = Pupil::new(name, task);
        while pupil.attempt.standing() == Standing::Going {
            assert!(pupil.attempt.moves().len() < MOST_MOVES, "{}", pupil.name);
            let hint = pupil.attempt.hint().unwrap();
            assert_translated(&hint.message);
            let (hinted, mut others) = (hint.mv.to_move(pupil.game.position()).unwrap(), pupil.moves());
            others.retain(|&mv| mv != hinted);
            random.shuffle(&mut others);
            if is_long && !referee.is_thorough() {
                others.truncate(usize::from(pupil.attempt.moves().is_empty()));
            }
            for (index, &mv) in others.iter().enumerate() {
                let astray = pupil.after_checked(mv, |turn| holds(turn, task.goal, referee)).attempt;
                if astray.standing() == Standing::Going && (!is_long || index == 0 && referee.is_thorough()) {
                    follow_hints(&pupil.name, astray);
                }
            }
            checked += others.len() + 1;
            pupil = pupil.after_checked(hinted, |turn| holds(turn, task.goal, referee));
        }
        assert_eq!(pupil.attempt.standing(), Standing::Solved, "{}", pupil.name);
    }
    println!("{checked} moves were checked");
}

#[test]
fn every_move_of_a_tactic_is_judged_truly() {
    check(&mut Referee::new(), |task| task.goal == Goal::Win && !is_ending(task));
}

#[test]
fn every_move_of_a_mate_is_judged_truly() {
    check(&mut Referee::new(), |task| matches!(task.goal, Goal::Mate | Goal::MateIn(_)));
}

#[test]
fn every_move_of_an_opening_is_judged_truly() {
    check(&mut Referee::new(), |task| men(task) > 28);
}

#[test]
#[ignore = "needs the Syzygy tables in FERZ_TEST_DATA"]
fn every_move_of_an_ending_is_judged_truly() {
    check(&mut Referee::with_tables(), |task| matches!(task.goal, Goal::Win | Goal::Hold) && is_ending(task));
}

#[test]
#[ignore = "needs the Syzygy tables in FERZ_TEST_DATA"]
fn every_move_of_a_pupil_who_wanders_is_judged_truly() {
    const GAMES: usize = 3;
    const TRIES: usize = 4;
    let (mut referee, mut random, mut checked) = (Referee::with_tables(), fastrand::Rng::with_seed(1), 0);
    let is_thorough = referee.is_thorough();
    let is_wanted =
        |task: &Task| men(task) == 3 || is_thorough && (is_ending(task) || task.goal == Goal::Mobilise);
    for (name, task) in tasks_of(SECOND_COURSE).filter(|(_, task)| is_wanted(task)) {
        for _ in 0..GAMES {
            let start = Pupil::new(name.clone(), task);
            let mut next = Some(start.after_checked(start.hinted(), |_| true));
            while let Some(pupil) = next.filter(|pupil| pupil.attempt.moves().len() < MOST_MOVES) {
                let mut moves = pupil.moves();
                random.shuffle(&mut moves);
                next = (moves.into_iter().take(TRIES).inspect(|_| checked += 1))
                    .map(|mv| pupil.after_checked(mv, |turn| holds(turn, task.goal, &mut referee)))
                    .find(|next| next.attempt.standing() == Standing::Going);
            }
        }
    }
    println!("{checked} moves were checked");
}

#[test]
#[ignore = "needs the Syzygy tables in FERZ_TEST_DATA"]
fn a_king_on_a_square_that_is_called_a_key_square_wins_whoever_is_to_move() {
    let tables = Referee::with_tables().tables.take().unwrap();
    for (number, pawn, keys) in [(1, "e2", ["d4", "e4", "f4"]), (2, "c3", ["b5", "c5", "d5"])] {
        let text = ferz_lessons::Lesson::named("key-squares").unwrap().instruction(number).to_string();
        let pawn: Square = pawn.parse().unwrap();
        assert!(attempt("key-squares", number, "").scene().board.pieces(White, Role::Pawn).contains(pawn));
        for (key, turn) in keys.into_iter().flat_map(|key| [(key, White), (key, Black)]) {
            assert!(text.contains(key));
            // The pawn must not simply be taken.
            for black in (!Bitboard::EMPTY).into_iter().filter(|black| black.distance(pawn) > 1) {
                let mut setup = Setup { turn, .."8/8/8/8/8/8/8/8 w - - 0 1".parse().unwrap() };
                setup.board.set(pawn, Some(Role::Pawn.of(White)));
                setup.board.set(black, Some(Role::King.of(Black)));
                setup.board.set(key.parse().unwrap(), Some(Role::King.of(White)));
                let Ok(position) = setup.validate_leniently() else { continue };
                assert_eq!(
                    tables.result(&position),
                    Some(turn.pick(TableResult::Win, TableResult::Loss)),
                    "{position}"
                );
            }
        }
    }
}

/// The black pieces that the man on this square attacks, pawns aside.
fn targets(position: &Position, from: Square) -> Bitboard {
    let attacked = attacks::piece(position.piece_at(from).unwrap(), from, position.occupied());
    attacked & position.by_color(Black) & !position.by_role(Role::Pawn)
}

fn shows(lesson: &str, before: &Position, mv: Move) -> bool {
    let (after, to) = (before.after(mv), mv.to());
    let king = after.king(Black);
    match lesson {
        "forks" => targets(&after, to).several(),
        "pins" => (targets(&after, to) & after.pinned(Black)).any(),
        "skewers" => {
            let mut behind = (after.by_color(Black) & !after.by_role(Role::Pawn)).into_iter();
            after.checkers().contains(to) && behind.any(|piece| attacks::between(to, piece).contains(king))
        }
        _ => (after.by_color(White) & !to.bitboard())
            .into_iter()
            .any(|other| (targets(&after, other) & !targets(before, other)).any()),
    }
}

#[test]
fn a_tactic_is_won_by_the_motif_that_its_lesson_names() {
    for lesson in &SECOND_COURSE[..4] {
        for task in lesson.tasks {
            let has_motif = |attempt: &Attempt| {
                let position = attempt.scene().position.unwrap();
                shows(lesson.name, &position, attempt.hint().unwrap().mv.to_move(&position).unwrap())
            };
            assert!(follow_hints(lesson.name, Attempt::new(task)).iter().any(has_motif), "{}", task.fen);
        }
    }
}

#[test]
fn a_mate_takes_as_many_moves_as_its_text_says() {
    for lesson in SECOND_COURSE {
        for (number, task) in (1..).zip(lesson.tasks) {
            let Goal::MateIn(count) = task.goal else { continue };
            let said = format!("in {}", ["two", "three"][count as usize - 2]);
            assert!(lesson.instruction(number).to_string().contains(&said), "{}", task.fen);
            assert_eq!(follow_hints(lesson.name, Attempt::new(task)).len(), count as usize);
            assert!(!can_mate(&task.fen.parse().unwrap(), count - 1), "{}", task.fen);
        }
    }
}

#[test]
fn the_endings_take_what_is_as_good_and_say_when_the_result_is_thrown_away() {
    for (lesson, number, moves, said) in [
        ("opposition", 1, "Kd5", "learn-win-gone"),
        ("opposition", 2, "Kd1", "learn-draw-gone"),
        ("key-squares", 1, "Kf4", "learn-black-moved"),
        ("square", 1, "a5 a6 a7 a8=R", "learn-promoted"),
        ("square", 1, "a5 a6 a7 a8=N", "learn-win-gone"),
        ("rook-and-pawn", 1, "Kg7", "learn-win-gone"),
        ("lucena", 1, "Kd6", "learn-black-moved"),
        ("philidor", 2, "Rxe3", "learn-draw-gone"),
    ] {
        assert_eq!(
            attempt(lesson, number, moves).message().unwrap().id(),
            said,
            "{lesson} {number}: {moves}"
        );
    }
}
