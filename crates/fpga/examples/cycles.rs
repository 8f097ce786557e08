//! Simulates the logic on every so many positions of an EPD file, and prints the cycles that a node takes:
//! `cycles FILE STEP NODES`.

use ferz_chess::Game;
use ferz_fpga::{Core, Job, Link, build_simulator};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, step, limit] = &arguments[..] else { return Err("usage: cycles FILE STEP NODES".into()) };
    let mut logic = Link::simulator(&build_simulator(|| ())?)?;
    let (mut positions, mut nodes, mut cycles) = (0, 0, 0);
    for line in std::fs::read_to_string(file)?.lines().step_by(step.parse::<usize>()?.max(1)) {
        let fen: Vec<&str> = line.split_whitespace().take(4).collect();
        let mut job = Job::search(&Game::new(fen.join(" ").parse()?))?;
        (job.nodes, job.forget) = (Some(limit.parse()?), true);
        let report = logic.finish(&job)?;
        (positions, nodes, cycles) =
            (positions + 1, nodes + report.nodes, cycles + report.cycles.unwrap_or(0));
    }
    println!(
        "{positions} positions, {nodes} nodes, {cycles} cycles: {:.2} a node",
        cycles as f64 / nodes as f64
    );
    Ok(())
}
