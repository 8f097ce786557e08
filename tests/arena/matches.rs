//! `ferz match` with mock engines.

use std::collections::HashSet;

use ferz_chess::Position;
use ferz_formats::polyglot::{Book, Entry};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines, mock, played, refused, started};

crate::tests![
    each_opening_is_played_with_both_colours_and_a_seed_repeats_the_match,
    each_fault_is_told_apart_and_survived,
    a_stall_is_found_without_a_clock,
    an_engine_that_ignores_its_node_limit_forfeits,
    a_flood_of_output_is_survived_in_bounded_memory,
    an_engine_that_never_listens_cannot_block_the_match,
    a_late_move_within_the_margin_stands_and_leaves_no_negative_clock,
    each_side_gets_its_own_limits_and_options,
    pondering_follows_hits_and_misses,
    winboard_engines_play_resign_and_forfeit_false_claims,
    chess960_is_played_in_both_protocols,
    adjudication_does_not_depend_on_the_form_of_the_opening,
    agreed_scores_win_and_the_sprt_ends_the_match,
    a_polyglot_book_gives_different_openings,
    mistakes_are_reported_before_the_first_game,
    an_engine_that_stops_starting_is_not_scored,
    a_killed_match_resumes_with_every_game_once,
    a_named_state_can_be_taken_further_but_not_changed,
    a_match_does_not_resume_with_another_network,
    a_bound_ends_no_game_and_is_not_written_as_a_score,
    resigning_against_a_bare_king_draws,
    the_tags_are_those_of_the_standard,
    #[cfg(unix)]
    ctrl_c_ends_a_long_move_and_leaves_nothing_running,
    the_checker_passes_a_sound_engine_and_names_the_faults_of_another,
    ferz_passes_the_checker_in_both_protocols,
];

fn column<'a>(games: &'a [Value], key: &str) -> Vec<&'a str> {
    games.iter().map(|game| game[key].as_str().unwrap()).collect()
}

fn sent(log: &str, engine: &str) -> Vec<String> {
    let lines = log.lines().filter(|line| line.contains(&format!(" {engine} (")));
    lines.filter_map(|line| Some(line.split_once(") < ")?.1.into())).collect()
}

fn each_opening_is_played_with_both_colours_and_a_seed_repeats_the_match() {
    let sandbox = Sandbox::new();
    let run = |arguments: &str| {
        played(sandbox.duel(&mock(""), &mock(""), &format!("--nodes 1 --games 8 {arguments}"))).1
    };
    let result = run("--seed 1 --pgn a.pgn");
    assert_eq!(result, run("--seed 1 --concurrency 3"));
    // An engine that plays alike with both colours halves every pair.
    assert_eq!((&result["pentanomial"], &result["elo"]), (&json!([0, 0, 4, 0, 0]), &json!(0.0)));
    assert_eq!(result["engines"], json!(["Mock", "Mock (2)"]));

    let games = sandbox.games("a.pgn");
    let openings: Vec<Position> = games.iter().map(|game| game.positions().nth(8).unwrap()).collect();
    assert_eq!(openings.iter().collect::<HashSet<_>>().len(), 4);
    for (pair, openings) in games.chunks(2).zip(openings.chunks(2)) {
        assert_eq!((pair[0].tag("White"), openings[0]), (pair[1].tag("Black"), openings[1]));
        assert_eq!(
            pair[0].replay().unwrap().outcome_with_claims().unwrap().result(),
            pair[0].result().as_str()
        );
    }
    let comments: Vec<_> = games[0].main_line().flat_map(|node| node.comments()).collect();
    assert!(comments[7] == "book" && comments[8].starts_with("+0.00/3 ") && comments[8].ends_with('s'));
}

fn each_fault_is_told_apart_and_survived() {
    let faults = [
        ("exit", "crash", "crashes", "out of cheese"),
        ("silent", "stall", "stalls", "does not move"),
        ("babble", "stall", "stalls", "does not move"),
        ("late", "time_forfeit", "time_forfeits", "on time"),
        ("illegal", "illegal_move", "illegal_moves", "a1a1"),
    ];
    std::thread::scope(|scope| {
        for (fault, termination, counter, detail) in faults {
            scope.spawn(move || {
                let sandbox = Sandbox::new();
                let clock = if matches!(fault, "exit" | "illegal") { 60.0 } else { 0.1 };
                let faulty = mock(&format!("fault={fault} helper=yes,name=Bad,tc={clock}"));
                let (games, result) =
                    played(sandbox.duel(&mock(""), &faulty, "--nodes 1 --games 2 --seed 1"));
                assert_eq!(column(&games, "termination"), [termination; 2]);
                assert!(column(&games, "reason").iter().all(|reason| reason.contains(detail)), "{games:?}");
                assert_eq!((&result["wins"], &result["faults"][1][counter]), (&json!(2), &json!(2)));
                sandbox.assert_no_engine_is_left();
            });
        }
    });
}

fn a_stall_is_found_without_a_clock() {
    for (fault, limit, detail) in
        [("silent", "--timeout 2", "isready"), ("late", "--move-timeout 0.2", "move timeout")]
    {
        let arguments = format!("--depth 1 --games 1 --seed 1 {limit}");
        let (games, _) = played(Sandbox::new().duel(&mock(&format!("fault={fault}")), &mock(""), &arguments));
        assert!(
            games[0]["termination"] == "stall" && column(&games, "reason")[0].contains(detail),
            "{games:?}"
        );
    }
}

fn an_engine_that_ignores_its_node_limit_forfeits() {
    let (games, _) =
        played(Sandbox::new().duel(&mock("fault=runaway"), &mock(""), "--nodes 9 --games 1 --seed 1"));
    assert_eq!(games[0]["reason"], "White ignores the node limit");
}

fn an_engine_that_never_listens_cannot_block_the_match() {
    let faulty = mock("fault=features,proto=xboard");
    let (games, _) = played(Sandbox::new().duel(&faulty, &mock(""), "--tc 0.1 --games 1 --seed 1"));
    assert_eq!(games[0]["termination"], "stall");
}

fn a_flood_of_output_is_survived_in_bounded_memory() {
    const FAR_BELOW_THE_FLOOD_KB: u64 = 60_000;
    let sandbox = Sandbox::new();
    let mut child =
        started(sandbox.duel(&mock("fault=flood"), &mock(""), "--nodes 1 --games 1 --plies 0 --max-moves 1"));
    while child.try_wait().unwrap().is_none() {
        // Only Linux has this file.
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        assert!(peak < Some(FAR_BELOW_THE_FLOOD_KB), "{peak:?}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert_eq!(json_lines(&child.wait_with_output().unwrap())[0]["plies"], 2);
}

fn a_late_move_within_the_margin_stands_and_leaves_no_negative_clock() {
    let sandbox = Sandbox::new();
    let arguments = "--tc 0.05 --margin 20000 --games 1 --plies 0 --max-moves 2 --log log";
    let (games, _) = played(sandbox.duel(&mock("fault=overstep,name=A"), &mock(""), arguments));
    assert_eq!(games[0]["termination"], "adjudication");
    let lines = sent(&sandbox.read("log"), "A");
    assert!(
        lines.iter().rfind(|line| line.starts_with("go ")).unwrap().starts_with("go wtime 1 btime "),
        "{lines:?}"
    );
}

fn each_side_gets_its_own_limits_and_options() {
    let sandbox = Sandbox::new();
    let (first, second) = (mock(",name=A,option.hash=8,tc=40/60+1"), mock(",name=B"));
    let arguments =
        "--movetime 30000 --depth 4 --hash 2 --games 1 --seed 1 --max-moves 5 --log log --pgn a.pgn";
    played(sandbox.duel(&first, &second, arguments));
    let [a, b] = ["A", "B"].map(|engine| sent(&sandbox.read("log"), engine).join("|"));
    assert!(a.contains("|setoption name Hash value 8|") && !a.contains("Hash value 2"), "{a}");
    assert!(a.contains("|go wtime 60000 btime 60000 winc 1000 binc 1000 movestogo 36|"), "{a}");
    assert!(
        b.contains("Hash value 2|")
            && b.contains("OwnBook value false|")
            && b.contains("|go depth 4 movetime 30000|"),
        "{b}"
    );
    let game = &sandbox.games("a.pgn")[0];
    assert_eq!([game.tag("WhiteTimeControl"), game.tag("BlackTimeControl")], [Some("40/60+1"), Some("1/30")]);
}

fn pondering_follows_hits_and_misses() {
    let sandbox = Sandbox::new();
    let run = |arguments: &str| {
        let arguments = format!("--tc 100 --games 2 --seed 2 --max-moves 30 {arguments}");
        played(sandbox.duel(&mock("fault=misguess,name=A"), &mock("fault=impatient,name=B"), &arguments));
    };
    run("--pgn plain.pgn");
    run("--pgn ponder.pgn --ponder --log log");
    let moves = |file| sandbox.games(file).iter().map(|game| game.moves().collect()).collect::<Vec<Vec<_>>>();
    assert_eq!(moves("plain.pgn"), moves("ponder.pgn"));
    let lines = sent(&sandbox.read("log"), "A");
    assert!(
        ["ponderhit", "stop", "setoption name Ponder value true"]
            .iter()
            .all(|line| lines.contains(&line.to_string()))
    );
}

fn winboard_engines_play_resign_and_forfeit_false_claims() {
    let sandbox = Sandbox::new();
    sandbox.write("start.epd", "r3k2r/pppp1ppp/8/8/8/8/PPPP1PPP/R3K2R b Kq - 3 20");
    let first = mock("san=1,proto=xboard,name=A,option.bold=true");
    let arguments = "--tc 40/90.5+0.5 --hash 4 --games 2 --openings start.epd --log log";
    let (_, result) = played(sandbox.duel(&first, &mock(",proto=xboard,nodes=500,name=B"), arguments));
    assert_eq!(result["pentanomial"], json!([0, 0, 1, 0, 0]));
    let [a, b] = ["A", "B"].map(|engine| sent(&sandbox.read("log"), engine).join("|"));
    assert!(a.contains("|memory 4|option Bold=1|") && a.contains("|level 40 1:31 0.5|"), "{a}");
    assert!(
        a.contains("|time 9050|otim 9050|usermove O-O-O|go|") && b.contains("|st 1|nps 500|"),
        "{a}\n{b}"
    );

    for (fault, termination) in [("resign", "resignation"), ("claim", "refusal")] {
        let faulty = mock(&format!("fault={fault} at=2,proto=xboard"));
        let (games, result) = played(sandbox.duel(&faulty, &mock(""), "--depth 1 --games 1 --seed 1"));
        assert_eq!((column(&games, "termination"), &result["losses"]), (vec![termination], &json!(1)));
    }
}

fn chess960_is_played_in_both_protocols() {
    let sandbox = Sandbox::new();
    sandbox.write("start.epd", "1rk5/pppppppp/8/8/8/8/PPPPPPPP/5KR1 w Gb - 0 1");
    let arguments = "--variant chess960 --depth 1 --games 2 --pgn a.pgn --log log --openings start.epd";
    let (games, _) = played(sandbox.duel(&mock(",name=A"), &mock(",proto=xboard,name=B"), arguments));
    assert!(games.iter().all(|game| game["culprit"].is_null()));
    let [a, b] = ["A", "B"].map(|engine| sent(&sandbox.read("log"), engine).join("|"));
    assert!(
        a.contains("w Gb - 0 1 moves f1g1 c8b8")
            && b.contains("|variant fischerandom|")
            && b.contains("|usermove O-O|")
    );
    assert_eq!(sandbox.games("a.pgn")[0].tag("Variant"), Some("Chess960"));
    let message = refused(sandbox.duel(&mock(""), &mock(""), "--openings start.epd"), 1);
    assert!(message.contains("start.epd:1: a Chess960 position"), "{message}");
}

fn adjudication_does_not_depend_on_the_form_of_the_opening() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pgn", "1. e4 e5 *");
    sandbox.write("a.epd", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - fmvn 2;");
    for file in ["a.pgn", "a.epd"] {
        let (games, _) = played(sandbox.duel(
            &mock(""),
            &mock(""),
            &format!("--depth 1 --games 1 --draw 5,2,10 --openings {file}"),
        ));
        assert_eq!((&games[0]["reason"], &games[0]["plies"]), (&json!("Draw by adjudication"), &json!(17)));
    }
}

fn agreed_scores_win_and_the_sprt_ends_the_match() {
    let sandbox = Sandbox::new();
    for (first, second, accepted, sweep) in
        [("score=700", "score=-700", "H1", "wins"), ("score=-700", "score=700", "H0", "losses")]
    {
        let (games, result) = played(sandbox.duel(
            &mock(first),
            &mock(second),
            "--depth 1 --seed 1 --resign 600,1 --sprt -20,20",
        ));
        assert_eq!((&result["sprt"]["accepted"], &result[sweep]), (&json!(accepted), &json!(games.len())));
        assert!(result["elo"].is_f64() && result["error"].is_f64(), "{result}");
    }
}

fn a_polyglot_book_gives_different_openings() {
    let sandbox = Sandbox::new();
    let entry = |text, weight| Entry::new(&Position::START, Position::START.parse_uci(text).unwrap(), weight);
    let mut bytes = Vec::new();
    Book::from_entries([entry("e2e4", 5), entry("d2d4", 1), entry("g2g4", 0)]).write(&mut bytes).unwrap();
    sandbox.write("book.bin", bytes);
    let arguments = "--depth 1 --games 6 --seed 1 --max-moves 2 --openings book.bin --pgn a.pgn";
    let output = sandbox.duel(&mock(""), &mock(""), arguments).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("only 2 different openings"));
    let first_move = |game: &ferz_formats::pgn::Game| game.moves().next().flatten().unwrap().to_string();
    assert_eq!(
        sandbox.games("a.pgn").iter().map(first_move).collect::<HashSet<_>>(),
        ["e2e4".into(), "d2d4".into()].into()
    );
}

fn mistakes_are_reported_before_the_first_game() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.epd", "4k3/8/8/8/8/8/4P3/4K3 w - -\n8/8/8/8/8/8/4P3/4K3 w - -\n");
    sandbox.write("notes.txt", "my notes");
    let mistakes = [
        ("./no-such-engine".into(), "", 1, "no-such-engine: it cannot be started"),
        (mock(",option.Hsah=1"), "", 1, "no option `Hsah`; it has Hash, Ponder"),
        (mock(",option.Hash=65"), "", 1, "from 1 to 64, not `65`"),
        (mock("helper=self"), "--timeout 0.1", 1, "no `uciok` within 0.1 s"),
        (mock(""), "--openings bad.epd", 1, "bad.epd:2: "),
        (mock(""), "--pgn no/folder.pgn", 1, "folder.pgn: "),
        (mock(""), "--state notes.txt --fresh", 1, "not the saved state"),
        (mock(""), "--syzygy nowhere", 1, "no Syzygy tables in `nowhere`"),
        (mock(""), "--variant atomic", 2, "the variants are"),
        (mock(""), "--variant antichess", 1, "it does not play Antichess"),
        (mock(""), "--pgn notes.txt", 1, "not PGN"),
        (mock(""), "--log notes.txt", 1, "not a log"),
        (mock(""), "--tc fast", 2, "not a time control"),
        (mock(""), "--sprt 5,0", 2, "must rise"),
    ];
    for (engine, arguments, status, expected) in mistakes {
        let message = refused(sandbox.duel(&engine, &mock(""), arguments), status);
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(sandbox.read("notes.txt"), "my notes");
    sandbox.assert_no_engine_is_left();
}

fn an_engine_that_stops_starting_is_not_scored() {
    let message = refused(Sandbox::new().duel(&mock("only_first=flag,name=A"), &mock(""), "--json"), 1);
    assert!(message.contains("engine A: it ended before `uciok`"), "{message}");
}

fn a_killed_match_resumes_with_every_game_once() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pgn", "1. d4 *");
    let engines = [mock("watch=a.pgn helper=yes"), mock("fault=illegal at=12")];
    let duel = |arguments: &str| {
        sandbox.duel(&engines[0], &engines[1], &format!("--depth 1 --games 40 --concurrency 2 {arguments}"))
    };
    for games in [3, 9] {
        sandbox.kill_after(duel("--pgn a.pgn"), "a.pgn", games);
    }
    // As if the kill had come in the middle of both files' writes.
    let pgn = sandbox.read("a.pgn");
    let state = std::fs::read_dir(sandbox.path("home/matches")).unwrap().next().unwrap().unwrap().path();
    let saved = std::fs::read_to_string(&state).unwrap();
    if saved.matches('\n').count() == pgn.matches("[Event ").count() + 1 {
        sandbox.write("a.pgn", &pgn[..pgn.len() - 50]);
    }
    std::fs::write(&state, saved + "{\"fixture\":{\"num").unwrap();

    let (rest, result) = played(duel("--pgn a.pgn"));
    assert!(rest.len() <= 31 && !state.exists());
    assert_eq!(result, played(duel(&format!("--seed {}", result["seed"]))).1);
    let games = sandbox.games("a.pgn");
    let rounds: HashSet<_> = games.iter().filter_map(|game| game.tag("Round")).collect();
    assert_eq!((games.len(), rounds.len()), (41, 40));
}

fn a_named_state_can_be_taken_further_but_not_changed() {
    let sandbox = Sandbox::new();
    let duel =
        |arguments: &str| sandbox.duel(&mock(""), &mock(""), &format!("--state s --max-moves 9 {arguments}"));
    let counts = |arguments| {
        let (games, result) = played(duel(arguments));
        (games.len(), result["games"].as_u64().unwrap())
    };
    assert_eq!([counts("--depth 1 --games 3"), counts("--depth 1 --games 8")], [(3, 3), (5, 8)]);
    assert!(refused(duel("--depth 2"), 1).contains("`conditions.limits.depth` has changed"));
    let saved = sandbox.read("s");
    refused(duel("--depth 2 --fresh --openings absent.epd"), 1);
    assert_eq!(sandbox.read("s"), saved);
    assert_eq!(counts("--depth 2 --games 2 --fresh"), (2, 2));
}

fn a_match_does_not_resume_with_another_network() {
    let sandbox = Sandbox::new();
    let first = mock("watch=a.pgn weights=my.nn");
    let duel = |more: &str| {
        sandbox.duel(&first, &mock(""), &format!("--depth 1 --games 6 --max-moves 6 --pgn a.pgn {more}"))
    };
    sandbox.write("my.nn", "old");
    sandbox.kill_after(duel(""), "a.pgn", 2);
    sandbox.write("my.nn", "new");
    assert_eq!(played(duel("")).0.len(), 6);
    sandbox.write("my.nn", "old");
    assert_eq!(played(duel("")).0.len(), 4);

    played(duel("--state s"));
    sandbox.write("my.nn", "new");
    assert!(refused(duel("--state s"), 1).contains("my.nn of engine 1 has changed"));
}

fn a_bound_ends_no_game_and_is_not_written_as_a_score() {
    let sandbox = Sandbox::new();
    let arguments = "--depth 1 --games 1 --seed 1 --max-moves 8 --resign 600,1 --draw 5,1,1 --pgn a.pgn";
    for (first, second) in [("score=900 bound=upperbound", "score=-900"), ("bound=lowerbound", "")] {
        let (games, _) = played(sandbox.duel(&mock(first), &mock(second), arguments));
        assert_eq!(games[0]["reason"], "Draw by the limit on moves");
    }
    assert!(!sandbox.read("a.pgn").contains("+9.00"));
}

fn resigning_against_a_bare_king_draws() {
    let sandbox = Sandbox::new();
    sandbox.write("a.epd", "4k3/8/8/8/8/8/8/R3K3 w - -");
    let arguments = "--depth 1 --games 1 --openings a.epd";
    let (games, _) = played(sandbox.duel(&mock("fault=resign,proto=xboard"), &mock(""), arguments));
    assert_eq!((&games[0]["result"], &games[0]["termination"]), (&json!("1/2-1/2"), &json!("resignation")));
}

fn the_tags_are_those_of_the_standard() {
    let sandbox = Sandbox::new();
    sandbox.write("a.epd", "4k3/p7/8/8/8/8/8/R3K3 w - -");
    let arguments = "--tc 40/90m --games 1 --openings a.epd --pgn a.pgn";
    played(sandbox.duel(&mock("fault=illegal,name=A\x1b[2J"), &mock(""), arguments));
    let game = &sandbox.games("a.pgn")[0];
    let tags = ["TimeControl", "Termination", "SetUp", "White"].map(|name| game.tag(name));
    assert_eq!(tags, ["40/5400", "rules infraction", "1", "A [2J"].map(Some));
}

#[cfg(unix)]
fn ctrl_c_ends_a_long_move_and_leaves_nothing_running() {
    let sandbox = Sandbox::new();
    let mut child =
        started(sandbox.duel(&mock("fault=silent helper=yes"), &mock(""), "--movetime 500000 --log log"));
    crate::sandbox::eventually("the move has begun", || sandbox.read("log").contains("< go"));
    std::process::Command::new("sh").args(["-c", &format!("kill -s INT {}", child.id())]).status().unwrap();
    crate::sandbox::eventually("ferz has ended", || child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    let result = &json_lines(&output)[0];
    assert_eq!(
        (output.status.code(), &result["games"], &result["finished"]),
        (Some(130), &json!(0), &json!(false))
    );
    sandbox.assert_no_engine_is_left();
}

fn the_checker_passes_a_sound_engine_and_names_the_faults_of_another() {
    let check = |engine: &str| {
        let output = Sandbox::new().ferz("match --check").arg(mock(engine)).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    let (status, text) = check("");
    assert!(status == Some(0) && text.ends_with("\n29 passed, 0 failed\n"), "{text}");
    let (status, text) = check("fault=impatient");
    assert!(status == Some(1) && text.contains("FAILED  answers `isready` during a search"), "{text}");
}

fn ferz_passes_the_checker_in_both_protocols() {
    for protocol in ["uci", "xboard"] {
        let engine = format!("{},proto={protocol}", env!("CARGO_BIN_EXE_ferz"));
        let output = Sandbox::new().ferz("match --json --check").arg(engine).output().unwrap();
        let lines = json_lines(&output);
        let missed: Vec<_> = lines.iter().filter(|line| line["detail"].is_string()).collect();
        assert!(output.status.success() && missed.is_empty(), "{missed:?}");
    }
}
