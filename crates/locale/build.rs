//! Cargo would not notice a new file of messages. A debug build reads them as it runs, and need not be told.

fn main() {
    let is_debug = std::env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    println!("cargo::rerun-if-changed={}", if is_debug { "build.rs" } else { "messages" });
}
