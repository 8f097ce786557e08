//! Tasks in real positions.

use std::collections::BTreeSet;

use ferz_chess::{CastlingMode, Game, Move, Position, Role};
use ferz_lessons::{Attempt, Goal, Standing, Task};
use ferz_search::Searcher;

use crate::claims::{Turn, score};
use crate::{after, assert_translated, attempt, follow_hints, tasks};

/// An attempt, and the same game kept by the rules alone.
#[derive(Clone)]
pub struct Pupil {
    pub name: String,
    pub attempt: Attempt,
    pub game: Game,
}

impl Pupil {
    pub fn new(name: String, task: &Task) -> Self {
        let mut game = Game::new(task.fen.parse::<Position>().unwrap());
        task.prelude.into_iter().for_each(|prelude| _ = game.play_uci(prelude).unwrap());
        Self { name, attempt: Attempt::new(task), game }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.game.position().legal_moves().to_vec()
    }

    pub fn hinted(&self) -> Move {
        let hint = self
            .attempt
            .hint()
            .unwrap_or_else(|| panic!("{}: no hint in {}", self.name, self.game.position()));
        hint.mv.to_move(self.game.position()).unwrap()
    }

    fn after(&self, mv: Move, searcher: &mut Searcher) -> Self {
        self.after_checked(mv, |turn| turn.holds(searcher))
    }

    /// Checks the board and the message that follow.
    pub fn after_checked(&self, mv: Move, is_true: impl FnOnce(&Turn) -> bool) -> Self {
        let (before, mut game) = (*self.game.position(), self.game.clone());
        let attempt = after(&self.attempt, mv.to_uci(CastlingMode::Standard));
        game.play(mv).unwrap();
        let shown = attempt.scene().position.unwrap();
        if let Some(between) = attempt.scene_before_reply() {
            assert_eq!(between.position.as_ref(), Some(game.position()));
            let reply =
                game.position().legal_moves().into_iter().find(|&mv| game.position().after(mv) == shown);
            game.play(reply.unwrap()).unwrap();
        }
        assert_eq!(shown, *game.position());
        let message = attempt.message().unwrap();
        assert_translated(message);
        let is_true = is_true(&Turn { before, mv, game: &game, attempt: &attempt });
        assert!(is_true, "{}: {} in {before}: {message}", self.name, before.san(mv));
        Self { name: self.name.clone(), attempt, game }
    }
}

fn pupils(wanted: impl Fn(Goal) -> bool) -> impl Iterator<Item = Pupil> {
    tasks().filter(move |(_, task)| wanted(task.goal)).map(|(name, task)| Pupil::new(name, task))
}

#[test]
fn every_game_of_a_short_task_is_judged_truly_and_has_a_hint_that_solves_it() {
    let mut searcher = Searcher::new();
    let mut waiting: Vec<_> =
        pupils(|goal| !matches!(goal, Goal::Collect(..) | Goal::MateLoneKing)).collect();
    while let Some(pupil) = waiting.pop() {
        follow_hints(&pupil.name, pupil.attempt.clone());
        let next = pupil.moves().into_iter().map(|mv| pupil.after(mv, &mut searcher));
        waiting.extend(next.filter(|next| next.attempt.standing() == Standing::Going));
    }
}

#[test]
fn every_move_off_the_way_to_a_mate_is_judged_truly_and_the_hints_still_mate() {
    let mut searcher = Searcher::new();
    for mut pupil in pupils(|goal| goal == Goal::MateLoneKing) {
        while pupil.attempt.standing() == Standing::Going {
            let left = follow_hints(&pupil.name, pupil.attempt.clone()).len();
            if let Some(moves) = score(&mut searcher, *pupil.game.position()).mate() {
                assert!(
                    left as i32 <= moves,
                    "{}: the engine mates sooner in {}",
                    pupil.name,
                    pupil.game.position()
                );
            }
            for mv in pupil.moves() {
                let astray = pupil.after(mv, &mut searcher).attempt;
                if astray.standing() == Standing::Going {
                    assert!(follow_hints(&pupil.name, astray).len() + 1 >= left);
                }
            }
            pupil = pupil.after(pupil.hinted(), &mut searcher);
        }
    }
}

#[test]
fn a_pupil_who_wanders_is_told_the_truth_and_no_hint_ever_fails() {
    const GAMES: usize = 12;
    let (mut searcher, mut random, mut endings) =
        (Searcher::new(), fastrand::Rng::with_seed(1), BTreeSet::new());
    for start in pupils(|goal| goal == Goal::MateLoneKing) {
        for game in 0..GAMES {
            let mut pupil = start.clone();
            while pupil.attempt.standing() == Standing::Going {
                assert_ne!(pupil.after(pupil.hinted(), &mut searcher).attempt.standing(), Standing::Failed);
                let mut moves = pupil.moves();
                random.shuffle(&mut moves);
                // Every other pupil is careful, and so lasts until the fifty moves are up.
                let lasts =
                    |mv: &&Move| game % 2 == 1 && after(&pupil.attempt, mv).standing() == Standing::Going;
                pupil = pupil.after(*moves.iter().take(4).find(lasts).unwrap_or(&moves[0]), &mut searcher);
            }
            endings.insert(pupil.attempt.message().unwrap().id().to_owned());
        }
    }
    assert!(endings.contains("learn-too-slow") && endings.contains("learn-piece-taken"), "{endings:?}");
}

#[test]
fn going_round_in_circles_is_a_draw() {
    let mut circling = attempt("king-and-queen", 1, "");
    for text in ["Kc4", "Kc5"].into_iter().cycle().take(4) {
        circling.play(text).unwrap();
    }
    assert_eq!(circling.message().unwrap().id(), "learn-in-circles");
}

#[test]
fn each_way_out_of_check_is_the_only_one_in_its_task() {
    for (number, moves_king, captures) in [(2, true, false), (3, false, false), (4, false, true)] {
        let position = attempt("check", number, "").scene().position.unwrap();
        assert!(position.is_check());
        for mv in position.legal_moves() {
            assert_eq!(
                (position.role_at(mv.from()) == Some(Role::King), position.is_capture(mv)),
                (moves_king, captures)
            );
        }
    }
    assert_eq!(attempt("check", 3, "Nf1").standing(), Standing::Solved);
    assert_eq!(attempt("check", 3, "Nd1").message().unwrap().id(), "learn-mated");
}

#[test]
fn the_pawn_that_may_be_taken_in_passing_is_seen_to_move() {
    let start = attempt("en-passant", 2, "");
    assert_eq!(start.message().unwrap().to_string(), "Black has moved the pawn from e7 to e5.");
    assert!(start.scene_before_reply().is_some() && start.scene().last.is_some());
}

#[test]
fn a_hint_says_what_a_pawn_is_to_become() {
    let hint = |number| attempt("promotion", number, "").hint().unwrap().message.to_string();
    assert!(hint(1).contains("a queen") && hint(2).contains("a knight"));
}
