//! The list of games, written a row at a time.

use ferz_chess::Color;

use super::game::rated_name;
use super::{head, percent, text};
use crate::review::chances;
use crate::run::Reviewed;
use crate::{Review, Verdict};

/// The most points in a row's graph.
const SPARK_POINTS: usize = 40;

pub(crate) fn index_head() -> String {
    head("Reviewed games")
        + "<main class=\"index\">\n<h1>Reviewed games</h1>\n<div class=\"panel scroll\" tabindex=\"0\"><table>\n\
           <tr><th>Game<th class=\"name\">White and Black<th>Result<th>Accuracy<th title=\"Inaccuracies\">?!\
           <th title=\"Mistakes\">?<th title=\"Blunders\">??<th class=\"name wide\">Course<th class=\"name wide\">Opening</tr>\n"
}

pub(crate) fn index_row(reviewed: &Reviewed, link: &str) -> String {
    let review = &reviewed.review;
    let both = |cell: &dyn Fn(Color) -> String| Color::ALL.map(cell).join("<br>");
    let counts = |verdict| both(&|side| review.count(side, verdict).to_string());
    format!(
        "<tr><td>{}<td class=\"name\"><a href=\"{link}\">{}</a><td>{}<td>{}<td class=\"inaccuracy\">{}\
         <td class=\"mistake\">{}<td class=\"blunder\">{}<td class=\"name wide\">{}<td class=\"name wide\">{}<br><small>{}</small></tr>\n",
        reviewed.game,
        both(&|side| text(&rated_name(review, side)).into_owned()),
        review.game.result().as_str().replace("1/2", "½"),
        both(&|side| percent(review.accuracy_of(side))),
        counts(Verdict::Inaccuracy),
        counts(Verdict::Mistake),
        counts(Verdict::Blunder),
        spark(review),
        text(review.opening.as_deref().unwrap_or_default()),
        text(review.tag("Date").or(review.tag("UTCDate")).unwrap_or_default()),
    )
}

/// `player` is a name, and the link to that player's report.
pub(crate) fn index_tail(player: Option<(&str, &str)>) -> String {
    let link = player.map(|(name, link)| {
        format!("<a class=\"lead\" href=\"{link}\">Habits and puzzles of {}</a>\n", text(name))
    });
    format!("</table></div>\n{}</main>\n</body>\n</html>\n", link.unwrap_or_default())
}

/// White's chances through the game, as a small graph.
fn spark(review: &Review) -> String {
    let chances = chances(&review.moves);
    let step = chances.len().div_ceil(SPARK_POINTS);
    let sampled: Vec<f64> = chances.iter().rev().step_by(step).rev().copied().collect();
    let points: String =
        sampled.iter().enumerate().map(|(x, chance)| format!(" {x},{:.0}", 100.0 - chance)).collect();
    let width = (sampled.len() - 1).max(1);
    format!(
        "<svg class=\"spark\" viewBox=\"0 0 {width} 100\" preserveAspectRatio=\"none\" aria-hidden=\"true\">\
         <polygon points=\"0,100{points} {width},100\"/></svg>"
    )
}
