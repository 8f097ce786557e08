//! Play Ferz in a terminal: on a full-screen board with the mouse and typed moves, or line by line.
//!
//! ```no_run
//! use ferz_tui::{Options, Start};
//!
//! ferz_tui::play(Start::New(Box::default()), &Options::from_environment())?;
//! # Ok::<(), ferz_tui::Error>(())
//! ```

mod controller;
mod lines;
mod options;
mod request;
mod screen;
mod wording;

pub use controller::Error;
pub use options::{Options, Pieces, Start};

/// Plays until the person quits or the input ends. The terminal is restored on any exit, be it by a panic or by a
/// signal that can be caught.
pub fn play(start: Start, options: &Options) -> Result<(), Error> {
    let mut controller = controller::Controller::open(start, options)?;
    if options.line_by_line { lines::run(&mut controller) } else { screen::run(&mut controller, options) }?;
    controller.leave()
}
