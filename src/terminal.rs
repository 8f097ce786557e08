//! Everything that a command prints, so that no escape sequence from a file reaches a terminal.
//!
//! The macros take the place of the standard ones throughout this crate. They do not panic on a closed pipe.

use std::io::{self, Write};

use ferz_formats::Printable;

/// Standard output, for reports and JSON. Files of games go through a `Destination`, even to `-`.
pub fn stdout() -> impl Write + Send {
    Printable(io::stdout())
}

/// If nobody reads the messages any more, the exit status still tells.
pub fn print_to(stream: impl Write, text: &str) {
    let _ = Printable(stream).write_all(text.as_bytes());
}

macro_rules! eprintln {
    ($($text:tt)*) => {
        $crate::terminal::print_to(::std::io::stderr(), &(format!($($text)*) + "\n"))
    };
}

#[allow(unused_macros, reason = "it depends on the features")]
macro_rules! println {
    ($($text:tt)*) => {
        $crate::terminal::print_to(::std::io::stdout(), &(format!($($text)*) + "\n"))
    };
}
