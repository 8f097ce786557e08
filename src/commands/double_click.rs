//! On Windows, a double click on the program opens the browser.

#![expect(unsafe_code)]

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Explorer makes a console for us alone. A shell shares its own, and a GUI talks through pipes.
pub fn started_us() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many as it is said to.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    sharing == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn serve() -> ExitCode {
    super::serve::run(Default::default()).unwrap_or_else(|error| {
        // The window closes with the program, and would take the message with it.
        eprintln!("ferz: {}\nPress Enter to close this window.", crate::with_causes(&error));
        let _ = io::stdin().read_line(&mut String::new());
        ExitCode::FAILURE
    })
}
