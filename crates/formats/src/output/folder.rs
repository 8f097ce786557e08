//! A folder of results, which the user may share with files of their own.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader};
use std::path::{Component, Path, PathBuf};

use tempfile::TempPath;

use super::{Output, Written, locate};
use crate::Located;
use crate::safeguards;

/// Lists what Ferz wrote: the fingerprint and the name of a file on each line.
const MANIFEST: &str = ".ferz-manifest";
/// Holds the new files until they are all complete.
const STAGING: &str = ".ferz-staging";
const LOCK: &str = ".ferz-lock";

type Result<T> = std::result::Result<T, Located<io::Error>>;

/// A folder in which a run replaces only what Ferz wrote and nobody has changed, and leaves nothing stale.
///
/// The new files wait in a hidden folder until [`finish`](Self::finish), so a run that fails or is dropped leaves
/// the old ones as they were. Names are relative, with `/` between their parts.
///
/// ```
/// use ferz_formats::Folder;
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path().join("report");
/// let names = ["index.html", "games/*.html"];
/// let mut folder = Folder::open(&path, &names)?;
/// folder.write("games/1.html", "<p>The first game")?;
/// folder.finish()?;
///
/// std::fs::write(path.join("games/1.html"), "<p>My own notes")?;
/// assert!(Folder::open(&path, &names).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    patterns: Vec<String>,
    force: bool,
    /// What earlier runs wrote, as names with fingerprints. After a kill, a name may have two.
    manifest: BTreeSet<(String, String)>,
    staged: BTreeSet<String>,
    /// What this run has put in place or recorded.
    current: BTreeSet<String>,
    was_made: bool,
    _lock: File,
}

impl Folder {
    /// Opens or makes the folder for a run that may write these `names`, in whose last part one `*` stands for
    /// any text. Unless the [`Safeguards`](crate::Safeguards) are forced, it fails if a file of such a name is
    /// protected, was not written by Ferz, or has been changed.
    pub fn open(path: impl AsRef<Path>, names: &[&str]) -> Result<Self> {
        Self::open_forced(path, names, safeguards::is_forced())
    }

    /// As [`open`](Self::open). With `force`, any file of these names may be replaced.
    pub fn open_forced(path: impl AsRef<Path>, names: &[&str], force: bool) -> Result<Self> {
        let path = path.as_ref();
        let open = || {
            let was_made = !path.exists();
            if path.is_file() {
                return Err(io::Error::new(io::ErrorKind::NotADirectory, "it is a file, and not a folder"));
            }
            fs::create_dir_all(path)?;
            let lock = File::options().append(true).create(true).open(path.join(LOCK))?;
            // Some network file systems cannot lock, which is no reason not to write to them.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(io::Error::other("another run of Ferz is writing to this folder"));
            }
            let (patterns, manifest) = (names.iter().map(|&name| name.into()).collect(), read_manifest(path));
            let (path, staged, current) = (path.to_owned(), BTreeSet::new(), BTreeSet::new());
            Ok(Self { path, patterns, force, manifest, staged, current, was_made, _lock: lock })
        };
        let folder = open().map_err(|error| locate(path, error))?;
        folder.check()?;
        Ok(folder)
    }

    /// Lists the files of these `names` as Ferz's own, if the folder is from before Ferz kept such a list. The
    /// caller must have made sure that they are.
    pub fn adopt(path: impl AsRef<Path>, names: &[&str]) -> Result<()> {
        let path = path.as_ref();
        if !path.is_dir() || path.join(MANIFEST).exists() {
            return Ok(());
        }
        let mut folder = Self::open_forced(path, names, true)?;
        let entry = |name: String| fingerprint(&path.join(&name)).ok().map(|found| (name, found));
        folder.manifest = folder.present().into_iter().filter_map(entry).collect();
        folder.save_manifest()
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a file. Its [`Output::finish`] comes before the folder's.
    pub fn create(&mut self, name: &str) -> Result<Output> {
        let staged = self.path.join(STAGING).join(name);
        let prepare = || match staged.parent().filter(|_| self.claims(name)) {
            Some(parent) => fs::create_dir_all(parent),
            None => Err(io::Error::other("the folder was not opened for this name")),
        };
        prepare().map_err(|error| locate(&self.path.join(name), error))?;
        self.staged.insert(name.into());
        Output::create(staged)
    }

    /// Writes a whole file in one step.
    pub fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let mut output = self.create(name)?;
        let written = io::Write::write_all(&mut output, contents.as_ref());
        written.map_err(|error| locate(&self.path.join(name), error))?;
        output.finish()
    }

    /// Puts the files written so far in their places, and keeps all others. For a long run that shows its progress.
    pub fn publish(&mut self) -> Result<()> {
        self.check()?;
        let staging = self.path.join(STAGING);
        let entry = |name: &String| match fingerprint(&staging.join(name)) {
            Ok(fingerprint) => Ok((name.clone(), fingerprint)),
            Err(error) => Err(locate(&self.path.join(name), error)),
        };
        let fresh = self.staged.iter().map(entry).collect::<Result<BTreeSet<_>>>()?;
        // Both the old and the new are listed meanwhile, so that a kill leaves no file that looks like a stranger's.
        self.manifest.extend(fresh.iter().cloned());
        self.save_manifest()?;
        let mut failure = None;
        for name in &self.staged {
            let target = self.path.join(name);
            let place = || {
                target.parent().map_or(Ok(()), fs::create_dir_all)?;
                Written { path: TempPath::try_from_path(staging.join(name))?, target: target.clone() }
                    .take_name()
            };
            failure = failure.or(place().err().map(|error| locate(&target, error)));
        }
        failure.map_or(Ok(()), Err)?;
        self.manifest.retain(|entry| !self.staged.contains(&entry.0) || fresh.contains(entry));
        self.current.append(&mut self.staged);
        self.save_manifest()
    }

    /// Puts the new files in their places, and removes those of the run's names that only an earlier run wrote.
    pub fn finish(mut self) -> Result<()> {
        self.publish()?;
        for name in self.present().into_iter().filter(|name| !self.current.contains(name)) {
            let path = self.path.join(&name);
            if self.is_unchanged(&name) && !safeguards::Safeguards::protects(&path) {
                fs::remove_file(&path).map_err(|error| locate(&path, error))?;
            }
        }
        self.manifest.retain(|(name, _)| self.path.join(name).exists());
        self.save_manifest()
    }

    /// Lists a file that the run has written in place, such as one that it adds to, as Ferz's own as it is now.
    pub fn record(&mut self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        let fingerprint = fingerprint(&path).map_err(|error| locate(&path, error))?;
        self.manifest.retain(|(listed, _)| listed != name);
        self.manifest.insert((name.into(), fingerprint));
        self.current.insert(name.into());
        self.save_manifest()
    }

    /// Whether the file is just as Ferz left it.
    pub fn is_unchanged(&self, name: &str) -> bool {
        fingerprint(&self.path.join(name)).is_ok_and(|found| self.manifest.contains(&(name.into(), found)))
    }

    fn check(&self) -> Result<()> {
        for name in self.present() {
            let path = self.path.join(&name);
            let why = match self.force || self.is_unchanged(&name) {
                true => None,
                false if self.manifest.iter().any(|(listed, _)| *listed == name) => {
                    Some("it has been changed since Ferz wrote it")
                }
                false => Some("Ferz has no record of writing the file that is there"),
            };
            let checked =
                safeguards::check(&path, self.force).and(why.map(safeguards::refusal).map_or(Ok(()), Err));
            checked.map_err(|error| locate(&path, error))?;
        }
        Ok(())
    }

    fn claims(&self, name: &str) -> bool {
        let fits = |pattern: &String| match pattern.split_once('*') {
            Some((start, end)) => {
                let middle = name.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
                middle.is_some_and(|middle| !middle.contains('/'))
            }
            None => pattern == name,
        };
        let stays_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside && self.patterns.iter().any(fits)
    }

    /// The files of this run's names that are there now.
    fn present(&self) -> BTreeSet<String> {
        let candidates = |pattern: &String| -> Vec<String> {
            if !pattern.contains('*') {
                return vec![pattern.clone()];
            }
            let inner = &pattern[..pattern.rfind('/').map_or(0, |slash| slash + 1)];
            let entries = fs::read_dir(self.path.join(inner)).into_iter().flatten().flatten();
            entries.map(|entry| format!("{inner}{}", entry.file_name().to_string_lossy())).collect()
        };
        let is_there = |name: &String| self.claims(name) && self.path.join(name).symlink_metadata().is_ok();
        self.patterns.iter().flat_map(candidates).filter(is_there).collect()
    }

    fn save_manifest(&self) -> Result<()> {
        let lines = self.manifest.iter().map(|(name, fingerprint)| format!("{fingerprint} {name}\n"));
        Output::write_file(self.path.join(MANIFEST), lines.collect::<String>())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be removed now is only clutter, and the next run tries again.
        let _ = fs::remove_dir_all(self.path.join(STAGING));
        let _ = fs::remove_file(self.path.join(LOCK));
        if self.was_made {
            let _ = fs::remove_dir(&self.path);
        }
    }
}

/// A manifest that is missing or damaged lists less, which only makes a run more careful.
fn read_manifest(folder: &Path) -> BTreeSet<(String, String)> {
    let text = fs::read_to_string(folder.join(MANIFEST)).unwrap_or_default();
    let entries = text.lines().filter_map(|line| line.split_once(' '));
    entries.map(|(fingerprint, name)| (name.into(), fingerprint.into())).collect()
}

/// The checksum and the length of a regular file.
fn fingerprint(path: &Path) -> io::Result<String> {
    if !path.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let (mut file, mut checksum, mut length) =
        (BufReader::new(File::open(path)?), crc32fast::Hasher::new(), 0);
    while let bytes @ [_, ..] = file.fill_buf()? {
        let count = bytes.len();
        checksum.update(bytes);
        file.consume(count);
        length += count as u64;
    }
    Ok(format!("{:08x}-{length}", checksum.finalize()))
}
