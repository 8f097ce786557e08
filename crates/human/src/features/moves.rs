//! The inputs of one move.

use ferz_chess::{Bitboard, Move, Position, Role, Square, attacks};

use super::control::{ATTACKERS, Controls, PERILS};
use super::inputs::{Writer, signed_step, squash, step};
use super::{Scene, distance, flag, victim};
use crate::glance::{Glance, POLICY_ONE, UNSEEN};

/// A move, with what it leads to.
struct Candidate {
    mv: Move,
    to: Square,
    kind: Role,
    role: (usize, usize),
    captured: Option<Role>,
    after: Position,
    controls: Controls,
    /// What the piece then attacks.
    reach: Bitboard,
}

impl Scene<'_> {
    #[inline(always)]
    pub(super) fn one_move(&self, mv: Move, glance: &Glance, out: &mut Writer) {
        let (after, to) = (self.position.after(mv), mv.destination());
        let kind = self.position.role_at(mv.from()).unwrap_or(Role::Pawn);
        let candidate = Candidate {
            mv,
            to,
            kind,
            role: (kind.index(), 6),
            captured: self.position.captured(mv),
            controls: Controls::new(&after, self.us),
            reach: attacks::piece(mv.promotion().unwrap_or(kind).of(self.us), to, after.occupied()),
            after,
        };
        self.placement(&candidate, out);
        self.tactics(&candidate, glance, out);
        self.continuity(&candidate, out);
        self.scores(&candidate, glance, out);
    }

    /// Where the piece goes, and among what.
    #[inline(always)]
    fn placement(&self, candidate: &Candidate, out: &mut Writer) {
        let &Candidate { mv, to, kind, role, ref after, .. } = candidate;
        out.one([role, self.square(to)]);
        let (files, ranks) = self.offset(mv.from(), to);
        let length = if kind == Role::Knight { ranks.abs() } else { files.abs().max(ranks.abs()) };
        let direction = |steps: i32| ((steps.signum() + 1) as usize, 3);
        out.one([role, direction(files), direction(ranks), ((length - 1).max(0) as usize, 5)]);
        out.when(mv.is_castle(), [flag(files > 0)]);
        out.when(mv.is_en_passant(), []);
        out.when(mv.promotion().is_some(), [flag(mv.promotion() == Some(Role::Queen))]);
        out.when(kind == Role::Pawn && self.is_passed(to), [(self.square(to).0 / 8, 8)]);
        let pawns_on_file =
            |color| flag((after.pieces(color, Role::Pawn) & Bitboard::file_of(to) & !to.bitboard()).any());
        out.one([role, pawns_on_file(self.us), pawns_on_file(!self.us), flag(files == 0)]);

        let (our_king, their_king) = (self.position.king(self.us), after.king(!self.us));
        let (files, ranks) = self.offset(their_king, to);
        out.one([role, (files.unsigned_abs() as usize, 5), ((ranks + 5).max(0) as usize, 7)]);
        out.one([role, distance(to, our_king)]);
        let near_king = candidate.reach & attacks::king(their_king);
        out.when(
            near_king.any(),
            [role, (near_king.count() as usize, 4), flag((near_king & candidate.controls.ours.twice).any())],
        );

        let (neighbours, class) = (out.family(3 * 6 * 12), [0, 1, 1, 1, 1, 2][role.0]);
        for square in attacks::king(to) & after.occupied() {
            let (files, ranks) = self.offset(to, square);
            let place = (2 * (ranks + 1) + files.abs()) as usize;
            out.push(neighbours + (class * 6 + place) * 12 + self.piece_on(after, square));
        }
        // The pawns two ranks ahead can come to meet it, or to chase it.
        let ahead = out.family(6 * 2);
        let beside = (attacks::king(to) | to.bitboard()) & Bitboard::rank_of(to);
        for square in
            Bitboard(self.us.pick(beside.0 << 16, beside.0 >> 16)) & after.pieces(!self.us, Role::Pawn)
        {
            out.push(ahead + role.0 * 2 + usize::from(square.file() != to.file()));
        }
    }

    /// What it takes, risks, attacks, guards and leaves.
    #[inline(always)]
    fn tactics(&self, candidate: &Candidate, glance: &Glance, out: &mut Writer) {
        let &Candidate { mv, to, kind, role, captured, reach, ref after, ref controls } = candidate;
        let (before, is_check) = (&self.controls, controls.ours.once.contains(after.king(!self.us)));
        let is_contested = controls.theirs.once.contains(to);
        out.when(
            captured.is_some(),
            [role, victim(captured), flag(is_contested), flag(controls.ours.once.contains(to))],
        );
        out.one([
            role,
            (controls.theirs.first_attacker(to), ATTACKERS),
            flag(controls.theirs.twice.contains(to)),
            (controls.ours.count(to), 3),
        ]);
        out.when(
            glance.exchange != 0,
            [signed_step(glance.exchange.into(), 1, 5), flag(glance.exchange == self.best.exchange)],
        );
        let replies = if is_check { after.count_moves() } else { 0 };
        out.when(is_check, [role, (step(replies as i32, 1), 5), flag(glance.exchange < 0)]);
        out.when(is_check && !reach.contains(after.king(!self.us)), []);
        let room = reach & !after.by_color(self.us) & controls.safe_for(kind);
        out.when(kind != Role::Pawn, [role, (step(room.count() as i32, 1), 6)]);

        let (touches, old_reach) = (
            out.family(6 * 12 * PERILS),
            attacks::piece(kind.of(self.us), mv.from(), self.position.occupied()),
        );
        let kept = out.family(12);
        for square in reach & after.occupied() {
            let piece = self.piece_on(after, square);
            // What matters of a piece of ours is whether it needed the help.
            let peril = if piece < 6 { before.peril(square) } else { controls.peril(square) };
            out.push(if old_reach.contains(square) {
                kept + piece
            } else {
                touches + (role.0 * 12 + piece) * PERILS + peril
            });
        }
        let changes = out.family(12 * PERILS * PERILS);
        for square in controls.changes(before) & after.occupied() & self.position.occupied() & !to.bitboard()
        {
            out.push(
                changes
                    + (self.piece_on(after, square) * PERILS + before.peril(square)) * PERILS
                    + controls.peril(square),
            );
        }
        // Pins, skewers and batteries.
        let x_rays = out.family(3 * 4 * 6);
        if matches!(kind, Role::Bishop | Role::Rook | Role::Queen) {
            let screens = reach & after.occupied();
            for square in
                attacks::piece(kind.of(self.us), to, after.occupied() ^ screens) & after.us() & !reach
            {
                let screen = (attacks::between(to, square) & screens)
                    .first()
                    .map_or(0, |screen| self.piece_on(after, screen));
                let screen = 2 * (screen / 6) + usize::from(!screen.is_multiple_of(6));
                out.push(x_rays + ((role.0 - 2) * 4 + screen) * 6 + self.piece_on(after, square) - 6);
            }
        }
        // What the piece could attack on its next move, which is often why it goes there.
        let prospects = out.family(6 * 3);
        if !matches!(kind, Role::Pawn | Role::King) {
            let targets = after.by_role(Role::King) | after.by_role(Role::Queen) | after.by_role(Role::Rook);
            for square in targets & after.us() & !reach {
                if (attacks::piece(kind.of(self.us), square, after.occupied()) & room).any() {
                    out.push(prospects + role.0 * 3 + self.piece_on(after, square) - 9);
                }
            }
        }
        // Whether it frees our other pieces, or gets in their way.
        let squares = |controls: &Controls| (controls.ours.once & !after.by_color(self.us)).count() as i32;
        out.one([signed_step(squares(controls) - squares(before), 1, 5)]);
    }

    /// How it follows on from the last moves.
    #[inline(always)]
    fn continuity(&self, candidate: &Candidate, out: &mut Writer) {
        let &Candidate { mv, to, kind, role, captured, reach, ref after, .. } = candidate;
        let (theirs, ours) = (self.played(1), self.played(2));
        let (files, ranks) = theirs.map_or((0, 0), |last| self.offset(last.to, to));
        out.when(theirs.is_some(), [(files.unsigned_abs() as usize, 5), ((ranks + 4).max(0) as usize, 9)]);
        out.when(
            captured.is_some(),
            [victim(captured), (self.age(to), 5), flag(theirs.is_some_and(|last| last.victim.is_some()))],
        );
        let hits_last = theirs.is_some_and(|last| reach.contains(last.to));
        out.when(hits_last, [role, (theirs.map_or(0, |last| last.role.index()), 6)]);
        out.when(ours.is_some(), [distance(to, ours.map_or(to, |ours| ours.to))]);
        out.when(ours.is_some_and(|ours| reach.contains(ours.to)), [role]);
        // A square that either side has lately left, and whether this piece left it.
        let left = self.history.iter().rev().position(|earlier| earlier.from() == to);
        let returns = self.history.iter().any(|earlier| (earlier.from(), earlier.to()) == (to, mv.from()));
        out.when(left.is_some(), [(left.unwrap_or(0), 8), flag(returns)]);
        out.when(
            self.earlier.iter().any(|earlier| earlier.zobrist() == after.zobrist()),
            [signed_step(self.best.settled.into(), 300, 2)],
        );

        // A move that was there a turn ago has been passed over once, and one that our last move allowed may be its point.
        let mut chances = [0; 2];
        for (chance, earlier) in chances.iter_mut().zip(self.earlier.iter().rev()) {
            let was_open = earlier.pieces(self.us, kind).contains(mv.from())
                && (attacks::between(mv.from(), mv.to()) & earlier.occupied()).is_empty()
                && earlier.piece_at(mv.to()) == self.position.piece_at(mv.to());
            *chance = 1 + usize::from(was_open);
        }
        let guards = |controls: &Controls| controls.theirs.count(to) as i32 - controls.ours.count(to) as i32;
        let eased = self.controls_before[1]
            .as_ref()
            .map_or(0, |before| (guards(before) - guards(&self.controls)).signum());
        let purpose = if captured.is_some() { 6 } else { role.0 };
        out.one([
            (purpose, 7),
            (if chances[1] == 0 { 0 } else { chances[0] * 2 + chances[1] - 2 }, 5),
            ((eased + 1) as usize, 3),
        ]);
        let was_aimed_at =
            self.controls_before[1].as_ref().is_some_and(|before| before.ours.once.contains(to));
        out.when(
            ours.is_some_and(|ours| {
                attacks::piece(ours.role.of(self.us), ours.to, self.position.occupied()).contains(to)
            }),
            [(purpose, 7), flag(was_aimed_at)],
        );
    }

    /// What Ferz thinks of it, beside the other moves.
    #[inline(always)]
    fn scores(&self, candidate: &Candidate, glance: &Glance, out: &mut Writer) {
        let (best, is_seen) = (&self.best, glance.settled != UNSEEN);
        let loss = |best: i16, own: i16| if is_seen { i32::from(best) - i32::from(own) } else { 0 };
        let (mut by_policy, mut by_score) = (0, 0);
        for other in self.glances {
            by_policy += i32::from(other.policy > glance.policy);
            by_score += i32::from(other.settled > glance.settled);
        }
        out.one([(step(by_policy, 1), 9)]);
        out.scaled(f32::from(glance.policy).max(-8.0 * POLICY_ONE) / (2.0 * POLICY_ONE) + 1.0);
        out.one([(if is_seen { step(by_score, 1) } else { 7 }, 8)]);
        out.when(is_seen, [(step(loss(best.settled, glance.settled), 20), 17)]);
        out.when(is_seen, [signed_step(loss(glance.unanswered, glance.settled), 60, 10)]);
        out.when(
            is_seen && glance.plain != glance.settled,
            [(step(loss(glance.plain, glance.settled), 60), 11)],
        );
        out.scaled(2.0 * squash(loss(best.settled, glance.settled), 250));
        out.scaled(2.0 * squash(loss(best.plain, glance.plain), 250));
        out.scaled(2.0 * squash(loss(best.unanswered, glance.unanswered), 400));
        let chances = |score: i16| if is_seen { squash(score.into(), 800) } else { 0.0 };
        out.scaled(4.0 * (chances(best.settled) - chances(glance.settled)));
        out.when(glance.threat > 0, [(glance.threat as usize, 13), flag(candidate.captured.is_some())]);
        out.when(glance.danger > 0, [(glance.danger as usize, 13), flag(candidate.captured.is_some())]);
        out.when(is_seen, [(step(glance.replies.into(), 2), 9)]);
    }
}
