//! Times the insights of 10,000 games: `many_reviews FROM.sqlite NEW.sqlite`. The games are copies of those that have
//! a review in the first store, with other rivals and dates.

use std::time::Instant;

use ferz_insights::{Selection, Survey, Whose, keep, kept};
use ferz_store::{Import, Query, Store};

const GAMES: usize = 10_000;
const RUNS: usize = 9;

fn fill(from: &Store, store: &mut Store) -> Result<(), ferz_store::Error> {
    let (names, mut samples) = (from.own_names()?, Vec::new());
    for game in from.find(&Query::default())?.games {
        samples.extend(kept(from, game.id, &from.pgn(game.id)?)?.zip(names.side(&game)));
    }
    names.names().iter().try_for_each(|name| store.add_own_name(name))?;
    let copies: Vec<_> = (samples.into_iter().cycle().zip(0..GAMES))
        .map(|((mut review, side), number)| {
            let date =
                format!("{}.{:02}.{:02}", 2015 + number / 1008, 1 + number / 84 % 12, 1 + number / 3 % 28);
            review.game.set_tag(side.pick("Black", "White"), &format!("Rival {number}"));
            review.game.set_tag("Date", &date);
            review
        })
        .collect();
    let ids = store.import(&copies.iter().map(|review| Import::new(&review.game)).collect::<Vec<_>>())?;
    ids.iter().zip(&copies).try_for_each(|(imported, review)| keep(store, imported.id, review))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [from, path] = [1, 2].map(|place| std::env::args_os().nth(place).ok_or("name two stores"));
    let (from, path) = (from?, path?);
    if !std::fs::exists(&path)? {
        fill(&Store::open(from)?, &mut Store::open(&path)?)?;
    }
    let (mut times, mut games) = (Vec::new(), 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        games = Survey::of(&mut Store::open(&path)?, &Whose::Own)?.insights(Selection::default()).games;
        times.push(start.elapsed());
    }
    times.sort();
    println!("{games} games: {:.0?} at best, {:.0?} in the middle", times[0], times[RUNS / 2]);
    Ok(())
}
