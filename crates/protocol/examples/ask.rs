//! Starts a UCI engine, and asks it for an opening move.
//!
//! `cargo run -p ferz-protocol --example ask -- stockfish`

use std::io::{BufRead, BufReader, Write};
use std::process::{self, Stdio};

use ferz_protocol::uci::{Command, Go, Reply};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = std::env::args_os().nth(1).ok_or("name an engine")?;
    let mut engine = process::Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut commands, replies) = engine.stdin.take().zip(engine.stdout.take()).ok_or("no pipes")?;
    let mut go = Go::default();
    go.depth = Some(10);
    writeln!(commands, "{}", Command::Uci)?;
    for line in BufReader::new(replies).lines() {
        match line?.parse() {
            Ok(Reply::UciOk) => {
                writeln!(commands, "{}", Command::Position { fen: None, moves: Vec::new() })?;
                writeln!(commands, "{}", Command::Go(go.clone()))?;
            }
            Ok(Reply::BestMove { best, .. }) => {
                println!("{}", best.as_deref().unwrap_or("no move"));
                writeln!(commands, "{}", Command::Quit)?;
            }
            _ => {}
        }
    }
    engine.wait()?;
    Ok(())
}
