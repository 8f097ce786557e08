//! The WinBoard protocol, and faults that engines have really had with it.

use crate::{BACK_RANK_MATE, Gui, TWO_ROOK_MATE, after};

fn piped(script: &str) -> String {
    crate::piped(&format!("xboard\n{script}"))
}

fn moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("move ")).collect()
}

#[test]
fn features_are_declared_and_pong_follows_the_move() {
    let output = piped("protover 2\nnew\nst 0.1\ngo\nping 7");
    assert!(["ping=1", "setboard=1", "sigint=0", "done=1"].iter().all(|feature| output.contains(feature)));
    assert!(moves(&output).len() == 1 && output.ends_with("pong 7\n"));
}

#[test]
fn every_clock_form_gives_a_move() {
    for clock in [
        "level 0 0:01 0.05\ntime 50",
        "level 40 0:02 0",
        "level 0 0:58 0.5\ntime 5800\nst 0.05",
        "sd 3",
        "time -5",
    ] {
        assert_eq!(moves(&piped(&format!("new\n{clock}\nusermove e2e4"))).len(), 1, "{clock}");
    }
    let output = piped("new\nnps 1\nst 3000\npost\ngo");
    assert!(
        output.lines().rev().nth(1).unwrap().split_whitespace().nth(3).unwrap().starts_with("300"),
        "{output}"
    );
}

#[test]
fn chess960_castling_is_read_and_written_as_san() {
    let start = "new\nvariant fischerandom\nforce\nsetboard k7/8/8/8/8/8/8/5KR1 w G - 0 1";
    assert_eq!(
        piped(&format!("{start}\nusermove O-O\nusermove a8b8\nusermove f1f7\nusermove b8a8\nusermove g1h1")),
        ""
    );
    let only_castling_mates = "setboard 4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1";
    assert_eq!(moves(&piped(&format!("{start}\n{only_castling_mates}\nsd 3\ngo"))), ["O-O"]);
}

#[test]
fn a_draw_is_not_claimed_a_ply_early() {
    let script =
        |clock: u32| piped(&format!("hard\nforce\nsetboard 7k/8/8/8/8/8/8/KR6 w - - {clock} 90\nsd 4\ngo"));
    assert!(moves(&script(98)).len() == 1 && !script(98).contains("draw") && !script(98).contains("1/2"));
    assert!(script(99).starts_with("offer draw\nmove ") && script(99).contains("1/2-1/2 {"));
}

#[test]
fn mate_scores_count_moves_and_mate_is_announced() {
    assert!(piped(&format!("force\npost\nsetboard {TWO_ROOK_MATE}\nsd 6\ngo")).contains(" 100002 "));
    assert!(piped(&format!("force\nsetboard {BACK_RANK_MATE}\nsd 3\ngo")).starts_with("move a1a8\n1-0 {"));
}

#[test]
fn no_move_is_accepted_after_a_bad_position() {
    let output =
        piped("setboard 8/8/8/8/8/8/8/8 w - - 0 1\nusermove e2e4\nnew\nforce\nusermove e2e4\nusermove e2e4");
    let starts: Vec<&str> =
        output.lines().map(|line| line.split([':', '(']).next().unwrap().trim()).collect();
    assert_eq!(starts, ["tellusererror Illegal position", "Illegal move", "Illegal move"]);
}

#[test]
fn undo_and_remove_take_moves_back() {
    assert_eq!(piped("new\nforce\ne2e4\nundo\nd2d4\nd7d5\nremove\nd2d4"), "");
    assert!(piped("new\nforce\nundo").starts_with("Error ("));
    assert_eq!(moves(&piped("new\nsd 2\nusermove e2e4\nremove\nusermove e2e4")).len(), 2);
}

#[test]
fn move_now_moves_and_force_does_not() {
    assert_eq!(moves(&piped("new\nst 9999\ngo\n?")).len(), 1);
    assert_eq!(piped("new\nst 9999\ngo\nforce\nping 1"), "pong 1\n");
}

#[test]
fn it_ponders_gives_hints_and_answers_the_reply() {
    let mut gui = Gui::start("xboard\nnew\nhard\npost\nsd 7\nusermove e2e4");
    gui.until("move ");
    assert!(gui.line_with("(").contains(')'));
    gui.send("hint");
    let hint = gui.line_with("Hint: ");
    gui.send(&format!("usermove {}", after(&hint, "Hint:")));
    assert!(!gui.until("move ").concat().contains("Illegal"));
}

#[test]
fn analysis_follows_moves_and_exclusions() {
    let mut gui = Gui::start(&format!("xboard\nforce\nsetboard {BACK_RANK_MATE}\nanalyze"));
    assert!(gui.line_with("100001").ends_with("Ra8#"));
    gui.send(".\nexclude a1a8\nping 1");
    assert!(gui.until("pong 1").concat().contains("stat01:"));
    assert!(!gui.line_with(" ").contains("Ra8"));
    gui.send("exit\nping 2");
    assert!(!gui.until("pong 2").iter().any(|line| line.starts_with("move")));
}

#[test]
fn it_takes_a_draw_or_resigns_only_when_losing() {
    let play = |fen: &str, then: &str| piped(&format!("force\nsetboard {fen}\nsd 5\n{then}"));
    let rook_down = "4k3/pp6/8/8/8/8/PP6/R3K3";
    assert!(play(&format!("{rook_down} b"), "go\ndraw").ends_with("offer draw\n"));
    assert!(!play(&format!("{rook_down} w"), "go\ndraw").contains("offer draw"));
    let three_moves = "option ResignBelow=-100\ngo\nusermove e1d1\nusermove d1e1";
    assert!(play(&format!("{rook_down} b"), three_moves).ends_with("resign\n"));
    assert!(!play(&format!("{rook_down} b"), "go\nusermove e1d1\nusermove d1e1").contains("resign"));
}

#[test]
fn edit_sets_up_a_position() {
    assert_eq!(moves(&piped("new\nforce\nedit\n#\nKe1\nRa1\nc\nKg8\nPf7\nPg7\nPh7\n.\nsd 3\ngo")), ["a1a8"]);
}

#[test]
fn the_book_is_listed_and_settings_are_checked() {
    assert!(piped("new\nbk").lines().next().unwrap().ends_with('%'));
    assert_eq!(moves(&piped("memory 64\ncores 2\noption Move Overhead=0\nnew\nsd 5\ngo")).len(), 1);
    assert!(piped("egtpath syzygy /no/tables").contains("/no/tables"));
    assert!(
        piped("variant crazyhouse\nfrobnicate")
            .starts_with("Error (unsupported variant): variant crazyhouse\nError (unknown command)")
    );
}

#[test]
fn a_null_move_passes_and_can_be_taken_back() {
    assert_eq!(
        piped("new\nforce\ne2e4\n@@@@\nd2d4\nusermove @@@@\nundo\nremove\ne7e5\nundo\nundo\ne2e4"),
        ""
    );
    assert_eq!(piped("new\nforce\ne2e4\nf7f6\nd1h5\n@@@@"), "Illegal move (in check): @@@@\n");
    assert_eq!(
        moves(&piped(&format!("new\nforce\nsetboard {BACK_RANK_MATE}\n@@@@\nsd 3\nplayother\n@@@@"))),
        ["a1a8"]
    );
}

#[test]
fn each_declared_variant_is_the_protocols_own_or_is_set_up() {
    let features = piped("protover 2");
    let names = features.split_once("variants=\"").unwrap().1.split_once('"').unwrap().0;
    for name in names.split(',').filter(|name| !["normal", "fischerandom"].contains(name)) {
        let reply = piped(&format!("new\nvariant {name}"));
        let ["setup", _, _, fen] = reply.trim().splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{reply}")
        };
        let output = piped(&format!("new\nvariant {name}\nforce\nsetboard {fen}\nsd 1\ngo"));
        assert_eq!(output, piped(&format!("new\nvariant {name}\nsd 1\ngo")));
        assert_eq!(moves(&output).len(), 1, "{output}");
    }
    assert_eq!(piped("new\nvariant giveaway"), "Error (unsupported variant): variant giveaway\n");
}

#[test]
fn raumschach_is_played_on_a_flat_board_with_its_moves_marked() {
    let output = piped("new\nvariant raumschach\nsd 1\nlift a2\nusermove f2a7");
    assert!(output.contains("\nhighlight 10/10/10/10/10/10/10/10/10/10/10/10/Y9/10/10\n"), "{output}");
    assert!(ferz_protocol::xboard::raumschach::move_from_flat(moves(&output)[0]).is_some());
}

#[test]
fn locked_pawns_are_offered_as_a_draw_and_not_claimed() {
    let output = piped("force\nsetboard 8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1\nsd 2\ngo");
    assert!(output.starts_with("offer draw\nmove ") && !output.contains("1/2"), "{output}");
}

#[test]
fn edit_gives_castling_rights_in_chess960() {
    assert_eq!(piped("new\nvariant fischerandom\nforce\nedit\n#\nKb1\nRh1\nc\nKa8\n.\nusermove O-O"), "");
}

#[test]
fn a_gui_that_rejects_debug_gets_no_comments() {
    let script = "option EvalFile=crates/nn/ferz.nn";
    assert!(piped(script).starts_with("# "));
    assert_eq!(piped(&format!("rejected debug\n{script}")), "");
}
