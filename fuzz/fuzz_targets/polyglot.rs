#![no_main]

use ferz_chess::Position;
use ferz_formats::polyglot::{Book, Entry, key};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(book) = Book::read(bytes) else { return };
    let mut written = Vec::new();
    book.write(&mut written).unwrap();
    assert_eq!(written, bytes);
    assert!(Book::merge([&book, &book]).entries().is_sorted_by_key(|entry| entry.key));

    // No fuzzer would guess a key, so all entries are given that of one position.
    let start = Position::START;
    let book = Book::from_entries(book.entries().iter().map(|&entry| Entry { key: key(&start), ..entry }));
    assert!(book.choose(&start, bytes.len() as u64).is_none_or(|mv| start.is_legal(mv)));
});
