//! `ferz games repair`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use ferz_store::Store;

pub fn run(path: &Path) -> Result<ExitCode> {
    let repaired = Store::repair(path)?;
    repaired
        .lost
        .iter()
        .for_each(|id| eprintln!("ferz: game {id} was on a damaged part of the file, and is lost"));
    repaired
        .incomplete
        .iter()
        .for_each(|id| eprintln!("ferz: game {id} has its moves, but has lost some of its tags"));
    if !repaired.doubtful.is_empty() {
        eprintln!(
            "ferz: these tables had damaged pages, and may lack rows: {}",
            repaired.doubtful.join(", ")
        );
    }
    let (games, old_file) = (repaired.games, repaired.old_file.display());
    writeln!(crate::terminal::stdout(), "{games} games are in the new file; the old one is {old_file}")?;
    let is_whole = repaired.lost.is_empty() && repaired.incomplete.is_empty() && repaired.doubtful.is_empty();
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
