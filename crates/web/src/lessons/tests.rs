use super::task::Standing;
use super::*;
use crate::views::Step;

fn attempt(name: &str, number: usize, moves: &str) -> Answer<Progress> {
    let lesson = COURSE.iter().find(|lesson| lesson.name == name).unwrap();
    lesson.tasks[number - 1].judge(&moves.split(' ').map(String::from).collect::<Vec<_>>())
}

#[test]
fn every_task_is_solved_by_following_its_hints() {
    for task in COURSE.iter().flat_map(|lesson| lesson.tasks) {
        let mut progress = task.judge(&[]).unwrap();
        assert_eq!(progress.state, Standing::Going, "{}", task.text);
        while let Some(Step { from, to }) = progress.hint.take() {
            let piece = task.solution.get(4..5).unwrap_or("").trim();
            progress.moves.push(format!("{from}{to}{piece}"));
            progress =
                task.judge(&progress.moves).unwrap_or_else(|failure| panic!("{}: {failure:?}", task.text));
        }
        assert_eq!(progress.state, Standing::Solved, "{} {:?}", task.text, progress.moves);
    }
}

#[test]
fn a_wrong_move_is_explained() {
    let refusal = |name, number, moves| attempt(name, number, moves).err().unwrap().message.to_string();
    assert_eq!(refusal("rook", 1, "e2f3"), "A rook moves only in straight lines.");
    assert!(refusal("rook", 3, "c1c6").contains("in the way"));
    assert!(refusal("castling", 3, "e1c1").contains("d1"));
}

#[test]
fn a_check_that_is_not_mate_is_answered_with_the_way_out() {
    let progress = attempt("checkmate", 3, "Bxf7+").unwrap();
    assert_eq!((progress.state, progress.moves.join(" ")), (Standing::Failed, "c4f7 e8e7".into()));
}

#[test]
fn stalemate_and_a_lost_queen_fail_a_mating_task() {
    assert!(attempt("king-and-queen", 1, "Qc7").unwrap().message.unwrap().starts_with("Stalemate"));
    assert!(attempt("king-and-queen", 1, "Qb7+").unwrap().message.unwrap().contains("took your piece"));
}
