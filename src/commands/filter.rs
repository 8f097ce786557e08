//! The flags that pick games, which mean the same for a file and for the store.

use anyhow::Result;
use clap::error::ErrorKind;
use ferz_query::{Dates, Filter, Material, Outcome, Pawns};
use ferz_variants::Variant;

use super::position::PositionArgs;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Which games")]
pub struct FilterArgs {
    /// Either player's name or part of it, in any order and with or without accents; a second one is the opponent
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    pub white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    pub black: Option<String>,
    #[command(flatten)]
    pub facts: FactArgs,
    #[command(flatten)]
    position: PositionArgs,
}

/// All but the players and the position.
#[derive(clap::Args, Default)]
pub struct FactArgs {
    /// ECO codes (B90, B9, B90-B99), or words of the opening's name
    #[arg(long, alias = "eco", value_name = "OPENING")]
    opening: Option<String>,
    /// Part of the event's name
    #[arg(long, value_name = "EVENT")]
    pub event: Option<String>,
    /// 1-0, 0-1, 1/2-1/2 (or draw), *, or the player's win or loss
    #[arg(long, value_name = "RESULT")]
    result: Option<Outcome>,
    /// Both players are rated at least this
    #[arg(long, value_name = "ELO", value_parser = ferz_query::rating, allow_negative_numbers = true)]
    min_elo: Option<u16>,
    /// Both players are rated at most this
    #[arg(long, value_name = "ELO", value_parser = ferz_query::rating, allow_negative_numbers = true)]
    max_elo: Option<u16>,
    /// Years or dates, such as 2020, 2015..2020 or 2024.06.01..
    #[arg(long, value_name = "FROM..TO")]
    date: Option<Dates>,
    /// The exact material at any time and for either colour, such as KRPvKR
    #[arg(long, value_name = "MATERIAL")]
    material: Option<Material>,
    /// A pawn structure at any time: a name such as iqp or carlsbad, a FEN, or as in "d4 no-c no-e v e6"
    #[arg(long, value_name = "PAWNS")]
    pawns: Option<Pawns>,
}

/// Ends the program as clap does for bad usage.
pub fn refuse(why: impl std::fmt::Display) -> ! {
    let why = ferz_formats::printable(&why.to_string()).into_owned();
    clap::Error::raw(ErrorKind::ValueValidation, why + "\n").exit()
}

impl FactArgs {
    pub fn apply(&self, filter: &mut Filter) -> Result<()> {
        (filter.opening, filter.event) = (self.opening.clone(), self.event.clone());
        (filter.result, filter.dates) = (self.result, self.date);
        (filter.min_elo, filter.max_elo) = (self.min_elo, self.max_elo);
        (filter.material, filter.pawns) = (self.material, self.pawns);
        if let Some((least, most)) = self.min_elo.zip(self.max_elo).filter(|(least, most)| least > most) {
            refuse(format_args!(
                "no rating is in that range; did you mean \"--min-elo {most} --max-elo {least}\"?"
            ));
        }
        Ok(())
    }
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter> {
        let mut filter = Filter::default();
        if self.player.len() > 2 {
            refuse("a game has two players, so --player can be given at most twice");
        }
        [filter.player, filter.opponent] = [0, 1].map(|at| self.player.get(at).cloned());
        (filter.white, filter.black) = (self.white.clone(), self.black.clone());
        self.facts.apply(&mut filter)?;
        filter.position =
            self.position.game(Variant::Chess)?.and_then(|game| game.position().as_chess().copied());
        filter.position_in_chess960 = self.position.in_chess960();
        Ok(filter)
    }
}
