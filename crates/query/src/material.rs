//! What each side has on the board.

use std::fmt;
use std::str::FromStr;

use ferz_chess::{Color, Position, Role};

use crate::BadFilter;

/// In the order in which they are written.
const ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
/// With every pawn promoted to it.
const MOST_OF_ROLE: [u32; 5] = [9, 10, 10, 10, 8];
const MOST_BESIDE_KING: u32 = 15;

/// By side, and in the order of [`ROLES`].
type Counts = [[u32; 5]; 2];

fn counts(position: &Position) -> Counts {
    Color::ALL.map(|side| ROLES.map(|role| position.pieces(side, role).count()))
}

/// The exact pieces of the two sides, whichever has which colour: `KRPvKR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material(Counts);

impl Material {
    /// Whether one of a game's positions has it.
    #[inline]
    pub fn occurs(&self, positions: impl Iterator<Item = Position>) -> bool {
        let [one, other] = self.0;
        let men = 2 + self.0.as_flattened().iter().sum::<u32>();
        for position in positions {
            let left = position.occupied().count();
            if left < men {
                break;
            } else if left == men && [[one, other], [other, one]].contains(&counts(&position)) {
                return true;
            }
        }
        false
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

    /// That of a game's positions.
    pub fn of(positions: impl Iterator<Item = Position>) -> Self {
        let (mut least, mut before) = ([Self::MOST; 10], None);
        for position in positions {
            let now = Some((position.occupied().count(), position.by_role(Role::Pawn).count()));
            if std::mem::replace(&mut before, now) != now {
                for (least, &count) in least.iter_mut().zip(counts(&position).as_flattened()) {
                    *least = count.min(*least);
                }
            }
        }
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
