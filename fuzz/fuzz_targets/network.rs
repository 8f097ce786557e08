#![no_main]

use std::sync::{Arc, LazyLock, Mutex};

use ferz_chess::Game;
use ferz_nn::Network;
use ferz_search::{Limits, Searcher};
use ferz_train::{Recipe, Trainer};

/// The narrowest network, without its checksum.
static BODY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let bytes = Trainer::new(Recipe::default(), 128).unwrap().network().to_bytes();
    bytes[..bytes.len() - 4].to_vec()
});
static SEARCHER: LazyLock<Mutex<Searcher>> = LazyLock::new(|| {
    let mut searcher = Searcher::new();
    searcher.set_hash_megabytes(1).unwrap();
    searcher.into()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match bytes {
        [0, patches @ ..] => ferz_fuzz::patched(&BODY, patches),
        [1, rest @ ..] => ferz_fuzz::sealed(&[b"FERZNET\0", rest].concat()),
        _ => bytes.to_vec(),
    };
    let Ok(network) = Network::from_bytes(&file) else { return };
    let again = Network::from_bytes(&network.to_bytes()).unwrap();
    assert!(ferz_fuzz::positions().all(|position| again.evaluate(&position) == network.evaluate(&position)));
    let mut searcher = SEARCHER.lock().unwrap();
    searcher.set_network(Arc::new(network));
    assert!(searcher.search(&Game::default(), &Limits::nodes(300)).best_move().is_some());
});
