//! The faults of people, beside those of their level in the same positions.

use ferz_chess::{Game, Move};
use ferz_player::{Player, Strength};
use ferz_review::{Tactic, Verdict, explain};
use ferz_search::{Limits, Line, Searcher, Signals};

use crate::{Case, Table};

/// For the best move. Another is searched as deep.
const NODES: u64 = 3000;
const KINDS: [&str; 5] = ["allows mate", "hangs a man", "allows a tactic", "misses a tactic", "other"];

pub fn measure(cases: impl Iterator<Item = Case>) {
    let (mut table, mut judge, mut own) = (Table::default(), Searcher::new(), Searcher::new());
    for (seed, case) in cases.enumerate() {
        let mut player = Player::new(Strength::Elo(case.rating));
        player.seed = seed as u64;
        let chosen =
            player.choose(&mut own, &case.game, &Limits::default(), &Signals::new(), |_| {}).best_move();
        let best = search(&mut judge, &case.game, None);
        table.add_percent(
            "Full strength plays the person's move, %",
            case.band,
            best.moves[0] == case.played,
        );
        table.add_percent("The level plays the person's move, %", case.band, chosen == Some(case.played));
        let mut known = vec![best.clone()];
        for (who, mv) in [("people", case.played), ("level", chosen.unwrap_or(case.played))] {
            let line = known.iter().find(|line| line.moves[0] == mv).cloned();
            let line = line.unwrap_or_else(|| search(&mut judge, &case.game, Some((mv, best.depth))));
            let verdict = Verdict::of_fault(best.score, line.score);
            for fault in [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder] {
                table.add_percent(&format!("{fault}, {who}, %"), case.band, verdict == Some(fault));
            }
            if verdict.is_some_and(Verdict::is_error) {
                let own = kind(&case.game, &line, &best);
                for (index, kind) in KINDS.iter().enumerate() {
                    table.add_percent(&format!("Of errors: {kind}, {who}, %"), case.band, index == own);
                }
            }
            known.push(line);
        }
    }
    table.print();
}

fn search(searcher: &mut Searcher, game: &Game, only: Option<(Move, u32)>) -> Line {
    let mut limits = Limits::nodes(3 * NODES);
    match only {
        Some((mv, depth)) => (limits.root_moves, limits.depth) = (vec![mv], Some(depth)),
        None => limits.soft_nodes = Some(NODES),
    }
    searcher.search(game, &limits).lines.swap_remove(0)
}

/// Its index in [`KINDS`].
fn kind(game: &Game, played: &Line, best: &Line) -> usize {
    match explain(game, played, best).and_then(|reason| Some((reason.is_missed, reason.tactic?))) {
        Some((false, Tactic::Mate | Tactic::BackRankMate)) => 0,
        Some((false, Tactic::HangingPiece | Tactic::HangingPawn | Tactic::BadTrade)) => 1,
        Some((false, _)) => 2,
        Some((true, _)) => 3,
        None => 4,
    }
}
