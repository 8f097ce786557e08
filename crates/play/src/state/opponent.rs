//! Ferz's side of the game: thinking, pondering, pausing and moving.

use std::time::Duration;

use ferz_locale::message;
use ferz_player::{Player, Strength, book_move, built_in_book};
use ferz_search::{Clock, Limits, Signals};
use ferz_store::{Ending, EventKind, MoveRecord};
use ferz_variants::Game;

use super::{GameState, Thought};
use crate::searching::Work;
use crate::{Phase, Refusal, advice, conceding};

/// Kept back from each move on a clock, for waking threads.
const OVERHEAD: Duration = Duration::from_millis(30);
const SCORING_DEPTH: u32 = 10;
/// About a minute's work, after which pondering for an absent person ends.
const PONDER_NODES: u64 = 60_000_000;

impl GameState {
    fn player(&self) -> Player {
        let mut player = Player::new(self.setup.strength);
        player.contempt = self.setup.contempt;
        player.seed = self.setup.seed.unwrap_or(0);
        player
    }

    /// For offers and claims of a draw: its own, and that of a giver of odds.
    pub(super) fn contempt(&self) -> i32 {
        let odds = self
            .setup
            .engine()
            .zip(self.game.to_chess())
            .map(|(side, game)| Player::contempt_at_odds(&game, side));
        self.setup.contempt.saturating_add(odds.unwrap_or(0))
    }

    pub(super) fn steer_opponent(&mut self) {
        let mut game = self.game.clone();
        let phase = self.phase();
        let is_wanted = match phase {
            Phase::Thinking | Phase::Checking | Phase::Warning => true,
            Phase::Person => self.moment.expected.is_some_and(|mv| game.play(mv).is_ok() && !game.is_over()),
            _ => false,
        };
        self.thought.take_if(|thought| !is_wanted || thought.moves != game.moves());
        match (&self.thought, phase) {
            (Some(thought), Phase::Thinking) => thought.ticket.0.ponder_hit(),
            (None, Phase::Thinking) => self.think(game, Signals::new()),
            (None, Phase::Person) if is_wanted => self.think(game, Signals::pondering()),
            _ => {}
        }
    }

    fn think(&mut self, game: Game, signals: Signals) {
        let position = game.position();
        let clock = self.setup.time_control.zip(self.timer.left).map(|(control, left)| {
            let mut clock = Clock::new(left[position.turn().index()], control.increment);
            clock.moves_to_go = control.moves_to_go(position.fullmove_number() - 1);
            clock.overhead = OVERHEAD;
            clock
        });
        let mut limits = Limits::default();
        limits.clock = clock;
        if self.setup.strength == Strength::Full {
            // The second line is its second choice, which is saved with the move.
            limits.lines = 2;
            limits.move_time = clock.is_none().then_some(self.setup.move_time);
            limits.nodes = signals.is_pondering().then_some(PONDER_NODES);
            // The book varies its openings. An only move, or the book's, is searched just for its score.
            let lot = fastrand::Rng::with_seed(self.player().seed ^ position.zobrist()).u64(..);
            limits.root_moves.extend(book_move(built_in_book(), &game, lot));
            limits.depth =
                (position.count_moves() == 1 || !limits.root_moves.is_empty()).then_some(SCORING_DEPTH);
        }
        let moves = game.moves().to_vec();
        let ticket = self.opponent.start(Work::Choose(self.player()), game, limits, signals);
        self.thought = Some(Thought {
            moves,
            ticket,
            choice: None,
            crash: None,
            pause: Duration::ZERO,
            is_hurried: false,
        });
    }

    pub(super) fn hurry(&mut self) -> Result<(), Refusal> {
        let is_thinking = self.phase() == Phase::Thinking;
        let thought = self.thought.as_mut().filter(|_| is_thinking).ok_or(Refusal::NotThinking)?;
        // A level's search is over in a moment, and cutting it short would change the level.
        if self.setup.strength == Strength::Full {
            thought.ticket.0.stop();
        }
        if !std::mem::replace(&mut thought.is_hurried, true) {
            self.log(EventKind::MoveNow, self.position().turn(), "");
        }
        Ok(())
    }

    /// How long Ferz's move is to take in all, once it has been chosen.
    pub(super) fn pause_before_move(&self) -> Option<Duration> {
        let is_current =
            |thought: &&Thought| self.phase() == Phase::Thinking && thought.moves == self.game.moves();
        let thought = self.thought.as_ref().filter(is_current)?;
        let pause = thought.choice.as_ref().map(|_| thought.pause)?;
        // It answers an offer of a draw before it moves.
        let is_free = self.draw_offer != Some(self.person());
        is_free.then_some(if self.setup.paced && !thought.is_hurried { pause } else { Duration::ZERO })
    }

    pub(super) fn let_ferz_move(&mut self) {
        if self.pause_before_move().is_none_or(|pause| self.timer.spent < pause) {
            return;
        }
        let Some(Thought { choice: Some(choice), crash, .. }) = self.thought.take() else { return };
        if let Some(cause) = crash {
            self.notice = Some(message!("play-crash-move", cause = cause));
        }
        let Some(played) = MoveRecord::chosen(&choice) else { return };
        let (side, contempt) = (self.position().turn(), self.contempt());
        let would_draw = played.score.is_some_and(|score| advice::is_content_with_draw(score, contempt));
        let claim = |game: &Game| game.claimable_draw().filter(|_| would_draw);
        if claim(&self.game).is_none() {
            if self.setup.resigns
                && conceding::resigns(&self.game, &self.record.moves, played.score, self.setup.strength)
            {
                return self.end(Ending::by_resignation(side, self.position()));
            }
            self.play(played);
        }
        claim(&self.game).into_iter().for_each(|rule| self.draw_by(rule, None));
        if self.record.ending.is_some() {
            return;
        }
        self.moment.expected =
            choice.ponder_move().filter(|_| self.setup.ponder && self.setup.strength == Strength::Full);
        let offer = self
            .record
            .events()
            .iter()
            .rfind(|event| event.kind == EventKind::DrawOffer && event.side == side);
        let is_tired = self.setup.resigns
            && contempt <= 0
            && conceding::offers_draw(self.position(), &self.record.moves, offer.map(|offer| offer.ply));
        if is_tired || advice::offers_draw(&self.record.moves, contempt, self.position()) {
            self.draw_offer = Some(side);
            self.log(EventKind::DrawOffer, side, "");
        }
    }
}
