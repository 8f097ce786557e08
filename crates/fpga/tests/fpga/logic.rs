//! The Verilated logic, against perft suites and against the model.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use ferz_chess::{Game, Position};
use ferz_fpga::{Core, Job, Link, Model, Report};

use crate::{KIWIPETE, RULES, game, search, simulated};

/// `FERZ_FPGA_FULL=1` asks for the long forms of the suites.
fn short_or_full<T>(short: T, full: T) -> T {
    if std::env::var_os("FERZ_FPGA_FULL").is_some() { full } else { short }
}

/// Each line's position, and what follows its first semicolon.
fn suite(name: &str) -> Vec<(Position, String)> {
    let data = std::env::var_os("FERZ_TEST_DATA").expect("FERZ_TEST_DATA names the folder of test data");
    let text = std::fs::read_to_string(Path::new(&data).join(name)).unwrap();
    let read = |line: &str| {
        let fen: Vec<&str> = line.split_whitespace().take(4).collect();
        (fen.join(" ").parse().unwrap(), line.split_once(';').unwrap_or_default().1.to_owned())
    };
    text.lines().map(read).collect()
}

fn agreed(logic: &mut Link, model: &mut Model, job: &Job) -> Report {
    let (mut simulated, modelled) = (logic.finish(job).unwrap(), model.finish(job).unwrap());
    assert!(simulated.cycles.take().is_some_and(|cycles| cycles > simulated.nodes));
    assert_eq!(simulated, modelled, "{job:?}");
    modelled
}

#[test]
#[ignore = "needs Verilator and FERZ_TEST_DATA"]
fn perft_matches_the_suites() {
    let (mut logic, most) = (simulated(), short_or_full(2000, 1_500_000));
    for name in ["standard", "tricky"] {
        let (mut published, mut computed, mut leaves) = (0, 0, 0);
        for (position, counts) in suite(&format!("perft/{name}.epd")) {
            let counts =
                counts.split(';').filter_map(|field| field.trim().strip_prefix('D')?.split_once(' '));
            let counts = counts.map(|(depth, count)| (depth.parse().unwrap(), count.parse().unwrap()));
            // Where every published count is out of reach, the library's own stands in.
            let listed = counts.filter(|&(_, count)| count <= most).max();
            let own = (1..8).map(|depth| (depth, ferz_chess::perft(&position, depth)));
            let (depth, count) =
                listed.or_else(|| own.take_while(|&(_, count)| count <= most).last()).unwrap();
            assert_eq!(
                logic.finish(&Job::perft(&position, depth).unwrap()).unwrap().nodes,
                count,
                "{position}"
            );
            *(if listed.is_some() { &mut published } else { &mut computed }) += 1;
            leaves += count;
        }
        println!("{name}: {published} published counts and {computed} computed ones, {leaves} leaves");
    }
}

#[test]
#[ignore = "needs Verilator"]
fn the_model_agrees_on_each_rule() {
    let (mut logic, mut model) = (simulated(), Model::default());
    for text in RULES.iter().map(|rule| rule.0).chain([KIWIPETE, "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"]) {
        for (depth, nodes) in [(3, 1), (3, 5000), (60, 20_000)] {
            agreed(&mut logic, &mut model, &search(&game(text), depth, nodes));
        }
    }
}

#[test]
#[ignore = "needs Verilator"]
fn the_model_agrees_through_a_whole_game() {
    let (mut logic, mut model, mut game) = (simulated(), Model::default(), Game::default());
    while !game.is_over() && game.ply() < short_or_full(150, 600) {
        let report = agreed(&mut logic, &mut model, &search(&game, 60, short_or_full(1000, 10_000)));
        game.play(report.best.unwrap()).unwrap();
    }
    assert!(game.ply() > 20);
}

#[test]
#[ignore = "needs Verilator and FERZ_TEST_DATA"]
fn the_model_agrees_on_positions_from_the_suites() {
    let (mut logic, mut model, mut total) = (simulated(), Model::default(), (0, 0));
    for name in
        ["suites/sts1-15", "suites/wac", "suites/mates2000", "perft/standard", "openings/balanced-8moves"]
    {
        let (positions, count) = (suite(&format!("{name}.epd")), short_or_full(2, 40));
        for (position, _) in positions.iter().step_by(positions.len() / count).take(count) {
            let mut job = search(&Game::new(*position), 60, short_or_full(30_000, 100_000));
            job.forget = true;
            total = (total.0 + 1, total.1 + agreed(&mut logic, &mut model, &job).nodes);
        }
    }
    println!("{} positions, {} nodes", total.0, total.1);
}

#[test]
#[ignore = "needs Verilator"]
fn each_time_limit_and_a_stop_end_a_search() {
    let (mut logic, moment) = (simulated(), Some(Duration::from_millis(20)));
    let endless = Job::search(&game(KIWIPETE)).unwrap();
    for limits in [(moment, None), (None, moment)] {
        let mut job = endless.clone();
        (job.soft_time, job.hard_time) = limits;
        assert!(logic.finish(&job).unwrap().best.is_some());
    }
    let at_depth_two = &mut |report: &Report| {
        if report.depth < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(logic.run(&endless, at_depth_two).unwrap().depth >= 2);
    let count = Job::perft(&Position::START, 20).unwrap();
    assert_eq!(logic.run(&count, &mut |_| ControlFlow::Break(())).unwrap().depth, 0);
    assert_eq!(logic.finish(&Job::perft(&Position::START, 3).unwrap()).unwrap().nodes, 8902);
}
