//! `ferz games explore`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use ferz_chess::{CastlingMode, Position};
use ferz_store::{Explored, Store, Summary};
use serde_json::json;

use super::filter::{Filter, with_bar};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Under each move, its top games
    #[arg(long)]
    top: bool,
    /// Under each move, its games, share and score in each year
    #[arg(long)]
    years: bool,
    /// One JSON object for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(store: &Store, args: &Args) -> Result<()> {
    let mut query = args.filter.query()?;
    let found = with_bar(|progress, _| {
        query.progress = Some(progress.clone());
        store.explore_games(&query)
    })??;
    if found.moves.is_empty() {
        eprintln!(
            "ferz: {}",
            found.not_found.as_deref().unwrap_or("no such game goes on from that position")
        );
        return Ok(());
    }
    let mut out = BufWriter::new(terminal::stdout());
    if !args.json {
        writeln!(out, "Move       Games  White  Draws  Black  Score  Rating  Perf.  Last")?;
    }
    for explored in &found.moves {
        match args.json {
            true => writeln!(out, "{}", as_json(&found.position, explored))?,
            false => write_move(&mut out, &found.position, explored, args)?,
        }
    }
    Ok(out.flush()?)
}

fn as_json(position: &Position, explored: &Explored) -> serde_json::Value {
    let mode = if position.needs_chess960() { CastlingMode::Chess960 } else { CastlingMode::Standard };
    let tally = explored.tally;
    json!({
        "move": tally.mv.to_uci(mode).to_string(),
        "san": position.san(tally.mv).to_string(),
        "games": tally.games,
        "white": tally.white_wins,
        "draws": tally.draws,
        "black": tally.black_wins,
        "score": explored.score,
        "mean_rating": explored.mean_rating,
        "performance": explored.performance,
        "last_played": explored.last_played.map(|date| date.to_string()),
        "top_games": explored.top_games,
        "years": explored.years,
    })
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.0}%", 100.0 * share))
}

fn write_move(mut out: impl Write, position: &Position, explored: &Explored, args: &Args) -> Result<()> {
    let tally = explored.tally;
    let counts = [tally.white_wins, tally.draws, tally.black_wins];
    let finished = Some(counts.iter().sum::<u64>()).filter(|&games| games > 0);
    let [white, draws, black] =
        counts.map(|count| percent(finished.map(|games| count as f64 / games as f64)));
    let [rating, performance] = [explored.mean_rating, explored.performance]
        .map(|it| it.map_or("-".into(), |rating| rating.to_string()));
    let last = explored.last_played.map_or("-".into(), |date| date.to_string().replace(".??", ""));
    let (san, games, score) = (position.san(tally.mv).to_string(), tally.games, percent(explored.score));
    writeln!(
        out,
        "{san:7} {games:>8} {white:>6} {draws:>6} {black:>6} {score:>6} {rating:>7} {performance:>6}  {last}"
    )?;
    for year in explored.years.iter().filter(|_| args.years) {
        let (share, score) = (percent(Some(year.share)), percent(year.score));
        writeln!(
            out,
            "  {:<5} {:>8} {:>20} {score:>6}",
            year.year,
            year.games,
            format!("{share} of the year")
        )?;
    }
    for Summary { id, white, black, white_elo, black_elo, result, date, .. } in
        explored.top_games.iter().filter(|_| args.top)
    {
        let [white, black] =
            [(white, white_elo), (black, black_elo)].map(|(name, rating)| rated(name, *rating));
        writeln!(
            out,
            "{}",
            format!("  game {id}: {white} - {black}, {result}, {date}").replace(char::is_control, " ")
        )?;
    }
    Ok(())
}

fn rated(name: &str, rating: Option<u16>) -> String {
    rating.map_or(name.into(), |rating| format!("{name} ({rating})"))
}
