//! Reading a move of any variant, and saying why it is not allowed.

use ferz_locale::message;
use ferz_variants::{Move, Playable, Position, Role, Square, UciMove, Variant};

use crate::illegal::{Illegal, IllegalKind, ambiguous, side, wrong_promotion};
use crate::{check_move, check_path, typed};

/// No way of writing a move is longer.
const LONGEST: usize = 24;

/// As [`check_move`], for any variant.
pub(crate) fn check_squares(position: &Position, attempt: UciMove) -> Result<Move, Illegal> {
    if let Some((chess, attempt)) = position.as_chess().zip(attempt.to_chess()) {
        return check_move(chess, attempt).map(Into::into);
    }
    // Where a pawn can become only one thing, that need not be said.
    let promoted = match position.variant().promotions() {
        &[only] => UciMove { promotion: attempt.promotion.or(Some(only)), ..attempt },
        _ => attempt,
    };
    attempt.to_move(position).or_else(|_| promoted.to_move(position)).map_err(|_| explain(position, attempt))
}

/// The legal move that `text` names in a position of chess or of any variant, or why there is none.
///
/// It reads SAN and coordinates in any case and with any spaces: `Nf3`, `nf3`, `g1f3`, `G1 F3`, `g1 to f3`, `0-0`,
/// `e8=Q`. A leading `b` is a pawn's file if that is legal, and otherwise a bishop. A move of Raumschach is its two
/// cells, such as `Bc1 Cc2`.
pub fn read_move<P: Playable>(position: &P, text: &str) -> Result<P::Move, Illegal> {
    if let Some(chess) = position.as_chess() {
        return typed::read_in_chess(chess, text).map(Into::into);
    }
    let mv = read_in_variant(&(*position).into(), text)?;
    Ok(P::Move::try_from(mv).ok().expect("a type that holds a variant holds its moves"))
}

fn read_in_variant(position: &Position, text: &str) -> Result<Move, Illegal> {
    let words = text.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("to"));
    let joined: String = words.flat_map(str::chars).take(LONGEST).collect();
    let bare = joined.trim_end_matches(['!', '?', '+', '#']);
    let is_cube = position.variant().levels() > 1;
    if let Ok(attempt) = bare.parse::<UciMove>()
        && attempt.from.to_chess().is_none() == is_cube
    {
        return check_squares(position, attempt);
    } else if is_cube {
        return Err(Illegal::new(IllegalKind::Unreadable, message!("illegal-unreadable-in-space")));
    }
    let readings = typed::readings(text);
    let verdicts: Vec<_> = readings.iter().map(|&san| resolve(position, san)).collect();
    if let Some(&mv) = verdicts.iter().flatten().next() {
        return Ok(mv);
    }
    let refusals = verdicts.into_iter().filter_map(Result::err);
    let unreadable = || Illegal::new(IllegalKind::Unreadable, message!("illegal-unreadable", example = "e3"));
    Err(refusals.rev().max_by_key(typed::nearness).unwrap_or_else(unreadable))
}

fn resolve(position: &Position, san: ferz_chess::San) -> Result<Move, Illegal> {
    let variant = position.variant();
    let ferz_chess::SanMove::Normal { role, file, rank, to, promotion, capture } = san.body else {
        return Err(Illegal::new(
            IllegalKind::NoCastlingRight,
            message!("illegal-castling-in-variant", variant = variant.name()),
        ));
    };
    let role = role.map_or(Role::Pawn, Into::into);
    let to = Square::from(to);
    let promotion = promotion.map(Into::into);
    let file = file.or((role == Role::Pawn && !capture).then_some(to.file()));
    let fits = |from: &Square| {
        file.is_none_or(|file| file == from.file()) && rank.is_none_or(|rank| rank == from.rank())
    };
    let attempts =
        position.pieces(position.turn(), role).filter(fits).map(|from| UciMove { from, to, promotion });
    let (verdicts, name): (Vec<_>, _) =
        (attempts.map(|attempt| check_squares(position, attempt)).collect(), variant.name_of(role));
    let legal: Vec<_> = verdicts.iter().flatten().copied().collect();
    let nearest = verdicts.into_iter().filter_map(Result::err).max_by_key(typed::nearness);
    match legal.as_slice() {
        &[mv] => Ok(mv),
        [] => Err(nearest.unwrap_or_else(|| {
            Illegal::new(
                IllegalKind::NoPiece,
                message!("illegal-none-for-square", piece = name, square = to.to_string()),
            )
        })),
        several => Err(ambiguous(name, to.to_string(), several.iter().map(|&mv| position.san(mv)).collect())),
    }
}

fn explain(position: &Position, attempt: UciMove) -> Illegal {
    use IllegalKind::{MustCapture, NoPiece};
    let UciMove { from, to, promotion } = attempt;
    let (variant, us, legal) = (position.variant(), position.turn(), position.legal_moves());
    let (piece, square) = (name_on(position, from), from.to_string());
    let Some(mover) = position.piece_at(from) else {
        return Illegal::new(NoPiece, message!("illegal-empty-square", square = square));
    };
    if mover.color != us {
        let why = message!(
            "illegal-not-yours",
            piece = piece,
            square = square,
            owner = side(!us),
            mover = side(us)
        );
        return Illegal::new(NoPiece, why);
    }
    if let Some(mv) = legal.iter().find(|mv| (mv.from(), mv.to()) == (from, to)) {
        return wrong_promotion(
            variant,
            mv.promotion().is_some(),
            promotion.is_some(),
            format!("{from}{to}q"),
        );
    }
    let capture = legal.iter().find(|&&mv| variant == Variant::Antichess && position.captured(mv).is_some());
    if let Some(&mv) = capture {
        let (piece, square) = (name_on(position, mv.from()), mv.from().to_string());
        let why =
            message!("illegal-must-capture", piece = piece, square = square, example = position.san(mv));
        return Illegal::new(MustCapture, why).blaming(mv.from());
    }
    let obstacle = match (variant, from.to_chess().zip(to.to_chess())) {
        (Variant::Antichess, Some((from, to))) => check_path(&flat_board(position), us, from, to, None).err(),
        _ => obstacle(position, mover.role, from, to),
    };
    obstacle.unwrap_or_else(|| Illegal::new(IllegalKind::KingInDanger, message!("illegal-in-check")))
}

fn name_on(position: &Position, square: Square) -> &'static str {
    position.variant().name_of(position.role_at(square).unwrap_or(Role::Pawn))
}

/// The pieces of antichess, which move as those of chess do.
fn flat_board(position: &Position) -> ferz_chess::Board {
    let mut board = ferz_chess::Board::EMPTY;
    for square in position.variant().squares() {
        let piece = position.piece_at(square).and_then(|piece| Some(piece.role.to_chess()?.of(piece.color)));
        square.to_chess().into_iter().for_each(|square| board.set(square, piece));
    }
    board
}

/// What keeps a piece of Chaturanga or Raumschach from a square, other than the safety of its king.
fn obstacle(position: &Position, role: Role, from: Square, to: Square) -> Option<Illegal> {
    let (us, target) = (position.turn(), position.piece_at(to));
    let (piece, other, square) = (name_on(position, from), name_on(position, to), to.to_string());
    let [level, rank] = [(to.level(), from.level()), (to.rank(), from.rank())]
        .map(|(to, from)| us.pick(1, -1) * (i32::from(to) - i32::from(from)));
    let is_push = role == Role::Pawn && to.file() == from.file() && matches!((level, rank), (0, 1) | (1, 0));
    let is_ours = target.map(|target| target.color == us);
    let [fits, is_clear] = [true, false].map(|through| position.attacks_from(from, through).contains(&to));
    let blocked = |why| Illegal::new(IllegalKind::Blocked, why);
    let wrong_way = |why| Illegal::new(IllegalKind::WrongWay, why);
    Some(match is_ours {
        None if is_push => return None,
        Some(is_ours) if is_push => {
            let whose = if is_ours { "yours" } else { "theirs" };
            blocked(message!("illegal-pawn-blocked", whose = whose, other = other, square = square))
                .blaming(to)
        }
        _ if !fits && position.variant().levels() > 1 => {
            wrong_way(message!("illegal-way-in-space", piece = piece))
        }
        _ if !fits => wrong_way(message!("illegal-way", piece = piece)),
        None if role == Role::Pawn => wrong_way(message!("illegal-pawn-no-capture", square = square)),
        _ if !is_clear => blocked(message!("illegal-jump-unnamed", piece = piece, square = from.to_string())),
        Some(true) => blocked(message!("illegal-own-piece", other = other, square = square)).blaming(to),
        _ => return None,
    })
}
