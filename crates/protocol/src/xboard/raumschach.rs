//! Raumschach's five levels laid side by side, since the protocol knows only flat boards.
//!
//! ```text
//! E *    ranks 11 to 15; the squares beside E are no part of the board
//! C D    ranks 6 to 10
//! A B    ranks 1 to 5
//! ```
//!
//! ```
//! use ferz_protocol::xboard::raumschach::{move_from_flat, move_to_flat};
//!
//! assert_eq!(move_to_flat("Bc1Cc2").unwrap(), "h1c7");
//! assert_eq!(move_from_flat("a14a15u").unwrap(), "Ea4Ea5u");
//! ```

/// The flat board's width.
pub const FILES: usize = 2 * SIDE;
/// The flat board's height.
pub const RANKS: usize = 3 * SIDE;

/// The levels, and the files and ranks of each.
const SIDE: usize = 5;
const HOLE: char = '*';
const EMPTY: char = '1';

type Grid = [[char; FILES]; RANKS];

/// The flat file and rank of a cell.
fn place(level: usize, file: usize, rank: usize) -> (usize, usize) {
    (level % 2 * SIDE + file, level / 2 * SIDE + rank)
}

fn place_of(cell: &[u8]) -> Option<(usize, usize)> {
    let &[level @ b'A'..=b'E', file @ b'a'..=b'e', rank @ b'1'..=b'5'] = cell else { return None };
    Some(place((level - b'A').into(), (file - b'a').into(), (rank - b'1').into()))
}

/// A move such as `Ea4Ea5u` in flat coordinates.
pub fn move_to_flat(text: &str) -> Option<String> {
    let square =
        |cell| place_of(cell).map(|(file, rank)| format!("{}{}", char::from(b'a' + file as u8), rank + 1));
    Some(
        [square(text.as_bytes().get(..3)?)?, square(text.as_bytes().get(3..6)?)?, text.get(6..)?.into()]
            .concat(),
    )
}

/// A flat move, or one flat square, in cells.
pub fn move_from_flat(text: &str) -> Option<String> {
    let (from, rest) = read_square(text)?;
    match read_square(rest) {
        Some((to, promotion)) => Some(from + &to + promotion),
        None => rest.is_empty().then_some(from),
    }
}

/// The cell that `text` starts with, and the rest.
fn read_square(text: &str) -> Option<(String, &str)> {
    let (file, text) = text.split_at_checked(1)?;
    let (rank, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let file = usize::from(file.as_bytes()[0].checked_sub(b'a')?);
    let rank = usize::from(rank.parse::<u8>().ok()?.checked_sub(1)?);
    let level = rank / SIDE * 2 + file / SIDE;
    let letters = [(b'A', level), (b'a', file % SIDE), (b'1', rank % SIDE)];
    let cell = || letters.into_iter().map(|(first, index)| char::from(first + index as u8)).collect();
    (file < FILES && level < SIDE).then(|| (cell(), rest))
}

/// A FEN of five boards as that of the flat one.
pub fn fen_to_flat(fen: &str) -> Option<String> {
    let (boards, rest) = fen.split_at(fen.find(' ').unwrap_or(fen.len()));
    let mut grid: Grid = [[HOLE; FILES]; RANKS];
    let boards: [&str; SIDE] = boards.split('|').collect::<Vec<_>>().try_into().ok()?;
    for (level, board) in boards.into_iter().enumerate() {
        for (rank, row) in read_board::<SIDE, SIDE>(board)?.into_iter().enumerate() {
            let (file, rank) = place(level, 0, rank);
            grid[rank][file..][..SIDE].copy_from_slice(&row);
        }
    }
    Some(write_board(grid.iter().map(|row| &row[..])) + rest)
}

/// A FEN of the flat board as one of five boards.
pub fn fen_from_flat(fen: &str) -> Option<String> {
    let (board, rest) = fen.split_at(fen.find(' ').unwrap_or(fen.len()));
    let grid: Grid = read_board(board)?;
    let level = |level| {
        let (file, rank) = place(level, 0, 0);
        write_board(grid[rank..][..SIDE].iter().map(|row| &row[file..][..SIDE]))
    };
    let is_hole_empty =
        grid[RANKS - SIDE..].iter().flat_map(|row| &row[SIDE..]).all(|&c| c == HOLE || c == EMPTY);
    is_hole_empty.then(|| (0..SIDE).map(level).collect::<Vec<_>>().join("|") + rest)
}

/// The board of a `highlight` that gives each of these cells its colour.
pub fn marks(colours: impl IntoIterator<Item = (String, char)>) -> String {
    let mut grid: Grid = [[EMPTY; FILES]; RANKS];
    for (cell, colour) in colours {
        place_of(cell.as_bytes()).into_iter().for_each(|(file, rank)| grid[rank][file] = colour);
    }
    write_board(grid.iter().map(|row| &row[..]))
}

/// The rows, from the first rank up.
fn read_board<const WIDTH: usize, const HEIGHT: usize>(board: &str) -> Option<[[char; WIDTH]; HEIGHT]> {
    let read_row = |mut text: &str| {
        let mut row = Vec::new();
        while let Some(first) = text.chars().next().filter(|_| row.len() <= WIDTH) {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            match digits {
                0 => row.push(first),
                _ => row.extend(std::iter::repeat_n(EMPTY, text[..digits].parse::<u8>().ok()?.into())),
            }
            text = &text[digits.max(first.len_utf8())..];
        }
        row.try_into().ok()
    };
    board.rsplit('/').map(read_row).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn write_board<'a>(rows: impl DoubleEndedIterator<Item = &'a [char]>) -> String {
    let write_run = |run: &[char]| if run[0] == EMPTY { run.len().to_string() } else { run.iter().collect() };
    let write_row = |row: &[char]| row.chunk_by(char::eq).map(write_run).collect::<String>();
    rows.rev().map(write_row).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_a_square_of_its_own() {
        let squares = ('a'..='z').flat_map(|file| (0..20).map(move |rank| format!("{file}{rank}")));
        let cells: Vec<_> = squares.filter_map(|square| Some((move_from_flat(&square)?, square))).collect();
        assert_eq!(cells.len(), 125);
        for (cell, square) in cells {
            assert_eq!(move_to_flat(&format!("{cell}{cell}q")), Some(format!("{square}{square}q")));
        }
    }

    #[test]
    fn the_first_position_goes_there_and_back() {
        let boards =
            "5/5/5/PPPPP/RNKNR|5/5/5/PPPPP/BUQBU|5/5/5/5/5|ubqub/ppppp/5/5/5|rnknr/ppppp/5/5/5 w - - 0 1";
        let flat = "rnknr*****/ppppp*****/5*****/5*****/5*****/5ubqub/5ppppp/10/10/10/10/10/10/PPPPPPPPPP/RNKNRBUQBU w - - 0 1";
        assert_eq!(fen_to_flat(boards).as_deref(), Some(flat));
        assert_eq!(fen_from_flat(flat).as_deref(), Some(boards));
        assert_eq!(fen_from_flat(&flat.replacen('*', "Q", 1)), None);
    }
}
