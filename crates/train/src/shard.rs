//! Files of samples. docs/reference/training.md describes the format.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use ferz_formats::{Destination, Envelope, EnvelopeWriter, Kind, Output};
use ferz_nn::internals::HugeSlice;

use crate::error::Cause;
use crate::{Sample, TrainError};

const SHARD: Envelope = Envelope { name: "shard", magic: b"FERZDATA", latest: 1 };
const KIND: Kind = Kind::binary("a shard", |start| start.starts_with(SHARD.magic)).unpacked();

/// A file of samples, read into memory, so that what happens to the file afterwards does no harm.
pub struct Shard(HugeSlice<u8>);

impl Shard {
    /// Reads a shard and checks all of it.
    ///
    /// # Errors
    /// If it cannot be read, does not fit in memory, or is no whole shard of a known format.
    pub fn open(path: &Path) -> Result<Self, TrainError> {
        let read = || -> Result<Self, Cause> {
            let (mut file, mut header) = (File::open(path)?, Vec::new());
            (&mut file).take(Envelope::HEADER_BYTES as u64).read_to_end(&mut header)?;
            SHARD.version(&header)?;
            let mut bytes = HugeSlice::try_zeroed(file.metadata()?.len().try_into()?)?;
            file.rewind()?;
            file.read_exact(&mut bytes)?;
            if !SHARD.open(&bytes)?.1.len().is_multiple_of(size_of::<Sample>()) {
                return Err("the shard ends in part of a sample".into());
            }
            Ok(Self(bytes))
        };
        read().map_err(|cause| TrainError::file(path, cause))
    }

    /// The samples, in the order in which they were made.
    pub fn samples(&self) -> &[Sample] {
        bytemuck::cast_slice(&self.0[Envelope::HEADER_BYTES..self.0.len() - Envelope::CHECKSUM_BYTES])
    }
}

impl std::fmt::Debug for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Shard({} samples)", self.samples().len())
    }
}

/// Writes a [`Shard`], which takes its name only when it is finished.
#[derive(Debug)]
pub struct ShardWriter {
    path: PathBuf,
    body: EnvelopeWriter<Output>,
    is_empty: bool,
}

impl ShardWriter {
    /// Starts a shard.
    ///
    /// # Errors
    /// If the file cannot be made, or would replace one that is no shard.
    pub fn create(path: &Path) -> Result<Self, TrainError> {
        let output = Destination::new(path, KIND).create()?;
        let body = SHARD.start(SHARD.latest, output).map_err(|error| TrainError::file(path, error))?;
        Ok(Self { path: path.to_owned(), body, is_empty: true })
    }

    /// Adds samples.
    ///
    /// # Errors
    /// If they cannot be written.
    pub fn write(&mut self, samples: &[Sample]) -> Result<(), TrainError> {
        self.is_empty &= samples.is_empty();
        self.body
            .write_all(bytemuck::cast_slice(samples))
            .map_err(|error| TrainError::file(&self.path, error))
    }

    /// Ends the shard.
    ///
    /// # Errors
    /// If it cannot be written, or has no sample.
    pub fn finish(self) -> Result<(), TrainError> {
        Ok(self.close()?.finish()?)
    }

    /// Ends a shard that lacks some of its samples. It never replaces an older one, and is kept beside that.
    ///
    /// # Errors
    /// As [`finish`](Self::finish), and if there is an older one: the error says where the new one is.
    pub fn finish_early(self) -> Result<(), TrainError> {
        Ok(self.close()?.finish_early()?)
    }

    fn close(self) -> Result<Output, TrainError> {
        if self.is_empty {
            return Err(TrainError::file(&self.path, "not written: there is no position to write"));
        }
        self.body.finish().map_err(|error| TrainError::file(&self.path, error))
    }
}
