//! What Ferz makes of each move at a glance: its policy, its evaluation, and the captures that follow.

use bytemuck::{Pod, Zeroable};
use ferz_chess::{Move, MoveFilter, Position, Role, attacks};
use ferz_nn::internals::{Evaluator, Simd, SimdTask};
use ferz_nn::{Level, Network, Policy};

/// Scores are in the network's units, of which a pawn has about 255, and only a mate lies beyond this.
const HIGHEST: i32 = 9000;
const MATE: i32 = 12_000;
/// Only so many of the policy's favourites are evaluated, with the captures and checks that lose nothing.
const SHORTLIST: usize = 11;
/// The scores of any other move.
pub(crate) const UNSEEN: i16 = i16::MIN;
/// Captures are followed for this many plies.
const CAPTURE_PLIES: usize = 4;
/// What stands for 1 in [`Glance::policy`].
pub(crate) const POLICY_ONE: f32 = 256.0;
/// What stands for a mate in one among gains that are counted in pawns.
pub(crate) const MATE_IN_PAWNS: i8 = 12;

/// One move, for the side that makes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Glance {
    /// The evaluation straight after it.
    pub plain: i16,
    /// The evaluation if the opponent passed.
    pub unanswered: i16,
    /// The evaluation after the captures that win something.
    pub settled: i16,
    /// The policy's logit, less the highest.
    pub policy: i16,
    /// The pawns that it wins or loses on its square.
    pub exchange: i8,
    /// The most that it threatens to win.
    pub threat: i8,
    /// The most that the opponent can then win.
    pub danger: i8,
    /// The opponent's legal moves.
    pub replies: u8,
}

/// Makes [`Glance`]s.
pub(crate) struct Glancer(Evaluator);

impl Glancer {
    pub fn new() -> Self {
        Self(Evaluator::new(Network::embedded(), CAPTURE_PLIES + 2))
    }

    /// One for each of [`Position::legal_moves`].
    pub fn glance(&mut self, position: &Position) -> Vec<Glance> {
        Level::default().run(Task { evaluator: &mut self.0, position })
    }
}

struct Task<'a> {
    evaluator: &'a mut Evaluator,
    position: &'a Position,
}

impl SimdTask for Task<'_> {
    type Output = Vec<Glance>;

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> Vec<Glance> {
        let (position, moves) = (self.position, self.position.legal_moves());
        let mut logits = vec![0.0; moves.len()];
        Policy::embedded().logits(position, &moves, &mut logits);
        let mut ranked = logits.clone();
        ranked.sort_unstable_by(|a, b| b.total_cmp(a));
        let least = ranked.get(SHORTLIST - 1).copied().unwrap_or(f32::MIN);
        self.evaluator.reset(simd, position);
        let mut glances = Vec::with_capacity(moves.len());
        for (&mv, logit) in moves.iter().zip(logits) {
            let exchange = (position.exchange_value(mv) / Role::Pawn.exchange_value()) as i8;
            let mut glance =
                Glance { plain: UNSEEN, unanswered: UNSEEN, settled: UNSEEN, ..Glance::default() };
            if logit >= least || exchange >= 0 && (position.is_capture(mv) || position.gives_check(mv)) {
                let after = self.push(position, mv);
                glance = self.judge(simd, &after);
                self.evaluator.pop();
            }
            glances.push(Glance { exchange, policy: ((logit - ranked[0]) * POLICY_ONE) as i16, ..glance });
        }
        glances
    }
}

impl Task<'_> {
    #[inline(always)]
    fn push(&mut self, before: &Position, mv: Move) -> Position {
        let (after, role) = (before.after(mv), before.role_at(mv.from()).unwrap_or(Role::Pawn));
        self.evaluator.push(before, mv, role.of(before.turn()), &after);
        after
    }

    /// The network is large, so it is compiled once and called.
    fn evaluate<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        simd.run(
            #[inline(always)]
            || self.evaluator.evaluate(simd, position).clamp(-HIGHEST, HIGHEST),
        )
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, after: &Position) -> Glance {
        let replies = after.count_moves();
        if replies == 0 {
            let score = if after.is_check() { MATE as i16 } else { 0 };
            return Glance { plain: score, unanswered: score, settled: score, ..Glance::default() };
        }
        let (plain, danger, passed) = (self.evaluate(simd, after), best_gain(after), after.after_null());
        let settled = match danger {
            MATE_IN_PAWNS => MATE,
            0 if passed.is_some() => plain,
            _ => self.settle(simd, after, Some(plain), (-MATE, MATE), CAPTURE_PLIES),
        };
        Glance {
            plain: -plain as i16,
            unanswered: passed.map_or(-plain, |passed| self.evaluate(simd, &passed)) as i16,
            settled: -settled as i16,
            threat: passed.map_or(0, |passed| best_gain(&passed)),
            danger,
            replies: replies.min(255) as u8,
            ..Glance::default()
        }
    }

    /// A quiescence search that tries only the two largest captures which win something.
    fn settle<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        known: Option<i32>,
        (alpha, beta): (i32, i32),
        plies: usize,
    ) -> i32 {
        simd.run(
            #[inline(always)]
            || {
                let mut best = known.unwrap_or_else(|| self.evaluate(simd, position));
                if best >= beta || plies == 0 {
                    return best;
                }
                let mut moves = position.moves(MoveFilter::Tactical);
                moves.retain(|mv| {
                    mv.promotion().is_none_or(|role| role == Role::Queen) && position.exchange_at_least(mv, 1)
                });
                moves.sort_by_key(|&mv| {
                    (std::cmp::Reverse(position.captured(mv)), position.role_at(mv.from()))
                });
                for &mv in moves.iter().take(2) {
                    let after = self.push(position, mv);
                    best = best.max(-self.settle(simd, &after, None, (-beta, -alpha.max(best)), plies - 1));
                    self.evaluator.pop();
                    if best >= beta {
                        break;
                    }
                }
                best
            },
        )
    }
}

/// The most pawns that the side to move wins by one exchange, or [`MATE_IN_PAWNS`] if a piece's check mates.
#[inline(always)]
pub(crate) fn best_gain(position: &Position) -> i8 {
    const PAWN: i32 = Role::Pawn.exchange_value();
    let (us, king, occupied) = (position.turn(), position.king(!position.turn()), position.occupied());
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let checking = attacks::piece(role.of(us), king, occupied) & !position.us();
        for from in position.pieces(us, role) {
            for mv in (attacks::piece(role.of(us), from, occupied) & checking)
                .into_iter()
                .map(|to| Move::new(from, to))
            {
                if position.is_legal(mv) && position.after(mv).count_moves() == 0 {
                    return MATE_IN_PAWNS;
                }
            }
        }
    }
    let mut most = 0;
    for &mv in position.moves(MoveFilter::Tactical).iter() {
        while position.exchange_at_least(mv, most + PAWN) {
            most += PAWN;
        }
    }
    (most / PAWN).min(i32::from(MATE_IN_PAWNS) - 1) as i8
}
