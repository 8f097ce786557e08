//! Stopping long jobs cleanly.

use std::sync::atomic::{AtomicBool, Ordering};

/// Becomes true on Ctrl-C. Call it once.
pub fn stop_flag() -> anyhow::Result<&'static AtomicBool> {
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))?;
    Ok(&STOP)
}
