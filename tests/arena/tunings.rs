//! `ferz tune` with a mock engine that forfeits at the move that its option `at` names.

use crate::sandbox::{Sandbox, mock, played, refused};

crate::tests![an_option_moves_towards_what_wins_and_a_cut_run_resumes, a_mistake_is_reported_with_its_line];

fn file(pairs: u32, tuned: &str) -> String {
    let command = mock("tunable=1 fault=illegal");
    format!(
        "pairs = {pairs}\nseed = 1\n[rules]\nnodes = 1\n[engine]\ncommand = '{command}'\n[tune]\n{tuned}\n"
    )
}

fn an_option_moves_towards_what_wins_and_a_cut_run_resumes() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", file(12, "AT = { rate = 0.2 }\nx = { min = 0, max = 1 }"));
    let (games, tuned) = played(sandbox.ferz("tune t.toml"));
    assert_eq!((games.len(), &tuned["finished"]), (24, &true.into()));
    assert!(tuned["options"]["at"].as_i64() > Some(10), "{tuned}");
    assert!(tuned["options"]["x"].as_f64().is_some_and(|x| (x - 0.5).abs() < 0.05), "{tuned}");
    assert!(sandbox.read("t-results/plot.svg").contains("<polyline"));

    let state = sandbox.read("t-results/state.jsonl");
    let (eleventh_end, _) = state.match_indices('\n').nth(11).unwrap();
    sandbox.write("t-results/state.jsonl", &state[..eleventh_end + 9]);
    let (rest, resumed) = played(sandbox.ferz("tune t.toml"));
    assert_eq!((rest.len(), resumed), (13, tuned));

    sandbox.write("t.toml", file(12, "AT = { rate = 0.1 }\nx = { min = 0, max = 1 }"));
    assert!(refused(sandbox.ferz("tune t.toml"), 1).contains("rate` has changed"));
}

fn a_mistake_is_reported_with_its_line() {
    let sandbox = Sandbox::new();
    for (tuned, message) in [
        ("", "t.toml:7: `[tune]` names no option"),
        ("ta = {}", "t.toml:8: option `ta` is not one of the engine's"),
        ("Ponder = {}", "t.toml:8: option `Ponder` is not a number"),
        ("x = {}", "t.toml:8: option `x` is text to the engine"),
        ("at = { max = 22 }", "t.toml:8: option `at` takes a whole number from 1 to 21"),
        ("at = { min = 6 }", "t.toml:8: option `at` needs `min` below `max`, and its start of 5"),
        ("at = { step = nan }", "t.toml:8: option `at` needs a `step` and a `rate` above zero"),
        ("at = {}\nAt = {}", "t.toml:9: option `At` is given twice"),
        ("at = { stpe = 1 }", "t.toml:8: unknown key `stpe`"),
    ] {
        sandbox.write("t.toml", file(1, tuned));
        let refusal = refused(sandbox.ferz("tune t.toml"), 1);
        assert!(refusal.contains(message), "{refusal}");
    }
}
