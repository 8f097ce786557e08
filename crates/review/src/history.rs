//! What a search is told of the moves before a position.

use std::collections::HashMap;

use ferz_chess::{Game, Move, Position, Setup};
use ferz_formats::pgn;

const FIFTY_MOVES: usize = 100;

/// A game's main line: each position, with the move played from it.
pub(crate) struct MainLine {
    pub plies: Vec<(Position, Option<Move>)>,
    /// Whether each position leads, with no capture or pawn move, to a draw that nobody claimed.
    ignores_claims: Vec<bool>,
}

impl MainLine {
    pub fn of(game: &pgn::Game) -> Self {
        let plies: Vec<_> = game.positions().zip(game.moves()).collect();
        // A game that was won in its last position went on there too.
        let played_on = plies.len() + usize::from(game.result().winner().is_some());
        let positions: Vec<Position> = game.positions().take(played_on).collect();
        let mut times_seen = HashMap::new();
        let could_be_claimed = |position: &Position| {
            let times = times_seen.entry(position.zobrist()).or_insert(0);
            *times += 1;
            *times >= 3 || position.halfmove_clock() as usize >= FIFTY_MOVES
        };
        let mut ignores_claims: Vec<bool> = positions.iter().map(could_be_claimed).collect();
        for index in (1..positions.len()).rev() {
            ignores_claims[index - 1] |= ignores_claims[index] && positions[index].halfmove_clock() > 0;
        }
        Self { plies, ignores_claims }
    }

    /// The game up to the move at `index`, from as far back as a repetition or an exchange could matter.
    ///
    /// A search takes every draw that can be claimed. Where the players did not, it is shown nothing to claim by.
    pub fn history(&self, index: usize) -> Game {
        const LONGEST_EXCHANGE: usize = 10;
        let (before, position) = (&self.plies[..index], self.plies[index].0);
        if self.ignores_claims[index] && position.halfmove_clock() > 0 {
            let mut setup = Setup::from(position);
            setup.halfmove_clock = 0;
            return Game::new(setup.validate().unwrap_or(position));
        }
        let wanted = (position.halfmove_clock() as usize).clamp(LONGEST_EXCHANGE, FIFTY_MOVES);
        let kept = before.iter().rev().take(wanted).take_while(|(_, mv)| mv.is_some()).count();
        let recent = &before[before.len() - kept..];
        let mut game = Game::new(recent.first().map_or(position, |&(start, _)| start));
        match recent.iter().flat_map(|&(_, mv)| mv).try_for_each(|mv| game.play(mv)) {
            Ok(()) => game,
            Err(_) => Game::new(position),
        }
    }
}
