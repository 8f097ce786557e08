//! The files that make an engine what it is, so that one result is never that of two engines.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use ferz_formats::Safeguards;

use crate::EngineSpec;

/// An option with one of these in its name is for a file that the engine writes as it plays.
const WRITTEN: [&str; 6] = ["log", "debug", "learn", "experience", "hash", "save"];
/// One with any of these is surely for a file that it only reads.
const READ: [&str; 6] = ["eval", "nnue", "net", "weight", "policy", "model"];
/// A larger file is known by its size and date, and not by its contents.
const MOST_SUMMED_BYTES: u64 = 128 << 20;

/// A file's size and date.
pub(crate) fn stamp(path: &Path) -> Option<String> {
    let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
    let age = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("{} {}", metadata.len(), age.as_millis()))
}

/// What an event's engines' arguments and options name, as it was when this was made.
pub(crate) struct EngineFiles(Vec<Watched>);

struct Watched {
    player: usize,
    /// As the user wrote it. The program itself has none.
    given: Option<String>,
    path: PathBuf,
    stamp: String,
    is_only_read: bool,
}

impl Watched {
    fn name(&self) -> Option<String> {
        Some(format!("{} of engine {}", self.given.as_ref()?, self.player + 1))
    }

    fn has_changed(&self) -> bool {
        stamp(&self.path).is_some_and(|now| now != self.stamp)
    }

    fn fingerprint(&self) -> String {
        let is_small = self.path.metadata().is_ok_and(|metadata| metadata.len() <= MOST_SUMMED_BYTES);
        let bytes = is_small.then(|| fs::read(&self.path).ok()).flatten();
        bytes.map_or_else(
            || self.stamp.clone(),
            |bytes| format!("{:08x}-{}", crc32fast::hash(&bytes), bytes.len()),
        )
    }
}

impl EngineFiles {
    /// The event's own `outputs` are left out.
    pub fn find(engines: &[EngineSpec], outputs: &[&Path]) -> Self {
        let mut files = Vec::new();
        for (player, spec) in engines.iter().enumerate() {
            let has =
                |name: &str, words: &[&str]| words.iter().any(|word| name.to_lowercase().contains(word));
            let options = spec.options.iter().filter(|(name, _)| !has(name, &WRITTEN));
            let options = options.map(|(name, value)| (value.trim(), has(name, &READ)));
            let arguments = spec
                .arguments
                .iter()
                .flat_map(|word| [Some(&**word), word.split_once('=').map(|pair| pair.1)]);
            let folder = spec.folder.clone().unwrap_or_default();
            let named = options.chain(arguments.flatten().map(|word| (word, false)));
            let named =
                named.map(|(given, is_only_read)| (Some(given.to_owned()), folder.join(given), is_only_read));
            for (given, path, is_only_read) in named.chain([(None, spec.executable(), true)]) {
                let is_output = outputs.iter().any(|output| Safeguards::are_one_file(output, &path));
                let stamp = stamp(&path).filter(|_| !is_output);
                files.extend(stamp.map(|stamp| Watched { player, given, path, stamp, is_only_read }));
            }
        }
        Self(files)
    }

    /// Leaves out what the engines have been seen to write, such as a log that an argument names.
    pub fn forget_written(&mut self) {
        self.0.retain(|file| file.is_only_read || !file.has_changed());
    }

    /// What tells each named file's contents from any other.
    pub fn fingerprints(&self) -> BTreeMap<String, String> {
        self.0.iter().filter_map(|file| Some((file.name()?, file.fingerprint()))).collect()
    }

    /// The name of a file that was written after this moment.
    pub fn newer_than(&self, moment: SystemTime) -> Option<String> {
        let is_newer = |file: &&Watched| {
            file.path.metadata().and_then(|data| data.modified()).is_ok_and(|time| time > moment)
        };
        self.0.iter().filter(is_newer).find_map(Watched::name)
    }

    /// A file that would make the engine another one if it were started now.
    pub fn replaced(&self, player: usize) -> Option<&Path> {
        let mut own = self.0.iter().filter(|file| file.player == player && file.is_only_read);
        own.find(|file| file.has_changed()).map(|file| &*file.path)
    }
}
