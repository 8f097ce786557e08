//! A main line as bytes: [`USUAL_START`] or a packed position, and then 16 bits for each move, which are 0 for a null
//! move. A game that is not of chess or Chess960 has no bytes.

use ferz_chess::{Move, Position};
use ferz_formats::pgn::{Game, Playable};

/// No packed position begins with it.
const USUAL_START: u8 = 0;

pub(super) fn pack<P: Playable>(game: &Game<P>) -> Vec<u8> {
    let Some(start) = game.chess_positions().next() else { return Vec::new() };
    let mut bytes = if start == Position::START { vec![USUAL_START] } else { start.pack().into() };
    bytes
        .extend(ferz_query::tags::chess_moves(game).flat_map(|mv| mv.map_or(0, Move::to_bits).to_le_bytes()));
    bytes
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub start: Position,
    moves: &'a [[u8; 2]],
}

impl<'a> Line<'a> {
    #[inline]
    pub fn unpack(bytes: &'a [u8]) -> Option<Self> {
        let (start, moves) = match bytes.split_first()? {
            (&USUAL_START, moves) => (Position::START, moves),
            _ => bytes
                .split_first_chunk()
                .and_then(|(start, moves)| Some((Position::unpack(start).ok()?, moves)))?,
        };
        Some(Self { start, moves: moves.as_chunks().0 })
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Option<Move>> + 'a {
        self.moves.iter().map(|&bits| Move::from_bits(u16::from_le_bytes(bits)))
    }

    /// Every position, with the move that was played from it.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = (Position, Option<Move>)> + 'a {
        let mut position = self.start;
        self.moves().chain([None]).map(move |mv| {
            let next = position.advance(mv);
            (std::mem::replace(&mut position, next), mv)
        })
    }

    /// The ply at which `wanted` first stood, and the move from there.
    #[inline]
    pub fn first_visit(self, wanted: &Position) -> Option<(usize, Option<Move>)> {
        let (ply, (_, next)) =
            self.steps().enumerate().find(|(_, (position, _))| position.repeats(wanted))?;
        Some((ply, next))
    }
}
