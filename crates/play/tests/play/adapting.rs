//! The level that follows the person's results.

use ferz_play::{Command, Seat, Setup, Strength};
use ferz_store::{Discardable, Store};

use crate::{Seated, setup};

#[test]
fn the_level_follows_each_rated_game_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::open(folder.path().join("games.sqlite")).unwrap();
    let lose = |change: &dyn Fn(&mut Setup), moves: &str| {
        let mut setup = setup(Seat::White, None);
        (setup.strength, setup.adaptive) = (Strength::Elo(1000), true);
        change(&mut setup);
        let game = Seated::start(setup, Some(store()));
        game.play(moves);
        let end = game.send(Command::Resign);
        (game, end)
    };
    let rating = || store().own_rating().unwrap().map(|own| (own.rating, own.games));

    lose(&|_| {}, "a3");
    lose(&|setup| setup.adaptive = false, "a3 h3");
    lose(
        &|setup| setup.start_from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w - - 0 1").unwrap(),
        "a3 h3",
    );
    assert_eq!(rating(), None);

    let (game, end) = lose(&|_| {}, "a3 h3 b3");
    assert_eq!(end.notice.unwrap().to_string(), "Your rating is now 852 (-148).");
    // Taking it back and losing again is the same game.
    game.send(Command::Undo);
    game.play("c3");
    game.send(Command::Resign);
    assert_eq!(rating(), Some((852, 1)));

    let (_, second) = lose(&|_| {}, "a3 h3");
    assert_eq!((second.setup.strength, second.names[1].as_str()), (Strength::Elo(850), "Ferz 850"));
    assert!(rating().unwrap().0 < 800);
    store().discard(Discardable::Game(second.id.unwrap())).unwrap();
    assert_eq!(rating(), Some((852, 1)));
}
