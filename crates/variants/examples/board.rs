//! Draws a variant's board after some moves, and lists the legal ones.
//!
//! `cargo run -p ferz-variants --example board -- antichess e3 b5`

use ferz_variants::{Game, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let variant: Variant = words.next().ok_or("name a variant, and then any moves")?.parse()?;
    let mut game = Game::new(variant.start());
    for san in words {
        game.play_san(&san).map_err(|error| format!("{san}: {error}"))?;
    }
    let position = game.position();
    let moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.san(mv)).collect();
    println!("{}\n{}", position.diagram(position.turn()), moves.join(" "));
    Ok(())
}
