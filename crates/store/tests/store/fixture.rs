//! `version-1.sqlite` was written by the first release. Every later one must read all of it, so it never changes.

use std::time::Duration;

use ferz_chess::{Color, Position};
use ferz_score::Score;
use ferz_store::{Ending, EventKind, GameId, Import, Reason, Source, Store};

use crate::{after, find, play};

const IMPORTED: &str =
    "[White \"Réti\"]\n[Mine \"kept\"]\n\n{intro} 1. e4 $1 (1. d4 d5 (1... Nf6)) 1... c5 {sharp} 1/2-1/2";
const CHESS960: &str = "k7/8/8/8/8/8/8/5KR1 w G - 0 1";

#[test]
fn a_version_1_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sqlite");
    std::fs::write(&path, include_bytes!("version-1.sqlite")).unwrap();
    let mut store = Store::open(path).unwrap();
    assert_eq!(find(&store, |_| {}), [4, 3, 2, 1]);

    let mated = store.load(GameId(1)).unwrap();
    assert_eq!((mated.white.as_str(), mated.black.as_str()), ("Ada", "Ferz 800"));
    assert_eq!(mated.replay().position(), &after("f3 e5 g4 Qh4#").into());
    assert_eq!(mated.ending, Some(Ending { winner: Some(Color::Black), reason: Reason::Checkmate }));
    assert_eq!(mated.settings["level"], "800");
    assert_eq!(mated.clocks, Some([290, 295].map(Duration::from_secs)));
    let reply = &mated.moves[1];
    assert_eq!((reply.score, reply.depth), (Some(Score::Centipawns(60)), Some(9)));
    assert_eq!(
        (reply.clock, reply.elapsed),
        (Some(Duration::from_millis(298_500)), Some(Duration::from_millis(1500)))
    );
    assert_eq!(
        reply.second_choice,
        Some((after("f3").parse_san("d5").unwrap().into(), Score::Centipawns(45)))
    );
    assert_eq!(mated.moves[3].score, Some(Score::Mate(1)));
    let events: Vec<_> = mated.events().iter().map(|e| (e.kind, e.side, e.ply, e.detail.as_str())).collect();
    assert_eq!(events, [(EventKind::Hint, Color::White, 2, "Nc3")]);

    assert_eq!(store.pgn(GameId(2)).unwrap(), IMPORTED.parse().unwrap());
    assert!(!store.import(&[Import::new(&IMPORTED.parse().unwrap())]).unwrap()[0].is_new);
    assert_eq!(find(&store, |query| query.player = Some("RÉTI".into())), [2]);
    assert_eq!(find(&store, |query| query.opening = Some("B20".into())), [2]);

    let castled = store.load(GameId(3)).unwrap();
    assert!(castled.chess960 && castled.source == Source::Gui && castled.moves[0].mv.is_castle());
    assert_eq!(find(&store, |query| query.position = CHESS960.parse().ok()), [3]);

    assert_eq!(find(&store, |query| query.position = Some(after("e4 e6 e5 d5"))), [4]);
    let first = store.explore(&Position::START).unwrap()[0];
    assert_eq!((first.mv.to_string(), first.games, first.draws), ("e2e4".into(), 2, 1));
    let known = store.recall(&Position::START, 2).unwrap().unwrap();
    assert_eq!(
        (known.depth(), known.lines.len(), known.engine.as_str(), known.network),
        (5, 2, "Ferz 0.1.0", 7)
    );

    let mut unfinished = store.load(store.latest_unfinished().unwrap().unwrap()).unwrap();
    play(&mut unfinished, "exd6");
    assert_eq!(store.save(&mut unfinished).unwrap(), GameId(4));
}
