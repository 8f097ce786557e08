//! The openings of one player's games with one colour.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ferz_chess::{Color, Game, Move, Position};
use ferz_store::{Error, Page, Query, Store};
use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

use crate::openings::Openings;

/// How far into each game the opening is taken to go.
const PLIES: usize = 40;
/// With fewer games than this, even one game shows a habit.
const FEW_GAMES: u64 = 20;
/// The most moves that the engine is asked about.
const MOST_CHECKED: usize = 200;
pub(crate) const START: usize = 0;

/// Some games, and how they ended for the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "OpponentTally")]
#[non_exhaustive]
pub struct Tally {
    /// All, unfinished ones included.
    pub games: u64,
    /// Those that the opponent won.
    pub wins: u64,
    /// Those drawn.
    pub draws: u64,
    /// Those that the opponent lost.
    pub losses: u64,
}

impl Tally {
    fn of(result: &str, side: Color) -> Self {
        let (won, lost) = side.pick(("1-0", "0-1"), ("0-1", "1-0"));
        let [wins, draws, losses] = [won, "1/2-1/2", lost].map(|text| u64::from(result == text));
        Self { games: 1, wins, draws, losses }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }

    pub(crate) fn finished(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The opponent's share of the points, if any game was finished.
    pub fn score(self) -> Option<f64> {
        (self.finished() > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / self.finished() as f64)
    }
}

/// Such as `12 games, 46%`.
impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let score = self.score().map(|score| format!(", {:.0}%", 100.0 * score)).unwrap_or_default();
        f.pad(&format!("{} game{}{score}", self.games, if self.games == 1 { "" } else { "s" }))
    }
}

/// A position that the opponent has had.
#[derive(Debug)]
pub(crate) struct Spot {
    pub position: Position,
    pub tally: Tally,
    /// The commonest first.
    pub moves: Vec<Step>,
    /// The fewest plies in which it was reached.
    pub ply: usize,
    /// The number of the last game that was here.
    last_game: u64,
    /// The spot and the step before it on the commonest way there.
    arrival: Option<(usize, Step)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub mv: Move,
    pub to: usize,
    pub tally: Tally,
}

/// What a player has had on the board in the first twenty moves. A game counts once in each position, by its first
/// visit, and only if it began from the usual start.
#[derive(Debug)]
pub struct Habits {
    pub(crate) side: Color,
    pub(crate) names: BTreeSet<String>,
    /// Of each game, only as far as one move past the last position that another has.
    pub(crate) spots: Vec<Spot>,
    by_key: FxHashMap<u64, usize>,
    games: Openings,
}

impl Habits {
    /// Reads the games among `query` in which `name` had `side`. The page tells of a name that was not found.
    pub fn of(store: &Store, name: &str, side: Color, mut query: Query) -> Result<(Self, Page), Error> {
        match side {
            Color::White => query.white = Some(name.into()),
            Color::Black => query.black = Some(name.into()),
        }
        let (mut names, mut games) = (BTreeSet::new(), Openings::default());
        let page = store.each_main_line(&query, |game, start, moves| {
            if start.repeats(&Position::START) {
                names.insert(side.pick(&game.white, &game.black).clone());
                games.add(&moves[..moves.len().min(PLIES)], Tally::of(&game.result, side));
            }
        })?;
        let (spots, by_key) = Default::default();
        let mut habits = Self { side, names, spots, by_key, games: Openings::default() };
        habits.spot_for(&Position::START, 0);
        for (moves, result) in &games.all {
            let are_few = (games.all.len() as u64) < FEW_GAMES;
            habits.add(if are_few { moves } else { games.common_part(moves) }, *result);
        }
        habits.link();
        Ok((Self { games, ..habits }, page))
    }

    fn spot_for(&mut self, position: &Position, ply: usize) -> usize {
        let index = *self.by_key.entry(position.zobrist()).or_insert(self.spots.len());
        match self.spots.get_mut(index) {
            Some(spot) => spot.ply = spot.ply.min(ply),
            None => {
                let (tally, moves) = Default::default();
                self.spots.push(Spot { position: *position, tally, moves, ply, last_game: 0, arrival: None });
            }
        }
        index
    }

    fn add(&mut self, moves: &[Move], result: Tally) {
        let (game, mut index) = (self.tally().games + 1, START);
        for ply in 0..=moves.len() {
            let next =
                moves.get(ply).map(|&mv| (mv, self.spot_for(&self.spots[index].position.after(mv), ply + 1)));
            let spot = &mut self.spots[index];
            let is_first_visit = std::mem::replace(&mut spot.last_game, game) != game;
            let counted = if is_first_visit { result } else { Tally::default() };
            spot.tally.add(counted);
            let Some((mv, to)) = next else { break };
            match spot.moves.iter_mut().find(|step| step.mv == mv) {
                Some(step) => step.tally.add(counted),
                None => spot.moves.push(Step { mv, to, tally: counted }),
            }
            index = to;
        }
    }

    /// Sorts the moves, and finds the ways. A way only ever gains plies, so that it has no cycle.
    fn link(&mut self) {
        for from in 0..self.spots.len() {
            self.spots[from].moves.sort_by_key(|step| (Reverse(step.tally.games), step.mv.to_bits()));
            for at in 0..self.spots[from].moves.len() {
                let (step, ply) = (self.spots[from].moves[at], self.spots[from].ply);
                let next = &mut self.spots[step.to];
                if ply < next.ply
                    && next.arrival.is_none_or(|(_, other)| other.tally.games < step.tally.games)
                {
                    next.arrival = Some((from, step));
                }
            }
        }
    }

    /// All the games.
    pub fn tally(&self) -> Tally {
        self.spots[START].tally
    }

    /// What was played from a position in these games, by either side, the commonest first.
    pub fn moves_at(&self, position: &Position) -> Vec<(Move, Tally)> {
        if let Some((next, result)) = self.games.only_game_at(position) {
            return Vec::from_iter(next.map(|mv| (mv, result)));
        }
        let steps = self.at(position).into_iter().flat_map(|spot| &self.spots[spot].moves);
        steps.filter(|step| step.tally.games > 0).map(|step| (step.mv, step.tally)).collect()
    }

    /// The moves that the opponent plays most often, for the engine to check.
    pub fn usual_moves(&self) -> Vec<(Position, Move)> {
        self.usual_steps().into_iter().map(|(spot, step)| (self.spots[spot].position, step.mv)).collect()
    }

    pub(crate) fn usual_steps(&self) -> Vec<(usize, Step)> {
        let own = self.spots.iter().enumerate().filter(|(_, spot)| spot.position.turn() == self.side);
        let steps = own.flat_map(|(index, spot)| spot.moves.iter().map(move |&step| (index, step)));
        let mut steps = Vec::from_iter(steps.filter(|(_, step)| self.is_habit(step)));
        steps.sort_by_key(|&(spot, step)| (Reverse(step.tally.games), self.spots[spot].ply));
        steps.truncate(MOST_CHECKED);
        steps
    }

    pub(crate) fn is_habit(&self, step: &Step) -> bool {
        step.tally.games > u64::from(self.tally().games >= FEW_GAMES)
    }

    /// The games that reached a position.
    pub(crate) fn tally_at(&self, position: &Position) -> Option<Tally> {
        let shared = self.at(position).map(|spot| self.spots[spot].tally);
        shared.or_else(|| Some(self.games.only_game_at(position)?.1))
    }

    fn at(&self, position: &Position) -> Option<usize> {
        self.by_key.get(&position.zobrist()).copied()
    }

    /// The commonest way to a spot, and then any further move.
    pub(crate) fn way(&self, spot: usize, then: Option<Move>) -> Game {
        let steps =
            std::iter::successors(self.spots[spot].arrival, |&(before, _)| self.spots[before].arrival);
        let mut game = Game::default();
        Vec::from_iter(steps)
            .iter()
            .rev()
            .map(|(_, step)| step.mv)
            .chain(then)
            .for_each(|mv| _ = game.play(mv));
        game
    }
}
