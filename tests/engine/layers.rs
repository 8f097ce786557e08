//! A crate uses only those before it, and the permissive ones nothing under the GPL.

use std::collections::HashMap;
use std::process::Command;

use serde_json::Value;

const ORDER: &[&str] = &[
    "ferz-chess",
    "ferz-variants",
    "ferz-formats",
    "ferz-protocol",
    "ferz-diagram",
    "ferz-nn",
    "ferz-search",
    "ferz-store",
    "ferz-player",
    "ferz-analysis",
    "ferz-engine",
    "ferz-arena",
    "ferz-train",
    "ferz-learning",
    "ferz-fpga",
    "ferz-review",
    "ferz-play",
    "ferz-tui",
    "ferz-web",
    "ferz-python",
    "ferz",
];

fn cargo(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn crates_depend_only_on_earlier_ones() {
    let metadata: Value =
        serde_json::from_str(&cargo(&["metadata", "--no-deps", "--format-version=1"])).unwrap();
    let places: HashMap<&str, usize> = ORDER.iter().copied().zip(0..).collect();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        let own = places.get(name).unwrap_or_else(|| panic!("{name} has no place in the order"));
        for used in
            package["dependencies"].as_array().unwrap().iter().map(|used| used["name"].as_str().unwrap())
        {
            assert!(places.get(used).is_none_or(|place| place < own), "{name} uses {used}");
        }
    }
}

#[test]
fn permissive_crates_use_nothing_under_the_gpl() {
    for name in &ORDER[..4] {
        let tree =
            cargo(&["tree", "--package", name, "--all-features", "--edges=normal", "--format={p} {l}"]);
        assert!(tree.contains("MIT") && !tree.contains("GPL"), "{tree}");
    }
}
