//! `ferz serve`

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Context;
use ferz_store::profile::Profiles;
use ferz_web::Server;

/// The browser keeps its settings by address, so the same port is taken whenever it is free.
const USUAL_PORT: u16 = 6464;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The port, or 0 for any free one [default: 6464 if that is free]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address, without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Fetch games from this address, in place of lichess's and chess.com's
    #[arg(long, value_name = "URL", env = "FERZ_SYNC_SERVER", hide_env_values = true)]
    sync_server: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let profiles = Profiles::of_user()?;
    let (profile, unnamed) = (profiles.chosen()?, profiles.unnamed());
    let (store, port) = (unnamed.path(), args.port.unwrap_or(USUAL_PORT));
    let server = match Server::bind(port, store) {
        Err(error) if args.port.is_none() && error.kind() == ErrorKind::AddrInUse => Server::bind(0, store),
        bound => bound,
    };
    let (mut server, stop) =
        (server.with_context(|| format!("port {port}"))?, super::interrupt::stop_flag()?);
    server.start_with(&profile);
    if let Some(address) = &args.sync_server {
        server.sync_with(address).context("--sync-server")?;
    }
    // The lessons and the analysis board work without either, so this is no reason to stop.
    if let Err(error) = profile.open() {
        eprintln!("ferz: {error}");
    }
    if let Some(error) = server.secret_error() {
        eprintln!(
            "ferz: warning: the secret cannot be kept, so the address will change at the next start: {error}"
        );
    }
    writeln!(crate::terminal::stdout(), "{}", server.address())?;
    eprintln!(
        "Ferz is at that address, which is for you alone. Press Ctrl-C to stop; games are saved as you play."
    );
    if !args.no_open && server.single_use_address().and_then(open::that_detached).is_err() {
        eprintln!("No browser could be started, so open the address yourself.");
    }
    server.run(stop)?;
    Ok(ExitCode::SUCCESS)
}
