//! Each level against the one 200 below it.

use ferz_chess::{Color, Game};
use ferz_player::{Player, Strength};
use ferz_search::{Limits, Score, Searcher, Signals};

const STEP: u32 = 200;
/// A game is given to a side that both think this far ahead for so many plies.
const WON: Score = Score::Centipawns(1200);
const WON_PLIES: u32 = 6;

/// Plays from the usual start, with each colour in turn, and prints the standing after every ten games.
pub fn measure(games: u64, levels: &[u32]) {
    let (mut searcher, mut results) = (Searcher::new(), vec![[0u32; 3]; levels.len()]);
    for number in 0..games {
        for (&level, results) in levels.iter().zip(&mut results) {
            let side = Color::ALL[number as usize % 2];
            let players = side.pick([level, level - STEP], [level - STEP, level]).map(|elo| {
                let mut player = Player::new(Strength::Elo(elo));
                player.seed = number << 32 | u64::from(elo + level) << 16;
                player
            });
            results[play(&mut searcher, players).map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
            if (number + 1) % 10 == 0 || number + 1 == games {
                print(level, *results);
            }
        }
    }
}

/// Gives the winner. The table is emptied after a deep search, so that the weaker side learns nothing from it.
fn play(searcher: &mut Searcher, players: [Player; 2]) -> Option<Color> {
    const DEEP_NODES: u64 = 2000;
    let (mut game, mut leader, mut plies) = (Game::default(), None, 0);
    while game.outcome_with_claims().is_none() {
        let turn = game.position().turn();
        let choice =
            players[turn.index()].choose(searcher, &game, &Limits::default(), &Signals::new(), |_| {});
        if choice.nodes > DEEP_NODES {
            searcher.clear();
        }
        let score = choice.lines[0].score;
        let ahead = (score >= WON).then_some(turn).or((score <= -WON).then_some(!turn));
        (leader, plies) = (ahead, if ahead == leader { plies + 1 } else { 1 });
        if leader.is_some() && plies >= WON_PLIES {
            return leader;
        }
        game.play(choice.best_move()?).ok()?;
    }
    game.outcome()?.winner
}

fn print(level: u32, [wins, draws, losses]: [u32; 3]) {
    let games = f64::from(wins + draws + losses);
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let deviation = (((f64::from(wins) + f64::from(draws) / 4.0) / games - score * score) / games).sqrt();
    let (lead, slope) =
        (400.0 * (score / (1.0 - score)).log10(), 400.0 / 10f64.ln() / (score * (1.0 - score)));
    let lead =
        if score == 1.0 { "all".into() } else { format!("{lead:.0} ± {:.0}", 1.96 * deviation * slope) };
    println!("| {level} | +{wins} ={draws} -{losses} | {lead} |");
}
