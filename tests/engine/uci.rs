//! The UCI protocol, and faults that engines have really had with it.

use ferz_chess::{Game, Position};

use crate::{BACK_RANK_MATE, Gui, TWO_ROOK_MATE, after, piped};

fn is_first_move(text: &str) -> bool {
    Position::START.parse_uci(text).is_ok()
}

fn has_no_move(lines: &[String]) -> bool {
    !lines.iter().any(|line| line.starts_with("bestmove"))
}

#[test]
fn a_stop_in_the_same_write_is_not_lost() {
    let output = piped(&"position startpos\ngo infinite\nstop\n".repeat(100));
    let moves: Vec<_> = output.lines().filter(|line| line.starts_with("bestmove")).collect();
    assert!(moves.len() == 100 && moves.iter().all(|line| is_first_move(after(line, "bestmove"))));
}

#[test]
fn an_infinite_search_waits_for_stop_even_after_a_mate_or_with_a_book() {
    let mut gui = Gui::start(&format!(
        "setoption name OwnBook value true\nposition fen {BACK_RANK_MATE}\ngo infinite depth 9"
    ));
    gui.until("info depth 9 ");
    gui.send("isready");
    assert!(has_no_move(&gui.until("readyok")));
    gui.send("stop");
    assert_eq!(gui.line_with("bestmove"), "bestmove a1a8");
}

#[test]
fn no_option_ends_an_analysis_or_a_ponder_search() {
    for go in ["go infinite", "go ponder wtime 900 btime 900"] {
        let mut gui = Gui::start(go);
        let mut lines = gui.until("info depth 3 ");
        gui.send("setoption name MultiPV value 2");
        lines.extend(gui.until(" multipv 2 "));
        gui.send(
            "setoption name Hash value 2\nsetoption name Threads value 2\nsetoption\nuci\neval\nisready",
        );
        lines.extend(gui.until("readyok"));
        lines.extend(gui.until(" multipv 2 "));
        assert!(has_no_move(&lines), "{lines:#?}");
        gui.send("stop\nisready\ngo depth 1 searchmoves h2h3");
        let rest = gui.until("bestmove h2h3").concat();
        assert_eq!(rest.matches("bestmove").count(), 2);
    }
}

#[test]
fn isready_is_answered_while_the_search_goes_on() {
    let mut gui = Gui::start("go infinite\nisready");
    let mut lines = gui.until("readyok");
    lines.extend(gui.until("info depth 1"));
    assert!(has_no_move(&lines));
}

#[test]
fn the_end_of_input_lets_bounded_searches_finish_and_stops_others() {
    let output = piped("go depth 8\nposition startpos moves e2e4\ngo depth 9");
    assert!(output.matches("bestmove").count() == 2 && output.contains("info depth 9 "));
    for unbounded in
        ["go infinite", "go", "go ponder wtime 900 btime 900", "go depth 200\ngo depth 200\nquit"]
    {
        assert!(is_first_move(after(&piped(unbounded), "bestmove")));
    }
}

#[test]
fn option_names_ignore_case_and_paths_keep_their_spaces() {
    assert!(piped("setoption name syzygypath value /no/my  tb\r").contains("folder /no/my  tb: "));
}

#[cfg(target_os = "linux")]
#[test]
fn the_hash_table_is_paid_for_before_readyok() {
    let mut gui = Gui::start("setoption name Hash value 300\nisready");
    gui.until("readyok");
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", gui.child.id())).unwrap().replace('\t', " ");
    assert!(after(&status, "VmRSS:").parse::<u32>().unwrap() > 300 * 1024);
}

#[test]
fn odd_clocks_still_give_a_move() {
    for clock in [
        "wtime 900 btime -40",
        "wtime -3 btime 900",
        "wtime 3000000000 depth 2",
        "wtime 1 btime 9000 winc 2000 binc 2000",
        "btime 100",
        "movetime 0",
        "nodes 1",
        "depth 0",
    ] {
        let output = piped(&format!("go {clock}"));
        assert!(is_first_move(after(&output, "bestmove")) && output.contains(" score cp "), "{clock}");
    }
}

#[test]
fn a_finished_position_has_a_score_and_no_move() {
    for (fen, score) in
        [("R5k1/5ppp/8/8/8/8/8/4K3 b - -", "score mate 0"), ("7k/5Q2/6K1/8/8/8/8/8 b - -", "score cp 0")]
    {
        let output = piped(&format!("position fen {fen}\ngo depth 3"));
        assert!(
            output.contains(score) && ["(none)", "0000"].contains(&after(&output, "bestmove")),
            "{output}"
        );
    }
}

#[test]
fn a_claimable_draw_at_the_root_still_gives_a_move() {
    let output = piped(&format!("position startpos moves {}\ngo depth 3", "b1c3 b8c6 c3b1 c6b8 ".repeat(2)));
    assert!(is_first_move(after(&output, "bestmove")));
}

#[test]
fn mate_lines_are_whole_even_from_a_warm_table() {
    let output = piped(&format!(
        "setoption name MultiPV value 2\nposition fen {TWO_ROOK_MATE}\ngo depth 8\ngo depth 8"
    ));
    let last: Vec<_> = output.lines().filter(|line| line.starts_with("info depth 8 ")).collect();
    assert_eq!(last.len(), 4);
    for line in last {
        let mut game = Game::new(TWO_ROOK_MATE.parse().unwrap());
        line.split_once(" pv ").unwrap().1.split(' ').for_each(|mv| _ = game.play_uci(mv).unwrap());
        assert!(
            line.contains("score mate 2 ") && game.ply() == 3 && game.position().is_checkmate(),
            "{line}"
        );
    }
}

#[test]
fn searchmoves_mate_and_nodes_are_obeyed() {
    let output = piped("go searchmoves a2a3 h2h3 depth 4");
    assert!(["a2a3", "h2h3"].contains(&after(&output, "bestmove")) && after(&output, "info depth") == "4");
    assert_eq!(after(&piped(&format!("position fen {TWO_ROOK_MATE}\ngo mate 2")), "score mate"), "2");
    assert!(piped("position fen 4k3/8/8/8/8/8/8/4KN2 w - -\ngo mate 1").contains("bestmove"));
    assert!((20_000..20_010).contains(&after(&piped("go nodes 20000"), "nodes").parse::<u32>().unwrap()));
}

#[test]
fn ucinewgame_forgets_everything() {
    let output = piped(&"ucinewgame\nposition startpos\ngo nodes 20000\n".repeat(2));
    let summary = |line: &str| {
        line.split_once(" nps ").map(|(head, rest)| format!("{head} {}", rest.split_once(" pv ").unwrap().1))
    };
    let lines: Vec<String> = output.lines().filter_map(summary).collect();
    assert_eq!(lines[..lines.len() / 2], lines[lines.len() / 2..]);
}

#[test]
fn win_draw_loss_is_shown_only_on_request() {
    assert!(!piped("go depth 3").contains("wdl"));
    let output = piped("setoption name UCI_ShowWDL value true\ngo depth 3");
    let chances = output.rsplit_once(" wdl ").unwrap().1.split(' ').take(3);
    assert_eq!(chances.map(|chance| chance.parse::<u32>().unwrap()).sum::<u32>(), 1000);
}

#[test]
fn a_ponder_miss_or_a_new_game_does_not_hang() {
    for interruption in ["stop", "ucinewgame"] {
        let output = piped(&format!(
            "go ponder wtime 900 btime 900\n{interruption}\nposition startpos moves d2d4\ngo movetime 50"
        ));
        assert_eq!(output.matches("bestmove").count(), 2);
        assert!(!is_first_move(after(&output, "bestmove")));
    }
}

#[test]
fn a_ponder_search_waits_for_the_hit() {
    let mut gui = Gui::start(&format!("position fen {BACK_RANK_MATE}\ngo ponder wtime 100 btime 100"));
    gui.until("info depth 239 ");
    gui.send("isready");
    assert!(has_no_move(&gui.until("readyok")));
    gui.send("ponderhit");
    assert_eq!(gui.line_with("bestmove"), "bestmove a1a8");
}

#[test]
fn pondering_on_two_threads_ends_by_the_clock_after_the_hit() {
    let mut gui = Gui::start("setoption name Threads value 2\ngo ponder wtime 500 btime 500");
    assert!(has_no_move(&gui.until("info depth 13 ")));
    gui.send("ponderhit");
    assert!(is_first_move(after(&gui.line_with("bestmove"), "bestmove")));
}

#[test]
fn a_bad_position_is_named_and_never_replaced_by_the_one_before() {
    for (position, cause) in [
        ("fen 8/8/8/8/8/8/4P3/4K3 w - -", "Black has no king"),
        ("fen 4k3/8/8/8/8/8/4R3/4K3 w - -", "Black is in check"),
        ("startpos moves e2e4 e7e4", "move 2, e7e4: illegal move"),
        ("nonsense", "position"),
    ] {
        let output = piped(&format!("position startpos\nposition {position}\ngo depth 2"));
        assert!(
            output.contains(cause) && !output.contains("info depth") && output.contains("bestmove"),
            "{output}"
        );
    }
    let output = piped("position fen 4k3/8/8/8/8/8/8/R3K3 w KQkq -\ngo perft 1");
    assert!(output.contains("castling right") && output.contains("Nodes searched: 16"));
}

#[test]
fn bad_options_are_named_and_the_engine_plays_on() {
    for (setting, cause) in [
        ("Hash value 33554432", "cannot allocate"),
        ("Hash value lots", "expected a whole number"),
        ("Threads value 0", "from 1 to 1024"),
        ("Ponder value maybe", "true or false"),
        ("Colour value red", "no option \"Colour\""),
        ("EvalFile value Cargo.toml", "not a Ferz network"),
        ("EvalFile value missing.nn", "missing.nn"),
        ("BookFile value missing.bin", "missing.bin"),
        ("Debug Log File value /no/such/folder/log", "/no/such/folder/log"),
    ] {
        let output = piped(&format!("setoption name {setting}\ngo depth 2"));
        assert!(output.starts_with("info string ") && output.contains(cause), "{output}");
        assert!(is_first_move(after(&output, "bestmove")));
    }
}

#[test]
fn rubbish_and_endless_lines_do_no_harm() {
    let input =
        [b"\xFF\xFE\0 what\n", &vec![b'x'; 3 << 20][..], b"\nposition startpos\ngo depth 2\n"].concat();
    let (status, output, _) = crate::ferz(&[], input);
    assert!(status == 0 && output.contains("longer than") && is_first_move(after(&output, "bestmove")));
}

#[test]
fn a_second_occurrence_before_the_root_is_no_draw() {
    let output = piped("position fen 7k/8/8/8/8/8/8/KQ6 w - - moves b1c1 h8g8 c1b1 g8h8 b1c1\ngo depth 6");
    assert!(output.rsplit_once(" score ").unwrap().1.split(' ').nth(1).unwrap().starts_with('-'), "{output}");
}

#[test]
fn mate_on_the_hundredth_ply_is_found() {
    let output = piped("position fen 7k/8/6K1/8/8/8/8/R7 w - - 99 80\ngo depth 5");
    assert_eq!((after(&output, "score mate"), after(&output, "bestmove")), ("1", "a1a8"));
}

#[test]
fn a_right_of_chess960_is_kept_only_in_chess960() {
    let script = "position fen 4k3/8/8/8/8/8/8/R5K1 w Q - 0 1\ngo perft 1";
    assert!(!piped(script).contains("g1c1") && !piped(script).contains("g1a1"));
    assert!(piped(&format!("setoption name UCI_Chess960 value true\n{script}")).contains("g1a1"));
}

#[test]
fn castling_is_written_as_the_mode_asks() {
    let script = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 2 searchmoves e1h1";
    assert_eq!(after(&piped(script), "bestmove"), "e1g1");
    assert_eq!(
        after(&piped(&format!("setoption name UCI_Chess960 value true\n{script}")), "bestmove"),
        "e1h1"
    );
}

#[test]
fn the_built_in_book_gives_varied_first_moves() {
    let output = piped(&format!("setoption name OwnBook value true\n{}", "go depth 1\n".repeat(200)));
    let moves: std::collections::HashSet<_> =
        output.lines().filter(|line| line.starts_with("bestmove")).collect();
    assert!(moves.len() > 1 && output.matches("info string book move").count() == 200);
    // Match runners take the score from the last line before the move.
    let lines: Vec<_> = output.lines().collect();
    for pair in lines.windows(2).filter(|pair| pair[1].starts_with("bestmove")) {
        assert!(
            pair[0].contains(" score cp ") && after(pair[0], " pv") == after(pair[1], "bestmove"),
            "{pair:?}"
        );
    }
}

#[test]
fn a_book_does_not_repeat_a_won_position() {
    use ferz_formats::polyglot::{Book, Entry};
    let (start, shuffle) = ("6k1/5pp1/7p/8/8/7P/5PP1/1Q4K1 b - - 0 1", "g8h8 b1c1 h8g8 c1b1");
    let mut game = Game::new(start.parse().unwrap());
    let entries = shuffle.split(' ').map(|text| (*game.position(), game.play_uci(text).unwrap()));
    let book = tempfile::NamedTempFile::new().unwrap();
    Book::from_entries(entries.map(|(position, mv)| Entry::new(&position, mv, 1)))
        .write(book.as_file())
        .unwrap();
    let options =
        format!("setoption name OwnBook value true\nsetoption name BookFile value {}", book.path().display());
    let reply = |moves: &str| piped(&format!("{options}\nposition fen {start} moves {moves}\ngo depth 5"));
    assert_eq!(after(&reply("g8h8"), "bestmove"), "b1c1");
    assert_ne!(after(&reply(&format!("{shuffle} g8h8 b1c1 h8g8")), "bestmove"), "c1b1");
}

#[test]
fn the_log_has_both_sides_and_eval_file_loads_a_network() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("my log.txt");
    piped(&format!(
        "setoption name Debug Log File value {}\nsetoption name EvalFile value crates/nn/ferz.nn\nisready\neval",
        log.display()
    ));
    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "mine").unwrap();
    let output = piped(&format!("setoption name Debug Log File value {}\nisready", notes.display()));
    assert!(output.contains("not an engine's log") && std::fs::read(notes).unwrap() == b"mine", "{output}");
    piped(&format!("setoption name Debug Log File value {}\nuci", log.display()));
    let text = std::fs::read_to_string(log).unwrap();
    assert!(text.ends_with("<< uciok\n"));
    assert!(
        text.contains(">> isready\n<< readyok\n")
            && text.contains("evaluating with")
            && text.contains("<< Evaluation: ")
    );
}

#[test]
fn genfens_repeats_for_a_seed() {
    let run = |seed: u32| crate::ferz(&[&format!("genfens 5 seed {seed} book None extra"), "quit"], "").1;
    let fens: Vec<Position> = run(1)
        .lines()
        .map(|line| line.strip_prefix("info string genfens ").unwrap().parse().unwrap())
        .collect();
    assert!(fens.len() == 5 && run(1) == run(1) && run(1) != run(2));
}

#[test]
fn genfens_starts_from_the_positions_or_the_games_of_a_book() {
    let book = tempfile::NamedTempFile::new().unwrap();
    let fen = "8/p1k5/8/8/8/8/P1K5/8 w - - 0 50";
    for (text, move_number) in
        [(fen.to_owned(), 52), (format!("[FEN \"{fen}\"]\n\n50. Kd2 Kd7 51. Ke2 Ke7 *"), 54)]
    {
        std::fs::write(&book, text).unwrap();
        let output =
            crate::ferz(&[&format!("genfens 1 seed 1 book {}", book.path().display()), "quit"], "").1;
        assert!(
            output.starts_with("info string genfens ") && output.ends_with(&format!(" {move_number}\n")),
            "{output}"
        );
    }
}

#[test]
fn bench_counts_the_same_nodes_on_every_code_path() {
    let count = |level: ferz_nn::Level| {
        let output = std::process::Command::new(crate::FERZ)
            .args(["bench", "6"])
            .env("FERZ_CPU", level.to_string())
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(&level.to_string()));
        String::from_utf8(output.stdout).unwrap().split_once(" nodes ").unwrap().0.parse::<u64>().unwrap()
    };
    let counts: Vec<u64> = ferz_nn::Level::available().into_iter().map(count).collect();
    assert!(counts.iter().all(|&count| count == counts[0] && count > 10_000), "{counts:?}");
}
