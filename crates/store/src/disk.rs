//! The store as files: its side files, who may read them, and copies.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use crate::error::{ErrorKind, Fallible};

/// The file's name with `ending` added. As for SQLite's own side files, a link is followed first.
pub(crate) fn beside(path: &Path, ending: &str) -> PathBuf {
    let is_link = path.is_symlink();
    let target = is_link.then(|| path.canonicalize().ok()).flatten();
    let mut name = target.unwrap_or_else(|| path.to_owned()).into_os_string();
    name.push(ending);
    name.into()
}

/// As [`beside`], with a further number if a file has that name.
pub(crate) fn unused_beside(path: &Path, ending: &str) -> PathBuf {
    let (mut name, mut number) = (beside(path, ending), 1);
    while name.exists() {
        number += 1;
        name = beside(path, &format!("{ending}.{number}"));
    }
    name
}

/// Makes an empty file that only its owner can read, unless there is one. SQLite gives side files the same rights.
pub(crate) fn create_private(path: &Path) -> io::Result<()> {
    // Closing a file drops every lock that the process has on it, so no other thread may have taken one yet.
    static CREATING: Mutex<()> = Mutex::new(());
    let _alone = CREATING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Takes away what rights others have to the store's files. Some disks keep no rights, so this may do nothing.
pub(crate) fn make_private(path: &Path) {
    #[cfg(unix)]
    for file in ["", "-wal", "-shm", "-journal"].map(|ending| beside(path, ending)) {
        use std::os::unix::fs::PermissionsExt;
        let metadata = fs::metadata(&file).ok().filter(fs::Metadata::is_file);
        if let Some(mode) = metadata.map(|metadata| metadata.permissions().mode())
            && mode & 0o077 != 0
        {
            let _ = fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// A connection to a file that exists.
pub(crate) fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI - OpenFlags::SQLITE_OPEN_CREATE;
    Connection::open_with_flags(path, flags)
}

/// Copies all that has been committed, page for page and so damage too, to a private file of Ferz's own.
pub(crate) fn copy(from: &Path, to: &Path) -> Fallible<()> {
    write_copy(&connect(from)?, to)
}

/// As [`copy`], from a file that is open.
pub(crate) fn write_copy(source: &Connection, to: &Path) -> Fallible<()> {
    let _ = fs::remove_file(to);
    create_private(to)?;
    let mut target = connect(to)?;
    target.execute_batch("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON;")?;
    const ALL_PAGES: i32 = -1;
    match Backup::new(source, &mut target)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(ErrorKind::Busy.into()),
    }
}
