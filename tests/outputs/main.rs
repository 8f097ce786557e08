//! No command destroys a file of the user's, or lets one speak to the terminal.

#[path = "../desk/mod.rs"]
mod desk;
mod every_flag;
mod failures;
mod text;

use self::desk::{Desk, GAMES};
