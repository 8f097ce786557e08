//! `ferz games review`.

use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use clap::value_parser;
use ferz_insights::{Reviewer, Whose};
use ferz_store::Store;
use ferz_store::profile::Profiles;
use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::insights::survey;
use crate::commands::interrupt::{INTERRUPTED, stop_flag};

#[derive(clap::Args)]
pub struct Args {
    /// This player's games, in place of your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Everybody's games, but for those of collections
    #[arg(long, conflicts_with = "player")]
    all: bool,
    /// At most this many games
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Nodes for each position; a fault is confirmed with three times as many
    #[arg(long, value_name = "N", default_value_t = Reviewer::USUAL_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Also review again the games that were reviewed with fewer nodes
    #[arg(long)]
    deepen: bool,
    /// Games to review at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (mut store, mut reviewer) = (Store::open_default()?, Reviewer::default());
    reviewer.whose = if args.all { Whose::All } else { args.player.map_or(Whose::Own, Whose::Player) };
    reviewer.deepens = args.deepen;
    reviewer.jobs = args.jobs.map_or(reviewer.jobs, usize::from);
    (reviewer.nodes, reviewer.limit, reviewer.yields_to) =
        (args.nodes, args.limit, Some(Profiles::of_user()?));
    let before = survey(&mut store, &reviewer.whose)?.reviewed();

    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left {msg}")?;
    let (bar, stop) = (ProgressBar::new(0).with_style(style), stop_flag()?);
    let progress = reviewer.run(&mut store, |progress| {
        bar.set_length((progress.reviewed + progress.left) as u64);
        bar.set_position(progress.reviewed as u64);
        bar.set_message(if progress.is_yielding { "(paused for a game)" } else { "" });
        !stop.load(Relaxed)
    });
    bar.finish_and_clear();
    let progress = progress?;

    let (reviewed, left) = (progress.reviewed, survey(&mut store, &reviewer.whose)?.waiting.len());
    let line = match args.json {
        true => {
            serde_json::json!({ "reviewed": reviewed, "already_reviewed": before, "left": left }).to_string()
        }
        false => format!("{reviewed} games reviewed, {before} already reviewed, {left} left"),
    };
    writeln!(crate::terminal::stdout(), "{line}")?;
    for &id in &progress.failed {
        let cause = store.pgn(id).err().map_or("the search crashed".into(), |error| error.kind().to_string());
        eprintln!("ferz: game {id} cannot be reviewed: {cause}");
    }
    if stop.load(Relaxed) {
        eprintln!("ferz: stopped; the same command resumes");
        return Ok(ExitCode::from(INTERRUPTED));
    }
    Ok(if progress.failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
