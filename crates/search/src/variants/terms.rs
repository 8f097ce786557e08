//! What each variant's evaluation counts. Every term has one weight for a full board and one for an empty one.

use ferz_chess::{Bitboard, Color, attacks};
use ferz_variants::Role;
use ferz_variants::internals::{Antichess, Cells, Chaturanga, Raumschach, Rules, VariantPosition};

pub(super) trait Evaluated: Rules {
    /// The names and sizes of the groups of terms. The first is the material, by role.
    const GROUPS: &[(&str, usize)];
    /// The pieces at the start.
    const MEN: i32 = 32;
    /// How far a ply of search is expected to move the score, at most.
    const MARGIN: i32;
    /// Quiet moves are pruned after this many, plus the square of the depth.
    const LATE_MOVES: i32;

    /// Calls `add` with each term that `color` has, and how many times.
    fn terms(position: &VariantPosition<Self>, color: Color, add: impl FnMut(usize, i32));
}

/// Declares the groups, and for each a constant with the index of its first term.
macro_rules! groups {
    ($($name:ident $size:expr),* $(,)?) => {
        pub(super) const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
        groups!(@ 0; $($name $size),*);
    };
    (@ $at:expr; $name:ident $size:expr $(, $later:ident $sizes:expr)*) => {
        const $name: usize = $at;
        groups!(@ $name + $size; $($later $sizes),*);
    };
    (@ $at:expr;) => {};
}

/// A square of the flat board as `color` sees it, with the two wings alike: one of 32.
#[inline(always)]
fn folded(color: Color, index: usize) -> usize {
    let file = index % 8;
    (index ^ color.pick(0, 56)) / 8 * 4 + file.min(7 - file)
}

/// All that one side attacks on the flat board.
#[inline(always)]
fn reach<R: Rules<Cells = u64>>(position: &VariantPosition<R>, color: Color) -> u64 {
    let mut reach = attacks::pawns(color, Bitboard(position.pieces(color, Role::Pawn))).0;
    for &role in R::PIECES {
        position
            .pieces(color, role)
            .each()
            .for_each(|from| reach |= R::attacks(role.of(color), from, position.occupied()));
    }
    reach
}

mod antichess {
    use super::*;

    // Having the move changes everything here, so most groups have one half for the mover and one for the other side.
    groups! {
        MATERIAL 7, PLACE 6 * 32, MEN 2 * 17, LAST_MEN 2 * 6 * 3, SAFE_MOBILITY 2 * 6 * 8, OFFERS_BY_ROLE 2 * 6,
        SAFE_MOVES 2 * 24, OFFERS 2 * 10, ATTACKED 6, ATTACKING 6, TARGETS 4, BLOCKED_PAWNS 2,
    }

    impl Evaluated for Antichess {
        const GROUPS: &[(&str, usize)] = GROUPS;
        const MARGIN: i32 = 260;
        const LATE_MOVES: i32 = 24;

        #[inline(always)]
        fn terms(position: &VariantPosition<Self>, color: Color, mut add: impl FnMut(usize, i32)) {
            let (occupied, theirs) = (position.occupied(), position.by_color(!color));
            let (waits, men) = (usize::from(color != position.turn), position.by_color(color).count());
            let (danger, mut safe_moves, mut offers, mut targets) = (reach(position, !color), 0, 0, 0);
            for &role in &Role::ALL[..6] {
                let (kind, own_kind) = (role.index(), 6 * waits + role.index());
                for from in position.pieces(color, role).each() {
                    let attacked = Self::attacks(role.of(color), from, occupied);
                    let moves = if role == Role::Pawn {
                        position.pawn_moves(color, from)
                    } else {
                        attacked & !occupied
                    };
                    let (safe, offered) = ((moves & !danger).count(), (moves & danger).count());
                    (safe_moves, offers, targets) =
                        (safe_moves + safe, offers + offered, targets | attacked & theirs);
                    add(MATERIAL + kind, 1);
                    add(PLACE + 32 * kind + folded(color, from), 1);
                    add(SAFE_MOBILITY + 8 * own_kind + safe.min(7), 1);
                    add(OFFERS_BY_ROLE + own_kind, offered.min(3) as i32);
                    add(LAST_MEN + 3 * own_kind + men.min(3) - 1, i32::from(men <= 3));
                    add(ATTACKED + kind, danger.has(from).into());
                    add(ATTACKING + kind, (attacked & theirs).any().into());
                    add(BLOCKED_PAWNS + waits, (role == Role::Pawn && moves == 0).into());
                }
            }
            add(MEN + 17 * waits + men.min(16), 1);
            add(SAFE_MOVES + 24 * waits + safe_moves.min(23), 1);
            add(OFFERS + 10 * waits + offers.min(9), 1);
            add(TARGETS + targets.count().min(3), 1);
        }
    }
}

mod chaturanga {
    use super::*;

    groups! {
        MATERIAL 7, PLACE 6 * 32, MOBILITY 6 * 15, DEFENDED 6, HANGING 2 * 6, THREATENED_BY_PAWN 2 * 6,
        THREATENED_BY_MINOR 2 * 6, PASSED 8, UNOPPOSED 8, CONNECTED 8, DOUBLED 1, OPEN_ROOK 2, KING_ZONE 10,
        KING_DISTANCE 6 * 8, MEN 17, BARE_KING_EDGE 1, BARE_KING_DISTANCE 1, TEMPO 1,
    }

    fn distance(one: usize, other: usize) -> usize {
        (one % 8).abs_diff(other % 8).max((one / 8).abs_diff(other / 8))
    }

    impl Evaluated for Chaturanga {
        const GROUPS: &[(&str, usize)] = GROUPS;
        const MARGIN: i32 = 90;
        const LATE_MOVES: i32 = 5;

        #[inline(always)]
        fn terms(position: &VariantPosition<Self>, color: Color, mut add: impl FnMut(usize, i32)) {
            const A_FILE: u64 = 0x0101_0101_0101_0101;
            let (occupied, ours, waits) =
                (position.occupied(), position.by_color(color), usize::from(color != position.turn));
            let [pawns, their_pawns] = [color, !color].map(|side| position.pieces(side, Role::Pawn));
            let [king, their_king] =
                [color, !color].map(|side| position.pieces(side, Role::King).pop().unwrap_or(0));
            let (guarded, danger) = (reach(position, color), reach(position, !color));
            let by_pawn = attacks::pawns(!color, Bitboard(their_pawns)).0;
            let mut by_minor = 0;
            for role in [Role::Bishop, Role::Queen] {
                position
                    .pieces(!color, role)
                    .each()
                    .for_each(|from| by_minor |= Self::attacks(role.of(color), from, 0));
            }
            for &role in &Role::ALL[..6] {
                let kind = role.index();
                for from in position.pieces(color, role).each() {
                    add(MATERIAL + kind, 1);
                    add(PLACE + 32 * kind + folded(color, from), 1);
                    add(KING_DISTANCE + 8 * kind + distance(from, their_king), 1);
                    if role != Role::Pawn {
                        let moves = Self::attacks(role.of(color), from, occupied) & !ours & !by_pawn;
                        add(MOBILITY + 15 * kind + moves.count(), 1);
                    }
                }
                let count = |among: u64| (position.pieces(color, role) & among).count() as i32;
                add(DEFENDED + kind, count(guarded));
                add(HANGING + 6 * waits + kind, count(danger & !guarded));
                add(THREATENED_BY_PAWN + 6 * waits + kind, count(by_pawn));
                add(THREATENED_BY_MINOR + 6 * waits + kind, count(by_minor));
            }
            let supported =
                attacks::pawns(color, Bitboard(pawns)).0 | (pawns & !A_FILE) >> 1 | pawns << 1 & !A_FILE;
            for from in pawns.each() {
                let (rank, ahead) = (
                    folded(color, from) / 4,
                    color.pick(A_FILE << from << 8, A_FILE << 7 >> (63 - from) >> 8),
                );
                let span = ahead | (ahead & !A_FILE) >> 1 | ahead << 1 & !A_FILE;
                add(PASSED + rank, (span & their_pawns == 0).into());
                add(UNOPPOSED + rank, (ahead & their_pawns == 0).into());
                add(CONNECTED + rank, supported.has(from).into());
                add(DOUBLED, (ahead & pawns != 0).into());
            }
            for file in position.pieces(color, Role::Rook).each().map(|from| A_FILE << (from % 8)) {
                add(OPEN_ROOK + usize::from(file & their_pawns == 0), (file & pawns == 0).into());
            }
            add(KING_ZONE + (Self::attacks(Role::King.of(color), their_king, 0) & guarded).count(), 1);
            add(MEN + ours.count().min(16), 1);
            add(TEMPO, (waits == 0).into());
            if position.by_color(!color).count() == 1 && ours.count() > 1 {
                let off_centre = |line: usize| (2 * line).abs_diff(7) as i32 / 2;
                add(BARE_KING_EDGE, off_centre(their_king % 8) + off_centre(their_king / 8));
                add(BARE_KING_DISTANCE, distance(king, their_king) as i32);
            }
        }
    }
}

mod raumschach {
    use super::*;

    groups! { MATERIAL 7, PLACE 7 * 75, KING_DISTANCE 7 * 5, SHELTER 12, TEMPO 1 }

    /// Each cell as each side sees it, with the two wings alike: one of 75.
    static PLACES: [[u8; 128]; 2] = {
        let (mut places, mut cell) = ([[0; 128]; 2], 0);
        while cell < 125 {
            let (row, wing) = (cell / 5, 2 - u8::abs_diff(cell % 5, 2));
            places[0][cell as usize] = 3 * row + wing;
            places[1][cell as usize] = 3 * (24 - row) + wing;
            cell += 1;
        }
        places
    };

    /// The king's steps from one cell to another.
    static DISTANCES: [[u8; 128]; 128] = {
        let (mut distances, mut pair) = ([[0; 128]; 128], 0_usize);
        while pair < 125 * 125 {
            let (from, to, mut unit) = (pair / 125, pair % 125, 1);
            while unit < 125 {
                let gap = (from / unit % 5).abs_diff(to / unit % 5) as u8;
                if gap > distances[from][to] {
                    distances[from][to] = gap;
                }
                unit *= 5;
            }
            pair += 1;
        }
        distances
    };

    impl Evaluated for Raumschach {
        const GROUPS: &[(&str, usize)] = GROUPS;
        const MEN: i32 = 40;
        const MARGIN: i32 = 130;
        const LATE_MOVES: i32 = 12;

        #[inline(always)]
        fn terms(position: &VariantPosition<Self>, color: Color, mut add: impl FnMut(usize, i32)) {
            let [king, their_king] =
                [color, !color].map(|side| position.pieces(side, Role::King).pop().unwrap_or(0));
            let (places, distances) = (&PLACES[color.index()], &DISTANCES[their_king]);
            for &role in Role::ALL {
                for from in position.pieces(color, role).each() {
                    add(MATERIAL + role.index(), 1);
                    add(PLACE + 75 * role.index() + usize::from(places[from]), 1);
                    add(KING_DISTANCE + 5 * role.index() + usize::from(distances[from]), 1);
                }
            }
            add(
                SHELTER
                    + (Self::attacks(Role::King.of(color), king, 0) & position.by_color(color))
                        .count()
                        .min(11),
                1,
            );
            add(TEMPO, (color == position.turn).into());
        }
    }
}
