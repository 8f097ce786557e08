//! The CPU time, under Linux, of what each screen of the repertoire and of a preparation asks for.
//!
//! `cargo run --release -p ferz-prepare --example screens GAMES.pgn`. The first 10,000 games become one player's, with
//! each colour in turn, and the first ten moves of the next 4,000 a repertoire of as many chapters.

use std::error::Error;

use ferz_chess::{Color, Game, Position};
use ferz_formats::pgn;
use ferz_prepare::Habits;
use ferz_repertoire::{Games, Repertoire};
use ferz_store::{Import, Importer, Order, Query, Store};

const ROUNDS: u32 = 5;
const TICK_MILLISECONDS: u32 = 10;

fn cpu_ticks() -> u32 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("this needs Linux");
    stat.split(' ').skip(13).take(2).flat_map(str::parse::<u32>).sum()
}

fn time<T, E: std::fmt::Debug>(name: &str, mut work: impl FnMut() -> Result<T, E>) {
    let before = cpu_ticks();
    (0..ROUNDS).for_each(|_| _ = work().unwrap());
    println!("{:>5} ms  {name}", (cpu_ticks() - before) * TICK_MILLISECONDS / ROUNDS);
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = pgn::Reader::open(std::env::args().nth(1).ok_or("GAMES.pgn")?)?.flatten();
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("games.sqlite");
    let (mut store, open) = (Store::open(&path)?, || Store::open(&path));
    store.add_own_name("Ada")?;
    let mut importer = Importer::new(&mut store);
    for (number, mut game) in games.by_ref().take(10_000).enumerate() {
        game.set_tag(["White", "Black"][number % 2], "Ada");
        importer.add(Import::new(&game))?;
    }
    importer.flush()?;
    let empty = Repertoire::load(&store, Color::White)?;
    let (mut draft, mut last) = (empty.draft(), Game::default());
    for game in games.take(4000) {
        last = Game::default();
        game.moves().flatten().take(20).try_for_each(|mv| last.play(mv))?;
        draft.add_chapter("Line", &last);
    }
    let mut repertoire = draft.save(&mut store)?;
    println!(
        "{} positions, {} to remember",
        repertoire.lines().stops().len(),
        repertoire.lines().own_stops().count()
    );

    let mut own = Games { query: Query::own(), player: None };
    time("reading the repertoire, once after a start", || Repertoire::load(&open()?, Color::White));
    time("the moves played from the start", || own.moves_from(&open()?, Color::White, &Position::START));
    time("gaps", || repertoire.lines().gaps(&open()?, &own, 50));
    own.query.order = Order::Date;
    time("where the games left it", || repertoire.lines().outings(&open()?, &own));
    time("refuted moves", || repertoire.refuted(&open()?));
    time("a preparation from 5,000 games", || {
        let store = open()?;
        Habits::of(&store, "Ada", Color::Black, Query::default())?.0.report(&store, repertoire.lines())
    });
    time("a step through it", || Habits::of(&open()?, "Ada", Color::Black, Query::default()));
    time("adding a move", || {
        let _ = last.play(last.position().legal_moves()[0]);
        let mut draft = repertoire.draft();
        draft.add_line(&last, None);
        draft.save(&mut store).map(|changed| repertoire = changed)
    });
    Ok(())
}
