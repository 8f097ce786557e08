//! The second course.

use ferz_chess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};

use crate::course::{after, lesson, task};
use crate::task::Goal::{Castle, Centre, Develop, Hold, Mate, MateIn, Mobilise, Parry, Win};
use crate::task::{Lesson, Task};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KINGS_PAWN: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

const fn by(model: &'static str, task: Task) -> Task {
    Task { model, ..task }
}

/// Tactics, mates, the opening and endings, for someone who has finished [the first](crate::COURSE).
pub const SECOND_COURSE: &[Lesson] = &[
    lesson("forks", "tactics", Knight, &[
        task("2r3k1/pp3ppp/8/3N4/8/6P1/PP3PKP/8 w - - 0 1", Win),
        task("6k1/ppp2ppp/2n1b3/8/2PP4/1P3N2/4BPPP/6K1 w - - 0 1", Win),
        task("r5k1/p1p3pp/1p4q1/8/8/7P/PP3PP1/3Q1RK1 w - - 0 1", Win),
        task("6k1/pp3r1p/3q2p1/6N1/8/2Q4P/PP4P1/6K1 w - - 0 1", Win),
    ]),
    lesson("pins", "tactics", Bishop, &[
        task("6k1/pp4pp/8/3r4/8/8/PP4PP/5BK1 w - - 0 1", Win),
        task("4k3/pp3ppp/8/4q3/8/8/PP3PPP/R4KN1 w - - 0 1", Win),
        task("6k1/pp4pp/2p5/3r4/8/1B2P3/PP4P1/6K1 w - - 0 1", Win),
    ]),
    lesson("skewers", "tactics", Rook, &[
        task("8/p7/8/1q2k3/8/7R/PP4P1/6K1 w - - 0 1", Win),
        task("7r/pp6/8/4k3/8/8/PP1B2P1/6K1 w - - 0 1", Win),
    ]),
    lesson("discoveries", "tactics", Queen, &[
        task("4k3/pp3ppp/q7/8/4N3/7P/1P3PP1/4R1K1 w - - 0 1", Win),
        task("5rk1/pp3ppp/8/3q4/8/3B4/PP3PPP/3R1RK1 w - - 0 1", Win),
        task("3rkb1r/3p1ppp/8/q7/4N3/8/5PPP/4R1K1 w - - 0 1", Mate),
    ]),
    lesson("back-rank", "patterns", Rook, &[
        task("2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", MateIn(2)),
        task("3r2k1/1q3ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1", MateIn(2)),
        task("2r3k1/6pp/8/8/q7/5Q2/6PP/5RK1 w - - 0 1", MateIn(3)),
    ]),
    lesson("ladder", "patterns", Queen, &[
        task("8/1p4k1/p7/8/8/8/PP2R3/1K3R2 w - - 0 1", MateIn(2)),
        by("Qf2+", task("8/pp6/5k2/8/8/8/PP1Q4/K3R3 w - - 0 1", MateIn(3))),
    ]),
    lesson("smothered-mate", "patterns", Knight, &[
        task("r6k/6pp/7N/q7/8/1Q6/6PP/6K1 w - - 0 1", MateIn(2)),
        task("r5k1/5Npp/8/q7/8/1Q6/6PP/6K1 w - - 0 1", MateIn(3)),
    ]),
    lesson("named-mates", "patterns", King, &[
        task("7k/R7/5N2/8/8/1r6/1r3PPP/6K1 w - - 0 1", Mate),
        task("4kb1r/5ppp/8/6B1/8/8/5PPP/3R2K1 w - - 0 1", Mate),
        task("3rkr2/8/8/8/8/1Q6/6PP/6K1 w - - 0 1", Mate),
    ]),
    lesson("sacrifices", "patterns", Bishop, &[
        task("2kr3r/pp1n1ppp/2p5/8/5B2/5Q2/4BPPP/6K1 w - - 0 1", MateIn(2)),
        task("r6k/pp4pp/8/4N3/2B5/3Q4/5PPP/6K1 w - - 0 1", MateIn(2)),
        task("5rk1/pp3ppp/8/3N3Q/8/4R3/1q3PPP/6K1 w - - 0 1", MateIn(3)),
        task("5rk1/pp4p1/4p1P1/3p4/1q6/8/PP6/1K1Q3R w - - 0 1", MateIn(3)),
    ]),
    lesson("centre", "opening", Pawn, &[
        by("e4", task(START, Centre)),
        after(KINGS_PAWN, "e7e6", Centre),
    ]),
    lesson("development", "opening", Knight, &[
        by("Nf3", after(KINGS_PAWN, "e7e5", Develop)),
        by("Bc4", after("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "b8c6", Develop)),
        by("Nc3", after("rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2", "d8d5", Develop)),
    ]),
    lesson("king-safety", "opening", King, &[
        after("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3", "f8c5", Castle),
        by("Qe2", after("rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/3P4/PPP2PPP/RNBQK1NR b KQkq - 0 3", "d8h4", Parry)),
        by("e4", task(START, Mobilise)),
    ]),
    lesson("square", "pawn-endings", Pawn, &[
        task("8/8/8/5k2/P7/8/8/7K w - - 0 1", Win),
        task("k7/8/8/5K2/1p6/8/8/8 w - - 0 1", Hold),
        task("8/8/8/8/6k1/8/P7/7K w - - 0 1", Win),
    ]),
    lesson("opposition", "pawn-endings", King, &[
        task("8/4k3/8/8/3KP3/8/8/8 w - - 0 1", Win),
        task("8/8/8/8/4k3/4p3/4K3/8 w - - 0 1", Hold),
        task("8/8/8/3kp3/8/8/4K3/8 w - - 0 1", Hold),
    ]),
    lesson("key-squares", "pawn-endings", King, &[
        task("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", Win),
        task("8/8/6k1/8/8/2P5/8/3K4 w - - 0 1", Win),
        task("8/8/8/8/6kp/8/4K3/8 w - - 0 1", Hold),
    ]),
    lesson("rook-and-pawn", "rook-endings", Rook, &[
        task("6RK/8/1k6/p7/8/8/8/8 w - - 0 1", Win),
        by("Rh8", task("R7/P4k2/8/8/8/1K6/8/r7 w - - 0 1", Win)),
    ]),
    lesson("lucena", "rook-endings", Rook, &[
        by("Rc4", after("8/2P2k2/8/2K5/4R3/8/8/1r6 b - - 0 1", "b1c1", Win)),
        by("Re1+", task("2K5/2P1k3/8/8/8/8/1r6/3R4 w - - 0 1", Win)),
    ]),
    lesson("philidor", "rook-endings", Rook, &[
        by("Ra3", task("R7/8/8/8/3kp3/8/1r6/4K3 w - - 0 1", Hold)),
        by("Ra8", after("8/8/8/8/3kp3/R7/1r6/4K3 b - - 0 1", "e4e3", Hold)),
        task("8/8/8/8/8/6pk/r7/1R4K1 w - - 0 1", Hold),
    ]),
];
