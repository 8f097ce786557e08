//! Taking moves back, and playing them again. A game that has ended is never changed by it.

use ferz_chess::Color;
use ferz_store::EventKind;

use super::{GameState, Unsaved};
use crate::{Refusal, numbered_line};

impl GameState {
    /// The number of moves before the last one that a person made.
    pub(super) fn last_choice(&self) -> Option<usize> {
        self.game.positions()[..self.game.ply()].iter().rposition(|position| !self.is_ferz(position.turn()))
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let ply = self.last_choice().ok_or(Refusal::NothingToUndo)?;
        let mut detail = self.line_from(ply);
        detail.extend(self.record.ending.map(|ending| format!(" ({ending})")));
        self.go_back_to(ply);
        self.log(EventKind::TakeBack, self.person(), detail);
        self.spare_finished_game();
        Ok(())
    }

    pub(super) fn go_back_to(&mut self, ply: usize) {
        if self.record.ending.is_some() {
            self.finished = Some(self.record.clone());
        }
        self.undone.extend(self.record.moves.drain(ply..).rev());
        self.game = self.record.replay();
        self.arrive();
        self.rewind();
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        if self.undone.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        let (side, ply) = (self.person(), self.game.ply());
        while (self.game.ply() == ply || self.is_ferz(self.position().turn()))
            && let Some(played) = self.undone.pop()
        {
            self.advance(played);
        }
        self.rewind();
        self.log(EventKind::Redo, side, self.line_from(ply));
        self.spare_finished_game();
        if let Some(finished) = self.finished.take_if(|_| self.undone.is_empty()) {
            self.timer.left = self.timer.left.and(finished.clocks);
            self.record = finished;
        }
        Ok(())
    }

    /// Stepping through a finished game is not play, so it merits no copy of one that was deleted meanwhile.
    fn spare_finished_game(&mut self) {
        if self.finished.is_some() {
            self.unsaved = Unsaved::Notes;
        }
    }

    fn line_from(&self, ply: usize) -> String {
        numbered_line(&self.game.positions()[ply], &self.game.moves()[ply..])
    }

    /// Puts the clocks back to where they stood after the last move, and drops what has been said since.
    fn rewind(&mut self) {
        let after_own_move = |side: Color| {
            let turns = self.game.positions().iter().map(|position| position.turn());
            self.record.moves.iter().zip(turns).rfind(|&(_, turn)| turn == side)?.0.clock
        };
        let control = self.setup.time_control;
        self.timer.left =
            control.map(|control| Color::ALL.map(|side| after_own_move(side).unwrap_or(control.base)));
        self.draw_offer = None;
        self.notice = None;
    }
}
