//! The first course.

use ferz_chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};

use crate::task::{Goal, Lesson, Task};

pub(crate) const fn lesson(name: &'static str, section: &'static str, role: Role, tasks: &'static [Task]) -> Lesson {
    Lesson { name, section, role, tasks }
}

pub(crate) const fn task(fen: &'static str, goal: Goal) -> Task {
    Task { fen, prelude: None, goal, model: "" }
}

pub(crate) const fn after(fen: &'static str, prelude: &'static str, goal: Goal) -> Task {
    Task { fen, prelude: Some(prelude), goal, model: "" }
}

/// From how a rook moves to mating with one, for someone who knows nothing yet.
pub const COURSE: &[Lesson] = &[
    lesson("rook", "pieces", Rook, &[
        task("8/8/8/8/8/8/4R3/8 w - - 0 1", Goal::Collect(Rook, "e7")),
        task("8/8/8/8/8/8/1R6/8 w - - 0 1", Goal::Collect(Rook, "b6 g6 g3")),
        task("8/8/2n3b1/8/2P5/8/8/2R5 w - - 0 1", Goal::Collect(Rook, "")),
    ]),
    lesson("bishop", "pieces", Bishop, &[
        task("8/8/8/8/8/8/8/2B5 w - - 0 1", Goal::Collect(Bishop, "g5")),
        task("8/8/8/8/8/8/8/2B2B2 w - - 0 1", Goal::Collect(Bishop, "c4 f7 f4 b8")),
        task("8/2r5/8/8/5p2/4P3/8/4B3 w - - 0 1", Goal::Collect(Bishop, "")),
    ]),
    lesson("queen", "pieces", Queen, &[
        task("8/8/8/8/8/8/8/3Q4 w - - 0 1", Goal::Collect(Queen, "d5 g8")),
        task("8/1r4p1/8/7b/8/2n5/8/3Q4 w - - 0 1", Goal::Collect(Queen, "")),
    ]),
    lesson("king", "pieces", King, &[
        task("8/8/8/8/8/8/4K3/8 w - - 0 1", Goal::Collect(King, "e3 f4 g4")),
        task("7k/8/8/2p5/3nKn2/8/6PP/8 w - - 0 1", Goal::Capture),
    ]),
    lesson("knight", "pieces", Knight, &[
        task("8/8/8/8/8/8/8/6N1 w - - 0 1", Goal::Collect(Knight, "f3 e5")),
        task("8/8/8/8/8/8/PPP5/RNB5 w - - 0 1", Goal::Collect(Knight, "c3 d5 f6")),
        task("8/5r2/8/4p3/8/3b4/8/2N5 w - - 0 1", Goal::Collect(Knight, "")),
    ]),
    lesson("pawn", "pieces", Pawn, &[
        task("8/8/8/8/8/8/4P3/8 w - - 0 1", Goal::Collect(Pawn, "e5")),
        task("8/8/3p4/4p3/3p4/2P5/8/8 w - - 0 1", Goal::Collect(Pawn, "")),
    ]),
    lesson("check", "king", King, &[
        task("4k3/8/8/8/8/8/8/R5K1 w - - 0 1", Goal::Check),
        after("r5k1/8/8/8/8/8/PPP2PPP/4K3 b - - 0 1", "a8e8", Goal::Escape),
        after("r5k1/5ppp/8/8/8/4N3/5PPP/6K1 b - - 0 1", "a8a1", Goal::Escape),
        after("6k1/8/8/8/6n1/4B3/6PP/6RK b - - 0 1", "g4f2", Goal::Escape),
    ]),
    lesson("checkmate", "king", Queen, &[
        task("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", Goal::Mate),
        task("4k3/Q7/4K3/8/8/8/8/8 w - - 0 1", Goal::Mate),
        task("r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4", Goal::Mate),
        task("6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 1", Goal::Mate),
    ]),
    lesson("castling", "rules", Rook, &[
        task("4k3/8/8/8/8/8/5PPP/4K2R w K - 0 1", Goal::Castle),
        task("4k3/8/8/8/8/8/PPP5/R3KB1R w KQ - 0 1", Goal::Castle),
        task("3r2k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", Goal::Castle),
    ]),
    lesson("promotion", "rules", Pawn, &[
        task("8/2P5/8/7k/8/8/8/4K3 w - - 0 1", Goal::Promote),
        task("6nb/5Ppk/7p/8/8/8/8/6K1 w - - 0 1", Goal::Mate),
    ]),
    lesson("en-passant", "rules", Pawn, &[
        after("7k/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d7d5", Goal::EnPassant),
        after("k7/4p3/8/2pP4/8/8/8/4K3 b - - 0 1", "e7e5", Goal::EnPassant),
    ]),
    lesson("draws", "rules", Bishop, &[
        task("7k/8/8/8/8/8/2Q5/2K5 w - - 0 1", Goal::Stalemate),
        task("7k/8/8/3n4/8/8/3p4/3K4 w - - 0 1", Goal::Draw),
        task("6k1/6p1/8/7Q/1r6/8/q7/7K w - - 0 1", Goal::Perpetual),
        task("6k1/8/8/8/8/1q6/8/6K1 w - - 99 90", Goal::Draw),
    ]),
    lesson("two-rooks", "mates", Rook, &[
        task("6k1/R7/8/8/8/8/8/1R2K3 w - - 0 1", Goal::Mate),
        task("8/8/8/6k1/R7/8/8/1R2K3 w - - 0 1", Goal::MateLoneKing),
    ]),
    lesson("king-and-queen", "mates", Queen, &[
        task("k7/3Q4/8/2K5/8/8/8/8 w - - 0 1", Goal::MateLoneKing),
        task("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", Goal::MateLoneKing),
    ]),
    lesson("king-and-rook", "mates", King, &[
        task("4k3/8/4K3/8/8/8/8/R7 w - - 0 1", Goal::Mate),
        task("8/8/3k4/7R/3K4/8/8/8 w - - 0 1", Goal::MateLoneKing),
    ]),
];
