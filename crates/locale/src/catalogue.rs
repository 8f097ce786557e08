//! The files of each language, read when they are first needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Argument, Message};

type Bundle = FluentBundle<FluentResource>;

#[derive(rust_embed::Embed)]
#[folder = "messages"]
struct Files;

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it all")]
pub enum Language {
    English,
    Spanish,
    German,
    French,
    Russian,
}

impl Language {
    /// English is first.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish, Self::German, Self::French, Self::Russian];

    /// Its two letters, which name its folder.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::German => "de",
            Self::French => "fr",
            Self::Russian => "ru",
        }
    }

    /// The first that is known in a browser's list, such as `pt-BR,es;q=0.9`; or else English.
    pub fn preferred(list: &str) -> Self {
        let known = |entry: &str| {
            let tag = entry.trim().split(['-', ';']).next()?;
            Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
        };
        list.split(',').find_map(known).unwrap_or(Self::English)
    }

    pub(crate) fn format(self, message: &Message) -> Result<String, String> {
        let (bundle, id) = (self.bundle(), message.id());
        let pattern = bundle.get_message(id).and_then(|entry| entry.value());
        let pattern = pattern.ok_or_else(|| format!("{}: there is no message {id}", self.tag()))?;
        let mut arguments = FluentArgs::new();
        for (name, value) in message.arguments() {
            match value {
                Argument::Number(number) => arguments.set(name, *number),
                Argument::Text(text) => arguments.set(name, text.as_str()),
                Argument::Message(inner) => arguments.set(name, self.format(inner)?),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        match errors.first() {
            Some(error) => Err(format!("{}: {id}: {error}", self.tag())),
            None if text.contains(UNKNOWN_WORD) => Err(format!("{}: {id} lacks a word: {text}", self.tag())),
            None => Ok(text.into_owned()),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| self.read())
    }

    /// The catalogue's tests find what is wrong in the files, so all that is sound is taken here.
    fn read(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // The marks that isolate right-to-left text would show in a terminal and in PGN.
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("WORD", move |given, named| {
            self.word(given, named).unwrap_or(UNKNOWN_WORD.into()).into()
        });
        let _ = bundle.add_function("CAPITAL", |given, _| {
            capital(given.first().and_then(as_text).unwrap_or_default()).into()
        });
        let is_ours = |name: &str| name.starts_with(self.tag()) && name.ends_with(".ftl");
        for file in Files::iter().filter(|name| is_ours(name)).filter_map(|name| Files::get(&name)) {
            let source = String::from_utf8_lossy(&file.data).into_owned();
            bundle
                .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound));
        }
        bundle
    }

    fn word(self, given: &[FluentValue], named: &FluentArgs) -> Option<String> {
        let bundle = self.bundle();
        let entry = bundle.get_message(&format!("word-{}", as_text(given.first()?)?))?;
        let pattern = match named.get("form") {
            Some(form) => entry.get_attribute(as_text(form)?)?.value(),
            None => entry.value()?,
        };
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }
}

/// A noncharacter, since a Fluent function has no way to report an error.
const UNKNOWN_WORD: &str = "\u{fdd0}";

fn as_text<'a>(value: &'a FluentValue) -> Option<&'a str> {
    match value {
        FluentValue::String(text) => Some(text),
        _ => None,
    }
}

fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
