//! Tasks in real positions. Each verdict says only what its own condition has checked.

mod hints;
mod holding;
mod mating;
mod opening;
mod winning;

use std::cmp::Reverse;

use ferz_chess::{Bitboard, CastlingMode, Color, Game, Move, Position, Role, Termination, UciMove};
use ferz_locale::{Message, message};

use crate::attempt::Standing::{Failed, Going, Solved};
use crate::attempt::{Refusal, Scene, Verdict};
use crate::lone_king::moves_to_mate;
use crate::{Goal, Task, outlook};

/// Enough for a sensible answer to a wrong move.
const REPLY_NODES: u64 = 5_000;
const FIFTY_MOVE_PLIES: u32 = 100;

/// This message is given its `reply` once Black has moved.
const GOOD_MOVE: &str = "learn-good-move";

/// What Black does about the pupil's move.
enum Reply {
    None,
    Best,
    This(Move),
}

impl From<Option<Move>> for Reply {
    fn from(mv: Option<Move>) -> Self {
        mv.map_or(Self::None, Self::This)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    game: Game,
    goal: Goal,
    model: &'static str,
}

fn solved(message: Message) -> (Verdict, Reply) {
    ((Solved, Some(message)), Reply::None)
}

fn failed(message: Message, reply: Reply) -> (Verdict, Reply) {
    ((Failed, Some(message)), reply)
}

fn find_move(position: &Position, wanted: impl Fn(Move) -> bool) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| wanted(mv))
}

impl Exercise {
    pub(crate) fn new(task: &Task) -> Self {
        const TESTED: &str = "the course's positions are tested";
        let mut game = Game::new(task.fen.parse::<Position>().expect(TESTED));
        if let Some(prelude) = task.prelude {
            game.play_uci(prelude).expect(TESTED);
        }
        Self { game, goal: task.goal, model: task.model }
    }

    pub(crate) fn play(&mut self, text: &str) -> Result<(UciMove, Verdict), Refusal> {
        let mv = ferz_play::read_move(self.game.position(), text)?;
        let (verdict, reply) = self.judge(mv);
        Ok((mv.to_uci(CastlingMode::Standard), self.answer(verdict, reply)))
    }

    fn pupils_moves(&self) -> impl Iterator<Item = Move> {
        let first = usize::from(self.game.start().turn() == Color::Black);
        self.game.moves().iter().copied().skip(first).step_by(2)
    }

    fn moves_made(&self) -> u32 {
        self.pupils_moves().count() as u32
    }

    fn make(&mut self, mv: Move) {
        self.game.play(mv).expect("the move is one of the legal ones");
    }

    fn draw(&self) -> Option<Termination> {
        self.game.outcome_with_claims().filter(|end| end.winner.is_none()).map(|end| end.termination)
    }

    /// Makes the pupil's move.
    fn judge(&mut self, mv: Move) -> (Verdict, Reply) {
        let before = *self.game.position();
        self.make(mv);
        let after = *self.game.position();
        let (is_met, praise, advice) = match self.goal {
            Goal::Mate | Goal::Collect(..) => return self.judge_mate(1),
            Goal::MateIn(count) => return self.judge_mate(count),
            Goal::Win => return self.judge_win(&before, mv),
            Goal::Hold => return self.judge_hold(),
            Goal::Centre | Goal::Develop | Goal::Parry | Goal::Mobilise => {
                return self.judge_opening(&before, mv);
            }
            Goal::MateLoneKing => return self.judge_hunt(),
            Goal::Perpetual => return self.judge_perpetual(mv),
            Goal::Capture => {
                (before.is_capture(mv), message!("learn-well-done"), message!("learn-no-capture"))
            }
            Goal::Check => (after.is_check(), message!("learn-check"), message!("learn-no-check")),
            Goal::Escape => return self.unless_mated(message!("learn-escaped")),
            Goal::Castle => (mv.is_castle(), message!("learn-castled"), message!("learn-not-castled")),
            Goal::Promote => {
                let praise =
                    match mv.promotion().filter(|_| self.draw() == Some(Termination::InsufficientMaterial)) {
                        Some(role) => message!("learn-promoted-weakly", piece = role.to_string()),
                        None => message!("learn-promoted"),
                    };
                (mv.promotion().is_some(), praise, message!("learn-not-promoted"))
            }
            Goal::EnPassant => {
                (mv.is_en_passant(), message!("learn-en-passant"), message!("learn-not-en-passant"))
            }
            Goal::Stalemate => {
                (after.is_stalemate(), message!("learn-stalemate"), message!("learn-can-move"))
            }
            Goal::Draw => (self.draw().is_some(), message!("learn-drawn"), message!("learn-not-drawn")),
        };
        match is_met {
            true => self.unless_mated(praise),
            false => failed(advice, if self.goal == Goal::Stalemate { Reply::Best } else { Reply::None }),
        }
    }

    /// No move is praised that allows mate at once.
    fn unless_mated(&self, praise: Message) -> (Verdict, Reply) {
        let position = self.game.position();
        match find_move(position, |reply| position.after(reply).is_checkmate())
            .filter(|_| self.draw().is_none())
        {
            Some(mate) => failed(message!("learn-mated"), Reply::This(mate)),
            None => solved(praise),
        }
    }

    /// Black's answer shows what is wrong. A mate says more than any other reason.
    fn mistake(&self, why: Message, reply: Option<Move>) -> (Verdict, Reply) {
        let is_mate = reply.is_some_and(|reply| self.game.position().after(reply).is_checkmate());
        failed(if is_mate { message!("learn-mated") } else { why }, reply.into())
    }

    fn judge_perpetual(&self, mv: Move) -> (Verdict, Reply) {
        let position = self.game.position();
        match find_move(position, |reply| reply.to() == mv.to()) {
            _ if !position.is_check() => failed(message!("learn-free-move"), Reply::Best),
            Some(capture) => self.lose_piece(capture),
            None if self.draw().is_some() => solved(message!("learn-repeated")),
            None => ((Going, None), Reply::Best),
        }
    }

    fn judge_hunt(&self) -> (Verdict, Reply) {
        let position = self.game.position();
        match self.draw() {
            None if position.is_checkmate() => return solved(message!("learn-checkmate")),
            Some(Termination::Stalemate) => return failed(message!("learn-stalemated"), Reply::None),
            Some(draw) => return failed(drawn_out(draw), Reply::None),
            None => {}
        }
        if let Some(capture) = find_move(position, |reply| position.is_capture(reply)) {
            return self.lose_piece(capture);
        }
        // Where Black cannot be mated without a piece being lost, it goes there.
        let resistance = |&reply: &Move| Reverse(moves_to_mate(&position.after(reply)).unwrap_or(u32::MAX));
        let reply = position.legal_moves().into_iter().min_by_key(resistance).into();
        match moves_to_mate(position) {
            Some(moves) if position.halfmove_clock() + 2 * moves <= FIFTY_MOVE_PLIES => {
                ((Going, None), reply)
            }
            Some(_) => failed(message!("learn-too-slow"), Reply::None),
            None => failed(message!("learn-piece-doomed"), reply),
        }
    }

    fn lose_piece(&self, capture: Move) -> (Verdict, Reply) {
        let piece = self.game.position().captured(capture).unwrap_or(Role::Pawn).to_string();
        failed(message!("learn-piece-taken", piece = piece), Reply::This(capture))
    }

    /// Makes Black's move, which may itself complete a repetition.
    fn answer(&mut self, verdict: Verdict, reply: Reply) -> Verdict {
        let reply = match (reply, &self.game.position().legal_moves()[..]) {
            (Reply::None, _) => None,
            (Reply::This(mv), _) | (Reply::Best, &[mv]) => Some(mv),
            (Reply::Best, _) => outlook::search(&self.game, Vec::new(), REPLY_NODES).best,
        };
        reply.into_iter().for_each(|mv| self.make(mv));
        match (verdict.0, self.draw()) {
            (Going, Some(draw)) if matches!(self.goal, Goal::Perpetual | Goal::Hold) => {
                (Solved, Some(holding::saved(draw)))
            }
            (Going, Some(draw)) => (Failed, Some(drawn_out(draw))),
            (Going, None) => match (verdict.1, self.blacks_move()) {
                (Some(praise), Some(reply)) => (Going, Some(praise.with("reply", reply))),
                (_, reply) => (Going, reply),
            },
            _ => verdict,
        }
    }

    /// The last move in words, if it was Black's.
    pub(crate) fn blacks_move(&self) -> Option<Message> {
        let position = self.game.position();
        let mv = self.game.moves().last().filter(|_| position.turn() == Color::White)?;
        let (piece, from, to) =
            (position.role_at(mv.to())?.to_string(), mv.from().to_string(), mv.to().to_string());
        Some(message!("learn-black-moved", piece = piece, from = from, to = to))
    }

    pub(crate) fn scene(&self) -> Scene {
        self.scene_at(self.game.ply())
    }

    pub(crate) fn scene_before_reply(&self) -> Option<Scene> {
        let ply = self.game.ply().checked_sub(1).filter(|_| self.game.position().turn() == Color::White)?;
        Some(self.scene_at(ply))
    }

    fn scene_at(&self, ply: usize) -> Scene {
        let position = self.game.positions()[ply];
        let last = self.game.moves()[..ply].last().map(|mv| (mv.from(), mv.destination()));
        Scene {
            board: *position.board(),
            position: Some(position),
            steps: Vec::new(),
            stars: Bitboard::EMPTY,
            last,
        }
    }
}

fn drawn_out(draw: Termination) -> Message {
    match draw {
        Termination::ThreefoldRepetition => message!("learn-in-circles"),
        _ => message!("learn-too-slow"),
    }
}
