//! A game as codes, which follows each piece to know its identity.

use std::fmt;

use ferz_chess::{Bitboard, CastlingSide, Color, Move, MoveError, MoveKind, Piece, Position, Role, Square};

use super::code::{EN_PASSANT, KINGSIDE, QUEENSIDE, SPECIAL};
use super::{Cause, Code, EngineFlags, Event, EventFlags, Identity};
use crate::pgn::GameResult;

/// One game as codes, with its preambles. Its moves are legal. It prints as a paragraph of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    /// What is known of the event.
    pub event: Option<EventFlags>,
    /// What is known of White.
    pub white: Option<EngineFlags>,
    /// What is known of Black.
    pub black: Option<EngineFlags>,
    start: Position,
    codes: Vec<Code>,
    moves: Vec<Move>,
    position: Position,
    /// Meaningful only where a piece stands.
    identities: [Identity; 64],
}

impl Record {
    /// A record with no codes.
    pub fn new(start: Position) -> Self {
        let mut identities = [Identity::Pawn; 64];
        for (square, piece) in start.iter() {
            let king = start.king(piece.color).file();
            identities[square.index()] = match piece.role {
                Role::Rook if start.needs_chess960() && square.file() < king => Identity::QueensRook,
                Role::Rook if start.needs_chess960() && square.file() > king => Identity::KingsRook,
                _ => identity_by_square(piece, square),
            };
        }
        Self {
            event: None,
            white: None,
            black: None,
            start,
            codes: Vec::new(),
            moves: Vec::new(),
            position: start,
            identities,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves and the events.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The moves alone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result that the last deciding event gives.
    pub fn result(&self) -> GameResult {
        self.codes.iter().rev().find_map(|code| code.event()?.result(code.side())).unwrap_or_default()
    }

    /// Adds a move and the events that the board shows: check, discovered or double check, mate and stalemate.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.position.is_legal(mv) {
            return Err(MoveError::Illegal);
        }
        let side = self.position.turn();
        self.advance(mv, self.encode(mv));
        let checkers = self.position.checkers();
        let discovered = (checkers & !rook_destination(mv).unwrap_or(mv.to()).bitboard()).any();
        let is_stuck = self.position.count_moves() == 0;
        let events = [
            (Event::CHECK, checkers.any() && !is_stuck),
            (Event::DISCOVERED_CHECK, discovered && !checkers.several()),
            (Event::DOUBLE_CHECK, checkers.several()),
            (Event::CHECKMATE, checkers.any() && is_stuck),
            (Event::STALEMATE, checkers.is_empty() && is_stuck),
        ];
        for (event, _) in events.into_iter().filter(|&(_, happens)| happens) {
            self.add_event(event, side);
        }
        Ok(())
    }

    /// Adds an event that concerns `side`.
    pub fn add_event(&mut self, event: Event, side: Color) {
        self.codes.push(Code::from_event(event, side));
    }

    /// Adds an attempt at an illegal move by the side to move. Its `X` is 0 if the origin is empty.
    pub fn add_illegal_move(&mut self, from: Square, to: Square) {
        let mover =
            if self.position.occupied().contains(from) { self.identities[from.index()] as u8 } else { 0 };
        self.codes.push(Code::from_parts(
            self.position.turn(),
            Event::ILLEGAL_MOVE.number(),
            mover,
            from,
            to,
        ));
    }

    /// Adds just this code: any event, or a move that is legal and names its pieces rightly.
    pub fn push(&mut self, code: Code) -> Result<(), Cause> {
        if code.event().is_some() {
            self.codes.push(code);
            return Ok(());
        }
        let mut error = Cause::Illegal(code);
        let has_squares = |mv: &Move| code.squares() == Some((mv.from(), mv.destination()));
        for mv in self.position.legal_moves().into_iter().filter(has_squares) {
            let expected = self.encode(mv);
            if expected == code {
                self.advance(mv, code);
                return Ok(());
            }
            if matches!(error, Cause::Illegal(_)) || mv.promotion() == code.promotion().map(Identity::role) {
                error = Cause::Mismatch { found: code, expected };
            }
        }
        Err(error)
    }

    fn encode(&self, mv: Move) -> Code {
        let side = self.position.turn();
        let number = |square: Square| self.identities[square.index()] as u8;
        let (ww, x) = match mv.kind() {
            MoveKind::Normal if self.position.is_capture(mv) => (number(mv.to()), number(mv.from())),
            MoveKind::Normal => (0, number(mv.from())),
            MoveKind::Castle if mv.castling_side() == Some(CastlingSide::KingSide) => (SPECIAL, KINGSIDE),
            MoveKind::Castle => (SPECIAL, QUEENSIDE),
            MoveKind::EnPassant => (SPECIAL, EN_PASSANT),
            MoveKind::Promotion(role) => (SPECIAL, identity_by_square(role.of(side), mv.to()) as u8),
        };
        Code::from_parts(side, ww, x, mv.from(), mv.destination())
    }

    fn advance(&mut self, mv: Move, code: Code) {
        let mover = code.promotion().unwrap_or(self.identities[mv.from().index()]);
        if let Some(square) = rook_destination(mv) {
            self.identities[square.index()] = self.identities[mv.to().index()];
        }
        self.identities[mv.destination().index()] = mover;
        self.position = self.position.after(mv);
        self.moves.push(mv);
        self.codes.push(code);
    }
}

fn rook_destination(mv: Move) -> Option<Square> {
    Square::from_coords(mv.castling_side()?.rook_file(), mv.from().rank())
}

/// For a piece that is set up or promoted: a bishop by its shade, a knight or a rook by its half of the board.
fn identity_by_square(piece: Piece, square: Square) -> Identity {
    let on_queenside = square.file() < 4;
    match piece.role {
        Role::Pawn => Identity::Pawn,
        Role::Bishop if Bitboard::DARK.contains(square.relative_to(piece.color)) => Identity::QueensBishop,
        Role::Bishop => Identity::KingsBishop,
        Role::Knight if on_queenside => Identity::QueensKnight,
        Role::Knight => Identity::KingsKnight,
        Role::Rook if on_queenside => Identity::QueensRook,
        Role::Rook => Identity::KingsRook,
        Role::Queen => Identity::Queen,
        Role::King => Identity::King,
    }
}

impl fmt::Display for Record {
    /// The text ends with a blank line, so that records can be written one after another.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A game with no codes needs some line, or it would vanish between the blank ones.
        if self.start != Position::START || self.codes.is_empty() {
            writeln!(f, "fen {}", self.start)?;
        }
        self.event.map_or(Ok(()), |flags| writeln!(f, "event {flags}"))?;
        self.white.map_or(Ok(()), |flags| writeln!(f, "white {flags}"))?;
        self.black.map_or(Ok(()), |flags| writeln!(f, "black {flags}"))?;
        if let Some((last, others)) = self.codes.split_last() {
            others.iter().try_for_each(|code| write!(f, "{code} "))?;
            writeln!(f, "{last}")?;
        }
        writeln!(f)
    }
}
