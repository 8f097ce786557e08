//! The stored games beside a repertoire: where each left it, and which replies it lacks.

use std::cmp::Reverse;

use ferz_chess::{Color, Game, Move, Position};
use ferz_store::{Error, Page, Query, Store, Summary};
use rustc_hash::FxHashMap;

use crate::{Lines, Stop};

/// Which stored games to look at.
#[derive(Clone, Debug, Default)]
pub struct Games {
    /// What they must match.
    pub query: Query,
    /// Whose repertoire it is, as a name in a search. Without one, the profile's own names tell.
    pub player: Option<String>,
}

/// The move with which a game left the repertoire for good.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// Its ply, from 1.
    pub ply: usize,
    /// The last position of the game that the repertoire has. Its side to move is the one that left.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// What the repertoire has there, which is nothing at the end of a line.
    pub expected: Vec<Move>,
}

/// One of the player's games that was in the repertoire at some time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outing {
    /// The game.
    pub game: Summary,
    /// None if it ended there.
    pub departure: Option<Departure>,
}

/// A reply to which the repertoire has no answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gap {
    /// The way there, which ends with the reply.
    pub line: Game,
    /// The games that have it.
    pub games: u64,
    /// The games that reached the position before it, and went on.
    pub of: u64,
}

impl Games {
    /// Visits the games in which the player had `side` and, if `with_strangers`, those of other people.
    fn each(
        &self,
        store: &Store,
        (side, with_strangers): (Color, bool),
        mut visit: impl FnMut(&Summary, &Position, &[Move]),
    ) -> Result<Page, Error> {
        let (mut query, names) = (self.query.clone(), store.own_names()?);
        match (side, &self.player) {
            (_, None) => {}
            (Color::White, Some(name)) => query.white = Some(name.clone()),
            (Color::Black, Some(name)) => query.black = Some(name.clone()),
        }
        store.each_main_line(&query, |game, start, moves| {
            if self.player.is_some() || names.side(game).map_or(with_strangers, |own| own == side) {
                visit(game, start, moves);
            }
        })
    }

    /// The moves played from a position in the games that [`Lines::gaps`] counts, the commonest first.
    pub fn moves_from(
        &self,
        store: &Store,
        side: Color,
        position: &Position,
    ) -> Result<Vec<(Move, u64)>, Error> {
        let (mut games, mut counts) = (self.clone(), FxHashMap::default());
        games.query.position = Some(*position);
        games.each(store, (side, true), |game, _, moves| {
            if let Some(&mv) = game.found_at.and_then(|ply| moves.get(ply as usize)) {
                *counts.entry(mv).or_default() += 1;
            }
        })?;
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(mv, games)| (Reverse(games), mv.to_bits()));
        Ok(counts)
    }
}

impl Lines {
    /// Each time that a game is in the repertoire: how many plies have been played, the position, and its stop.
    fn visits<'a>(
        &'a self,
        start: &Position,
        moves: &[Move],
    ) -> impl Iterator<Item = (usize, Position, &'a Stop)> {
        let (mut position, mut ply) = (*start, 0);
        std::iter::from_fn(move || {
            while ply <= moves.len() && position.occupied().count() >= self.fewest_men {
                let visit = self.at(&position).map(|stop| (ply, position, stop));
                if ply < moves.len() {
                    position = position.after(moves[ply]);
                }
                ply += 1;
                if visit.is_some() {
                    return visit;
                }
            }
            None
        })
    }

    /// Where each of the player's games with this colour left the repertoire. A game that comes back by another order
    /// of moves has not left. The page tells of a name that was not found.
    pub fn outings(&self, store: &Store, games: &Games) -> Result<(Vec<Outing>, Page), Error> {
        let mut outings = Vec::new();
        let page = games.each(store, (self.side, false), |game, start, moves| {
            let Some((before, position, stop)) = self.visits(start, moves).last() else { return };
            let leave =
                |&played| Departure { ply: before + 1, position, played, expected: stop.moves.clone() };
            outings.push(Outing { game: game.clone(), departure: moves.get(before).map(leave) });
        })?;
        Ok((outings, page))
    }

    /// At most so many of the replies that have no answer, the commonest first. Games in which the player had the other
    /// colour do not count. A game counts once in each position, by its first visit.
    pub fn gaps(&self, store: &Store, games: &Games, most: usize) -> Result<(Vec<Gap>, Page), Error> {
        let (mut replies, mut seen) = (FxHashMap::<u64, (&Stop, Vec<(Move, u64)>)>::default(), Vec::new());
        let page = games.each(store, (self.side, true), |_, start, moves| {
            seen.clear();
            for (ply, position, stop) in self.visits(start, moves) {
                let (key, Some(&reply)) = (position.zobrist(), moves.get(ply)) else { continue };
                if position.turn() != self.side && !seen.contains(&key) {
                    seen.push(key);
                    let (_, counts) = replies.entry(key).or_insert((stop, Vec::new()));
                    match counts.iter_mut().find(|(known, _)| *known == reply) {
                        Some((_, games)) => *games += 1,
                        None => counts.push((reply, 1)),
                    }
                }
            }
        })?;
        let mut gaps = Vec::new();
        for (Stop { position, .. }, counts) in replies.values() {
            let of: u64 = counts.iter().map(|(_, games)| games).sum();
            let is_open = |after: Position| self.moves_at(&after).is_empty() && after.outcome().is_none();
            let open = counts.iter().filter(|(reply, _)| is_open(position.after(*reply)));
            gaps.extend(open.map(|&(reply, games)| (position, reply, games, of)));
        }
        gaps.sort_by_key(|(at, reply, games, _)| {
            (Reverse(*games), at.fullmove_number(), at.zobrist(), reply.to_bits())
        });
        let gap = |(position, reply, games, of)| Gap { line: self.way_through(position, reply), games, of };
        Ok((gaps.into_iter().take(most).map(gap).collect(), page))
    }
}
