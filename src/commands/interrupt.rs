//! Stopping long jobs cleanly.

use std::sync::atomic::{AtomicBool, Ordering};

/// The shell's status for a program ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Becomes true on Ctrl-C; a second one ends the program at once. Call it once.
pub fn stop_flag() -> anyhow::Result<&'static AtomicBool> {
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    })?;
    Ok(&STOP)
}
