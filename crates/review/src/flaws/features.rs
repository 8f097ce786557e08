//! Flaws that show in one position. Each function finds the squares of something that is bad for `us`.

use ferz_chess::{Bitboard, Color, Position, Role, Square, attacks};
use ferz_locale::{Message, message};

use super::Flaw;
use crate::tactics::safety::{pinner, worth};
use crate::words::subject;

/// A passed pawn on this rank or beyond, counted from 0, is about to promote.
pub(super) const FAR_RANK: u8 = 5;

pub(super) struct Feature {
    pub flaw: Flaw,
    pub is_small: bool,
    pub squares: fn(&Position, Color) -> Bitboard,
    /// What a move does that allows it.
    pub head: fn() -> Message,
    /// What is so at one of its squares. It still needs the `line` that leads there.
    pub fact: fn(&Position, Square, Color) -> Message,
}

/// The square to name: if there is one, on a file that had none.
pub(super) fn newest(before: Bitboard, after: Bitboard) -> Option<Square> {
    let is_on_new_file = |&square: &Square| (before & Bitboard::file_of(square)).is_empty();
    after.into_iter().find(is_on_new_file).or((after & !before).first())
}

fn about(id: &'static str, position: &Position, square: Square) -> Message {
    Message::new(id).with("piece", subject(position, square))
}

/// Where two arise at once, the earlier is told.
pub(super) const FEATURES: [Feature; 12] = [
    Feature {
        flaw: Flaw::PassedPawn,
        is_small: false,
        squares: far_passed_pawns,
        head: || message!("reason-runner"),
        fact: |position, square, us| {
            about("reason-is-far", position, square).with("count", square.relative_to(us).rank())
        },
    },
    Feature {
        flaw: Flaw::KingSafety,
        is_small: false,
        squares: king_attackers,
        head: || message!("reason-king-attack"),
        fact: |position, _, us| {
            let count = king_attackers(position, us).count();
            about("reason-is-besieged", position, position.king(us)).with("count", count)
        },
    },
    Feature {
        flaw: Flaw::KingSafety,
        is_small: false,
        squares: gaps_in_shelter,
        head: || message!("reason-weak-king"),
        fact: |position, gap, us| {
            let file = char::from(b'a' + gap.file()).to_string();
            about("reason-is-bare", position, position.king(us)).with("file", file)
        },
    },
    Feature {
        flaw: Flaw::PassedPawn,
        is_small: false,
        squares: passed_pawns,
        head: || message!("reason-passed-pawn"),
        fact: |position, square, _| about("reason-is-passed", position, square),
    },
    Feature {
        flaw: Flaw::ActivePiece,
        is_small: false,
        squares: entering_king,
        head: || message!("reason-invasion"),
        fact: |position, square, _| about("reason-has-entered", position, square),
    },
    Feature {
        flaw: Flaw::PassivePiece,
        is_small: true,
        squares: pinned_pieces,
        head: || message!("reason-into-pin"),
        fact: |position, square, us| {
            let behind = subject(position, behind_pin(position, square, us).unwrap_or(position.king(us)));
            Message::new("reason-pin").with("pinned", subject(position, square)).with("behind", behind)
        },
    },
    Feature {
        flaw: Flaw::ActivePiece,
        is_small: true,
        squares: rooks_on_seventh,
        head: || message!("reason-invasion"),
        fact: |position, square, _| about("reason-has-entered", position, square),
    },
    Feature {
        flaw: Flaw::PassivePiece,
        is_small: true,
        squares: passive_pieces,
        head: || message!("reason-passive"),
        fact: |position, square, _| about("reason-is-shut-in", position, square),
    },
    Feature {
        flaw: Flaw::ActivePiece,
        is_small: true,
        squares: outposts,
        head: || message!("reason-outpost"),
        fact: |position, square, _| about("reason-is-outpost", position, square),
    },
    Feature {
        flaw: Flaw::WeakPawn,
        is_small: true,
        squares: doubled_pawns,
        head: || message!("reason-weak-pawn"),
        fact: |position, square, _| about("reason-is-doubled", position, square),
    },
    Feature {
        flaw: Flaw::WeakPawn,
        is_small: true,
        squares: isolated_pawns,
        head: || message!("reason-weak-pawn"),
        fact: |position, square, _| about("reason-is-isolated", position, square),
    },
    Feature {
        flaw: Flaw::Exchange,
        is_small: true,
        squares: bishop_pair,
        head: || message!("reason-bishop-pair"),
        fact: |_, _, us| Message::new("reason-has-pair").with("side", crate::words::side_name(!us)),
    },
];

fn those(squares: Bitboard, test: impl Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&square| test(square)).collect()
}

/// Our pawns that have not yet passed the enemy's piece on `square`, on files this far from its own.
fn pawns_facing(position: &Position, us: Color, square: Square, files: [u8; 2]) -> Bitboard {
    those(position.pieces(us, Role::Pawn), |pawn| {
        files.contains(&pawn.file().abs_diff(square.file()))
            && pawn.relative_to(us).rank() < square.relative_to(us).rank()
    })
}

fn passed_pawns(position: &Position, us: Color) -> Bitboard {
    those(position.pieces(!us, Role::Pawn), |pawn| pawns_facing(position, us, pawn, [0, 1]).is_empty())
}

fn far_passed_pawns(position: &Position, us: Color) -> Bitboard {
    those(passed_pawns(position, us), |pawn| pawn.relative_to(!us).rank() >= FAR_RANK)
}

/// The pieces that aim at the squares next to the king, if they are the queen and at least one more.
fn king_attackers(position: &Position, us: Color) -> Bitboard {
    let ring = attacks::king(position.king(us)).into_iter();
    let aiming = ring
        .fold(Bitboard::EMPTY, |all, square| all | position.attackers_of(!us, square, position.occupied()));
    let pieces = aiming & !position.by_role(Role::Pawn) & !position.by_role(Role::King);
    those(pieces, |_| pieces.several() && (pieces & position.by_role(Role::Queen)).any())
}

/// The squares before a king on the wing that have no pawn of ours on them or just ahead, while a queen could use that.
fn gaps_in_shelter(position: &Position, us: Color) -> Bitboard {
    let king = position.king(us);
    let rank = |square: Square| square.relative_to(us).rank();
    let is_at_stake =
        rank(king) <= 1 && !(3..=4).contains(&king.file()) && position.pieces(!us, Role::Queen).any();
    those(attacks::king(king), |square| {
        let pawns = position.pieces(us, Role::Pawn) & Bitboard::file_of(square);
        let is_covered = pawns.into_iter().any(|pawn| rank(pawn) <= rank(king) + 2);
        is_at_stake && rank(square) > rank(king) && !is_covered
    })
}

/// The enemy king in our half, in an ending of pawns and at most a piece each.
fn entering_king(position: &Position, us: Color) -> Bitboard {
    let is_ending = (position.occupied() & !position.by_role(Role::Pawn)).count() <= 4
        && position.by_role(Role::Queen).is_empty()
        && position.pieces(us, Role::Pawn).any();
    those(position.pieces(!us, Role::King), |king| is_ending && king.relative_to(us).rank() < 4)
}

/// The enemy rooks on the rank where our pawns start, while some are still there.
fn rooks_on_seventh(position: &Position, us: Color) -> Bitboard {
    those(position.pieces(!us, Role::Rook), |rook| {
        rook.relative_to(us).rank() == 1 && (position.pieces(us, Role::Pawn) & Bitboard::rank_of(rook)).any()
    })
}

/// The king or queen that a cheaper enemy piece would attack if ours left `square`.
fn behind_pin(position: &Position, square: Square, us: Color) -> Option<Square> {
    let dear = position.pieces(us, Role::King) | position.pieces(us, Role::Queen);
    dear.into_iter().find(|&behind| {
        pinner(position, square, behind).is_some_and(|slider| {
            worth(position, slider) < worth(position, behind)
                && position.role_at(slider) != position.role_at(square)
        })
    })
}

fn minor_pieces(position: &Position, color: Color) -> Bitboard {
    position.pieces(color, Role::Knight) | position.pieces(color, Role::Bishop)
}

fn pinned_pieces(position: &Position, us: Color) -> Bitboard {
    let pieces = minor_pieces(position, us) | position.pieces(us, Role::Rook);
    those(pieces, |square| behind_pin(position, square, us).is_some())
}

/// Knights, bishops and queens with at most one move that no pawn punishes.
fn passive_pieces(position: &Position, us: Color) -> Bitboard {
    let pawns = position.pieces(!us, Role::Pawn);
    let trades = position.by_color(!us) & !pawns;
    let open = !position.by_color(us) & (!attacks::pawns(!us, pawns) | trades);
    those(minor_pieces(position, us) | position.pieces(us, Role::Queen), |square| {
        let reach = position.piece_at(square).map(|piece| attacks::piece(piece, square, position.occupied()));
        reach.is_some_and(|reach| !(reach & open).several())
    })
}

/// The enemy knights in our half, away from the edge, that a pawn guards and none of ours can ever attack.
fn outposts(position: &Position, us: Color) -> Bitboard {
    let guarded = attacks::pawns(!us, position.pieces(!us, Role::Pawn));
    those(position.pieces(!us, Role::Knight) & guarded, |knight| {
        knight.relative_to(us).rank() < 4
            && (1..=6).contains(&knight.file())
            && pawns_facing(position, us, knight, [1, 1]).is_empty()
    })
}

fn doubled_pawns(position: &Position, us: Color) -> Bitboard {
    those(position.pieces(us, Role::Pawn), |pawn| pawns_facing(position, us, pawn, [0, 0]).any())
}

/// A passed pawn is no weakness, and in a bare ending most pawns are alone.
fn isolated_pawns(position: &Position, us: Color) -> Bitboard {
    let pawns = position.pieces(us, Role::Pawn);
    those(pawns & !passed_pawns(position, !us), |pawn| {
        pawns.count() > 3 && pawns.into_iter().all(|other| other.file().abs_diff(pawn.file()) != 1)
    })
}

/// The enemy's two bishops, if we lack them.
fn bishop_pair(position: &Position, us: Color) -> Bitboard {
    let has_pair = |color| position.pieces(color, Role::Bishop).several();
    those(position.pieces(!us, Role::Bishop), |_| has_pair(!us) && !has_pair(us))
}
