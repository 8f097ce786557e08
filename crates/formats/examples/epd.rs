//! Checks a list of positions and prints it as standard EPD.
//!
//! `cargo run -p ferz-formats --example epd -- FILE`

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use ferz_formats::{Output, epd};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut records =
        epd::Reader::open(std::env::args_os().nth(1).ok_or("name a file, or - for standard input")?)?;
    let mut out = Output::create("-")?;
    let mut status = ExitCode::SUCCESS;
    while let Some(record) = records.next() {
        records.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        match record {
            Ok(record) => writeln!(out, "{record}")?,
            Err(error) => {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    out.finish()?;
    Ok(status)
}
