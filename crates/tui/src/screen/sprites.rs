//! The pieces as pictures. `pieces.txt` has them in several sizes, with two by two points to a cell.

use std::sync::LazyLock;

use ferz_variants::Role;

/// By the quarters that they fill: top left is 1, top right 2, bottom left 4 and bottom right 8.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// For each size, its rows of points, each with the six pieces side by side.
static SHEETS: LazyLock<Vec<Vec<Vec<&str>>>> = LazyLock::new(|| {
    let rows = |sheet: &'static str| sheet.lines().map(|row| row.split(' ').collect()).collect();
    include_str!("pieces.txt").split("\n\n").map(rows).collect()
});

/// Whether there are pictures for squares of this many rows, and twice as many columns.
pub(super) fn has_size(height: u16) -> bool {
    sheet(height).is_some()
}

/// The most detailed sheet that fills the square when it is enlarged by a whole number, and that number.
fn sheet(height: u16) -> Option<(&'static [Vec<&'static str>], usize)> {
    let points = 2 * usize::from(height);
    SHEETS
        .iter()
        .rfind(|rows| points.is_multiple_of(rows.len()))
        .map(|rows| (rows.as_slice(), points / rows.len()))
}

/// One cell of a piece on a square of `height` rows.
pub(super) fn glyph(role: Role, height: u16, column: u16, row: u16) -> char {
    let Some((rows, scale)) = sheet(height) else { return ' ' };
    let is_set = |quarter: &usize| {
        let (x, y) = (2 * usize::from(column) + quarter % 2, 2 * usize::from(row) + quarter / 2);
        rows[y / scale][role.index()].as_bytes()[x / scale] == b'#'
    };
    QUADRANTS[(0..4).filter(is_set).map(|quarter| 1 << quarter).sum::<usize>()]
}
