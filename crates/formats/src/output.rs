//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Located, Place};

/// A buffered file that takes its name only at [`Output::finish`].
///
/// Until then it is a temporary file in the same folder, which dropping removes, so an older file of that
/// name is never left half overwritten. Standard output (`-`), pipes and devices are written directly.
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
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    sink: BufWriter<Sink>,
}

#[derive(Debug)]
enum Sink {
    Stdout(io::Stdout),
    Device(File),
    Temporary { file: File, path: TempPath, target: PathBuf },
}

impl Output {
    /// Starts a file, or standard output for `-`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        const BUFFER: usize = 1 << 16;
        let path = path.as_ref().to_owned();
        let sink = Sink::open(&path).map_err(|error| locate(&path, error))?;
        Ok(Self { path, sink: BufWriter::with_capacity(BUFFER, sink) })
    }

    /// Writes a whole file in one step.
    pub fn write_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Located<io::Error>> {
        let mut output = Self::create(path)?;
        output.write_all(contents.as_ref()).map_err(|error| locate(&output.path, error))?;
        output.finish()
    }

    /// Flushes the file to disk and gives it its name.
    pub fn finish(self) -> Result<(), Located<io::Error>> {
        let finish = || match self.sink.into_inner().map_err(io::IntoInnerError::into_error)? {
            Sink::Temporary { file, path, target } => {
                file.sync_all()?;
                drop(file);
                Ok(path.persist(target)?)
            }
            mut direct => direct.flush(),
        };
        finish().map_err(|error| locate(&self.path, error))
    }
}

fn locate(path: &Path, error: io::Error) -> Located<io::Error> {
    Place::new(&path.display().to_string()).with(error)
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout(io::stdout()));
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return File::create(path).map(Self::Device);
        }
        // A link stays a link: the file it leads to is the one replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let temporary =
            tempfile::Builder::new().prefix(".ferz-").make_in(folder, |path| File::create_new(path));
        let (file, path) = temporary?.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self::Temporary { file, path, target })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Device(file) | Self::Temporary { file, .. } => file,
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
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
