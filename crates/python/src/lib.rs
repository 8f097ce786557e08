//! `ferz._native`, the part of the Python package that is written in Rust. `package/ferz/_native.pyi` has its
//! types and documentation, and the plain values that it returns are declared beside that.

#![cfg(feature = "bindings")]

mod arrays;
mod board;
mod engine;
mod environment;
mod game;
mod guided;
mod history;
mod moves;
mod pgn;
mod questions;
mod results;
mod values;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        board::Board,
        engine::Engine,
        environment::Environment,
        game::Game,
        guided::Tree,
        moves::Move,
        pgn::{BatchReader, GameReader},
    };

    #[pymodule_export]
    const ACTIONS: usize = ferz_learning::action::COUNT;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

// Python aligns an object to two words at most, so whatever needs more must be boxed.
const _: () = assert!(
    align_of::<(board::Board, engine::Engine, environment::Environment, game::Game, guided::Tree)>() <= 16
        && align_of::<(pgn::BatchReader, pgn::GameReader)>() <= 16
);
