//! The opening explorer.

use std::cmp::Reverse;

use ferz_chess::{Color, Move, Position};
use ferz_query::Date;
use rusqlite::Connection;

use super::Search;
use super::find::summary_at;
use crate::error::Fallible;
use crate::index::facts::{self, Column, State};
use crate::{Error, GameId, Query, Store, Summary};

const TOP_GAMES: usize = 3;
/// FIDE's bound on how far a performance lies from the opponents' rating.
const MOST_DIFFERENCE: f64 = 800.0;

/// A move that was played from some position, and how its games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move.
    pub mv: Move,
    /// Its games, unfinished ones included.
    pub games: u64,
    /// Those that White won.
    pub white_wins: u64,
    /// Those drawn.
    pub draws: u64,
    /// Those that Black won.
    pub black_wins: u64,
}

/// All that the explorer says of a move. Scores and ratings are those of the side that plays it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explored {
    /// The move, and how its games ended.
    pub tally: Continuation,
    /// The share of the points in the finished games, from 0 to 1.
    pub score: Option<f64>,
    /// The mean rating of those who played it.
    pub mean_rating: Option<u16>,
    /// The rating that is expected to score as it did in the finished games against rated opponents.
    pub performance: Option<u16>,
    /// The latest date.
    pub last_played: Option<Date>,
    /// The three games with the highest sum of ratings, or else the latest.
    pub top_games: Vec<Summary>,
    /// The years in which it was played, in order.
    pub years: Vec<Year>,
}

/// How a move fared in one year.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Year {
    /// The year.
    pub year: u16,
    /// The move's games.
    pub games: u64,
    /// Their share of those with any move from the position, from 0 to 1.
    pub share: f64,
    /// As [`Explored::score`].
    pub score: Option<f64>,
}

/// What was played from a position. A game counts once, by its first visit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exploration {
    /// The position.
    pub position: Position,
    /// The games that reach it, with those that end there.
    pub games: u64,
    /// The commonest first.
    pub moves: Vec<Explored>,
    /// As [`Page::not_found`](crate::Page::not_found).
    pub not_found: Option<String>,
}

impl Store {
    /// The moves played from a position in all games, the commonest first. A game counts once, by its first visit.
    pub fn explore(&self, position: &Position) -> Result<Vec<Continuation>, Error> {
        let mut query = Query::default();
        query.filter.position = Some(*position);
        Ok(self.explore_games(&query)?.moves.into_iter().map(|explored| explored.tally).collect())
    }

    /// What the games that match played from the query's position, or else from the start.
    ///
    /// # Errors
    /// As [`find`](Self::find).
    pub fn explore_games(&self, query: &Query) -> Result<Exploration, Error> {
        self.read(|connection| explore(connection, query))
    }
}

/// Games by [the rank of their result](State::result_rank).
#[derive(Clone, Copy, Default)]
struct Results([u32; 4]);

impl Results {
    fn games(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }

    fn finished(self) -> u64 {
        self.games() - u64::from(self.0[0])
    }

    fn score(self, side: Color) -> Option<f64> {
        let [_, black, draws, white] = self.0.map(f64::from);
        (self.finished() > 0).then(|| (side.pick(white, black) + draws / 2.0) / (white + draws + black))
    }
}

/// The sum of a game's ratings, its date and its number.
type Merit = (u32, Date, GameId);

#[derive(Default)]
struct Tally {
    /// By year, where 0 is unknown.
    years: Vec<Results>,
    ratings: u64,
    rated: u64,
    opponents: u64,
    against_rated: Results,
    last_played: Date,
    top: [Option<Merit>; TOP_GAMES],
}

impl Tally {
    #[inline]
    fn add(&mut self, id: GameId, result: usize, [own, opponent]: [u32; 2], date: Date) {
        let year = usize::from(date.year().unwrap_or(0));
        if self.years.len() <= year {
            self.years.resize(year + 1, Results::default());
        }
        self.years[year].0[result] += 1;
        self.ratings += u64::from(own);
        self.rated += u64::from(own > 0);
        self.opponents += u64::from(opponent) * u64::from(result > 0);
        self.against_rated.0[result] += u32::from(opponent > 0);
        self.last_played = self.last_played.max(date);
        let merit = Some((own + opponent, date, id));
        if merit > self.top[0] {
            self.top[0] = merit;
            self.top.sort_unstable();
        }
    }

    fn results(&self) -> Results {
        Results(std::array::from_fn(|result| self.years.iter().map(|year| year.0[result]).sum()))
    }

    fn performance(&self, side: Color) -> Option<u16> {
        let score = self.against_rated.score(side)?;
        let difference = (400.0 * (score / (1.0 - score)).log10()).clamp(-MOST_DIFFERENCE, MOST_DIFFERENCE);
        Some((self.opponents as f64 / self.against_rated.finished() as f64 + difference).round() as u16)
    }
}

fn explore(connection: &Connection, query: &Query) -> Fallible<Exploration> {
    let mut search = Search::new(connection, query)?;
    let position = *search.position.get_or_insert_default();
    let (side, mut games) = (position.turn(), 0);
    let mut tallies: Vec<_> = position.legal_moves().into_iter().map(|mv| (mv, Tally::default())).collect();
    // By a move's bits. A search among the moves would take longer than all the rest.
    let mut places = vec![u16::MAX; 1 << u16::BITS];
    tallies.iter().zip(0..).for_each(|((mv, _), place)| places[usize::from(mv.to_bits())] = place);
    search.run(|part, hits| {
        games += hits.len() as u64;
        let [states, ratings, dates] =
            [Column::State, Column::Ratings, Column::Date].map(|it| part.column(it));
        let (states, ratings, dates) = (states?, ratings?, dates?);
        for hit in hits {
            let (row, place) = (hit.row as usize, places[usize::from(hit.next.map_or(0, Move::to_bits))]);
            let Some((_, tally)) = tallies.get_mut(usize::from(place)) else { continue };
            let [white, black] = facts::ratings(ratings[row]).map(|rating| u32::from(rating.unwrap_or(0)));
            let ratings = side.pick([white, black], [black, white]);
            tally.add(part.id(hit.row), State(states[row]).result_rank() as usize, ratings, Date(dates[row]));
        }
        Ok(())
    })?;
    tallies.retain(|(_, tally)| !tally.years.is_empty());
    let in_year =
        |year: usize| tallies.iter().filter_map(|(_, it)| Some(it.years.get(year)?.games())).sum::<u64>();
    let describe = |(mv, tally): &(Move, Tally)| {
        let results = tally.results();
        let [_, black_wins, draws, white_wins] = results.0.map(u64::from);
        let years = tally.years.iter().enumerate().skip(1).filter(|(_, results)| results.games() > 0);
        let years = years.map(|(year, results)| Year {
            year: year as u16,
            games: results.games(),
            share: results.games() as f64 / in_year(year) as f64,
            score: results.score(side),
        });
        let top_games =
            tally.top.iter().rev().flatten().map(|&(.., id)| summary_at(connection, id, Some(&position)));
        Ok(Explored {
            tally: Continuation { mv: *mv, games: results.games(), white_wins, draws, black_wins },
            score: results.score(side),
            mean_rating: (tally.ratings + tally.rated / 2).checked_div(tally.rated).map(|mean| mean as u16),
            performance: tally.performance(side),
            last_played: tally.last_played.year().map(|_| tally.last_played),
            top_games: top_games.collect::<Fallible<_>>()?,
            years: years.collect(),
        })
    };
    let mut moves = tallies.iter().map(describe).collect::<Fallible<Vec<_>>>()?;
    moves.sort_by_cached_key(|explored| (Reverse(explored.tally.games), explored.tally.mv.to_string()));
    Ok(Exploration { position, games, moves, not_found: search.names.not_found })
}
