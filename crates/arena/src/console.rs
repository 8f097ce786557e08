//! Showing an event as it goes.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use ferz_formats::printable;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{Event, GameSummary};

/// How often progress is written where there is no terminal to show a bar.
const REPORT_EVERY: Duration = Duration::from_secs(10);

/// Puts results on standard output, as text or JSON lines, and progress on standard error.
#[derive(Debug)]
pub struct Console {
    json: bool,
    bar: ProgressBar,
    last_report: Instant,
}

impl Console {
    /// A console that prints JSON, or text.
    pub fn new(json: bool) -> Self {
        Self { json, bar: ProgressBar::hidden(), last_report: Instant::now() }
    }

    /// Shows an event.
    pub fn show(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Started { title, games, played } => {
                self.remark(title);
                if played > 0 {
                    self.remark(format!("Resuming after {played} games; --fresh starts again"));
                }
                self.bar = progress_bar(games).with_position(played);
                self.bar.reset_eta();
                self.bar.enable_steady_tick(Duration::from_secs(1));
            }
            Event::Warning(text) => self.remark(format!("warning: {text}")),
            Event::Game(game) => {
                self.bar.inc(1);
                if game.culprit.is_some() {
                    let GameSummary { game, white, black, result, reason, .. } = game;
                    self.remark(format!("Game {game}, {white} - {black}, {result}: {reason}"));
                }
                if self.json {
                    self.bar.suspend(|| print_json(game))?;
                }
            }
            Event::Check(check) => self.print(check)?,
            Event::Score(score) => self.progress(score.brief()),
            Event::Round { number, scheduled } if number < scheduled => {
                self.progress(format!("round {number} of {scheduled}"))
            }
            Event::Round { number, .. } => self.progress(format!("round {number}")),
        }
        Ok(())
    }

    fn progress(&mut self, text: String) {
        if self.bar.is_hidden() && self.last_report.elapsed() > REPORT_EVERY {
            self.last_report = Instant::now();
            self.remark(format!("{} games  {text}", self.bar.position()));
        }
        self.bar.set_message(text);
    }

    /// Prints the result.
    pub fn finish(self, result: &(impl Display + Serialize)) -> io::Result<()> {
        self.bar.finish_and_clear();
        self.print(result)
    }

    fn print(&self, result: &(impl Display + Serialize)) -> io::Result<()> {
        if self.json {
            print_json(result)
        } else {
            writeln!(io::stdout(), "{}", printable(&result.to_string()))
        }
    }

    fn remark(&self, text: impl Display) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}", printable(&text.to_string())));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn progress_bar(games: Option<u64>) -> ProgressBar {
    let (bar, template) = match games {
        Some(games) => (ProgressBar::new(games), "{bar:10} {pos}/{len}, {eta} left  {wide_msg}"),
        None => (ProgressBar::no_length(), "{spinner} {pos} games in {elapsed}  {wide_msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
}

fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&serde_json::to_string(value)?))
}
