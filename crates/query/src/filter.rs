//! Which games are wanted.

use std::str::FromStr;

use ferz_chess::{Color, Move, Position};
use ferz_formats::pgn::GameResult;

use crate::{BadFilter, Dates, Material, Pawns, nearest};

/// Conditions on a game. Every one that is set must hold, so the default lets all games through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Either player's name, as a [`PlayerName`](ferz_formats::names::PlayerName) among those of the games searched.
    pub player: Option<String>,
    /// The name of the other player.
    pub opponent: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// Black's name.
    pub black: Option<String>,
    /// ECO codes or words, as an [`OpeningName`](ferz_formats::names::OpeningName).
    pub opening: Option<String>,
    /// The event, as an [`EventName`](crate::EventName).
    pub event: Option<String>,
    /// How the game ended.
    pub result: Option<Outcome>,
    /// Both players have a rating, and at least this one.
    pub min_elo: Option<u16>,
    /// Both players have a rating, and at most this one.
    pub max_elo: Option<u16>,
    /// When it was played.
    pub dates: Option<Dates>,
    /// A position of the main line of a game of chess or Chess960. Its move counters do not matter.
    pub position: Option<Position>,
    /// The same text read as Chess960, in case `position` lacks castling rights that only Chess960 has.
    pub position_in_chess960: Option<Position>,
    /// The material at some time in the main line.
    pub material: Option<Material>,
    /// The pawn structure at some time in the main line.
    pub pawns: Option<Pawns>,
}

impl Filter {
    /// Whether these ratings of White and Black are wanted.
    #[inline]
    pub fn admits_ratings(&self, ratings: [Option<u16>; 2]) -> bool {
        let wanted = self.min_elo.unwrap_or(0)..=self.max_elo.unwrap_or(u16::MAX);
        self.min_elo.or(self.max_elo).is_none()
            || ratings.iter().all(|rating| rating.is_some_and(|rating| wanted.contains(&rating)))
    }

    /// Whether a main line has the material and the pawns. `moves` starts it afresh at each call.
    #[inline]
    pub fn admits_course<I: Iterator<Item = Option<Move>>>(
        &self,
        start: &Position,
        moves: impl Fn() -> I,
    ) -> bool {
        self.material.is_none_or(|material| material.occurs(start, moves()))
            && self.pawns.is_none_or(|pawns| pawns.occurs(start, moves()))
    }
}

/// Reads a bound on ratings.
pub fn rating(text: &str) -> Result<u16, BadFilter> {
    /// Above any player's or engine's.
    const HIGHEST: u16 = 4000;
    text.trim().parse().ok().filter(|&rating| rating <= HIGHEST).ok_or_else(|| {
        let number: String =
            text.replace(['o', 'O'], "0").matches(|c: char| c.is_ascii_digit() || ".-".contains(c)).collect();
        let nearest = number.parse::<f64>().unwrap_or(0.0).round().clamp(0.0, HIGHEST.into());
        BadFilter::new("a rating is a whole number from 0 to 4000", nearest as u16)
    })
}

/// The result that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This very one.
    Result(GameResult),
    /// The [player](Filter::player) won, or else the one side that is named. With none, either did.
    Win,
    /// The player lost.
    Loss,
}

impl Outcome {
    const NAMED: [(Self, &[&str]); 6] = [
        (Self::Result(GameResult::WhiteWins), &["1-0", "white"]),
        (Self::Result(GameResult::BlackWins), &["0-1", "black"]),
        (Self::Result(GameResult::Draw), &["1/2-1/2", "draw", "1/2", "½-½", "="]),
        (Self::Result(GameResult::Unknown), &["*", "unknown"]),
        (Self::Win, &["win"]),
        (Self::Loss, &["loss"]),
    ];

    #[inline]
    pub(crate) fn admits(self, result: GameResult, player: Color) -> bool {
        match self {
            Self::Result(wanted) => result == wanted,
            Self::Win => result == GameResult::win(player),
            Self::Loss => result == GameResult::win(!player),
        }
    }
}

impl FromStr for Outcome {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        let text = text.trim().to_lowercase();
        let named = Self::NAMED.into_iter().find(|(_, names)| names.contains(&text.as_str()));
        named.map(|(outcome, _)| outcome).ok_or_else(|| {
            let names = Self::NAMED.into_iter().flat_map(|(_, names)| names.iter().copied());
            let why = "a result is 1-0, 0-1, 1/2-1/2 or *, or the player's win or loss";
            BadFilter::new(why, nearest(&text, names).unwrap_or_default())
        })
    }
}
