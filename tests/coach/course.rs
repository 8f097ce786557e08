//! `ferz learn`.

use crate::desk::Desk;
use crate::typing;

#[test]
fn a_slip_is_taken_back_and_an_attempt_and_its_star_are_kept() {
    let desk = Desk::new();
    let first = typing(&desk, "learn forks", "Nd7\r\nh3\nNe7\nundo\nne7\n");
    assert!(
        first.contains("the win is gone") && first.contains("taken back") && first.contains("Good move!")
    );
    let second = typing(&desk, "learn forks", "hint\nNxc8\nquit\n");
    assert!(second.contains("from e7 to c8") && second.contains("Forks, 2 of 4"), "{second}");
    assert!(desk.succeeds("learn").lines().any(|line| line.contains(" forks ") && line.contains(" *... ")));
    assert!(typing(&desk, "learn rook", "Re7\nskip\nskip\n").ends_with("Next: ferz learn bishop\n"));
}

#[test]
fn an_unknown_lesson_or_task_is_refused() {
    let desk = Desk::new();
    desk.refuses(&mut desk.command("learn spoons"), "no lesson `spoons`");
    desk.refuses(&mut desk.command("learn pins 0"), "from 1 to 3");
}
