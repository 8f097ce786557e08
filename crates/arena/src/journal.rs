//! The file from which an event resumes: a line of settings, then a line for each game, all JSON.
//!
//! A game counts once its line is whole. A line cut short by a kill is dropped, and that game is played again.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use ferz_formats::{Destination, Kind, folders};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use siphasher::sip::SipHasher13;

use crate::engine_files::EngineFiles;
use crate::event::Observer;
use crate::record::Finished;
use crate::{Error, Event};

/// Version 1 is read too. It lacks the fingerprints of the engines' files and of each game's PGN.
const VERSION: u32 = 2;
const MAGIC: &[u8] = b"{\"ferz_arena_state";
const KIND: Kind =
    Kind::binary("the saved state of a match or tournament", |start| start.starts_with(MAGIC)).unpacked();
/// Far more than the longest game takes.
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Deserialize)]
struct Versioned {
    ferz_arena_state: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    ferz_arena_state: u32,
    seed: u64,
    settings: Value,
    files: Option<BTreeMap<String, String>>,
}

/// Where an event keeps its journal.
pub(crate) enum Place<'a> {
    /// In this file, which stays.
    Named(&'a Path),
    /// In the data folder until the event is over, under a name made from the settings and this text.
    Automatic(String),
}

/// What an event must have in common with a saved one to resume it.
pub(crate) struct Identity<'a> {
    pub settings: Value,
    pub files: &'a EngineFiles,
}

pub(crate) struct Journal {
    pub path: PathBuf,
    file: File,
    automatic: bool,
    /// What [`begin`](Self::begin) starts the file with, unless the event resumes.
    new_header: Option<Header>,
    /// That of the file as it was found, if it had a game.
    pub found_version: Option<u32>,
    pub seed: u64,
    /// The games so far, in the order in which they ended, without their moves.
    pub games: Vec<Finished>,
    pub event_is_over: bool,
}

impl Journal {
    /// Finds the journal of the same event, or a place for a new one, as it also does if `fresh`. It changes nothing
    /// that is there.
    pub fn open(
        place: &Place,
        identity: Identity,
        seed: u64,
        fresh: bool,
        observer: Observer,
    ) -> Result<Self, Error> {
        let (settings, files) = (identity.settings, Some(identity.files.fingerprints()));
        let wanted = Header { ferz_arena_state: VERSION, seed, settings, files };
        let mut journal = match place {
            Place::Named(path) => {
                path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| Error::file(path, error))?;
                Destination::new(path, KIND).append()?;
                let busy = || Error::file(path, "another match or tournament is using it");
                Self::lock(path, false)?.ok_or_else(busy)?
            }
            Place::Automatic(key) => Self::find(&wanted, key, identity.files, observer)?,
        };
        let found = journal.header();
        journal.found_version = found.as_ref().ok().and_then(|found| Some(found.as_ref()?.ferz_arena_state));
        let Some(saved) = (if fresh { None } else { found? }) else {
            journal.seed = seed;
            journal.new_header = Some(wanted);
            return Ok(journal);
        };
        if let Some(change) = journal.change(&saved, &wanted, identity.files) {
            return Err(Error::file(
                &journal.path,
                format!("{change} has changed since it was saved; undo that, or use --fresh"),
            ));
        }
        let mut games = Vec::new();
        journal.replay(|game| {
            games.push(Finished { sheet: None, ..game });
            Ok(())
        })?;
        journal.seed = saved.seed;
        journal.games = games;
        Ok(journal)
    }

    /// Opens a file for ourselves alone, or gives `None` if another process has it.
    fn lock(path: &Path, automatic: bool) -> Result<Option<Self>, Error> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(|error| Error::file(path, error))?;
        // A file system with no locks is no reason to refuse to play.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        let (path, games) = (path.to_owned(), Vec::new());
        Ok(Some(Self {
            path,
            file,
            automatic,
            new_header: None,
            found_version: None,
            seed: 0,
            games,
            event_is_over: false,
        }))
    }

    /// Among the journals of this command, one that can be resumed, or else a new one. The others are in use, or
    /// are kept in case their engines' files come back.
    fn find(wanted: &Header, key: &str, files: &EngineFiles, observer: Observer) -> Result<Self, Error> {
        const ADVICE: &str = "set FERZ_HOME, or name a file with --state";
        let folder = folders::data()?.join("matches");
        let failure = |error| Error::file(&folder, format!("{error}; {ADVICE}"));
        folders::create_private(&folder).map_err(failure)?;
        let name = automatic_name(&wanted.settings, key);
        let entries = fs::read_dir(&folder).map_err(failure)?.flatten();
        let own = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&name));
        let mut taken: Vec<_> = own.map(|entry| entry.path()).collect();
        taken.sort();
        let mut change = None;
        for path in &taken {
            let Some(journal) = Self::lock(path, true)? else { continue };
            // `open` reports one that cannot be read.
            let Ok(Some(saved)) = journal.header() else { return Ok(journal) };
            change = journal.change(&saved, wanted, files);
            if change.is_none() {
                return Ok(journal);
            }
        }
        if let Some(change) = change {
            observer(Event::Warning(&format!(
                "{change} has changed since this match was stopped, so a new one starts"
            )))?;
        }
        let free = (1..)
            .map(|copy| folder.join(format!("{name}-{copy}.jsonl")))
            .filter(|path| !taken.contains(path));
        free.map(|path| Self::lock(&path, true)).find_map(Result::transpose).expect("the names never run out")
    }

    /// What keeps the saved event from being the wanted one.
    fn change(&self, saved: &Header, wanted: &Header, files: &EngineFiles) -> Option<String> {
        let file = || match saved.files.as_ref().zip(wanted.files.as_ref()) {
            Some((old, new)) => {
                old.keys().chain(new.keys()).find(|&name| old.get(name) != new.get(name)).cloned()
            }
            None => files.newer_than(self.file.metadata().ok()?.modified().ok()?),
        };
        let setting = difference(&saved.settings, &wanted.settings).map(|setting| format!("`{setting}`"));
        setting.or_else(|| file().map(|name| format!("the file {name}")))
    }

    /// The first line, or `None` if there is not yet a game to lose.
    fn header(&self) -> Result<Option<Header>, Error> {
        let failure = |error: io::Error| Error::file(&self.path, error);
        (&self.file).rewind().map_err(failure)?;
        let (mut reader, mut line) = (BufReader::new(&self.file), Vec::new());
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(failure)?;
        // A file of another kind gets this far only by force.
        if !line.starts_with(MAGIC) || reader.fill_buf().map_err(failure)?.is_empty() {
            return Ok(None);
        }
        match serde_json::from_slice(&line).map_err(|error| self.damaged(1, error))? {
            Versioned { ferz_arena_state: 1..=VERSION } => {
                serde_json::from_slice(&line).map_err(|error| self.damaged(1, error))
            }
            Versioned { ferz_arena_state: version } => Err(Error::file(
                &self.path,
                format!("it has format {version}, and this Ferz reads up to {VERSION}"),
            )),
        }
    }

    fn damaged(&self, line: u64, error: serde_json::Error) -> Error {
        Error::at(&ferz_formats::Place::of(&self.path).at_line(line), format!("damaged: {error}"))
    }

    /// Whether the event starts from its first game.
    pub fn is_new(&self) -> bool {
        self.new_header.is_some()
    }

    /// Makes the file ready for the next game: drops what a new event replaces, or else a line that was cut short.
    pub fn begin(&mut self) -> Result<(), Error> {
        let length = if self.is_new() { 0 } else { self.replay(|_| Ok(()))? };
        self.file.set_len(length).map_err(|error| Error::file(&self.path, error))?;
        self.new_header.take().map_or(Ok(()), |header| self.append(&header))
    }

    /// Reads each game in the file again, with its moves. Returns the length of the whole lines.
    pub fn replay(&self, mut each: impl FnMut(Finished) -> Result<(), Error>) -> Result<u64, Error> {
        let failure = |error: io::Error| Error::file(&self.path, error);
        (&self.file).rewind().map_err(failure)?;
        let mut reader = BufReader::new(&self.file);
        let mut line = Vec::new();
        let mut length = 0;
        for number in 1.. {
            line.clear();
            reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(failure)?;
            if !line.ends_with(b"\n") && reader.fill_buf().map_err(failure)?.is_empty() {
                break;
            }
            length += line.len() as u64;
            if number > 1 {
                each(serde_json::from_slice(&line).map_err(|error| self.damaged(number, error))?)?;
            }
        }
        Ok(length)
    }

    fn append(&mut self, entry: &impl Serialize) -> Result<(), Error> {
        let mut line = serde_json::to_vec(entry).map_err(|error| Error::file(&self.path, error))?;
        line.push(b'\n');
        let written = self.file.seek(io::SeekFrom::End(0)).and_then(|_| self.file.write_all(&line));
        written.map_err(|error| Error::file(&self.path, error))
    }

    pub fn add(&mut self, game: &Finished, with_moves: bool) -> Result<(), Error> {
        let bare = Finished { fixture: game.fixture, verdict: game.verdict.clone(), sheet: None, pgn: None };
        self.append(if with_moves { game } else { &bare })?;
        self.games.push(bare);
        Ok(())
    }
}

/// Removes a file that was never begun, and an automatic one from which there is nothing to resume.
impl Drop for Journal {
    fn drop(&mut self) {
        let is_empty = self.file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() == 0);
        if is_empty || self.automatic && (self.event_is_over || matches!(self.header(), Ok(None))) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// It must stay the same from release to release, or matches would not be found again.
fn automatic_name(settings: &Value, key: &str) -> String {
    const END_OF_TEXT: u8 = 0xFF;
    let mut hasher = SipHasher13::new();
    for text in [&settings.to_string(), key] {
        hasher.write(text.as_bytes());
        hasher.write_u8(END_OF_TEXT);
    }
    format!("{:016x}", hasher.finish())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Conditions, Ending};

    /// As the first release left it when it was killed during `match --tc 40/60+0.5 --depth 1 --games 99 --pgn`.
    const FORMAT_1: &str = include_str!("../tests/data/format-1.jsonl");
    const ITS_NAME: &str = "13c3bcb16d4fe756";

    fn open(path: &Path, settings: Value) -> Result<Journal, Error> {
        let identity = Identity { settings, files: &EngineFiles::find(&[], &[]) };
        Journal::open(&Place::Named(path), identity, 0, false, &mut |_| Ok(()))
    }

    #[test]
    fn a_state_of_the_first_release_is_found_and_opens_whole() {
        let mut settings = serde_json::from_str::<Header>(FORMAT_1.lines().next().unwrap()).unwrap().settings;
        let mut conditions = Conditions { seed: Some(7), ..Conditions::default() };
        conditions.limits.tc = "40/60+0.5".parse().ok();
        conditions.limits.depth = Some(1);
        conditions.adjudication.max_moves = std::num::NonZeroU32::new(8);
        settings["conditions"] = serde_json::to_value(conditions).unwrap();
        assert_eq!(automatic_name(&settings, "Some(99) None"), ITS_NAME);

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("state");
        fs::write(&path, FORMAT_1).unwrap();
        let mut journal = open(&path, settings).unwrap();
        journal.begin().unwrap();
        assert_eq!((journal.seed, journal.games.len()), (7, 3));
        let mut lines = FORMAT_1.lines().skip(1);
        let compare = |game: Finished| {
            assert_eq!(game.verdict.ending, Ending::Adjudication);
            assert_eq!(Some(&*serde_json::to_string(&game).unwrap()), lines.next());
            Ok(())
        };
        assert_eq!(journal.replay(compare).unwrap(), FORMAT_1.len() as u64);
    }

    #[test]
    fn a_later_format_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join("state"), "{\"ferz_arena_state\":9}\n{}\n");
        fs::write(&path, text).unwrap();
        assert!(open(&path, Value::Null).is_err_and(|error| error.to_string().contains("format 9")));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
