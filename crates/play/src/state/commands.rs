//! Doing what a person asks.

use ferz_chess::{Color, Outcome, Termination};
use ferz_store::{Ending, EventKind, MoveRecord};
use ferz_variants::Move;

use super::{AGREED_DRAW, GameState, Unsaved};
use crate::variant_moves::check_squares;
use crate::{Command, Illegal, Phase, Refusal, read_move};

impl GameState {
    pub fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        let is_about_screen =
            matches!(command, Command::Flip | Command::Coach(_) | Command::ShowEvaluation(_));
        if !is_about_screen {
            self.set_suspended(command == Command::Suspend);
        }
        match command {
            Command::Move(attempt) => {
                self.attempt(&attempt.to_string(), check_squares(self.position(), attempt))?
            }
            Command::Type(text) => self.attempt(&text, read_move(self.position(), &text))?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => {
                self.require_turn()?;
                self.moment.wants_hint = self.moment.hint.is_none();
            }
            Command::MoveNow => {
                self.require_play()?;
                self.hurry()?;
            }
            Command::Resign => self.resign(self.speaker(None)?),
            Command::ResignAs(side) => self.resign(self.speaker(Some(side))?),
            Command::OfferDraw => self.offer_draw(None)?,
            Command::OfferDrawAs(side) => self.offer_draw(Some(side))?,
            Command::AcceptDraw => {
                self.offer_to_person()?;
                self.end(AGREED_DRAW);
            }
            Command::DeclineDraw => self.decline_draw(self.offer_to_person()?),
            Command::ClaimDraw => {
                self.require_play()?;
                self.claim_draw()?;
            }
            Command::ClaimDrawWith(text) => {
                self.require_turn()?;
                let mv = read_move(self.position(), &text)?;
                let rule = self.game.claimable_draw_after(mv).ok_or(Refusal::NoClaim)?;
                self.draw_by(rule, Some(mv));
            }
            Command::KeepMove => drop(self.moment.warning.take().ok_or(Refusal::NoWarning)?),
            Command::Flip => self.is_flipped = !self.is_flipped,
            Command::Coach(is_on) => {
                self.setup.coach = is_on;
                self.moment.is_being_checked &= is_on;
                self.moment.warning.take_if(|_| !is_on);
                self.unsaved = self.unsaved.max(Unsaved::Notes);
            }
            Command::ShowEvaluation(is_shown) => {
                self.setup.show_evaluation = is_shown;
                self.unsaved = self.unsaved.max(Unsaved::Notes);
            }
            Command::Suspend | Command::Resume => {}
        }
        Ok(())
    }

    fn set_suspended(&mut self, is_suspended: bool) {
        if self.save_error.is_some() && self.finished.is_none() {
            self.unsaved = Unsaved::Play;
        }
        if self.is_suspended != is_suspended && self.record.ending.is_none() {
            self.is_suspended = is_suspended;
            self.log(
                if is_suspended { EventKind::Suspension } else { EventKind::Resumption },
                self.person(),
                "",
            );
        }
    }

    fn require_play(&self) -> Result<(), Refusal> {
        self.record.ending.map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    /// Who resigns or offers a draw. Two people must say, since either may do so at any time.
    fn speaker(&self, named: Option<Color>) -> Result<Color, Refusal> {
        self.require_play()?;
        match named.or(self.setup.engine().map(|engine| !engine)) {
            Some(side) if self.is_ferz(side) => Err(Refusal::NotYourSide),
            side => side.ok_or(Refusal::WhichSide),
        }
    }

    fn resign(&mut self, side: Color) {
        self.end(Ending::by_resignation(side, self.position()));
    }

    fn require_turn(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Person => Ok(()),
            Phase::Over => Err(Refusal::GameOver),
            Phase::Warning => Err(Refusal::CoachIsWaiting),
            _ => Err(Refusal::NotYourTurn),
        }
    }

    fn attempt(&mut self, text: &str, verdict: Result<Move, Illegal>) -> Result<(), Refusal> {
        /// No readable move is longer, but for its spaces.
        const LONGEST_DETAIL: usize = 40;
        self.require_turn()?;
        let mv = verdict.inspect_err(|why| {
            if why.breaks_the_rules() {
                let detail: String = text.trim().chars().take(LONGEST_DETAIL).collect();
                self.log(EventKind::IllegalMove, self.person(), detail);
            }
        })?;
        let had_choice = self.position().count_moves() > 1;
        self.notice = None;
        self.play(MoveRecord::new(mv));
        self.moment.is_being_checked = self.setup.coach && had_choice && self.record.ending.is_none();
        Ok(())
    }

    /// The rule by which a draw may be claimed, and any move that a person must declare for it, by articles 9.2
    /// and 9.3 of the laws.
    pub(super) fn claim(&self) -> Option<(Termination, Option<Move>)> {
        let may_declare = self.phase() != Phase::Checking && self.person() == self.position().turn();
        let with_move =
            || self.game.claiming_moves().next().filter(|_| may_declare && self.moment.warning.is_none());
        self.game
            .claimable_draw()
            .map(|rule| (rule, None))
            .or_else(|| with_move().map(|(mv, rule)| (rule, Some(mv))))
    }

    fn claim_draw(&mut self) -> Result<(), Refusal> {
        let (rule, mv) = self.claim().ok_or(Refusal::NoClaim)?;
        self.draw_by(rule, mv);
        Ok(())
    }

    /// A declared move is put on the board, so that the stored game shows the claim to be right.
    pub(super) fn draw_by(&mut self, termination: Termination, declared: Option<Move>) {
        declared.into_iter().for_each(|mv| self.play(MoveRecord::new(mv)));
        if self.record.ending.is_none() {
            self.end(Outcome { winner: None, termination }.into());
        }
    }

    fn offer_draw(&mut self, named: Option<Color>) -> Result<(), Refusal> {
        self.require_play()?;
        // Nobody declares a move for the other side.
        if named.is_none_or(|side| side == self.person()) && self.claim_draw().is_ok() {
            return Ok(());
        }
        let person = self.speaker(named)?;
        if self.draw_offer == Some(!person) {
            self.end(AGREED_DRAW);
        } else if self.draw_offer.is_none() {
            self.draw_offer = Some(person);
            self.notice = None;
            self.log(EventKind::DrawOffer, person, "");
        }
        Ok(())
    }

    /// The side whose offer a person may answer. Two people share the screen, so that is either.
    fn offer_to_person(&self) -> Result<Color, Refusal> {
        self.draw_offer.filter(|&offering| !self.is_ferz(!offering)).ok_or(Refusal::NoOffer)
    }

    pub(super) fn decline_draw(&mut self, offering: Color) {
        self.draw_offer = None;
        self.log(EventKind::DrawDeclined, !offering, "");
    }
}
