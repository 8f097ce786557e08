//! The chapters as one graph of positions.

use ferz_chess::{Color, Game, Move, Position};
use ferz_formats::pgn::NodeId;
use rustc_hash::FxHashMap;

use crate::chapter::{Chapter, counted, walk};

/// A node of one chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The chapter's index.
    pub chapter: usize,
    /// The node.
    pub node: NodeId,
}

/// A position of the repertoire.
#[derive(Clone, Debug)]
pub struct Stop {
    /// The position, with the counters of the first way there.
    pub position: Position,
    /// What the chapters play from it, the main move first.
    pub moves: Vec<Move>,
    /// Wherever it stands in them. There is at least one.
    pub places: Vec<Place>,
    /// The stop and the move before it, on the first way there.
    arrival: Option<(usize, Move)>,
    /// Differs if that way does.
    pub(crate) way: u64,
}

/// Every position of a repertoire, once.
#[derive(Clone, Debug)]
pub struct Lines {
    pub(crate) side: Color,
    stops: Vec<Stop>,
    by_key: FxHashMap<u64, usize>,
    /// A game with fewer men left cannot come back.
    pub(crate) fewest_men: u32,
}

impl Lines {
    pub(crate) fn new(side: Color, chapters: &[Chapter]) -> Self {
        let mut lines = Self { side, stops: Vec::new(), by_key: FxHashMap::default(), fewest_men: u32::MAX };
        let mut playable =
            Vec::from_iter(chapters.iter().enumerate().filter(|(_, it)| it.game.is_playable()));
        // A chapter that starts further on then finds the way to its start.
        playable.sort_by_key(|(_, chapter)| !chapter.game.start().repeats(&Position::START));
        for (chapter, Chapter { game, .. }) in playable {
            let mut stops_of_nodes = FxHashMap::default();
            for (node, position) in walk(game.root(), side) {
                let arrival = node.parent().map(|parent| stops_of_nodes[&parent.id()]).zip(node.mv());
                let index = lines.stop_for(position, arrival);
                stops_of_nodes.insert(node.id(), index);
                let stop = &mut lines.stops[index];
                stop.places.push(Place { chapter, node: node.id() });
                for mv in counted(node, position.turn(), side).filter_map(|child| child.mv()) {
                    if !stop.moves.contains(&mv) {
                        stop.moves.push(mv);
                    }
                }
            }
        }
        lines
    }

    fn stop_for(&mut self, position: Position, arrival: Option<(usize, Move)>) -> usize {
        *self.by_key.entry(position.zobrist()).or_insert_with(|| {
            let way =
                position.zobrist() ^ arrival.map_or(0, |(before, _)| self.stops[before].way.rotate_left(7));
            self.fewest_men = self.fewest_men.min(position.occupied().count());
            self.stops.push(Stop { position, moves: Vec::new(), places: Vec::new(), arrival, way });
            self.stops.len() - 1
        })
    }

    /// Every position, line by line.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// This position, by whatever order of moves it is reached.
    pub fn at(&self, position: &Position) -> Option<&Stop> {
        self.by_key.get(&position.zobrist()).map(|&index| &self.stops[index])
    }

    /// What is played from a position, the main move first.
    pub fn moves_at(&self, position: &Position) -> &[Move] {
        self.at(position).map_or(&[], |stop| &stop.moves)
    }

    /// The moves that no chapter has here, but that lead to a position of the repertoire.
    pub fn transpositions(&self, position: &Position) -> Vec<Move> {
        let transposes =
            |&mv: &Move| !self.moves_at(position).contains(&mv) && self.at(&position.after(mv)).is_some();
        position.legal_moves().iter().copied().filter(transposes).collect()
    }

    /// The user's own moves, the earliest first.
    pub fn own_moves(&self) -> Vec<(Position, Move)> {
        let mut stops = Vec::from_iter(self.own_stops());
        stops.sort_by_key(|stop| stop.position.fullmove_number());
        stops.into_iter().flat_map(|stop| stop.moves.iter().map(|&mv| (stop.position, mv))).collect()
    }

    /// The positions in which the user has a move to remember.
    pub fn own_stops(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| stop.position.turn() == self.side && !stop.moves.is_empty())
    }

    /// The first way to a move of the repertoire, or to a reply, with that move.
    pub fn way_through(&self, position: &Position, mv: Move) -> Game {
        let mut way =
            self.at(position).map_or_else(|| Game::new(*position), |stop| self.way_to(stop, usize::MAX));
        let _ = way.play(mv);
        way
    }

    /// At most the last `plies` of the first way to a stop.
    pub(crate) fn way_to<'a>(&'a self, mut stop: &'a Stop, plies: usize) -> Game {
        let mut moves = Vec::new();
        while let Some((before, mv)) = stop.arrival.filter(|_| moves.len() < plies) {
            moves.push(mv);
            stop = &self.stops[before];
        }
        let mut game = Game::new(stop.position);
        moves.into_iter().rev().for_each(|mv| _ = game.play(mv));
        game
    }
}
