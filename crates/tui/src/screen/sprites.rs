//! The pieces as pictures of any size. Each is an outline, and each cell gets the block character that is most
//! like its part of that.

use ferz_chess::Role;

/// In hundredths of the square, from its top left.
type Point = (i32, i32);

enum Shape {
    Disc(Point, i32),
    Polygon(&'static [Point]),
    /// The left half of a shape that is the same on both sides.
    Mirrored(&'static [Point]),
}

use Shape::{Disc, Mirrored, Polygon};

const BASE: Shape = Mirrored(&[(50, 80), (25, 80), (25, 90), (50, 90)]);

/// The shapes that make a piece, and those that are cut out of it.
fn outline(role: Role) -> (&'static [Shape], &'static [Shape]) {
    match role {
        Role::Pawn => (
            &[Disc((50, 42), 13), Mirrored(&[(50, 50), (44, 50), (40, 72), (30, 82), (30, 90), (50, 90)])],
            &[],
        ),
        Role::Knight => (
            &[
                BASE,
                Polygon(&[
                    (33, 80),
                    (38, 68),
                    (50, 52),
                    (42, 50),
                    (28, 60),
                    (19, 50),
                    (36, 26),
                    (44, 20),
                    (46, 11),
                    (56, 19),
                    (68, 28),
                    (76, 48),
                    (76, 80),
                ]),
            ],
            &[],
        ),
        Role::Bishop => (
            &[
                BASE,
                Disc((50, 15), 6),
                Mirrored(&[(50, 17), (36, 32), (31, 45), (35, 57), (44, 64), (42, 80), (50, 80)]),
            ],
            &[Polygon(&[(50, 42), (62, 24), (70, 31), (57, 48)])],
        ),
        Role::Rook => (
            &[
                BASE,
                Mirrored(&[
                    (50, 19),
                    (44, 19),
                    (44, 30),
                    (36, 30),
                    (36, 19),
                    (25, 19),
                    (25, 41),
                    (35, 46),
                    (33, 80),
                    (50, 80),
                ]),
            ],
            &[],
        ),
        Role::Queen => (
            &[
                BASE,
                Mirrored(&[
                    (50, 8),
                    (44, 12),
                    (44, 22),
                    (40, 46),
                    (24, 28),
                    (22, 18),
                    (11, 18),
                    (11, 28),
                    (16, 30),
                    (33, 72),
                    (31, 80),
                    (50, 80),
                ]),
            ],
            &[],
        ),
        Role::King => (
            &[
                BASE,
                Mirrored(&[
                    (50, 5),
                    (45, 5),
                    (45, 15),
                    (35, 15),
                    (35, 25),
                    (45, 25),
                    (45, 42),
                    (30, 37),
                    (19, 41),
                    (17, 52),
                    (32, 72),
                    (31, 80),
                    (50, 80),
                ]),
            ],
            &[],
        ),
    }
}

impl Shape {
    fn contains(&self, x: f64, y: f64) -> bool {
        let (corners, x) = match *self {
            Disc((left, top), radius) => {
                return (x - f64::from(left)).hypot(y - f64::from(top)) <= radius.into();
            }
            Polygon(corners) => (corners, x),
            Mirrored(corners) => (corners, x.min(100.0 - x)),
        };
        let corners = corners.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
        let edges = corners.clone().zip(corners.cycle().skip(1));
        let crossed = edges.filter(|&((x0, y0), (x1, y1))| {
            (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        });
        crossed.count() % 2 == 1
    }
}

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub glyph: char,
    /// Whether the glyph's ink is the square, and its background the piece.
    pub is_inverse: bool,
}

/// The points of an 8 by 8 grid, a row to a byte, for which `is_set` holds.
fn mask(is_set: impl Fn(u32, u32) -> bool) -> u64 {
    (0..64).filter(|point| is_set(point % 8, point / 8)).fold(0, |mask, point| mask | 1 << point)
}

fn blocks() -> Vec<(u64, Block)> {
    let block = |glyph, is_inverse| Block { glyph, is_inverse };
    let quadrants = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟".chars().zip(0..);
    let quadrants =
        quadrants.map(|(glyph, set)| (mask(|x, y| set >> (x / 4 + y / 4 * 2) & 1 == 1), block(glyph, false)));
    let lower = " ▁▂▃▄▅▆▇".chars().zip(0..).map(|(glyph, rows)| (mask(|_, y| 8 - y <= rows), glyph));
    let left = [('▎', 2), ('▊', 6)].map(|(glyph, columns)| (mask(|x, _| x < columns), glyph));
    let both_ways = |(mask, glyph): (u64, char)| [(mask, block(glyph, false)), (!mask, block(glyph, true))];
    quadrants.chain(lower.chain(left).flat_map(both_ways)).collect()
}

/// The six pictures for squares of one size.
#[derive(Default)]
pub(super) struct Sprites {
    size: (u16, u16),
    /// By role, then row by row.
    pictures: [Vec<Block>; 6],
}

impl Sprites {
    pub fn resize(&mut self, width: u16, height: u16) {
        if self.size == (width, height) {
            return;
        }
        let blocks = blocks();
        let cell = |role, column: u16, row: u16| {
            let (solid, cut) = outline(role);
            let place = |cell: u16, point: u32, cells: u16| {
                (f64::from(cell) + (f64::from(point) + 0.5) / 8.0) * 100.0 / f64::from(cells)
            };
            let wanted = mask(|x, y| {
                let covers = |shape: &Shape| shape.contains(place(column, x, width), place(row, y, height));
                solid.iter().any(covers) && !cut.iter().any(covers)
            });
            blocks.iter().min_by_key(|(mask, _)| (mask ^ wanted).count_ones()).unwrap_or(&blocks[0]).1
        };
        self.size = (width, height);
        self.pictures = Role::ALL
            .map(|role| (0..width * height).map(|index| cell(role, index % width, index / width)).collect());
    }

    pub fn block(&self, role: Role, column: u16, row: u16) -> Block {
        self.pictures[role.index()][usize::from(row * self.size.0 + column)]
    }
}
