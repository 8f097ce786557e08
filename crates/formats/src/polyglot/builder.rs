//! Books from games.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use ferz_chess::{Bitboard, Color, Position, Role};

use super::book::Weighed;
use super::{Book, Entry};
use crate::pgn::{Game, Item, Reader};

/// How a move's weight is found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weighting {
    /// Two for each win and one for each draw or unfinished game. A move that always lost is left out.
    #[default]
    Score,
    /// One for each game, whatever its result.
    Games,
    /// One for each move that did not always lose.
    Uniform,
}

/// Which moves go into a book.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Selection {
    /// How many plies of each game count.
    pub max_plies: usize,
    /// How often a move must have been played.
    pub min_games: u32,
    /// The percentage that a move must have scored.
    pub min_score: f64,
    /// Only the moves of this side.
    pub side: Option<Color>,
    /// Only the moves of players whose names contain this, in any letter case.
    pub player: Option<String>,
    /// Only the moves of players rated at least this.
    pub min_elo: Option<u32>,
    /// Only the moves of the winner.
    pub winners_only: bool,
    /// How weights are found.
    pub weighting: Weighting,
}

impl Default for Selection {
    /// The first twenty moves of both sides in every game.
    fn default() -> Self {
        Self {
            max_plies: 40,
            min_games: 1,
            min_score: 0.0,
            side: None,
            player: None,
            min_elo: None,
            winners_only: false,
            weighting: Weighting::Score,
        }
    }
}

impl Selection {
    fn wants(&self, game: &Game, side: Color) -> bool {
        let name = || game.tag(side.pick("White", "Black")).unwrap_or_default().to_lowercase();
        let rating = || game.tag(side.pick("WhiteElo", "BlackElo")).and_then(|elo| elo.parse::<u32>().ok());
        self.side.is_none_or(|wanted| wanted == side)
            && self.player.as_ref().is_none_or(|player| name().contains(&player.to_lowercase()))
            && self.min_elo.is_none_or(|least| rating() >= Some(least))
            && (!self.winners_only || game.result().winner() == Some(side))
    }

    /// The wanted moves of the main line, up to any null move, each weighed by its score in this game.
    fn entries(&self, game: &Game) -> Vec<Entry> {
        let wanted = Color::ALL.map(|side| self.wants(game, side));
        let points = |side| game.result().winner().map_or(1, |winner| if winner == side { 2 } else { 0 });
        let plies = game.positions().zip(game.moves().map_while(|mv| mv)).take(self.max_plies);
        plies
            .filter(|(position, _)| wanted[position.turn().index()] && has_own_key(position))
            .map(|(position, mv)| Entry::new(&position, mv, points(position.turn())))
            .collect()
    }
}

/// In Chess960 a key cannot tell an inner rook's castling right from an outer one's, so the format leaves it out.
fn has_own_key(position: &Position) -> bool {
    Color::ALL.into_iter().all(|color| {
        let rooks = position.pieces(color, Role::Rook) & Bitboard::back_rank(color);
        let king = position.king(color);
        let is_outer = |rook| Some(rook) == if rook < king { rooks.first() } else { rooks.last() };
        (rooks & position.castling_rooks()).into_iter().all(is_outer)
    })
}

#[derive(Debug, Clone, Copy)]
struct Tally {
    games: u32,
    points: u64,
    /// Moves of equal weight keep the order in which they were first seen.
    order: usize,
}

/// Gathers the moves of games into a book. Its memory grows with the number of different moves seen.
///
/// ```
/// use ferz_chess::Position;
/// use ferz_formats::polyglot::{Builder, Selection};
///
/// let mut builder = Builder::new(Selection::default());
/// builder.add(&"1. e4 e5 1-0".parse()?);
/// builder.add(&"1. e4 c5 1/2-1/2".parse()?);
/// assert_eq!(builder.finish().moves(&Position::START)[0].weight, 3);
/// # Ok::<(), ferz_formats::pgn::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Builder {
    selection: Selection,
    tallies: HashMap<(u64, u16), Tally>,
}

impl Builder {
    /// A builder that has seen no game.
    pub fn new(selection: Selection) -> Self {
        Self { selection, tallies: HashMap::new() }
    }

    /// Counts the main line of a game.
    pub fn add(&mut self, game: &Game) {
        self.count(self.selection.entries(game));
    }

    /// Counts every good game of a file on several threads, and tells `watch` of each game, error and warning.
    pub fn add_all(&mut self, games: Reader, threads: NonZeroUsize, mut watch: impl FnMut(Item<()>)) {
        let selection = self.selection.clone();
        let deliver = |item: Item<_>| {
            watch(item.map(|entries| self.count(entries)));
            Ok::<(), std::convert::Infallible>(())
        };
        let Ok(()) = games.map_games(threads, |game| selection.entries(game), deliver);
    }

    fn count(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            let order = self.tallies.len();
            let tally = self.tallies.entry((entry.key, entry.raw_move)).or_insert(Tally {
                games: 0,
                points: 0,
                order,
            });
            tally.games = tally.games.saturating_add(1);
            tally.points += u64::from(entry.weight);
        }
    }

    /// The book of the moves that were played often enough and scored well enough.
    pub fn finish(self) -> Book {
        let Selection { min_games, min_score, weighting, .. } = self.selection;
        let weigh = |((key, raw_move), Tally { games, points, order })| {
            let weight = match weighting {
                Weighting::Score => points,
                Weighting::Games => u64::from(games),
                Weighting::Uniform => points.min(1),
            };
            let is_kept =
                weight > 0 && games >= min_games && 50.0 * points as f64 >= min_score * f64::from(games);
            is_kept.then_some((order, Weighed(Entry { key, raw_move, weight: 0, learn: 0 }, weight)))
        };
        let mut kept: Vec<_> = self.tallies.into_iter().filter_map(weigh).collect();
        kept.sort_unstable_by_key(|&(order, _)| order);
        Book::from_weighed(kept.into_iter().map(|(_, weighed)| weighed).collect())
    }
}
