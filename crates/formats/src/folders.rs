//! Where Ferz keeps what it stores for a user.

use std::ffi::OsString;
use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The system knows no home folder for this user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no data folder is known for this user; set FERZ_HOME to one")]
pub struct NoFolder;

/// The folder `FERZ_HOME`, or if that is unset or empty, Ferz's place among the user's data. It may not exist yet.
pub fn data() -> Result<PathBuf, NoFolder> {
    choose(std::env::var_os("FERZ_HOME"), ProjectDirs::data_local_dir)
}

/// As [`data`], for what can be made again: `FERZ_HOME`, or else Ferz's place in the user's cache.
pub fn cache() -> Result<PathBuf, NoFolder> {
    choose(std::env::var_os("FERZ_HOME"), ProjectDirs::cache_dir)
}

/// Makes a folder, and any that are missing above it, so that only their owner can enter them.
///
/// On Windows a folder takes the rights of the one above it, and a user's profile is private.
pub fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn choose(home: Option<OsString>, usual: fn(&ProjectDirs) -> &Path) -> Result<PathBuf, NoFolder> {
    match home {
        Some(home) if !home.is_empty() => Ok(home.into()),
        _ => ProjectDirs::from("", "", "ferz").map(|folders| usual(&folders).to_owned()).ok_or(NoFolder),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_ferz_home_is_none() {
        let folder = |home: Option<&str>| choose(home.map(Into::into), ProjectDirs::data_local_dir);
        assert_eq!(folder(Some("")), folder(None));
        assert_eq!(folder(Some("elsewhere")), Ok("elsewhere".into()));
    }
}
