//! The words for each kind of fault. The lines are given, so that a new network changes nothing here.

use ferz_chess::Game;
use ferz_locale::Language;
use ferz_review::{Flaw, Reason, Tactic, explain};
use ferz_search::{Limits, Line, Score, Searcher};

use Score::{Centipawns, Mate};

fn line(game: &Game, moves: &str, score: Score) -> Line {
    let mut line = Searcher::new().search(game, &Limits::depth(1)).lines.remove(0);
    let mut played = game.clone();
    line.moves = moves.split(' ').map(|san| played.play_san(san).expect(san)).collect();
    line.score = score;
    line
}

fn reason(fen: &str, played: (&str, Score), best: (&str, Score)) -> Option<Reason> {
    let game = Game::new(fen.parse().unwrap());
    let reason = explain(&game, &line(&game, played.0, played.1), &line(&game, best.0, best.1))?;
    for &language in Language::ALL {
        reason.sentences.iter().for_each(|sentence| drop(sentence.try_text(language).unwrap()));
    }
    Some(reason)
}

#[test]
fn each_tactic_that_a_move_allows_is_named_with_its_squares_and_its_line() {
    for (fen, played, best, tactic, text) in [
        (
            "4k3/7p/5n2/8/8/8/7P/3RK3 b - - 0 1",
            "Nd5 Rxd5 Ke7",
            "Ke7",
            Tactic::HangingPiece,
            "Hangs the knight on d5, which nothing defends. White wins a knight with 2. Rxd5.",
        ),
        (
            "3rk3/7p/8/8/3N4/4P3/8/4K3 b - - 0 1",
            "Rxd4 exd4 Ke7",
            "Ke7",
            Tactic::HangingPiece,
            "Hangs the rook on d4, which nothing defends. White wins a rook for a knight with 2. exd4.",
        ),
        (
            "3rk3/6bp/8/8/3N4/4P3/8/4K3 b - - 0 1",
            "Rxd4 exd4 Bxd4 Ke2",
            "Ke7",
            Tactic::BadTrade,
            "A bad trade on d4. White wins a rook for a knight and a pawn with 2. exd4 Bxd4.",
        ),
        (
            "r3k3/7p/8/3N4/8/8/4P3/4K3 b - - 0 1",
            "h6 Nc7+ Kd7 Nxa8 h5",
            "Kd7",
            Tactic::Fork,
            "Allows a fork: after 2. Nc7+, the knight on c7 attacks the rook on a8 and the king on e8. \
             White wins a rook with 2. Nc7+ Kd7 3. Nxa8.",
        ),
        (
            "4k3/3q3p/8/8/P7/8/8/4KB2 b - - 0 1",
            "h6 Bb5 h5 Bxd7+ Kxd7 a5",
            "Kf8",
            Tactic::Pin,
            "Allows a pin: after 2. Bb5, the queen on d7 is pinned to the king on e8. \
             White wins the queen for a bishop with 2. Bb5 h5 3. Bxd7+ Kxd7.",
        ),
        (
            "r3k3/p7/8/8/8/8/8/4K2R b - - 0 1",
            "a6 Rh8+ Kd7 Rxa8 a5",
            "Kd7",
            Tactic::Skewer,
            "Allows a skewer: after 2. Rh8+, the rook on h8 attacks the king on e8, with the rook on a8 behind it. \
             White wins a rook with 2. Rh8+ Kd7 3. Rxa8.",
        ),
        (
            "3q2k1/p7/8/8/8/3B4/8/3RK3 b - - 0 1",
            "a6 Bh7+ Kxh7 Rxd8 a5",
            "Qe8+",
            Tactic::DiscoveredAttack,
            "Allows a discovered attack: after 2. Bh7+, the rook on d1 has an open line to the queen on d8. \
             White wins the queen for a bishop with 2. Bh7+ Kxh7 3. Rxd8.",
        ),
        (
            "4k3/p6q/8/8/4N3/8/8/K3R3 b - - 0 1",
            "a6 Nf6+ Kf7 Nxh7 a5",
            "Kd8",
            Tactic::DoubleCheck,
            "Allows a double check: after 2. Nf6+, the rook on e1 and the knight on f6 both give check. \
             White wins the queen with 2. Nf6+ Kf7 3. Nxh7.",
        ),
        (
            "4k3/7p/8/8/8/1P6/b1P5/2K5 b - - 0 1",
            "h6 Kb2 h5 Kxa2 h4",
            "Bxb3",
            Tactic::TrappedPiece,
            "Lets a piece be trapped: after 2. Kb2, the bishop on a2 is attacked and has no safe square. \
             White wins a bishop with 2. Kb2 h5 3. Kxa2.",
        ),
        (
            "6k1/p5p1/5n2/3b2B1/8/8/8/3RK3 b - - 0 1",
            "a6 Bxf6 gxf6 Rxd5 a5",
            "Be6",
            Tactic::RemovedDefender,
            "Allows the removal of a defender: 2. Bxf6 takes a defender of the bishop on d5. \
             White wins a knight with 2. Bxf6 gxf6 3. Rxd5.",
        ),
        (
            "8/1P6/2k4p/8/8/8/8/4K3 b - - 0 1",
            "h5 b8=Q h4",
            "Kc7",
            Tactic::Promotion,
            "Allows a promotion. White promotes a pawn with 2. b8=Q.",
        ),
    ] {
        let reason = reason(fen, (played, Centipawns(-500)), (best, Centipawns(0))).unwrap();
        assert_eq!((reason.text.as_str(), reason.tactic, reason.is_missed), (text, Some(tactic), false));
    }
}

#[test]
fn a_missed_chance_shows_the_best_line() {
    let fen = "r3k3/7p/8/3N4/8/8/4P3/4K3 w - - 0 1";
    let fork = reason(fen, ("e3 Kd7", Centipawns(-200)), ("Nc7+ Kd7 Nxa8 h5", Centipawns(300))).unwrap();
    assert!(
        fork.text.starts_with("Misses a fork") && fork.text.contains("White would win a rook"),
        "{fork:?}"
    );
    assert_eq!((fork.is_missed, fork.line.len()), (true, 3));
    let mate =
        reason("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", ("Ke2 h6", Centipawns(300)), ("Ra8#", Mate(1))).unwrap();
    assert_eq!(mate.text, "Misses a back-rank mate in 1: 1. Ra8#.");
}

#[test]
fn stalemate_outranks_the_mate_that_was_missed() {
    let reason = reason("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", ("Qf7", Centipawns(0)), ("Qf8#", Mate(1))).unwrap();
    assert_eq!(reason.text, "Stalemate: Black is not in check and has no legal move.");
    assert_eq!(reason.tactic, Some(Tactic::Stalemate));
}

#[test]
fn a_tactic_that_the_best_move_only_softens_is_owned_up_to() {
    let fen = "r3k3/7p/8/3N2B1/8/8/4P3/4K3 b - - 0 1";
    let best = ("h6 Nc7+ Kd7 Nxa8 hxg5 e4", Centipawns(-300));
    let reason = reason(fen, ("h5 Nc7+ Kd7 Nxa8 h4", Centipawns(-800)), best).unwrap();
    assert!(reason.text.ends_with("White gets this after 1... h6 too, but gains less in all."), "{reason:?}");
}

#[test]
fn nothing_is_invented() {
    let start = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let quiet = reason(start, ("a3 Nf6", Centipawns(-120)), ("Nf3 Nc6", Centipawns(20))).unwrap();
    assert_eq!(quiet.text, "With 2. Nf3, the game is level (+0.2). Now Black is clearly better (-1.2).");
    // A lost right to castle is not why a whole queen's worth has gone.
    let deep = reason(start, ("Ke2 Nf6", Centipawns(-900)), ("Nf3 Nc6", Centipawns(20))).unwrap();
    assert_eq!([quiet.flaw, deep.flaw], [None; 2]);
    // A line that stops in the middle of an even trade has won nothing.
    let trade = reason(start, ("d4 exd4", Centipawns(-60)), ("Nf3 Nc6", Centipawns(20))).unwrap();
    // Nor does a fork explain the move if the best line suffers it too.
    let fen = "r3k3/7p/8/3N4/8/8/4P3/4K3 b - - 0 1";
    let both =
        reason(fen, ("h6 Nc7+ Kd7 Nxa8", Centipawns(-500)), ("h5 Nc7+ Kd7 Nxa8", Centipawns(-300))).unwrap();
    assert_eq!([quiet.tactic, trade.tactic, both.tactic], [None; 3]);
    assert_eq!(reason(start, ("d4", Centipawns(20)), ("Nf3", Centipawns(20))), None);
}

#[test]
fn material_is_counted_where_the_line_is_quiet() {
    let fen = "6k1/p4ppp/2b5/8/1N6/2r5/P4PPP/1R4K1 b - - 0 1";
    let lose = |line| reason(fen, (line, Centipawns(-150)), ("Be4 Re1", Centipawns(0))).unwrap();
    // The piece is taken back at once, only after a check, or not yet when the line ends.
    for line in ["h6 Nxc6 Rxc6 h3", "h6 Nxc6 Rc1+ Rxc1 Kh7", "h6 Nxc6"] {
        assert!(!lose(line).text.contains("wins a bishop with"), "{line}");
    }
    assert_eq!(lose("h6 Nxc6 g6 h3 Rxc6 a3").tactic, None);
    let fen = "6k1/p4ppp/2b5/8/1N6/8/r4PPP/1R4K1 b - - 0 1";
    let hung = reason(fen, ("a5 Nxc6 h6 h3", Centipawns(-300)), ("Be4 Re1", Centipawns(0))).unwrap();
    assert!(hung.text.ends_with("White wins a bishop with 2. Nxc6."), "{hung:?}");
}

#[test]
fn a_quiet_fault_is_told_by_what_it_changes_on_the_board() {
    const OPEN_GAME: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    for (fen, played, best, flaw, text) in [
        (OPEN_GAME, "Ke2 Nf6", "Nf3 Nc6", Flaw::KingSafety, "Loses the right to castle: 2. Ke2."),
        (
            OPEN_GAME,
            "Qg4 Nf6 Qe2",
            "Nf3 Nc6 a3",
            Flaw::PassivePiece,
            "Lets a piece be driven away: 2... Nf6 attacks the queen on g4.",
        ),
        (
            "q5k1/5ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1",
            "g4 h6",
            "h3 h6",
            Flaw::KingSafety,
            "Weakens the king: after 1. g4, the king on g1 has no pawn close by on the g-file.",
        ),
        (
            "6k1/2p4p/8/8/3p4/8/2P4P/6K1 w - - 0 1",
            "c4 c5 Kf2",
            "Kf2 c5 Ke2",
            Flaw::PassedPawn,
            "Allows a passed pawn: after 1. c4, no pawn can stop the pawn on d4.",
        ),
        (
            "r5k1/ppp2ppp/8/8/1b6/2N5/PPP2PPP/R5K1 w - - 0 1",
            "h3 Bxc3 bxc3 h6",
            "Nd5 Bd6 h3 h6",
            Flaw::WeakPawn,
            "Weakens the pawns: after 1. h3 Bxc3 2. bxc3, the pawn on c3 is doubled.",
        ),
        (
            "r5k1/ppp2ppp/8/8/8/1N6/PPP2PPP/5RK1 w - - 0 1",
            "Na1 h6",
            "Nd4 h6",
            Flaw::PassivePiece,
            "Leaves a piece passive: after 1. Na1, the knight on a1 has at most one safe square to go to.",
        ),
        (
            "3rk3/ppp5/8/8/8/8/PP6/4K2R w - - 0 1",
            "Rh8+ Ke7 Rxd8 Kxd8",
            "Ke2 Ke7 a3 a6",
            Flaw::Exchange,
            "Goes into a pawn ending: 1. Rh8+ Ke7 2. Rxd8 Kxd8.",
        ),
    ] {
        let reason = reason(fen, (played, Centipawns(-120)), (best, Centipawns(20))).unwrap();
        assert_eq!((reason.sentences[0].to_string().as_str(), reason.flaw), (text, Some(flaw)));
    }
}

#[test]
fn a_flaw_that_the_best_line_has_too_is_no_reason() {
    let fen = "r5k1/ppp2ppp/8/8/1b6/2N5/PPP2PPP/R5K1 w - - 0 1";
    let both =
        reason(fen, ("h3 Bxc3 bxc3 h6", Centipawns(-120)), ("g3 Bxc3 bxc3 h6", Centipawns(20))).unwrap();
    assert_eq!(both.flaw, None);
}

#[test]
fn a_capture_that_pays_on_its_square_is_no_bad_trade() {
    let mut game =
        Game::new("r3kb1r/ppqnppp1/2p2n2/4N2p/3P2b1/2P3P1/PP1BBP1P/RN1Q1RK1 b kq - 0 10".parse().unwrap());
    game.play_san("Nxe5").unwrap();
    let played = line(&game, "dxe5 Qxe5 Re1", Centipawns(-150));
    let reason = explain(&game, &played, &line(&game, "Bf4 Bxe2 Qxe2 e6 Bxe5", Centipawns(50))).unwrap();
    assert_ne!(reason.tactic, Some(Tactic::BadTrade), "{reason:?}");
}
