//! One choice that a person made, as bytes.

use ferz_chess::{Game, Move, Position};

use crate::HISTORY;
use crate::glance::Glance;

/// The position some plies ago, the moves since and the move played, the rating, and the number of glances.
const HEADER_BYTES: usize = 32 + 2 * (HISTORY + 1) + 4;

pub(super) struct Sample {
    /// The last few moves of the game.
    pub game: Game,
    pub rating: u32,
    /// The index of the move among the legal ones.
    pub played: usize,
    pub glances: Vec<Glance>,
}

impl Sample {
    /// Writes the choice made at `ply` of `game`.
    pub fn write(game: &Game, ply: usize, rating: u32, glances: &[Glance], bytes: &mut Vec<u8>) {
        let first = ply.saturating_sub(HISTORY);
        bytes.extend(game.positions()[first].pack());
        let moves = game.moves()[first..=ply].iter().map(|mv| mv.to_bits()).chain(std::iter::repeat(0));
        let numbers = moves.take(HISTORY + 1).chain([rating as u16, glances.len() as u16]);
        bytes.extend(numbers.flat_map(u16::to_le_bytes));
        bytes.extend(bytemuck::cast_slice(glances));
    }

    /// The bytes of each sample in a run of them.
    pub fn split(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            let glances = u16::from_le_bytes(*bytes.get(..HEADER_BYTES)?.last_chunk()?);
            bytes.split_off(..HEADER_BYTES + usize::from(glances) * size_of::<Glance>())
        })
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (header, glances) = bytes.split_at_checked(HEADER_BYTES)?;
        let (start, numbers) = header.split_first_chunk()?;
        let number = |index: usize| u16::from_le_bytes([numbers[2 * index], numbers[2 * index + 1]]);
        let mut game = Game::new(Position::unpack(start).ok()?);
        (0..=HISTORY)
            .map_while(|index| Move::from_bits(number(index)))
            .try_for_each(|mv| game.play(mv))
            .ok()?;
        let (mv, moves) = (game.undo()?, game.position().legal_moves());
        let played = moves.iter().position(|&legal| legal == mv)?;
        let glances: Vec<Glance> =
            glances.chunks_exact(size_of::<Glance>()).map(bytemuck::pod_read_unaligned).collect();
        (glances.len() == moves.len()).then_some(Self {
            game,
            rating: number(HISTORY + 1).into(),
            played,
            glances,
        })
    }
}
