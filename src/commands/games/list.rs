//! `ferz games list` and `find`.

use std::io::{BufWriter, IsTerminal, Write};

use anyhow::Result;
use ferz_store::{Store, Summary};

use super::filter::Filter;
use crate::terminal;

const SCREENFUL: u64 = 20;
const LONGEST_NAME: usize = 24;

#[derive(clap::Args, Default)]
pub struct Args {
    /// At most this many games [default: 20 on a terminal, otherwise all]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Pass over this many first
    #[arg(long, value_name = "N", default_value_t)]
    offset: u64,
    /// Print only the number of games
    #[arg(long, conflicts_with_all = ["limit", "offset"])]
    count: bool,
    /// One JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(store: &Store, args: Args) -> Result<()> {
    let is_for_person = std::io::stdout().is_terminal() && !args.json;
    let mut query = args.filter.query()?;
    query.offset = args.offset;
    query.limit = if args.count { Some(0) } else { args.limit.or(is_for_person.then_some(SCREENFUL)) };
    let page = store.find(&query)?;
    let mut out = BufWriter::new(terminal::stdout());
    match (args.count, args.json) {
        (true, true) => writeln!(out, "{{\"games\":{}}}", page.total)?,
        (true, false) => writeln!(out, "{}", page.total)?,
        (false, true) => {
            for game in &page.games {
                writeln!(out, "{}", serde_json::to_string(game)?)?;
            }
        }
        (false, false) => write_table(&mut out, &page.games, is_for_person)?,
    }
    out.flush()?;
    let seen = args.offset.saturating_add(page.games.len() as u64);
    if let Some(not_found) = page.not_found {
        eprintln!("ferz: {not_found}");
    } else if is_for_person && !args.count && page.total == 0 {
        eprintln!("No games found in {}.", store.path().display());
    } else if is_for_person && !args.count && seen < page.total {
        eprintln!("{} more; go on with --offset {seen}", page.total - seen);
    }
    Ok(())
}

fn write_table(mut out: impl Write, games: &[Summary], has_heading: bool) -> std::io::Result<()> {
    let widest = |width: fn(&Summary) -> usize, least| games.iter().map(width).fold(least, usize::max);
    let id = widest(|game| game.id.to_string().len(), "Game".len());
    let white = widest(|game| game.white.chars().count(), "White".len()).min(LONGEST_NAME);
    let black = widest(|game| game.black.chars().count(), "Black".len()).min(LONGEST_NAME);
    let mut row = |[number, date, first, second, result, moves, opening]: [&str; 7]| {
        let line = format!(
            "{number:>id$}  {date:10.10}  {first:white$.white$}  {second:black$.black$}  {result:7}  {moves:>5}  {opening}"
        );
        writeln!(out, "{}", line.replace(char::is_control, " ").trim_end())
    };
    if has_heading && !games.is_empty() {
        row(["Game", "Date", "White", "Black", "Result", "Moves", "Opening"])?;
    }
    games.iter().try_for_each(|game| {
        let variant = Some(game.variant.as_str()).filter(|&variant| variant != "chess");
        let opening: Vec<_> =
            [variant, game.eco.as_deref(), game.opening.as_deref()].into_iter().flatten().collect();
        let (id, moves) = (game.id.to_string(), game.plies.div_ceil(2).to_string());
        row([&id, &game.date, &game.white, &game.black, &game.result, &moves, &opening.join(" ")])
    })
}
