//! A chess position as an SVG picture.
//!
//! ```
//! use ferz_chess::{Color, Position, Setup};
//!
//! let picture = ferz_diagram::draw(&Setup::from(Position::START), None, None, Color::White, 360);
//! assert_eq!(picture.matches("<use ").count(), 32);
//! ```

use ferz_chess::{Bitboard, CastlingMode, Color, Move, Setup, Square};

/// An `svg` element that holds a symbol for each piece, with ids from `wp` to `bk`.
pub const SPRITES: &str = include_str!("pieces.svg");
/// The side of a square, which is that of the sprites.
const SIDE: u32 = 45;
const LIGHT: &str = "#f0d9b5";
const DARK: &str = "#b58863";
const LAST_MOVE: &str = "#9bc70069";
const CHECK: &str = "#ff000080";

/// A picture `pixels` wide, which marks the `last` move and the square of a king in `check`.
pub fn draw(setup: &Setup, last: Option<Move>, check: Option<Square>, bottom: Color, pixels: u32) -> String {
    let corner = |square: Square| {
        let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
        let (column, row) = bottom.pick((file, 7 - rank), (7 - file, rank));
        (column * SIDE, row * SIDE)
    };
    let place = |square| {
        let (x, y) = corner(square);
        format!(r#"x="{x}" y="{y}" width="{SIDE}" height="{SIDE}""#)
    };
    let fill = |square, color: &str| format!(r#"<rect {} fill="{color}"/>"#, place(square));

    let whole = 8 * SIDE;
    let mut parts = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {whole} {whole}" width="{pixels}" height="{pixels}" font-family="sans-serif" font-size="9"><desc>{setup}</desc>"#
    )];
    let is_kept = |line: &&str| line.starts_with("<symbol") || line.starts_with("<!--");
    parts.extend(SPRITES.lines().filter(is_kept).map(String::from));
    for square in Bitboard::FULL {
        let (paper, ink) = if Bitboard::DARK.contains(square) { (DARK, LIGHT) } else { (LIGHT, DARK) };
        let ((x, y), name) = (corner(square), square.to_string());
        let label =
            |x: u32, y: u32, text: &str| format!(r#"<text x="{x}" y="{y}" fill="{ink}">{text}</text>"#);
        parts.push(fill(square, paper));
        parts.extend((y == 7 * SIDE).then(|| label(x + SIDE - 7, y + SIDE - 3, &name[..1])));
        parts.extend((x == 0).then(|| label(2, y + 10, &name[1..])));
    }
    if let Some(last) = last.map(|mv| mv.to_uci(CastlingMode::Standard)) {
        parts.extend([last.from, last.to].map(|square| fill(square, LAST_MOVE)));
    }
    parts.extend(check.map(|king| fill(king, CHECK)));
    for (square, piece) in setup.board.iter() {
        let (side, role) = (piece.color.pick('w', 'b'), piece.role.char().to_ascii_lowercase());
        parts.push(format!(r##"<use href="#{side}{role}" {}/>"##, place(square)));
    }
    parts.concat() + "</svg>"
}
