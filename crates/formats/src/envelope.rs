//! The frame of Ferz's binary files: eight letters, a `u32` version, the body, and a CRC-32 of all that.

use std::io::{self, Write};

/// One binary format, with a version of its own. Numbers are little-endian.
///
/// ```
/// use ferz_formats::Envelope;
///
/// const NOTE: Envelope = Envelope { name: "note", magic: b"FERZNOTE", latest: 2 };
/// let bytes = NOTE.seal(1, b"body");
/// assert_eq!(NOTE.open(&bytes), Ok((1, &b"body"[..])));
/// assert!(NOTE.open(&bytes[..bytes.len() - 1]).is_err());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    /// What messages call such a file.
    pub name: &'static str,
    /// The letters that it starts with.
    pub magic: &'static [u8; 8],
    /// Every version from 1 to this is read.
    pub latest: u32,
}

/// Why an [`Envelope`] cannot be opened. Each holds the name of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    /// It is some other kind of file.
    #[error("not a Ferz {0}")]
    OtherKind(&'static str),
    /// A later release wrote it.
    #[error("{0} format {1} is unknown to this release; a later one wrote it")]
    Version(&'static str, u32),
    /// It was cut short or changed.
    #[error("the {0} is damaged or cut short: its checksum does not match")]
    Damaged(&'static str),
}

impl Envelope {
    /// The bytes before the body.
    pub const HEADER_BYTES: usize = 12;
    /// The bytes after it.
    pub const CHECKSUM_BYTES: usize = 4;

    /// The version of the file that begins with `start`.
    pub fn version(&self, start: &[u8]) -> Result<u32, EnvelopeError> {
        let rest = start.strip_prefix(self.magic).ok_or(EnvelopeError::OtherKind(self.name))?;
        match u32::from_le_bytes(*rest.first_chunk().ok_or(EnvelopeError::Damaged(self.name))?) {
            version if (1..=self.latest).contains(&version) => Ok(version),
            other => Err(EnvelopeError::Version(self.name, other)),
        }
    }

    /// A whole file's version and body.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), EnvelopeError> {
        let (version, damaged) = (self.version(bytes)?, EnvelopeError::Damaged(self.name));
        let (body, checksum) = bytes[Self::HEADER_BYTES..].split_last_chunk().ok_or(damaged)?;
        let is_whole =
            crc32fast::hash(&bytes[..Self::HEADER_BYTES + body.len()]) == u32::from_le_bytes(*checksum);
        if is_whole { Ok((version, body)) } else { Err(damaged) }
    }

    /// A whole file around `body`.
    pub fn seal(&self, version: u32, body: &[u8]) -> Vec<u8> {
        let mut bytes = [self.magic, &version.to_le_bytes()[..], body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Starts a file whose body is too large to hold twice.
    pub fn start<W: Write>(&self, version: u32, sink: W) -> io::Result<EnvelopeWriter<W>> {
        let mut writer = EnvelopeWriter { sink, checksum: crc32fast::Hasher::new() };
        writer.write_all(self.magic)?;
        writer.write_all(&version.to_le_bytes())?;
        Ok(writer)
    }
}

/// Takes the body of an [`Envelope`].
#[derive(Debug)]
pub struct EnvelopeWriter<W> {
    sink: W,
    checksum: crc32fast::Hasher,
}

impl<W: Write> EnvelopeWriter<W> {
    /// Adds the checksum, and gives the sink back.
    pub fn finish(mut self) -> io::Result<W> {
        self.sink.write_all(&self.checksum.finalize().to_le_bytes())?;
        Ok(self.sink)
    }
}

impl<W: Write> Write for EnvelopeWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.sink.write(bytes)?;
        self.checksum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
