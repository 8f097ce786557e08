//! A sentence that is not yet in any language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Language;

/// An entry of the catalogue, with the values of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Message {
    #[ts(as = "String")]
    id: Cow<'static, str>,
    #[ts(type = "Record<string, number | string | Message>")]
    args: BTreeMap<Cow<'static, str>, Argument>,
}

/// The value of a variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// A count, which chooses a plural. The page groups its digits, so a rating or an id goes as text.
    Number(i64),
    /// Shown as it is, or the name of a word.
    Text(String),
    /// Formatted first, in the same language.
    Message(Message),
}

/// Makes a [`Message`]: `message!("id", name = value, ...)`. A test checks each use against the catalogue.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    /// For an id that is computed, which needs a test of its own. Otherwise use [`message!`].
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    /// Gives a variable its value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// Its name in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The value of one variable.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.args.get(name)
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.args.iter().map(|(name, value)| (name.as_ref(), value))
    }

    /// The sentence, or its id if that cannot be made.
    pub fn text(&self, language: Language) -> String {
        self.try_text(language).unwrap_or_else(|_| self.id.to_string())
    }

    /// The sentence.
    ///
    /// # Errors
    /// Names the entry, variable or word that is missing.
    pub fn try_text(&self, language: Language) -> Result<String, String> {
        language.format(self)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Number((number as i128).try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i16, i32, i64);
