//! The full-screen game.

mod app;
mod board;
mod dialogue;
mod input;
mod layout;
mod panel;
mod sprites;
mod terminal;
mod theme;

use std::io;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::app::App;
use self::terminal::Takeover;
use crate::Options;
use crate::controller::Controller;

/// How often a running clock is drawn again, and signals are looked for.
const TICK: Duration = Duration::from_millis(100);

pub(crate) fn run(controller: &mut Controller, options: &Options) -> io::Result<()> {
    let takeover = Takeover::begin(controller.sender.clone())?;
    let mut terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
    let mut app = App::new(controller, theme::Theme::new(options));
    let mut is_stale = true;
    let mut outcome = Ok(());
    while outcome.is_ok() && !app.is_done && !takeover.is_interrupted() {
        if is_stale || app.now.clocks.is_some_and(|clocks| clocks.running.is_some()) {
            app.refresh();
            outcome = terminal.draw(|frame| layout::draw(frame, &mut app)).map(drop);
        }
        let event = app.controller.events.recv_timeout(TICK).ok();
        is_stale = event.is_some();
        event.into_iter().for_each(|event| app.handle(event));
    }
    // Its `drop` panics if the terminal has hung up, and does nothing that the takeover's does not.
    std::mem::forget(terminal);
    outcome
}
