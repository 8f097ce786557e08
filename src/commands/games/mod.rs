//! `ferz games`.

mod list;
mod show;
mod transfer;

use std::process::ExitCode;

use anyhow::{Result, bail};
use ferz_chess::{Game, Position};
use ferz_store::{GameId, Query, Source, Store};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the games, the newest first
    List(list::Args),
    /// List the games of a player or an opening, or those that reach a position
    #[command(arg_required_else_help = true)]
    Find(list::Args),
    /// Show one game with its settings and events
    Show(show::Args),
    /// Add games from files; a game that is already there is passed over
    Import(transfer::ImportArgs),
    /// Write games out as PGN, FEN, UCI moves, JSON or numeric codes
    Export(transfer::ExportArgs),
    /// Remove games for good
    Delete {
        /// Their numbers
        #[arg(required = true, value_name = "ID")]
        ids: Vec<GameId>,
    },
}

#[derive(clap::Args, Default)]
#[group(id = "filter")]
#[command(next_help_heading = "Which games")]
struct Filter {
    /// Part of either player's name, in any case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Part of White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Part of Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// An ECO code or its start (B90, B9), or words of the opening's name
    #[arg(long, alias = "eco", value_name = "OPENING")]
    opening: Option<String>,
    /// A position that the main line reaches
    #[arg(long, alias = "position", value_parser = Position::from_fen_leniently)]
    fen: Option<Position>,
    /// The position after these moves, such as "1. e4 c5", in whatever order it was reached
    #[arg(long, value_parser = after_moves, conflicts_with = "fen")]
    moves: Option<Position>,
    /// Where the games came from
    #[arg(long, value_enum)]
    source: Option<Origin>,
    /// Only games that `ferz play --resume` can go on with
    #[arg(long)]
    unfinished: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Origin {
    Play,
    Gui,
    Import,
}

fn after_moves(text: &str) -> Result<Position> {
    let mut game = Game::default();
    for word in text.split([' ', '.', '\n']).filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
        if let Err(error) = game.play_san(word) {
            bail!("{word}: {error}");
        }
    }
    Ok(*game.position())
}

impl Filter {
    fn query(self) -> Query {
        let mut query = Query::default();
        (query.player, query.white, query.black) = (self.player, self.white, self.black);
        (query.opening, query.position, query.unfinished) =
            (self.opening, self.fen.or(self.moves), self.unfinished);
        query.source = self.source.map(|origin| match origin {
            Origin::Play => Source::Play,
            Origin::Gui => Source::Gui,
            Origin::Import => Source::Import,
        });
        query
    }
}

/// Stored text with nothing in it that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut store = Store::open_default()?;
    match args.action.unwrap_or_else(|| Action::List(list::Args::default())) {
        Action::List(args) | Action::Find(args) => list::run(&store, args)?,
        Action::Show(args) => show::run(&store, &args)?,
        Action::Import(args) => return transfer::import(&mut store, &args),
        Action::Export(args) => return transfer::export(&store, args),
        Action::Delete { mut ids } => {
            ids.sort();
            ids.dedup();
            // A mistyped number deletes nothing.
            ids.iter().try_for_each(|&id| store.summary(id).map(drop))?;
            ids.iter().try_for_each(|&id| store.delete(id))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
