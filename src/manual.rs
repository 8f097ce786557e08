//! Keeps the manual true: its command reference, its example commands and its links.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap::error::ErrorKind;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const PREFACE: &str = "\
# Commands

This page is what `ferz COMMAND -h` prints. To change it, edit the definitions in `src/commands` and run
`UPDATE_EXPECT=1 cargo test --workspace --bin ferz manual`. [Conventions](conventions.md) has what all commands share.
";

/// What the tests need of a Markdown file.
#[derive(Default)]
struct Page {
    anchors: Vec<String>,
    links: Vec<String>,
    shell_lines: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let source = fs::read_to_string(path).unwrap();
        let mut page = Self::default();
        let mut text = String::new();
        let mut is_shell = false;
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    is_shell = matches!(&*language, "sh" | "console");
                    text.clear();
                }
                Event::Text(part) | Event::Code(part) => text.push_str(&part),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::End(TagEnd::CodeBlock) if is_shell => {
                    page.shell_lines.extend(text.replace("\\\n", "").lines().map(str::to_owned));
                }
                _ => {}
            }
        }
        page
    }
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: char| letter.is_alphanumeric() || "-_ ".contains(letter);
    heading.to_lowercase().replace(|letter| !is_kept(letter), "").replace(' ', "-")
}

fn pages() -> Vec<PathBuf> {
    let root = glob::Pattern::escape(ROOT);
    let found = ["*.md", "docs/**/*.md"].map(|pattern| glob::glob(&format!("{root}/{pattern}")).unwrap());
    found.into_iter().flatten().map(Result::unwrap).collect()
}

fn help_of(command: &mut Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_owned();
    let help = command.render_help().to_string();
    let lines: Vec<_> = help.trim_end().lines().map(str::trim_end).collect();
    let own = format!("\n## `{name}`\n\n```text\n{}\n```\n", lines.join("\n"));
    let inner = command.get_subcommands_mut().filter(|inner| inner.get_name() != "help");
    own + &inner.map(help_of).collect::<String>()
}

#[test]
fn the_command_reference_is_fresh() {
    let mut definition = crate::definition();
    definition.build();
    let page = expect_test::expect_file![format!("{ROOT}/docs/reference/commands.md")];
    page.assert_eq(&format!("{PREFACE}{}", help_of(&mut definition)));
}

/// The words of each `ferz` command in a line of the shell.
fn ferz_commands(line: &str) -> Vec<Vec<String>> {
    let words = if line.contains("ferz") { shell_words::split(line).expect(line) } else { Vec::new() };
    let commands = words.split(|word| ["$", "|", "&&", ">", "<"].contains(&word.as_str()));
    commands.filter(|words| words.first().is_some_and(|word| word == "ferz")).map(<[_]>::to_vec).collect()
}

#[test]
fn every_example_parses_and_its_samples_exist() {
    let mut definition = crate::definition();
    let mut faults = Vec::new();
    let mut examples = 0;
    for path in pages() {
        for words in Page::read(&path).shell_lines.iter().flat_map(|line| ferz_commands(line)) {
            examples += 1;
            let is_engine_script = words.get(1).is_some_and(|word| word.starts_with("genfens "));
            let error = definition.try_get_matches_from_mut(&words).err();
            let error = error.filter(|error| !is_engine_script && error.kind() != ErrorKind::DisplayHelp);
            faults.extend(error.map(|error| format!("{}: {}: {error}", path.display(), words.join(" "))));
            let samples = words.iter().filter(|word| word.starts_with("docs/"));
            let missing = samples.filter(|sample| !Path::new(ROOT).join(sample).exists());
            faults.extend(missing.map(|sample| format!("{}: there is no {sample}", path.display())));
        }
    }
    assert!(examples > 0 && faults.is_empty(), "of {examples} examples:\n{}", faults.join("\n"));
}

#[test]
fn every_relative_link_resolves() {
    let mut broken = Vec::new();
    for path in pages() {
        for link in Page::read(&path).links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let has_anchor = || Page::read(&target).anchors.iter().any(|known| known == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}
