//! `ferz fpga`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_fpga::{Link, build_simulator, converse};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Simulate the logic, building it with Verilator the first time
    #[arg(long)]
    sim: bool,
    /// The serial port of a board, such as /dev/ttyACM0 or COM3
    #[arg(long, value_name = "DEVICE")]
    port: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut link = match args.port {
        Some(device) => Link::serial(&device)?,
        None => Link::simulator(&build_simulator(|| eprintln!("Building the simulator, this once..."))?)?,
    };
    converse(&mut link, std::io::stdin(), crate::terminal::stdout())?;
    Ok(ExitCode::SUCCESS)
}
