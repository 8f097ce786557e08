//! Books from games.

use std::num::NonZeroUsize;

use ferz_chess::{Bitboard, Color, Position, Role};

use super::book::Weighed;
use super::tallies::{Tallies, Tally};
use super::{Book, Entry};
use crate::names::PlayerName;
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
    /// Only the moves of this player, by the rule of [`PlayerName`].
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
        let rating = || game.tag(side.pick("WhiteElo", "BlackElo")).and_then(|elo| elo.parse::<u32>().ok());
        self.side.is_none_or(|wanted| wanted == side)
            && self.min_elo.is_none_or(|least| rating() >= Some(least))
            && (!self.winners_only || game.result().winner() == Some(side))
    }

    /// The wanted moves of the main line, up to any null move, each weighed by its score in this game.
    fn gather(&self, game: &Game) -> Gathered {
        let wanted = Color::ALL.map(|side| self.wants(game, side));
        let points = |side| game.result().winner().map_or(1, |winner| if winner == side { 2 } else { 0 });
        let plies = game.positions().zip(game.moves().map_while(|mv| mv)).take(self.max_plies);
        let entries = plies
            .filter(|(position, _)| wanted[position.turn().index()] && has_own_key(position))
            .map(|(position, mv)| (position.turn(), Entry::new(&position, mv, points(position.turn()))));
        let names = || ["White", "Black"].map(|tag| game.tag(tag).unwrap_or_default().to_owned());
        Gathered { entries: entries.collect(), names: self.player.is_some().then(names) }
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

/// What one game may add to a book.
struct Gathered {
    entries: Vec<(Color, Entry)>,
    /// White's and Black's, if a player is asked for.
    names: Option<[String; 2]>,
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
    player: Option<PlayerName>,
    tallies: Tallies,
}

impl Builder {
    /// A builder that has seen no game.
    pub fn new(selection: Selection) -> Self {
        Self { player: selection.player.as_deref().map(PlayerName::new), selection, tallies: Tallies::new() }
    }

    /// The selection's player, who has met the names in the games so far.
    pub fn player(&self) -> Option<&PlayerName> {
        self.player.as_ref()
    }

    /// Counts the main line of a game.
    pub fn add(&mut self, game: &Game) {
        self.count(self.selection.gather(game));
    }

    /// Counts every good game of a file on several threads, and tells `watch` of each game, error and warning.
    pub fn add_all(&mut self, games: Reader, threads: NonZeroUsize, mut watch: impl FnMut(Item<()>)) {
        let selection = self.selection.clone();
        let deliver = |item: Item<_>| {
            watch(item.map(|gathered| self.count(gathered)));
            Ok::<(), std::convert::Infallible>(())
        };
        let Ok(()) = games.map_games(threads, |game| selection.gather(game), deliver);
    }

    fn count(&mut self, Gathered { entries, names }: Gathered) {
        let mut wanted = [true; 2];
        if let Some((player, names)) = self.player.as_mut().zip(names) {
            let was_exact = player.is_exact();
            names.iter().for_each(|name| player.meet(name));
            if player.is_exact() && !was_exact {
                // Those counted so far had only a part of the name.
                self.tallies = Tallies::new();
            }
            wanted = names.map(|name| player.matches(&name));
        }
        entries
            .into_iter()
            .filter(|(side, _)| wanted[side.index()])
            .for_each(|(_, entry)| self.tallies.add(entry));
    }

    /// The book of the moves that were played often enough and scored well enough.
    pub fn finish(self) -> Book {
        let Selection { min_games, min_score, weighting, .. } = self.selection;
        let weigh = |Tally { key, raw_move, games, points, order }| {
            let weight = match weighting {
                Weighting::Score => u64::from(points),
                Weighting::Games => u64::from(games),
                Weighting::Uniform => u64::from(points > 0),
            };
            let is_kept =
                weight > 0 && games >= min_games && 50.0 * f64::from(points) >= min_score * f64::from(games);
            is_kept.then_some((order, Weighed(Entry { key, raw_move, weight: 0, learn: 0 }, weight)))
        };
        let mut entries = Vec::new();
        for shelf in self.tallies.into_shelves() {
            let mut kept: Vec<_> = shelf.into_iter().filter_map(weigh).collect();
            kept.sort_unstable_by_key(|(order, Weighed(entry, _))| (entry.key, *order));
            entries
                .extend(Book::from_weighed(kept.into_iter().map(|(_, weighed)| weighed).collect()).entries);
        }
        Book { entries }
    }
}
