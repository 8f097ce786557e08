//! Which of the stored games are a player's, and which of those have been reviewed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use ferz_chess::Color;
use ferz_formats::names::PlayerName;
use ferz_store::profile::OwnNames;
use ferz_store::reviews::Digest;
use ferz_store::{Error, ErrorKind, GameId, Order, Query, Source, Store, Summary};

use crate::facts::Facts;
use crate::keeping::{kept, pack, practised_side};

/// A shorter game was hardly begun, and the laws allow no longer one.
const PLIES: std::ops::RangeInclusive<u32> = 4..=20_000;
/// Reviews that are brought up to date in one transaction.
const REFRESHED_AT_ONCE: usize = 100;
const MOST_CANDIDATES: usize = 3;

/// Whose games. Those of named collections never count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Whose {
    /// The user's, by their [own names](Store::own_names).
    #[default]
    Own,
    /// Those of a name, however it is spelled.
    Player(String),
    /// Everybody's. They can be reviewed, but not summed up.
    All,
}

/// A reviewed game of the player's.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub summary: Summary,
    pub side: Color,
    /// 1, ½ or 0, if the result is known.
    pub score: Option<f64>,
    pub facts: Facts,
}

/// A player's games, as far as they can be reviewed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// Those that have no review, the newest first.
    pub waiting: Vec<GameId>,
    /// If the player has no game: who has the most, or has a name like the one asked for.
    pub candidates: Vec<String>,
    /// The others, the oldest first.
    pub(crate) games: Vec<Played>,
}

pub(crate) fn is_being_played(game: &Summary) -> bool {
    game.source == Source::Play && game.ending.is_none()
}

fn is_reviewable(game: &Summary) -> bool {
    matches!(game.variant.as_str(), "chess" | "chess960")
        && PLIES.contains(&game.plies)
        && !is_being_played(game)
}

fn facts_of(digest: &Digest, side: Color) -> Option<Facts> {
    serde_json::from_str(&digest.facts[side.index()]).ok()
}

impl Survey {
    /// Looks through the store. On the way it drops each review whose game has been given other moves, and brings
    /// the cards of the others into line with their games and with the user's names.
    pub fn of(store: &mut Store, whose: &Whose) -> Result<Self, Error> {
        let mut query = Query::own();
        query.order = Order::Date;
        let (mut games, names) = (store.find(&query)?.games, store.own_names()?);
        let digests = current_digests(store, &games, &names)?;
        games.retain(is_reviewable);

        let asked = if let Whose::Player(name) = whose {
            Some(PlayerName::new(name).among(players(&games).keys()))
        } else {
            None
        };
        let spellings: BTreeSet<String> = asked
            .iter()
            .flat_map(|asked| {
                players(&games).into_keys().filter(|name| asked.matches(name)).map(String::from)
            })
            .collect();
        let side_in = |game: &Summary| match &asked {
            _ if *whose == Whose::All => Some(Color::White),
            None => names.side(game),
            Some(asked) if spellings.contains(&game.white) || spellings.contains(&game.black) => {
                asked.side(&game.white, &game.black)
            }
            Some(_) => None,
        };

        let mut survey = Self::default();
        if !games.iter().any(|game| side_in(game).is_some()) {
            survey.candidates = match &asked {
                Some(asked) => asked.near_misses().map(String::from).collect(),
                None => commonest(players(&games)),
            };
        }
        for summary in games {
            let Some(side) = side_in(&summary) else { continue };
            match digests.get(&summary.id).and_then(|digest| facts_of(digest, side)) {
                Some(facts) => {
                    survey.games.push(Played { score: score(&summary, side), summary, side, facts })
                }
                None => survey.waiting.push(summary.id),
            }
        }
        survey.games.sort_by_cached_key(|game| (game.facts.moment, game.summary.id));
        Ok(survey)
    }

    /// Those whose reviews were made with fewer nodes than this, the newest first.
    pub(crate) fn reviewed_under(&self, nodes: u64) -> impl Iterator<Item = GameId> {
        self.games.iter().rev().filter(move |game| game.facts.effort < nodes).map(|game| game.summary.id)
    }

    /// How many have a review.
    pub fn reviewed(&self) -> usize {
        self.games.len()
    }
}

fn score(game: &Summary, side: Color) -> Option<f64> {
    match game.result.as_str() {
        "1-0" => Some(side.pick(1.0, 0.0)),
        "0-1" => Some(side.pick(0.0, 1.0)),
        "1/2-1/2" => Some(0.5),
        _ => None,
    }
}

/// Each name, with the number of its games.
fn players(games: &[Summary]) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for name in games.iter().flat_map(|game| [&game.white, &game.black]) {
        *counts.entry(name.as_str()).or_default() += 1;
    }
    counts
}

fn commonest(players: BTreeMap<&str, usize>) -> Vec<String> {
    let mut players: Vec<_> = players.into_iter().filter(|&(name, _)| name != "?").collect();
    players.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    players.into_iter().take(MOST_CANDIDATES).map(|(name, _)| name.into()).collect()
}

fn current_digests(
    store: &mut Store,
    games: &[Summary],
    names: &OwnNames,
) -> Result<HashMap<GameId, Digest>, Error> {
    let digests = store.review_digests()?;
    let is_outdated = |game: &&Summary| {
        let is_current =
            |digest: &Digest| digest.is_current && digest.practised == practised_side(names, game);
        digests.get(&game.id).is_some_and(|digest| !is_current(digest))
    };
    // A game that has been moved to a collection gives up its cards.
    let own: HashSet<GameId> = games.iter().map(|game| game.id).collect();
    let moved = digests.iter().filter(|(id, digest)| digest.practised.is_some() && !own.contains(*id));
    let moved: Vec<Summary> = moved.filter_map(|(&id, _)| store.summary(id).ok()).collect();
    let outdated: Vec<&Summary> = games.iter().chain(&moved).filter(is_outdated).collect();
    for lot in outdated.chunks(REFRESHED_AT_ONCE) {
        let mut fresh = Vec::new();
        for game in lot {
            let review = match store.pgn(game.id) {
                Ok(text) => kept(store, game.id, &text)?,
                // That may pass, and says nothing of the game.
                Err(error) if matches!(error.kind(), ErrorKind::Busy | ErrorKind::Io(_)) => {
                    return Err(error);
                }
                Err(_) => None,
            };
            match review {
                Some(review) => fresh.push(pack(game.id, &review, practised_side(names, game))),
                None => store.forget_review(game.id)?,
            }
        }
        store.keep_reviews(&fresh)?;
    }
    if outdated.is_empty() { Ok(digests) } else { store.review_digests() }
}
