use std::time::Duration;

use ferz_play::{Command, GameId, Phase, Seat};
use ferz_store::{EventKind, Store};
use tempfile::TempDir;

use crate::{Seated, setup};

pub fn open(folder: &TempDir) -> Store {
    Store::open(folder.path().join("games.sqlite")).unwrap()
}

#[test]
fn everything_is_saved_as_it_happens_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let mut terms = setup(Seat::White, None);
    (terms.name, terms.time_control) = (Some("Ada".into()), "1h+600".parse().ok());
    let game = Seated::start(terms, Some(open(&folder)));
    game.play("e4 Nf3");
    game.send(Command::Undo);
    game.session.send(Command::Type("Ke3".into())).unwrap_err();
    game.send(Command::Hint);
    let before = game.play("d3");

    let stored = open(&folder).load(GameId(1)).unwrap();
    assert_eq!(stored.replay().moves(), before.game.moves());
    assert_eq!((stored.white.as_str(), stored.black.as_str()), ("Ada", "Ferz 2000"));
    assert!(stored.moves[1].score.is_some() && stored.moves[1].second_choice.is_some());
    assert_eq!(stored.moves[0].clock, Some(Duration::from_secs(4200)));
    assert_eq!(stored.settings["network"].len(), 8);
    drop(game);

    let after = Seated::resume(open(&folder)).session.snapshot();
    assert_eq!((after.moves, after.phase), (before.moves, Phase::Person));
    assert_eq!(after.setup, before.setup);
    assert_eq!(after.clocks.unwrap().left[1].as_millis(), before.clocks.unwrap().left[1].as_millis());
    let kinds: Vec<_> =
        open(&folder).load(GameId(1)).unwrap().events().iter().map(|event| event.kind).collect();
    use EventKind::{Hint, IllegalMove, Resumption, Suspension, TakeBack};
    assert_eq!(kinds, [TakeBack, IllegalMove, Hint, Suspension, Resumption, Suspension]);
}

#[test]
fn a_game_that_goes_on_in_two_places_becomes_two_games() {
    let folder = tempfile::tempdir().unwrap();
    let first = Seated::start(setup(Seat::Both, None), Some(open(&folder)));
    first.play("e4");
    let (idle, second) = (Seated::resume(open(&folder)), Seated::resume(open(&folder)));
    assert_eq!(second.play("c5").id, Some(GameId(1)));
    drop(idle);
    let forked = first.play("e5");
    assert_eq!((forked.id, forked.save_error), (Some(GameId(2)), None));
    assert!(forked.notice.unwrap().to_string().contains("game 2"));
    let reply = |id| open(&folder).load(GameId(id)).unwrap().moves[1].mv.to_string();
    assert_eq!([reply(1), reply(2)], ["c7c5", "e7e5"]);
}

#[test]
fn a_game_without_a_move_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    drop(Seated::start(setup(Seat::White, None), Some(open(&folder))));
    assert_eq!(open(&folder).latest_unfinished().unwrap(), None);
}
