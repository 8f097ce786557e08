#![no_main]

use std::sync::LazyLock;

use ferz_nn::Policy;

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| Policy::embedded().to_bytes());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match bytes {
        [0, patches @ ..] => ferz_fuzz::patched(&FILE[..FILE.len() - 4], patches),
        _ => ferz_fuzz::sealed(&[b"FERZPLCY", bytes].concat()),
    };
    let Ok(policy) = Policy::from_bytes(&file) else { return };
    for position in ferz_fuzz::positions() {
        let total: f32 = policy.priors(&position).iter().map(|(_, prior)| prior).sum();
        assert!((total - 1.0).abs() < 0.01, "{total}");
    }
});
