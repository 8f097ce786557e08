use std::time::Duration;

use ferz_chess::{Color, Square};
use ferz_play::{Command, Ending, Error, Phase, Reason, Refusal, Seat, Session, Strength, Variant};
use ferz_search::Score;

use crate::{Seated, setup};

fn ending(winner: Option<Color>, reason: Reason) -> Option<Ending> {
    Some(Ending { winner, reason })
}

#[test]
fn two_people_play_to_mate_take_it_back_and_replay_it() {
    let game = Seated::start(setup(Seat::Both, None), None);
    let mated = game.play("f3 e5 g4 Qh4");
    assert_eq!(
        (mated.ending, mated.check),
        (ending(Some(Color::Black), Reason::Checkmate), Some(Square::E1.into()))
    );
    assert_eq!(game.session.send(Command::Resign), Err(Refusal::GameOver));
    let reopened = game.send(Command::Undo);
    assert_eq!((reopened.phase, reopened.undone[0].san.as_str()), (Phase::Person, "Qh4#"));
    assert_eq!(game.send(Command::Redo).ending, mated.ending);
}

#[test]
fn against_ferz_a_take_back_is_a_whole_move_and_a_seed_repeats() {
    let start = || {
        let mut setup = setup(Seat::Black, None);
        setup.strength = Strength::Elo(600);
        let game = Seated::start(setup, None);
        assert!(!game.until(|now| now.phase == Phase::Person).can_undo);
        let played = game.play("g6 Bg7");
        (game, played.moves)
    };
    let (game, moves) = start();
    assert_eq!(start().1, moves);
    assert_eq!(game.send(Command::Undo).moves, moves[..3]);
    assert_eq!(game.send(Command::Redo).moves, moves);
}

#[test]
fn a_hint_and_the_evaluation_come_while_ferz_ponders() {
    let mut setup = setup(Seat::Black, Some("1r4k1/1r3ppp/8/8/8/8/P7/7K w - - 0 1"));
    (setup.strength, setup.ponder, setup.move_time) = (Strength::Full, true, Duration::from_millis(50));
    let game = Seated::start(setup, None);
    game.until(|now| now.phase == Phase::Person);
    let hint = game.send(Command::Hint).hint.unwrap();
    game.send(Command::ShowEvaluation(true));
    let evaluation = game.until(|now| now.evaluation.is_some()).evaluation.unwrap();
    assert!(matches!(evaluation.score, Score::Centipawns(..-300) | Score::Mate(..0)), "{evaluation}");
    assert!(evaluation.line.starts_with("1... "));
    assert_eq!(game.send(Command::ShowEvaluation(false)).evaluation, None);
    assert_eq!(game.play(&hint.san).moves.len(), 3);
}

#[test]
fn move_now_ends_a_long_think() {
    let mut setup = setup(Seat::Black, Some("rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBNR w KQkq -"));
    (setup.strength, setup.move_time) = (Strength::Full, Duration::from_secs(3600));
    let game = Seated::start(setup, None);
    assert_eq!(game.session.send(Command::Type("e5".into())), Err(Refusal::NotYourTurn));
    assert_eq!(game.send(Command::MoveNow).moves.len(), 1);
    assert_eq!(game.session.send(Command::MoveNow), Err(Refusal::NotThinking));
}

#[test]
fn the_coach_warns_of_a_blunder_and_of_nothing_else() {
    let mut setup = setup(Seat::Both, None);
    setup.coach = true;
    let game = Seated::start(setup, None);
    let warning = game.play("e4 Nf6 Qh5").warning.unwrap();
    assert_eq!(warning.text, "Your queen on h5 can be taken by the knight on f6.");
    assert_eq!(game.session.send(Command::Type("Nxh5".into())), Err(Refusal::CoachIsWaiting));
    assert_eq!(game.send(Command::Undo).moves.len(), 2);
    game.play("Qh5");
    assert_eq!(game.send(Command::KeepMove).phase, Phase::Person);
    assert!(game.play("a6").warning.unwrap().text.contains("won material"));
}

#[test]
fn draws_are_offered_declined_accepted_and_claimed() {
    let offer = |fen, contempt| {
        let mut setup = setup(Seat::White, fen);
        setup.contempt = contempt;
        Seated::start(setup, None).send(Command::OfferDraw)
    };
    let level = Some("6k1/r4pp1/7p/8/8/7P/1R3PP1/6K1 w - - 0 60");
    assert!(offer(None, 0).notice.unwrap().to_string().contains("declines"));
    assert_eq!(offer(level, 0).ending, ending(None, Reason::Agreement));
    assert_eq!(offer(level, 100).ending, None);
    assert_eq!(offer(Some("3qk3/8/8/8/8/8/8/4K3 w - - 0 60"), 0).ending, None);

    let game = Seated::start(setup(Seat::Both, None), None);
    game.send(Command::OfferDrawAs(Color::White));
    assert_eq!(game.play("Nf3").draw_offer, Some(Color::White));
    assert_eq!(game.play("Nf6 Ng1 Ng8").draw_offer, None);
    assert_eq!(game.session.send(Command::AcceptDraw), Err(Refusal::NoOffer));
    assert_eq!(game.session.send(Command::ClaimDraw), Err(Refusal::NoClaim));
    game.play("Nf3 Nf6 Ng1 Ng8");
    assert_eq!(game.send(Command::ClaimDraw).ending, ending(None, Reason::ThreefoldRepetition));
}

#[test]
fn a_fallen_flag_loses_unless_mate_is_impossible() {
    for (fen, winner) in
        [("3qk3/8/8/8/8/8/8/4K3 w - -", None), ("4k3/7p/8/8/8/8/8/1N2K3 w - -", Some(Color::White))]
    {
        let mut setup = setup(Seat::Both, Some(fen));
        setup.time_control = "0.02".parse().ok();
        let game = Seated::start(setup, None);
        game.play("Ke2");
        assert_eq!(game.until(|now| now.phase == Phase::Over).ending, ending(winner, Reason::Time));
    }
}

#[test]
fn resigning_is_a_draw_if_the_opponent_could_never_win() {
    for (fen, winner) in
        [("4k3/8/8/8/8/8/8/3QK3 w - -", None), ("4k3/7p/8/8/8/8/8/3QK3 w - -", Some(Color::Black))]
    {
        let game = Seated::start(setup(Seat::White, Some(fen)), None);
        assert_eq!(game.send(Command::Resign).ending, ending(winner, Reason::Resignation));
    }
}

#[test]
fn locking_the_pawns_ends_the_game() {
    let game = Seated::start(setup(Seat::Both, Some("8/8/k7/p1p1p1p1/P1P1P3/6P1/8/K7 w - -")), None);
    assert_eq!(game.play("g4").ending, ending(None, Reason::DeadPosition));
}

#[test]
fn a_draw_is_claimed_with_the_intended_move() {
    let repeated = ending(None, Reason::ThreefoldRepetition);
    let game = Seated::start(setup(Seat::Both, None), None);
    let due = game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(due.claiming_move.unwrap().san, "Ng8");
    assert_eq!(game.session.send(Command::ClaimDrawWith("e5".into())), Err(Refusal::NoClaim));
    let claimed = game.send(Command::ClaimDrawWith("Ng8".into()));
    assert_eq!((claimed.ending, claimed.moves.len()), (repeated, 8));
    game.send(Command::Undo);
    assert_eq!(game.send(Command::ClaimDraw).ending, repeated);

    let game = Seated::start(setup(Seat::White, Some("3qk3/8/8/8/8/8/8/4K3 w - - 99 80")), None);
    assert_eq!(game.send(Command::OfferDraw).ending, ending(None, Reason::FiftyMoves));
}

#[test]
fn a_start_has_no_chess960_right_in_standard_chess() {
    let game =
        Seated::start(setup(Seat::Both, Some("r4rk1/pppq1ppp/8/8/8/8/PPPQ1PPP/R5K1 w KQkq - 0 1")), None);
    assert_eq!(game.session.pgn().tag("FEN"), Some("r4rk1/pppq1ppp/8/8/8/8/PPPQ1PPP/R5K1 w - - 0 1"));
}

#[test]
fn a_game_starts_from_pgn_or_a_shuffle_but_not_from_mate() {
    let mut terms = setup(Seat::White, None);
    (terms.strength, terms.move_time) = (Strength::Full, Duration::from_millis(1));
    terms.start_from_pgn(&ferz_formats::pgn::AnyGame::parse("1. f3 e5 2. g4 *").unwrap()).unwrap();
    let mated = Seated::start(terms.clone(), None).until(|now| now.phase == Phase::Over);
    terms.start = Some(mated.game);
    assert!(matches!(Session::start(terms, None, || {}), Err(Error::AlreadyOver(_))));

    let mut terms = setup(Seat::Both, None);
    terms.variant = Variant::Chess960;
    let game = Seated::start(terms, None);
    assert_ne!(game.session.snapshot().position, ferz_variants::Position::START);
    assert_eq!(game.session.pgn().tag("Variant"), Some("Chess960"));
}
