//! `ferz.Board`.

use ferz_chess::{Bitboard, CastlingMode, Color, Game, MoveError, Outcome, Position, Square, Termination};
use ferz_learning::{Observations, action};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::moves::{self, Move};
use crate::values::{self, IllegalMoveError, Object, move_error};
use crate::{arrays, svg};

const CHESS960_POSITIONS: usize = 960;

#[pyclass(module = "ferz")]
pub struct Board {
    pub game: Game,
    pub castling: CastlingMode,
}

/// What a pickle holds beside the first position: a version, whether it is Chess960, and the moves.
type State = (u32, bool, String);
const STATE_VERSION: u32 = 1;

impl Board {
    pub fn of(game: Game, chess960: bool) -> Self {
        let chess960 = chess960 || game.start().needs_chess960();
        Self { game, castling: if chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard } }
    }

    fn now(&self) -> &Position {
        self.game.position()
    }

    pub fn object(&self, py: Python<'_>, mv: ferz_chess::Move) -> PyResult<Py<Move>> {
        moves::shared(py, mv.to_uci(self.castling))
    }

    pub fn objects(&self, py: Python<'_>, moves: &[ferz_chess::Move]) -> PyResult<Vec<Py<Move>>> {
        moves.iter().map(|&mv| self.object(py, mv)).collect()
    }

    fn resolve(&self, mv: &Move) -> PyResult<ferz_chess::Move> {
        mv.0.to_move(self.now()).map_err(|error| move_error(error, mv.0, self.now()))
    }

    fn read(
        &self,
        py: Python<'_>,
        text: &str,
        found: Result<ferz_chess::Move, MoveError>,
    ) -> PyResult<Py<Move>> {
        self.object(py, found.map_err(|error| move_error(error, text, self.now()))?)
    }

    /// As the laws have it, a draw may also be claimed by announcing the move that brings it about.
    fn claim(&self) -> Option<Termination> {
        let mut ahead = self.game.clone();
        let mut claims = vec![self.game.claimable_draw()];
        for mv in self.now().legal_moves() {
            ahead.play(mv).ok()?;
            claims.push(ahead.claimable_draw());
            ahead.undo();
        }
        let rules = [Termination::FiftyMoves, Termination::ThreefoldRepetition];
        rules.into_iter().find(|&rule| claims.contains(&Some(rule)))
    }

    fn end(&self, claim_draw: bool) -> Option<Outcome> {
        let draw = |termination| Outcome { winner: None, termination };
        self.game.outcome().or_else(|| claim_draw.then(|| self.claim())?.map(draw))
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (fen=None, *, chess960=false))]
    fn new(fen: Option<&str>, chess960: bool) -> PyResult<Self> {
        Ok(Self::of(Game::new(fen.map_or(Ok(Position::START), values::position_from)?), chess960))
    }

    #[staticmethod]
    fn from_chess960_pos(number: i64) -> PyResult<Self> {
        let number = values::within("the number", number, 0, CHESS960_POSITIONS - 1)?;
        Ok(Self::of(Game::new(Position::chess960(number as u32).unwrap_or_default()), true))
    }

    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        values::color(py, self.now().turn())
    }

    #[getter]
    fn chess960(&self) -> bool {
        self.castling == CastlingMode::Chess960
    }

    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.now().fullmove_number()
    }

    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.now().halfmove_clock()
    }

    #[getter]
    fn ep_square(&self) -> Option<usize> {
        self.now().skipped_square().map(Square::index)
    }

    #[getter]
    fn castling_rights(&self) -> u64 {
        self.now().castling_rooks().0
    }

    #[getter]
    fn move_stack(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        self.objects(py, self.game.moves())
    }

    #[getter]
    fn legal_moves(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        self.objects(py, &self.now().legal_moves())
    }

    fn ply(&self) -> u32 {
        2 * self.fullmove_number().saturating_sub(1) + self.now().turn().pick(0, 1)
    }

    fn push(&mut self, r#move: &Move) -> PyResult<()> {
        self.game.play(self.resolve(r#move)?).map_err(|error| move_error(error, r#move.0, self.now()))
    }

    fn pop(&mut self, py: Python<'_>) -> PyResult<Py<Move>> {
        let last = self.peek(py)?;
        self.game.undo();
        Ok(last)
    }

    fn peek(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        self.object(py, *self.game.moves().last().ok_or_else(|| PyIndexError::new_err("no move was made"))?)
    }

    fn push_san(&mut self, py: Python<'_>, san: &str) -> PyResult<Py<Move>> {
        let played = self.game.play_san(san);
        self.read(py, san, played)
    }

    fn push_uci(&mut self, py: Python<'_>, uci: &str) -> PyResult<Py<Move>> {
        let played = self.game.play_uci(uci);
        self.read(py, uci, played)
    }

    fn parse_san(&self, py: Python<'_>, san: &str) -> PyResult<Py<Move>> {
        self.read(py, san, self.now().parse_san(san))
    }

    fn parse_uci(&self, py: Python<'_>, uci: &str) -> PyResult<Py<Move>> {
        self.read(py, uci, self.now().parse_uci(uci))
    }

    fn san(&self, r#move: &Move) -> PyResult<String> {
        Ok(self.now().san(self.resolve(r#move)?).to_string())
    }

    fn is_legal(&self, r#move: &Move) -> bool {
        r#move.0.to_move(self.now()).is_ok()
    }

    fn is_capture(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.now().is_capture(self.resolve(r#move)?))
    }

    fn is_castling(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.resolve(r#move)?.is_castle())
    }

    fn is_en_passant(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.resolve(r#move)?.is_en_passant())
    }

    fn gives_check(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.now().gives_check(self.resolve(r#move)?))
    }

    fn fen(&self) -> String {
        self.now().to_string()
    }

    fn set_fen(&mut self, fen: &str) -> PyResult<()> {
        *self = Self::new(Some(fen), self.chess960())?;
        Ok(())
    }

    fn reset(&mut self) {
        self.game = Game::default();
    }

    #[pyo3(signature = (*, stack=true))]
    fn copy(&self, stack: bool) -> Self {
        Self { game: if stack { self.game.clone() } else { Game::new(*self.now()) }, ..*self }
    }

    fn root(&self) -> Self {
        Self { game: Game::new(*self.game.start()), ..*self }
    }

    fn piece_at<'py>(&self, py: Python<'py>, square: i64) -> PyResult<Option<Object<'py>>> {
        self.now().piece_at(values::square_from(square)?).map(|piece| values::piece(py, piece)).transpose()
    }

    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let map = PyDict::new(py);
        for (square, piece) in self.now().iter() {
            map.set_item(square.index(), values::piece(py, piece)?)?;
        }
        Ok(map)
    }

    fn pieces_mask(&self, piece_type: i64, color: &Object<'_>) -> PyResult<u64> {
        Ok(self.now().pieces(values::color_from(color)?, values::role_from(piece_type)?).0)
    }

    fn attackers_mask(&self, color: &Object<'_>, square: i64) -> PyResult<u64> {
        let now = self.now();
        Ok(now.attackers_of(values::color_from(color)?, values::square_from(square)?, now.occupied()).0)
    }

    fn is_attacked_by(&self, color: &Object<'_>, square: i64) -> PyResult<bool> {
        Ok(self.attackers_mask(color, square)? != 0)
    }

    fn king(&self, color: &Object<'_>) -> PyResult<usize> {
        Ok(self.now().king(values::color_from(color)?).index())
    }

    fn zobrist_hash(&self) -> u64 {
        self.now().zobrist()
    }

    fn is_check(&self) -> bool {
        self.now().is_check()
    }

    fn is_checkmate(&self) -> bool {
        self.now().is_checkmate()
    }

    fn is_stalemate(&self) -> bool {
        self.now().is_stalemate()
    }

    fn is_insufficient_material(&self) -> bool {
        self.now().is_insufficient_material()
    }

    #[pyo3(signature = (count=3))]
    fn is_repetition(&self, count: i64) -> bool {
        self.game.repetitions() as i64 >= count
    }

    fn can_claim_draw(&self) -> bool {
        self.claim().is_some()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn outcome<'py>(&self, py: Python<'py>, claim_draw: bool) -> PyResult<Option<Object<'py>>> {
        self.end(claim_draw).map(|outcome| values::outcome(py, outcome)).transpose()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn is_game_over(&self, claim_draw: bool) -> bool {
        self.end(claim_draw).is_some()
    }

    #[pyo3(signature = (*, claim_draw=false))]
    fn result(&self, claim_draw: bool) -> &'static str {
        self.end(claim_draw).map_or("*", Outcome::result)
    }

    fn encode_move(&self, r#move: &Move) -> PyResult<usize> {
        Ok(action::encode(self.now().turn(), self.resolve(r#move)?))
    }

    fn decode_action(&self, py: Python<'_>, action: i64) -> PyResult<Py<Move>> {
        let found = usize::try_from(action).ok().and_then(|index| action::decode(self.now(), index));
        let refuse =
            || IllegalMoveError::new_err(format!("action {action} is no legal move in {}", self.now()));
        self.object(py, found.ok_or_else(refuse)?)
    }

    #[pyo3(signature = (*, history=1))]
    fn observe<'py>(&self, py: Python<'py>, history: i64) -> PyResult<(Object<'py>, Object<'py>)> {
        let mut one =
            Observations::with_capacity(arrays::history(history)?, 1).map_err(values::memory_error)?;
        one.push(self.game.positions());
        let (planes, masks) = arrays::observations(py, one)?;
        Ok((planes.get_item(0)?, masks.get_item(0)?))
    }

    #[pyo3(signature = (*, flipped=false, size=360))]
    fn svg(&self, flipped: bool, size: u32) -> String {
        svg::draw(&self.game, if flipped { Color::Black } else { Color::White }, size)
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        slf.call_method0("svg")?.extract()
    }

    fn __str__(&self) -> String {
        let letter =
            |square: &Square| self.now().piece_at(*square).map_or('.', |piece| piece.char()).to_string();
        let rank = |squares: &[Square]| squares.iter().map(letter).collect::<Vec<_>>().join(" ");
        Vec::from_iter(Bitboard::FULL).chunks(8).rev().map(rank).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Board('{}'{})", self.now(), if self.chess960() { ", chess960=True" } else { "" })
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.now() == other.now()
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyType>, (String,), State)> {
        let board = slf.try_borrow()?;
        let moves: Vec<_> =
            board.game.moves().iter().map(|mv| mv.to_uci(board.castling).to_string()).collect();
        Ok((
            slf.get_type(),
            (board.game.start().to_string(),),
            (STATE_VERSION, board.chess960(), moves.join(" ")),
        ))
    }

    fn __setstate__(&mut self, py: Python<'_>, state: State) -> PyResult<()> {
        let (version, chess960, moves) = state;
        values::within("the version of a pickled board", version.into(), 1, STATE_VERSION as usize)?;
        *self = Self::of(Game::new(*self.game.start()), chess960);
        moves.split_whitespace().try_for_each(|uci| self.push_uci(py, uci).map(drop))
    }
}
