//! Holds the languages to one another, and the code to the catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use ferz_locale::{Language, Message, message};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

type Names = BTreeSet<String>;

#[derive(Default)]
struct Uses {
    /// Variables whose value is in the sentence.
    shown: Names,
    /// Those, and the variables that choose among variants or that the comment offers to translators.
    known: Names,
    forms: Names,
    messages: Names,
    attributes: Names,
    /// The plural categories of each choice by a number.
    plurals: Vec<Names>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, false);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
                let keys = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                self.plurals.extend(Some(keys.collect::<Names>()).filter(|keys| keys.contains("one")));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.known.insert(id.name.into());
                self.shown.extend(is_shown.then(|| id.name.into()));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["WORD", "CAPITAL", "NUMBER", "DATETIME"].contains(&id.name), "{}", id.name);
                // A language may say by a choice of words what another says by `WORD`.
                arguments
                    .positional
                    .iter()
                    .for_each(|inner| self.inline(inner, is_shown && id.name != "WORD"));
                for named in &arguments.named {
                    if let ("form", InlineExpression::StringLiteral { value }) =
                        (named.name.name, &named.value)
                    {
                        self.forms.insert((*value).into());
                    }
                }
            }
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.into()),
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let expand = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files(&path, extensions),
        Some(found) if extensions.iter().any(|wanted| found == *wanted) => vec![path],
        _ => vec![],
    };
    paths.flat_map(expand).collect()
}

fn catalogue(language: Language) -> BTreeMap<String, Uses> {
    let mut all = BTreeMap::<String, Uses>::new();
    for path in files(&Path::new(CRATE).join("messages").join(language.tag()), &["ftl"]) {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            panic!("{}, line {line}: {}", path.display(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let mut uses = Uses::default();
            entry.value.iter().for_each(|pattern| uses.pattern(pattern));
            uses.attributes.extend(entry.attributes.iter().map(|attribute| attribute.id.name.into()));
            let remarks = entry.comment.iter().flat_map(|comment| &comment.content);
            uses.known
                .extend(remarks.flat_map(|line| line.split('$').skip(1)).map(|rest| word_at(rest).into()));
            assert!(
                all.insert(entry.id.name.into(), uses).is_none(),
                "{} is twice in {language:?}",
                entry.id.name
            );
        }
    }
    // An entry has the variables of those that it quotes.
    for id in all.keys().cloned().collect::<Vec<_>>() {
        for quoted in all[&id].messages.clone() {
            let inner =
                all.get(&quoted).unwrap_or_else(|| panic!("{language:?}: {id} quotes no message {quoted}"));
            let (shown, known) = (inner.shown.clone(), inner.known.clone());
            let outer = all.get_mut(&id).unwrap();
            outer.shown.extend(shown);
            outer.known.extend(known);
        }
    }
    all
}

fn word_at(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next().unwrap()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = catalogue(Language::English);
    let mut faults = Vec::new();
    for &language in Language::ALL {
        let (tag, translated) = (language.tag(), catalogue(language));
        faults.extend(
            english.keys().filter(|id| !translated.contains_key(*id)).map(|id| format!("{tag} lacks {id}")),
        );
        for (id, uses) in &translated {
            let Some(original) = english.get(id) else {
                faults.push(format!("only {tag} has {id}"));
                continue;
            };
            faults.extend(
                original.shown.difference(&uses.known).map(|name| format!("{tag}: {id} drops ${name}")),
            );
            faults.extend(
                uses.known.difference(&original.known).map(|name| format!("{tag}: {id} adds ${name}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_form_of_a_word_that_is_used_exists() {
    for &language in Language::ALL {
        let all = catalogue(language);
        let forms = |word: &str| &all[&format!("word-{word}")].attributes;
        for piece in ["knight", "bishop", "rook", "queen", "king", "unicorn", "elephant", "ferz"] {
            assert_eq!(forms(piece), forms("pawn"), "{language:?}: {piece}");
        }
        assert_eq!(forms("black"), forms("white"), "{language:?}");
        for (id, uses) in &all {
            let exists = |form: &String| forms("pawn").contains(form) || forms("white").contains(form);
            assert!(uses.forms.iter().all(exists), "{language:?}: {id} uses {:?}", uses.forms);
        }
    }
}

#[test]
fn russian_counts_have_their_three_plurals() {
    for (id, uses) in catalogue(Language::Russian) {
        assert!(uses.plurals.iter().all(|keys| keys.contains("few") && keys.len() >= 3), "{id}");
    }
}

/// The text up to the bracket that closes the one before it.
fn inside_brackets(text: &str) -> &str {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    &text[..text.find(closes).unwrap()]
}

#[test]
fn every_message_in_the_code_exists_and_is_given_its_variables() {
    let (english, root) = (catalogue(Language::English), Path::new(CRATE).join("../.."));
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let sources = crates.filter(|path| !path.ends_with("locale")).chain([root]).map(|path| path.join("src"));
    let mut faults = Vec::new();
    for path in sources.filter(|path| path.is_dir()).flat_map(|path| files(&path, &["rs"])) {
        let source = fs::read_to_string(&path).unwrap();
        for call in source.split_inclusive("message!(").scan(0, |end, part| {
            *end += part.len();
            source.get(*end..).filter(|rest| !rest.is_empty()).map(inside_brackets)
        }) {
            let Some(id) = call.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next()) else {
                continue;
            };
            let given: Names = call
                .split(',')
                .map(str::trim)
                .filter(|part| part.contains(" ="))
                .map(|part| word_at(part).into())
                .collect();
            match english.get(id) {
                None => faults.push(format!("{}: there is no {id}", path.display())),
                Some(uses) => faults.extend(
                    uses.known
                        .difference(&given)
                        .map(|name| format!("{}: {id} needs ${name}", path.display())),
                ),
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn words_are_inflected_and_what_is_missing_is_an_error() {
    let rook = message!("piece-on-square", piece = "rook", square = "a1");
    let texts: Vec<_> = Language::ALL.iter().map(|&language| rook.text(language)).collect();
    assert_eq!(
        texts,
        ["The rook on a1", "La torre de a1", "Der Turm auf a1", "La tour en a1", "Ладья на a1"]
    );
    for faulty in [
        Message::new("no-such-message"),
        message!("piece-on-square", piece = "rook"),
        message!("piece-on-square", piece = "dragon", square = "a1"),
    ] {
        assert!(faulty.try_text(Language::French).is_err(), "{faulty:?}");
        assert_eq!(faulty.to_string(), faulty.id());
    }
}

#[test]
fn a_browsers_first_known_language_is_taken() {
    assert_eq!(Language::preferred("pt-BR, DE-at;q=0.9,en;q=0.8"), Language::German);
    assert_eq!(Language::preferred("ja"), Language::English);
}
