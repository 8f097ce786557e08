//! `ferz games sync`.

use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, bail, ensure};
use ferz_store::Store;
use ferz_sync::{Account, Client, Error, Progress, Server, Service, Token};
use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::interrupt::{INTERRUPTED, stop_flag};

#[derive(clap::Args)]
#[command(
    after_help = "A lichess token in FERZ_LICHESS_TOKEN makes lichess send games faster. None is needed."
)]
pub struct Args {
    /// lichess or chess.com [default: every account of yours that was synced before]
    #[arg(requires = "name")]
    service: Option<Service>,
    /// The name of the account
    name: Option<String>,
    /// It is somebody else's: do not remember it, or take its name as yours
    #[arg(long, requires = "name")]
    not_mine: bool,
    /// Fetch nothing, and no longer count the account as yours; its games stay
    #[arg(long, requires = "name", conflicts_with = "not_mine")]
    forget: bool,
    /// Fetch every game again, even those that you have deleted or lost
    #[arg(long, conflicts_with = "forget")]
    again: bool,
    /// Ask this address in place of the service's own
    #[arg(long, value_name = "URL", env = "FERZ_SYNC_SERVER", hide_env_values = true)]
    server: Option<Server>,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut store = Store::open_default()?;
    let named = args.service.zip(args.name.as_deref()).map(|(service, name)| Account::new(service, name));
    let accounts = match named.transpose()? {
        Some(account) if args.forget => {
            let (service, name) = (account.service, account.name());
            ensure!(
                store.set_account_own(service.name(), name, false)?,
                "{name} on {service} is no account of yours"
            );
            return Ok(ExitCode::SUCCESS);
        }
        Some(mut account) => {
            account.is_own = !args.not_mine;
            vec![account]
        }
        None => Account::all_own(&store)?,
    };
    if accounts.is_empty() {
        bail!("no account has been synced yet; name one, as in \"ferz games sync lichess NAME\"");
    }
    let mut client = Client::default();
    (client.server, client.token) = (args.server, Token::from_environment());
    client.starts_over = args.again;
    let (stop, names_before, mut status) = (stop_flag()?, store.own_names()?, ExitCode::SUCCESS);
    for account in &accounts {
        let (progress, outcome) = sync(&client, &mut store, account, stop)?;
        if outcome.is_ok() || progress.imported > 0 {
            report(account, &progress, args.json)?;
        }
        match outcome {
            Ok(()) => {}
            Err(Error::Stopped) => {
                eprintln!("ferz: stopped; the same command resumes");
                return Ok(ExitCode::from(INTERRUPTED));
            }
            Err(error) => {
                eprintln!("ferz: {error}");
                status = ExitCode::FAILURE;
            }
        }
        if !args.json && !names_before.contains(account.name()) && store.own_names()?.contains(account.name())
        {
            eprintln!(
                "{} is now one of your names. \"ferz games review\" reviews your games.",
                account.name()
            );
        }
    }
    Ok(status)
}

fn sync(
    client: &Client,
    store: &mut Store,
    account: &Account,
    stop: &AtomicBool,
) -> Result<(Progress, Result<(), Error>)> {
    let bar = ProgressBar::no_length()
        .with_style(ProgressStyle::with_template("{human_pos} new games in {elapsed}")?);
    let mut last = Progress::default();
    let outcome = client.sync(store, account, |progress| {
        bar.set_position(progress.imported as u64);
        if let Some(note) = progress.wait(account).filter(|_| last.waiting.is_none()) {
            bar.suspend(|| eprintln!("ferz: {note}"));
        }
        last = progress.clone();
        !stop.load(Relaxed)
    });
    bar.finish_and_clear();
    Ok((last, outcome.map(drop)))
}

fn report(account: &Account, progress: &Progress, json: bool) -> Result<()> {
    let line = if json {
        let mut counts = serde_json::to_value(progress)?;
        counts["service"] = account.service.name().into();
        counts["name"] = account.name().into();
        counts.to_string()
    } else {
        let sentences: Vec<_> = progress.sentences(account).iter().map(ToString::to_string).collect();
        sentences.join(" ")
    };
    Ok(writeln!(crate::terminal::stdout(), "{line}")?)
}
