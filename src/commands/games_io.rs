//! What the commands that read files of games share: their options, and how they report on them.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use ferz_chess::Color;
use ferz_formats::convert::Notice;
use ferz_formats::{Input, Output};
use indicatif::{ProgressBar, ProgressStyle};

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

/// Prints errors and warnings as they come, and counts them.
pub struct Report {
    progress: ProgressBar,
    strict: bool,
    pub games: u64,
    pub errors: u64,
    pub warnings: u64,
    /// Whether some file could not be opened, or read to its end.
    pub incomplete: bool,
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
    ) -> anyhow::Result<Report> {
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let shares_screen = prints_results && std::io::stdout().is_terminal();
        let progress = if shares_screen { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let progress = progress.with_style(ProgressStyle::with_template("{human_pos} games in {elapsed}")?);
        let mut report =
            Report { progress, strict: self.strict, games: 0, errors: 0, warnings: 0, incomplete: false };
        for path in &self.files {
            match Input::open(path) {
                Ok(input) => {
                    let (name, before) = (input.name().to_owned(), report.games + report.errors);
                    let watch = input.watch();
                    read(input, jobs, &mut |notice| report.note(notice))?;
                    report.incomplete |= watch.has_failed();
                    if report.games + report.errors == before {
                        report.note(Notice::Warning(anyhow!("{name}: the file is empty").as_ref()));
                    }
                }
                Err(error) => {
                    report.note(Notice::Error(&error));
                    report.incomplete = true;
                }
            }
        }
        report.progress.finish_and_clear();
        Ok(report)
    }
}

impl Report {
    fn note(&mut self, notice: Notice) {
        let (count, message) = match notice {
            Notice::Game => {
                self.games += 1;
                return self.progress.inc(1);
            }
            Notice::Warning(warning) => (&mut self.warnings, format!("ferz: warning: {warning}")),
            Notice::Error(error) => (&mut self.errors, format!("ferz: {error}")),
        };
        *count += 1;
        self.progress.suspend(|| eprintln!("{message}"));
    }

    /// Gives the output its name, unless it lacks part of an input or a failed run would replace a file.
    pub fn conclude(&self, out: Output) -> anyhow::Result<ExitCode> {
        let status = self.status();
        let is_unfit = self.incomplete || status != ExitCode::SUCCESS && out.replaces_a_file();
        if is_unfit { out.abandon() } else { out.finish() }?;
        Ok(status)
    }

    pub fn status(&self) -> ExitCode {
        if self.errors > 0 || self.strict && self.warnings > 0 {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        }
    }
}
