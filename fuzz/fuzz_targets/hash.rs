#![no_main]

use std::sync::{LazyLock, Mutex};

use ferz_chess::Game;
use ferz_search::{Limits, Searcher};

/// The name, the version, and the checked header.
const HEADER_BYTES: usize = 32;
const CLUSTER_BYTES: usize = 32;

/// A megabyte's table after a search, and where its first entries are. The same search then meets them again.
static SAVED: LazyLock<(Vec<u8>, Vec<usize>)> = LazyLock::new(|| {
    let (mut searcher, mut file) = (Searcher::new(), Vec::new());
    searcher.set_hash_megabytes(1).unwrap();
    searcher.search(&Game::default(), &Limits::depth(3));
    searcher.save_hash(&mut file).unwrap();
    let places = (HEADER_BYTES..file.len() - 4).step_by(CLUSTER_BYTES);
    let used = places.filter(|&place| file[place..][..8] != [0; 8]).collect();
    (file, used)
});
static SEARCHER: LazyLock<Mutex<Searcher>> = LazyLock::new(Mutex::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut searcher, (saved, used)) = (SEARCHER.lock().unwrap(), &*SAVED);
    let _ = searcher.load_hash(bytes);
    let Some((&[draw, megabytes, age], entries)) = bytes.split_first_chunk() else { return };
    let mut body = saved[..saved.len() - 4].to_vec();
    for &[which, ref entry @ ..] in entries.as_chunks::<9>().0 {
        body[used[usize::from(which) % used.len()]..][..8].copy_from_slice(entry);
    }
    (body[16], body[20], body[24]) = (draw / 128, 1 + megabytes / 128, age);
    let parts = [
        &body[..12],
        &ferz_fuzz::sealed(&body[12..HEADER_BYTES - 4]),
        &ferz_fuzz::sealed(&body[HEADER_BYTES..]),
    ];
    searcher.clear();
    if searcher.load_hash(&parts.concat()[..]).is_ok() {
        let mut limits = Limits::nodes(3000);
        limits.depth = Some(6);
        let (mut game, line) = (Game::default(), searcher.search(&Game::default(), &limits).lines.remove(0));
        assert!(!line.moves.is_empty() && line.moves.into_iter().all(|mv| game.play(mv).is_ok()));
    }
});
