//! The chosen games of several PGN files, as one stream.

use std::collections::VecDeque;
use std::num::NonZeroU64;
use std::path::PathBuf;

use ferz_formats::pgn::{Cause, Error, Game, Keep, Reader, Warning};
use ferz_formats::{Encoding, Input};

/// Which games are wanted.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Selection {
    /// The number of readers that share the files.
    pub shards: NonZeroU64,
    /// Only games whose number leaves this remainder by `shards`.
    pub shard: u64,
    /// Only games in which both players are rated, and at least so high.
    pub least_elo: Option<u32>,
    /// Whether damaged games and diagrams are wanted, or are bad games.
    pub keep: Keep,
    /// The encoding of the files, where they are not UTF-8.
    pub encoding: Option<Encoding>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { shards: NonZeroU64::MIN, shard: 0, least_elo: None, keep: Keep::default(), encoding: None }
    }
}

impl Selection {
    fn admits_players(&self, game: &Game) -> bool {
        let rating = |tag| game.tag(tag).and_then(|text| text.trim().parse::<u32>().ok());
        self.least_elo
            .is_none_or(|least| ["WhiteElo", "BlackElo"].into_iter().all(|tag| rating(tag) >= Some(least)))
    }
}

/// What [`Games`] found next.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is a game, so a box would only cost time")]
pub enum Read {
    /// A game and its number, which counts all games of all files from 0, bad and unwanted ones too.
    Game(u64, Game),
    /// A game that is not wanted. Yielding it keeps each step short, however rare the wanted ones are.
    Unwanted,
    /// Something that was passed over or mended.
    Warning(Warning),
    /// A bad game.
    BadGame(Error),
    /// A file that cannot be read, or not to its end.
    BadFile(Error),
}

/// Reads files one after another. It goes on after any error.
#[derive(Debug)]
pub struct Games {
    reader: Option<Reader>,
    paths: VecDeque<PathBuf>,
    selection: Selection,
    count: u64,
    scratch: Game,
    ready: VecDeque<Read>,
}

impl Games {
    /// Each file is opened when its turn comes.
    pub fn open(paths: Vec<PathBuf>, selection: Selection) -> Self {
        let (scratch, ready) = Default::default();
        Self { reader: None, paths: paths.into(), selection, count: 0, scratch, ready }
    }

    /// Reads one input.
    pub fn new(input: Input, selection: Selection) -> Self {
        Self { reader: Some(Reader::new(input).keeping(selection.keep)), ..Self::open(Vec::new(), selection) }
    }

    /// Takes one step, unless the last file has ended.
    fn advance(&mut self) -> Option<()> {
        let Some(reader) = &mut self.reader else {
            match Input::open(self.paths.pop_front()?) {
                Ok(input) => {
                    let input = self.selection.encoding.into_iter().fold(input, Input::with_encoding);
                    self.reader = Some(Reader::new(input).keeping(self.selection.keep));
                }
                Err(error) => self.ready.push_back(Read::BadFile(error.place.with(Cause::Io(error.cause)))),
            }
            return Some(());
        };
        let (found, number) = (reader.read_into(&mut self.scratch), self.count);
        let is_ours = number % self.selection.shards == self.selection.shard;
        if is_ours {
            self.ready.extend(reader.warnings().iter().cloned().map(Read::Warning));
        }
        match found {
            None => self.reader = None,
            Some(Err(error)) if matches!(error.cause, Cause::Io(_) | Cause::NoGames(_)) => {
                self.ready.push_back(Read::BadFile(error));
            }
            Some(found) => {
                self.count += 1;
                self.ready.push_back(match found {
                    Err(error) if is_ours => Read::BadGame(error),
                    Ok(_) if is_ours && self.selection.admits_players(&self.scratch) => {
                        Read::Game(number, self.scratch.clone())
                    }
                    _ => Read::Unwanted,
                });
            }
        }
        Some(())
    }
}

impl Iterator for Games {
    type Item = Read;

    fn next(&mut self) -> Option<Read> {
        while self.ready.is_empty() {
            self.advance()?;
        }
        self.ready.pop_front()
    }
}
