//! Counting move paths.

use crate::army::Army;
use crate::cpu::{Cpu, Task, accelerate};
use crate::generator::generate;
use crate::move_list::MoveCount;
use crate::{Bitboard, Color, Move, MoveFilter, MoveList, MoveVisitor, Position, Role, Square};

/// Deeper counts would only exhaust the stack.
pub(crate) const MAX_DEPTH: u32 = 255;

/// The number of move sequences of exactly `depth` plies, on one thread and with no hash table.
///
/// A depth above 255 is taken as 255.
///
/// ```
/// assert_eq!(ferz_chess::perft(&ferz_chess::Position::START, 4), 197_281);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    struct Count<'a>(&'a Position, u32);

    impl Task for Count<'_> {
        type Output = u64;

        fn run<C: Cpu>(self, cpu: C) -> u64 {
            count(cpu, self.0, self.1)
        }
    }

    accelerate(Count(position, depth.min(MAX_DEPTH)))
}

pub(crate) fn count<C: Cpu>(cpu: C, position: &Position, depth: u32) -> u64 {
    match (depth, position.turn) {
        (0, _) => 1,
        (1, _) => position.count_moves() as u64,
        (2, Color::White) => LastTwoPlies::<C, true>::count(cpu, position),
        (2, Color::Black) => LastTwoPlies::<C, false>::count(cpu, position),
        _ => cpu.run(
            #[inline(always)]
            || {
                let mut moves = MoveList::new();
                position.visit_moves(cpu, MoveFilter::All, &mut moves);
                let mut paths = 0;
                for &mv in &moves {
                    paths += count(cpu, &position.after(mv), depth - 1);
                }
                paths
            },
        ),
    }
}

/// Plays each move and counts the replies in one piece of code, so that the compiler keeps the new
/// position in registers and drops the parts of it that the generator does not read.
struct LastTwoPlies<'a, C, const WHITE: bool> {
    cpu: C,
    position: &'a Position,
    paths: u32,
}

impl<C: Cpu, const WHITE: bool> LastTwoPlies<'_, C, WHITE> {
    #[inline(always)]
    fn count(cpu: C, position: &Position) -> u64 {
        cpu.run(
            #[inline(always)]
            || {
                let mut visitor = LastTwoPlies::<C, WHITE> { cpu, position, paths: 0 };
                visitor.parent().visit_moves(cpu, MoveFilter::All, &mut visitor);
                u64::from(visitor.paths)
            },
        )
    }

    /// The position, with its turn as a constant.
    #[inline(always)]
    fn parent(&self) -> Position {
        Position { turn: if WHITE { Color::White } else { Color::Black }, ..*self.position }
    }

    #[inline(always)]
    fn add_replies(&mut self, child: &Position, armies: [Army; 2]) {
        let mut replies = MoveCount(self.paths);
        generate(child, child.turn, armies, self.cpu, MoveFilter::All, &mut replies);
        self.paths = replies.0;
    }

    /// Moving the man in the armies is less work than reading them from the new position.
    #[inline(always)]
    fn add_replies_to_normal(&mut self, role: Role, from: Square, to: Square, may_capture: bool) {
        let parent = self.parent();
        let [movers, repliers] = Army::both(&parent, parent.turn);
        let repliers = if may_capture { repliers.without(to) } else { repliers };
        self.add_replies(&parent.after_normal(role, from, to), [repliers, movers.moved(role, from, to)]);
    }
}

impl<C: Cpu, const WHITE: bool> MoveVisitor for LastTwoPlies<'_, C, WHITE> {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.add_replies_to_normal(role, from, to, true);
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        let changes_file = step % 8 != 0;
        for to in targets {
            self.add_replies_to_normal(Role::Pawn, to.wrapping_offset(-step), to, changes_file);
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for mv in Move::promotions(to.wrapping_offset(-step), to) {
                self.special_move(mv);
            }
        }
    }

    #[inline(always)]
    fn special_move(&mut self, mv: Move) {
        let (cpu, position) = (self.cpu, self.position);
        // A call of its own keeps these rare moves from swelling the loops above.
        self.paths += cpu.run(
            #[inline(always)]
            move || {
                let mut alone = LastTwoPlies::<C, WHITE> { cpu, position, paths: 0 };
                let child = alone.parent().after(mv);
                alone.add_replies(&child, Army::both(&child, child.turn));
                alone.paths
            },
        );
    }
}
