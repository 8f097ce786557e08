//! The WebAssembly modules of Ferz's npm package, whose JavaScript is in `npm`.

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "rules")]
mod rules;
