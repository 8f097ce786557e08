//! The inputs that relate two pieces: threats and pawn pairs. docs/design/network.md defines them.
//!
//! Two pieces are related in one way at most, so a threat is named by their two [`feature`]s, in either order.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use ferz_chess::{Bitboard, Board, Color, Role, Square, attacks};

use crate::features::{View, feature};

/// The rows of attacks and defences. Those of pawn pairs follow them.
pub const ATTACK_ROWS: usize = 59_808;
/// All the rows.
pub const THREAT_ROWS: usize = ATTACK_ROWS + PAWNS * (PAWNS - 1) / 2;

/// A pawn of either side on ranks 2-7.
const PAWNS: usize = 96;
/// Kings take no part, and their features come last.
const KINGLESS_FEATURES: usize = 640;
/// More than any 32 pieces have.
const MOST_THREATS: usize = 512;

/// Rows of threat weights.
pub type ThreatRows = ArrayVec<u16, MOST_THREATS>;

/// The row for each two related features.
type Index = [[u16; KINGLESS_FEATURES]];

fn index() -> &'static Index {
    static INDEX: OnceLock<Box<Index>> = OnceLock::new();
    INDEX.get_or_init(|| {
        let mut index = vec![[0; KINGLESS_FEATURES]; KINGLESS_FEATURES].into_boxed_slice();
        let mut row = 0;
        visit_rows(|first, second, is_used| {
            if is_used {
                index[usize::from(first)][usize::from(second)] = row;
                index[usize::from(second)][usize::from(first)] = row;
            }
            row += 1;
        });
        index
    })
}

/// Gives the two features of each row in turn, and whether they are known by that row.
fn visit_rows(mut visit: impl FnMut(u16, u16, bool)) {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    const PAWN_SQUARES: Bitboard = Bitboard(0x00FF_FFFF_FFFF_FF00);

    for owner in Color::ALL {
        for role in [Pawn, Knight, Bishop, Rook, Queen] {
            let (origins, victims): (_, &[Role]) = match role {
                Pawn => (PAWN_SQUARES, &[Knight, Rook]),
                Bishop | Rook => (Bitboard::FULL, &[Pawn, Knight, Bishop, Rook]),
                _ => (Bitboard::FULL, &[Pawn, Knight, Bishop, Rook, Queen]),
            };
            let attacker = role.of(owner);
            for victim in
                Color::ALL.into_iter().flat_map(|side| victims.iter().map(move |role| role.of(side)))
            {
                for from in origins {
                    for to in attacks::piece(attacker, from, Bitboard::EMPTY) {
                        visit(feature(attacker, from), feature(victim, to), victim.role != role || from > to);
                    }
                }
            }
        }
    }
    let pawns = Color::ALL.into_iter().flat_map(|side| PAWN_SQUARES.into_iter().map(move |at| (side, at)));
    let pawns: Vec<u16> = pawns.map(|(side, square)| feature(Pawn.of(side), square)).collect();
    for (number, &higher) in pawns.iter().enumerate() {
        pawns[..number].iter().for_each(|&lower| visit(higher, lower, true));
    }
}

/// The threat rows to add and to subtract to get from one board's accumulators to another's, by colour.
#[derive(Clone, Debug)]
#[expect(missing_docs)]
pub struct ThreatDelta {
    pub added: [ThreatRows; 2],
    pub removed: [ThreatRows; 2],
    index: &'static Index,
}

impl Default for ThreatDelta {
    fn default() -> Self {
        Self { added: Default::default(), removed: Default::default(), index: index() }
    }
}

impl ThreatDelta {
    /// Finds what changes between two boards of at most 32 pieces, as White and Black see it.
    #[inline(always)]
    pub fn compare(&mut self, old: &Board, new: &Board, views: [View; 2]) {
        let changed = old.differences(new);
        list(self.index, new, changed, views, &mut self.added);
        list(self.index, old, changed, views, &mut self.removed);
    }

    /// Finds all the threats of a board.
    #[inline(always)]
    pub fn afresh(&mut self, board: &Board, views: [View; 2]) {
        list(self.index, board, board.occupied(), views, &mut self.added);
        self.removed.iter_mut().for_each(ThreatRows::clear);
    }

    /// The rows that one side adds, and those that it subtracts.
    #[inline(always)]
    pub fn of(&self, color: Color) -> (&[u16], &[u16]) {
        (&self.added[color.index()], &self.removed[color.index()])
    }
}

#[inline(always)]
fn feature_at(board: &Board, square: Square) -> u16 {
    match board.piece_at(square) {
        Some(piece) => feature(piece, square),
        None => 0,
    }
}

#[inline(always)]
fn push(index: &Index, views: [View; 2], [first, second]: [u16; 2], rows: &mut [ThreatRows; 2]) {
    for side in 0..2 {
        rows[side].push(index[usize::from(views[side].see(first))][usize::from(views[side].see(second))]);
    }
}

/// Lists the threats of `board` that begin or end on a square of `changed`, or pass over one.
#[inline(always)]
fn list(index: &Index, board: &Board, changed: Bitboard, views: [View; 2], rows: &mut [ThreatRows; 2]) {
    rows.iter_mut().for_each(ThreatRows::clear);
    // Each threat is listed once, since a piece that has been dealt with leaves this set.
    let mut men = board.occupied() ^ board.by_role(Role::King);
    for square in changed & men {
        men ^= square.bitboard();
        let own = feature_at(board, square);
        for other in related(board, square, own) & men {
            push(index, views, [own, feature_at(board, other)], rows);
        }
    }

    let mut blockers = board.occupied();
    for gap in changed & !blockers {
        let (diagonal, straight) = (attacks::bishop(gap, blockers), attacks::rook(gap, blockers));
        let mut ends = (diagonal | straight) & men;
        for slider in (diagonal & board.diagonal_sliders() | straight & board.orthogonal_sliders()) & men {
            ends &= !slider.bitboard();
            if let Some(beyond) = (ends & attacks::line(slider, gap)).first() {
                push(index, views, [feature_at(board, slider), feature_at(board, beyond)], rows);
            }
        }
        // A line through two gaps is found from the first alone.
        blockers |= gap;
    }
}

/// The squares whose pieces, kings aside, are related to the piece on `square`, which has the feature `own`.
#[inline(always)]
fn related(board: &Board, square: Square, own: u16) -> Bitboard {
    let (pawns, knights) = (board.by_role(Role::Pawn), board.by_role(Role::Knight));
    let (diagonal, straight) =
        (attacks::bishop(square, board.occupied()), attacks::rook(square, board.occupied()));
    let (leaps, captures) = (attacks::knight(square), Color::ALL.map(|color| attacks::pawn(color, square)));
    let by_pawns =
        pawns & (captures[0] & board.by_color(Color::Black) | captures[1] & board.by_color(Color::White));
    let near_files = Bitboard((7 << square.file() >> 1 & 0xFF) * 0x0101_0101_0101_0101);
    // Looked up and not matched, since the role is hard to predict.
    let by_role = [
        captures[usize::from(own >> 6 & 1)] & (knights | board.by_role(Role::Rook)) | near_files & pawns,
        leaps | by_pawns,
        diagonal,
        straight | by_pawns,
        diagonal | straight,
    ];
    by_role[usize::from(own >> 7)]
        | leaps & knights
        | diagonal & board.diagonal_sliders()
        | straight & board.orthogonal_sliders()
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use super::*;

    /// The rows of a board by their definition, in order.
    fn defined_rows(board: &Board, view: View) -> Vec<u16> {
        let mut seen = [None; 768];
        board.iter().for_each(|(square, piece)| {
            seen[usize::from(view.see(feature(piece, square)))] = Some((square, piece))
        });
        let (mut rows, mut row) = (Vec::new(), 0);
        visit_rows(|first, second, is_used| {
            if let (Some((from, attacker)), Some((to, _))) =
                (seen[usize::from(first)], seen[usize::from(second)])
            {
                let holds = if usize::from(row) < ATTACK_ROWS {
                    attacks::piece(attacker, from, board.occupied()).contains(to)
                } else {
                    from.file().abs_diff(to.file()) <= 1
                };
                rows.extend((holds && is_used).then_some(row));
            }
            row += 1;
        });
        assert_eq!(usize::from(row), THREAT_ROWS);
        rows
    }

    #[test]
    fn the_changes_between_any_two_boards_lead_from_the_threats_of_one_to_those_of_the_other() {
        let mut random = fastrand::Rng::with_seed(3);
        let (mut delta, mut position) = (ThreatDelta::default(), Position::START);
        for _ in 0..150 {
            let old = position;
            for _ in 0..random.u8(1..5) {
                position =
                    random.choice(position.legal_moves()).map_or(Position::START, |mv| position.after(mv));
            }
            let views = View::both(&position);
            delta.compare(&old, &position, views);
            for color in Color::ALL {
                let (view, (added, removed)) = (views[color.index()], delta.of(color));
                let mut rows = defined_rows(&old, view);
                for row in removed {
                    rows.remove(rows.binary_search(row).unwrap());
                }
                rows.extend(added);
                rows.sort_unstable();
                assert_eq!(rows, defined_rows(&position, view), "{old} to {position}");
            }
        }
    }
}
