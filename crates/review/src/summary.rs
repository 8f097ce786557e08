//! A review as plain text.

use std::fmt::Write;

use ferz_chess::Color;
use ferz_formats::printable;

use crate::{Review, Verdict};

impl Review {
    /// A few lines for a terminal: the players, their accuracy and faults, then each mistake, blunder and
    /// praised move with its reason. Lines are not wrapped, and hold no control characters.
    pub fn summary(&self) -> String {
        let (white, black) = (printable(self.name(Color::White)), printable(self.name(Color::Black)));
        let opening = self.opening.as_ref().map(|opening| format!(", {opening}")).unwrap_or_default();
        let mut text = format!("{white} - {black}, {}{opening}\n", self.game.result());
        // Writing to a string cannot fail.
        for side in Color::ALL {
            let Some(accuracy) = self.accuracy_of(side) else { continue };
            let counted = |verdict, one, many| match self.count(side, verdict) {
                1 => format!("1 {one}"),
                count => format!("{count} {many}"),
            };
            let _ = writeln!(
                text,
                "  {side}: accuracy {accuracy:.0}%, {}, {}, {}",
                counted(Verdict::Inaccuracy, "inaccuracy", "inaccuracies"),
                counted(Verdict::Mistake, "mistake", "mistakes"),
                counted(Verdict::Blunder, "blunder", "blunders"),
            );
        }
        for mv in self.moves.iter().filter(|mv| mv.verdict != Verdict::Inaccuracy) {
            if let Some(comment) = mv.comment() {
                let _ = writeln!(text, "  {} {}. {comment}", mv.title(), mv.verdict);
            }
        }
        text
    }
}
