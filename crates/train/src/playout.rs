//! Games without a search: the teacher labels a few plausible moves, and the best of them is played.
//!
//! A move that the reply refutes is taken back, which keeps the games close and their positions like real ones.
//! They cost a tenth of what the smallest search does.

use fastrand::Rng;
use ferz_chess::{Bitboard, Game, Move, MoveFilter, Position, Role, attacks};

use crate::teacher::TeacherCache;
use crate::{Sample, Teacher};

/// A pawn of exchange value, in the teacher's units.
pub(crate) const UNITS_PER_PAWN: i32 = 250;
/// The teacher sees part of what hangs; this much of the best capture is counted on top.
const HANGING_PERCENT: i32 = 70;
/// The random part of a move's appeal.
const WHIM: i32 = 150;
const ESCAPE_APPEAL: i32 = 200;
const CAPTURE_APPEAL: i32 = 60;
/// The teacher cannot judge a position in check, so a check is taken to change nothing but this.
const CHECK_GAIN: i32 = -10;
/// How slowly a move's remembered gain follows new ones.
const MEMORY: i32 = 4;
/// Candidates that give material away are labelled too, as a search would, one time in so many.
const RECKLESS_ONE_IN: u32 = 8;
/// A move is taken back if the best reply leaves it this far below its nearest rival.
const REFUTED: i32 = 120;

/// What to do next in a game.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Play(Move),
    /// Take the last move back, and play this one instead.
    Replace(Move),
}

pub(crate) struct Playout {
    /// By piece and two squares: what the quiet move has lately gained.
    gains: Vec<i16>,
    ranked: Vec<(i32, Move)>,
    children: Vec<Position>,
    /// The moves that the last one was preferred to, with their scores, the best last.
    rivals: Vec<(Move, i32)>,
}

fn gain_index(position: &Position, mv: Move) -> usize {
    let piece = position.piece_at(mv.from()).map_or(0, |piece| piece.index());
    (piece * 64 + mv.from().index()) * 64 + mv.to().index()
}

/// What the side to move can win by a capture, in the teacher's units.
fn best_capture(position: &Position) -> i32 {
    let mut best = 0;
    position.for_each_move(MoveFilter::Tactical, |mv| {
        while position.exchange_at_least(mv, best + 100) {
            best += 100;
        }
    });
    best * UNITS_PER_PAWN / 100
}

/// The mover's pieces that are attacked by a cheaper one, or attacked and undefended.
fn endangered(position: &Position) -> Bitboard {
    let (us, occupied) = (position.turn(), position.occupied());
    let mut endangered = Bitboard::EMPTY;
    for from in position.them() {
        let Some(attacker) = position.piece_at(from) else { continue };
        for square in attacks::piece(attacker, from, occupied) & position.us() {
            let worth = position.role_at(square).map_or(0, Role::exchange_value);
            let is_cheaper = attacker.role != Role::King && attacker.role.exchange_value() < worth;
            if is_cheaper || position.attackers_of(us, square, occupied).is_empty() {
                endangered |= square;
            }
        }
    }
    endangered
}

impl Playout {
    pub(crate) fn new() -> Self {
        Self { gains: vec![0; 12 * 64 * 64], ranked: Vec::new(), children: Vec::new(), rivals: Vec::new() }
    }

    /// Labels the positions after about `breadth` moves, and returns the choice with its score for its player.
    /// `score` is what the position was thought to be worth.
    pub(crate) fn choose(
        &mut self,
        (teacher, cache): (&Teacher, &mut TeacherCache),
        random: &mut Rng,
        (game, score): (&Game, i32),
        breadth: usize,
        mut keep: impl FnMut(&Position, Sample),
    ) -> Option<(Choice, i32)> {
        if game.ply() == 0 {
            self.rivals.clear();
        }
        let position = game.position();
        self.shortlist(random, position, breadth);
        self.children.clear();
        self.children
            .extend(self.ranked.iter().map(|&(_, mv)| position.after(mv)).filter(|child| !child.is_check()));
        let mut labels = teacher.label(cache, &self.children).into_iter();
        let mut valued = Vec::with_capacity(self.ranked.len());
        for &(_, mv) in &self.ranked {
            let child = position.after(mv);
            let value = if child.is_check() {
                score + CHECK_GAIN + position.exchange_value(mv) * UNITS_PER_PAWN / 100
            } else {
                let label = labels.next()?;
                keep(&child, Sample::new(&child, Some(label)));
                -label - best_capture(&child) * HANGING_PERCENT / 100
            };
            if !position.is_capture(mv) {
                let gain = &mut self.gains[gain_index(position, mv)];
                *gain += (((value - score).clamp(-2 * WHIM, WHIM) - i32::from(*gain)) / MEMORY) as i16;
            }
            valued.push((mv, value));
        }
        valued.sort_unstable_by_key(|&(_, value)| value);
        let (best, value) = valued.pop()?;
        if let Some((rival, rival_value)) =
            self.rivals.pop_if(|(_, rival_value)| *rival_value + value > REFUTED)
        {
            return Some((Choice::Replace(rival), rival_value));
        }
        self.rivals = valued;
        Some((Choice::Play(best), value))
    }

    fn shortlist(&mut self, random: &mut Rng, position: &Position, breadth: usize) {
        let endangered = endangered(position);
        self.ranked.clear();
        position.for_each_move(MoveFilter::All, |mv| {
            let appeal = match (position.captured(mv), mv.promotion()) {
                (_, Some(role)) => {
                    if role == Role::Queen {
                        role.exchange_value()
                    } else {
                        -WHIM
                    }
                }
                (Some(victim), _) => CAPTURE_APPEAL + victim.exchange_value() / 2,
                _ => self.gains[gain_index(position, mv)].into(),
            };
            let escape = if endangered.contains(mv.from()) { ESCAPE_APPEAL } else { 0 };
            self.ranked.push((appeal + escape + random.i32(0..WHIM), mv));
        });
        self.ranked.sort_unstable_by_key(|&(appeal, _)| -appeal);
        let (mut taken, mut left) = (0, self.ranked.len());
        self.ranked.retain(|&(_, mv)| {
            left -= 1;
            let is_last_resort = taken == 0 && left == 0;
            let takes = taken < breadth
                && (is_last_resort
                    || position.exchange_at_least(mv, 0)
                    || random.u32(..RECKLESS_ONE_IN) == 0);
            taken += usize::from(takes);
            takes
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teacher::tests::stockfish_19;

    #[test]
    #[ignore = "needs Stockfish 19's network, named by FERZ_TEST_TEACHER"]
    fn a_move_is_taken_back_only_if_the_reply_refutes_it() {
        let (teacher, mut cache, mut random) = (stockfish_19(), TeacherCache::default(), Rng::with_seed(1));
        let before: Position =
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2".parse().unwrap();
        let rival = before.parse_uci("d7d6").unwrap();
        let mut is_taken_back = |game: &Game| {
            let mut playout = Playout { rivals: vec![(rival, -100)], ..Playout::new() };
            let chosen = playout.choose((&teacher, &mut cache), &mut random, (game, 0), 6, |_, _| {});
            matches!(chosen.unwrap().0, Choice::Replace(mv) if mv == rival)
        };
        for (played, is_refuted) in [("d8h4", true), ("b8c6", false)] {
            let mut game = Game::new(before);
            game.play(before.parse_uci(played).unwrap()).unwrap();
            assert_eq!(is_taken_back(&game), is_refuted, "{played}");
            assert!(!is_taken_back(&Game::new(*game.position())), "a new game has no move to take back");
        }
    }
}
