//! Why a move is not allowed, in words for a beginner.

mod castling;
mod paths;

use ferz_chess::{Bitboard, Board, Color, Move, Position, Role, Square, UciMove};
use ferz_locale::{Message, message};
use ferz_variants::Variant;

use self::IllegalKind::{KingInDanger, NeedsPromotion, WrongWay};
pub(crate) use self::castling::check_castling;
pub use self::paths::check_path;

/// A move that cannot be played. It prints as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Illegal {
    kind: IllegalKind,
    message: Message,
    culprit: Option<ferz_variants::Square>,
}

/// The sort of reason for which a move is [`Illegal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalKind {
    /// The text is no move at all.
    Unreadable,
    /// The text fits more than one move.
    Ambiguous,
    /// The move is legal once it says what the pawn becomes: ask, and send it again.
    NeedsPromotion,
    /// The mover has no such piece.
    NoPiece,
    /// The piece does not move like that.
    WrongWay,
    /// Something is in the way.
    Blocked,
    /// The king would be in check, or castle out of or through it.
    KingInDanger,
    /// The right to castle is gone.
    NoCastlingRight,
    /// In antichess, another move captures.
    MustCapture,
}

impl Illegal {
    pub(crate) fn new(kind: IllegalKind, message: Message) -> Self {
        Self { kind, message, culprit: None }
    }

    pub(crate) fn blaming(self, square: impl Into<ferz_variants::Square>) -> Self {
        Self { culprit: Some(square.into()), ..self }
    }

    /// The reason, for any language.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The sort of reason.
    pub fn kind(&self) -> IllegalKind {
        self.kind
    }

    /// Whether a move was understood and is against the rules, rather than unclear or unfinished.
    pub fn breaks_the_rules(&self) -> bool {
        !matches!(self.kind, IllegalKind::Unreadable | IllegalKind::Ambiguous | NeedsPromotion)
    }

    /// The piece that blocks the move or would attack the king, for a screen to mark.
    pub fn culprit(&self) -> Option<ferz_variants::Square> {
        self.culprit
    }
}

/// The legal move between two squares, or why there is none. To castle, the king goes to its new square or onto
/// the rook.
///
/// ```
/// use ferz_play::check_move;
///
/// let position = "4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1".parse()?;
/// let why = check_move(&position, "e2c3".parse()?).unwrap_err().to_string();
/// assert_eq!(why, "That would leave your king in check: your knight is pinned by the rook on e8.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_move(position: &Position, attempt: UciMove) -> Result<Move, Illegal> {
    if let Ok(mv) = attempt.to_move(position) {
        return Ok(mv);
    }
    let UciMove { from, to, promotion } = attempt;
    let us = position.turn();
    if let Some(side) = castling::intended_castling(position, from, to).filter(|_| promotion.is_none()) {
        return check_castling(position, side);
    }
    check_path(position, us, from, to, position.skipped_square())?;
    check_king_safety(position, from, to)?;
    let promotes = position.role_at(from) == Some(Role::Pawn) && Bitboard::back_rank(!us).contains(to);
    Err(wrong_promotion(Variant::Chess, promotes, promotion.is_some(), format!("{from}{to}q")))
}

/// What is wrong with a move that is legal but for its promotion.
pub(crate) fn wrong_promotion(variant: Variant, promotes: bool, is_named: bool, example: String) -> Illegal {
    let variant = variant.name();
    match (promotes, is_named) {
        (true, false) => Illegal::new(
            NeedsPromotion,
            message!("illegal-promotion-needed", variant = variant, example = example),
        ),
        (true, true) => Illegal::new(WrongWay, message!("illegal-promotion-choice", variant = variant)),
        (false, _) => Illegal::new(WrongWay, message!("illegal-promotion-early")),
    }
}

/// For two or more moves, in SAN, that fit what was typed.
pub(crate) fn ambiguous(piece: &str, square: String, mut choices: Vec<String>) -> Illegal {
    let (last, others) = (choices.pop().unwrap_or_default(), choices.join(", "));
    let why = message!("illegal-ambiguous", piece = piece, square = square, others = others, last = last);
    Illegal::new(IllegalKind::Ambiguous, why)
}

/// The catalogue's word for a side.
pub(crate) fn side(color: Color) -> &'static str {
    color.pick("white", "black")
}

/// The catalogue's word for the piece on a square.
fn name_on(board: &Board, square: Square) -> &'static str {
    Variant::Chess.name_of(board.role_at(square).unwrap_or(Role::Pawn).into())
}

fn check_king_safety(position: &Position, from: Square, to: Square) -> Result<(), Illegal> {
    let (us, mut board) = (position.turn(), *position.board());
    let role = position.role_at(from).unwrap_or(Role::Pawn);
    if role == Role::Pawn && position.skipped_square() == Some(to) {
        board.set(paths::beside(from, to), None);
    }
    board.set(from, None);
    board.set(to, Some(role.of(us)));
    let king = if role == Role::King { to } else { position.king(us) };
    let attackers = board.attackers_of(!us, king, board.occupied());
    let old_checker = (attackers & position.checkers()).first();
    let Some(attacker) = old_checker.or(attackers.first()) else { return Ok(()) };
    let (piece, other, square) = (name_on(position, from), name_on(position, to), to.to_string());
    let (enemy, from) = (name_on(position, attacker), attacker.to_string());
    let why = match role {
        Role::King if attacker == position.king(!us) => message!("illegal-kings-touch"),
        Role::King if position.them().contains(to) => {
            message!("illegal-protected", enemy = enemy, from = from, other = other, square = square)
        }
        Role::King => message!("illegal-into-check", enemy = enemy, from = from),
        _ if position.checkers().several() => message!("illegal-double-check"),
        _ if old_checker.is_some() => message!("illegal-still-in-check", enemy = enemy, from = from),
        _ => message!("illegal-pinned", piece = piece, enemy = enemy, from = from),
    };
    Err(Illegal::new(KingInDanger, why).blaming(attacker))
}
