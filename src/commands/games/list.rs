//! `ferz games list` and `find`.

use std::io::{BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use ferz_store::{Order, Scope, Store, Summary};

use super::filter::{Filter, with_bar};
use crate::terminal;

const SCREENFUL: u64 = 20;
const LONGEST_NAME: usize = 24;
/// A longer list is laid out so many lines at a time.
const MOST_HELD: usize = 20_000;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Which come first: the latest, the highest, the longest, or names from A
    #[arg(long, value_enum, value_name = "KEY", default_value_t)]
    sort: Key,
    /// The other way round
    #[arg(long)]
    reverse: bool,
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

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Key {
    #[default]
    #[value(alias = "id")]
    Added,
    Date,
    White,
    Black,
    Event,
    #[value(alias = "eco")]
    Opening,
    #[value(alias = "rating")]
    Elo,
    WhiteElo,
    BlackElo,
    Result,
    #[value(alias = "plies", alias = "length")]
    Moves,
}

impl From<Key> for Order {
    fn from(key: Key) -> Self {
        match key {
            Key::Added => Self::Added,
            Key::Date => Self::Date,
            Key::White => Self::White,
            Key::Black => Self::Black,
            Key::Event => Self::Event,
            Key::Opening => Self::Opening,
            Key::Elo => Self::Elo,
            Key::WhiteElo => Self::WhiteElo,
            Key::BlackElo => Self::BlackElo,
            Key::Result => Self::Result,
            Key::Moves => Self::Moves,
        }
    }
}

/// `usual` is where it looks unless a flag says.
pub fn run(store: &Store, args: &Args, usual: Scope) -> Result<()> {
    let is_for_person = std::io::stdout().is_terminal() && !args.json;
    let mut query = args.filter.query()?;
    if query.scope == Scope::All {
        query.scope = usual;
    }
    (query.order, query.reversed, query.offset) = (args.sort.into(), args.reverse, args.offset);
    query.limit = if args.count { Some(0) } else { args.limit.or(is_for_person.then_some(SCREENFUL)) };
    let mut out = BufWriter::new(terminal::stdout());
    let mut write = |games: Vec<Summary>| match args.json {
        true => games.iter().try_for_each(|game| writeln!(out, "{}", serde_json::to_string(game)?)),
        false => write_table(&mut out, &games, is_for_person),
    };
    let (mut held, mut written) = (Vec::new(), Ok(()));
    let page = with_bar(|progress, bar| {
        query.progress = Some(progress.clone());
        store.find_each(&query, |game| {
            held.push(game);
            if held.len() == MOST_HELD {
                bar.finish_and_clear();
                written = write(std::mem::take(&mut held));
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    })??;
    written.and_then(|()| write(held))?;
    match (args.count, args.json) {
        (true, true) => writeln!(out, "{{\"games\":{}}}", page.total)?,
        (true, false) => writeln!(out, "{}", page.total)?,
        (false, _) => {}
    }
    out.flush()?;
    let seen = args.offset.saturating_add(query.limit.unwrap_or(u64::MAX));
    if let Some(not_found) = page.not_found {
        eprintln!("ferz: {not_found}");
    } else if is_for_person && !args.count && page.total == 0 {
        let is_narrow = query.scope == Scope::Own && !store.collections()?.is_empty();
        let hint = if is_narrow { " \"ferz games find\" looks in the collections too." } else { "" };
        eprintln!("No games found in {}.{hint}", store.path().display());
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
    // Scripts have read these lines by their columns, so only a person gets the ratings.
    let has_ratings = has_heading && games.iter().any(|game| game.white_elo.or(game.black_elo).is_some());
    let mut row = |[number, date, first, second, result, moves, opening]: [&str; 7], ratings: [&str; 2]| {
        let [one, two] =
            ratings.map(|rating| if has_ratings { format!(" {rating:>4}") } else { String::new() });
        let line = format!(
            "{number:>id$}  {date:10.10}  {first:white$.white$}{one}  {second:black$.black$}{two}  {result:7}  {moves:>5}  {opening}"
        );
        writeln!(out, "{}", line.replace(char::is_control, " ").trim_end())
    };
    if has_heading && !games.is_empty() {
        row(["Game", "Date", "White", "Black", "Result", "Moves", "Opening"], ["Elo"; 2])?;
    }
    games.iter().try_for_each(|game| {
        let variant = Some(game.variant.as_str()).filter(|&variant| variant != "chess");
        let opening: Vec<_> =
            [variant, game.eco.as_deref(), game.opening.as_deref()].into_iter().flatten().collect();
        let (id, moves) = (game.id.to_string(), game.plies.div_ceil(2).to_string());
        let [one, two] =
            [game.white_elo, game.black_elo].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        row(
            [&id, &game.date, &game.white, &game.black, &game.result, &moves, &opening.join(" ")],
            [&one, &two],
        )
    })
}
