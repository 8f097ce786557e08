//! What earlier releases wrote.

use ferz_chess::Position;

#[test]
fn positions_packed_by_the_first_release_open_whole() {
    let lines: Vec<_> = include_str!("../fixtures/packed-version-1.txt").lines().collect();
    assert_eq!(lines.len(), 3);
    for (hex, fen) in lines.into_iter().map(|line| line.split_once(' ').unwrap()) {
        let bytes = std::array::from_fn(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap());
        assert_eq!(Position::unpack(&bytes).unwrap().to_string(), fen);
    }
}
