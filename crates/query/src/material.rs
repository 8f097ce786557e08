//! What each side has on the board.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use ferz_chess::{Color, Move, MoveKind, Position, Role, Square};

use crate::BadFilter;

/// In the order in which they are written.
const ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
/// With every pawn promoted to it.
const MOST_OF_ROLE: [u32; 5] = [9, 10, 10, 10, 8];
const MOST_BESIDE_KING: u32 = 15;

/// By side, and in the order of [`ROLES`].
type Counts = [[u32; 5]; 2];

/// Material as one number: four bits for each of the [`Counts`], and above those their sum.
type Signature = u64;

const SUM_SHIFT: u32 = 40;

fn weight(place: usize) -> Signature {
    1 << (4 * place) | 1 << SUM_SHIFT
}

fn weigh(side: Color, role: Role) -> Signature {
    ROLES.iter().position(|&it| it == role).map_or(0, |at| weight(ROLES.len() * side.index() + at))
}

/// By square.
fn weights(position: &Position) -> [Signature; 64] {
    let mut board = [0; 64];
    position.iter().for_each(|(square, piece)| board[square.index()] = weigh(piece.color, piece.role));
    board
}

fn signature(counts: Counts) -> Signature {
    counts.as_flattened().iter().enumerate().map(|(place, &count)| weight(place) * u64::from(count)).sum()
}

/// The material at the start and after each change. It is far quicker than playing the moves.
#[inline]
fn signatures(
    start: &Position,
    moves: impl Iterator<Item = Option<Move>>,
) -> impl Iterator<Item = Signature> {
    static USUAL: LazyLock<[Signature; 64]> = LazyLock::new(|| weights(&Position::START));
    let mut board = if start.board() == Position::START.board() { *USUAL } else { weights(start) };
    let mut total: Signature = board.iter().sum();
    let first = total;
    let changes = moves.flatten().filter_map(move |mv| {
        let (before, from, mut to) = (total, mv.from().index(), mv.to().index());
        let mut moved = std::mem::take(&mut board[from]);
        let mut taken = std::mem::take(&mut board[to]);
        if !mv.is_normal() {
            let in_rank = |file: u8| Square::from_coords(file, mv.from().rank()).map_or(0, Square::index);
            match (mv.kind(), mv.castling_side()) {
                // A king weighs nothing, so only the rook need move.
                (_, Some(wing)) => (moved, to) = (std::mem::take(&mut taken), in_rank(wing.rook_file())),
                (MoveKind::Promotion(role), _) => {
                    let side = if mv.to().rank() == 0 { Color::Black } else { Color::White };
                    total = total.wrapping_sub(moved).wrapping_add(weigh(side, role));
                    moved = weigh(side, role);
                }
                _ => taken = std::mem::take(&mut board[in_rank(mv.to().file())]),
            }
        }
        board[to] = moved;
        total = total.wrapping_sub(taken);
        (total != before).then_some(total)
    });
    [first].into_iter().chain(changes)
}

/// The exact pieces of the two sides, whichever has which colour: `KRPvKR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material(Counts);

impl Material {
    /// Whether a line of legal moves has it at some time.
    #[inline]
    pub fn occurs(&self, start: &Position, moves: impl Iterator<Item = Option<Move>>) -> bool {
        let [one, other] = self.0;
        let wanted = [[one, other], [other, one]].map(signature);
        let mut enough =
            signatures(start, moves).take_while(|found| found >> SUM_SHIFT >= wanted[0] >> SUM_SHIFT);
        enough.any(|found| wanted.contains(&found))
    }

    /// False if a game with this summary cannot have it.
    #[inline]
    pub fn may_occur(&self, fewest: Fewest) -> bool {
        let [one, other] = self.0;
        let fits = |wanted: Counts| {
            let least = |place: usize| fewest.0 >> (Fewest::BITS * place) & Fewest::MOST;
            wanted.as_flattened().iter().enumerate().all(|(place, &count)| least(place) <= count)
        };
        fits([one, other]) || fits([other, one])
    }
}

/// The fewest of each kind of piece that a game ever had. Most games fail a search by [`Material`] on this alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fewest(pub u32);

impl Fewest {
    const BITS: usize = 3;
    const MOST: u32 = (1 << Self::BITS) - 1;

    /// That of a line of legal moves.
    pub fn of(start: &Position, moves: impl Iterator<Item = Option<Move>>) -> Self {
        let least = signatures(start, moves).fold([Self::MOST; 10], |least, found| {
            std::array::from_fn(|place| least[place].min((found >> (4 * place)) as u32 & 15))
        });
        Self(least.iter().rev().fold(0, |packed, count| packed << Self::BITS | count))
    }
}

impl FromStr for Material {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        let text = text.to_ascii_uppercase().replace([' ', '+'], "").replace("VS", "V");
        let second_king = || text.rfind('K').filter(|&at| at > 0).map(|at| text.split_at(at));
        let divided = text.split_once('V');
        let sides =
            divided.or_else(|| text.split_once(['-', '/'])).or_else(second_king).unwrap_or((&text, ""));
        let mut is_sound = divided.is_some();
        let material = Self([sides.0, sides.1].map(|side| {
            let mut room = MOST_BESIDE_KING;
            let counts: [u32; 5] = std::array::from_fn(|at| {
                let written = side.matches(ROLES[at].char().to_ascii_uppercase()).count() as u32;
                let count = written.min(MOST_OF_ROLE[at]).min(room);
                room -= count;
                count
            });
            is_sound &=
                side.matches('K').count() == 1 && side.len() == 1 + counts.iter().sum::<u32>() as usize;
            counts
        }));
        let why = "material is each side's king and its Q, R, B, N and P, with a v between the sides";
        if is_sound { Ok(material) } else { Err(BadFilter::new(why, material)) }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self.0.map(|counts| {
            let letters = ROLES.into_iter().zip(counts);
            letters.flat_map(|(role, count)| (0..count).map(move |_| role.char())).collect::<String>()
        });
        write!(f, "K{}vK{}", one.to_ascii_uppercase(), other.to_ascii_uppercase())
    }
}
