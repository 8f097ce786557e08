//! Solves "mate in N" problems by copying and playing positions.
//!
//! `cargo run --release -p ferz-chess --example mate -- "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1" 2`

use ferz_chess::{Move, Position};

/// A move that forces mate within `moves` moves.
fn mating_move(position: &Position, moves: u32) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let next = position.after(mv);
        let loses = |reply| mating_move(&next.after(reply), moves - 1).is_some();
        next.is_checkmate() || moves > 1 && !next.is_stalemate() && next.legal_moves().into_iter().all(loses)
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let position: Position = arguments.next().ok_or("usage: mate FEN MOVES")?.parse()?;
    let most: u32 = arguments.next().ok_or("usage: mate FEN MOVES")?.parse()?;
    match (1..=most).find_map(|moves| Some((moves, mating_move(&position, moves)?))) {
        Some((moves, mv)) => println!("{} mates in {moves}", position.san(mv)),
        None => println!("There is no mate in {most}"),
    }
    Ok(())
}
