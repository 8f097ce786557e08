//! Boards without kings.

use std::collections::{HashMap, VecDeque};

use ferz_chess::{Bitboard, Board, Color};
use ferz_lessons::{Attempt, Goal, Standing};

use crate::{after, attempt, follow_hints, tasks};

type State = (Board, Bitboard);

fn state(attempt: &Attempt) -> State {
    let scene = attempt.scene();
    (scene.board, scene.stars)
}

/// Every board that can be reached, each with those that one move makes of it.
fn explore(start: Attempt) -> HashMap<State, (Attempt, Vec<State>)> {
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([start]));
    while let Some(attempt) = queue.pop_front() {
        found.entry(state(&attempt)).or_insert_with(|| {
            let steps = attempt.scene().steps.into_iter().filter(|_| attempt.standing() == Standing::Going);
            let next: Vec<_> = steps.map(|(from, to)| after(&attempt, format!("{from}{to}"))).collect();
            let states = next.iter().map(state).collect();
            queue.extend(next);
            (attempt, states)
        });
    }
    found
}

#[test]
fn every_board_that_can_be_reached_is_judged_truly_and_its_hint_is_a_shortest_way() {
    /// Two bishops reach thousands of boards, and each hint is a search.
    const MOST_HINTS: usize = 1_500;
    for (name, task) in tasks().filter(|(_, task)| matches!(task.goal, Goal::Collect(..))) {
        let boards = explore(Attempt::new(task));
        let is_done = |(board, stars): &State| stars.is_empty() && board.by_color(Color::Black).is_empty();
        let mut distances: HashMap<_, _> =
            boards.keys().filter(|state| is_done(state)).map(|&state| (state, 0)).collect();
        for distance in 1.. {
            let is_next = |state: &&State| {
                !distances.contains_key(*state)
                    && boards[*state].1.iter().any(|next| distances.contains_key(next))
            };
            let ring: Vec<_> = boards.keys().filter(is_next).map(|&state| (state, distance)).collect();
            if ring.is_empty() {
                break;
            }
            distances.extend(ring);
        }
        for (here, (attempt, _)) in &boards {
            let expected = match distances.get(here) {
                Some(0) => Standing::Solved,
                Some(_) => Standing::Going,
                None => Standing::Failed,
            };
            assert_eq!(attempt.standing(), expected, "{name}: {:?}", attempt.moves());
            if expected == Standing::Going && (boards.len() <= MOST_HINTS || attempt.moves().len() <= 2) {
                let hinted = state(&after(attempt, attempt.hint().unwrap().mv));
                assert_eq!(distances[&hinted], distances[here] - 1, "{name}: {:?}", attempt.moves());
            }
        }
    }
}

#[test]
fn a_pawn_that_has_passed_its_prey_is_told_at_once() {
    let passed = attempt("pawn", 2, "c4");
    assert_eq!((passed.standing(), passed.hint()), (Standing::Failed, None));
}

#[test]
fn the_two_bishops_are_both_needed() {
    let stars = attempt("bishop", 2, "").scene().stars;
    assert!((stars & Bitboard::DARK).any() && (stars & Bitboard::LIGHT).any());
    assert_eq!(follow_hints("bishop 2", attempt("bishop", 2, "Bh3 Ba3")).len(), 6);
}
