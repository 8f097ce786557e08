//! Saving a game with all that it is in the middle of, and taking it up again.

use std::time::Duration;

use ferz_locale::message;
use ferz_store::{ErrorKind, Pending, Record};
use ferz_variants::Position;

use super::rating::UNRATED;
use super::{GameState, Unsaved};
use crate::Warning;

/// How often a running clock is noted in the store, which is the most that a kill can give back.
pub(crate) const CLOCK_NOTE_INTERVAL: Duration = Duration::from_millis(250);

impl GameState {
    pub(super) fn save(&mut self) {
        let pending = self.pending();
        let record = self.finished.as_mut().unwrap_or(&mut self.record);
        // Time passes at every update, and merits no save by itself.
        record.pending.spent = pending.spent;
        if record.pending != pending {
            record.pending = pending;
            self.unsaved = self.unsaved.max(Unsaved::Notes);
        }
        let is_blank =
            record.id().is_none() && record.moves.is_empty() && record.start == record.variant().start();
        let Some(store) = self.store.as_mut().filter(|_| self.unsaved != Unsaved::Nothing && !is_blank)
        else {
            return;
        };
        let is_reopened = record.pending.reopened_at.is_some();
        if !is_reopened {
            record.clocks = self.timer.left;
        }
        record.settings.extend(self.setup.settings());
        let mut saved = store.save(record).map(drop);
        if saved.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::Conflict(_))) {
            saved = Ok(());
            if self.unsaved == Unsaved::Play {
                detach(record, self.setup.adaptive);
                saved = store
                    .save(record)
                    .map(|id| self.notice = Some(message!("play-changed-elsewhere", id = id.to_string())));
            }
        }
        // Even after a failure, only the next change tries again: a locked file must not stall every update.
        self.unsaved = Unsaved::Nothing;
        self.save_error = saved.err();
    }

    /// Whether there is a running clock, and a place to note it.
    pub fn has_clock_to_note(&self) -> bool {
        self.timer.flag_fall().is_some() && self.store.is_some() && self.save_error.is_none()
    }

    /// Notes the clocks as they run. It changes nothing that a screen shows.
    pub fn note_clock(&mut self) {
        if self.has_clock_to_note()
            && let Some(store) = &mut self.store
        {
            self.record.clocks = self.timer.left_now();
            self.record.pending.spent = self.timer.spent_now();
            // The next note, or the next move, makes up for one that fails.
            let _ = store.save_clocks(&self.record);
        }
    }

    fn pending(&self) -> Pending {
        let mut pending = Pending::default();
        match self.finished {
            Some(_) => pending.reopened_at = Some(self.game.ply()),
            None => pending.undone = self.undone.iter().rev().cloned().collect(),
        }
        pending.draw_offer = self.draw_offer;
        pending.coach = match &self.moment.warning {
            Some(warning) => Some(write_warning(warning, self.position())),
            None => self.moment.is_being_checked.then(String::new),
        };
        pending.is_flipped = self.is_flipped;
        if self.record.ending.is_none() {
            pending.spent = self.timer.spent;
        }
        pending
    }

    /// Goes back into whatever the stored game was in the middle of.
    pub(super) fn take_up(&mut self) {
        let Pending { undone, reopened_at, draw_offer, coach, is_flipped, spent, .. } =
            self.record.pending.clone();
        self.undone = undone.into_iter().rev().collect();
        if let Some(ply) = reopened_at.filter(|&ply| self.record.ending.is_some() && ply < self.game.ply()) {
            self.go_back_to(ply);
        }
        if let Some(text) = coach.filter(|_| self.game.ply() > 0) {
            // A warning that cannot be read is worked out again.
            self.moment.warning = read_warning(&text, self.position());
            self.moment.is_being_checked = self.moment.warning.is_none();
        }
        self.draw_offer = draw_offer;
        self.is_flipped = is_flipped;
        self.timer.spent = spent;
        self.unsaved = Unsaved::Nothing;
    }

    /// If a finished game has been taken back, leaves it as it ended, and goes on in a new one.
    pub(super) fn branch_off(&mut self) {
        let Some(mut finished) = self.finished.take() else { return };
        detach(&mut self.record, self.setup.adaptive);
        finished.pending = Pending::default();
        if let (Some(store), Some(id)) = (&mut self.store, finished.id()) {
            // Should this fail, that game only opens at the move to which it was taken back.
            let _ = store.save(&mut finished);
            self.notice = Some(message!("play-branched", id = id.to_string()));
        }
    }
}

/// Makes it a game of its own. The one that it was is the one that counts for the person's rating.
fn detach(record: &mut Record, is_adaptive: bool) {
    record.detach();
    record.settings.extend(is_adaptive.then(|| (UNRATED.into(), true.to_string())));
}

fn write_warning(warning: &Warning, position: &Position) -> String {
    serde_json::json!([warning.sentences, warning.reply.map(|reply| position.san(reply))]).to_string()
}

fn read_warning(written: &str, position: &Position) -> Option<Warning> {
    let (sentences, reply): (_, Option<String>) = serde_json::from_str(written).ok()?;
    Some(Warning::new(sentences, reply.and_then(|san| position.parse_san(&san).ok())))
}
