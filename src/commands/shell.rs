//! `ferz completions` and `ferz man`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

pub fn completions(shell: Shell) -> Result<ExitCode> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::definition(), "ferz", &mut script);
    crate::terminal::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// One page, with a section for each command.
pub fn manual_page() -> Result<ExitCode> {
    let mut ferz = crate::definition().disable_help_subcommand(true);
    ferz.build();
    let (top, mut page) = (Man::new(ferz.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    ferz.get_subcommands().try_for_each(|command| describe(command, &mut page))?;
    crate::terminal::stdout().write_all(&page)?;
    Ok(ExitCode::SUCCESS)
}

fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(page, "{}", if line.starts_with(".SH ") { ".PP" } else { line })?;
    }
    command.get_subcommands().try_for_each(|inner| describe(inner, page))
}
