//! The tags that a person can edit, and those that follow from the main line.

use ferz_formats::openings;
use ferz_formats::pgn::{Game, GameResult};
use ferz_locale::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::{Answer, Failure};

const MOST_LETTERS: usize = 255;
const RESULTS: [GameResult; 4] =
    [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw, GameResult::Unknown];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub(crate) enum Tag {
    Event,
    Site,
    Date,
    Round,
    White,
    Black,
    WhiteElo,
    BlackElo,
    Result,
}

impl Tag {
    pub(super) const ALL: [Self; 9] = {
        use Tag::{Black, BlackElo, Date, Event, Result, Round, Site, White, WhiteElo};
        [Event, Site, Date, Round, White, Black, WhiteElo, BlackElo, Result]
    };

    fn name(self) -> String {
        format!("{self:?}")
    }

    /// Empty if it is not known.
    pub(super) fn value(self, game: &Game) -> String {
        let value = if self == Self::Result {
            game.result_text()
        } else {
            game.tag(&self.name()).unwrap_or_default()
        };
        if matches!(value, "?" | "????.??.??" | "*") { String::new() } else { value.into() }
    }

    pub(super) fn set(self, game: &mut Game, value: &str) -> Answer<()> {
        let value = value.replace(char::is_control, " ");
        let value = match (self, value.trim()) {
            (Self::Result, value) => return set_result(game, value),
            (_, "") => {
                game.remove_tag(&self.name());
                return Ok(());
            }
            (_, value) if value.chars().count() > MOST_LETTERS => {
                Err(message!("tag-too-long", most = MOST_LETTERS))
            }
            (Self::Date, value) => date(value).ok_or_else(|| message!("tag-bad-date")),
            (Self::WhiteElo | Self::BlackElo, value) => {
                value.parse::<u16>().map(|elo| elo.to_string()).map_err(|_| message!("tag-bad-rating"))
            }
            (_, value) => Ok(value.to_owned()),
        };
        game.set_tag(&self.name(), &value.map_err(Failure::new)?);
        Ok(())
    }
}

/// PGN's form of a year, with or without its month and day.
fn date(text: &str) -> Option<String> {
    let mut parts = text.split(['.', '-', '/']);
    let mut part = |least: u16, most: u16, digits: usize| match parts.next() {
        Some(part) if part.contains(|letter| letter != '?') => part
            .parse::<u16>()
            .ok()
            .filter(|number| (least..=most).contains(number))
            .map(|it| format!("{it:0digits$}")),
        _ => Some("?".repeat(digits)),
    };
    let date = [part(1000, 9999, 4)?, part(1, 12, 2)?, part(1, 31, 2)?].join(".");
    parts.next().is_none().then_some(date)
}

fn set_result(game: &mut Game, text: &str) -> Answer<()> {
    let result = RESULTS.into_iter().find(|result| result.as_str() == text).unwrap_or_default();
    if result_on_board(game).is_some_and(|forced| forced != result) {
        return Err(Failure::new(message!("tag-result-forced")));
    }
    change_result(game, result);
    Ok(())
}

fn change_result(game: &mut Game, result: GameResult) {
    if game.result_text() != result.as_str() {
        game.remove_tag("Termination");
        game.set_result(result);
    }
}

fn result_on_board(game: &Game) -> Option<GameResult> {
    game.end().position().outcome().map(Into::into)
}

/// Gives a game that the board has ended its result, if it has none.
pub(super) fn complete_result(game: &mut Game) {
    if let Some(result) = result_on_board(game).filter(|_| game.result_text() == "*") {
        game.set_result(result);
    }
}

/// Brings up to date what was true only of the main line of `before`.
pub(super) fn follow_main_line(before: &Game, game: &mut Game) {
    if game.moves().eq(before.moves()) {
        return;
    }
    // One who enters a game may give its result first.
    let goes_on = before.moves().eq(game.moves().take(before.moves().count()));
    if let Some(result) = result_on_board(game).or((!goes_on).then_some(GameResult::Unknown)) {
        change_result(game, result);
    }
    if game.tag("PlyCount").is_some() {
        game.set_tag("PlyCount", &game.moves().count().to_string());
    }
    let has_opening = game.tag("ECO").or(game.tag("Opening")).is_some();
    let opening = has_opening.then(|| openings::classify(game.positions()));
    if let Some(opening) = opening.filter(|&opening| opening != openings::classify(before.positions())) {
        ["ECO", "ECOUrl", "Opening", "Variation"].into_iter().for_each(|name| game.remove_tag(name));
        if let Some(opening) = opening {
            game.set_tag("ECO", opening.eco);
            game.set_tag("Opening", opening.name);
        }
    }
}
