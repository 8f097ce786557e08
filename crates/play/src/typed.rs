//! Moves as people type them.

use ferz_chess::{Bitboard, Move, MoveError, Position, Role, San, SanMove, Square, UciMove, attacks};
use ferz_locale::message;

use crate::illegal::{Illegal, IllegalKind, ambiguous, check_castling, check_move};

/// No way of writing a move is longer.
const LONGEST: usize = 24;

pub(crate) fn read_in_chess(position: &Position, text: &str) -> Result<Move, Illegal> {
    let mut best: Option<Illegal> = None;
    for san in readings(text) {
        match resolve(position, san) {
            Ok(mv) => return Ok(mv),
            Err(why) if best.as_ref().is_none_or(|best| nearness(&why) > nearness(best)) => best = Some(why),
            Err(_) => {}
        }
    }
    let unreadable = || Illegal::new(IllegalKind::Unreadable, message!("illegal-unreadable", example = "e4"));
    Err(best.unwrap_or_else(unreadable))
}

/// What the text may mean, the likeliest first.
pub(crate) fn readings(text: &str) -> Vec<San> {
    let words = text.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("to"));
    let joined: String = words.flat_map(str::chars).take(LONGEST).collect();
    let unnumbered = joined.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.');
    let bare = unnumbered.unwrap_or(&joined).trim_start_matches('.').trim_end_matches(['!', '?', '+', '#']);
    let lower = bare.to_ascii_lowercase();
    let lower = match lower.replace('0', "o").replace('-', "").as_str() {
        "oo" => "O-O".into(),
        "ooo" => "O-O-O".into(),
        _ => lower,
    };
    let mut capitalised = lower.clone();
    capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    // `B4` can only be a pawn's move, but `Bc4` is never one.
    let names_bishop = bare.starts_with('B') && bare[1..].starts_with(|c: char| c.is_ascii_lowercase());
    let spellings = if names_bishop { vec![capitalised] } else { vec![lower, capitalised] };
    spellings.iter().filter_map(|spelling| spelling.parse().ok()).collect()
}

/// How near an attempt came to being legal. The nearest is taken for what was meant.
pub(crate) fn nearness(why: &Illegal) -> u8 {
    match why.kind() {
        IllegalKind::NeedsPromotion | IllegalKind::Ambiguous => 4,
        IllegalKind::KingInDanger | IllegalKind::MustCapture => 3,
        IllegalKind::Blocked => 2,
        IllegalKind::WrongWay => 1,
        _ => 0,
    }
}

fn resolve(position: &Position, san: San) -> Result<Move, Illegal> {
    let (role, file, rank, capture, to, promotion) = match san.body {
        SanMove::Castle(side) => return check_castling(position, side),
        SanMove::Normal { role, file, rank, capture, to, promotion } => {
            (role, file, rank, capture, to, promotion)
        }
    };
    let attempt = |from| check_move(position, UciMove { from, to, promotion });
    if let (None, Some(from)) =
        (role, file.zip(rank).and_then(|(file, rank)| Square::from_coords(file, rank)))
    {
        return attempt(from);
    }
    let (us, role) = (position.turn(), role.unwrap_or(Role::Pawn));
    let file = file.or((role == Role::Pawn && !capture).then_some(to.file()));
    let fits = |from: &Square| {
        file.is_none_or(|file| file == from.file()) && rank.is_none_or(|rank| rank == from.rank())
    };
    let mut origins: Vec<_> = position.pieces(us, role).into_iter().filter(fits).collect();
    origins.sort_by_key(|&from| from.distance(to));
    let (piece, square) = (role.to_string(), to.to_string());
    let legal: Vec<_> = origins.iter().filter_map(|&from| attempt(from).ok()).collect();
    match (san.to_move(position), legal.as_slice()) {
        (Ok(mv), _) | (Err(MoveError::Illegal), &[mv]) => return Ok(mv),
        (_, []) => {}
        (_, several) => {
            return Err(ambiguous(
                &piece,
                square,
                several.iter().map(|&mv| position.san(mv).to_string()).collect(),
            ));
        }
    }
    // Of equals, `max_by_key` gives the last, which is to be the closest piece.
    let nearest = origins.iter().rev().filter_map(|&from| attempt(from).err()).max_by_key(nearness);
    let reaches = |&from: &Square| attacks::piece(role.of(us), from, Bitboard::EMPTY).contains(to);
    Err(match (nearest, file) {
        (Some(why), _)
            if role != Role::Pawn
                && origins.len() > 1
                && !origins.iter().any(reaches)
                && why.kind() == IllegalKind::WrongWay =>
        {
            let rule = why.message().clone();
            Illegal::new(
                why.kind(),
                message!("illegal-none-reaches", piece = piece, square = square, rule = rule),
            )
        }
        (Some(why), _) => why,
        (None, _) => Illegal::new(
            IllegalKind::NoPiece,
            match (file, rank) {
                (None, None) => message!("illegal-none", piece = piece),
                (Some(file), None) => {
                    message!(
                        "illegal-none-on-file",
                        piece = piece,
                        file = char::from(b'a' + file).to_string()
                    )
                }
                _ => message!("illegal-none-there", piece = piece),
            },
        ),
    })
}
