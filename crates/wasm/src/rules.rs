//! The rules for JavaScript. Moves and squares are text.

use ferz_variants::{Move, Position, Variant};
use wasm_bindgen::prelude::*;

/// Deeper counts would take days, and freeze the page.
const DEEPEST_PERFT: u32 = 8;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Variant = 'chess' | 'chess960' | 'antichess' | 'chaturanga' | 'raumschach';
export type Color = 'white' | 'black';
";

/// A start position, and the moves played since.
#[wasm_bindgen]
pub struct Game(ferz_variants::Game);

#[wasm_bindgen]
impl Game {
    /// Starts from a FEN, or else from the variant's usual position. It throws if the FEN is not valid.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] fen: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "Variant")] variant: Option<String>,
    ) -> Result<Self, JsError> {
        let variant =
            variant.map_or(Ok(Variant::Chess), |name| name.parse().map_err(|cause| fault(&name, cause)))?;
        let read = |fen: String| Position::from_fen(variant, &fen).map_err(|cause| fault(&fen, cause));
        Ok(Self(ferz_variants::Game::new(fen.map_or(Ok(variant.start()), read)?)))
    }

    /// The present position.
    #[wasm_bindgen(getter)]
    pub fn fen(&self) -> String {
        self.0.position().to_string()
    }

    /// The side to move.
    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        self.0.position().turn().pick("white", "black").into()
    }

    /// Whether the side to move is in check.
    #[wasm_bindgen(getter, js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    /// `1-0`, `0-1` or `1/2-1/2` once the game is over. A draw that could be claimed counts.
    #[wasm_bindgen(getter)]
    pub fn result(&self) -> Option<String> {
        self.0.outcome_with_claims().map(|outcome| outcome.result().into())
    }

    /// Why the game is over, such as `checkmate` or `threefold repetition`.
    #[wasm_bindgen(getter)]
    pub fn termination(&self) -> Option<String> {
        self.0.outcome_with_claims().map(|outcome| outcome.termination.to_string())
    }

    /// The moves played, in UCI notation.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        self.0.moves().iter().map(|&mv| self.uci(mv)).collect()
    }

    /// The `position` command that gives an engine this game.
    #[wasm_bindgen(getter, js_name = positionCommand)]
    pub fn position_command(&self) -> String {
        let moves = if self.0.ply() == 0 { "" } else { " moves " };
        format!("position fen {}{moves}{}", self.0.start(), self.moves().join(" "))
    }

    /// The legal moves, in UCI notation.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        self.0.position().legal_moves().into_iter().map(|mv| self.uci(mv)).collect()
    }

    /// The FEN letter of the piece on a square such as `e4`, if there is one.
    #[wasm_bindgen(js_name = pieceAt)]
    pub fn piece_at(&self, square: &str) -> Result<Option<String>, JsError> {
        let position = self.0.position();
        let found = position.variant().squares().find(|known| known.to_string() == square);
        Ok(position
            .piece_at(found.ok_or_else(|| fault(square, "no such square"))?)
            .map(|piece| piece.char().into()))
    }

    /// A legal move in SAN, from UCI notation or SAN.
    pub fn san(&self, text: &str) -> Result<String, JsError> {
        Ok(self.0.position().san(self.read(text)?))
    }

    /// Plays a move given in UCI notation or SAN, and returns its SAN. If it is not legal, this throws and
    /// nothing changes.
    pub fn play(&mut self, text: &str) -> Result<String, JsError> {
        let mv = self.read(text)?;
        let san = self.0.position().san(mv);
        self.0.play(mv).map_err(|cause| fault(text, cause))?;
        Ok(san)
    }

    /// Takes back the last move, if there is one, and returns it in UCI notation.
    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|mv| self.uci(mv))
    }

    /// Counts the move paths of this many plies, which may be 8 at most.
    pub fn perft(&self, depth: u32) -> Result<f64, JsError> {
        let count = (depth <= DEEPEST_PERFT).then(|| self.0.position().perft(depth) as f64);
        count.ok_or_else(|| JsError::new(&format!("the depth may be 0 to {DEEPEST_PERFT}")))
    }
}

impl Game {
    fn read(&self, text: &str) -> Result<Move, JsError> {
        let position = self.0.position();
        position.parse_uci(text).or_else(|_| position.parse_san(text)).map_err(|cause| fault(text, cause))
    }

    fn uci(&self, mv: Move) -> String {
        mv.to_uci(self.0.start().variant().castling_mode()).to_string()
    }
}

fn fault(text: &str, cause: impl std::fmt::Display) -> JsError {
    JsError::new(&format!("{text:?}: {cause}"))
}
