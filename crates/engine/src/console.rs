//! The engine's link to its GUI: one stream of events in, lines out, and the debug log.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use ferz_formats::{Destination, Kind, Located, printable};
use ferz_protocol::Input;
use ferz_search::{Analysis, Crash};
use ferz_variants::Move;

pub(crate) enum Event {
    Input(Input),
    /// News from the search with this number.
    Search(u64, News),
}

pub(crate) enum News {
    Lines(Analysis<Move>),
    CurrentMove {
        depth: u32,
        mv: Move,
        number: u32,
    },
    Finished(Analysis<Move>),
    /// `Finished` follows all the same.
    Crashed(Crash),
}

pub(crate) struct Console<'a> {
    events: Receiver<Event>,
    output: &'a mut dyn Write,
    log: Option<File>,
}

impl<'a> Console<'a> {
    pub(crate) fn new(events: Receiver<Event>, output: &'a mut dyn Write) -> Self {
        Self { events, output, log: None }
    }

    pub(crate) fn next_event(&mut self) -> Event {
        let event = self.events.recv().unwrap_or(Event::Input(Input::End));
        if let Event::Input(Input::Line(line)) = &event {
            self.record(">>", line);
        }
        event
    }

    pub(crate) fn say(&mut self, message: impl Display) -> io::Result<()> {
        let text = format!("{}\n", printable(&message.to_string()));
        text.lines().for_each(|line| self.record("<<", line));
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }

    /// Copies all traffic to the end of a file from now on, or to none if `path` is empty.
    pub(crate) fn log_to(&mut self, path: &str) -> Result<(), Located<io::Error>> {
        const LOG: Kind =
            Kind::text("an engine's log", |start| start.starts_with(">>") || start.starts_with("<<"));
        self.log = (!path.is_empty()).then(|| Destination::new(path, LOG).append()).transpose()?;
        Ok(())
    }

    fn record(&mut self, direction: &str, line: &str) {
        if let Some(log) = &mut self.log {
            // A full disk must not cost the game.
            let _ = log.write_all(format!("{direction} {line}\n").as_bytes());
        }
    }
}
