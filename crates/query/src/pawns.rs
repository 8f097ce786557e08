//! Where the pawns stand.

use std::str::FromStr;

use ferz_chess::{Bitboard, Color, Move, Position, Role, Square};

use crate::{BadFilter, nearest};

/// Each as White has it.
const NAMED: [(&str, &str); 9] = [
    ("benoni", "d5 e4 no-c v c5 d6 no-e"),
    ("carlsbad", "d4 e3 no-c v c6 d5 no-e"),
    ("french", "d4 e5 v d5 e6"),
    ("hanging", "c4 d4 no-b no-e v no-c no-d"),
    ("hedgehog", "c4 e4 no-d v a6 b6 d6 e6 no-c"),
    ("iqp", "d4 no-c no-e v no-d"),
    ("isolani", "d4 no-c no-e v no-d"),
    ("maroczy", "c4 e4 no-d v no-c"),
    ("stonewall", "d4 e3 f4"),
];

const PAWN_RANKS: u64 = 0x00FF_FFFF_FFFF_FF00;

/// One side's part of a structure, as sets of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Side {
    with: u64,
    without: u64,
}

/// A pawn structure, in one of three forms.
///
/// - White's pawns, `v`, and Black's: `d4 no-c no-e v e6 no-d`. `no-c` is a file without a pawn of that side.
/// - A name, such as `carlsbad`, for either colour.
/// - A FEN, for exactly its pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns {
    sides: [Side; 2],
    for_either_colour: bool,
}

impl Pawns {
    /// The structures that have a name.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.into_iter().map(|(name, _)| name)
    }

    /// Whether a line of legal moves has it at some time. Only the pawns are moved.
    #[inline]
    pub fn occurs(&self, start: &Position, moves: impl Iterator<Item = Option<Move>>) -> bool {
        let fits = |side: Side, pawns: u64| pawns & (side.with | side.without) == side.with;
        let [first, second] = self.sides;
        let is_it = |[white, black]: [u64; 2]| {
            (fits(first, white) & fits(second, black))
                | (self.for_either_colour
                    & fits(first, black.swap_bytes())
                    & fits(second, white.swap_bytes()))
        };
        let mut pawns = Color::ALL.map(|side| start.pieces(side, Role::Pawn).0);
        is_it(pawns)
            || moves.flatten().any(|mv| {
                let (from, to) = (mv.from().bitboard().0, mv.to().bitboard().0);
                let passed = (Bitboard::rank_of(mv.from()) & Bitboard::file_of(mv.to())).0;
                let emptied = from | if mv.is_en_passant() { passed } else { to };
                pawns = pawns.map(|own| own & !emptied | if own & from == 0 { 0 } else { to & PAWN_RANKS });
                is_it(pawns)
            })
    }

    /// The board of a FEN, which needs no kings.
    fn from_board(board: &str) -> Option<Self> {
        let spread = |c: char| std::iter::repeat_n(c, c.to_digit(10).map_or(1, |empty| empty as usize));
        let ranks: Vec<Vec<char>> =
            board.rsplit('/').map(|rank| rank.chars().flat_map(spread).collect()).collect();
        let side = |pawn| {
            let squares = ranks.iter().flatten().enumerate().filter(|&(_, &c)| c == pawn);
            let with = squares.fold(0, |set, (square, _)| set | 1_u64 << square);
            Side { with, without: !with }
        };
        let is_board = ranks.len() == 8 && ranks.iter().all(|rank| rank.len() == 8);
        is_board.then(|| Self { sides: ['P', 'p'].map(side), for_either_colour: false })
    }

    /// The structure, or else the words that were sound.
    fn from_words(text: &str) -> Result<Self, Vec<&str>> {
        let (mut sides, mut side) = ([Side::default(); 2], 0);
        let mut words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let count = words.len();
        words.retain(|word| {
            let Side { with, without } = &mut sides[side];
            let file = word.strip_prefix("no-").and_then(|file| format!("{file}1").parse().ok());
            match (word.parse::<Square>(), file.map(Bitboard::file_of)) {
                (Ok(square), _) if (1..7).contains(&square.rank()) && *without & square.bitboard().0 == 0 => {
                    *with |= square.bitboard().0;
                }
                (_, Some(file)) if *with & file.0 == 0 => *without |= file.0,
                _ if side == 0 && matches!(*word, "v" | "vs") => side = 1,
                _ => return false,
            }
            true
        });
        match sides == [Side::default(); 2] {
            true => Err(Vec::new()),
            false if words.len() < count => Err(words),
            false => Ok(Self { sides, for_either_colour: false }),
        }
    }
}

impl FromStr for Pawns {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        if let Some(pawns) = text.split_whitespace().next().and_then(Self::from_board) {
            return Ok(pawns);
        }
        let text = text.trim().to_lowercase();
        let named = NAMED.into_iter().find(|&(name, _)| name == text).map(|(_, words)| words);
        let why = "a pawn structure is a name, a FEN, or as in \"d4 no-c no-e v e6 no-d\"";
        match Self::from_words(named.unwrap_or(&text)) {
            Ok(pawns) => Ok(Self { for_either_colour: named.is_some(), ..pawns }),
            Err(sound) if !sound.is_empty() => Err(BadFilter::new(why, sound.join(" "))),
            Err(_) => Err(BadFilter::new(why, nearest(&text, Self::names()).unwrap_or_default())),
        }
    }
}
