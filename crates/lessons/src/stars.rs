//! Tasks on a board without kings or turns, which is no chess position.

use std::collections::{HashSet, VecDeque};

use ferz_chess::{
    Bitboard, Board,
    Color::{Black, White},
    Role, San, SanMove, Setup, Square, UciMove, attacks,
};
use ferz_locale::message;

use crate::attempt::{Refusal, Scene, Standing, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stars {
    board: Board,
    /// White's other pieces are only in the way.
    mover: Role,
    stars: Bitboard,
}

impl Stars {
    pub(crate) fn new(fen: &str, mover: Role, squares: &str) -> Self {
        let setup: Setup = fen.parse().expect("the course's boards are tested");
        let stars = squares.split_whitespace().flat_map(str::parse::<Square>);
        Self { board: setup.board, mover, stars: stars.fold(Bitboard::EMPTY, |all, star| all | star) }
    }

    fn targets(&self, from: Square) -> Bitboard {
        let attacked = attacks::piece(self.mover.of(White), from, self.board.occupied());
        if self.mover != Role::Pawn {
            return attacked & !self.board.by_color(White);
        }
        let steps = if from.rank() == 1 { 2 } else { 1 };
        let ahead = (1..=steps).filter_map(|step| Square::from_coords(from.file(), from.rank() + step));
        let pushes = ahead.take_while(|&to| !self.board.occupied().contains(to));
        pushes.fold(attacked & self.board.by_color(Black), |all, to| all | to)
    }

    fn steps(&self) -> impl Iterator<Item = (Square, Square)> {
        let movers = self.board.pieces(White, self.mover).into_iter();
        movers.flat_map(|from| self.targets(from).into_iter().map(move |to| (from, to)))
    }

    fn after(mut self, (from, to): (Square, Square)) -> Self {
        self.board.set(from, None);
        self.board.set(to, Some(self.mover.of(White)));
        Self { stars: self.stars & !to.bitboard(), ..self }
    }

    fn is_solved(&self) -> bool {
        (self.stars | self.board.by_color(Black)).is_empty()
    }

    /// The first move of a shortest solution, if there still is one.
    pub(crate) fn hint(&self) -> Option<UciMove> {
        let mut queue: VecDeque<_> = self.steps().map(|step| (self.after(step), step)).collect();
        let mut seen = HashSet::new();
        while let Some((board, (from, to))) = queue.pop_front() {
            if board.is_solved() {
                return Some(UciMove { from, to, promotion: None });
            }
            let fresh = board.steps().map(|step| board.after(step)).filter(|&next| seen.insert(next));
            queue.extend(fresh.map(|next| (next, (from, to))));
        }
        None
    }

    /// Reads `e2e7`, `Re7` or `e7`, as loosely as a move in a game.
    fn read(&self, text: &str) -> Result<(Square, Square), Refusal> {
        let lower = text.to_ascii_lowercase();
        let mut squares = (0..lower.len()).filter_map(|at| lower.get(at..at + 2)?.parse::<Square>().ok());
        let first = squares.next().ok_or_else(|| message!("illegal-unreadable", example = "e4"))?;
        if let Some(second) = squares.next() {
            return Ok((first, second));
        }
        let named = text.trim_start().parse().ok().and_then(|san: San| match san.body {
            SanMove::Normal { role, .. } => role,
            SanMove::Castle(_) => None,
        });
        if named.is_some_and(|named| named != self.mover) {
            return Err(self.wrong_piece());
        }
        let movers = self.board.pieces(White, self.mover).into_iter();
        let likeliest =
            movers.min_by_key(|&from| (!self.targets(from).contains(first), from.distance(first)));
        likeliest.map(|from| (from, first)).ok_or_else(|| self.wrong_piece())
    }

    fn wrong_piece(&self) -> Refusal {
        message!("learn-other-piece", piece = self.mover.to_string()).into()
    }

    pub(crate) fn play(&mut self, text: &str) -> Result<(UciMove, Verdict), Refusal> {
        let (from, to) = self.read(text)?;
        if self.board.piece_at(from).is_some_and(|piece| piece != self.mover.of(White)) {
            return Err(self.wrong_piece());
        }
        ferz_play::check_path(&self.board, White, from, to, None)?;
        *self = self.after((from, to));
        let verdict = if self.is_solved() {
            (Standing::Solved, Some(message!("learn-well-done")))
        // Any other piece can go back the way it came.
        } else if self.mover == Role::Pawn && self.hint().is_none() {
            (Standing::Failed, Some(message!("learn-pawn-past")))
        } else {
            (Standing::Going, None)
        };
        Ok((UciMove { from, to, promotion: None }, verdict))
    }

    pub(crate) fn scene(&self, last: Option<(Square, Square)>) -> Scene {
        Scene { board: self.board, position: None, steps: self.steps().collect(), stars: self.stars, last }
    }
}
