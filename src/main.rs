//! The `ferz` command: argument parsing and nothing else.

#[macro_use]
mod terminal;

mod commands;
// The manual describes the default build.
#[cfg(all(test, feature = "default", not(feature = "tune")))]
mod manual;
mod paths;
#[cfg(any(feature = "games", feature = "play", feature = "review", feature = "web"))]
mod profile_flag;

use std::io;
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser};
use ferz_formats::{Located, printable};

/// A neural-network chess engine and toolkit.
///
/// With no command, Ferz is an engine: it speaks UCI or WinBoard, whichever the first line is.
#[derive(Parser)]
#[command(name = "ferz", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

/// Every command and flag.
fn definition() -> clap::Command {
    let command = Cli::command();
    #[cfg(any(feature = "games", feature = "play", feature = "review", feature = "web"))]
    let command = profile_flag::add(command);
    paths::add_flags(command, "")
}

fn run() -> anyhow::Result<ExitCode> {
    ferz_nn::Level::from_environment().context("FERZ_CPU")?;
    if let Some(script) = commands::engine::script_from_arguments() {
        return commands::engine::run_script(script);
    }
    let mut definition = definition();
    let matches =
        definition.clone().try_get_matches_from(wild::args_os()).unwrap_or_else(|error| exit_with(error));
    #[cfg(any(feature = "games", feature = "play", feature = "review", feature = "web"))]
    profile_flag::apply(&matches);
    paths::prepare(&definition, &matches)?;
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut definition).exit());
    cli.command.map_or_else(commands::engine::run, commands::Command::run)
}

/// A usage error quotes arguments, which may be the names of files, so it keeps its colours only if they are plain.
fn exit_with(error: clap::Error) -> ! {
    if wild::args_os()
        .map(|argument| argument.to_string_lossy().into_owned())
        .all(|text| printable(&text) == text)
    {
        error.exit()
    }
    eprintln!("{}", error.render());
    std::process::exit(error.exit_code())
}

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ferz: {}", with_causes(&error));
            ExitCode::FAILURE
        }
    }
}

/// Some errors quote their source, which is then not said twice.
fn with_causes(error: &anyhow::Error) -> String {
    let causes = error.chain().skip(1).map(ToString::to_string);
    causes.fold(
        error.to_string(),
        |text, cause| if text.ends_with(&cause) { text } else { format!("{text}: {cause}") },
    )
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| {
        cause.downcast_ref::<io::Error>().or(cause.downcast_ref::<Located<io::Error>>().map(|at| &at.cause))
    });
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
