//! Progress, errors and warnings of the commands that go through many games or positions.

use std::cell::Cell;
use std::fmt::Display;
use std::process::ExitCode;

use ferz_formats::convert::Notice;
use ferz_formats::{Output, Place, epd, pgn};
use ferz_search::Tablebases;
use indicatif::{ProgressBar, ProgressStyle};

/// Shows them as they come, and counts them.
pub struct Reporter {
    progress: ProgressBar,
    /// Their troubles are told as they arise.
    pub tablebases: Option<Tablebases>,
    /// Whether a warning fails the run too.
    pub is_strict: bool,
    /// Whether some file could not be opened, or read to its end.
    pub is_incomplete: bool,
    /// The games or positions that are done.
    pub done: Cell<u64>,
    pub errors: Cell<u64>,
    pub warnings: Cell<u64>,
}

impl Reporter {
    pub fn new(progress: ProgressBar) -> Self {
        let [done, errors, warnings] = Default::default();
        Self { progress, tablebases: None, is_strict: false, is_incomplete: false, done, errors, warnings }
    }

    /// With a running count of these things, unless the results are on the same screen.
    pub fn counting(things: &str, shares_screen: bool) -> anyhow::Result<Self> {
        let progress = if shares_screen { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let style = ProgressStyle::with_template(&format!("{{human_pos}} {things} in {{elapsed}}"))?;
        Ok(Self::new(progress.with_style(style)))
    }

    pub fn note(&self, notice: Notice) {
        match notice {
            Notice::Game => self.count(),
            Notice::Warning(warning) => self.warn(warning),
            Notice::Error(error) => self.error(error),
        }
    }

    /// The good games of a file, with their numbers. The bad ones are reported.
    pub fn games<P: pgn::Playable>(
        &self,
        mut reader: pgn::Reader<P>,
    ) -> impl Iterator<Item = (u64, pgn::Game<P>)> {
        let games = std::iter::from_fn(move || {
            let mut game = pgn::Game::new(P::default());
            let place = reader.read_into(&mut game);
            reader.warnings().iter().for_each(|warning| self.warn(warning));
            Some(place?.map(|place| (place.game().unwrap_or(0), game)).map_err(|error| self.error(error)))
        });
        games.flatten()
    }

    pub fn error(&self, error: impl Display) {
        self.errors.update(|count| count + 1);
        self.progress.suspend(|| eprintln!("ferz: {error}"));
    }

    pub fn warn(&self, warning: impl Display) {
        self.warnings.update(|count| count + 1);
        self.progress.suspend(|| eprintln!("ferz: warning: {warning}"));
    }

    pub fn warn_of_tablebases(&self) {
        self.tablebases.iter().flat_map(Tablebases::take_problems).for_each(|problem| self.warn(problem));
    }

    pub fn count(&self) {
        self.done.update(|count| count + 1);
        self.progress.inc(1);
        self.warn_of_tablebases();
    }

    /// The good records of a file. The bad ones are reported.
    pub fn records<P: pgn::Playable>(
        &self,
        mut reader: epd::Reader<P>,
    ) -> impl Iterator<Item = (Place, epd::Record<P>)> {
        std::iter::from_fn(move || {
            loop {
                let record = reader.next();
                reader.warnings().iter().for_each(|warning| self.warn(warning));

                match record? {
                    Ok(record) => return Some((reader.place(), record)),
                    Err(error) => self.error(error),
                }
            }
        })
    }

    /// The positions of the file called `name`, which is reported if it has none.
    pub fn expect_some<I: Iterator>(&self, name: &str, positions: I) -> std::iter::Peekable<I> {
        let mut positions = positions.peekable();
        if positions.peek().is_none() && self.errors.get() == 0 {
            self.error(format_args!("{name}: there is no position in it"));
        }
        positions
    }

    pub fn finish(&self) -> ExitCode {
        self.progress.finish_and_clear();
        let has_failed = self.errors.get() > 0 || self.is_strict && self.warnings.get() > 0;
        if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// Gives the output its name, unless it lacks part of an input or a failed run would replace a file.
    pub fn conclude(&self, out: Output) -> anyhow::Result<ExitCode> {
        let status = self.finish();
        let is_unfit = self.is_incomplete || status != ExitCode::SUCCESS && out.replaces_a_file();
        if is_unfit { out.abandon() } else { out.finish() }?;
        Ok(status)
    }
}
