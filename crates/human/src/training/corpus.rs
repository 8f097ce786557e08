//! The samples of all the games, in a file of blocks: made once, and read in every epoch.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use rayon::prelude::*;

use super::sample::Sample;
use crate::RatedGame;
use crate::glance::Glancer;

pub(super) const BLOCK_GAMES: usize = 32;
/// One block in this many is held out, up to [`MOST_HELD_OUT`].
const HELD_OUT_EVERY: usize = 40;
const MOST_HELD_OUT: usize = 100;
/// Games share their first plies, so fewer of those are kept, the earlier they are.
const OPENING_PLIES: u64 = 10;
/// A block starts with its length, its number of samples and the fingerprint of its games.
const HEADER_BYTES: u64 = 16;

#[derive(Clone, Copy)]
struct Block {
    start: u64,
    length: u32,
    samples: u32,
    fingerprint: u64,
}

pub(super) struct Corpus {
    file: File,
    blocks: Vec<Block>,
    /// The blocks that this run has made or met again. Those after them are from an earlier run.
    confirmed: usize,
    glancers: Vec<Glancer>,
}

impl Corpus {
    /// Opens the file, or makes it. A block that was cut short is passed over.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let (size, mut blocks, mut end) = (file.metadata()?.len(), Vec::new(), 0);
        let mut header = [0; HEADER_BYTES as usize];
        while file.seek(SeekFrom::Start(end)).and_then(|_| file.read_exact(&mut header)).is_ok() {
            let (header, start) = (u128::from_le_bytes(header), end + HEADER_BYTES);
            let (length, samples, fingerprint) =
                (header as u32, (header >> 32) as u32, (header >> 64) as u64);
            end = start + u64::from(length);
            if end > size {
                break;
            }
            blocks.push(Block { start, length, samples, fingerprint });
        }
        Ok(Self { file, blocks, confirmed: 0, glancers: Vec::new() })
    }

    /// Adds a block for each [`BLOCK_GAMES`] of `games`, unless the file has it from an earlier run.
    pub fn add(&mut self, games: &[RatedGame]) -> io::Result<()> {
        let mut fresh: Vec<_> = games.chunks(BLOCK_GAMES).collect();
        while let (Some(games), Some(block)) = (fresh.first(), self.blocks.get(self.confirmed))
            && block.fingerprint == fingerprint(games)
        {
            fresh.remove(0);
            self.confirmed += 1;
        }
        if fresh.is_empty() {
            return Ok(());
        }
        let mut end = self.finish()?;
        self.glancers.resize_with(fresh.len().max(self.glancers.len()), Glancer::new);
        let made: Vec<_> = fresh
            .par_iter()
            .zip(&mut self.glancers)
            .map(|(games, glancer)| samples(games, glancer))
            .collect();
        for (games, (bytes, samples)) in fresh.into_iter().zip(made) {
            let (length, fingerprint) = (bytes.len() as u32, fingerprint(games));
            let header = u128::from(length) | u128::from(samples) << 32 | u128::from(fingerprint) << 64;
            self.file.write_all(&header.to_le_bytes())?;
            self.file.write_all(&bytes)?;
            self.blocks.push(Block { start: end + HEADER_BYTES, length, samples, fingerprint });
            (end, self.confirmed) = (end + HEADER_BYTES + u64::from(length), self.confirmed + 1);
        }
        Ok(())
    }

    /// Drops what is left of an earlier run, and goes to the end of the file.
    pub fn finish(&mut self) -> io::Result<u64> {
        self.blocks.truncate(self.confirmed);
        let end = self.blocks.last().map_or(0, |block| block.start + u64::from(block.length));
        self.file.set_len(end)?;
        self.file.seek(SeekFrom::Start(end))
    }

    pub fn is_held_out(block: usize) -> bool {
        block.is_multiple_of(HELD_OUT_EVERY) && block / HELD_OUT_EVERY < MOST_HELD_OUT
    }

    /// The blocks to train on, or else those held out.
    pub fn blocks(&self, held_out: bool) -> Vec<usize> {
        (0..self.blocks.len()).filter(|&block| Self::is_held_out(block) == held_out).collect()
    }

    pub fn samples_in(&self, blocks: &[usize]) -> u64 {
        blocks.iter().map(|&block| u64::from(self.blocks[block].samples)).sum()
    }

    /// Tells one set of games from another.
    pub fn fingerprint(&self) -> u64 {
        self.blocks.iter().fold(0, |hash, block| mix(hash, block.fingerprint))
    }

    /// Replaces `bytes` with the samples of `blocks`.
    pub fn read(&self, blocks: &[usize], bytes: &mut Vec<u8>) -> io::Result<()> {
        bytes.clear();
        for block in blocks.iter().map(|&block| self.blocks[block]) {
            (&self.file).seek(SeekFrom::Start(block.start))?;
            (&self.file).take(block.length.into()).read_to_end(bytes)?;
        }
        Ok(())
    }
}

fn samples(games: &[RatedGame], glancer: &mut Glancer) -> (Vec<u8>, u32) {
    let (mut bytes, mut count, mut rng) = (Vec::new(), 0, fastrand::Rng::with_seed(fingerprint(games)));
    for rated in games {
        for (ply, position) in rated.game.positions()[..rated.game.ply()].iter().enumerate() {
            if rng.u64(..OPENING_PLIES) <= ply as u64 && position.count_moves() > 1 {
                let rating = rated.ratings[position.turn().index()];
                Sample::write(&rated.game, ply, rating, &glancer.glance(position), &mut bytes);
                count += 1;
            }
        }
    }
    (bytes, count)
}

fn fingerprint(games: &[RatedGame]) -> u64 {
    games.iter().fold(0, |hash, rated| {
        let moves = rated.game.moves().iter().map(|mv| u32::from(mv.to_bits()));
        moves
            .chain(rated.ratings)
            .fold(mix(hash, rated.game.start().zobrist()), |hash, n| mix(hash, n.into()))
    })
}

fn mix(hash: u64, number: u64) -> u64 {
    (hash.rotate_left(23) ^ number).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
