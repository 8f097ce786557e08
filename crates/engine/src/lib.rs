//! One running Ferz engine, behind UCI or WinBoard.
//!
//! ```
//! let mut output = Vec::new();
//! ferz_engine::converse(&b"position startpos moves e2e4\ngo depth 3\n"[..], &mut output)?;
//! assert!(String::from_utf8_lossy(&output).contains("\nbestmove "));
//! # Ok::<(), std::io::Error>(())
//! ```

mod bench;
mod console;
mod engine;
mod genfens;
mod options;
mod recording;
#[cfg(test)]
mod tests;
mod uci;
mod xboard;

use std::io::{self, Read, Write};

pub use bench::{Bench, bench};
pub use ferz_search::NAME;

use crate::console::{Console, Event};
use crate::engine::{Choose, Engine};

/// Runs an engine until `quit` or the end of `input`. It speaks WinBoard if the first line is `xboard` or
/// `protover`, and otherwise UCI.
///
/// # Errors
/// If `output` cannot be written, or a thread cannot be started.
pub fn converse(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    converse_with(input, output, |job, searcher, report| {
        job.player.choose(searcher, &job.game, &job.limits, &job.signals, report)
    })
}

fn converse_with(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    choose: Choose,
) -> io::Result<()> {
    let (mut console, events) = Console::new(input, &mut output)?;
    let engine = Engine::new(events, choose)?;
    let first = loop {
        match console.next_event() {
            Event::Line(line) if line.trim().is_empty() => {}
            event => break event,
        }
    };
    match &first {
        Event::Line(line) if matches!(line.split_whitespace().next(), Some("xboard" | "protover")) => {
            xboard::run(console, engine, first)
        }
        _ => uci::run(console, engine, first),
    }
}
