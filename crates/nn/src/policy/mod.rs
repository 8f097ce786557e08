//! The policy network, which says how promising each move looks. docs/design/mcts.md describes it.

pub(crate) mod features;

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bytemuck::{cast_slice, cast_slice_mut};
use ferz_chess::{Move, Position};
use ferz_formats::Envelope;

use self::features::{PolicyInputs, ROWS};
use crate::file::NetworkError;
use crate::simd::{Block, LANES};

/// Neurons in the hidden layer. The first is always 1, which gives each row a bias.
pub const WIDTH: usize = 64;
/// What stands for 1 in a weight or a neuron.
pub const ONE: i16 = 512;
/// A neuron lies between nothing and this.
pub const CEILING: i16 = ONE;

/// The policy's file.
pub const POLICY: Envelope = Envelope { name: "policy", magic: b"FERZPLCY", latest: 1 };
const FILE_BYTES: usize = Envelope::HEADER_BYTES + 2 * ROWS * WIDTH + Envelope::CHECKSUM_BYTES;

type Row = [Block; WIDTH / LANES];

/// A policy network: the guide of the tree search.
///
/// ```
/// use ferz_chess::Position;
/// use ferz_nn::Policy;
///
/// let queen_hangs: Position = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3".parse()?;
/// assert_eq!(Policy::embedded().priors(&queen_hangs)[0].0.to_string(), "f3h4");
/// # Ok::<(), ferz_chess::FenError>(())
/// ```
#[derive(Clone)]
pub struct Policy {
    rows: Vec<Row>,
}

impl Policy {
    /// The policy that is built into this program.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: OnceLock<Arc<Policy>> = OnceLock::new();
        let unpack = || Self::from_bytes(include_bytes!("../../ferz.policy"));
        EMBEDDED.get_or_init(|| Arc::new(unpack().expect("the build embedded a sound policy"))).clone()
    }

    /// Reads a policy file.
    ///
    /// # Errors
    /// If it cannot be read, or is no whole policy of a known format.
    pub fn load(path: &Path) -> Result<Self, NetworkError> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads the contents of a policy file.
    ///
    /// # Errors
    /// If they are no whole policy of a known format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let (_, body) = POLICY.open(bytes)?;
        if bytes.len() != FILE_BYTES {
            return Err(NetworkError::Shape);
        }
        Ok(Self::from_weights(body.as_chunks().0.iter().copied().map(i16::from_le_bytes)))
    }

    /// The contents of a policy file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = cast_slice::<_, i16>(&self.rows).iter().flat_map(|weight| weight.to_le_bytes());
        POLICY.seal(POLICY.latest, &weights.collect::<Vec<_>>())
    }

    /// The chance that the policy gives each legal move, the likeliest first.
    pub fn priors(&self, position: &Position) -> Vec<(Move, f32)> {
        let moves = position.legal_moves();
        let mut priors = vec![0.0; moves.len()];
        self.logits(position, &moves, &mut priors);
        softmax(&mut priors, 1.0);
        let mut priors: Vec<_> = moves.iter().copied().zip(priors).collect();
        priors.sort_by(|a, b| b.1.total_cmp(&a.1));
        priors
    }

    /// Row after row. It is for Ferz's trainer, and no part of the stable interface.
    #[doc(hidden)]
    pub fn from_weights(weights: impl Iterator<Item = i16>) -> Self {
        let mut rows = vec![Row::default(); ROWS];
        cast_slice_mut(&mut rows).iter_mut().zip(weights).for_each(|(slot, weight)| *slot = weight);
        Self { rows }
    }

    /// The raw output for each of `moves`. It is for Ferz's search, as above.
    #[doc(hidden)]
    #[inline(always)]
    pub fn logits(&self, position: &Position, moves: &[Move], logits: &mut [f32]) {
        let seen = PolicyInputs::new(position);
        let mut hidden = [0; WIDTH];
        seen.for_each_input(
            #[inline(always)]
            |row| self.add_row(row, &mut hidden),
        );
        for neuron in &mut hidden {
            *neuron = (*neuron).clamp(0, CEILING);
        }
        hidden[0] = ONE;
        for (&mv, logit) in moves.iter().zip(logits) {
            let mut sum = [0; WIDTH];
            for row in seen.move_rows(mv) {
                self.add_row(row, &mut sum);
            }
            let mut product = 0;
            for index in 0..WIDTH {
                product += i32::from(sum[index]) * i32::from(hidden[index]);
            }
            *logit = product as f32 / (f32::from(ONE) * f32::from(ONE));
        }
    }

    #[inline(always)]
    fn add_row(&self, row: usize, sums: &mut [i16; WIDTH]) {
        let weights: &[i16; WIDTH] = bytemuck::cast_ref(&self.rows[row]);
        for index in 0..WIDTH {
            sums[index] = sums[index].wrapping_add(weights[index]);
        }
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Policy({ROWS} rows of {WIDTH})")
    }
}

/// Turns logits into chances; a higher `temperature` makes them more even. It avoids the system's `exp`,
/// which differs between platforms.
#[inline(always)]
pub fn softmax(logits: &mut [f32], temperature: f32) {
    const SQUARINGS: u32 = 10;
    const LOWEST: f32 = -30.0;
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in logits.iter_mut() {
        let mut power = 1.0 + ((*logit - highest) / temperature).max(LOWEST) / (1 << SQUARINGS) as f32;
        for _ in 0..SQUARINGS {
            power *= power;
        }
        *logit = power;
    }
    let total: f32 = logits.iter().sum();
    for logit in logits {
        *logit /= total;
    }
}
