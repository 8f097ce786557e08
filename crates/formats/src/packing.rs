//! gzip and Zstandard. Reading goes by the signature, so that pipes work too, and writing by the name.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::Path;

pub(crate) type Source = Box<dyn Read + Send>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Plain,
    Gzip,
    Zstd,
}

fn unsupported(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::Unsupported, cause.into())
}

impl Packing {
    pub fn of_name(path: &Path) -> io::Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        match &*ending {
            "gz" => Ok(Self::Gzip),
            "zst" | "zstd" => Ok(Self::Zstd),
            "zip" | "bz2" | "xz" | "7z" | "rar" | "tar" | "tgz" | "lz4" => {
                Err(unsupported(format!("Ferz does not write .{ending} files: name it .gz or .zst")))
            }
            _ => Ok(Self::Plain),
        }
    }

    pub fn of_start(start: &[u8]) -> io::Result<Self> {
        match start {
            [0x1F, 0x8B, 8, ..] => Ok(Self::Gzip),
            // The second form is a skippable frame, which the compressor behind lichess's files puts first.
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => Ok(Self::Zstd),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] | [b'P', b'K', 3, 4, ..] => {
                Err(unsupported("a bzip2 or zip archive: unpack it first"))
            }
            [0xFD, b'7', b'z', b'X', ..]
            | [b'7', b'z', 0xBC, 0xAF, ..]
            | [b'R', b'a', b'r', b'!', 0x1A, ..] => {
                Err(unsupported("an xz, 7z or rar archive: unpack it first"))
            }
            _ => Ok(Self::Plain),
        }
    }

    pub fn pack<W: Write>(self, sink: W) -> io::Result<Packer<W>> {
        match self {
            Self::Plain => Ok(Packer::Plain(sink)),
            #[cfg(feature = "compression")]
            Self::Gzip => {
                Ok(Packer::Gzip(flate2::write::GzEncoder::new(sink, flate2::Compression::default())))
            }
            #[cfg(feature = "compression")]
            Self::Zstd => {
                let mut encoder = zstd::Encoder::new(sink, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Ok(Packer::Zstd(encoder))
            }
            #[cfg(not(feature = "compression"))]
            _ => Err(unsupported("this build cannot compress")),
        }
    }
}

/// The first bytes of a stream, which are enough for any signature, and the stream whole.
pub(crate) fn peek(mut source: Source) -> io::Result<(Vec<u8>, Source)> {
    const SIGNATURE: u64 = 8;
    let mut start = Vec::new();
    source.by_ref().take(SIGNATURE).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

pub(crate) fn unpack(source: Source) -> io::Result<Source> {
    let (start, whole) = peek(source)?;
    match Packing::of_start(&start)? {
        Packing::Plain => Ok(whole),
        #[cfg(feature = "compression")]
        Packing::Gzip => Ok(Box::new(flate2::read::MultiGzDecoder::new(whole))),
        #[cfg(feature = "compression")]
        Packing::Zstd => Ok(Box::new(zstd::Decoder::new(whole)?)),
        #[cfg(not(feature = "compression"))]
        _ => Err(unsupported("compressed, and this build cannot unpack it")),
    }
}

pub(crate) enum Packer<W: Write> {
    Plain(W),
    #[cfg(feature = "compression")]
    Gzip(flate2::write::GzEncoder<W>),
    #[cfg(feature = "compression")]
    Zstd(zstd::Encoder<'static, W>),
}

impl<W: Write> Packer<W> {
    pub fn finish(self) -> io::Result<W> {
        match self {
            Self::Plain(sink) => Ok(sink),
            #[cfg(feature = "compression")]
            Self::Gzip(encoder) => encoder.finish(),
            #[cfg(feature = "compression")]
            Self::Zstd(encoder) => encoder.finish(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(sink) => sink,
            #[cfg(feature = "compression")]
            Self::Gzip(encoder) => encoder,
            #[cfg(feature = "compression")]
            Self::Zstd(encoder) => encoder,
        }
    }
}

impl<W: Write> Write for Packer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
