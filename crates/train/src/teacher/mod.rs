//! The teacher: a network of Stockfish's, run in process to label positions.

mod layer;
mod pieces;
mod stockfish15;
mod stockfish19;

use std::io::{self, BufReader, Read};
use std::path::Path;

use bytemuck::{Pod, cast_slice_mut};
use ferz_chess::Position;
use ferz_nn::Level;
use ferz_nn::internals::{LANES, Simd, SimdTask};

use self::pieces::PieceCache;
use self::stockfish15::Stockfish15;
use self::stockfish19::{RecentBoards, Stockfish19};
use crate::TrainError;

const WIDTH: usize = 1024;
const BLOCKS: usize = WIDTH / LANES;
const HEADS: usize = 8;

/// What a row adds straight to each head's output.
type Direct = [i32; HEADS];

/// A stronger network whose scores Ferz's learns from. It is never used in play.
pub struct Teacher(Release);

enum Release {
    Stockfish15(Stockfish15),
    Stockfish19(Stockfish19),
}

/// The sums of boards that were labelled lately.
#[derive(Default)]
pub(crate) struct TeacherCache {
    pieces: PieceCache,
    recent: RecentBoards,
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
    /// If it cannot be read, or is the network of neither Stockfish 19 nor Stockfish 15.1.
    pub fn load(path: &Path) -> Result<Self, TrainError> {
        let file = std::fs::File::open(path).map_err(|error| TrainError::file(path, error))?;
        Self::read(&mut BufReader::new(file)).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidData => {
                TrainError::file(path, "not the whole network of Stockfish 19, or of Stockfish 15.1")
            }
            _ => TrainError::file(path, error),
        })
    }

    fn read(file: &mut impl Read) -> io::Result<Self> {
        let header = read_array::<u32>(file, 3)?;
        // The description, and the hash of the layer that follows.
        io::copy(&mut file.take(u64::from(header[2]) + 4), &mut io::sink())?;
        let release = match header[0] {
            stockfish15::FILE_VERSION => Release::Stockfish15(Stockfish15::read(file)?),
            stockfish19::FILE_VERSION => Release::Stockfish19(Stockfish19::read(file)?),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        };
        if file.read(&mut [0])? == 0 { Ok(Self(release)) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    /// The teacher's score for the side to move, in the units of Ferz's network.
    pub fn evaluate(&self, position: &Position) -> i32 {
        self.label(&mut TeacherCache::default(), &[*position])[0]
    }

    /// Scores for many positions; it is quickest when each is like one shortly before.
    pub(crate) fn label(&self, cache: &mut TeacherCache, positions: &[Position]) -> Vec<i32> {
        let mut scores = self.own_scores(Level::for_training(), cache, positions);
        if matches!(self.0, Release::Stockfish19(_)) {
            scores.iter_mut().for_each(|score| *score = *score * 100 / stockfish19::UNITS_PER_HUNDRED);
        }
        scores
    }

    /// In the teacher's own units.
    fn own_scores(&self, level: Level, cache: &mut TeacherCache, positions: &[Position]) -> Vec<i32> {
        struct Label<'a>(&'a Release, &'a mut TeacherCache, &'a [Position]);

        impl SimdTask for Label<'_> {
            type Output = Vec<i32>;

            #[inline(always)]
            fn run<S: Simd>(self, simd: S) -> Vec<i32> {
                let Self(release, cache, positions) = self;
                let mut scores = Vec::with_capacity(positions.len());
                for position in positions {
                    scores.push(match release {
                        Release::Stockfish15(network) => network.score(simd, &mut cache.pieces, position),
                        Release::Stockfish19(network) => network.score(simd, cache, position),
                    });
                }
                scores
            }
        }

        level.run(Label(&self.0, cache, positions))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn stockfish_19() -> Teacher {
        let path =
            std::env::var_os("FERZ_TEST_TEACHER").expect("FERZ_TEST_TEACHER names Stockfish 19's network");
        Teacher::load(Path::new(&path)).unwrap()
    }

    #[test]
    #[ignore = "needs Stockfish 19's network, named by FERZ_TEST_TEACHER"]
    fn stockfish_19_gives_its_known_values_afresh_and_from_its_cache() {
        let teacher = stockfish_19();
        let lines = include_str!("stockfish19-values.txt").lines().filter_map(|line| line.split_once(';'));
        let (positions, values): (Vec<Position>, Vec<i32>) = lines
            .map(|(fen, value)| (fen.parse::<Position>().unwrap(), value.parse::<i32>().unwrap()))
            .unzip();
        assert_eq!(values.len(), 40);
        for level in Level::available() {
            assert_eq!(
                teacher.own_scores(level, &mut TeacherCache::default(), &positions),
                values,
                "{level}"
            );
        }

        let (mut random, mut game) = (fastrand::Rng::with_seed(1), vec![Position::START]);
        for _ in 0..1500 {
            let parent = game[game.len().saturating_sub(random.usize(1..3))];
            game.push(random.choice(parent.legal_moves()).map_or(Position::START, |mv| parent.after(mv)));
        }
        let afresh: Vec<i32> = game.iter().map(|position| teacher.evaluate(position)).collect();
        assert_eq!(teacher.label(&mut TeacherCache::default(), &game), afresh);
    }
}
