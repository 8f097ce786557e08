//! Move generation and notation never allocate.

#![expect(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "the allocator only passes calls on")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::io::Write;

use ferz_chess::{MoveFilter, Position, perft};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn moves_and_notation_never_touch_the_heap() {
    let before = ALLOCATIONS.get();
    let position: Position = black_box("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1").parse().unwrap();
    black_box((
        perft(&position, 4),
        position.moves(MoveFilter::Captures),
        position.pack(),
        position.outcome(),
    ));
    position.for_each_move(MoveFilter::All, |mv| {
        write!(&mut [0; 200][..], "{} {mv} {}", position.san(mv), position.after(mv)).unwrap();
        black_box((position.is_legal(mv), position.exchange_value(mv)));
    });
    black_box((position.parse_san("exd6"), position.parse_uci("e1g1"))).0.unwrap();
    assert_eq!(ALLOCATIONS.get(), before);

    black_box(vec![1u8]);
    assert_eq!(ALLOCATIONS.get(), before + 1, "the counter works");
}
