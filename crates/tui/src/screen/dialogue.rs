//! What the panel says, and the buttons that it offers.

use std::time::Duration;

use ferz_play::{Command, Phase, Seat, Setup, Strength, TimeControl};
use ferz_review::{Review, Verdict};
use ferz_variants::{Role, Variant};
use ratatui::style::Style;

use super::app::{Action, App, Mode};
use super::theme::{BOLD, DIM};
use crate::request::Request;
use crate::wording;

const LEVEL_STEP: u32 = 200;
/// Minutes, and seconds a move.
const CLOCKS: [(u64, u64); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

#[derive(Default)]
pub(super) struct Dialogue {
    pub paragraphs: Vec<(String, Style)>,
    /// The buttons that answer it.
    pub answers: Vec<(String, Action)>,
    /// The answers that begin a new row even if there is room.
    pub row_starts: Vec<usize>,
    /// What Enter alone does.
    pub usual: Option<Action>,
}

impl Dialogue {
    fn say(&mut self, text: impl Into<String>, style: Style) -> &mut Self {
        self.paragraphs.push((text.into(), style));
        self
    }

    fn offer(&mut self, label: impl Into<String>, action: impl Into<Action>) -> &mut Self {
        self.answers.push((label.into(), action.into()));
        self
    }

    fn next_row(&mut self) -> &mut Self {
        self.row_starts.push(self.answers.len());
        self
    }

    fn offer_first(&mut self, label: &str, action: impl Into<Action>) -> &mut Self {
        let action = self.usual.insert(action.into()).clone();
        self.offer(label, action)
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Ask(Request::Game(command))
    }
}

impl App<'_> {
    pub fn dialogue(&self) -> Dialogue {
        let mut dialogue = Dialogue::default();
        if let Some(cause) = &self.now.save_error {
            // The path would push the cause off the panel.
            dialogue.say(format!("Not saved: {}", cause.kind()), self.theme.alarm());
        }
        if let Some(remark) = &self.remark {
            dialogue.say(&remark.text, if remark.is_refusal { self.theme.alarm() } else { Style::new() });
        }
        match &self.mode {
            Mode::Promoting(_) => {
                let variant = self.now.setup.variant;
                let mut letters: Vec<_> = variant
                    .promotions()
                    .iter()
                    .map(|role| role.char().to_ascii_uppercase().to_string())
                    .collect();
                let last = letters.pop().unwrap_or_default();
                dialogue
                    .say(format!("What does the pawn become? Press {} or {last}.", letters.join(", ")), BOLD);
                dialogue.usual = Some(Action::Promote(Role::Queen));
                for pair in variant.promotions().chunks(2) {
                    for &role in pair {
                        let (initial, rest) = variant.name_of(role).split_at(1);
                        dialogue.offer(initial.to_uppercase() + rest, Action::Promote(role));
                    }
                    dialogue.next_row();
                }
            }
            Mode::Resigning => {
                dialogue
                    .say("Really resign?", BOLD)
                    .offer("Yes", Request::Answer(true))
                    .offer("No", Action::Cancel);
            }
            Mode::Naming(by) => {
                let [white, black] = ferz_chess::Color::ALL.map(by);
                let (question, word) = match white {
                    Command::ResignAs(_) => ("Who resigns?", "resign"),
                    _ => ("Who offers a draw?", "draw"),
                };
                dialogue
                    .say(question, BOLD)
                    .say(format!("Type {word} white, or {word} black."), DIM)
                    .offer("White", white)
                    .offer("Black", black)
                    .offer("Cancel", Action::Cancel);
            }
            Mode::Choosing(terms) => choose(&mut dialogue, terms),
            Mode::AwaitingReview(percent) => {
                _ = dialogue.say(format!("Reviewing... {percent}%"), BOLD).offer("Cancel", Action::Cancel)
            }
            Mode::Reviewing(review) => self.tell_review(&mut dialogue, review),
            Mode::Playing | Mode::Help if self.browsed.is_some() => {
                dialogue
                    .say("This is an earlier position.", BOLD)
                    .offer_first("Back to the game", Action::Cancel);
            }
            Mode::Playing | Mode::Help => self.tell_game(&mut dialogue),
        }
        dialogue
    }

    fn tell_game(&self, dialogue: &mut Dialogue) {
        let now = &self.now;
        now.notice.iter().for_each(|notice| _ = dialogue.say(notice.to_string(), Style::new()));
        if let Some(ending) = now.ending {
            let cheer = if ending.winner.is_some() && ending.winner == now.engine.map(|engine| !engine) {
                " Well played!"
            } else {
                ""
            };
            dialogue.say(format!("{ending}.{cheer}"), BOLD);
            if now.setup.variant.is_chess() {
                dialogue
                    .offer_first("Review", Request::Review)
                    .offer("New game", Request::New(String::new()));
            } else {
                dialogue.offer_first("New game", Request::New(String::new()));
            }
        } else if let Some(warning) = &now.warning {
            dialogue.say(format!("Coach: {}", warning.text), self.theme.alarm()).say("Take it back?", BOLD);
            dialogue.offer_first("Yes", Command::Undo).offer("No, keep it", Command::KeepMove);
        } else if let Some(side) = wording::open_offer(now) {
            dialogue.say(format!("{} offers a draw. Accept?", now.names[side.index()]), BOLD);
            dialogue.offer("Yes", Command::AcceptDraw).offer("No", Command::DeclineDraw);
        } else if now.phase == Phase::Suspended {
            dialogue.say("Paused.", BOLD).offer_first("Resume", Command::Resume);
        } else if now.phase == Phase::Person {
            self.tell_turn(dialogue);
        } else {
            if let Some(Command::Type(text)) = &self.premove {
                dialogue.say(format!("Then you play {text}."), DIM);
            }
            if now.phase == Phase::Checking {
                dialogue.say("The coach is looking...", DIM);
            } else {
                dialogue.say("Ferz is thinking...", DIM).usual = Some(Command::MoveNow.into());
            }
        }
    }

    fn tell_turn(&self, dialogue: &mut Dialogue) {
        let now = &self.now;
        if let Some(hint) = &now.hint {
            dialogue.say(
                format!("Hint: {}, {}.", hint.san, wording::spoken(&now.position, hint.mv)),
                Style::new(),
            );
        } else if now.is_answer_due {
            dialogue.say("One moment...", DIM);
        }
        let is_stuck = |square| !now.legal_moves.iter().any(|mv| mv.from() == square);
        if let Some(role) =
            self.selected.filter(|&square| is_stuck(square)).and_then(|square| now.position.role_at(square))
        {
            dialogue
                .say(format!("That {} has no legal move.", now.setup.variant.name_of(role)), Style::new());
        }
        wording::reopened(now).into_iter().for_each(|note| _ = dialogue.say(note, DIM));
        if let Some(claim) = wording::claim(now) {
            dialogue.say(claim, Style::new()).offer("Claim the draw", Command::ClaimDraw);
        }
        if !now.can_undo && dialogue.paragraphs.is_empty() {
            wording::rules(now).into_iter().for_each(|rules| _ = dialogue.say(rules, Style::new()));
            dialogue.say(format!("Click a piece, or type a move such as {}.", wording::example(now)), DIM);
        }
        dialogue.say(wording::turn(now), BOLD);
    }

    fn tell_review(&self, dialogue: &mut Dialogue, review: &Review) {
        if let Some(reviewed) = self.reviewed_move() {
            let verdict = reviewed.verdict;
            dialogue.say(format!("{}  {verdict}", reviewed.title()), self.theme.verdict(verdict).patch(BOLD));
            reviewed.reason.iter().for_each(|reason| _ = dialogue.say(reason, Style::new()));
            if verdict.is_fault() {
                dialogue.say(format!("Best was {}.", reviewed.best), Style::new());
            }
            reviewed
                .people_sentences()
                .iter()
                .for_each(|sentence| _ = dialogue.say(sentence.to_string(), DIM));
        } else {
            for side in ferz_chess::Color::ALL {
                let Some(accuracy) = side.pick(review.accuracy.white, review.accuracy.black) else {
                    continue;
                };
                let count = |verdict, noun| match review.count(side, verdict) {
                    1 => format!("1 {noun}"),
                    count => format!("{count} {noun}s"),
                };
                dialogue.say(format!("{side}: {accuracy:.0}% accurate"), BOLD);
                dialogue.say(
                    format!("{}, {}", count(Verdict::Mistake, "mistake"), count(Verdict::Blunder, "blunder")),
                    Style::new(),
                );
            }
        }
        let ply = self.shown_ply();
        dialogue.offer("<", Action::Show(ply.saturating_sub(1))).offer(">", Action::Show(ply + 1));
        if let Some(next) = review.moves.iter().skip(ply).find(|reviewed| reviewed.verdict.is_error()) {
            dialogue.offer_first("Next error", Action::Show(next.ply));
        }
        if let Some(&first) = review.priorities.first().filter(|_| self.reviewed_move().is_none()) {
            dialogue.offer("Key error", Action::Show(first));
        }
        dialogue.offer("Done", Action::Cancel);
    }

    /// The buttons that are always there, and whether each can be used now.
    pub fn toolbar(&self) -> [(&'static str, Action, bool); 10] {
        let now = &self.now;
        let is_on = now.ending.is_none();
        [
            ("Undo", Command::Undo.into(), now.can_undo),
            ("Redo", Command::Redo.into(), !now.undone.is_empty()),
            match now.phase {
                Phase::Thinking => ("Now!", Command::MoveNow.into(), true),
                phase => ("Hint", Command::Hint.into(), phase == Phase::Person),
            },
            ("Flip", Command::Flip.into(), true),
            ("Eval", Command::ShowEvaluation(!now.setup.show_evaluation).into(), is_on),
            ("Draw", Command::OfferDraw.into(), is_on),
            ("Resign", Command::Resign.into(), is_on),
            ("New", Request::New(String::new()).into(), true),
            ("Help", Request::Help.into(), true),
            ("Quit", Request::Quit.into(), true),
        ]
    }
}

fn choose(dialogue: &mut Dialogue, terms: &Setup) {
    let with = |change: &dyn Fn(&mut Setup)| {
        let mut terms = terms.clone();
        change(&mut terms);
        Action::Choose(terms.into())
    };
    let (seat, next_seat) = match terms.seat {
        Seat::White => ("Play White", Seat::Black),
        Seat::Black => ("Play Black", Seat::Random),
        Seat::Random => ("Any colour", Seat::Both),
        _ => ("Two people", Seat::White),
    };
    let controls = CLOCKS.map(|(minutes, seconds)| {
        TimeControl::new(Duration::from_secs(60 * minutes), Duration::from_secs(seconds))
    });
    let next_control =
        controls.into_iter().find(|next| terms.time_control.is_none_or(|control| next.base > control.base));
    let clock = terms
        .time_control
        .map(|control| format!("{} + {}s", wording::clock(control.base), control.increment.as_secs_f64()));
    let level = match terms.strength {
        _ if terms.seat == Seat::Both => String::new(),
        _ if terms.adaptive => " at your own level".into(),
        Strength::Full => " at full strength".into(),
        Strength::Random => " of random moves".into(),
        level => format!(" at level {level}"),
    };
    dialogue.say(format!("A new game{level}"), BOLD).say("Click a term to change it.", DIM);
    if terms.seat != Seat::Both {
        let step = |is_up| {
            with(&move |terms| (terms.strength, terms.adaptive) = (next_level(terms.strength, is_up), false))
        };
        dialogue.offer("Easier", step(false)).offer("Harder", step(true));
    }
    dialogue
        .offer(if terms.coach { "Coach on" } else { "Coach off" }, with(&|terms| terms.coach = !terms.coach));
    dialogue.next_row().offer(seat, with(&|terms| terms.seat = next_seat));
    dialogue.offer(clock.unwrap_or("No clock".into()), with(&|terms| terms.time_control = next_control));
    let next_variant = Variant::ALL.iter().skip_while(|&&variant| variant != terms.variant).nth(1).copied();
    let change = |terms: &mut Setup| {
        terms.variant = next_variant.unwrap_or_default();
        terms.start = None;
        terms.odds = None;
    };
    dialogue.next_row().offer(terms.variant.title(), with(&change));
    if terms.seat != Seat::Both && !terms.adaptive {
        dialogue.offer("Adapt", with(&|terms| terms.adaptive = true));
    }
    dialogue.offer_first("Start", Action::Begin(terms.clone().into())).offer("Cancel", Action::Cancel);
}

fn next_level(strength: Strength, is_up: bool) -> Strength {
    let ratings = Strength::ELO_RANGE.step_by(LEVEL_STEP as usize).map(Strength::Elo);
    let mut ladder = [Strength::Random].into_iter().chain(ratings).chain([Strength::Full]);
    let height = |strength| match strength {
        Strength::Random => 0,
        Strength::Elo(elo) => elo,
        _ => u32::MAX,
    };
    let next = if is_up {
        ladder.find(|&other| height(other) > height(strength))
    } else {
        ladder.take_while(|&other| height(other) < height(strength)).last()
    };
    next.unwrap_or(strength)
}
