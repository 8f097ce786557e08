//! What Ferz says to people, in each of its languages.
//!
//! The sentences are [Fluent](https://projectfluent.org) files, `messages/LANGUAGE/AREA.ftl`. Code names one by a
//! [`Message`], which prints in English, and which the browser's page formats from the same files.
//!
//! ```
//! use ferz_locale::{Language, message};
//!
//! let why = message!("error-no-game", id = "7");
//! assert_eq!(why.to_string(), "There is no game 7.");
//! assert_eq!(why.text(Language::German), "Es gibt keine Partie 7.");
//! ```
//!
//! A piece, a side or a variant is passed by its English name in lower case, and the files inflect it:
//!
//! | Function | Gives |
//! |---|---|
//! | `WORD($piece)` | The word in `words.ftl`, such as `word-rook` |
//! | `WORD($piece, form: "the-acc")` | That attribute of it. Each language has the forms that it needs. |
//! | `CAPITAL(…)` | The text with a capital first letter |

mod catalogue;
mod message;

pub use catalogue::Language;
pub use message::{Argument, Message};
