//! The one way to write a file: whole or not at all, and never over something that the user would miss.

mod destination;
mod folder;
mod kind;

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub use destination::Destination;
pub use folder::Folder;
pub use kind::Kind;
use tempfile::TempPath;

use crate::packing::{Packer, Packing};
use crate::{Located, Place, Printable, safeguards};

/// A buffered file that takes its name only at [`Output::finish`].
///
/// Until then it is a temporary file in the same folder, which dropping removes, so an older file of that
/// name is never left half overwritten. Standard output (`-`), pipes and devices are written directly.
///
/// A file that a user has named is started by a [`Destination`], which checks what is in the way.
///
/// ```
/// use std::io::Write;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// let mut output = ferz_formats::Output::create(&path)?;
/// writeln!(output, "1. e4 *")?;
/// assert!(!path.exists());
/// output.finish()?;
/// assert!(path.exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Output {
    path: PathBuf,
    destination: Option<Destination>,
    sink: BufWriter<Packer<Sink>>,
    is_empty: bool,
}

enum Sink {
    Stream(Box<dyn Write + Send + Sync>),
    Temporary { file: File, path: TempPath, target: PathBuf },
}

/// A complete file that is on disk and does not have its name yet.
struct Written {
    path: TempPath,
    target: PathBuf,
}

impl Output {
    /// Starts a file that is the program's own, such as a cache, or standard output for `-`. It will replace
    /// whatever has that name, and is not compressed.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        Self::open(path.as_ref(), Packing::Plain, None)
    }

    /// Writes a whole file that is the program's own in one step.
    pub fn write_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Located<io::Error>> {
        let mut output = Self::create(path)?;
        output.write_all(contents.as_ref()).map_err(|error| locate(&output.path, error))?;
        output.finish()
    }

    fn open(
        path: &Path,
        packing: Packing,
        destination: Option<Destination>,
    ) -> Result<Self, Located<io::Error>> {
        const BUFFER: usize = 1 << 16;
        let sink =
            Sink::open(path).and_then(|sink| packing.pack(sink)).map_err(|error| locate(path, error))?;
        let sink = BufWriter::with_capacity(BUFFER, sink);
        Ok(Self { path: path.to_owned(), destination, sink, is_empty: true })
    }

    /// Flushes the file to disk and gives it its name.
    ///
    /// # Errors
    /// If the name cannot be taken, the file is kept under another, which the error gives. A [`Destination`] to
    /// which nothing was written is an error too, and no file is made or changed.
    pub fn finish(self) -> Result<(), Located<io::Error>> {
        let (path, destination, is_empty) = (self.path.clone(), self.destination.clone(), self.is_empty);
        let finish = || {
            let Some(written) = self.close()? else { return Ok(()) };
            let Some(destination) = destination else { return written.take_name() };
            if is_empty {
                return Err(io::Error::other(format!("{}: there is nothing to write", written.untouched())));
            }
            // A run can take hours, and may have opened more inputs since it began.
            match destination.check() {
                Ok(()) => written.take_name(),
                Err(error) => Err(written.keep_after(&error)),
            }
        };
        finish().map_err(|error| locate(&path, error))
    }

    /// Ends a run that was cut short: what it wrote takes the name only if it replaces nothing.
    ///
    /// # Errors
    /// As [`finish`](Self::finish), or else [`abandon`](Self::abandon).
    pub fn finish_early(self) -> Result<(), Located<io::Error>> {
        if self.replaces_a_file() { self.abandon() } else { self.finish() }
    }

    /// Ends a run that has failed. The old file stays as it was, and what was written is kept beside it, as
    /// `games.partial.pgn` for `games.pgn`.
    ///
    /// # Errors
    /// Always, unless the output is a stream: the error says where the part is.
    pub fn abandon(self) -> Result<(), Located<io::Error>> {
        let (path, is_empty) = (self.path.clone(), self.is_empty);
        let abandon = || {
            let Some(written) = self.close()? else { return Ok(()) };
            let untouched = written.untouched();
            Err(io::Error::other(match is_empty {
                true => untouched.to_owned(),
                false => format!(
                    "{untouched}; the part that was read is in {}",
                    written.keep_as("partial").display()
                ),
            }))
        };
        abandon().map_err(|error| locate(&path, error))
    }

    /// Whether finishing would replace a file that has something in it.
    pub fn replaces_a_file(&self) -> bool {
        self.path != Path::new("-")
            && fs::metadata(&self.path).is_ok_and(|old| old.is_file() && old.len() > 0)
    }

    fn close(self) -> io::Result<Option<Written>> {
        match self.sink.into_inner().map_err(io::IntoInnerError::into_error)?.finish()? {
            Sink::Temporary { file, path, target } => {
                file.sync_all().map(|()| Some(Written { path, target }))
            }
            mut direct => direct.flush().map(|()| None),
        }
    }
}

fn locate(path: &Path, error: io::Error) -> Located<io::Error> {
    let name = if path == Path::new("-") { "standard output".into() } else { path.to_string_lossy() };
    Place::new(&name).with(error)
}

impl Written {
    fn untouched(&self) -> &'static str {
        if self.target.exists() { "left as it was" } else { "not written" }
    }

    /// On Windows this fails while another program has the old file open.
    fn take_name(self) -> io::Result<()> {
        let Self { path, target } = self;
        path.persist(&target)
            .map_err(|failure| Self { path: failure.path, target }.keep_after(&failure.error))
    }

    fn keep_after(self, error: &io::Error) -> io::Error {
        let kept = self.keep_as("new");
        io::Error::new(error.kind(), format!("{error}; the result is in {}", kept.display()))
    }

    /// Takes a free name with `label` before the endings, or failing that keeps the temporary one.
    fn keep_as(self, label: &str) -> PathBuf {
        const MOST_NAMES: usize = 1000;
        let Self { mut path, target } = self;
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let unpacked = name.trim_end_matches(".gz").trim_end_matches(".zst");
        let (stem, endings) =
            name.split_at(unpacked.rfind('.').filter(|&dot| dot > 0).unwrap_or(unpacked.len()));
        for number in 1..=MOST_NAMES {
            let number = if number == 1 { String::new() } else { format!("-{number}") };
            let free = target.with_file_name(format!("{stem}.{label}{number}{endings}"));
            match path.persist_noclobber(&free) {
                Ok(()) => return free,
                Err(failure) => path = failure.path,
            }
        }
        path.disable_cleanup(true);
        path.to_path_buf()
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") || safeguards::is_behind(path, same_file::Handle::stdout()) {
            return Ok(Self::stream(io::stdout()));
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return File::create(path).map(Self::stream);
        }
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::new(io::ErrorKind::IsADirectory, "this names a folder, and not a file"));
        }
        // A link stays a link: the file it leads to is the one replaced.
        let target = safeguards::resolve(path)?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let temporary =
            tempfile::Builder::new().prefix(".ferz-").make_in(folder, |path| File::create_new(path));
        let (file, path) = temporary?.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self::Temporary { file, path, target })
    }

    fn stream(stream: impl Write + IsTerminal + Send + Sync + 'static) -> Self {
        Self::Stream(if stream.is_terminal() { Box::new(Printable(stream)) } else { Box::new(stream) })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Temporary { file, .. } => file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_empty &= bytes.is_empty();
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

impl std::fmt::Debug for Output {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Output").field("path", &self.path).finish_non_exhaustive()
    }
}
