//! The teacher: the network that Stockfish 15.1 writes with `export_net`, run in process to label positions.

use std::io::{self, BufReader, Read};
use std::path::Path;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use ferz_chess::{Bitboard, Board, Color, Position, Role, Square};
use ferz_nn::Level;
use ferz_nn::internals::{
    Block, HugeSlice, LANES, Rows, Simd, SimdTask, accumulate, dot_products, head_index,
};

use crate::TrainError;

const FILE_VERSION: u32 = 0x7AF3_2F20;
const WIDTH: usize = 1024;
const BLOCKS: usize = WIDTH / LANES;
const FEATURES_PER_ZONE: usize = 11 * 64;
const FEATURES: usize = 32 * FEATURES_PER_ZONE;
const HEADS: usize = 8;

/// A stronger network whose scores Ferz's learns from. It is never used in play.
pub struct Teacher {
    bias: Vec<Block>,
    weights: HugeSlice<Block>,
    /// What each feature adds straight to each head's output.
    direct: Vec<[i32; HEADS]>,
    heads: Vec<Head>,
}

struct Head {
    first: Layer,
    /// Its 32 neurons, in two halves.
    second: [Layer; 2],
    output_bias: i32,
    output_weights: Vec<i8>,
}

/// Sixteen neurons, laid out for [`dot_products`].
struct Layer {
    bias: Vec<i32>,
    weights: Vec<Block>,
}

impl Layer {
    fn new(bias: &[i32], by_neuron: &[i8]) -> Self {
        let inputs = by_neuron.len() / 16;
        let mut weights = vec![Block::default(); inputs.max(64) / 4];
        for (index, &weight) in by_neuron.iter().enumerate() {
            let (neuron, input) = (index / inputs, index % inputs);
            cast_slice_mut(&mut weights)[input / 4 * 64 + neuron * 4 + input % 4] = weight;
        }
        Self { bias: bias.to_vec(), weights }
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, inputs: &[Block]) -> [i32; 16] {
        let mut sums = dot_products(simd, inputs, &self.weights);
        for (sum, bias) in sums.iter_mut().zip(&self.bias) {
            *sum = sum.wrapping_add(*bias);
        }
        sums
    }
}

fn read_array<T: Pod>(file: &mut impl Read, length: usize) -> io::Result<Vec<T>> {
    let mut values = vec![T::zeroed(); length];
    file.read_exact(cast_slice_mut(&mut values))?;
    Ok(values)
}

impl Teacher {
    /// Reads the file.
    ///
    /// # Errors
    /// If it cannot be read, or is not Stockfish 15.1's network.
    pub fn load(path: &Path) -> Result<Self, TrainError> {
        let file = std::fs::File::open(path).map_err(|error| TrainError::file(path, error))?;
        Self::read(&mut BufReader::new(file)).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidData => {
                TrainError::file(path, "not the whole network that Stockfish 15.1 writes with `export_net`")
            }
            _ => TrainError::file(path, error),
        })
    }

    fn read(file: &mut impl Read) -> io::Result<Self> {
        let header = read_array::<u32>(file, 3)?;
        if header[0] != FILE_VERSION {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // The description, and the hash of the layer that follows.
        io::copy(&mut file.take(u64::from(header[2]) + 4), &mut io::sink())?;
        let bias = read_array(file, BLOCKS)?;
        let mut weights = HugeSlice::zeroed(FEATURES * BLOCKS);
        file.read_exact(cast_slice_mut(&mut weights))?;
        let direct = read_array(file, FEATURES)?;
        let mut read_head = || -> io::Result<Head> {
            let _hash = read_array::<u32>(file, 1)?;
            let first = Layer::new(&read_array(file, 16)?, &read_array(file, 16 * WIDTH)?);
            let (bias, weights) = (read_array(file, 32)?, read_array(file, 32 * 32)?);
            let second =
                [0, 16].map(|from| Layer::new(&bias[from..][..16], &weights[from * 32..][..16 * 32]));
            Ok(Head {
                first,
                second,
                output_bias: read_array(file, 1)?[0],
                output_weights: read_array(file, 32)?,
            })
        };
        let heads = (0..HEADS).map(|_| read_head()).collect::<Result<_, _>>()?;
        if file.read(&mut [0])? != 0 {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(Self { bias, weights, direct, heads })
    }

    /// The teacher's score for the side to move, in the units that Ferz's network shares.
    pub fn evaluate(&self, position: &Position) -> i32 {
        self.label(&mut TeacherCache::new(self), &[*position])[0]
    }

    /// Scores for many positions; it is quickest when each is like the one before.
    pub(crate) fn label(&self, cache: &mut TeacherCache, positions: &[Position]) -> Vec<i32> {
        struct Label<'a>(&'a Teacher, &'a mut TeacherCache, &'a [Position]);

        impl SimdTask for Label<'_> {
            type Output = Vec<i32>;

            #[inline(always)]
            fn run<S: Simd>(self, simd: S) -> Vec<i32> {
                let mut scores = Vec::with_capacity(self.2.len());
                for position in self.2 {
                    scores.push(self.0.score(simd, self.1, position));
                }
                scores
            }
        }

        Level::default().run(Label(self, cache, positions))
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, cache: &mut TeacherCache, position: &Position) -> i32 {
        let head = head_index(position);
        let mut products = [Block::default(); WIDTH / 64];
        let mut direct = 0i32;
        let sides = [(position.turn(), 1), (!position.turn(), -1)];
        for ((color, sign), products) in sides.into_iter().zip(products.chunks_exact_mut(WIDTH / 128)) {
            let known = &mut cache.0[color.index() * 64 + position.king(color).index()];
            self.update(simd, known, position, color);
            direct = direct.wrapping_add(known.direct[head].wrapping_mul(sign));
            multiply_halves(simd, &known.sums, products);
        }

        let head = &self.heads[head];
        let first = head.first.run(simd, &products);
        let mut inputs = [Block::default()];
        let bytes: &mut [u8] = cast_slice_mut(&mut inputs);
        for (index, &sum) in first[..15].iter().enumerate() {
            bytes[index] = (sum.unsigned_abs().min(1 << 15).pow(2) >> 19).min(127) as u8;
            bytes[15 + index] = (sum >> 6).clamp(0, 127) as u8;
        }
        let second = [head.second[0].run(simd, &inputs), head.second[1].run(simd, &inputs)];
        let mut output = 0;
        for (sum, &weight) in cast_slice::<_, i32>(&second).iter().zip(&head.output_weights) {
            output += (sum >> 6).clamp(0, 127) * i32::from(weight);
        }
        let skip = i64::from(first[15]) * 9600 / 8128;
        ((i64::from(direct / 2) + i64::from(head.output_bias) + i64::from(output) + skip) / 16) as i32
    }

    #[inline(always)]
    fn update<S: Simd>(&self, simd: S, known: &mut Accumulator, position: &Position, color: Color) {
        let mut changed = known.board.differences(position);
        if (changed & known.board.occupied()).count() * 2 > position.occupied().count() {
            (*known, changed) = (self.empty_accumulator(), Bitboard::FULL);
        }
        let king = position.king(color);
        let (added, removed) =
            (rows(position, changed, color, king), rows(&known.board, changed, color, king));
        accumulate(simd, &self.weights, None, (&added, &removed), &mut known.sums);
        for (rows, sign) in [(&added, 1), (&removed, -1)] {
            for &row in rows {
                for (sum, weight) in known.direct.iter_mut().zip(self.direct[usize::from(row)]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        known.board = *position.board();
    }

    #[inline(always)]
    fn empty_accumulator(&self) -> Accumulator {
        let mut empty =
            Accumulator { sums: [Block::default(); BLOCKS], direct: [0; HEADS], board: Board::EMPTY };
        empty.sums.copy_from_slice(&self.bias);
        empty
    }
}

#[inline(always)]
fn rows(board: &Board, squares: Bitboard, color: Color, king: Square) -> Rows {
    let flips = color.pick(0, 56) | if king.file() < 4 { 7 } else { 0 };
    let king = king.index() ^ flips;
    let zone = 4 * (7 - king / 8) + (7 - king % 8);
    let mut rows = Rows::new();
    for square in squares & board.occupied() {
        if let Some(piece) = board.piece_at(square) {
            let plane =
                2 * piece.role.index() + usize::from(piece.color != color && piece.role != Role::King);
            rows.push((zone * FEATURES_PER_ZONE + plane * 64 + (square.index() ^ flips)) as u16);
        }
    }
    rows
}

#[inline(always)]
fn multiply_halves<S: Simd>(simd: S, sums: &[Block; BLOCKS], products: &mut [Block]) {
    let (zero, top) = (simd.splat16(0), simd.splat16(127));
    for (index, product) in products.iter_mut().enumerate() {
        let mut halves = [zero; 2];
        for (half, result) in halves.iter_mut().enumerate() {
            let left = simd.min16(simd.max16(simd.load(&sums[2 * index + half]), zero), top);
            let right = simd.min16(simd.max16(simd.load(&sums[BLOCKS / 2 + 2 * index + half]), zero), top);
            // Less a half, so that the rounding division by 128 truncates.
            *result =
                simd.fraction16(simd.sub16(simd.mul16(left, right), simd.splat16(64)), simd.splat16(256));
        }
        simd.store(product, simd.narrow16(halves[0], halves[1]));
    }
}

#[derive(Clone)]
struct Accumulator {
    sums: [Block; BLOCKS],
    direct: [i32; HEADS],
    board: Board,
}

/// For each side and king square, the last board seen and its accumulator.
pub(crate) struct TeacherCache(Vec<Accumulator>);

impl TeacherCache {
    pub(crate) fn new(teacher: &Teacher) -> Self {
        Self(vec![teacher.empty_accumulator(); 2 * 64])
    }
}
