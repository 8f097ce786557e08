//! A game goes on exactly where it was left, and a finished one is never changed.

use std::time::Duration;

use ferz_chess::Color;
use ferz_play::{Command, GameId, Phase, Reason, Refusal, Seat, Session, Strength, Variant};
use tempfile::TempDir;

use crate::saving::open;
use crate::{PATIENCE, Seated, setup};

const FIRST: GameId = GameId(1);

fn pair(folder: &TempDir) -> Seated {
    Seated::start(setup(Seat::Both, None), Some(open(folder)))
}

/// Opens the first game as the store has it, which is all that a kill leaves.
fn reopen(folder: &TempDir) -> Seated {
    let (wake, woken) = std::sync::mpsc::channel();
    Seated { session: Session::resume(open(folder), Some(FIRST), move || _ = wake.send(())).unwrap(), woken }
}

#[test]
fn redo_an_offer_and_a_flip_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let game = pair(&folder);
    let played = game.play("e4 e5 Nf3").moves;
    for command in [Command::Undo, Command::Undo, Command::Flip, Command::OfferDrawAs(Color::White)] {
        game.send(command);
    }
    let again = reopen(&folder);
    let now = again.session.snapshot();
    assert_eq!(now.undone, played[1..]);
    assert_eq!((now.draw_offer, now.orientation), (Some(Color::White), Color::Black));
    again.send(Command::Redo);
    assert_eq!(again.send(Command::Redo).moves, played);
}

#[test]
fn the_coach_still_asks_and_ferz_still_waits() {
    let folder = tempfile::tempdir().unwrap();
    let mut terms = setup(Seat::White, Some("rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2"));
    terms.coach = true;
    let game = Seated::start(terms, Some(open(&folder)));
    let warning = game.play("Qh5").warning;
    assert!(warning.is_some());
    let now = reopen(&folder).session.snapshot();
    assert_eq!((now.phase, &now.warning, now.moves.len()), (Phase::Warning, &warning, 1));

    // Cut off while the coach was still looking.
    let mut record = open(&folder).load(FIRST).unwrap();
    record.pending.coach = Some(String::new());
    open(&folder).save(&mut record).unwrap();
    let again = reopen(&folder);
    assert_eq!(again.until(|now| now.phase != Phase::Checking).phase, Phase::Warning);
    again.send(Command::KeepMove);
    assert_eq!(reopen(&folder).session.snapshot().warning, None);
}

#[test]
fn a_running_clock_is_in_the_store_before_the_next_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut terms = setup(Seat::Both, None);
    terms.time_control = "1h".parse().ok();
    let game = Seated::start(terms, Some(open(&folder)));
    game.play("e4");
    let (thought, pause) = (Duration::from_millis(400), Duration::from_millis(50));
    let spent = || open(&folder).load(FIRST).unwrap().pending.spent;
    let polls = PATIENCE.as_millis() / pause.as_millis();
    assert!((0..polls).inspect(|_| std::thread::sleep(pause)).any(|_| spent() >= thought));

    let again = reopen(&folder);
    assert!(again.session.snapshot().clocks.unwrap().left[1] <= Duration::from_secs(3600) - thought);
    again.play("e5");
    assert!(open(&folder).load(FIRST).unwrap().moves[1].elapsed >= Some(thought));
}

#[test]
fn taking_back_a_finished_game_leaves_it_as_it_ended() {
    for (moves, last) in
        [("f3 e5 g4", Command::Type("Qh4".into())), ("f3 e5 g4 Nc6", Command::ResignAs(Color::White))]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut terms = setup(Seat::Both, None);
        terms.time_control = "1h+5".parse().ok();
        let game = Seated::start(terms, Some(open(&folder)));
        game.play(moves);
        let ended = game.send(last);
        let stored = || open(&folder).game(FIRST).unwrap().to_string();
        let pgn = stored();
        game.send(Command::Undo);
        game.send(Command::Undo);
        drop(game);
        assert_eq!(stored(), pgn);
        assert_eq!(open(&folder).latest_unfinished().unwrap(), None);

        let game = reopen(&folder);
        let now = game.session.snapshot();
        assert_eq!((now.moves.len(), now.reopened, now.clocks.unwrap().running), (2, ended.ending, None));
        game.send(Command::Redo);
        let now = game.send(Command::Redo);
        assert_eq!((now.ending, now.reopened, &now.moves), (ended.ending, None, &ended.moves));
        assert_eq!(stored(), pgn);

        game.send(Command::Undo);
        let branched = game.play("d5");
        assert_eq!((branched.id, branched.reopened), (Some(GameId(2)), None));
        assert_eq!(open(&folder).load(GameId(2)).unwrap().moves.len(), 4);
        assert_eq!((stored(), reopen(&folder).session.snapshot().phase), (pgn, Phase::Over));
    }
}

#[test]
fn two_people_say_who_resigns_or_offers() {
    let game = Seated::start(setup(Seat::Both, None), None);
    game.play("e4");
    for command in [Command::Resign, Command::OfferDraw] {
        assert_eq!(game.session.send(command), Err(Refusal::WhichSide));
    }
    assert_eq!(game.send(Command::OfferDrawAs(Color::White)).draw_offer, Some(Color::White));
    let ending = game.send(Command::ResignAs(Color::White)).ending.unwrap();
    assert_eq!((ending.winner, ending.reason), (Some(Color::Black), Reason::Resignation));

    let game = Seated::start(setup(Seat::White, None), None);
    assert_eq!(game.session.send(Command::ResignAs(Color::Black)), Err(Refusal::NotYourSide));
}

#[test]
fn a_command_for_an_earlier_stage_does_nothing() {
    let game = Seated::start(setup(Seat::Both, None), None);
    let stage = game.play("e4 e5").stage;
    let twice = [(); 2].map(|()| game.session.send_at(stage, Command::Undo));
    assert_eq!(twice, [Ok(()), Err(Refusal::Overtaken)]);
    assert_eq!(game.session.snapshot().moves.len(), 1);
}

#[test]
fn a_rematch_has_the_games_own_terms_and_new_lots() {
    let mut given = setup(Seat::Random, Some("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"));
    (given.strength, given.time_control) = (Strength::Elo(600), "5m+3".parse().ok());
    let mut shuffled = setup(Seat::Both, None);
    shuffled.variant = Variant::Chess960;
    let mut odds = setup(Seat::Black, None);
    odds.odds = "queen".parse().ok();
    for mut terms in [given, shuffled, odds] {
        let game = Seated::start(terms.clone(), None);
        let now = game.until(|now| now.phase == Phase::Person);
        game.play(&now.position.san(now.legal_moves[0]));
        terms.seed = None;
        assert_eq!(game.session.rematch(), terms);
    }
}
