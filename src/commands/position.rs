//! `--fen` and `--moves`, which mean the same in every command.

use anyhow::{Context, Result};
use ferz_variants::{Game, Position, Variant};

#[derive(clap::Args, Default)]
#[group(id = "position")]
pub struct PositionArgs {
    /// A position, as a FEN or as `startpos`
    #[arg(long, value_name = "F", alias = "position")]
    fen: Option<String>,
    /// Moves from the start or from --fen, such as "1. e4 c5" or "e2e4 c7c5"
    #[arg(long, value_name = "M")]
    moves: Option<String>,
}

impl PositionArgs {
    /// The game that leads to the position, or none if neither flag was given.
    pub fn game(&self, variant: Variant) -> Result<Option<Game>> {
        self.read(|fen| read_fen(variant, fen))
    }

    /// The position with any rights that only Chess960 has, and without a word about what is wrong with it.
    #[cfg(feature = "tools")]
    pub fn in_chess960(&self) -> Option<ferz_chess::Position> {
        let game = self.read(|fen| Ok(Position::from_fen_leniently(Variant::Chess960, fen)?)).ok()??;
        game.position().as_chess().copied()
    }

    fn read(&self, read_fen: impl Fn(&str) -> Result<Position>) -> Result<Option<Game>> {
        if self.fen.is_none() && self.moves.is_none() {
            return Ok(None);
        }
        // What follows UCI's `position` may be pasted whole.
        let text = self.fen.as_deref().unwrap_or("startpos");
        let (fen, own_moves) = text.split_once(" moves").unwrap_or((text, ""));
        let mut game = Game::new(read_fen(fen)?);
        play(&mut game, own_moves).context("--fen")?;
        play(&mut game, self.moves.as_deref().unwrap_or_default()).context("--moves")?;
        Ok(Some(game))
    }

    /// The position, which is the variant's start if neither flag was given.
    pub fn position(&self, variant: Variant) -> Result<Position> {
        Ok(self.game(variant)?.map_or_else(|| variant.start(), |game| *game.position()))
    }
}

fn read_fen(variant: Variant, text: &str) -> Result<Position> {
    let fen = text.trim().trim_start_matches("position ").trim_start_matches("fen ");
    if ["startpos", "start"].iter().any(|name| fen.eq_ignore_ascii_case(name)) {
        return Ok(variant.start());
    }
    let (position, reason) =
        Position::mend_fen(variant, fen).with_context(|| format!("bad FEN \"{fen}\""))?;
    if let Some(reason) = reason {
        eprintln!("ferz: warning: --fen is read as \"{position}\": {reason}");
    }
    Ok(position)
}

/// Plays moves as people and programs write them.
pub fn play(game: &mut Game, moves: &str) -> Result<()> {
    let is_move = |word: &&str| {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && *word != "0000";
        !is_number && !matches!(*word, "1-0" | "0-1" | "1/2-1/2" | "*")
    };
    for word in moves.split(|c: char| c.is_whitespace() || ".,…!?".contains(c)).filter(is_move) {
        let (number, dots) = (game.position().fullmove_number(), game.position().turn().pick(".", "..."));
        let played = game.play_uci(word).or_else(|_| game.play_san(word));
        played.with_context(|| format!("`{number}{dots} {word}`"))?;
    }
    Ok(())
}
