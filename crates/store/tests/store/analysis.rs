use std::time::Duration;

use ferz_chess::Position;
use ferz_score::{Analysis, Bound, Line, Score};
use ferz_store::{KnownAnalysis, Store};

use crate::{after, new_store};

fn analyse(depth: u32, lines: usize) -> KnownAnalysis {
    let line = |&mv| Line::new(vec![mv], Score::Centipawns(20), Bound::Exact, depth, depth);
    let lines = Position::START.legal_moves().iter().take(lines).map(line).collect();
    KnownAnalysis::new(&Analysis::new(lines, 100, Duration::ZERO), "Ferz", 7)
}

#[test]
fn the_deeper_and_the_wider_analysis_are_kept() {
    let (_folder, mut store) = new_store();
    let start = Position::START;
    let (deep, wide) = (analyse(6, 1), analyse(4, 3));
    let kept = [&analyse(3, 1), &deep, &analyse(5, 1), &wide, &analyse(2, 2)]
        .map(|analysis| store.remember(&start, analysis).unwrap());
    assert_eq!(kept, [true, true, false, true, false]);
    assert!(store.remember(&after("e4"), &deep).is_err());

    let store = Store::open(store.path()).unwrap();
    assert_eq!(store.recall(&after("Nf3 Nf6 Ng1 Ng8"), 1).unwrap(), Some(deep));
    assert_eq!(store.recall(&start, 2).unwrap(), Some(wide));
    assert_eq!(store.recall(&start, 4).unwrap(), None);
    let nearly_drawn = start.to_string().replace("0 1", "98 80").parse().unwrap();
    assert_eq!(store.recall(&nearly_drawn, 1).unwrap(), None);
}
