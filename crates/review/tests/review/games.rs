//! Whole games: verdicts, the annotated PGN and the page.

use ferz_formats::pgn::{self, Eval};
use ferz_review::{Cancelled, Flaw, Review, Verdict};
use ferz_search::{Searcher, Signals};

use crate::{NODES, review};

const LEGAL: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

#[test]
fn verdicts_agree_with_themselves() {
    let review = review(LEGAL);
    let verdict = |ply: usize| review.moves[ply - 1].verdict;
    assert_eq!([1, 9, 10, 12, 13].map(verdict), {
        use Verdict::*;
        [Book, Brilliant, Blunder, Forced, Best]
    });
    assert_eq!(review.moves[9].reason.as_deref(), Some("Allows mate in 2: 6. Bxf7+ Ke7 7. Nd5#."));
    assert!(review.moves[8].reason.as_ref().unwrap().starts_with("Gives up the queen on d1"));
    assert_eq!((review.moves[9].score, review.moves[12].score), (Eval::Mate(2), Eval::Mate(0)));
    for mv in review.moves.iter().filter(|mv| mv.verdict.is_fault()) {
        assert!(mv.best != mv.san && mv.reason.is_some() && !mv.line.is_empty(), "{mv:?}");
    }
    assert!(review.accuracy.white > review.accuracy.black);
}

#[test]
fn a_named_opening_can_still_be_a_blunder() {
    assert_eq!(review("1. f3 e5 2. g4 Qh4# 0-1").moves[2].verdict, Verdict::Blunder);
}

#[test]
fn odd_games_have_a_review_for_each_move() {
    let chess960 =
        "[Variant \"Chess960\"]\n[FEN \"1r2k3/pppp4/8/8/8/8/PPPP4/1R2K3 b Bb - 0 9\"]\n\n9... O-O-O *";
    for (text, moves) in [("[Event \"None\"]\n\n*", 0), ("1. e4 -- 2. d4 Nf6 *", 4), (chess960, 1)] {
        let review = review(text);
        assert_eq!(review.moves.len(), moves);
        assert!(review.annotated().moves().eq(review.game.moves()));
        assert!(review.html().ends_with("</html>\n"));
    }
    let review = review(chess960);
    assert_eq!((review.moves[0].uci.unwrap().to_string(), review.accuracy.white), ("e8b8".into(), None));
}

#[test]
fn a_review_can_be_stopped_and_repeats_on_a_used_searcher() {
    let (game, mut searcher, signals) = (LEGAL.parse().unwrap(), Searcher::new(), Signals::new());
    let mut heard = Vec::new();
    let stopped = Review::of(&game, &mut searcher, NODES, &signals, |done, plies| {
        heard.push((done, plies));
        if done == 2 {
            signals.stop();
        }
    });
    assert_eq!((stopped.err(), heard), (Some(Cancelled), vec![(1, 13), (2, 13)]));
    let again = Review::of(&game, &mut searcher, NODES, &Signals::new(), |_, _| {}).unwrap();
    assert_eq!(again.moves, review(LEGAL).moves);
}

const OWN_WORK: &str = "[White \"Me\"]\n[Annotator \"Coach\"]\n\n{Before} 1. e4 {[%clk 0:03:00] Mine} e5 2. Bc4 \
    (2. Nf3 $1 {Sounder} Nc6 (2... d6)) Nc6 3. Qh5 Nf6 $6 {Ferz: my engine} 4. Qxf7# 1-0";

#[test]
fn the_users_work_stays_and_ours_does_not_pile_up() {
    let once = review(OWN_WORK).annotated().to_string();
    let flat = once.replace('\n', " ");
    for kept in [
        "[Annotator \"Coach\"]",
        "{Before}",
        "{[%clk 0:03:00] Mine}",
        "(2. Nf3 $1 {Sounder} 2... Nc6 (2... d6))",
        "Nf6 $6 $18 {Ferz: my engine} {[%eval #1]} {Ferz: Blunder. Allows mate in 1",
    ] {
        assert!(flat.contains(kept), "{kept} in {once}");
    }
    assert_eq!(review(&once).annotated().to_string(), once);
    // Other programs join comments when they save a game.
    let joined = review(&flat.replace("} {", " ")).annotated().to_string();
    assert_eq!([joined.matches("Ferz: Blunder").count(), joined.matches("my engine").count()], [1, 1]);
}

#[test]
fn a_variation_that_the_user_has_added_to_is_theirs() {
    let mut game = review(OWN_WORK).annotated();
    let ours = game.main_line().nth(4).unwrap().children().nth(1).unwrap().next().unwrap().id();
    game.add_comment(ours, "I looked at this");
    assert_eq!(review(&game.to_string()).annotated(), game);
}

#[test]
fn another_engines_evaluations_are_left_alone() {
    let game = review("1. e4 {[%eval 7.77]} e5 *").annotated();
    let evals: Vec<_> = game.main_line().map(|node| node.eval()).collect();
    assert_eq!(evals, [Some(Eval::Centipawns(777)), None]);
}

#[test]
fn text_from_the_game_stays_text() {
    let mut game: pgn::Game = "1. e4 {</script><script>alert(1)</script><!--} *".parse().unwrap();
    for tag in ["White", "Event", "Date", "WhiteElo"] {
        game.set_tag(tag, "</title></noscript><img src=x>\u{1b}[31m");
    }
    let review = Review::of(&game, &mut Searcher::new(), NODES, &Signals::new(), |_, _| {}).unwrap();
    let page = review.html();
    assert!(!page.contains("<img") && page.contains("&lt;img src=x&gt;") && page.contains("alert(1)"));
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(!review.summary().contains('\u{1b}'));
}

#[test]
fn a_game_that_went_on_is_judged_as_going_on() {
    let fifty = "[FEN \"3r2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 w - - 99 90\"]\n\n90. Rd1";
    let hung = &review(&format!("{fifty} Rxd1+ 91. Kh2 Rd2 0-1")).moves[0];
    assert_eq!((hung.verdict, hung.position.halfmove_clock()), (Verdict::Blunder, 99));
    assert_eq!(review(&format!("{fifty} 0-1")).moves[0].verdict, Verdict::Blunder);
    assert!(!review(&format!("{fifty} 1/2-1/2")).moves[0].verdict.is_fault());

    let thrice = "[FEN \"6k1/5pp1/7p/8/8/7P/5PP1/2R3K1 b - - 0 40\"]\n\n\
        40... Kh7 41. Rd1 Kg8 42. Rc1 Kh7 43. Rd1 Kg8 44. Rc1";
    assert!(review(&format!("{thrice} Kh7 45. Rc7 *")).moves.iter().all(|mv| !mv.verdict.is_error()));
    assert_eq!(review(&format!("{thrice} 1/2-1/2")).moves[7].verdict, Verdict::Blunder);
}

#[test]
fn a_slower_mate_is_no_fault_and_every_fault_costs_accuracy() {
    let slower = review("[FEN \"8/3Q4/8/7k/8/3K4/8/8 w - - 0 1\"]\n\n1. Qh3+ *");
    assert!(!slower.moves[0].verdict.is_fault(), "{:?}", slower.moves[0]);
    let missed = review("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ke2 *");
    assert!(missed.moves[0].verdict.is_error() && missed.accuracy.white < Some(70.0), "{missed:?}");
}

#[test]
fn a_threat_that_was_there_before_the_move_is_named() {
    let overlooked = &review("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 b5 5. h3 *").moves[8];
    let reason = overlooked.reason.as_deref().unwrap();
    assert!(reason.starts_with("Overlooks the threat of 5... bxa4."), "{reason}");
    assert_eq!(overlooked.flaw, Some(Flaw::Threat));
    assert_eq!(review("1. e4 e5 2. Ba6 *").moves[2].flaw, None);
}

#[test]
fn a_line_promotes_to_a_queen_unless_less_is_more() {
    let promotions = |fen: &str, san: &str| {
        let mv = review(&format!("[FEN \"{fen}\"]\n\n{san} *")).moves.remove(0);
        let sans = mv.best_line.into_iter().chain(mv.line).map(|san| san.to_string());
        sans.filter_map(|san| san.split_once('=')?.1.chars().next()).collect::<String>()
    };
    for file in ["P7", "1P6", "2P5", "3P4", "4P3"] {
        let taken_at_once = promotions(&format!("6r1/{file}/8/7k/8/8/1K6/8 w - - 0 1"), "1. Kb3");
        assert!(taken_at_once.chars().all(|piece| piece == 'Q'), "{file}: {taken_at_once}");
    }
    assert!(promotions("8/2q1P1k1/8/8/8/8/PP6/K7 w - - 0 1", "1. a3").starts_with('N'));
}
