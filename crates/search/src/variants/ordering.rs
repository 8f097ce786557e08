//! The order in which moves are tried, and the histories behind it.

use ferz_variants::internals::{Rules, VariantPosition};
use ferz_variants::{Move, Piece, Role};

use super::table::{MoveKey, key_of};

const HISTORY_LIMIT: i32 = 16_384;
const FROM_TABLE: i32 = 1 << 24;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;
const PER_PAWN_TAKEN: i32 = 4096;

/// A move's piece, colour and destination as one number.
pub(super) type Arrival = usize;

pub(super) struct Histories {
    squares: usize,
    /// By side, whether it captures, origin and destination.
    butterfly: Vec<i16>,
    /// By the arrival one or two plies before, and the move's own.
    continuation: Vec<i16>,
}

impl Histories {
    pub fn new(squares: usize) -> Self {
        let arrivals = 2 * Role::ALL.len() * squares;
        Self {
            squares,
            butterfly: vec![0; 4 * squares * squares],
            continuation: vec![0; arrivals * arrivals],
        }
    }

    #[inline(always)]
    fn arrival_of(&self, piece: Piece, mv: Move) -> Arrival {
        (2 * piece.role.index() + piece.color.index()) * self.squares + mv.to().index()
    }

    #[inline(always)]
    pub fn arrival<R: Rules>(&self, position: &VariantPosition<R>, mv: Move) -> Arrival {
        self.arrival_of(mover(position, mv), mv)
    }

    #[inline(always)]
    fn places(&self, piece: Piece, mv: Move, captures: bool, before: [Arrival; 2]) -> [usize; 3] {
        let (kind, arrival) = (2 * piece.color.index() + usize::from(captures), self.arrival_of(piece, mv));
        let continued = |before: Arrival| before * 2 * Role::ALL.len() * self.squares + arrival;
        let own = (kind * self.squares + mv.from().index()) * self.squares + mv.to().index();
        [own, continued(before[0]), continued(before[1])]
    }

    #[inline(always)]
    pub fn get(&self, piece: Piece, mv: Move, captures: bool, before: [Arrival; 2]) -> i32 {
        let [own, last, earlier] = self.places(piece, mv, captures, before);
        i32::from(self.butterfly[own])
            + i32::from(self.continuation[last])
            + i32::from(self.continuation[earlier])
    }

    pub fn reward<R: Rules>(
        &mut self,
        position: &VariantPosition<R>,
        mv: Move,
        before: [Arrival; 2],
        bonus: i32,
    ) {
        let [own, last, earlier] =
            self.places(mover(position, mv), mv, position.captured(mv).is_some(), before);
        let nudge =
            |entry: &mut i16| *entry += (bonus - i32::from(*entry) * bonus.abs() / HISTORY_LIMIT) as i16;
        nudge(&mut self.butterfly[own]);
        nudge(&mut self.continuation[last]);
        nudge(&mut self.continuation[earlier]);
    }
}

#[inline(always)]
pub(super) fn mover<R: Rules>(position: &VariantPosition<R>, mv: Move) -> Piece {
    position.role_at(mv.from().index()).unwrap_or(Role::Pawn).of(position.turn)
}

/// Whether a move leaves a piece to be taken for less than it is worth.
#[inline(always)]
pub(super) fn seems_to_lose<R: Rules>(position: &VariantPosition<R>, mv: Move) -> bool {
    let worth = |role: Option<Role>| role.map_or(0, |role| R::VARIANT.worth(role));
    let (own, taken) = (worth(position.role_at(mv.from().index())), worth(position.captured(mv)));
    if own <= taken {
        return false;
    }
    let (after, to) = (position.after(mv), mv.to().index());
    after.attacker(after.turn, to).is_some_and(|taker| {
        taker != Role::King && own > taken + worth(Some(taker)) || after.attacker(position.turn, to).is_none()
    })
}

/// What a node knows that bears on the order.
#[derive(Clone, Copy)]
pub(super) struct Hints {
    pub from_table: MoveKey,
    pub killer: MoveKey,
    pub before: [Arrival; 2],
}

/// Hands out a node's candidate moves, the likeliest first. The quiet ones are ranked only when they are needed.
#[derive(Default)]
pub(super) struct Picker {
    waiting: Vec<(i32, Move)>,
    wants_quiets: bool,
    /// The number of captures.
    pub captures: usize,
}

impl Picker {
    #[inline(always)]
    pub fn start<R: Rules>(
        &mut self,
        position: &VariantPosition<R>,
        histories: &Histories,
        hints: Hints,
        with_quiets: bool,
    ) {
        self.waiting.clear();
        position.for_each_candidate(
            true,
            #[inline(always)]
            |role, mv| {
                let taken = position.captured(mv).map_or(0, |role| R::VARIANT.worth(role)) as i32;
                let rank = if key_of(mv) == hints.from_table { FROM_TABLE } else { GOOD_CAPTURE };
                self.waiting.push((
                    rank + PER_PAWN_TAKEN * taken
                        + histories.get(role.of(position.turn), mv, true, hints.before) / 4,
                    mv,
                ));
            },
        );
        self.captures = self.waiting.len();
        self.wants_quiets = with_quiets;
        if with_quiets && hints.from_table != 0 && self.best().is_none_or(|(_, rank)| rank < FROM_TABLE / 2) {
            position.for_each_candidate(false, |_, mv| {
                if key_of(mv) == hints.from_table {
                    self.waiting.push((FROM_TABLE, mv));
                }
            });
        }
    }

    /// The next move, and whether it is a capture that seems to lose.
    #[inline(always)]
    pub fn next<R: Rules>(
        &mut self,
        position: &VariantPosition<R>,
        histories: &Histories,
        hints: Hints,
    ) -> Option<(Move, bool)> {
        loop {
            let best = self.best();
            if self.wants_quiets && best.is_none_or(|(_, rank)| rank < 0) {
                self.add_quiets(position, histories, hints);
                continue;
            }
            let (index, rank) = best?;
            let is_untested = !R::CAPTURE_IS_COMPULSORY && (GOOD_CAPTURE / 2..FROM_TABLE / 2).contains(&rank);
            if is_untested && seems_to_lose(position, self.waiting[index].1) {
                self.waiting[index].0 -= 2 * GOOD_CAPTURE;
            } else {
                return Some((self.waiting.swap_remove(index).1, rank < -GOOD_CAPTURE / 2));
            }
        }
    }

    #[inline(always)]
    fn add_quiets<R: Rules>(&mut self, position: &VariantPosition<R>, histories: &Histories, hints: Hints) {
        self.wants_quiets = false;
        position.for_each_candidate(
            false,
            #[inline(always)]
            |role, mv| match key_of(mv) {
                key if key == hints.from_table => {}
                key if key == hints.killer => self.waiting.push((KILLER, mv)),
                _ => self.waiting.push((histories.get(role.of(position.turn), mv, false, hints.before), mv)),
            },
        );
    }

    pub fn drop_quiets(&mut self) {
        self.wants_quiets = false;
        self.waiting.retain(|(rank, _)| rank.abs() > GOOD_CAPTURE / 2);
    }

    #[inline(always)]
    fn best(&self) -> Option<(usize, i32)> {
        // One number for both, so that the loop has no branch.
        let best =
            self.waiting.iter().zip(0..).map(|(&(rank, _), index)| i64::from(rank) << 32 | index).max()?;
        Some((best as u32 as usize, (best >> 32) as i32))
    }
}
