//! Trees that real searches grow.

use ferz_chess::{Game, Position};
use ferz_grow::{Budget, Tree, grow};
use ferz_search::{Score, Searcher};
use ferz_store::Store;
use ferz_store::tree::Mark;
use tempfile::TempDir;

struct Garden {
    store: Store,
    root: Position,
    _folder: TempDir,
}

impl Garden {
    fn new(root: Position) -> Self {
        let folder = TempDir::new().unwrap();
        Self { store: Store::open(folder.path().join("games.sqlite")).unwrap(), root, _folder: folder }
    }

    fn grow(&mut self, positions: u64, threads: usize) -> Tree {
        let mut searchers: Vec<_> = (0..threads).map(|_| Searcher::new()).collect();
        grow(&mut self.store, &self.root, &mut searchers, Budget { positions, nodes: 500 }, |_| true)
            .unwrap();
        Tree::load(&self.store, &self.root).unwrap()
    }

    fn line(&self, moves: &str) -> Game {
        let mut line = Game::new(self.root);
        moves.split(' ').for_each(|san| _ = line.play_san(san).unwrap());
        line
    }

    fn add(&mut self, moves: &str, mark: Option<Mark>) {
        self.store.add_tree_line(&self.line(moves), mark).unwrap();
    }
}

#[test]
fn a_tree_goes_on_where_it_stopped_and_its_lines_are_legal_and_in_order() {
    let mut garden = Garden::new(Position::START);
    assert_eq!(garden.grow(10, 1).positions(), 10);
    let tree = garden.grow(25, 3);
    assert_eq!(tree.positions(), 35);
    let lines: Vec<_> = tree.branches().into_iter().map(|branch| branch.line.unwrap()).collect();
    assert!(lines.len() > 1 && lines.is_sorted_by(|better, worse| better.score >= worse.score));
    for line in &lines {
        let mut game = Game::default();
        line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
    }
    let pgn: ferz_formats::pgn::Game = tree.to_pgn().to_string().parse().unwrap();
    let first = pgn.root().next().unwrap();
    assert_eq!((first.mv(), first.eval()), (Some(lines[0].moves[0]), Some(lines[0].score.into())));

    let below = Tree::load(&garden.store, &Position::START.after(lines[0].moves[0])).unwrap();
    assert_eq!(below.branches()[0].line.as_ref().unwrap().score, -lines[0].score);
}

#[test]
fn the_users_lines_are_searched_first_and_marks_steer_the_growth() {
    let mut garden = Garden::new(Position::START);
    let best = garden.grow(5, 1).branches()[0].mv;
    garden.add("f3 e5 g4", None);
    garden.add("a3", Some(Mark::Preferred));
    garden.add(&Position::START.san(best).to_string(), Some(Mark::Ignored));
    let before = garden.grow(0, 1).branches().pop().unwrap();
    let branches = garden.grow(30, 1).branches();
    let branch = |san| branches.iter().find(|it| Ok(it.mv) == Position::START.parse_san(san)).unwrap();
    assert!(branch("a3").positions >= 5, "{branches:?}");
    assert_eq!((before.mv, before.positions), (best, branches.last().unwrap().positions));
    // White need not play the user's 2. g4, but Black's mate after it is known.
    assert!(branch("f3").line.as_ref().unwrap().score > Score::Centipawns(-500));
    let fools = Tree::load(&garden.store, garden.line("f3 e5 g4").position()).unwrap();
    assert_eq!(fools.branches()[0].line.as_ref().unwrap().score, Score::Mate(1));
}

#[test]
fn a_perpetual_check_is_a_draw_and_a_mate_keeps_its_length() {
    let perpetual = Garden::new("6k1/6p1/8/7Q/8/1q6/rr4PP/7K w - - 0 1".parse().unwrap());
    let mate = Garden::new("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1".parse().unwrap());
    for (mut garden, score) in [(perpetual, Score::Centipawns(0)), (mate, Score::Mate(2))] {
        assert_eq!(garden.grow(30, 1).branches()[0].line.as_ref().unwrap().score, score);
    }
}

#[test]
fn growth_ends_when_there_is_nothing_left_to_search() {
    // The only move leaves bare kings.
    let tree = Garden::new("7k/8/8/8/8/8/1q6/K7 w - - 0 1".parse().unwrap()).grow(50, 2);
    assert_eq!((tree.positions(), tree.branches().len()), (1, 1));
    assert_eq!(Garden::new("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1".parse().unwrap()).grow(5, 1).positions(), 0);
}
