//! A review as plain text.

use std::fmt::Write;

use ferz_chess::Color;
use ferz_formats::printable;

use crate::{MoveReview, Review, Verdict};

impl Review {
    /// A few lines for a terminal: the players, their accuracy and faults, then each mistake, blunder and
    /// praised move with its reason, the [priorities](Self::priorities) first. Lines are not wrapped, and hold no control characters.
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
        let first: Vec<_> = self.priorities.iter().map(|ply| &self.moves[ply - 1]).collect();
        let is_told = |mv: &&MoveReview| mv.verdict != Verdict::Inaccuracy && mv.reason.is_some();
        let rest =
            self.moves.iter().filter(is_told).filter(|mv| !self.priorities.contains(&mv.ply)).collect();
        for (heading, moves) in [
            ("To learn from first, since most players a little stronger avoid them:", first),
            ("The rest:", rest),
        ] {
            if !self.priorities.is_empty() && !moves.is_empty() {
                let _ = writeln!(text, "  {heading}");
            }
            for mv in moves {
                let _ =
                    writeln!(text, "  {} {}. {}", mv.title(), mv.verdict, mv.comment().unwrap_or_default());
                text.extend(mv.people_text().map(|people| format!("      {people}\n")));
            }
        }
        text
    }
}
