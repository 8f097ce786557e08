//! A position with its operations, and what the common ones mean.

use std::fmt;
use std::str::FromStr;

use ferz_chess::{MoveError, Position, Setup};
use ferz_variants::{Playable, Variant};

use super::syntax::{Operation, perft_depth};
use super::{Cause, Oddity, syntax};
use crate::input::starts_with_board;
use crate::languages::LANGUAGES;
use crate::located::excerpt;
use crate::notation::{self, push_san, read_fen, read_san};

/// A position and its operations. It parses from, and prints as, one line of EPD.
///
/// Moves and numbers are checked when the record is made, so asking for them cannot fail. The move counters,
/// whether they come as FEN fields or as `hmvc` and `fmvn`, are part of the position; a variant takes only the fields.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record<P: Playable = Position> {
    position: P,
    operations: Vec<Operation>,
}

impl Record {
    /// A record with no operations.
    pub fn new(position: Position) -> Self {
        Self { position, operations: Vec::new() }
    }
}

impl<P: Playable> Record<P> {
    pub(super) fn parse(line: &str, variant: Variant) -> Result<(Self, Vec<Oddity>), Cause> {
        if !starts_with_board(line) {
            return Err(Cause::NoPosition(excerpt(line)));
        }
        let (fen, rest) = syntax::split_fen(line);
        let (position, mended) = read_fen(variant, fen)?;
        let mut record = Self { position, operations: Vec::new() };
        let mut oddities = Vec::from_iter(mended.map(Oddity::Mended));
        for operation in syntax::operations(rest)? {
            let is_aside = matches!(operation.opcode.as_str(), "pv" | "pm" | "sm" | "ce" | "acd");
            let as_written = is_aside.then(|| operation.clone());
            match record.check(operation) {
                Ok(checked) => record.operations.extend(checked),
                Err(cause) if is_aside => {
                    oddities.push(Oddity::Operation(cause.to_string()));
                    record.operations.extend(as_written);
                }
                Err(cause) => return Err(cause),
            }
        }
        let bad_points = record.scored_moves().into_iter().find_map(Result::err);
        oddities.extend(bad_points.map(|cause| Oddity::Operation(cause.to_string())));
        Ok((record, oddities))
    }

    /// The position.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// All operations but the counters, in the order written.
    pub fn operations(&self) -> &[Operation] {
        &self.operations
    }

    /// The operands of the first operation of this name.
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        self.operations.iter().find(|operation| operation.opcode == opcode).map(|found| &found.operands[..])
    }

    /// Adds an operation, in place of any of the same name.
    ///
    /// ```
    /// let mut record = ferz_formats::epd::Record::new(ferz_chess::Position::START);
    /// record.set("pv", ["e2e4", "e7e5"])?;
    /// record.set("ce", [30])?;
    /// assert!(record.to_string().ends_with(" w KQkq - pv e4 e5; ce 30;"));
    /// assert!(record.set("bm", ["e5"]).is_err());
    /// # Ok::<(), ferz_formats::epd::Cause>(())
    /// ```
    pub fn set(&mut self, opcode: &str, operands: impl IntoIterator<Item: ToString>) -> Result<(), Cause> {
        let operands = operands.into_iter().map(|operand| operand.to_string()).collect();
        let checked = self.check(Operation { opcode: opcode.to_owned(), operands })?;
        self.remove(opcode);
        self.operations.extend(checked);
        Ok(())
    }

    /// Removes the operations of this name.
    pub fn remove(&mut self, opcode: &str) {
        self.operations.retain(|operation| operation.opcode != opcode);
    }

    /// The record's name, `id`.
    pub fn id(&self) -> Option<&str> {
        self.text("id")
    }

    /// One of the comments `c0` to `c9`.
    pub fn comment(&self, number: u8) -> Option<&str> {
        self.text(&format!("c{number}"))
    }

    /// The best moves, `bm`: any one of them solves the position.
    pub fn best_moves(&self) -> Vec<P::Move> {
        self.move_set("bm")
    }

    /// The moves to avoid, `am`.
    pub fn avoid_moves(&self) -> Vec<P::Move> {
        self.move_set("am")
    }

    /// The predicted line, `pv`: moves to be played one after another.
    pub fn variation(&self) -> Vec<P::Move> {
        let mut position = self.position;
        let play = |san: &String| position.parse_san(san).ok().inspect(|&mv| position = position.after(mv));
        self.operands("pv").unwrap_or_default().iter().map_while(play).collect()
    }

    /// The moves to a forced mate, from `dm 5` or `bm #5`. It is negative if the side to move is mated.
    pub fn mate(&self) -> Option<i32> {
        self.number("dm").or_else(|| self.operands("bm")?.iter().find_map(|operand| mate_target(operand)))
    }

    /// The evaluation for the side to move, `ce`.
    pub fn centipawns(&self) -> Option<i32> {
        self.number("ce")
    }

    /// The depth of the analysis, `acd`.
    pub fn depth(&self) -> Option<u32> {
        self.number("acd")
    }

    /// The points for each move, as the Strategic Test Suite gives them: in `c8` with the moves in `c9` or `c7`,
    /// or as `c0 "f5=10, Bf2=3"`.
    pub fn points(&self) -> Vec<(P::Move, u32)> {
        self.scored_moves().into_iter().flatten().collect()
    }

    /// Each depth and count of a perft suite's `D1 20; D2 400;`.
    pub fn perft_counts(&self) -> impl Iterator<Item = (u32, u64)> {
        self.operations.iter().filter_map(|operation| {
            Some((perft_depth(&operation.opcode)?, operation.operands.first()?.parse().ok()?))
        })
    }

    fn text(&self, opcode: &str) -> Option<&str> {
        self.operands(opcode)?.first().map(String::as_str)
    }

    fn number<T: FromStr>(&self, opcode: &str) -> Option<T> {
        self.text(opcode)?.parse().ok()
    }

    fn move_set(&self, opcode: &str) -> Vec<P::Move> {
        let named = self.operations.iter().filter(|operation| operation.opcode == opcode);
        named
            .flat_map(|operation| &operation.operands)
            .filter_map(|san| self.position.parse_san(san).ok())
            .collect()
    }

    fn scored_moves(&self) -> Vec<Result<(P::Move, u32), Cause>> {
        let listed = || {
            let points = self.text("c8")?.split_whitespace().map(|points| points.parse().ok());
            let points: Vec<u32> = points.collect::<Option<_>>()?;
            let (opcode, moves) =
                ["c9", "c7"].into_iter().find_map(|opcode| Some((opcode, self.text(opcode)?)))?;
            let moves: Vec<_> = moves.split_whitespace().collect();
            (moves.len() == points.len()).then(|| (opcode, moves.into_iter().zip(points).collect::<Vec<_>>()))
        };
        let paired = || {
            let pairs = self.text("c0")?.split([',', ' ']).filter(|pair| !pair.is_empty());
            let pairs = pairs
                .map(|pair| pair.rsplit_once('=').and_then(|(mv, points)| Some((mv, points.parse().ok()?))));
            Some(("c0", pairs.collect::<Option<_>>()?))
        };
        // These are free comments, so they hold points only if they have just that shape.
        match listed().or_else(paired).filter(|(_, pairs)| pairs.iter().all(|(mv, _)| read_san(mv).is_ok())) {
            Some((opcode, pairs)) => pairs
                .into_iter()
                .map(|(mv, points)| Ok((resolve(&self.position, opcode, mv)?, points)))
                .collect(),
            None => Vec::new(),
        }
    }

    /// Returns the operation in its standard form, or nothing if it went into the position.
    fn check(&mut self, Operation { opcode, mut operands }: Operation) -> Result<Option<Operation>, Cause> {
        syntax::check_opcode(&opcode)?;
        match opcode.as_str() {
            "bm" | "am" | "pm" | "sm" | "pv" => operands = self.standard_moves(&opcode, &operands)?,
            "hmvc" | "fmvn" if let Some(&chess) = self.position.as_chess() => {
                let mut setup = Setup::from(chess);
                let counter =
                    if opcode == "hmvc" { &mut setup.halfmove_clock } else { &mut setup.fullmove_number };
                *counter = one_number(&opcode, &operands, "one number from 0 to 65535")?;
                self.position = setup.validate().map_err(|error| Cause::Position(error.into()))?.into();
                return Ok(None);
            }
            "ce" | "dm" => _ = one_number::<i32>(&opcode, &operands, "one whole number")?,
            "acd" => _ = one_number::<u32>(&opcode, &operands, "one depth")?,
            "id" if operands.len() > 1 => operands = vec![operands.join(" ")],
            _ if perft_depth(&opcode).is_some() => _ = one_number::<u64>(&opcode, &operands, "one count")?,
            _ => {}
        }
        Ok(Some(Operation { opcode, operands }))
    }

    fn standard_moves(&self, opcode: &str, operands: &[String]) -> Result<Vec<String>, Cause> {
        let mut position = self.position;
        let mut moves = Vec::new();
        for word in operands.iter().flat_map(|operand| operand.split([',', ' '])).map(without_move_number) {
            if opcode == "bm" && mate_target(word).is_some() {
                moves.push(word.to_owned());
            } else if !matches!(word.trim_matches(['+', '#', '!', '?']), "" | "e.p." | "ep" | "mate") {
                let mv = resolve(&position, opcode, word)?;
                push_san(&position, mv, moves.push_mut(String::new()));
                if opcode == "pv" {
                    position = position.after(mv);
                }
            }
        }
        Ok(moves)
    }
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

fn resolve<P: Playable>(position: &P, opcode: &str, word: &str) -> Result<P::Move, Cause> {
    let fail = |error: MoveError| Cause::Move { opcode: opcode.to_owned(), text: excerpt(word), error };
    let bare = word.trim_end_matches(['!', '?']);
    let only_translation = |error| {
        let read = |english: String| notation::resolve(position, &english).ok();
        let mut moves = LANGUAGES.iter().filter_map(|language| read(language.translate(bare)?));
        moves.next().filter(|&first| moves.all(|other| other == first)).ok_or(error)
    };
    match notation::resolve(position, bare) {
        Err(error @ MoveError::Invalid) => only_translation(error),
        resolved => resolved,
    }
    .map_err(fail)
}

fn one_number<T: FromStr>(opcode: &str, operands: &[String], expected: &'static str) -> Result<T, Cause> {
    let number = if let [operand] = operands { operand.parse().ok() } else { None };
    number.ok_or_else(|| Cause::Operands { opcode: opcode.to_owned(), expected })
}

fn mate_target(operand: &str) -> Option<i32> {
    operand.strip_prefix('#')?.parse().ok()
}

impl FromStr for Record {
    type Err = Cause;

    /// Castling rights and an en passant square that the board contradicts are dropped.
    fn from_str(line: &str) -> Result<Self, Cause> {
        Self::parse(line, Variant::Chess).map(|(record, _)| record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Only the rooks' files show a reader that it is Chess960.
        let fen = self.position.fen().without_counters();
        write!(f, "{}", if self.position.needs_chess960() { fen.shredder() } else { fen })?;
        self.operations.iter().try_for_each(|operation| write!(f, " {operation}"))?;
        match (self.position.halfmove_clock(), self.position.fullmove_number()) {
            (0, 1) => Ok(()),
            (clock, number) => write!(f, " hmvc {clock}; fmvn {number};"),
        }
    }
}
