#![no_main]

use std::sync::{LazyLock, Mutex};

use ferz_train::{Recipe, Shard, Trainer};
use tempfile::NamedTempFile;

static TRAINER: LazyLock<Mutex<Trainer>> =
    LazyLock::new(|| Trainer::new(Recipe::default(), 128).unwrap().into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let contents = match bytes {
        [0, samples @ ..] => ferz_fuzz::sealed(&[b"FERZDATA\x01\0\0\0", samples].concat()),
        _ => ferz_fuzz::sealed(&[b"FERZDATA", bytes].concat()),
    };
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let Ok(shard) = Shard::open(file.path()) else { return };
    assert!(TRAINER.lock().unwrap().loss(shard.samples()).is_finite());
});
