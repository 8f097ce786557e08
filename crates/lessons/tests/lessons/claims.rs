//! What each message claims, written down apart from the code that chooses it.

use ferz_chess::{Color, Game, Move, Position, Role, Setup, Termination};
use ferz_lessons::{Attempt, Standing};
use ferz_search::{Limits, Score, Searcher};

const NODES: u64 = 20_000;
/// Three pawns.
const DECISIVE: i32 = 300;

/// A pupil's move, and all that followed from it.
pub struct Turn<'a> {
    pub before: Position,
    pub mv: Move,
    /// Up to and with Black's answer, if there was one.
    pub game: &'a Game,
    pub attempt: &'a Attempt,
}

/// For White.
pub fn score(searcher: &mut Searcher, position: Position) -> Score {
    let lines = searcher.search(&Game::new(position), &Limits::nodes(NODES)).lines;
    lines[0].score.for_white(position.turn())
}

fn is_lost(searcher: &mut Searcher, position: Position) -> bool {
    position.is_checkmate() && position.turn() == Color::White
        || position.count_moves() > 0 && score(searcher, position) < Score::Centipawns(-DECISIVE)
}

impl Turn<'_> {
    /// Whether the message is true, and goes with the standing.
    pub fn holds(&self, searcher: &mut Searcher) -> bool {
        use Standing::{Failed, Going, Solved};
        let Self { before, mv, game, attempt } = *self;
        let (after, now) = (before.after(mv), *game.position());
        let reply = game.moves().last().filter(|_| now != after);
        let ending = game.outcome_with_claims().map(|outcome| outcome.termination);
        let is_drawn = game.outcome_with_claims().is_some_and(|outcome| outcome.winner.is_none());
        let message = attempt.message().unwrap();
        let says = |text: String| message.to_string().contains(&text);
        let (standing, is_true) = match message.id() {
            "learn-well-done" => (Solved, before.is_capture(mv)),
            "learn-no-capture" => (Failed, !before.is_capture(mv)),
            "learn-check" => (Solved, after.is_check()),
            "learn-no-check" | "learn-mate-needs-check" => (Failed, !after.is_check()),
            "learn-escaped" => (Solved, before.is_check()),
            "learn-mated" => (Failed, reply.is_some() && now.is_checkmate()),
            "learn-checkmate" => (Solved, after.is_checkmate()),
            "learn-way-out" => (Failed, after.is_check() && reply.is_some()),
            "learn-stalemated" => (Failed, after.is_stalemate()),
            "learn-castled" => (Solved, mv.is_castle()),
            "learn-not-castled" => (Failed, !mv.is_castle()),
            "learn-promoted" => (Solved, mv.promotion().is_some() && !is_drawn),
            "learn-promoted-weakly" => {
                (Solved, is_drawn && mv.promotion().is_some_and(|role| says(role.to_string())))
            }
            "learn-not-promoted" => (Failed, mv.promotion().is_none()),
            "learn-en-passant" => (Solved, mv.is_en_passant()),
            "learn-not-en-passant" => (Failed, !mv.is_en_passant()),
            "learn-stalemate" => (Solved, after.is_stalemate()),
            "learn-can-move" => (Failed, reply.is_some()),
            "learn-drawn" => (Solved, is_drawn),
            "learn-not-drawn" => (Failed, ending.is_none() && after.pieces(Color::Black, Role::Pawn).any()),
            "learn-repeated" => (Solved, game.repetitions() == 3),
            "learn-in-circles" => (Failed, game.repetitions() == 3),
            "learn-free-move" => (Failed, !after.is_check() && is_lost(searcher, after)),
            "learn-piece-taken" => {
                let taken = reply.and_then(|&reply| after.captured(reply));
                // Against an army, the loss must also be what decides.
                let decides = !after.us().several() || is_lost(searcher, now);
                (Failed, taken.is_some_and(|role| says(role.to_string())) && decides)
            }
            "learn-too-slow" => {
                let plies_left = 100 - after.halfmove_clock().min(100) as i32;
                let fresh: Position =
                    Setup { halfmove_clock: 0, ..after.into() }.to_string().parse().unwrap();
                let is_in_time = ending != Some(Termination::FiftyMoves)
                    && score(searcher, fresh).mate().is_some_and(|moves| 2 * moves <= plies_left);
                (Failed, !is_in_time && plies_left < 2 * 16)
            }
            "learn-black-moved" => {
                let is_told = |reply: &Move| says(format!("from {} to {}", reply.from(), reply.to()));
                (Going, reply.is_some_and(is_told) && ending.is_none())
            }
            other => panic!("nothing checks {other}"),
        };
        is_true
            && standing == attempt.standing()
            && (standing != Solved || ending.is_some() || self.is_sound(searcher))
    }

    /// Whether a move that is praised allows no mate that the engine can find, nor the loss of the piece for nothing.
    fn is_sound(&self, searcher: &mut Searcher) -> bool {
        let (after, square) = (self.before.after(self.mv), self.mv.destination());
        let wins_it = |reply: Move| {
            let then = after.after(reply);
            reply.to() == square && then.legal_moves().into_iter().all(|mv| mv.to() != square)
        };
        !after.legal_moves().into_iter().any(wins_it)
            && score(searcher, after).mate().is_none_or(|moves| moves > 0)
    }
}
