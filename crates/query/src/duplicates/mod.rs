//! One game from two sources: finding it, telling it from another game with the same moves, and merging the copies.

mod merge;
mod names;
mod register;

use std::time::Duration;

use ferz_chess::Color;
use ferz_formats::pgn::{AnyGame, Game, GameResult, Playable};

pub use self::merge::merge;
pub use self::register::{Register, Sketch};
use crate::words::plain;
use crate::{Date, tags};

/// A copy that is cut off sooner says too little about which game it is.
const FEWEST_PLIES: usize = 8;
/// Without both players' names, the moves must speak for themselves.
const FEWEST_PLIES_UNNAMED: usize = 24;
/// Two games that differ in one of these were not played at one time.
const MOMENT_TAGS: [&str; 7] =
    ["Time", "UTCTime", "StartTime", "EndTime", "GameStartTime", "GameId", "ChapterURL"];

/// Sources round the clocks differently.
const CLOCK_SLACK: Duration = Duration::from_secs(1);

/// Whether two games of chess are copies of one: one main line begins with the other, and no tag tells them apart.
pub fn is_same_game(one: &Game, other: &Game) -> bool {
    let lengths = [one, other].map(|game| game.moves().count());
    let shared = lengths[0].min(lengths[1]);
    let is_one_line = one.is_playable()
        && other.is_playable()
        && one.start().repeats(other.start())
        && one.moves().zip(other.moves()).all(|(one, other)| one == other)
        && (shared >= FEWEST_PLIES || lengths[0] == lengths[1]);
    let players =
        Color::ALL.map(|side| agreement(one, other, |game| name(game, side), |a, b| names::are_alike(a, b)));
    let mut clocks =
        one.main_line().zip(other.main_line()).filter_map(|(one, other)| one.clock().zip(other.clock()));
    if !is_one_line
        || players.contains(&Some(false))
        || clocks.any(|(one, other)| one.abs_diff(other) > CLOCK_SLACK)
    {
        return false;
    }
    let dates = [one, other].map(|game| Date::from_tag(tags::date(game)));
    let rounds = agreement(one, other, round, |one, other| one.iter().zip(other).all(|(a, b)| a == b));
    let results = agreement(
        one,
        other,
        |game| Some(game.result()).filter(|&it| it != GameResult::Unknown),
        PartialEq::eq,
    );
    let differs = |name| agreement(one, other, |game| tags::known(game, name), PartialEq::eq) == Some(false);
    let links = agreement(one, other, link, PartialEq::eq);
    if !dates[0].agrees(dates[1])
        || [rounds, results, links].contains(&Some(false))
        || MOMENT_TAGS.into_iter().any(differs)
    {
        return false;
    }
    let events = agreement(one, other, event, |one, other| names::share_a_word(one, other));
    if players == [Some(true); 2] {
        // Sources name one event by its town or by its sponsor, so a day or a round in common outweighs that.
        let is_one_day = dates[0] == dates[1] && !dates[0].0.is_multiple_of(100);
        events != Some(false) || is_one_day || rounds == Some(true) && dates.iter().all(|date| date.0 > 0)
    } else {
        shared >= FEWEST_PLIES_UNNAMED
            && events != Some(false)
            && !differs("WhiteElo")
            && !differs("BlackElo")
    }
}

/// The [merged](merge) game, if these two texts of PGN are [copies of one](is_same_game).
pub fn merge_texts(kept: &str, other: &str) -> Option<Game> {
    let read = |text: &str| AnyGame::salvage(text).ok()?.to_chess();
    let (kept, other) = (read(kept)?, read(other)?);
    let merged = is_same_game(&kept, &other).then(|| merge(&kept, &other))?;
    // Together they might be past a limit of PGN.
    read(&merged.to_string())
}

/// Nothing, unless both games have the fact.
fn agreement<'a, T>(
    one: &'a Game,
    other: &'a Game,
    fact: impl Fn(&'a Game) -> Option<T>,
    agree: impl Fn(&T, &T) -> bool,
) -> Option<bool> {
    Some(agree(&fact(one)?, &fact(other)?))
}

/// A player's name in plain words.
fn name<P: Playable>(game: &Game<P>, side: Color) -> Option<String> {
    let is_unknown = |name: &str| ["", "nn", "n n", "unknown", "anonymous", "white", "black"].contains(&name);
    Some(plain(tags::player(game, side))).filter(|name| !is_unknown(name))
}

fn event(game: &Game) -> Option<String> {
    Some(plain(tags::event(game))).filter(|event| !event.is_empty())
}

/// The parts of `3.12`, which is a board or a game of round 3.
fn round<P: Playable>(game: &Game<P>) -> Option<Vec<String>> {
    let words = plain(game.tag("Round")?);
    let part = |part: &str| part.parse::<u64>().map_or_else(|_| part.into(), |number| number.to_string());
    (!words.is_empty()).then(|| words.split(' ').map(part).collect())
}

/// The end of the address that a server gives each game.
fn link(game: &Game) -> Option<&str> {
    let is_of_one_game =
        |link: &&str| link.contains("://") && link.trim_end_matches('/').matches('/').count() > 2;
    let link = ["Link", "Site"].into_iter().find_map(|name| game.tag(name).filter(is_of_one_game))?;
    link.trim_end_matches('/').rsplit('/').next()
}
