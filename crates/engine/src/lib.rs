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
mod cooperative;
mod engine;
mod genfens;
mod options;
mod recording;
mod settings;
#[cfg(test)]
mod tests;
mod uci;
mod xboard;

use std::io::{self, Read, Write};

use ferz_protocol::Input;

pub use bench::{Bench, bench};
pub use cooperative::{Cooperative, Host};
pub use ferz_search::NAME;

use crate::console::Event;
use crate::engine::{CHOOSE, Choose, Engine};

/// Runs an engine until `quit` or the end of `input`. It speaks WinBoard if the first line is `xboard` or
/// `protover`, and otherwise UCI.
///
/// # Errors
/// If `output` cannot be written, or a thread cannot be started.
pub fn converse(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    run(input, output, CHOOSE)
}

fn run(input: impl Read + Send + 'static, mut output: impl Write, choose: Choose) -> io::Result<()> {
    let mut engine = Engine::with_threads(input, &mut output, choose)?;
    loop {
        let Event::Input(first) = engine.next_event() else { continue };
        let keyword = match &first {
            Input::Line(line) => line.split_whitespace().next(),
            _ => return uci::run(engine, first),
        };
        match keyword {
            None => {}
            Some("xboard" | "protover") => return xboard::run(engine, first),
            Some(_) => return uci::run(engine, first),
        }
    }
}
