//! Telling a GUI about the variants that the protocol does not define.

use std::io;

use ferz_protocol::xboard::{Reply, raumschach};
use ferz_variants::Variant;

use super::Session;

/// The protocol's `giveaway` is not among them, since it has castling and antichess has none.
pub(super) const NAMES: [&str; 5] = ["normal", "fischerandom", "antichess", "chaturanga", "raumschach"];

/// The pieces' letters by the GUI's order of pictures, the board, the variant that lends the other rules, and the
/// first position.
fn setup(variant: Variant) -> Option<String> {
    let start = variant.start().to_string();
    Some(match variant {
        Variant::Antichess => format!("(PNBRQKpnbrqk) 8x8+0_giveaway {start}"),
        Variant::Chaturanga => format!("(PN.R.QB...Kpn.r.qb...k) 8x8+0_shatranj {start}"),
        Variant::Raumschach => {
            let files = raumschach::FILES;
            let ranks = raumschach::RANKS;
            let start = raumschach::fen_to_flat(&start)?;
            format!("(PNBRQ...............UKpnbrq...............uk) {files}x{ranks}+0_fairy {start}")
        }
        _ => return None,
    })
}

impl Session<'_> {
    pub(super) fn set_variant(&mut self, name: &str, line: &str) -> io::Result<()> {
        let notes = self.engine.set_variant(name);
        let (Ok(notes), Some(variant)) = (notes, self.engine.settings.variant) else {
            self.halt();
            self.is_broken = true;
            return self.refuse("unsupported variant", line);
        };
        if variant.is_chess() != self.game.position().as_chess().is_some() || !variant.is_chess() {
            self.set_position(variant.start());
        }
        setup(variant).map_or(Ok(()), |setup| self.engine.say(Reply::Setup(setup)))?;
        self.comment(notes)
    }

    /// Marks where the lifted piece can go. No GUI can be told how a piece moves in three dimensions.
    pub(super) fn highlight(&mut self, square: &str) -> io::Result<()> {
        const PROMOTION: char = 'M';
        const CAPTURE: char = 'R';
        const QUIET: char = 'Y';
        let position = self.game.position();
        let is_raumschach = position.variant() == Variant::Raumschach;
        let Some(cell) = raumschach::move_from_flat(square).filter(|_| is_raumschach) else { return Ok(()) };
        let marks = position.legal_moves().into_iter().filter(|mv| mv.from().to_string() == cell).map(|mv| {
            let otherwise = position.captured(mv).map_or(QUIET, |_| CAPTURE);
            (mv.to().to_string(), mv.promotion().map_or(otherwise, |_| PROMOTION))
        });
        self.engine.say(Reply::Highlight(raumschach::marks(marks)))
    }
}
