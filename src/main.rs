//! The `ferz` command: argument parsing and nothing else.

mod commands;

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

/// A neural-network chess engine and toolkit.
///
/// With no command, Ferz is an engine: it speaks UCI or WinBoard, whichever the first line is.
#[derive(Parser)]
#[command(name = "ferz", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn run() -> anyhow::Result<ExitCode> {
    ferz_nn::Level::from_environment().context("FERZ_CPU")?;
    if let Some(script) = commands::engine::script_from_arguments() {
        return commands::engine::run_script(script);
    }
    Cli::parse().command.map_or_else(commands::engine::run, commands::Command::run)
}

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ferz: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<std::io::Error>());
    causes.any(|cause| cause.kind() == std::io::ErrorKind::BrokenPipe)
}
