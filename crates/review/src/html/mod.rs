//! Reports as pages that fetch nothing.
//!
//! Text from a game reaches a page in two ways only: escaped here, or as JSON that the scripts put in text nodes.

mod frame;
mod game;
mod index;
mod player;

use html_escape::encode_text as text;
use serde::Serialize;

pub(crate) use game::game_page;
pub(crate) use index::{index_head, index_row, index_tail};
pub(crate) use player::{Drill, player_page};

/// The policy under which the pages work. Each carries it, and a server can send it as a header.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

/// All that comes before a page's content.
fn head(title: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{CONTENT_SECURITY_POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>\n{}</style>\n<body>\n",
        text(title),
        include_str!("page.css"),
    )
}

/// All that comes after the content of a page with a board: the pieces, its data and its script.
fn board_tail(data: &impl Serialize, script: &str) -> String {
    // JSON has these characters only inside strings, where they could end the element.
    let data = crate::run::json(data).replace('<', "\\u003c").replace('>', "\\u003e");
    format!(
        "<footer>Reviewed by {}. Pieces by Colin M. L. Burnett, under the GPL.</footer>\n{}\
         <script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script>\n\"use strict\";\n{}{script}</script>\n</body>\n</html>\n",
        ferz_search::NAME,
        include_str!("pieces.svg"),
        include_str!("board.js"),
    )
}

fn percent(accuracy: Option<f64>) -> String {
    accuracy.map_or("–".into(), |accuracy| format!("{accuracy:.0}%"))
}
