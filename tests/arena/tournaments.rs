//! `ferz tournament` with mock engines.

use std::collections::HashSet;

use ferz_formats::codes::{self, EngineFlags, Event, EventFlags};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, mock, played, refused};

crate::tests![
    every_format_ranks_engines_by_their_strength,
    level_encounters_go_to_playoffs_and_then_to_the_seed,
    tie_breaks_follow_the_results,
    the_saved_games_carry_preambles_forfeits_and_walkovers,
    names_stay_text_in_the_page,
    a_killed_swiss_resumes_to_the_same_result,
    only_what_ferz_wrote_and_nobody_changed_is_replaced,
    starting_afresh_after_a_kill_leaves_nothing_stale,
    a_folder_of_the_first_format_resumes_and_loses_nothing,
    a_mistake_in_the_file_is_reported_with_its_line,
    the_documented_ladder_is_a_valid_file,
];

/// Engine tables for mocks named E1, E2 and so on, each with its arguments.
fn engines(mocks: &[impl AsRef<str>]) -> String {
    let table = |(arguments, number): (&str, u32)| {
        format!("[[engine]]\nname = 'E{number}'\ncommand = '{}'\n", mock(arguments))
    };
    mocks.iter().map(AsRef::as_ref).zip(1..).map(table).collect()
}

/// Mocks that forfeit on their first move, their second, and so on: the later, the stronger.
fn graded(count: u32, arguments: &str) -> String {
    engines(&(1..=count).map(|at| format!("fault=illegal at={at} {arguments}")).collect::<Vec<_>>())
}

fn run(sandbox: &Sandbox, file: &str) -> (Vec<Value>, Value) {
    sandbox.write("t.toml", format!("seed = 1\nconcurrency = 2\n{file}"));
    played(sandbox.ferz("tournament t.toml --fresh"))
}

fn of_each(report: &Value, key: &str) -> Value {
    report["standings"].as_array().unwrap().iter().map(|standing| standing[key].clone()).collect()
}

fn every_format_ranks_engines_by_their_strength() {
    let sandbox = Sandbox::new();
    let formats = [
        ("format = 'round-robin'\nrounds = 2\ngames = 1", 20, 5),
        ("format = 'gauntlet'\nchallengers = 2", 12, 0),
        ("format = 'swiss'\nrounds = 5\npairing = 'random-first'", 20, 5),
        ("format = 'single-elimination'\nfinal = 4", 12, 1),
        ("format = 'double-elimination'\npairing = 'random'", 16, 2),
        ("format = 'triple-elimination'", 24, 3),
    ];
    for (format, games, certain_places) in formats {
        let (lines, report) = run(&sandbox, &format!("{format}\n{}rating = 2000", graded(5, "")));
        assert_eq!([lines.len(), sandbox.games("t-results/games.pgn").len()], [games; 2], "{format}");
        let names = of_each(&report, "name");
        assert_eq!(
            names.as_array().unwrap()[..certain_places],
            ["E5", "E4", "E3", "E2", "E1"][..certain_places],
            "{format}"
        );
        for standing in report["standings"].as_array().unwrap() {
            let (rating, is_anchor) = (standing["rating"].as_f64().unwrap(), standing["name"] == "E5");
            assert!(if is_anchor {
                rating == 2000.0
            } else {
                rating < 2000.1 && standing["error"].as_f64() > Some(0.0)
            });
        }
        if games == 20 && format.contains("games = 1") {
            assert_eq!(
                lines
                    .iter()
                    .map(|game| (game["white"].as_str(), game["black"].as_str()))
                    .collect::<HashSet<_>>()
                    .len(),
                20
            );
        }
    }
}

fn level_encounters_go_to_playoffs_and_then_to_the_seed() {
    let file = format!(
        "format = 'single-elimination'\nplayoffs = 2\n[adjudication]\nmax_moves = 6\n{}",
        engines(&["", ""])
    );
    let (_, report) = run(&Sandbox::new(), &file);
    assert_eq!(
        (&report["encounters"][0]["points"], &report["encounters"][0]["winner"]),
        (&json!([3.0, 3.0]), &json!("E1"))
    );
}

fn tie_breaks_follow_the_results() {
    // Only a mock that sees a lead beats one that sees itself lost; all else is drawn.
    let field = engines(&["score=0", "score=-900", "score=900", "score=900"]);
    let rules = "[adjudication]\nmax_moves = 7\nresign = { score = 500, moves = 1 }";
    let file = format!(
        "games = 1\ntiebreaks = ['head-to-head', 'sonneborn-berger', 'buchholz', 'wins']\n{rules}\n{field}"
    );
    let (_, report) = run(&Sandbox::new(), &file);
    assert_eq!(of_each(&report, "name"), json!(["E3", "E4", "E1", "E2"]));
    assert_eq!(of_each(&report, "points"), json!([2.0, 2.0, 1.5, 0.5]));
    let values =
        json!([[0.5, 2.25, 4.0, 1.0], [0.5, 2.25, 4.0, 1.0], [0.0, 2.25, 4.5, 0.0], [0.0, 0.75, 5.5, 0.0]]);
    assert_eq!(of_each(&report, "tiebreaks"), values);
}

fn the_saved_games_carry_preambles_forfeits_and_walkovers() {
    let sandbox = Sandbox::new();
    let field = engines(&["only_first=flag", "fault=illegal", "fault=exit at=3", ""]);
    let file = format!(
        "declare = ['invitation']\n[rules]\ntc = '60+1'\nhash = 2\nponder = true\n\
         {field}rating = 2500\ndeclare = ['beta']"
    );
    let (_, report) = run(&sandbox, &file);
    assert_eq!(report["standings"][3]["faults"]["walkovers"], 6);
    let records: Vec<_> =
        codes::Reader::open(sandbox.path("t-results/games.codes")).unwrap().map(Result::unwrap).collect();
    let count = |event| {
        records.iter().filter(|record| record.codes().iter().any(|code| code.event() == Some(event))).count()
    };
    assert_eq!(
        [Event::WALKOVER, Event::ILLEGAL_MOVE, Event::FORFEIT, Event::MALFUNCTION].map(count),
        [6, 4, 4, 2]
    );
    let expected =
        EventFlags::ROUND_ROBIN | EventFlags::INVITATION | EventFlags::INCREMENT | EventFlags::PONDERING;
    assert!(records[0].event.unwrap().contains(expected | EventFlags::NO_BOOKS | EventFlags::EQUAL_HASH));
    for (record, game) in records.iter().zip(sandbox.games("t-results/games.pgn")) {
        let flags = if game.tag("White") == Some("E4") {
            EngineFlags::RATED_2450 | EngineFlags::BETA
        } else {
            EngineFlags(0)
        };
        assert_eq!((record.result(), record.white), (game.result(), Some(flags)));
    }
}

fn names_stay_text_in_the_page() {
    let sandbox = Sandbox::new();
    let field = graded(2, "").replace("E1", "<script>\"&");
    run(&sandbox, &format!("name = '</title><i>'\nfinal = 2\n{field}"));
    let page = sandbox.read("t-results/report.html");
    assert!(
        page.contains("&lt;script&gt;&quot;&amp;") && !page.contains("<script") && !page.contains("<i>"),
        "{page}"
    );
    assert!(sandbox.games("t-results/games.pgn").iter().any(|game| game.tag("White") == Some("<script>\"&")));
    // A finished event is shown again, not played again.
    let text = String::from_utf8(sandbox.ferz("tournament t.toml").output().unwrap().stdout).unwrap();
    assert!(["Cross-table", "* E2", "Ratings"].iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(sandbox.games("t-results/games.pgn").len(), 4);
}

fn a_killed_swiss_resumes_to_the_same_result() {
    let sandbox = Sandbox::new();
    let (_, whole) = run(
        &sandbox,
        &format!("format = 'swiss'\npairing = 'random'\nrounds = 4\n{}", graded(7, "watch=again/games.pgn")),
    );
    sandbox.kill_after(sandbox.ferz("tournament t.toml --out again"), "again/games.pgn", 8);
    let (rest, resumed) = played(sandbox.ferz("tournament t.toml --out again"));
    assert!(rest.len() < 17);
    assert_eq!((resumed, sandbox.games("again/games.pgn").len()), (whole, 24));
}

fn only_what_ferz_wrote_and_nobody_changed_is_replaced() {
    for name in ["games.pgn", "report.html", "games.codes", "state.jsonl"] {
        let (sandbox, path) = (Sandbox::new(), format!("out/{name}"));
        sandbox.write("t.toml", graded(2, ""));
        std::fs::create_dir(sandbox.path("out")).unwrap();
        let run = |flags: &str| sandbox.ferz(&format!("tournament t.toml --out out {flags}"));
        sandbox.write(&path, "1. d4 *");
        for flags in ["", "--fresh"] {
            assert!(refused(run(flags), 1).contains(name));
            assert_eq!(
                (sandbox.read(&path), sandbox.path("out").read_dir().unwrap().count()),
                ("1. d4 *".into(), 1)
            );
        }
        played(run("--force"));
        assert_eq!(played(run("--fresh")).0.len(), 2);

        if name != "state.jsonl" {
            let (edited, state) = (sandbox.read(&path) + "{my note}", sandbox.read("out/state.jsonl"));
            sandbox.write(&path, &edited);
            assert!(refused(run("--fresh"), 1).contains(name));
            assert_eq!((sandbox.read(&path), sandbox.read("out/state.jsonl")), (edited, state));
        }
    }
}

fn starting_afresh_after_a_kill_leaves_nothing_stale() {
    let sandbox = Sandbox::new();
    run(&sandbox, &graded(3, "watch=t-results/games.pgn"));
    sandbox.write("t-results/games.pgn", "");
    sandbox.kill_after(sandbox.ferz("tournament t.toml --fresh"), "t-results/games.pgn", 2);
    assert!(
        !sandbox.path("t-results/report.html").exists() && !sandbox.path("t-results/games.codes").exists()
    );
    run(&sandbox, &graded(2, ""));
    assert_eq!(sandbox.games("t-results/games.pgn").len(), 2);
}

fn a_folder_of_the_first_format_resumes_and_loses_nothing() {
    let sandbox = Sandbox::new();
    let (_, report) = run(&sandbox, &graded(2, ""));
    let as_first_format = |line: &str| {
        let mut entry: Value = serde_json::from_str(line).unwrap();
        entry.as_object_mut().unwrap().retain(|key, _| key != "files" && key != "pgn");
        format!("{entry}\n").replace("\"ferz_arena_state\":2", "\"ferz_arena_state\":1")
    };
    sandbox.write(
        "t-results/state.jsonl",
        sandbox.read("t-results/state.jsonl").lines().map(as_first_format).collect::<String>(),
    );
    std::fs::remove_file(sandbox.path("t-results/.ferz-manifest")).unwrap();
    sandbox.write("t-results/report.html", "edited");
    assert_eq!(played(sandbox.ferz("tournament t.toml")), (vec![], report));
    assert_eq!(sandbox.read("t-results/report.old-1.html"), "edited");
    played(sandbox.ferz("tournament t.toml --fresh"));
    assert_eq!(
        ["games.pgn", "games.old-1.pgn"].map(|name| sandbox.games(&format!("t-results/{name}")).len()),
        [2, 2]
    );
}

fn a_mistake_in_the_file_is_reported_with_its_line() {
    let sandbox = Sandbox::new();
    let field = engines(&["", ""]);
    let mistakes = [
        (format!("\nformat = 'swis'\n{field}"), "t.toml:2: unknown value `swis`"),
        (format!("version = 2\nnovelty = 1\n{field}"), "t.toml:1: this Ferz reads only version 1"),
        (format!("\n\ngames = 0\n{field}"), "t.toml:3: "),
        (format!("[rules]\n\ntc = 'fast'\n{field}"), "t.toml:3: \"fast\" is not a time control"),
        (format!("[rules]\ntc = 5\nmovetime = 9\n{field}"), "t.toml:3: give `tc` or `movetime`"),
        (format!("[openings]\nfile = 'none.epd'\n{field}"), "t.toml:2: "),
        (format!("\nanchor = 'E1'\n{field}"), "t.toml:2: no engine has the name `E1` and a `rating`"),
        (format!("\nchallengers = 1\n{field}"), "t.toml:2: `challengers` is for a gauntlet"),
        (format!("\ndeclare = ['grand']\n{field}"), "t.toml:2: `grand`"),
        (format!("{field}comand = 'x'"), "t.toml:7: unknown key `comand`"),
        (format!("{field}[[engine]]\ncommand = './absent'"), "t.toml:8: engine "),
        (
            format!("{field}[engine.options]\nHash = 2\nStyle = 'wild'"),
            "t.toml:9: engine E2: it has no option `Style`",
        ),
        (
            format!("[rules]\nhash = 2\n{field}options.Hash = 4"),
            "t.toml:9: option `Hash` goes against `hash`",
        ),
        (field.replace("E2", "E1"), "t.toml:5: another engine is already named `E1`"),
        (engines(&[""]), "t.toml:3: a tournament needs at least two"),
    ];
    for (file, expected) in mistakes {
        sandbox.write("t.toml", file);
        let message = refused(sandbox.ferz("tournament t.toml"), 1);
        assert!(message.contains(expected) && !sandbox.path("t-results").exists(), "{message}");
    }
}

fn the_documented_ladder_is_a_valid_file() {
    let ladder = ferz_arena::tournament::Tournament::load(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/docs/samples/ladder.toml"
    ));
    assert_eq!(ladder.unwrap().conditions.threads, Some(1));
}
