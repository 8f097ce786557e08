//! Labelled positions, and the shard files that hold them. docs/training.md describes the format.

use std::io::Write;
use std::path::{Path, PathBuf};

use bytemuck::{Pod, Zeroable};
use ferz_chess::{Board, Color, Position};
use ferz_formats::Output;
use memmap2::Mmap;

use crate::TrainError;

const MAGIC: &[u8; 8] = b"FERZDATA";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;
const NO_SCORE: i16 = i16::MIN;
const NO_RESULT: u8 = 3;

/// A position with a score, a game result, or both, each for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    board: [u8; 24],
    score: [u8; 2],
    black_to_move: u8,
    half_points: u8,
}

impl Sample {
    /// A sample with no result yet. The score is in the network's units.
    pub fn new(position: &Position, score: Option<i32>) -> Self {
        let score = score.map_or(NO_SCORE, |score| score.clamp(-32_000, 32_000) as i16);
        Self {
            board: position.board().pack().unwrap_or_default(),
            score: score.to_le_bytes(),
            black_to_move: position.turn().index() as u8,
            half_points: NO_RESULT,
        }
    }

    /// Records who won the game; nobody, in a draw.
    pub fn set_winner(&mut self, winner: Option<Color>) {
        self.half_points = winner.map_or(1, |winner| if winner == self.turn() { 2 } else { 0 });
    }

    /// The board; empty if the sample is damaged.
    #[inline(always)]
    pub fn board(&self) -> Board {
        Board::unpack(&self.board).unwrap_or(Board::EMPTY)
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        if self.black_to_move == 0 { Color::White } else { Color::Black }
    }

    /// The score.
    #[inline(always)]
    pub fn score(&self) -> Option<i32> {
        Some(i16::from_le_bytes(self.score)).filter(|&score| score != NO_SCORE).map(i32::from)
    }

    /// The result: 0, 0.5 or 1.
    #[inline(always)]
    pub fn result(&self) -> Option<f32> {
        (self.half_points < NO_RESULT).then(|| f32::from(self.half_points) / 2.0)
    }
}

/// A file of samples, mapped into memory. It must not be changed while it is open.
#[derive(Debug)]
pub struct Shard(Mmap);

impl Shard {
    /// Opens a shard and checks all of it.
    ///
    /// # Errors
    /// If it cannot be read, or is no whole shard of a known format.
    pub fn open(path: &Path) -> Result<Self, TrainError> {
        let file = std::fs::File::open(path).map_err(|error| TrainError::file(path, error))?;
        #[expect(unsafe_code)]
        // SAFETY: shards are written under another name and renamed, so an open one does not change.
        let bytes = unsafe { Mmap::map(&file) }.map_err(|error| TrainError::file(path, error))?;
        let body =
            check_envelope(&bytes, MAGIC, VERSION, "shard").map_err(|cause| TrainError::file(path, cause))?;
        if !body.len().is_multiple_of(size_of::<Sample>()) {
            return Err(TrainError::file(path, "the shard ends in part of a sample"));
        }
        Ok(Self(bytes))
    }

    /// The samples, in the order in which they were made.
    pub fn samples(&self) -> &[Sample] {
        bytemuck::cast_slice(&self.0[HEADER_BYTES..self.0.len() - CHECKSUM_BYTES])
    }
}

/// What lies between a file's name and version and its closing CRC-32.
pub(crate) fn check_envelope<'a>(
    bytes: &'a [u8],
    magic: &[u8; 8],
    version: u32,
    kind: &str,
) -> Result<&'a [u8], String> {
    let rest = bytes.strip_prefix(magic).ok_or_else(|| format!("not a Ferz {kind}"))?;
    let damaged = || format!("the {kind} is damaged or cut short: its checksum does not match");
    let (found, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let found = u32::from_le_bytes(*found);
    if found != version {
        return Err(format!(
            "{kind} format {found} is unknown to this release, which reads format {version}"
        ));
    }
    let (body, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
    let is_whole = crc32fast::hash(&bytes[..bytes.len() - CHECKSUM_BYTES]) == u32::from_le_bytes(*checksum);
    if is_whole { Ok(body) } else { Err(damaged()) }
}

/// Writes a [`Shard`], which takes its name only when it is finished.
#[derive(Debug)]
pub struct ShardWriter {
    path: PathBuf,
    output: Output,
    checksum: crc32fast::Hasher,
}

impl ShardWriter {
    /// Starts a shard.
    ///
    /// # Errors
    /// If the file cannot be made.
    pub fn create(path: &Path) -> Result<Self, TrainError> {
        let mut writer =
            Self { path: path.to_owned(), output: Output::create(path)?, checksum: Default::default() };
        writer.put(MAGIC)?;
        writer.put(&VERSION.to_le_bytes())?;
        Ok(writer)
    }

    fn put(&mut self, bytes: &[u8]) -> Result<(), TrainError> {
        self.checksum.update(bytes);
        self.output.write_all(bytes).map_err(|error| TrainError::file(&self.path, error))
    }

    /// Adds samples.
    ///
    /// # Errors
    /// If they cannot be written.
    pub fn write(&mut self, samples: &[Sample]) -> Result<(), TrainError> {
        self.put(bytemuck::cast_slice(samples))
    }

    /// Ends the shard.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn finish(mut self) -> Result<(), TrainError> {
        self.put(&self.checksum.clone().finalize().to_le_bytes())?;
        Ok(self.output.finish()?)
    }
}
