//! Reports as pages that fetch nothing.
//!
//! Text from a game reaches a page in two ways only: escaped by a template, or as JSON that the scripts put in text nodes.

mod frame;
mod game;
mod index;
mod page;
mod player;

pub(crate) use game::game_page;
pub(crate) use index::{around_index_rows, index_row};
pub use page::CONTENT_SECURITY_POLICY;
pub(crate) use player::{Drill, player_page};
