//! Why a move is not allowed, in words for a beginner.

use ferz_chess::{Bitboard, CastlingSide, Move, Position, Role, Square, UciMove, attacks};

use crate::notation::{piece_on, whose_piece_on};

/// A move that cannot be played. It prints as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Illegal {
    kind: IllegalKind,
    message: String,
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
    pub(crate) fn new(kind: IllegalKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), culprit: None }
    }

    pub(crate) fn blaming(self, square: impl Into<ferz_variants::Square>) -> Self {
        Self { culprit: Some(square.into()), ..self }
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

use IllegalKind::{Blocked, KingInDanger, NeedsPromotion, NoCastlingRight, NoPiece, WrongWay};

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
    let piece = position
        .piece_at(from)
        .ok_or_else(|| Illegal::new(NoPiece, format!("There is no piece on {from}.")))?;
    if piece.color != us {
        let what = piece_on(position, from);
        return Err(Illegal::new(NoPiece, format!("The {what} is {}'s, and it is {us}'s move.", !us)));
    }
    if from == to {
        return Err(Illegal::new(WrongWay, format!("Your {} is already on {to}.", piece.role)));
    }
    if let Some(side) = intended_castling(position, from, to).filter(|_| promotion.is_none()) {
        return check_castling(position, side);
    }
    match piece.role {
        Role::Pawn => check_pawn_path(position, from, to)?,
        role => check_piece_path(position, role, from, to)?,
    }
    if position.us().contains(to) {
        let what = piece_on(position, to);
        return Err(Illegal::new(Blocked, format!("You cannot capture your own {what}.")).blaming(to));
    }
    check_king_safety(position, from, to)?;
    let promotes = piece.role == Role::Pawn && Bitboard::back_rank(!us).contains(to);
    Err(match promotion {
        None if promotes => Illegal::new(
            NeedsPromotion,
            format!("Say what the pawn becomes: a queen, rook, bishop or knight, as in {from}{to}q."),
        ),
        _ if promotes => Illegal::new(WrongWay, "A pawn can become only a queen, rook, bishop or knight."),
        _ => Illegal::new(WrongWay, "Only a pawn that reaches the last rank is promoted."),
    })
}

fn check_piece_path(position: &Position, role: Role, from: Square, to: Square) -> Result<(), Illegal> {
    if !attacks::piece(role.of(position.turn()), from, Bitboard::EMPTY).contains(to) {
        let rule = match role {
            Role::Knight => "A knight moves in an L: two squares one way, then one to the side.",
            Role::Bishop => "A bishop moves only along diagonals.",
            Role::Rook => "A rook moves only in straight lines: up, down or sideways.",
            Role::Queen => "A queen moves only in straight lines or along diagonals.",
            _ => "A king moves only one square at a time.",
        };
        return Err(Illegal::new(WrongWay, rule));
    }
    check_clear(position, role, from, attacks::between(from, to))
}

fn check_clear(position: &Position, role: Role, from: Square, path: Bitboard) -> Result<(), Illegal> {
    let nearest = (path & position.occupied()).into_iter().min_by_key(|&square| from.distance(square));
    nearest.map_or(Ok(()), |square| {
        let what = whose_piece_on(position, square);
        Err(Illegal::new(Blocked, format!("A {role} cannot jump: {what} is in the way.")).blaming(square))
    })
}

fn check_pawn_path(position: &Position, from: Square, to: Square) -> Result<(), Illegal> {
    let us = position.turn();
    let rank = |square: Square| i32::from(square.relative_to(us).rank());
    let wrong = |rule: &str| Err(Illegal::new(WrongWay, rule));
    match (from.file().abs_diff(to.file()), rank(to) - rank(from)) {
        (_, ..0) => wrong("A pawn never moves backwards."),
        (_, 0) => wrong("A pawn never moves sideways."),
        (0, 2) if rank(from) != 1 => wrong("A pawn may move two squares only from its starting square."),
        (0, 1 | 2) => {
            check_clear(position, Role::Pawn, from, attacks::between(from, to))?;
            if !position.occupied().contains(to) {
                return Ok(());
            }
            let what = whose_piece_on(position, to);
            let rule = if position.them().contains(to) { " A pawn captures only diagonally." } else { "" };
            Err(Illegal::new(Blocked, format!("Your pawn is blocked by {what}.{rule}")).blaming(to))
        }
        (0, _) => wrong("A pawn moves one square forward, or two from its starting square."),
        (1, 1) if position.occupied().contains(to) || position.skipped_square() == Some(to) => Ok(()),
        (1, 1) if rank(from) == 4 && position.pieces(!us, Role::Pawn).contains(beside(from, to)) => {
            wrong("En passant is allowed only at once, after that pawn has moved two squares.")
        }
        (1, 1) => wrong(&format!("A pawn moves diagonally only to capture, and there is nothing on {to}.")),
        _ => wrong("A pawn moves straight forward, and captures one square diagonally forward."),
    }
}

/// Where the pawn stands that is taken en passant.
fn beside(from: Square, to: Square) -> Square {
    Square::from_coords(to.file(), from.rank()).unwrap_or(to)
}

fn check_king_safety(position: &Position, from: Square, to: Square) -> Result<(), Illegal> {
    let (us, mut board) = (position.turn(), *position.board());
    let role = position.role_at(from).unwrap_or(Role::Pawn);
    if role == Role::Pawn && position.skipped_square() == Some(to) {
        board.set(beside(from, to), None);
    }
    board.set(from, None);
    board.set(to, Some(role.of(us)));
    let king = if role == Role::King { to } else { position.king(us) };
    let attackers = board.attackers_of(!us, king, board.occupied());
    let old_checker = (attackers & position.checkers()).first();
    let Some(attacker) = old_checker.or(attackers.first()) else { return Ok(()) };
    let enemy = piece_on(position, attacker);
    let message = match role {
        Role::King if attacker == position.king(!us) => {
            "Two kings may never stand next to each other.".into()
        }
        Role::King if position.them().contains(to) => {
            format!("That would put your king in check: the {enemy} protects the {}.", piece_on(position, to))
        }
        Role::King => format!("That would put your king in check from the {enemy}."),
        _ if position.checkers().several() => {
            "That would leave your king in check: in a double check, the king itself must move.".into()
        }
        _ if old_checker.is_some() => format!("That would leave your king in check from the {enemy}."),
        _ => format!("That would leave your king in check: your {role} is pinned by the {enemy}."),
    };
    Err(Illegal::new(KingInDanger, message).blaming(attacker))
}

/// The side to which a king that goes along its first rank to a castling square, or onto a rook, means to castle.
fn intended_castling(position: &Position, from: Square, to: Square) -> Option<CastlingSide> {
    let (us, home) = (position.turn(), Bitboard::back_rank(position.turn()));
    if from != position.king(us) || !home.contains(from) || !home.contains(to) {
        return None;
    }
    if position.pieces(us, Role::Rook).contains(to) {
        let side = if to.file() > from.file() { CastlingSide::KingSide } else { CastlingSide::QueenSide };
        let could_castle = position.castling_rook(us, side).map_or(from.distance(to) > 1, |rook| rook == to);
        return could_castle.then_some(side);
    }
    CastlingSide::ALL.into_iter().find(|side| side.king_file() == to.file() && from.distance(to) > 1)
}

pub(crate) fn check_castling(position: &Position, side: CastlingSide) -> Result<Move, Illegal> {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let refuse = |kind, why: String| Illegal::new(kind, format!("You cannot castle{why}."));
    let Some(rook) = position.castling_rook(us, side) else {
        let has_other = (position.castling_rooks() & position.us()).any();
        let why = if has_other {
            " on that side: the rook has moved or gone"
        } else {
            ": your king has moved, or both rooks have"
        };
        return Err(refuse(NoCastlingRight, why.into()));
    };
    let mv = Move::castle(king, rook);
    if position.is_legal(mv) {
        return Ok(mv);
    }
    let rook_target = Square::from_coords(side.rook_file(), king.rank()).unwrap_or(rook);
    let path = |from, to: Square| attacks::between(from, to) | to.bitboard();
    let king_path = path(king, mv.destination());
    let others = position.occupied() ^ king.bitboard() ^ rook.bitboard();
    let in_the_way = (king_path | path(rook, rook_target)) & others;
    if let Some(square) = in_the_way.into_iter().min_by_key(|&square| king.distance(square)) {
        let what = whose_piece_on(position, square);
        return Err(refuse(Blocked, format!(" yet: {what} is in the way")).blaming(square));
    }
    if let Some(checker) = position.checkers().first() {
        return Err(refuse(KingInDanger, " while your king is in check".into()).blaming(checker));
    }
    let attacked = |square| Some((square, position.attackers_of(!us, square, others).first()?));
    Err(match king_path.into_iter().filter_map(attacked).min_by_key(|&(square, _)| king.distance(square)) {
        Some((square, attacker)) => {
            let how = if square == mv.destination() { "into" } else { "through" };
            let enemy = piece_on(position, attacker);
            refuse(KingInDanger, format!(" {how} check: the {enemy} attacks {square}")).blaming(attacker)
        }
        None => refuse(KingInDanger, " into check".into()),
    })
}
