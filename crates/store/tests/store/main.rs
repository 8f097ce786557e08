//! The store, through its public interface.

mod analysis;
mod boards;
mod collections;
mod damage;
mod files;
mod fixture;
mod games;
mod puzzles;
mod searching;
mod upgrading;

use ferz_chess::{Game, Position};
use ferz_store::{GameId, Import, MoveRecord, Query, Record, Source, Store};
use tempfile::TempDir;

fn new_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path().join("games.sqlite")).unwrap();
    (folder, store)
}

fn play(record: &mut Record, moves: &str) {
    let mut game = record.replay();
    record.moves.extend(moves.split_whitespace().map(|san| MoveRecord::new(game.play_san(san).unwrap())));
}

fn record(moves: &str) -> Record {
    let mut record = Record::new(Source::Play, Position::START);
    play(&mut record, moves);
    record
}

fn after(moves: &str) -> Position {
    *Game::position(&record(moves).replay().to_chess().unwrap())
}

fn import(store: &mut Store, pgn: &str) -> GameId {
    store.import(&[Import::new(&pgn.parse().unwrap())]).unwrap()[0].id
}

fn find(store: &Store, set: impl FnOnce(&mut Query)) -> Vec<i64> {
    let mut query = Query::default();
    set(&mut query);
    store.find(&query).unwrap().games.iter().map(|game| game.id.0).collect()
}
