//! The rules, through the public interface.

mod heap;
mod laws;
mod oracles;
mod pitfalls;
mod properties;
mod stored;

use fastrand::Rng;
use ferz_chess::Position;

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// Every position of some seeded random games: standard, Chess960, and from sparse boards rich in special moves.
fn random_positions(seed: u64, games: u32) -> Vec<Position> {
    const SPARSE: [&str; 3] = [
        "r3k2r/1P1p1p2/8/2P1P1b1/B1p1p3/8/1p1P1P2/R3K2R w KQkq - 0 1",
        "1r2k1r1/8/8/8/8/8/8/RK4QR w KQkq - 0 1",
        "8/2pp1p2/8/KP2P2r/R1p1p2k/8/1P1P1P2/8 w - - 0 1",
    ];
    let (mut random, mut positions) = (Rng::with_seed(seed), Vec::new());
    for game in 0..games {
        let (start, plies) = match game % 6 {
            0 => (Position::START, 300),
            1 | 2 => (Position::double_chess960(random.u32(..960), random.u32(..960)).unwrap(), 120),
            _ => (position(SPARSE[game as usize % 3]), 20),
        };
        let next = |position: &Position| Some(position.after(random.choice(position.legal_moves())?));
        positions.extend(std::iter::successors(Some(start), next).take(plies));
    }
    positions
}
