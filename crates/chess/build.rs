//! Writes the slider tables that PEXT indexes. They are too large for constant evaluation to be quick.

use std::{env, fs, io, path::PathBuf};

const DIAGONALS: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const ORTHOGONALS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn on_board(file: i32, rank: i32) -> bool {
    (0..8).contains(&file) && (0..8).contains(&rank)
}

/// The squares that a slider reaches; without `edges`, only those where a blocker would matter.
fn rays(square: i32, steps: [(i32, i32); 4], occupied: u64, edges: bool) -> u64 {
    let mut reached = 0;
    for (east, north) in steps {
        let (mut file, mut rank) = (square % 8 + east, square / 8 + north);
        while on_board(file, rank) && (edges || on_board(file + east, rank + north)) {
            let bit = 1 << (rank * 8 + file);
            reached |= bit;
            if occupied & bit != 0 {
                break;
            }
            (file, rank) = (file + east, rank + north);
        }
    }
    reached
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let (mut attacks, mut entries) = (Vec::new(), Vec::new());
    for steps in [DIAGONALS, ORTHOGONALS] {
        for square in 0..64 {
            let mask = rays(square, steps, 0, false);
            entries.extend(mask.to_le_bytes());
            entries.extend((attacks.len() as u64 / 8).to_le_bytes());
            // Subsets come out in the order of their PEXT indices.
            let mut subset = 0u64;
            for _ in 0..1u32 << mask.count_ones() {
                attacks.extend(rays(square, steps, subset, true).to_le_bytes());
                subset = subset.wrapping_sub(mask) & mask;
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("pext_attacks.bin"), attacks)?;
    fs::write(out.join("pext_entries.bin"), entries)
}
