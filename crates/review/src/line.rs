//! A game carried on by a line, with every move at hand by its ply.

use std::ops::Range;

use ferz_chess::{Color, Game, Move, Position, Role, Square};

pub(crate) struct Continuation {
    game: Game,
}

/// One move, with the positions on either side of it.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub before: &'a Position,
    pub mv: Move,
    pub after: &'a Position,
}

impl Step<'_> {
    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    pub fn from(&self) -> Square {
        self.mv.from()
    }

    pub fn to(&self) -> Square {
        self.mv.destination()
    }

    /// The piece that arrives: after a promotion, the new one.
    pub fn role(&self) -> Role {
        self.after.role_at(self.to()).unwrap_or(Role::King)
    }

    pub fn captured(&self) -> Option<Role> {
        self.before.captured(self.mv)
    }

    pub fn captures_on(&self, square: Square) -> bool {
        self.to() == square && self.captured().is_some()
    }

    /// The material that the move itself gains, by capture and promotion.
    pub fn gain(&self) -> i32 {
        let promotion = |role: Role| role.exchange_value() - Role::Pawn.exchange_value();
        self.captured().map_or(0, Role::exchange_value) + self.mv.promotion().map_or(0, promotion)
    }

    /// Where the piece that stood on `square` is after this move.
    pub fn follow(&self, square: Square) -> Square {
        if self.from() == square { self.to() } else { square }
    }
}

impl Continuation {
    /// Plays as much of `line` as is legal.
    pub fn new(game: &Game, line: &[Move]) -> Self {
        let mut game = game.clone();
        let _ = line.iter().try_for_each(|&mv| game.play(mv));
        Self { game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The plies in all, the game's included.
    pub fn end(&self) -> usize {
        self.game.ply()
    }

    pub fn step(&self, ply: usize) -> Option<Step<'_>> {
        let positions = self.game.positions();
        (ply < self.end()).then(|| Step {
            before: &positions[ply],
            mv: self.game.moves()[ply],
            after: &positions[ply + 1],
        })
    }

    /// The position after this many plies.
    pub fn position(&self, ply: usize) -> &Position {
        &self.game.positions()[ply]
    }

    /// Whether, after this many plies, nobody is in check and the next move takes nothing.
    pub fn is_quiet(&self, ply: usize) -> bool {
        match self.step(ply) {
            Some(next) => next.gain() == 0 && !next.before.is_check(),
            None => ply == self.end(),
        }
    }

    pub fn steps(&self, plies: Range<usize>) -> impl Iterator<Item = Step<'_>> {
        plies.map_while(|ply| self.step(ply))
    }

    /// The material that `side` gains in these plies, less what it gives.
    pub fn balance(&self, plies: Range<usize>, side: Color) -> i32 {
        self.steps(plies).map(|step| if step.mover() == side { step.gain() } else { -step.gain() }).sum()
    }

    /// What the move at `ply` gains, less what is taken back at once.
    pub fn profit(&self, ply: usize) -> i32 {
        self.step(ply).map_or(0, |step| {
            let answer = self.step(ply + 1).filter(|answer| answer.captures_on(step.to()));
            step.gain() - answer.map_or(0, |answer| answer.gain())
        })
    }

    /// The first ply of the captures on `square` that run up to `ply`, so that taking back is not counted as winning.
    pub fn exchange_start(&self, ply: usize, square: Square) -> usize {
        let is_part = |&earlier: &usize| self.step(earlier).is_some_and(|step| step.captures_on(square));
        (0..ply).rev().take_while(is_part).last().unwrap_or(ply)
    }

    /// Such as `12... Nc2+ 13. Kd1 Nxa1`.
    pub fn text(&self, plies: Range<usize>) -> String {
        let write = |(index, step): (usize, Step<'_>)| {
            let san = step.before.san(step.mv);
            if index == 0 || step.mover() == Color::White {
                numbered(step.before, san)
            } else {
                san.to_string()
            }
        };
        self.steps(plies).enumerate().map(write).collect::<Vec<_>>().join(" ")
    }
}

/// A move with its number, such as `12... Nc2+`.
pub(crate) fn numbered(before: &Position, san: impl std::fmt::Display) -> String {
    format!("{}{} {san}", before.fullmove_number(), before.turn().pick(".", "..."))
}

/// The moves of a line in SAN, as far as they are legal.
pub(crate) fn resolve(start: &Position, line: &[ferz_chess::San]) -> Vec<Move> {
    let play = |position: &mut Position, san: &ferz_chess::San| {
        let mv = san.to_move(position).ok()?;
        *position = position.after(mv);
        Some(mv)
    };
    line.iter().scan(*start, play).collect()
}

/// A line of legal moves in SAN.
pub(crate) fn spell(start: &Position, line: &[Move]) -> Vec<ferz_chess::San> {
    let play = |position: &mut Position, &mv: &Move| {
        let san = position.san(mv);
        *position = position.after(mv);
        Some(san)
    };
    line.iter().scan(*start, play).collect()
}
