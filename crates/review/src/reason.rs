//! Why a move is a fault. Every claim is read off the board, along the engine's lines.

use ferz_chess::{Game, Move, Termination};
use ferz_locale::{Message, message};
use ferz_search::{Line, Score};

use crate::chances::centipawns;
use crate::flaws::{self, Flaw};
use crate::line::{Continuation, Step};
use crate::material::{Haul, haul};
use crate::story::{LONGEST_SPELT_LINE, Stance, Story};
use crate::tactics::Tactic;
use crate::words::{object, sentence, sentence_with_line, side_name, standing};

/// The plies shown of a line in which nothing is won.
pub(crate) const QUIET_LINE: usize = 6;
/// If the score falls by less than this share of the material's worth, the material was given for something.
const LEAST_SHARE: f64 = 0.25;

/// Why a move is worse than the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// A few sentences in English.
    pub text: String,
    /// The same, for any language.
    pub sentences: Vec<Message>,
    /// The tactic, if one explains it.
    pub tactic: Option<Tactic>,
    /// What the move neglects or spoils, if that can be seen on the board.
    pub flaw: Option<Flaw>,
    /// Whether the move passes up a chance of its own side's, rather than giving the opponent one.
    pub is_missed: bool,
    /// The line that shows it. It starts with the best move if a chance was missed, and else with the move played.
    pub line: Vec<Move>,
}

impl Reason {
    pub(crate) fn new(sentence: Message, line: Vec<Move>) -> Self {
        let text = sentence.to_string();
        Self { text, sentences: vec![sentence], tactic: None, flaw: None, is_missed: false, line }
    }

    pub(crate) fn then(mut self, sentence: Message) -> Self {
        self.text += &format!(" {sentence}");
        self.sentences.push(sentence);
        self
    }
}

/// Says why the first move of `played` is worse than that of `best`, in the game's present position.
///
/// Both lines are searches of that position, the first limited to one move by
/// [`Limits::root_moves`](ferz_search::Limits::root_moves). There is no reason if `played` is as good, or if
/// either move is not legal. [`Verdict::of_fault`](crate::Verdict::of_fault) says whether it is worth telling.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_search::{Limits, Searcher};
///
/// let game = Game::new("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1".parse()?);
/// let (mut searcher, mut limits) = (Searcher::new(), Limits::depth(6));
/// let best = searcher.search(&game, &limits);
/// limits.root_moves = vec![game.position().parse_san("Ra1")?];
/// let played = searcher.search(&game, &limits);
/// let reason = ferz_review::explain(&game, &played.lines[0], &best.lines[0]).unwrap();
/// assert_eq!(reason.text, "Allows a back-rank mate in 1: 1... Rxa1#.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(game: &Game, played: &Line, best: &Line) -> Option<Reason> {
    explain_under(game, played, best, None)
}

/// As [`explain`], knowing the move by which the opponent would have punished a pass.
pub(crate) fn explain_under(game: &Game, played: &Line, best: &Line, threat: Option<Move>) -> Option<Reason> {
    if played.score >= best.score || played.moves.first() == best.moves.first() {
        return None;
    }
    let (ply, mover) = (game.ply(), game.position().turn());
    let lines = [played, best].map(|line| Continuation::new(game, &line.moves));
    let (own, better) = (lines[0].step(ply)?, lines[1].step(ply)?);
    let base = lines[0].exchange_start(ply, own.to()).min(lines[0].exchange_start(ply, better.to()));
    let allowed = Story { line: &lines[0], ply, base, first: ply + 1, side: !mover, stance: Stance::Allows };
    let missed = Story { line: &lines[1], ply, base, first: ply, side: mover, stance: Stance::Misses };

    let by_rule = draw(&allowed, played.score).or_else(|| match (played.score, best.score) {
        (Score::Mate(moves @ ..0), _) => Some(allowed.mate(-moves)),
        (_, Score::Mate(moves @ 1..)) => Some(missed.mate(moves)),
        _ => None,
    });
    by_rule.or_else(|| {
        let cost = centipawns(best.score) - centipawns(played.score);
        let overlooked = threat.and_then(|threat| flaws::overlooked(&allowed, &missed, threat));
        Some(match (material(&allowed, &missed, own, cost), overlooked) {
            (Some(reason), Some(threat)) if !reason.is_missed => {
                let start = Reason { tactic: reason.tactic, line: reason.line, ..threat };
                reason.sentences.into_iter().fold(start, Reason::then)
            }
            (Some(reason), _) => reason,
            (None, overlooked) => {
                let flaw = overlooked.or_else(|| flaws::find(&allowed, &missed, cost));
                evaluation(flaw, [&allowed, &missed], [played.score, best.score])
            }
        })
    })
}

/// Material counts only as far as the other line does better.
fn material(allowed: &Story<'_>, missed: &Story<'_>, own: Step<'_>, cost: f64) -> Option<Reason> {
    let is_the_cause = |surplus: i32| surplus > 0 && cost >= f64::from(surplus) * LEAST_SHARE;
    let surplus = |story: &Story<'_>, other: &Continuation| {
        let anyway = haul(other, story.base, story.first, story.side).map_or(0, |haul| haul.gain);
        story.haul().map(|haul| (haul.gain - anyway, haul)).filter(|&(surplus, _)| is_the_cause(surplus))
    };
    match (surplus(allowed, missed.line), surplus(missed, allowed.line)) {
        (Some((lost, _)), Some((chance, haul))) if chance > lost => {
            missed.material_beside(&haul, allowed.line)
        }
        (Some((_, haul)), _) => {
            not_taken_back(missed, own, &haul).or_else(|| allowed.material_beside(&haul, missed.line))
        }
        (None, chance) => missed.material_beside(&chance?.1, allowed.line),
    }
}

/// The two scores, after the flaw if there is one.
fn evaluation(
    flaw: Option<Reason>,
    [allowed, missed]: [&Story<'_>; 2],
    [played, best]: [Score; 2],
) -> Reason {
    let (ply, mover) = (allowed.ply, missed.side);
    let with =
        message!("reason-with", line = missed.line.text(ply..ply + 1), standing = standing(best, mover));
    let reason = match flaw {
        Some(flaw) => flaw.then(with),
        None => allowed.reason(with, None, ply + QUIET_LINE),
    };
    reason.then(message!("reason-now", standing = standing(played, mover)))
}

/// The line ends in a draw by rule.
fn draw(allowed: &Story<'_>, score: Score) -> Option<Reason> {
    let (line, ply) = (allowed.line, allowed.ply);
    let is_near = score == Score::Centipawns(0) && line.end() <= ply + LONGEST_SPELT_LINE;
    let ending = line.game().outcome_with_claims().filter(|_| is_near)?.termination;
    let rule = match ending {
        Termination::Stalemate => "stalemate",
        Termination::ThreefoldRepetition | Termination::FivefoldRepetition => "repetition",
        Termination::FiftyMoves | Termination::SeventyFiveMoves => "fifty",
        _ => "dead",
    };
    let head = message!("reason-draw", rule = rule);
    let sentence = match (ending, line.end() - ply) {
        (Termination::Stalemate, 1) => message!("reason-stalemate", side = side_name(allowed.side)),
        (_, 1) => sentence(head, None),
        _ => sentence_with_line(head, line.text(ply + 1..line.end())),
    };
    Some(allowed.reason(
        sentence,
        (ending == Termination::Stalemate).then_some(Tactic::Stalemate),
        line.end(),
    ))
}

/// The material was lost before the move, which only had to take back.
fn not_taken_back(missed: &Story<'_>, own: Step<'_>, lost: &Haul) -> Option<Reason> {
    let (line, ply) = (missed.line, missed.ply);
    let square = line.step(ply).filter(|better| better.captures_on(better.to()))?.to();
    let is_owed = line.exchange_start(ply, square) < ply
        && own.to() != square
        && line.balance(missed.base..ply, !missed.side) >= lost.gain;
    is_owed.then(|| {
        let (line, piece) = (line.text(ply..ply + 1), object(own.before, square));
        let sentence = message!("reason-no-recapture", line = line, piece = piece);
        missed.reason(sentence, Some(Tactic::Material), ply + QUIET_LINE)
    })
}
