//! `ferz play`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use ferz_formats::{Input, pgn};
use ferz_play::{GameId, Odds, Seat, Setup, Strength, TimeControl, Variant};
use ferz_store::Store;
use ferz_tui::{Options, Pieces, Start};

use super::position::PositionArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Go on with the last unfinished game, or with this one of `ferz games list`
    #[arg(long, value_name = "ID", conflicts_with_all = ["terms", "position", "no_save"])]
    #[allow(clippy::option_option)]
    resume: Option<Option<GameId>>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    position: PositionArgs,
    /// Keep the game out of the store
    #[arg(long)]
    no_save: bool,
    /// Draw the board with letters and no Unicode; NO_COLOR also takes the colour away
    #[arg(long, help_heading = "Display")]
    ascii: bool,
    /// Draw the pieces with the font's chess symbols
    #[arg(long, conflicts_with = "ascii", help_heading = "Display")]
    symbols: bool,
    /// Play line by line, as when input is not a terminal; this suits screen readers
    #[arg(long, help_heading = "Display")]
    plain: bool,
}

#[derive(clap::Args)]
#[group(id = "terms")]
struct Terms {
    /// Ferz plays as people of this lichess rating do, from 200 for a first game up to 2800; or full, or random [default: 1200]
    #[arg(long, value_name = "ELO")]
    level: Option<Strength>,
    /// Keep your rating from your results, and let the level follow it; --level is the first guess
    #[arg(long, conflicts_with = "no_save")]
    adaptive: bool,
    /// Ferz resigns a lost game, and offers a draw in a level ending, as a person would
    #[arg(long)]
    resigns: bool,
    /// Your side: white, black, random, or both for two people [default: white, or the side that takes the odds]
    #[arg(long, alias = "color", value_name = "C")]
    colour: Option<Seat>,
    /// The clock: 5m+3 is five minutes and three seconds a move; a bare number is seconds [default: none]
    #[arg(long)]
    tc: Option<TimeControl>,
    /// chess, chess960, antichess, chaturanga or raumschach
    #[arg(long, value_name = "V", default_value = "chess")]
    variant: Variant,
    /// Ferz gives odds: pawn, pawn-and-move, knight, rook or queen; to give them, take the giver's colour
    #[arg(long, value_name = "O", conflicts_with_all = ["position", "pgn"])]
    odds: Option<Odds>,
    /// Start from the end of the first game in this file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    pgn: Option<PathBuf>,
    /// Warn of a blunder, and offer to take it back
    #[arg(long)]
    coach: bool,
    /// Show the evaluation and the best line
    #[arg(long)]
    eval: bool,
    /// Your name in the stored game; with two people, White's
    #[arg(long)]
    name: Option<String>,
    /// With two people, Black's name
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// The centipawns by which Ferz would rather avoid a draw; negative to seek one
    #[arg(long, value_name = "CP", default_value_t, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i32).range(-300..=300))]
    contempt: i32,
    /// At full strength and with no clock, Ferz's time for a move [default: 2000]
    #[arg(long, value_name = "MS", conflicts_with = "tc", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// At full strength, Ferz also thinks on your time
    #[arg(long)]
    ponder: bool,
    /// Ferz answers as soon as it can, without a person's pauses
    #[arg(long)]
    quick: bool,
    /// Make a random colour, a Chess960 start and the level's moves repeat
    #[arg(long)]
    seed: Option<u64>,
}

impl Terms {
    fn setup(self, position: &PositionArgs) -> Result<Setup> {
        let mut setup = Setup::default();
        setup.strength = self.level.unwrap_or(setup.strength);
        setup.move_time =
            self.movetime.map_or(setup.move_time, |millis| Duration::from_millis(millis.into()));
        setup.seat = self.colour.or(self.odds.map(Seat::taking)).unwrap_or_default();
        (setup.adaptive, setup.resigns) = (self.adaptive, self.resigns);
        setup.time_control = self.tc;
        setup.variant = self.variant;
        setup.odds = self.odds;
        setup.coach = self.coach;
        setup.show_evaluation = self.eval;
        setup.paced = !self.quick;
        setup.name = self.name;
        setup.second_name = self.opponent;
        setup.contempt = self.contempt;
        setup.ponder = self.ponder;
        setup.seed = self.seed;
        setup.start = position.game(self.variant)?;
        if let Some(path) = &self.pgn {
            let name = || path.display().to_string();
            let mut games = pgn::Reader::with_variants(Input::open(path)?);
            let game = games.next().context("the file has no game").with_context(name)??;
            games.warnings().iter().for_each(|warning| eprintln!("ferz: warning: {warning}"));
            setup.start_from_pgn(&game).with_context(name)?;
        }
        Ok(setup)
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let start = match args.resume {
        Some(id) => Start::Resume(id),
        None => Start::New(Box::new(args.terms.setup(&args.position)?)),
    };
    let mut options = Options::from_environment();
    options.store = (!args.no_save).then(Store::default_path).transpose()?;
    options.line_by_line |= args.plain;
    if args.ascii {
        options.pieces = Pieces::Letters;
    } else if args.symbols {
        options.pieces = Pieces::Symbols;
    }
    ferz_tui::play(start, &options)?;
    Ok(ExitCode::SUCCESS)
}
