//! A report as PGN, to study or to take to a tournament.

use ferz_chess::Move;
use ferz_formats::pgn::{Game, Nag, NodeId};
use ferz_review::Verdict;

use crate::habits::{Habits, Tally};
use crate::report::{Finding, Report};

impl Habits {
    /// One game whose variations are the report's lines, the commonest first. A move has the opponent's games and score
    /// wherever those change, and each finding is a comment.
    pub fn to_pgn(&self, report: &Report) -> Game {
        let (mut game, name) = (Game::default(), report.names.join("; "));
        game.set_tag("Event", &format!("Preparation for {name} as {}", self.side.pick("White", "Black")));
        game.set_tag(self.side.pick("White", "Black"), &name);
        game.add_comment(NodeId::ROOT, &format!("{}. Every score is the opponent's.", report.tally));
        let kinds = [
            (&report.openings, None),
            (&report.lines, None),
            (&report.weaknesses, Some("They score badly from here.")),
            (&report.novelties, Some("They leave theory.")),
            (&report.faults, None),
            (&report.uncovered, Some("Your repertoire has no answer.")),
            (&report.surprises, Some("Your repertoire's move, which they have not met.")),
        ];
        let mut findings =
            Vec::from_iter(kinds.iter().flat_map(|&(all, remark)| all.iter().map(move |it| (it, remark))));
        // At each branching, the line with the commoner move then comes first.
        findings.sort_by_cached_key(|(finding, _)| {
            Vec::from_iter(self.tallies(finding).map(|(mv, tally)| (u64::MAX - tally.games, mv.to_bits())))
        });
        for (finding, remark) in findings {
            let node = self.add_line(&mut game, finding);
            remark.into_iter().for_each(|remark| game.add_comment(node, remark));
            if let Some(fault) = &finding.fault {
                let nag = match fault.verdict {
                    Verdict::Blunder => Nag::BLUNDER,
                    Verdict::Mistake => Nag::MISTAKE,
                    _ => Nag::DUBIOUS,
                };
                game.set_nags(node, &[nag]);
                game.add_comment(node, &fault.to_string());
            }
        }
        game
    }

    fn tallies(&self, finding: &Finding) -> impl Iterator<Item = (Move, Tally)> {
        finding.game.positions().iter().zip(finding.game.moves()).map(|(position, &mv)| {
            self.moves_at(position)
                .into_iter()
                .find(|&(known, _)| known == mv)
                .unwrap_or((mv, Tally::default()))
        })
    }

    /// Returns the line's last node.
    fn add_line(&self, game: &mut Game, finding: &Finding) -> NodeId {
        let (mut node, mut before) = (NodeId::ROOT, self.tally());
        for (mv, tally) in self.tallies(finding) {
            let known =
                game.node(node).children().find(|child| child.mv() == Some(mv)).map(|child| child.id());
            node = known.or_else(|| game.add_move(node, mv).ok()).unwrap_or(node);
            if known.is_none() && tally != before && tally.games > 0 {
                game.add_comment(node, &tally.to_string());
            }
            before = tally;
        }
        node
    }
}
