//! The form for a new game.

use std::str::FromStr;

use ferz_chess::Color;
use ferz_formats::pgn::AnyGame;
use ferz_locale::{Message, message};
use ferz_play::{Error, Setup, Strength, TimeControl};
use ferz_variants::FenError;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::editor::fen_fault;
use crate::failure::{Answer, Failure};
use crate::problems::pgn_error;
use crate::views::fen;

const FIRST_LEVEL: u32 = 800;

/// The form for a new game. Empty text leaves a field at its default.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Terms {
    level: String,
    #[serde(default)]
    adaptive: bool,
    #[serde(default)]
    resigns: bool,
    colour: String,
    /// As players write it: `5+3` is five minutes, and three seconds a move.
    clock: String,
    variant: String,
    odds: String,
    name: String,
    second_name: String,
    /// A FEN or a PGN.
    start: String,
    contempt: i32,
    /// New for each game.
    seed: u64,
    coach: bool,
    evaluation: bool,
    ponder: bool,
    paced: bool,
}

impl Terms {
    /// For somebody who has never played here.
    pub(super) fn first() -> Self {
        let mut setup = Setup::default();
        setup.strength = Strength::Elo(FIRST_LEVEL);
        Self::of(&setup)
    }

    pub(super) fn of(setup: &Setup) -> Self {
        let start = setup.start.as_ref().map(|game| match game.ply() {
            0 => fen(game.start()),
            _ => AnyGame::of(game).to_string(),
        });
        Self {
            level: setup.strength.to_string(),
            adaptive: setup.adaptive,
            resigns: setup.resigns,
            colour: setup.seat.to_string(),
            clock: setup.time_control.map(write_clock).unwrap_or_default(),
            variant: setup.variant.name().into(),
            odds: setup.odds.map(|odds| odds.name().into()).unwrap_or_default(),
            name: setup.name.clone().unwrap_or_default(),
            second_name: setup.second_name.clone().unwrap_or_default(),
            start: start.unwrap_or_default(),
            contempt: setup.contempt,
            seed: 0,
            coach: setup.coach,
            evaluation: setup.show_evaluation,
            ponder: setup.ponder,
            paced: setup.paced,
        }
    }

    pub(super) fn setup(self) -> Answer<Setup> {
        let mut setup = Setup::default();
        setup.strength = chosen(&self.level)?;
        (setup.adaptive, setup.resigns) = (self.adaptive, self.resigns);
        setup.seat = chosen(&self.colour)?;
        setup.variant = chosen(&self.variant)?;
        setup.time_control = (!self.clock.trim().is_empty()).then(|| read_clock(&self.clock)).transpose()?;
        setup.odds = (!self.odds.is_empty()).then(|| chosen(&self.odds)).transpose()?;
        setup.name = Some(self.name);
        setup.second_name = Some(self.second_name);
        setup.contempt = self.contempt;
        setup.seed = Some(self.seed);
        setup.coach = self.coach;
        setup.show_evaluation = self.evaluation;
        setup.ponder = self.ponder;
        setup.paced = self.paced;
        match self.start.trim() {
            "" => Ok(()),
            fen if !fen.contains(['[', '.']) && fen.matches('/').count() > 2 => setup.start_from_fen(fen),
            text => {
                setup.start_from_pgn(&AnyGame::parse(text).map_err(|error| Failure::new(pgn_error(&error)))?)
            }
        }
        .map_err(fault)?;
        Ok(setup)
    }
}

/// The value of a field in which the page offers only what is right.
fn chosen<T: FromStr>(text: &str) -> Answer<T> {
    text.parse().map_err(|_| Failure::new(message!("error-not-understood")))
}

/// A time with no unit is in minutes here, as on the form's buttons, and not in seconds as in PGN.
fn read_clock(typed: &str) -> Answer<TimeControl> {
    let text = typed.replace(',', ".").replace('|', "+");
    let (base, increment) = text.split_once('+').unwrap_or((&text, "0"));
    let has_unit = base.contains(|letter: char| letter == ':' || letter.is_alphabetic());
    let unit = if has_unit { "" } else { "m" };
    format!("{}{unit}+{increment}", base.trim())
        .parse()
        .map_err(|_| Failure::new(message!("setup-bad-clock")))
}

fn write_clock(control: TimeControl) -> String {
    let period = control.period.map(|moves| format!("{moves}/")).unwrap_or_default();
    let (base, increment) = (control.base.as_secs_f64(), control.increment.as_secs_f64());
    match base % 60.0 == 0.0 {
        true => format!("{period}{}+{increment}", base / 60.0),
        false => format!("{period}{base}s+{increment}"),
    }
}

/// Why a game cannot begin or go on.
pub(super) fn fault(error: Error) -> Failure {
    Failure::new(match error {
        Error::Store(error) => return error.into(),
        Error::Fen(error) => variant_fen_fault(error),
        Error::NotResumable(id) => message!("error-game-not-played", id = id.to_string()),
        Error::AlreadyOver(ending) => message!("setup-already-over", ending = ending.message()),
        Error::NullMove => message!("setup-null-move"),
        Error::OtherVariant(start, chosen) => {
            message!("setup-other-variant", start = start.name(), chosen = chosen.name())
        }
        Error::Odds => message!("setup-odds-with-start"),
        other => return other.into(),
    })
}

fn variant_fen_fault(error: FenError) -> Message {
    let side = |color: Color| color.pick("white", "black");
    match error {
        FenError::Chess(error) => fen_fault(error),
        FenError::KingCount(color) => message!("setup-fen-kings", colour = side(color)),
        FenError::WaitingInCheck(color) => message!("setup-fen-check", colour = side(color)),
        FenError::WaitingWithoutPieces(color) => message!("setup-fen-no-pieces", colour = side(color)),
        FenError::MisplacedPawn(square) => message!("setup-fen-pawn", square = square.to_string()),
        _ => message!("setup-fen-cube"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_in_minutes_unless_it_says_otherwise() {
        for (typed, tag) in [
            ("5+3", "300+3"),
            (" 15 | 10 ", "900+10"),
            ("10", "600"),
            ("0,5+0", "30"),
            ("40/90+30", "40/5400+30"),
            ("5m+3", "300+3"),
            ("20s+0.5", "20+0.5"),
            ("1:30+1", "90+1"),
        ] {
            let control = read_clock(typed).unwrap();
            assert_eq!(control.to_string(), tag);
            assert_eq!(read_clock(&write_clock(control)).unwrap(), control);
        }
        for typed in ["soon", "0", "+3", "5+", "-5", "1e30"] {
            assert_eq!(read_clock(typed).unwrap_err().message.id(), "setup-bad-clock", "{typed}");
        }
    }
}
