//! All that a stopped run needs to go on. docs/reference/training.md describes the format.

use std::io::Write;
use std::path::Path;

use ferz_formats::{Destination, Envelope, Kind};
use ferz_nn::internals::{Parts, Zones};

use crate::TrainError;
use crate::model::Model;

/// Format 2 adds the threats' rows. A run without them is written in format 1.
const CHECKPOINT: Envelope = Envelope { name: "checkpoint", magic: b"FERZCKPT", latest: 2 };
pub(crate) const KIND: Kind =
    Kind::binary("a checkpoint", |start| start.starts_with(CHECKPOINT.magic)).unpacked();

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counters {
    pub(crate) steps: u64,
    pub(crate) samples: u64,
    /// What gradients are multiplied by to become fixed-point numbers.
    pub(crate) scale: f32,
}

pub(crate) fn save(path: &Path, model: &Model, counters: Counters) -> Result<(), TrainError> {
    let output = Destination::new(path, KIND).create()?;
    let write = || {
        let mut body = CHECKPOINT.start(if model.has_threats() { 2 } else { 1 }, output)?;
        body.write_all(&(model.width as u32).to_le_bytes())?;
        body.write_all(&model.zones.0)?;
        body.write_all(&counters.steps.to_le_bytes())?;
        body.write_all(&counters.samples.to_le_bytes())?;
        body.write_all(&counters.scale.to_le_bytes())?;
        for tensor in model.tensors() {
            for array in [&tensor.values, &tensor.means, &tensor.squares] {
                body.write_all(bytemuck::cast_slice(array))?;
            }
        }
        body.finish()
    };
    Ok(write().map_err(|error| TrainError::file(path, error))?.finish()?)
}

pub(crate) fn load(path: &Path) -> Result<(Model, Counters), TrainError> {
    let bytes = std::fs::read(path).map_err(|error| TrainError::file(path, error))?;
    let (version, body) = CHECKPOINT.open(&bytes).map_err(|cause| TrainError::file(path, cause))?;
    let misshapen = || TrainError::file(path, "the checkpoint's contents do not fit its header");
    let (width, zones, counters, mut rest) = read_header(body).ok_or_else(misshapen)?;
    let mut model = Model::zeroed(width, zones)?;
    if version >= 2 {
        model.add_threats()?;
    }
    for tensor in model.tensors_mut() {
        for array in [&mut tensor.values, &mut tensor.means, &mut tensor.squares] {
            let target: &mut [u8] = bytemuck::cast_slice_mut(array);
            target.copy_from_slice(rest.split_off(..target.len()).ok_or_else(misshapen)?);
        }
    }
    if rest.is_empty() { Ok((model, counters)) } else { Err(misshapen()) }
}

fn read_header(bytes: &[u8]) -> Option<(usize, Zones, Counters, &[u8])> {
    let (width, bytes) = bytes.split_first_chunk()?;
    let (zones, bytes) = bytes.split_first_chunk()?;
    let (steps, bytes) = bytes.split_first_chunk()?;
    let (samples, bytes) = bytes.split_first_chunk()?;
    let (scale, bytes) = bytes.split_first_chunk()?;
    let (width, zones) = (u32::from_le_bytes(*width) as usize, Zones(*zones));
    let counters = Counters {
        steps: u64::from_le_bytes(*steps),
        samples: u64::from_le_bytes(*samples),
        scale: f32::from_le_bytes(*scale),
    };
    Parts::allows(width, zones).then_some((width, zones, counters, bytes))
}
