//! Which crate may use which, and that the permissive ones use nothing under the GPL.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde_json::Value;

const PERMISSIVE: [&str; 4] = ["chess", "variants", "formats", "protocol"];

/// Each library, and those that it uses. One under the GPL may also use the permissive ones, and the binary any.
const EDGES: &[(&str, &[&str])] = &[
    ("chess", &[]),
    ("variants", &["chess"]),
    ("formats", &["chess", "variants"]),
    ("protocol", &[]),
    ("diagram", &[]),
    ("score", &[]),
    ("locale", &[]),
    ("nn", &[]),
    ("learning", &[]),
    ("fpga", &[]),
    ("query", &[]),
    ("store", &["locale", "query", "score"]),
    ("sync", &["locale", "store"]),
    ("search", &["nn", "score"]),
    ("human", &["nn", "search"]),
    ("player", &["human", "search"]),
    ("analysis", &["human", "search", "store"]),
    ("grow", &["search", "store"]),
    ("engine", &["human", "nn", "player", "search", "store"]),
    ("arena", &["search"]),
    ("train", &["nn", "player", "search"]),
    ("review", &["analysis", "human", "locale", "search"]),
    ("insights", &["locale", "review", "search", "store"]),
    ("puzzles", &["human", "review", "search", "store"]),
    ("repertoire", &["review", "search", "store"]),
    ("prepare", &["repertoire", "review", "store"]),
    ("play", &["locale", "nn", "player", "review", "search", "store"]),
    ("practice", &["play", "puzzles", "review", "search", "store"]),
    ("lessons", &["locale", "play", "search"]),
    ("tui", &["play", "review", "search", "store"]),
    (
        "web",
        &[
            "analysis",
            "grow",
            "human",
            "insights",
            "lessons",
            "locale",
            "play",
            "practice",
            "prepare",
            "puzzles",
            "query",
            "repertoire",
            "review",
            "search",
            "store",
            "sync",
        ],
    ),
    ("wasm", &["engine"]),
    ("python", &["analysis", "diagram", "human", "learning", "nn", "player", "search"]),
];

fn cargo(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn library(package: &Value) -> Option<&str> {
    package["name"].as_str()?.strip_prefix("ferz-")
}

#[test]
fn libraries_use_exactly_those_that_are_listed() {
    let metadata: Value =
        serde_json::from_str(&cargo(&["metadata", "--no-deps", "--format-version=1"])).unwrap();
    let mut found = BTreeMap::new();
    for package in metadata["packages"].as_array().unwrap() {
        let Some(name) = library(package) else { continue };
        let shipped = package["dependencies"].as_array().unwrap().iter().filter(|used| used["kind"] != "dev");
        let is_listed = |used: &&str| PERMISSIVE.contains(&name) || !PERMISSIVE.contains(used);
        found.insert(name, shipped.filter_map(library).filter(is_listed).collect::<BTreeSet<_>>());
    }
    for (name, allowed) in EDGES {
        assert_eq!(found.remove(name), Some(allowed.iter().copied().collect()), "what ferz-{name} uses");
    }
    assert!(found.is_empty(), "not in the list: {found:?}");
}

#[test]
fn permissive_crates_use_nothing_under_the_gpl() {
    for name in PERMISSIVE.map(|name| format!("ferz-{name}")) {
        let tree =
            cargo(&["tree", "--package", &name, "--all-features", "--edges=normal", "--format={p} {l}"]);
        assert!(tree.contains("MIT") && !tree.contains("GPL"), "{tree}");
    }
}
