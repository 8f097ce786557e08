//! Which stored games a command is about.

use std::time::Duration;

use anyhow::Result;
use ferz_store::{Progress, Query, Scope, Source};
use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::filter::FilterArgs;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Which games")]
pub struct Filter {
    #[command(flatten)]
    shared: FilterArgs,
    #[command(flatten)]
    scope: ScopeArgs,
    /// Where the games came from
    #[arg(long, value_enum)]
    source: Option<Origin>,
    /// Only games that `ferz play --resume` can go on with
    #[arg(long)]
    unfinished: bool,
}

#[derive(clap::Args, Default)]
#[group(multiple = false)]
pub struct ScopeArgs {
    /// Only the games of this collection
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    /// Only your own games, which are in no collection
    #[arg(long)]
    mine: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Origin {
    Play,
    Gui,
    Import,
}

impl ScopeArgs {
    pub fn scope(&self) -> Scope {
        self.collection.clone().map_or(if self.mine { Scope::Own } else { Scope::All }, Scope::Collection)
    }
}

impl Filter {
    pub fn query(&self) -> Result<Query> {
        let mut query = Query::default();
        (query.filter, query.scope, query.unfinished) =
            (self.shared.filter()?, self.scope.scope(), self.unfinished);
        query.source = self.source.map(|origin| match origin {
            Origin::Play => Source::Play,
            Origin::Gui => Source::Gui,
            Origin::Import => Source::Import,
        });
        Ok(query)
    }
}

/// Shows a bar on a terminal while `search` takes long. Whatever it prints must wait for the bar to be finished.
pub fn with_bar<T>(search: impl FnOnce(&Progress, &ProgressBar) -> T) -> Result<T> {
    const TICK: Duration = Duration::from_millis(200);
    let style = ProgressStyle::with_template("{bar:30} {percent}%  Ctrl-C stops it")?;
    let (progress, bar) = (Progress::default(), ProgressBar::new(100).with_style(style));
    Ok(std::thread::scope(|scope| {
        let shown = scope.spawn(|| {
            loop {
                std::thread::park_timeout(TICK);
                if bar.is_finished() {
                    break;
                }
                bar.set_position((100.0 * progress.share()) as u64);
            }
        });
        let found = search(&progress, &bar);
        if !bar.is_finished() {
            bar.finish_and_clear();
        }
        shown.thread().unpark();
        found
    }))
}
