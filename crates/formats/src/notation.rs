//! Moves and positions as people type and typeset them.

use ferz_chess::{CastlingMode, FenError, Move, MoveError, Position, San};

/// The characters that stand for ASCII in a typeset move. A pawn's figurine stands for nothing.
fn plain(c: char) -> Option<&'static str> {
    Some(match c {
        '♔' | '♚' => "K",
        '♕' | '♛' => "Q",
        '♖' | '♜' => "R",
        '♗' | '♝' => "B",
        '♘' | '♞' => "N",
        '♙' | '♟' | '\u{FE0E}' | '\u{FE0F}' => "",
        '‐'..='—' | '−' => "-",
        '×' => "x",
        '†' => "+",
        '‡' => "#",
        _ => return None,
    })
}

pub(crate) fn is_typeset(c: char) -> bool {
    plain(c).is_some()
}

/// Reads SAN, long algebraic or coordinates, with figurines or without.
pub(crate) fn read_san(word: &str) -> Result<San, MoveError> {
    const LONGEST: usize = 32;
    San::from_ascii(word.as_bytes()).or_else(|error| {
        if word.len() > LONGEST {
            return Err(error);
        }
        let mut ascii = String::new();
        for c in word.chars() {
            ascii.push_str(plain(c).unwrap_or(c.encode_utf8(&mut [0; 4])));
        }
        match ascii.trim_end_matches(['+', '#']) {
            "OO" => "O-O",
            "OOO" => "O-O-O",
            // A colon after the move is the old sign for a capture.
            other => other.trim_end_matches(':'),
        }
        .parse()
    })
}

pub(crate) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null")
}

/// The position after a legal move or, for `None`, a legal null move.
#[inline(always)]
pub(crate) fn advance(position: &Position, mv: Option<Move>) -> Position {
    match mv {
        Some(mv) => position.after(mv),
        None => position.after_null().unwrap_or(*position),
    }
}

/// [`Position::mend_fen`], for a FEN that may have typeset dashes and spaces.
pub(crate) fn read_fen(fen: &str, mode: CastlingMode) -> Result<(Position, Option<FenError>), FenError> {
    if !fen.is_ascii() {
        let dashed = fen.replace(|c| plain(c) == Some("-"), "-").replace(char::is_whitespace, " ");
        if dashed.is_ascii() {
            return read_fen(&dashed, mode);
        }
    }
    Position::mend_fen(fen, mode).map(|(position, reason)| (position, reason.map(Into::into)))
}
