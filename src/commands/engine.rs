//! `ferz` with no command, `ferz bench`, and the rest of what OpenBench asks of an engine.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;

pub fn run() -> Result<ExitCode> {
    #[cfg(all(windows, feature = "web"))]
    if super::double_click::started_us() {
        return Ok(super::double_click::serve());
    }
    if io::stdin().is_terminal() {
        eprintln!(
            "{}, a chess engine. Type help for its commands, or run ferz --help for the tools.",
            ferz_engine::NAME
        );
    }
    ferz_engine::converse(io::stdin(), crate::terminal::stdout())?;
    Ok(ExitCode::SUCCESS)
}

/// OpenBench passes `genfens` and `quit` as arguments, each a line of input.
pub fn script_from_arguments() -> Option<String> {
    let lines: Vec<_> = std::env::args_os().skip(1).map(|line| line.to_string_lossy().into_owned()).collect();
    lines.first()?.starts_with("genfens ").then(|| lines.join("\n"))
}

pub fn run_script(script: String) -> Result<ExitCode> {
    ferz_engine::converse(io::Cursor::new(script), crate::terminal::stdout())?;
    Ok(ExitCode::SUCCESS)
}

pub fn bench(depth: Option<u32>) -> Result<ExitCode> {
    eprintln!(
        "{}, {}, network {}",
        ferz_engine::NAME,
        ferz_nn::Level::default(),
        ferz_nn::Network::embedded()
    );
    writeln!(crate::terminal::stdout(), "{}", ferz_engine::bench(depth))?;
    Ok(ExitCode::SUCCESS)
}

/// Name, type, value, least, most, final step and final rate.
#[cfg(feature = "tune")]
pub fn print_spsa_table() -> Result<ExitCode> {
    const STEPS_IN_RANGE: f64 = 20.0;
    for tunable in ferz_search::tunables::ALL {
        let (least, most) = (tunable.range.start(), tunable.range.end());
        let step = (f64::from(most - least) / STEPS_IN_RANGE).max(0.5);
        writeln!(
            crate::terminal::stdout(),
            "{}, int, {}, {least}, {most}, {step}, 0.002",
            tunable.name,
            tunable.default
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
