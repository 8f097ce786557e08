//! Taking the terminal over, and always giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, Once};
use std::time::Duration;

use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, MouseEventKind};
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use signal_hook::SigId;

use crate::controller::Event;

/// How soon the reading of keys stops once the screen has closed.
const POLL: Duration = Duration::from_millis(100);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The threads beside the screen's own without which play cannot go on. It outlives a panic in a search.
const VITAL: [&str; 2] = ["input", "alarm"];
/// Such panics, which are printed once the terminal is given back.
static UNREPORTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// While this lives, the terminal is ours and its input arrives as events.
pub(super) struct Takeover {
    is_interrupted: Arc<AtomicBool>,
    signals: Vec<SigId>,
}

impl Takeover {
    pub fn begin(events: Sender<Event>) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let (report, screen) = (std::panic::take_hook(), std::thread::current().id());
            std::panic::set_hook(Box::new(move |panic| {
                let thread = std::thread::current();
                let is_fatal =
                    thread.id() == screen || thread.name().is_some_and(|name| VITAL.contains(&name));
                if is_fatal || !IS_TAKEN.load(Relaxed) {
                    restore();
                    report(panic);
                } else if let Ok(mut unreported) = UNREPORTED.lock() {
                    unreported.push(panic.to_string());
                }
            }));
        });
        let mut takeover = Self { is_interrupted: Arc::default(), signals: Vec::new() };
        let signals = signal_hook::consts::TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            takeover.signals.push(signal_hook::flag::register(signal, takeover.is_interrupted.clone())?);
        }
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Relaxed);
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        std::thread::Builder::new().name("input".into()).spawn(move || {
            let _ = forward_input(&events);
            let _ = events.send(Event::EndOfInput);
        })?;
        Ok(takeover)
    }

    /// Whether a signal has come, or a vital thread has panicked.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed) || !IS_TAKEN.load(Relaxed)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
        self.signals.drain(..).for_each(|signal| _ = signal_hook::low_level::unregister(signal));
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
        for panic in UNREPORTED.lock().iter_mut().flat_map(|panics| panics.drain(..)) {
            let _ = writeln!(io::stderr(), "A search {panic}");
        }
    }
}

fn forward_input(events: &Sender<Event>) -> io::Result<()> {
    while IS_TAKEN.load(Relaxed) {
        if event::poll(POLL)? {
            match event::read()? {
                event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
                input => _ = events.send(Event::Input(input)),
            }
        }
    }
    Ok(())
}
