//! What a run may not write over.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::{Handle, is_same_file};

/// The files that this process must not write over, and whether the user has allowed it all the same.
///
/// A command-line program [installs](Self::install) them once. From then on every file that is opened as an
/// [`Input`](crate::Input) is protected too, and every [`Destination`](crate::Destination) and
/// [`Folder`](crate::Folder) obeys them, so that no command has to remember. Files are compared by identity, so a
/// link or another spelling of the path makes no difference.
#[derive(Debug, Default)]
pub struct Safeguards {
    /// Each with what it is, for the message.
    protected: Vec<(PathBuf, &'static str)>,
    reads_stdin: bool,
    force: bool,
}

static INSTALLED: Mutex<Option<Safeguards>> = Mutex::new(None);

const AN_INPUT: &str = "an input of this run";

fn installed() -> MutexGuard<'static, Option<Safeguards>> {
    INSTALLED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Safeguards {
    /// Starts to protect the inputs of this process. With `force`, they may be replaced all the same.
    pub fn install(force: bool) {
        *installed() = Some(Self { force, ..Self::default() });
    }

    /// Protects a file that is read in some other way than through `Input`. `-` is standard input.
    pub fn protect_input(path: impl AsRef<Path>) {
        if path.as_ref() != Path::new("-") {
            Self::protect(path, AN_INPUT);
        } else if let Some(safeguards) = &mut *installed() {
            safeguards.reads_stdin = true;
        }
    }

    /// Protects a file, which need not exist yet, even against `force`. `what` completes "this file is ...".
    pub fn protect(path: impl AsRef<Path>, what: &'static str) {
        if let Some(safeguards) = &mut *installed() {
            safeguards.protected.push((path.as_ref().to_owned(), what));
        }
    }

    /// Whether the user has allowed inputs and files of other kinds to be replaced.
    pub fn is_forced() -> bool {
        is_forced()
    }

    /// Whether this file is protected, even if that is overruled.
    pub fn protects(path: impl AsRef<Path>) -> bool {
        role_of(path.as_ref()).is_some()
    }

    /// Fails if standard output is redirected to a protected file. `ferz pgn a.pgn --to pgn >> a.pgn` would read
    /// what it writes until the disk is full.
    pub fn check_stdout() -> io::Result<()> {
        let safeguards = installed();
        let Some(safeguards) = safeguards.as_ref() else { return Ok(()) };
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
        let Some(stdout) = Handle::stdout().ok().filter(is_file) else { return Ok(()) };
        let named = safeguards.protected.iter().find(|(path, _)| is_behind(path, Handle::stdout()));
        let target = match named {
            Some((path, what)) => format!("{}, which is {what}", path.display()),
            None if safeguards.reads_stdin && Handle::stdin().is_ok_and(|stdin| stdin == stdout) => {
                AN_INPUT.into()
            }
            None => return Ok(()),
        };
        Err(io::Error::other(format!("the output is redirected to {target}")))
    }

    /// Whether two paths lead to one regular file, or would once it is made.
    pub fn are_one_file(one: &Path, other: &Path) -> bool {
        match (fs::metadata(one), fs::metadata(other)) {
            // Comparing opens both, which a named pipe would take for its reader.
            (Ok(a), Ok(b)) => a.is_file() && b.is_file() && is_same_file(one, other).unwrap_or(false),
            (Err(_), Err(_)) => resolve(one).is_ok_and(|one| resolve(other).is_ok_and(|other| one == other)),
            _ => false,
        }
    }
}

pub(crate) fn is_forced() -> bool {
    installed().as_ref().is_some_and(|safeguards| safeguards.force)
}

fn role_of(path: &Path) -> Option<&'static str> {
    let safeguards = installed();
    let safeguards = safeguards.as_ref()?;
    let named =
        safeguards.protected.iter().filter(|(protected, _)| Safeguards::are_one_file(path, protected));
    let is_stdin = || safeguards.reads_stdin && is_behind(path, Handle::stdin());
    // A file that is an input too keeps its stronger protection.
    named
        .map(|&(_, what)| what)
        .min_by_key(|&what| what == AN_INPUT)
        .or_else(|| is_stdin().then_some(AN_INPUT))
}

/// Whether a standard stream is redirected to or from this file.
pub(crate) fn is_behind(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file() && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

pub(crate) fn refusal(why: impl std::fmt::Display) -> io::Error {
    let advice = if installed().is_some() { "; choose another name, or give --force" } else { "" };
    io::Error::new(ErrorKind::AlreadyExists, format!("not written: {why}{advice}"))
}

/// Fails if the file is protected and, without `force`, if it is an input or read-only.
pub(crate) fn check(path: &Path, force: bool) -> io::Result<()> {
    match role_of(path) {
        Some(what) if what != AN_INPUT => {
            let why = format!("not written: it is {what}; choose another name");
            return Err(io::Error::new(ErrorKind::AlreadyExists, why));
        }
        _ if force => return Ok(()),
        Some(what) => return Err(refusal(format_args!("it is {what}"))),
        None => {}
    }
    let Some(existing) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    if existing.permissions().readonly() {
        return Err(refusal("it is read-only"));
    }
    Ok(())
}

/// Where a path leads through any links, whether or not a file is there yet.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        match fs::read_link(folder.join(name)) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    path.canonicalize()
}
