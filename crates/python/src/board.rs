//! `ferz.Board`.

use ferz_chess::{
    Bitboard, CastlingMode, Color, Game, MoveError, Outcome, Position, Role, Setup, Square, UciMove,
};
use ferz_formats::polyglot;
use ferz_learning::{Observations, action};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyType};

use crate::history::{History, Step};
use crate::moves::{self, Move, NULL};
use crate::values::{self, IllegalMoveError, InvalidFenError, Object, move_error};
use crate::{arrays, questions};

const CHESS960_POSITIONS: usize = 960;
const STARTING_FEN: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[pyclass(module = "ferz")]
pub struct Board {
    pub history: History,
    castling: CastlingMode,
    /// The start with any rights of Chess960. A pickle says only after its FEN that it needs them.
    unmended: Option<Position>,
}

/// What a pickle holds beside the first position: a version, whether it is Chess960, and the moves.
type State = (u32, bool, String);
const STATE_VERSION: u32 = 1;

impl Board {
    pub fn of(game: Game, chess960: bool) -> Self {
        let castling = values::castling(chess960 || game.start().needs_chess960());
        Self { history: History::of(game), castling, unmended: None }
    }

    /// The game, for what cannot be done with an empty board.
    pub fn game(&self) -> PyResult<&Game> {
        self.history.game().ok_or_else(|| InvalidFenError::new_err("the board is empty"))
    }

    fn now(&self) -> Option<&Position> {
        self.history.position()
    }

    fn pieces(&self) -> ferz_chess::Board {
        self.history.setup().board
    }

    fn with(&self, history: History) -> Self {
        Self { history, castling: self.castling, unmended: None }
    }

    fn uci(&self, step: Step) -> UciMove {
        step.map_or(NULL, |mv| mv.to_uci(self.castling))
    }

    pub fn object(&self, py: Python<'_>, step: impl Into<Step>) -> PyResult<Py<Move>> {
        moves::shared(py, self.uci(step.into()))
    }

    pub fn objects(&self, py: Python<'_>, moves: &[ferz_chess::Move]) -> PyResult<Vec<Py<Move>>> {
        moves.iter().map(|&mv| self.object(py, mv)).collect()
    }

    /// In Chess960, only the king's move onto its rook is castling.
    fn legal(&self, mv: UciMove) -> Result<ferz_chess::Move, MoveError> {
        let found = mv.to_move(self.now().ok_or(MoveError::Illegal)?)?;
        if self.chess960() && found.to() != mv.to { Err(MoveError::Illegal) } else { Ok(found) }
    }

    fn step(&self, mv: UciMove) -> PyResult<Step> {
        (mv != NULL).then(|| self.legal(mv)).transpose().map_err(|error| move_error(error, mv, self.fen()))
    }

    fn read_san(&self, san: &str) -> PyResult<Step> {
        let read = || self.now().ok_or(MoveError::Illegal)?.parse_san(san);
        let is_null = matches!(san, "--" | "Z0" | "0000" | "@@@@");
        (!is_null).then(read).transpose().map_err(|error| move_error(error, san, self.fen()))
    }

    fn play(&mut self, py: Python<'_>, step: Step) -> PyResult<Py<Move>> {
        self.history.push(step).map_err(|error| move_error(error, Move(self.uci(step)).uci(), self.fen()))?;
        self.object(py, step)
    }

    fn ask(&self, question: fn(&Position, UciMove) -> bool, mv: &Move) -> bool {
        self.now().is_some_and(|now| mv.0 != NULL && question(now, mv.0))
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (fen=Some(STARTING_FEN), *, chess960=false))]
    fn new(fen: Option<&str>, chess960: bool) -> PyResult<Self> {
        let fen = fen.unwrap_or("8/8/8/8/8/8/8/8");
        if let Some(setup) = fen.parse().ok().filter(|setup: &Setup| setup.board.occupied().is_empty()) {
            let empty = History::empty(Setup { castling_rooks: Bitboard::EMPTY, en_passant: None, ..setup });
            return Ok(Self::of(Game::default(), chess960).with(empty));
        }
        let board = Self::of(Game::new(values::position_from(fen, chess960)?), chess960);
        Ok(Self { unmended: Position::from_fen_leniently(fen).ok(), ..board })
    }

    #[staticmethod]
    fn from_chess960_pos(number: i64) -> PyResult<Self> {
        let number = values::within("the number", number, 0, CHESS960_POSITIONS - 1)?;
        Ok(Self::of(Game::new(Position::chess960(number as u32).unwrap_or_default()), true))
    }

    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        values::color(py, self.history.setup().turn)
    }

    #[getter]
    fn chess960(&self) -> bool {
        self.castling == CastlingMode::Chess960
    }

    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.history.setup().fullmove_number.into()
    }

    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.history.setup().halfmove_clock.into()
    }

    #[getter]
    fn ep_square(&self) -> Option<usize> {
        self.now()?.skipped_square().map(Square::index)
    }

    #[getter]
    fn castling_rights(&self) -> u64 {
        self.history.setup().castling_rooks.0
    }

    #[getter]
    fn move_stack(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        self.history.steps().map(|step| self.object(py, step)).collect()
    }

    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let moves = self.now().map_or(Ok(Vec::new()), |now| self.objects(py, &now.legal_moves()))?;
        values::declared(py, "LegalMoves")?.call1((moves,))
    }

    fn ply(&self) -> u32 {
        2 * self.fullmove_number().saturating_sub(1) + self.history.setup().turn.pick(0, 1)
    }

    fn push(&mut self, py: Python<'_>, r#move: &Move) -> PyResult<()> {
        self.play(py, self.step(r#move.0)?).map(drop)
    }

    fn pop(&mut self, py: Python<'_>) -> PyResult<Py<Move>> {
        let last = self.peek(py)?;
        self.history.pop();
        Ok(last)
    }

    fn peek(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        self.object(py, self.history.last().ok_or_else(|| PyIndexError::new_err("no move was made"))?)
    }

    fn push_san(&mut self, py: Python<'_>, san: &str) -> PyResult<Py<Move>> {
        self.play(py, self.read_san(san)?)
    }

    fn push_uci(&mut self, py: Python<'_>, uci: &str) -> PyResult<Py<Move>> {
        self.play(py, self.step(Move::from_uci(uci)?.0)?)
    }

    fn parse_san(&self, py: Python<'_>, san: &str) -> PyResult<Py<Move>> {
        self.object(py, self.read_san(san)?)
    }

    fn parse_uci(&self, py: Python<'_>, uci: &str) -> PyResult<Py<Move>> {
        self.object(py, self.step(Move::from_uci(uci)?.0)?)
    }

    fn san(&self, r#move: &Move) -> PyResult<String> {
        Ok(self.step(r#move.0)?.zip(self.now()).map_or("--".into(), |(mv, now)| now.san(mv).to_string()))
    }

    fn is_legal(&self, r#move: &Move) -> bool {
        self.legal(r#move.0).is_ok()
    }

    fn is_capture(&self, r#move: &Move) -> bool {
        self.ask(questions::is_capture, r#move)
    }

    fn is_castling(&self, r#move: &Move) -> bool {
        self.ask(questions::is_castling, r#move)
    }

    fn is_en_passant(&self, r#move: &Move) -> bool {
        self.ask(questions::is_en_passant, r#move)
    }

    fn gives_check(&self, r#move: &Move) -> bool {
        self.ask(questions::gives_check, r#move)
    }

    fn fen(&self) -> String {
        self.history.setup().to_string()
    }

    fn set_fen(&mut self, fen: &str) -> PyResult<()> {
        *self = Self::new(Some(fen), self.chess960())?;
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::of(Game::default(), self.chess960());
    }

    #[pyo3(signature = (*, stack=None), text_signature = "($self, *, stack=True)")]
    fn copy(&self, stack: Option<&Object<'_>>) -> PyResult<Self> {
        Ok(self.with(match stack {
            Some(stack) if !(stack.is_instance_of::<PyBool>() && stack.is_truthy()?) => {
                self.history.keeping_last(stack.extract()?)
            }
            _ => self.history.clone(),
        }))
    }

    fn root(&self) -> Self {
        self.with(self.history.root())
    }

    fn piece_at<'py>(&self, py: Python<'py>, square: i64) -> PyResult<Option<Object<'py>>> {
        self.pieces().piece_at(values::square_from(square)?).map(|piece| values::piece(py, piece)).transpose()
    }

    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let map = PyDict::new(py);
        for (square, piece) in self.pieces().iter() {
            map.set_item(square.index(), values::piece(py, piece)?)?;
        }
        Ok(map)
    }

    fn pieces_mask(&self, piece_type: i64, color: &Object<'_>) -> PyResult<u64> {
        Ok(self.pieces().pieces(values::color_from(color)?, values::role_from(piece_type)?).0)
    }

    fn attackers_mask(&self, color: &Object<'_>, square: i64) -> PyResult<u64> {
        let pieces = self.pieces();
        Ok(pieces.attackers_of(values::color_from(color)?, values::square_from(square)?, pieces.occupied()).0)
    }

    fn is_attacked_by(&self, color: &Object<'_>, square: i64) -> PyResult<bool> {
        Ok(self.attackers_mask(color, square)? != 0)
    }

    fn king(&self, color: &Object<'_>) -> PyResult<Option<usize>> {
        Ok(self.pieces().pieces(values::color_from(color)?, Role::King).first().map(Square::index))
    }

    fn zobrist_hash(&self) -> PyResult<u64> {
        Ok(polyglot::key(self.game()?.position()))
    }

    fn is_check(&self) -> bool {
        self.now().is_some_and(Position::is_check)
    }

    fn is_checkmate(&self) -> bool {
        self.now().is_some_and(Position::is_checkmate)
    }

    fn is_stalemate(&self) -> bool {
        self.now().is_none_or(Position::is_stalemate)
    }

    fn is_insufficient_material(&self) -> bool {
        self.now().is_none_or(Position::is_insufficient_material)
    }

    #[pyo3(signature = (count=3))]
    fn is_repetition(&self, count: i64) -> bool {
        self.history.repetitions() as i64 >= count
    }

    fn can_claim_draw(&self) -> bool {
        questions::claim(&self.history).is_some()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn outcome<'py>(&self, py: Python<'py>, claim_draw: bool) -> PyResult<Option<Object<'py>>> {
        questions::outcome(&self.history, claim_draw).map(|outcome| values::outcome(py, outcome)).transpose()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn is_game_over(&self, claim_draw: bool) -> bool {
        questions::outcome(&self.history, claim_draw).is_some()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn result(&self, claim_draw: bool) -> &'static str {
        questions::outcome(&self.history, claim_draw).map_or("*", Outcome::result)
    }

    fn encode_move(&self, r#move: &Move) -> PyResult<usize> {
        let mv = self.legal(r#move.0).map_err(|error| move_error(error, r#move.uci(), self.fen()))?;
        Ok(action::encode(self.history.setup().turn, mv))
    }

    fn decode_action(&self, py: Python<'_>, action: i64) -> PyResult<Py<Move>> {
        let found = usize::try_from(action).ok().and_then(|index| action::decode(self.now()?, index));
        let refuse =
            || IllegalMoveError::new_err(format!("action {action} is no legal move in {}", self.fen()));
        self.object(py, found.ok_or_else(refuse)?)
    }

    #[pyo3(signature = (*, history=1))]
    fn observe<'py>(&self, py: Python<'py>, history: i64) -> PyResult<(Object<'py>, Object<'py>)> {
        let mut one =
            Observations::with_capacity(arrays::history(history)?, 1).map_err(values::memory_error)?;
        one.push(self.game()?.positions());
        let (planes, masks) = arrays::observations(py, one)?;
        Ok((planes.get_item(0)?, masks.get_item(0)?))
    }

    #[pyo3(signature = (*, flipped=false, size=360))]
    fn svg(&self, flipped: bool, size: u32) -> String {
        let check = self.history.position().filter(|now| now.is_check()).map(|now| now.king(now.turn()));
        let bottom = if flipped { Color::Black } else { Color::White };
        ferz_diagram::draw(&self.history.setup(), self.history.last().flatten(), check, bottom, size)
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        slf.call_method0("svg")?.extract()
    }

    fn __str__(&self) -> String {
        let letter =
            |square: &Square| self.pieces().piece_at(*square).map_or('.', |piece| piece.char()).to_string();
        let rank = |squares: &[Square]| squares.iter().map(letter).collect::<Vec<_>>().join(" ");
        Vec::from_iter(Bitboard::FULL).chunks(8).rev().map(rank).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Board('{}'{})", self.fen(), if self.chess960() { ", chess960=True" } else { "" })
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.history.setup() == other.history.setup()
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyType>, (String,), State)> {
        let board = slf.try_borrow()?;
        let moves: Vec<_> = board.history.steps().map(|step| Move(board.uci(step)).uci()).collect();
        Ok((slf.get_type(), (board.root().fen(),), (STATE_VERSION, board.chess960(), moves.join(" "))))
    }

    fn __setstate__(&mut self, py: Python<'_>, state: State) -> PyResult<()> {
        let (version, chess960, moves) = state;
        values::within("the version of a pickled board", version.into(), 1, STATE_VERSION as usize)?;
        if let Some(start) = self.unmended.filter(|_| chess960) {
            self.history = History::of(Game::new(start));
        }
        self.castling = values::castling(chess960);
        moves.split_whitespace().try_for_each(|uci| self.push_uci(py, uci).map(drop))
    }
}
