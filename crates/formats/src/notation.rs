//! Moves and positions as people type and typeset them.

use ferz_chess::{FenError, MoveError, San};
use ferz_variants::{Playable, Position, Variant};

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

/// The legal move that a word of movetext names. `None` is a null move.
#[inline(always)]
pub(crate) fn read_move<P: Playable>(position: &P, word: &str) -> Result<Option<P::Move>, MoveError> {
    if let Some(chess) = position.as_chess()
        && let Ok(san) = San::from_ascii(word.as_bytes())
    {
        return san.to_move(chess).map(|mv| Some(mv.into()));
    }
    read_rare_move(position, word)
}

#[cold]
fn read_rare_move<P: Playable>(position: &P, word: &str) -> Result<Option<P::Move>, MoveError> {
    if is_null_move(word) {
        return position.after_null().map(|_| None).ok_or(MoveError::Illegal);
    }
    resolve(position, word).map(Some)
}

/// The legal move that a word names, in any form that [`read_san`] knows or as cells of the cube.
pub(crate) fn resolve<P: Playable>(position: &P, word: &str) -> Result<P::Move, MoveError> {
    let position: Position = (*position).into();
    let is_cube = position.variant().levels() > 1;
    let mv = if is_cube { position.parse_san(word) } else { position.resolve(read_san(word)?) };
    P::Move::try_from(mv?).map_err(|_| MoveError::Illegal)
}

/// Appends the notation of a legal move.
#[inline]
pub(crate) fn push_san<P: Playable>(position: &P, mv: P::Move, out: &mut String) {
    match (position.as_chess(), mv.try_into()) {
        (Some(chess), Ok(mv)) => chess.san(mv).push_onto(out),
        _ => out.push_str(&Into::<Position>::into(*position).san(mv.into())),
    }
}

/// [`Position::mend_fen`], for a FEN that may have typeset dashes and spaces. `P` must hold the variant.
pub(crate) fn read_fen<P: Playable>(
    variant: Variant,
    fen: &str,
) -> Result<(P, Option<FenError>), ferz_variants::FenError> {
    if !fen.is_ascii() {
        let dashed = fen.replace(|c| plain(c) == Some("-"), "-").replace(char::is_whitespace, " ");
        if dashed.is_ascii() {
            return read_fen(variant, &dashed);
        }
    }
    let (position, reason) = Position::mend_fen(variant, fen)?;
    Ok((P::try_from(position).ok().expect("the type holds the variant"), reason.map(Into::into)))
}
