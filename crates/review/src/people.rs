//! A move beside what people of the player's rating do: how common a fault is, and how hard the best move was.

use ferz_chess::{Color, Game, Move};
use ferz_formats::pgn;
use ferz_human::{Choice, Predictor, Rating, rating_of};
use ferz_locale::{Message, message};
use ferz_search::{Limits, Searcher};
use serde::{Deserialize, Serialize};

use crate::history::MainLine;
use crate::line::resolve;
use crate::{MoveReview, Review, Verdict};

/// For a game that gives no rating.
const USUAL_RATING: u32 = 1500;
/// What "a little stronger" adds to a rating.
const STRONGER: u32 = 300;
/// So many of their moves are searched.
const LIKELIEST: usize = 6;
/// The shares of people from which a fault is common or not rare, and a move easy or not hard to find.
const COMMON: [f64; 2] = [0.2, 0.05];
const EASY: [f64; 2] = [0.4, 0.12];
/// An error is one to learn from first if at least this share of the stronger players avoid it.
const AVOIDABLE: f64 = 0.5;

/// What people do in the position of a move, by Ferz's model of them. Shares are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct People {
    /// The player's rating, or the one assumed.
    pub rating: u32,
    /// The share of people of that rating who make this move.
    pub played: f64,
    /// The share who find the best move.
    pub best: f64,
    /// For a mistake or a blunder, the share of people rated 300 higher who make no fault here.
    pub avoided: Option<f64>,
}

impl MoveReview {
    /// What [`people`](Self::people) comes to, in a sentence or two.
    pub fn people_sentences(&self) -> Vec<Message> {
        let Some(people) = self.people else { return Vec::new() };
        let degree = |share: f64, [high, low]: [f64; 2]| match share {
            _ if share >= high => "high",
            _ if share >= low => "middle",
            _ => "low",
        };
        let percent = |share: f64| match (100.0 * share).round() {
            0.0 => "<1".to_owned(),
            percent => format!("{:.0}", percent.min(99.0)),
        };
        let (rating, found) = (people.rating.to_string(), percent(people.best));
        if !self.verdict.is_fault() {
            return vec![message!("people-found", percent = found, rating = rating)];
        }
        vec![
            message!(
                "people-fault",
                degree = degree(people.played, COMMON),
                percent = percent(people.played),
                rating = rating
            ),
            message!(
                "people-best",
                degree = degree(people.best, EASY),
                percent = found,
                best = self.best.as_str()
            ),
        ]
    }

    pub(crate) fn people_text(&self) -> Option<String> {
        self.people
            .map(|_| self.people_sentences().iter().map(Message::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Review {
    /// Sets each fault and each praised move beside the play of people of `rating`. With none, that is the mover's
    /// in the tags, or else the opponent's or the level's, or else 1500; [`Review::of`] has done that.
    pub fn compare_with_people(&mut self, rating: Option<Rating>, searcher: &mut Searcher) {
        let line = MainLine::of(&self.game);
        let ratings = Color::ALL.map(|side| rating.unwrap_or_else(|| assumed_rating(&self.game, side)));
        for (index, reviewed) in self.moves.iter_mut().enumerate() {
            let is_marked = reviewed.verdict.is_fault()
                || matches!(reviewed.verdict, Verdict::Great | Verdict::Brilliant);
            let played = line.plies.get(index).and_then(|&(_, mv)| mv).filter(|_| is_marked);
            let best = resolve(&reviewed.position, &reviewed.best_line).first().copied();
            reviewed.people = played.zip(best).map(|(played, best)| {
                let (game, rating) = (line.history(index), ratings[reviewed.mover().index()]);
                let [equals, stronger] = Predictor::shared(|predictor| {
                    let study = predictor.study(&game);
                    [rating, Rating::nearest(rating.get() + STRONGER)]
                        .map(|rating| predictor.choices(&study, rating))
                });
                let sound = || sound_moves(searcher, &game, &stronger, [played, best], self.effort);
                let avoided = reviewed.verdict.is_error().then(sound).map(|sound| share(&stronger, &sound));
                People {
                    rating: rating.get(),
                    played: share(&equals, &[played]),
                    best: share(&equals, &[best]),
                    avoided,
                }
            });
        }
        self.priorities = priorities(&self.moves);
    }
}

fn assumed_rating(game: &pgn::Game, side: Color) -> Rating {
    let level = || game.tag(side.pick("Black", "White"))?.strip_prefix("Ferz ")?.parse().ok();
    Rating::nearest(
        rating_of(game, side).or_else(|| rating_of(game, !side)).or_else(level).unwrap_or(USUAL_RATING),
    )
}

fn share(choices: &[Choice], moves: &[Move]) -> f64 {
    let counted = choices.iter().filter(|choice| moves.contains(&choice.mv));
    (1000.0 * counted.fold(0.0, |sum, choice| sum + f64::from(choice.probability))).round() / 1000.0
}

/// The best move, and those of the likeliest others that are no fault beside it.
fn sound_moves(
    searcher: &mut Searcher,
    game: &Game,
    choices: &[Choice],
    [played, best]: [Move; 2],
    effort: u64,
) -> Vec<Move> {
    let others =
        choices.iter().take(LIKELIEST).map(|choice| choice.mv).filter(|mv| ![played, best].contains(mv));
    let mut limits = Limits::nodes(effort.saturating_mul(4));
    limits.root_moves = others.chain([best]).collect();
    (limits.soft_nodes, limits.lines) = (Some(effort), limits.root_moves.len());
    searcher.clear();
    let lines = searcher.search(game, &limits).lines;
    let sound =
        lines.iter().filter(|line| line.depth > 0 && Verdict::of_fault(lines[0].score, line.score).is_none());
    sound.filter_map(|line| line.moves.first().copied()).chain([best]).collect()
}

/// The plies of the errors that most players a little stronger avoid, those with the most to be gained first.
pub(crate) fn priorities(moves: &[MoveReview]) -> Vec<usize> {
    let gain =
        |mv: &MoveReview| Some((mv.people?.avoided.filter(|&share| share >= AVOIDABLE)? * mv.loss, mv.ply));
    let mut gains: Vec<_> = moves.iter().filter_map(gain).collect();
    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
    gains.into_iter().map(|(_, ply)| ply).collect()
}
