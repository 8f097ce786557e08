//! The model, and the logic in simulation.

mod line;
mod logic;
mod model;

use std::path::PathBuf;
use std::sync::LazyLock;

use ferz_chess::Game;
use ferz_fpga::{Job, Link, build_simulator};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

static SIMULATOR: LazyLock<PathBuf> =
    LazyLock::new(|| build_simulator(|| ()).unwrap_or_else(|error| panic!("{error}")));

fn simulated() -> Link {
    Link::simulator(&SIMULATOR).unwrap()
}

/// A FEN, then perhaps `|` and moves.
fn game(text: &str) -> Game {
    let (fen, moves) = text.split_once('|').unwrap_or((text, ""));
    let mut game = Game::new(fen.trim().parse().unwrap());
    for mv in moves.split_whitespace() {
        game.play_uci(mv).unwrap();
    }
    game
}

fn search(game: &Game, depth: u32, nodes: u64) -> Job {
    let mut job = Job::search(game).unwrap();
    (job.depth, job.nodes) = (depth, Some(nodes));
    job
}

/// Positions that turn on one rule each, with the score and, where only one will do, the move.
const RULES: &[(&str, &str, &str)] = &[
    ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "mate 1", "a1a8"),
    ("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1", "mate 2", ""),
    ("7k/R7/8/8/8/8/8/1R2K3 b - - 0 1", "mate -1", "h8g8"),
    ("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "mate 0", ""),
    // Stalemate, and a knight that cannot mate.
    ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "cp 0", ""),
    ("7k/8/8/8/8/8/8/KN6 w - - 0 1", "cp 0", ""),
    // Stalemates all through the tree.
    ("k7/2K5/1P6/8/8/p7/P7/8 w - - 0 1", "", ""),
    // Mate by under-promotion and by castling, and a check by en passant.
    ("6nb/5Ppk/7p/7P/8/8/8/K7 w - - 0 1", "mate 1", "f7f8n"),
    ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1", "mate 1", ""),
    ("4nkr1/4p1p1/8/5pP1/2B5/8/8/K4R2 w - f6 0 1", "", ""),
    // Fifty moves come before a mate in two, but not before a mate in one.
    ("7k/8/8/8/8/8/R7/1R2K3 w - - 98 90", "cp 0", ""),
    ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 90", "mate 1", "a1a8"),
    // The side that is a queen down repeats.
    ("1n4k1/8/8/8/8/8/Q7/6K1 b - - 0 1 | g8h8 a2a3 h8g7 a3a4 g7h8 a4a3", "cp 0", "h8g7"),
];
