//! Prints many distinct games, for timing the store: `many_games COUNT FILE.pgn`.
//!
//! Each has the tags, the length and the first ten to thirty plies of a game of the file, and then random moves.

use std::error::Error;
use std::io::{BufWriter, Write};

use ferz_formats::pgn;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [count, path] = arguments.as_slice() else { return Err("usage: many_games COUNT FILE.pgn".into()) };
    let models: Vec<_> = pgn::Reader::open(path)?.flatten().collect();
    let (mut lots, mut out) = (fastrand::Rng::with_seed(1), BufWriter::new(std::io::stdout().lock()));
    for (model, number) in models.iter().cycle().take(count.parse()?).zip(1..) {
        let (mut game, mut position) = (pgn::Game::new(*model.start()), *model.start());
        model.tags().for_each(|(name, value)| game.set_tag(name, value));
        game.set_tag("Round", &format!("{number}"));
        let kept = lots.usize(10..=30);
        for (ply, real) in model.moves().enumerate() {
            let Some(mv) = (if ply < kept { real } else { lots.choice(position.legal_moves().to_vec()) })
            else {
                break;
            };
            game.push(mv)?;
            position = position.after(mv);
        }
        write!(out, "{game}")?;
    }
    Ok(out.flush()?)
}
