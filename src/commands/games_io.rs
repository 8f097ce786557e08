//! What the commands that read files of games share: their options, and the round of the files.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use ferz_chess::Color;
use ferz_formats::Input;
use ferz_formats::convert::Notice;

use super::reporter::Reporter;

#[derive(clap::Args)]
pub struct Files {
    /// Files of games, which may be .gz or .zst; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    /// Exit with status 1 after a warning too
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Side {
    White,
    Black,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

impl Files {
    /// Whether standard input is among them, behind which there may be any file.
    pub fn has_stdin(&self) -> bool {
        self.files.iter().any(|path| path == Path::new("-"))
    }

    /// Calls `read` for each file that can be opened.
    pub fn read_each(
        &self,
        prints_results: bool,
        mut read: impl FnMut(Input, NonZeroUsize, &mut dyn FnMut(Notice)) -> std::io::Result<()>,
    ) -> anyhow::Result<Reporter> {
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let shares_screen = prints_results && std::io::stdout().is_terminal();
        let mut reporter = Reporter::counting("games", shares_screen)?;
        reporter.is_strict = self.strict;
        let games_met = |reporter: &Reporter| reporter.done.get() + reporter.errors.get();
        for path in &self.files {
            match Input::open(path) {
                Ok(input) => {
                    let name = input.name().to_owned();
                    let before = games_met(&reporter);
                    let watch = input.watch();
                    read(input, jobs, &mut |notice| reporter.note(notice))?;
                    reporter.is_incomplete |= watch.has_failed();
                    if games_met(&reporter) == before {
                        reporter.warn(format_args!("{name}: the file is empty"));
                    }
                }
                Err(error) => {
                    reporter.error(error);
                    reporter.is_incomplete = true;
                }
            }
        }
        reporter.finish();
        Ok(reporter)
    }
}
