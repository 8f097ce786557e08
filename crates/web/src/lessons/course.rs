//! The lessons themselves.

use ferz_chess::Role;

use super::task::{Goal, Lesson, Task};

const PIECES: &str = "How the pieces move";
const KING: &str = "Check and mate";
const RULES: &str = "Special rules";
const MATES: &str = "Your first mates";

const fn task(fen: &'static str, goal: Goal, solution: &'static str, text: &'static str) -> Task {
    Task { fen, goal, solution, text }
}

pub(super) const COURSE: &[Lesson] = &[
    Lesson {
        name: "rook",
        section: PIECES,
        title: "The rook",
        summary: "It moves in straight lines",
        role: Role::Rook,
        tasks: &[
            task("8/8/8/8/8/8/4R3/8", Goal::Collect("e7"), "e2e7",
                "The rook moves in straight lines, as far as it likes. Click or tap the rook, then the star."),
            task("8/8/8/8/8/8/1R6/8", Goal::Collect("b6 g6 g3"), "b2b6 b6g6 g6g3",
                "It goes up, down, left or right. Collect all the stars."),
            task("8/8/2n3b1/8/2P5/8/8/2R5", Goal::Collect(""), "c1g1 g1g6 g6c6",
                "It cannot jump over a piece. It captures an enemy piece by landing on it. Capture both black pieces."),
        ],
    },
    Lesson {
        name: "bishop",
        section: PIECES,
        title: "The bishop",
        summary: "It moves diagonally",
        role: Role::Bishop,
        tasks: &[
            task("8/8/8/8/8/8/8/2B5", Goal::Collect("g5"), "c1g5",
                "The bishop moves diagonally, as far as it likes. Go to the star."),
            task("8/8/8/8/8/8/8/2B2B2", Goal::Collect("c4 f7 f4 b8"), "f1c4 c4f7 c1f4 f4b8",
                "A bishop stays on one colour for ever, so you need both of yours to collect these stars."),
            task("8/2r5/8/8/5p2/4P3/8/4B3", Goal::Collect(""), "e1a5 a5c7 c7f4",
                "Like the rook, it cannot jump. Capture both black pieces."),
        ],
    },
    Lesson {
        name: "queen",
        section: PIECES,
        title: "The queen",
        summary: "A rook and a bishop in one",
        role: Role::Queen,
        tasks: &[
            task("8/8/8/8/8/8/8/3Q4", Goal::Collect("d5 g8"), "d1d5 d5g8",
                "The queen is the strongest piece. She moves straight or diagonally. Collect the stars."),
            task("8/1r4p1/8/7b/8/2n5/8/3Q4", Goal::Collect(""), "d1h5 h5f7 f7b7 b7g7 g7c3",
                "Capture all the black pieces."),
        ],
    },
    Lesson {
        name: "king",
        section: PIECES,
        title: "The king",
        summary: "One step at a time",
        role: Role::King,
        tasks: &[
            task("8/8/8/8/8/8/4K3/8", Goal::Collect("e3 f4 g4"), "e2e3 e3f4 f4g4",
                "The king moves one square in any direction. Collect the stars."),
            task("7k/8/8/8/8/8/3n1b2/3K4 w - - 0 1", Goal::Capture, "d1d2",
                "The king may never step where it could be captured. Take the piece that it can reach safely."),
        ],
    },
    Lesson {
        name: "knight",
        section: PIECES,
        title: "The knight",
        summary: "It jumps in an L",
        role: Role::Knight,
        tasks: &[
            task("8/8/8/8/8/8/8/6N1", Goal::Collect("f3 e5"), "g1f3 f3e5",
                "The knight moves in an L: two squares one way, then one to the side. Collect the stars."),
            task("8/8/8/8/8/8/PPP5/RNB5", Goal::Collect("c3 d5 f6"), "b1c3 c3d5 d5f6",
                "It is the only piece that jumps over others. Collect the stars."),
            task("8/5r2/8/4p3/8/3b4/8/2N5", Goal::Collect(""), "c1d3 d3e5 e5f7",
                "It captures only on the square where it lands. Capture all the black pieces."),
        ],
    },
    Lesson {
        name: "pawn",
        section: PIECES,
        title: "The pawn",
        summary: "Forward, and never back",
        role: Role::Pawn,
        tasks: &[
            task("8/8/8/8/8/8/4P3/8", Goal::Collect("e5"), "e2e4 e4e5",
                "A pawn moves one square forward. On its first move it may go two. Go to the star."),
            task("8/8/3p4/4p3/3p4/2P5/8/8", Goal::Collect(""), "c3d4 d4e5 e5d6",
                "A pawn captures one square diagonally forward, never straight ahead. Capture all the black pawns."),
        ],
    },
    Lesson {
        name: "check",
        section: KING,
        title: "Check",
        summary: "Attack the king, and save your own",
        role: Role::King,
        tasks: &[
            task("4k3/8/8/8/8/8/8/R5K1 w - - 0 1", Goal::Check, "a1a8",
                "An attack on the king is called check. Give check with your rook."),
            task("4r1k1/8/8/8/8/8/8/4K3 w - - 0 1", Goal::Escape, "e1d2",
                "You are in check, and must get out at once. There are three ways. The first: move your king."),
            task("6k1/8/8/8/8/4N3/6PP/r6K w - - 0 1", Goal::Escape, "e3f1",
                "The second way: put a piece in between."),
            task("6k1/8/8/8/8/4B3/5nPP/6RK w - - 0 1", Goal::Escape, "e3f2",
                "The third way: capture the piece that gives check."),
        ],
    },
    Lesson {
        name: "checkmate",
        section: KING,
        title: "Checkmate",
        summary: "How a game is won",
        role: Role::Queen,
        tasks: &[
            task("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", Goal::Mate, "a1a8",
                "A check with no way out is checkmate, and wins the game. This king is shut in by its own pawns. Mate it."),
            task("4k3/Q7/4K3/8/8/8/8/8 w - - 0 1", Goal::Mate, "a7e7",
                "A king cannot capture a piece that is protected. Mate with your queen."),
            task("r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4", Goal::Mate, "h5f7",
                "Your queen and bishop aim at the same square. Mate in one move."),
            task("6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 1", Goal::Mate, "g5f7",
                "Even a knight can mate, if the king has no room."),
        ],
    },
    Lesson {
        name: "castling",
        section: RULES,
        title: "Castling",
        summary: "The king and a rook move together",
        role: Role::Rook,
        tasks: &[
            task("4k3/8/8/8/8/8/5PPP/4K2R w K - 0 1", Goal::Castle, "e1g1",
                "Castling takes your king to safety. Move the king two squares towards the rook, which hops over it."),
            task("4k3/8/8/8/8/8/PPP5/R3KB1R w KQ - 0 1", Goal::Castle, "e1c1",
                "Neither piece may have moved before, and the squares between them must be empty. Castle."),
            task("3r2k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", Goal::Castle, "e1g1",
                "You cannot castle out of check, into it, or across an attacked square. Castle on the side where you may."),
        ],
    },
    Lesson {
        name: "promotion",
        section: RULES,
        title: "Promotion",
        summary: "A pawn becomes a queen",
        role: Role::Pawn,
        tasks: &[
            task("8/2P5/8/7k/8/8/8/4K3 w - - 0 1", Goal::Promote, "c7c8q",
                "A pawn that reaches the far side becomes a queen, rook, bishop or knight. Promote yours."),
            task("6nb/5Ppk/7p/8/8/8/8/6K1 w - - 0 1", Goal::Mate, "f7f8n",
                "A queen is nearly always best, but not here. Promote to the piece that gives checkmate."),
        ],
    },
    Lesson {
        name: "en-passant",
        section: RULES,
        title: "En passant",
        summary: "Capturing a pawn in passing",
        role: Role::Pawn,
        tasks: &[
            task("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", Goal::EnPassant, "e5d6",
                "Black's pawn has just moved two squares, past yours. You may capture it as if it had moved only one. Do so."),
            task("4k3/8/8/2pPp3/8/8/8/4K3 w - e6 0 1", Goal::EnPassant, "d5e6",
                "You may do it only on the very next move. Capture the pawn that has just moved."),
        ],
    },
    Lesson {
        name: "draws",
        section: RULES,
        title: "Draws",
        summary: "When nobody wins",
        role: Role::Bishop,
        tasks: &[
            task("7k/8/8/8/8/8/2Q5/2K5 w - - 0 1", Goal::Stalemate, "c2g6",
                "A player who is not in check, but has no legal move, is stalemated: a draw. Beware of it when you are winning! Stalemate Black."),
            task("7k/8/8/3n4/8/8/3p4/3K4 w - - 0 1", Goal::Draw, "d1d2",
                "A king with just one knight or bishop can never mate, so that is a draw. Save the game."),
            task("6k1/6p1/8/7Q/8/rr6/q7/7K w - - 0 1", Goal::Repeat, "h5e8 g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8",
                "When the same position comes up three times, the game is drawn. You are losing: save yourself by checking again and again."),
            task("6k1/8/8/8/8/1q6/8/6K1 w - - 99 90", Goal::Draw, "g1h1",
                "Fifty moves each with no capture and no pawn move is a draw too, and players may always agree to one. This is the fiftieth: make any move."),
        ],
    },
    Lesson {
        name: "two-rooks",
        section: MATES,
        title: "Two rooks",
        summary: "Climb like a ladder",
        role: Role::Rook,
        tasks: &[
            task("6k1/R7/8/8/8/8/8/1R2K3 w - - 0 1", Goal::Mate, "b1b8",
                "One rook guards a row, and the other gives check on the last. Mate in one move."),
            task("8/8/8/6k1/R7/8/8/1R2K3 w - - 0 1", Goal::Win, "",
                "Check with each rook in turn to push the king to the edge. If it comes near a rook, move that rook far away along its row."),
        ],
    },
    Lesson {
        name: "king-and-queen",
        section: MATES,
        title: "King and queen",
        summary: "Shrink the box",
        role: Role::Queen,
        tasks: &[
            task("k7/3Q4/8/2K5/8/8/8/8 w - - 0 1", Goal::Win, "",
                "The queen cannot mate alone. She has shut the king in: bring your own king close, then mate. Beware of stalemate."),
            task("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", Goal::Win, "",
                "Keep your queen a knight's jump from the king to drive it to the edge. Leave it two squares, bring your king, and mate."),
        ],
    },
    Lesson {
        name: "king-and-rook",
        section: MATES,
        title: "King and rook",
        summary: "The king has to help",
        role: Role::King,
        tasks: &[
            task("4k3/8/4K3/8/8/8/8/R7 w - - 0 1", Goal::Mate, "a1a8",
                "When the kings face each other at the edge, a rook's check is mate."),
            task("8/8/3k4/7R/3K4/8/8/8 w - - 0 1", Goal::Win, "",
                "Check when the kings face each other, and Black must step back. When they do not, follow with your king or make a waiting move with the rook."),
        ],
    },
];
