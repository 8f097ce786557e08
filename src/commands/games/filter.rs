//! Which games a command is about.

use anyhow::Result;
use ferz_store::{Query, Source};
use ferz_variants::Variant;

use crate::commands::position::PositionArgs;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Which games")]
pub struct Filter {
    #[command(flatten)]
    facts: Facts,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args, Default)]
#[group(id = "facts")]
struct Facts {
    /// Either player's name or part of it, in any order and with or without accents
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// ECO codes (B90, B9, B90-B99), or words of the opening's name
    #[arg(long, alias = "eco", value_name = "OPENING")]
    opening: Option<String>,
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

impl Filter {
    pub fn query(self) -> Result<Query> {
        let Facts { player, white, black, opening, source, unfinished } = self.facts;
        let mut query = Query::default();
        query.player = player;
        query.white = white;
        query.black = black;
        query.opening = opening;
        query.unfinished = unfinished;
        query.position =
            self.position.game(Variant::Chess)?.and_then(|game| game.position().as_chess().copied());
        query.position_in_chess960 = self.position.in_chess960();
        query.source = source.map(|origin| match origin {
            Origin::Play => Source::Play,
            Origin::Gui => Source::Gui,
            Origin::Import => Source::Import,
        });
        Ok(query)
    }
}
