//! The network of Stockfish 19, which also reads the threats and pawn pairs that Ferz's does.

use std::io::{self, Read};

use bytemuck::{Pod, cast_slice_mut};
use ferz_chess::{Board, Color, Position};
use ferz_nn::internals::{
    ATTACK_ROWS, Block, HugeSlice, IN_PLACE, Simd, THREAT_ROWS, ThreatDelta, View, accumulate_threats,
    head_index, pack_threat_rows, prefetch_first_tile,
};

use super::layer::{Layer, clipped, squared};
use super::pieces::{PIECE_ROWS, PieceRows, Sums, add_direct, king_of, prefetch_direct};
use super::{BLOCKS, Direct, HEADS, TeacherCache, WIDTH, read_array};

pub(super) const FILE_VERSION: u32 = 0x6A44_8AFA;
/// This network's score for a position that Ferz's scores at 100.
pub(super) const UNITS_PER_HUNDRED: i32 = 102;
/// Enough to hold a position's parent after the parent's siblings and its own.
const RECENT_BOARDS: usize = 16;

pub(super) struct Stockfish19 {
    pieces: PieceRows,
    threats: HugeSlice<Block>,
    threats_direct: Vec<Direct>,
    heads: Vec<Head>,
}

struct Head {
    first: Layer<2>,
    second: Layer<2>,
    output_bias: i32,
    output_weights: Vec<i8>,
}

/// The last few boards, each with its views and its sums by colour.
pub(super) struct RecentBoards {
    boards: [(Board, [View; 2]); RECENT_BOARDS],
    sums: Vec<[Sums; 2]>,
    latest: usize,
    delta: Box<ThreatDelta>,
}

impl Default for RecentBoards {
    fn default() -> Self {
        Self {
            boards: [(Board::EMPTY, Default::default()); RECENT_BOARDS],
            sums: vec![Default::default(); RECENT_BOARDS],
            latest: 0,
            delta: Box::default(),
        }
    }
}

impl RecentBoards {
    /// Of those with the same views, but for the one in `slot`. There is none if it is less work to start afresh.
    #[inline(always)]
    fn nearest(&self, board: &Board, views: [View; 2], slot: usize) -> Option<usize> {
        let (mut nearest, mut least) = (None, board.occupied().count() / 2);
        for (index, (known, known_views)) in self.boards.iter().enumerate() {
            let distance = known.differences(board).count();
            if distance < least && *known_views == views && index != slot {
                (nearest, least) = (Some(index), distance);
            }
        }
        nearest
    }
}

/// Fills `values` from an array of signed LEB128 numbers.
fn read_packed<T: Pod + TryFrom<i64>>(file: &mut impl Read, values: &mut [T]) -> io::Result<()> {
    const MARK: &[u8] = b"COMPRESSED_LEB128";
    let invalid = || io::Error::from(io::ErrorKind::InvalidData);
    if read_array::<u8>(file, MARK.len())? != MARK {
        return Err(invalid());
    }
    let length = read_array::<u32>(file, 1)?[0];
    let mut packed = Vec::new();
    file.take(length.into()).read_to_end(&mut packed)?;
    let mut rest = &packed[..];
    for value in values {
        let number = leb128::read::signed(&mut rest).map_err(|_| invalid())?;
        *value = number.try_into().map_err(|_| invalid())?;
    }
    if rest.is_empty() { Ok(()) } else { Err(invalid()) }
}

impl Stockfish19 {
    pub(super) fn read(file: &mut impl Read) -> io::Result<Self> {
        let mut pieces = PieceRows {
            bias: vec![Block::default(); BLOCKS],
            weights: HugeSlice::zeroed(PIECE_ROWS * BLOCKS),
            direct: vec![[0; HEADS]; PIECE_ROWS],
        };
        read_packed::<i16>(file, cast_slice_mut(&mut pieces.bias))?;
        let mut threats = HugeSlice::zeroed(THREAT_ROWS * BLOCKS / 2);
        let mut threats_direct = vec![[0; HEADS]; THREAT_ROWS];
        for rows in [0..ATTACK_ROWS, ATTACK_ROWS..THREAT_ROWS] {
            let bytes = read_array(file, rows.len() * WIDTH)?;
            pack_threat_rows(&bytes, &mut threats[rows.start * BLOCKS / 2..])
                .ok_or(io::ErrorKind::InvalidData)?;
            read_packed(file, threats_direct[rows].as_flattened_mut())?;
        }
        read_packed::<i16>(file, cast_slice_mut(&mut pieces.weights))?;
        read_packed(file, pieces.direct.as_flattened_mut())?;
        let read_head = |_| -> io::Result<Head> {
            let _hash = read_array::<u32>(file, 1)?;
            Ok(Head {
                first: Layer::read(file, WIDTH)?,
                second: Layer::read(file, 64)?,
                output_bias: read_array(file, 1)?[0],
                output_weights: read_array(file, 128)?,
            })
        };
        Ok(Self {
            pieces,
            threats,
            threats_direct,
            heads: (0..HEADS).map(read_head).collect::<Result<_, _>>()?,
        })
    }

    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, cache: &mut TeacherCache, position: &Position) -> i32 {
        let head = head_index(position);
        let mut products = [Block::default(); WIDTH / 64];
        let mut direct = 0i32;
        let sums = self.sums(simd, cache, position);
        let sides = [(position.turn(), 1), (!position.turn(), -1)];
        for ((color, sign), products) in sides.into_iter().zip(products.chunks_exact_mut(WIDTH / 128)) {
            direct = direct.wrapping_add(sums[color.index()].direct[head].wrapping_mul(sign));
            multiply_halves(simd, &sums[color.index()].accumulator, products);
        }
        direct / 2 / 16 + self.heads[head].run(simd, &products)
    }

    /// Starts from the recent board that is most like this one.
    #[inline(always)]
    fn sums<'a, S: Simd>(&self, simd: S, cache: &'a mut TeacherCache, board: &Board) -> &'a [Sums; 2] {
        let TeacherCache { pieces: by_king, recent } = cache;
        let (views, slot) = (View::both(board), (recent.latest + 1) % RECENT_BOARDS);
        let nearest = recent.nearest(board, views, slot);
        let old = nearest.map_or(Board::EMPTY, |nearest| recent.boards[nearest].0);
        recent.delta.compare(&old, board, views);
        (recent.latest, recent.boards[slot]) = (slot, (*board, views));
        for rows in recent.delta.added.iter().chain(&recent.delta.removed) {
            prefetch_direct(&self.threats_direct, rows);
            rows.iter().for_each(|&row| prefetch_first_tile::<S, 2>(&self.threats, BLOCKS, row));
        }
        for color in Color::ALL {
            let side = color.index();
            match nearest.and_then(|nearest| recent.sums.get_disjoint_mut([nearest, slot]).ok()) {
                Some([start, sums]) if king_of(&old, color) == king_of(board, color) => {
                    let delta = self.pieces.compare::<S>(&old, board, color);
                    self.pieces.apply(simd, Some(&start[side]), &delta, &mut sums[side]);
                }
                Some([start, sums]) => {
                    sums[side] = start[side];
                    for (board, times) in [(&old, -1), (board, 1)] {
                        sums[side].add(simd, self.pieces.sums(simd, by_king, board, color), times);
                    }
                }
                None => recent.sums[slot][side] = *self.pieces.sums(simd, by_king, board, color),
            }
        }
        for (color, sums) in Color::ALL.into_iter().zip(&mut recent.sums[slot]) {
            let rows = recent.delta.of(color);
            add_direct(&self.threats_direct, rows, &mut sums.direct);
            accumulate_threats(simd, &self.threats, IN_PLACE, rows, &mut sums.accumulator);
        }
        &recent.sums[slot]
    }
}

impl Head {
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, products: &[Block]) -> i32 {
        let first = self.first.run(simd, products);
        let from_first = activate(first.as_flattened(), 7);
        let from_second = activate(self.second.run(simd, &[from_first]).as_flattened(), 6);
        let mut output = 0;
        let inputs: [u8; 128] = bytemuck::cast([from_first, from_second]);
        for (&input, &weight) in inputs.iter().zip(&self.output_weights) {
            output += i32::from(input) * i32::from(weight);
        }
        let skip = i64::from(first[1][14]) - i64::from(first[1][15]);
        ((i64::from(self.output_bias) + i64::from(output) + skip) * 9600 / 16_384 / 16) as i32
    }
}

/// The squares of 32 sums, and then the sums clipped.
#[inline(always)]
fn activate(sums: &[i32], shift: u32) -> Block {
    let mut bytes = [0; 64];
    for (index, &sum) in sums[..32].iter().enumerate() {
        (bytes[index], bytes[32 + index]) = (squared(sum, 2 * shift + 7), clipped(sum, shift));
    }
    bytemuck::cast(bytes)
}

/// Clips an accumulator, and multiplies its first half by its second.
#[inline(always)]
fn multiply_halves<S: Simd>(simd: S, sums: &[Block; BLOCKS], products: &mut [Block]) {
    let (zero, top) = (simd.splat16(0), simd.splat16(255));
    for (index, product) in products.iter_mut().enumerate() {
        let mut halves = [zero; 2];
        for (half, result) in halves.iter_mut().enumerate() {
            let mut factors = [zero; 2];
            for (factor, at) in factors.iter_mut().zip([2 * index + half, BLOCKS / 2 + 2 * index + half]) {
                *factor = simd.min16(simd.max16(simd.load(&sums[at]), zero), top);
            }
            // Moved into the signed range and less a half, so that the rounding division by 512 truncates.
            let signed = simd.add16(simd.mul16(factors[0], factors[1]), simd.splat16(i16::MIN));
            let lowered = simd.saturating_sub16(signed, simd.splat16(256));
            *result = simd.add16(simd.fraction16(lowered, simd.splat16(64)), simd.splat16(64));
        }
        simd.store(product, simd.narrow16(halves[0], halves[1]));
    }
}
