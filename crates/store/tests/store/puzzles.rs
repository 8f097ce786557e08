//! Progress in puzzles.

use ferz_store::PuzzleOutcome::{Helped, Shown, Tried};
use ferz_store::Store;

#[test]
fn an_outcome_is_kept_and_a_stale_tab_cannot_lower_it() {
    let (_folder, mut store) = crate::new_store();
    for (position, outcome) in
        [("one", Tried), ("one", Helped), ("one", Shown), ("two", Tried), ("two", Tried)]
    {
        store.record_puzzle(position, outcome).unwrap();
    }
    let known = Store::open(store.path()).unwrap().puzzle_outcomes(["one", "two", "three"]).unwrap();
    assert_eq!(Vec::from_iter(known), [("one".into(), Helped), ("two".into(), Tried)]);
}
