//! A file that a user has named for output.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Kind, Output, locate};
use crate::Located;
use crate::packing::{Packing, peek};
use crate::safeguards;

/// A file that a user has named for output, and what is to go in it.
///
/// Unless [forced](Self::force), it refuses to touch a file of another [`Kind`], a read-only file, and whatever the
/// [`Safeguards`](crate::Safeguards) protect. A name that ends in `.gz` or `.zst` is compressed, and `-` is
/// standard output.
///
/// ```
/// use ferz_formats::{Destination, Kind};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// Destination::new(&path, Kind::PGN).write("1. e4 *\n")?;
/// assert!(Destination::new(&path, Kind::BOOK).create().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Destination {
    path: PathBuf,
    kind: Kind,
    force: bool,
}

impl Destination {
    /// Names the file, and touches nothing yet.
    pub fn new(path: impl AsRef<Path>, kind: Kind) -> Self {
        Self { path: path.as_ref().to_owned(), kind, force: safeguards::is_forced() }
    }

    /// Whether to replace any file that is not [protected for good](crate::Safeguards::protect). The default is that of the installed safeguards, or else not to.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts the file. Call it before any long work, so that a refusal costs nothing.
    pub fn create(&self) -> Result<Output, Located<io::Error>> {
        let packing =
            self.check().and_then(|()| self.packing()).map_err(|error| locate(&self.path, error))?;
        Output::open(&self.path, packing, Some(self.clone()))
    }

    /// Writes the whole file in one step.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Located<io::Error>> {
        let mut output = self.create()?;
        output.write_all(contents.as_ref()).map_err(|error| locate(&self.path, error))?;
        output.finish()
    }

    /// Opens the file to add to its end, and makes it if need be. Such a file is never compressed.
    pub fn append(&self) -> Result<File, Located<io::Error>> {
        let open = || {
            self.check()?;
            if Packing::of_name(&self.path)? != Packing::Plain {
                return Err(io::Error::other("a file that grows cannot be compressed: choose another name"));
            }
            if self.path.is_file() {
                let (start, _) = peek(Box::new(File::open(&self.path)?))?;
                if Packing::of_start(&start)? != Packing::Plain || crate::text::is_utf16(&start) {
                    return Err(io::Error::other("nothing can be added to a compressed or UTF-16 file"));
                }
            }
            File::options().append(true).create(true).open(&self.path)
        };
        open().map_err(|error| locate(&self.path, error))
    }

    /// Deletes the file, if it is one that could be replaced.
    pub fn remove(&self) -> Result<(), Located<io::Error>> {
        self.check()
            .and_then(|()| std::fs::remove_file(&self.path))
            .map_err(|error| locate(&self.path, error))
    }

    pub(super) fn check(&self) -> io::Result<()> {
        if self.path == Path::new("-") {
            return Ok(());
        }
        safeguards::check(&self.path, self.force)?;
        if self.force || !self.path.is_file() || self.kind.admits(&self.path) {
            return Ok(());
        }
        Err(safeguards::refusal(format_args!("the file that is there is not {}", self.kind.name)))
    }

    fn packing(&self) -> io::Result<Packing> {
        let packing = Packing::of_name(&self.path)?;
        if packing != Packing::Plain && !self.kind.may_be_packed {
            return Err(io::Error::other(format!(
                "{} cannot be compressed: choose another name",
                self.kind.name
            )));
        }
        Ok(packing)
    }
}
