//! Maack's chess in a cube, in Dickins's form. A cell's number is 25 × level + 5 × rank + file.

use ferz_chess::Color;

use crate::board::Cells;
use crate::rules::{Rules, Stalemate};
use crate::{Piece, Role, Variant};

/// The rules of Raumschach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Raumschach;

const CELLS: usize = 125;
/// Tables are this long, so that a cell's seven bits need no bounds check.
const SLOTS: usize = 128;

struct Tables {
    /// What each role reaches in an empty cube. The pawn's entry is unused.
    reach: [[u128; SLOTS]; 7],
    pawn_steps: [[u128; SLOTS]; 2],
    pawn_captures: [[u128; SLOTS]; 2],
    /// The way from one cell to another: the signs of the three differences, as digits in base 3.
    direction: [[u8; SLOTS]; SLOTS],
    /// The cells beyond a cell, in each direction.
    beyond: [[u128; 27]; SLOTS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        reach: [[0; SLOTS]; 7],
        pawn_steps: [[0; SLOTS]; 2],
        pawn_captures: [[0; SLOTS]; 2],
        direction: [[0; SLOTS]; SLOTS],
        beyond: [[0; 27]; SLOTS],
    };
    let mut pair = 0;
    while pair < CELLS * CELLS {
        tables.relate(pair / CELLS, pair % CELLS);
        pair += 1;
    }
    tables
};

impl Tables {
    const fn relate(&mut self, from: usize, to: usize) {
        let (a, b, bit) = (from as i32, to as i32, 1 << to);
        let (file, rank, level) = (b % 5 - a % 5, b / 5 % 5 - a / 5 % 5, b / 25 - a / 25);
        let (file_sign, rank_sign, level_sign) = (file.signum(), rank.signum(), level.signum());
        let axes = file_sign * file_sign + rank_sign * rank_sign + level_sign * level_sign;
        let (length, squared) = (
            file * file_sign + rank * rank_sign + level * level_sign,
            file * file + rank * rank + level * level,
        );
        if squared == 5 {
            self.reach[Role::Knight.index()][from] |= bit;
        }
        // Only on a line are all the differences that are not zero alike.
        if axes == 0 || length * length != axes * squared {
            return;
        }
        let direction = (file_sign + 1 + 3 * (rank_sign + 1) + 9 * (level_sign + 1)) as usize;
        self.direction[from][to] = direction as u8;
        self.beyond[from][direction] |= bit;
        self.reach[[Role::Rook, Role::Bishop, Role::Unicorn][axes as usize - 1].index()][from] |= bit;
        self.reach[Role::Queen.index()][from] |= bit;
        if length == axes {
            self.reach[Role::King.index()][from] |= bit;
            let side = (rank + level < 0) as usize;
            if rank + level != 0 && axes == 1 {
                self.pawn_steps[side][from] |= bit;
            } else if rank + level != 0 && axes == 2 {
                self.pawn_captures[side][from] |= bit;
            }
        }
    }
}

impl Rules for Raumschach {
    type Cells = u128;

    const VARIANT: Variant = Variant::Raumschach;
    const PIECES: &[Role] = &[Role::Unicorn, Role::Rook, Role::Bishop, Role::Knight, Role::Queen, Role::King];
    const STALEMATE: Stalemate = Stalemate::Draws;

    #[inline(always)]
    fn attacks(piece: Piece, from: usize, occupied: u128) -> u128 {
        let from = from % SLOTS;
        let mut reach = TABLES.reach[piece.role.index()][from];
        match piece.role {
            Role::Pawn => return TABLES.pawn_captures[piece.color.index()][from],
            Role::Knight | Role::King => {}
            _ => {
                for blocker in (reach & occupied).each() {
                    reach &= !TABLES.beyond[blocker][usize::from(TABLES.direction[from][blocker])];
                }
            }
        }
        reach
    }

    #[inline(always)]
    fn pawn_steps(color: Color, from: usize) -> u128 {
        TABLES.pawn_steps[color.index()][from % SLOTS]
    }

    #[inline(always)]
    fn promotion_zone(color: Color) -> u128 {
        color.pick(0b11111 << 120, 0b11111)
    }
}
