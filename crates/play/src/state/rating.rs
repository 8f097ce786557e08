//! The level that adapts: a finished game moves the person's rating.

use ferz_locale::message;
use ferz_player::Strength;
use ferz_variants::Variant;

use super::GameState;
use crate::Setup;

/// The setting of a game that does not count, since it branched off one that does.
pub(super) const UNRATED: &str = "unrated";
/// A game that is given up before each side has moved twice was not played.
const FEWEST_PLIES: usize = 4;

impl GameState {
    /// Counts the game if it has just ended and been saved, and tells the new rating.
    pub(super) fn rate(&mut self) {
        let (Some(ending), Some(id), Strength::Elo(level)) =
            (self.record.ending, self.record.id(), self.setup.strength)
        else {
            return;
        };
        let is_new = self.rated_stage.replace(self.stage) != Some(self.stage);
        if !is_new || !self.is_rated() {
            return;
        }
        let half_points = ending.winner.map_or(1, |winner| if self.is_ferz(winner) { 0 } else { 2 });
        let Some(store) = &mut self.store else { return };
        match store
            .rate_game(id, level, half_points)
            .and_then(|is_first| Ok(store.own_rating()?.filter(|_| is_first)))
        {
            Ok(Some(own)) => {
                let (rating, change) = (own.rating.to_string(), format!("{:+}", own.change));
                self.notice = Some(message!("rating-now", rating = rating, change = change));
            }
            Ok(None) => {}
            Err(error) => (self.save_error, self.rated_stage) = (Some(error), None),
        }
    }

    /// Only a game of chess against Ferz from a usual start says how well somebody plays.
    fn is_rated(&self) -> bool {
        let again = Setup::rematch(&self.record);
        self.setup.adaptive
            && self.setup.engine().is_some()
            && matches!(self.setup.variant, Variant::Chess | Variant::Chess960)
            && again.start.is_none()
            && again.odds.is_none()
            && self.game.ply() >= FEWEST_PLIES
            && !self.record.settings.contains_key(UNRATED)
    }
}
