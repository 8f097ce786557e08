//! Reading a move of any variant, and saying why it is not allowed.

use ferz_variants::{Move, Playable, Position, Role, Square, UciMove, Variant};

use crate::illegal::{Illegal, IllegalKind};
use crate::notation::named_piece_on;
use crate::{check_move, typed};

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
        return Err(Illegal::new(
            IllegalKind::Unreadable,
            "That is not a move. Name both cells, as in Bc2 Cc2.",
        ));
    }
    let readings = typed::readings(text);
    let verdicts: Vec<_> = readings.iter().map(|&san| resolve(position, san)).collect();
    if let Some(&mv) = verdicts.iter().flatten().next() {
        return Ok(mv);
    }
    let refusals = verdicts.into_iter().filter_map(Result::err);
    let unreadable =
        || Illegal::new(IllegalKind::Unreadable, "That is not a move. Write one like e3, Nf3 or g1f3.");
    Err(refusals.rev().max_by_key(typed::nearness).unwrap_or_else(unreadable))
}

fn resolve(position: &Position, san: ferz_chess::San) -> Result<Move, Illegal> {
    let variant = position.variant();
    let ferz_chess::SanMove::Normal { role, file, rank, to, promotion, capture } = san.body else {
        return Err(Illegal::new(
            IllegalKind::NoCastlingRight,
            format!("There is no castling in {}.", variant.title()),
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
            Illegal::new(IllegalKind::NoPiece, format!("You have no {name} that could go to {to}."))
        })),
        several => {
            let choices = several.iter().map(|&mv| position.san(mv)).collect::<Vec<_>>().join(" or ");
            Err(Illegal::new(
                IllegalKind::Ambiguous,
                format!("More than one {name} can go to {to}: write {choices}."),
            ))
        }
    }
}

fn explain(position: &Position, attempt: UciMove) -> Illegal {
    use IllegalKind::{Blocked, KingInDanger, MustCapture, NeedsPromotion, NoPiece, WrongWay};
    let UciMove { from, to, promotion } = attempt;
    let variant = position.variant();
    let legal = position.legal_moves();
    let Some(piece) = position.piece_at(from) else {
        return Illegal::new(NoPiece, format!("There is no piece on {from}."));
    };
    let (us, what) = (position.turn(), named_piece_on(position, from));
    if piece.color != us {
        return Illegal::new(NoPiece, format!("The {what} is {}'s, and it is {us}'s move.", !us));
    }
    if let Some(mv) = legal.iter().find(|mv| (mv.from(), mv.to()) == (from, to)) {
        let choices: Vec<_> = variant.promotions().iter().map(|&role| variant.name_of(role)).collect();
        return match (mv.promotion(), promotion) {
            (None, _) => Illegal::new(WrongWay, "Only a pawn that reaches the far end is promoted."),
            (_, None) => {
                Illegal::new(NeedsPromotion, format!("Say what the pawn becomes: {}.", choices.join(", ")))
            }
            _ => Illegal::new(WrongWay, format!("A pawn can only become: {}.", choices.join(", "))),
        };
    }
    let capture = legal.iter().find(|&&mv| variant == Variant::Antichess && position.captured(mv).is_some());
    if let Some(&mv) = capture {
        let (taker, example) = (named_piece_on(position, mv.from()), position.san(mv));
        return Illegal::new(
            MustCapture,
            format!("You must capture when you can: your {taker} has {example}."),
        )
        .blaming(mv.from());
    }
    let target = position.piece_at(to);
    let (fits, is_clear) = if piece.role == Role::Pawn && target.is_none() {
        let [level, rank] = [(to.level(), from.level()), (to.rank(), from.rank())]
            .map(|(to, from)| us.pick(1, -1) * (i32::from(to) - i32::from(from)));
        (to.file() == from.file() && matches!((level, rank), (0, 1) | (1, 0)), true)
    } else {
        [true, false].map(|through_pieces| position.attacks_from(from, through_pieces).contains(&to)).into()
    };
    if !fits {
        Illegal::new(WrongWay, how_it_moves(variant, piece.role))
    } else if !is_clear {
        Illegal::new(Blocked, format!("Your {what} cannot jump, and something is in the way."))
    } else if target.is_some_and(|target| target.color == us) {
        Illegal::new(Blocked, format!("Your own {} is in the way.", named_piece_on(position, to))).blaming(to)
    } else {
        Illegal::new(KingInDanger, "That would leave your king in check.")
    }
}

fn how_it_moves(variant: Variant, role: Role) -> &'static str {
    match (variant, role) {
        (Variant::Raumschach, Role::Pawn) => {
            "A pawn steps one rank forward or one level towards the enemy, and captures one step diagonally that way."
        }
        (Variant::Raumschach, Role::Knight) => {
            "A knight leaps two cells along one axis and one along another."
        }
        (Variant::Raumschach, Role::Bishop) => {
            "A bishop changes two of level, file and rank, by the same amount."
        }
        (Variant::Raumschach, Role::Rook) => "A rook changes just one of level, file and rank.",
        (Variant::Raumschach, Role::Queen) => "A queen moves as a rook, a bishop or a unicorn.",
        (Variant::Chaturanga, Role::Pawn) => {
            "A pawn steps one square forward, never two, and captures diagonally."
        }
        (Variant::Chaturanga, Role::Bishop) => "An elephant leaps exactly two squares diagonally.",
        (Variant::Chaturanga, Role::Queen) => "The ferz steps one square diagonally.",
        (_, Role::Pawn) => {
            "A pawn goes straight ahead onto empty squares, and captures one square diagonally."
        }
        (_, Role::Knight) => "A knight leaps two squares one way and one to the side.",
        (_, Role::Bishop) => "A bishop moves diagonally.",
        (_, Role::Rook) => "A rook moves along a rank or a file.",
        (_, Role::Queen) => "A queen moves in a straight line or diagonally.",
        (_, Role::King) => "A king takes one step in any direction, and cannot castle here.",
        _ => "A unicorn changes level, file and rank all at once, by the same amount.",
    }
}
