//! Ending games by Syzygy tables.

use ferz_chess::Position;
use ferz_search::{TableResult, Tablebases};

use crate::event::Observer;
use crate::record::{Verdict, side};
use crate::{Ending, Error, Event};

/// The fifty-move rule, in plies.
const DRAWING_PLIES: u32 = 100;

pub(crate) struct Endgames(Tablebases);

impl Endgames {
    pub fn open(folders: &str, observer: Observer) -> Result<Self, Error> {
        let tables = Self(Tablebases::open(folders));
        if tables.0.file_count() == 0 {
            let causes = tables.0.take_problems().join("; ");
            return Err(Error::Settings(format!("no Syzygy tables in `{folders}`: {causes}")));
        }
        tables.report_problems(observer)?;
        Ok(tables)
    }

    /// Warns of each missing folder or damaged table once. Play goes on without it.
    pub fn report_problems(&self, observer: Observer) -> Result<(), Error> {
        self.0.take_problems().iter().try_for_each(|problem| observer(Event::Warning(problem)))
    }

    pub fn judge(&self, position: &Position) -> Option<Verdict> {
        let draw = || Some(Verdict::new(None, Ending::Tablebase, "Draw by the tablebases".into()));
        let winner = match self.0.result(position)? {
            TableResult::Win => position.turn(),
            TableResult::Loss => !position.turn(),
            _ => return draw(),
        };
        if position.halfmove_clock() > 0 {
            let plies = position.halfmove_clock() + self.0.distance_to_zeroing(position)?.unsigned_abs();
            // The distance may be one out, so a close call is played on.
            if plies > DRAWING_PLIES + 1 {
                return draw();
            } else if plies >= DRAWING_PLIES {
                return None;
            }
        }
        let reason = format!("{} wins by the tablebases", side(winner));
        Some(Verdict::new(Some(winner), Ending::Tablebase, reason))
    }
}
