//! Chooses the network to embed: the shipped one, or the file that `EVALFILE` names.

use std::{env, path::Path};

fn main() {
    println!("cargo::rerun-if-env-changed=EVALFILE");
    let chosen = env::var_os("EVALFILE").filter(|path| !path.is_empty());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(chosen.unwrap_or_else(|| "ferz.nn".into()));
    println!("cargo::rustc-env=FERZ_NETWORK={}", path.display());
}
