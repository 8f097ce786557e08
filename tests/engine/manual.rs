//! The manual's table of options, against what the engine declares.

use crate::{after, piped};

const PAGE: &str = include_str!("../../docs/reference/engine.md");

/// The start of an option's row: its name, its default and its range.
fn row_start(declaration: &str) -> String {
    let (name, kind) = declaration.split_once(" type").unwrap();
    let word = |keyword| kind.contains(keyword).then(|| after(kind, keyword));
    let default = word(" default").filter(|&word| word != "<empty>").unwrap_or_default();
    let range = word(" min").zip(word(" max")).map(|(min, max)| format!("{min} to {max}"));
    format!("| `{name}` | {default} | {} |", range.unwrap_or_default()).replace("  ", " ")
}

#[test]
fn the_manual_has_every_option_with_its_default_and_range() {
    let handshake = piped("uci");
    let declared: Vec<_> = handshake.lines().filter_map(|line| line.strip_prefix("option name ")).collect();
    let table = PAGE.lines().skip_while(|line| !line.starts_with("| Option |")).skip(2);
    let rows: Vec<_> = table.take_while(|line| !line.is_empty()).collect();
    for (declaration, row) in declared.iter().zip(&rows) {
        let start = row_start(declaration);
        assert!(row.starts_with(&start), "in docs/reference/engine.md, `{row}` should start with `{start}`");
    }
    assert_eq!(declared.len(), rows.len(), "docs/reference/engine.md needs a row for each option");
}
