//! The file from which an event resumes: a line of settings, then a line for each game, all JSON.
//!
//! A game counts once its line is whole. A line cut short by a kill is dropped, and that game is played again.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Error;
use crate::record::Finished;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    ferz_arena_state: u32,
    seed: u64,
    settings: Value,
}

/// Where an event keeps its journal.
pub(crate) enum Place<'a> {
    /// In this file, which stays.
    Named(&'a Path),
    /// In the data folder until the event is over, under a name made from the settings and this text.
    Automatic(String),
}

pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    automatic: bool,
    pub seed: u64,
    /// The games so far, in the order in which they ended, without their moves.
    pub games: Vec<Finished>,
}

impl Journal {
    /// Opens a journal with the same settings, or starts one, as it also does if `fresh`.
    pub fn open(place: &Place, settings: Value, seed: u64, fresh: bool) -> Result<Self, Error> {
        let (path, file) = match place {
            Place::Named(path) => {
                path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| Error::file(path, error))?;
                let busy = || Error::file(path, "another match or tournament is using it");
                (path.to_path_buf(), lock(path)?.ok_or_else(busy)?)
            }
            Place::Automatic(key) => lock_automatic(&(settings.to_string(), key))?,
        };
        let mut journal =
            Self { path, file, automatic: matches!(place, Place::Automatic(_)), seed, games: Vec::new() };
        let header = journal.header()?;
        match header.filter(|_| !fresh) {
            Some(header) if header.ferz_arena_state != VERSION => {
                return Err(Error::file(&journal.path, "it was saved by another version of Ferz"));
            }
            Some(header) => match difference(&header.settings, &settings) {
                Some(setting) => {
                    let cause =
                        format!("`{setting}` has changed since it was saved; undo that, or use --fresh");
                    return Err(Error::file(&journal.path, cause));
                }
                None => journal.seed = header.seed,
            },
            None => {
                journal.cut(0)?;
                journal.append(&Header { ferz_arena_state: VERSION, seed, settings })?;
            }
        }
        let mut games = Vec::new();
        journal.replay(|game| {
            games.push(Finished { sheet: None, ..game });
            Ok(())
        })?;
        journal.games = games;
        Ok(journal)
    }

    /// The first line, or `None` if there is not yet a game to lose.
    fn header(&self) -> Result<Option<Header>, Error> {
        let (mut reader, mut line) = (BufReader::new(&self.file), Vec::new());
        reader.read_until(b'\n', &mut line).map_err(|error| Error::file(&self.path, error))?;
        let alone = reader.fill_buf().is_ok_and(<[u8]>::is_empty);
        match serde_json::from_slice(&line) {
            Ok(header) => Ok((!alone).then_some(header)),
            Err(_) if line.is_empty() || (alone && line.starts_with(b"{\"ferz_arena_state")) => Ok(None),
            Err(_) => Err(Error::file(&self.path, "it is not the saved state of a match or tournament")),
        }
    }

    /// Reads each game again, with its moves.
    pub fn replay(&self, mut each: impl FnMut(Finished) -> Result<(), Error>) -> Result<(), Error> {
        let failure = |error: io::Error| Error::file(&self.path, error);
        (&self.file).rewind().map_err(failure)?;
        let (mut reader, mut line, mut length) = (BufReader::new(&self.file), Vec::new(), 0);
        for number in 1.. {
            line.clear();
            reader.read_until(b'\n', &mut line).map_err(failure)?;
            if !line.ends_with(b"\n") {
                break;
            }
            length += line.len() as u64;
            if number > 1 {
                let damaged =
                    |error| Error::File(format!("{}:{number}: damaged: {error}", self.path.display()));
                each(serde_json::from_slice(&line).map_err(damaged)?)?;
            }
        }
        self.cut(length)
    }

    /// Drops all after `length` bytes, and writes from there on.
    fn cut(&self, length: u64) -> Result<(), Error> {
        let cut = self.file.set_len(length).and_then(|()| (&self.file).seek(io::SeekFrom::End(0)));
        cut.map(drop).map_err(|error| Error::file(&self.path, error))
    }

    fn append(&mut self, entry: &impl Serialize) -> Result<(), Error> {
        let mut line = serde_json::to_vec(entry).map_err(|error| Error::file(&self.path, error))?;
        line.push(b'\n');
        self.file.write_all(&line).map_err(|error| Error::file(&self.path, error))
    }

    pub fn add(&mut self, game: &Finished, with_moves: bool) -> Result<(), Error> {
        let bare = Finished { fixture: game.fixture, verdict: game.verdict.clone(), sheet: None };
        self.append(if with_moves { game } else { &bare })?;
        self.games.push(bare);
        Ok(())
    }

    /// Removes an automatic journal from which there is nothing to resume.
    pub fn close(self, event_is_over: bool) {
        if self.automatic && (event_is_over || self.games.is_empty()) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Opens a file for ourselves alone, or gives `None` if another process has it.
fn lock(path: &Path) -> Result<Option<File>, Error> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(|error| Error::file(path, error))?;
    // A file system with no locks is no reason to refuse to play.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

fn lock_automatic(key: &impl Hash) -> Result<(PathBuf, File), Error> {
    let home = std::env::var_os("FERZ_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(directories::ProjectDirs::from("", "", "ferz")?.data_dir().into()));
    let folder = home.unwrap_or_else(|| std::env::temp_dir().join("ferz")).join("matches");
    let advice = |error| Error::file(&folder, format!("{error}; set FERZ_HOME, or name a file with --state"));
    fs::create_dir_all(&folder).map_err(advice)?;
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    // The same match may be running already, and then this one takes the next name.
    let mut copy = 1;
    loop {
        let path = folder.join(format!("{:016x}-{copy}.jsonl", hasher.finish()));
        match lock(&path)? {
            Some(file) => return Ok((path, file)),
            None => copy += 1,
        }
    }
}

/// The dotted name of the first setting that differs.
fn difference(old: &Value, new: &Value) -> Option<String> {
    let within =
        |key: String, old, new| Some(format!("{key}.{}", difference(old, new)?).trim_end_matches('.').into());
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.keys().chain(new.keys()).find_map(|key| {
            within(key.clone(), old.get(key).unwrap_or(&Value::Null), new.get(key).unwrap_or(&Value::Null))
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).zip(1..).find_map(|((old, new), place)| within(format!("{place}"), old, new))
        }
        _ => (old != new).then(String::new),
    }
}
