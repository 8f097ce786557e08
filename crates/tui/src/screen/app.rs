//! What the screen knows beyond the game itself, and what it does when asked.

use ferz_chess::Color;
use ferz_play::{Command, IllegalKind, Phase, Refusal, Setup, Snapshot};
use ferz_review::{MoveReview, Review};
use ferz_search::Score;
use ferz_variants::{Move, Position, Role, Square, UciMove};
use ratatui::layout::Rect;

use super::board::Grid;
use super::theme::{Mark, Theme};
use crate::controller::{Controller, Event};
use crate::request::Request;
use crate::wording;

/// What the screen is in the middle of.
pub(super) enum Mode {
    Playing,
    Help,
    /// Asking what the pawn of this move becomes.
    Promoting(Command),
    Resigning,
    /// Asking which of two people resigns or offers a draw.
    Naming(fn(Color) -> Command),
    /// Choosing the terms of a new game.
    Choosing(Box<Setup>),
    /// With the share that is done, in percent.
    AwaitingReview(usize),
    Reviewing(Box<Review>),
}

/// What a button or a key does.
#[derive(Clone)]
pub(super) enum Action {
    Ask(Request),
    Promote(Role),
    /// Shows the position after this many plies.
    Show(usize),
    /// Goes on choosing, with these terms.
    Choose(Box<Setup>),
    Begin(Box<Setup>),
    Cancel,
}

pub(super) struct Remark {
    pub text: String,
    pub is_refusal: bool,
    /// The piece to blame for an illegal move.
    culprit: Option<Square>,
}

pub(super) struct App<'a> {
    pub controller: &'a mut Controller,
    pub theme: Theme,
    pub now: Snapshot,
    pub mode: Mode,
    pub typed: String,
    pub selected: Option<Square>,
    /// The square under a piece that is being dragged.
    pub dragged_over: Option<Square>,
    /// A move that was entered before its turn.
    pub premove: Option<Command>,
    /// The ply on the board, if it is not the last.
    pub browsed: Option<usize>,
    pub remark: Option<Remark>,
    /// Steadies the bar between a move and its evaluation.
    pub last_score: Option<Score>,
    pub is_done: bool,
    // Where things were last drawn.
    pub grid: Option<Grid>,
    pub buttons: Vec<(Rect, Action)>,
}

impl<'a> App<'a> {
    pub fn new(controller: &'a mut Controller, theme: Theme) -> Self {
        let now = controller.session.snapshot();
        Self {
            remark: wording::short_clock(&now).map(|text| Remark { text, is_refusal: false, culprit: None }),
            controller,
            theme,
            now,
            mode: Mode::Playing,
            typed: String::new(),
            selected: None,
            dragged_over: None,
            premove: None,
            browsed: None,
            last_score: None,
            is_done: false,
            grid: None,
            buttons: Vec::new(),
        }
    }

    /// Catches up with the game.
    pub fn refresh(&mut self) {
        let old = std::mem::replace(&mut self.now, self.controller.session.snapshot());
        if old.moves != self.now.moves || old.ending != self.now.ending {
            self.browsed = None;
            self.remark = None;
            let person = self.person();
            self.selected.take_if(|square| {
                self.now.position.piece_at(*square).is_none_or(|piece| piece.color != person)
            });
            if matches!(self.mode, Mode::Promoting(_))
                || self.now.ending.is_some() && matches!(self.mode, Mode::Resigning | Mode::Naming(_))
            {
                self.mode = Mode::Playing;
            }
        }
        self.last_score = self.now.evaluation.as_ref().map(|known| known.score).or(self.last_score);
        let phase = self.now.phase;
        let premove = self.premove.take_if(|_| !matches!(phase, Phase::Thinking | Phase::Checking));
        if let Some(command) = premove.filter(|_| phase == Phase::Person) {
            self.command(command);
        }
    }

    pub fn handle(&mut self, event: Event) {
        match (event, &self.mode) {
            (Event::Input(input), _) => self.input(&input),
            (Event::EndOfInput, _) => self.is_done = true,
            (Event::Reviewing(done, plies), Mode::AwaitingReview(_)) => {
                self.mode = Mode::AwaitingReview(100 * done / plies)
            }
            (Event::Reviewed(review), Mode::AwaitingReview(_))
                if review.moves.len() == self.now.moves.len() =>
            {
                self.mode = Mode::Reviewing(review);
                self.browsed = Some(0);
            }
            (Event::ReviewFailed(why), Mode::AwaitingReview(_)) => {
                self.leave_mode();
                self.say(Err(why));
            }
            _ => {}
        }
    }

    pub fn person(&self) -> ferz_chess::Color {
        self.now.engine.map_or(self.now.position.turn(), |engine| !engine)
    }

    pub fn shown_ply(&self) -> usize {
        self.browsed.unwrap_or(self.now.moves.len())
    }

    pub fn shown_position(&self) -> Position {
        self.now.game.positions()[self.shown_ply()]
    }

    pub fn review(&self) -> Option<&Review> {
        if let Mode::Reviewing(review) = &self.mode { Some(review) } else { None }
    }

    /// The review of the move that led to the position on the board.
    pub fn reviewed_move(&self) -> Option<&MoveReview> {
        self.review()?.moves.get(self.shown_ply().checked_sub(1)?)
    }

    pub fn marks(&self) -> Vec<(Square, Mark)> {
        let (now, position) = (&self.now, self.shown_position());
        let both = |mv: Option<Move>, mark| {
            mv.into_iter().flat_map(move |mv| [(mv.from(), mark), (mv.destination(), mark)])
        };
        let last = self.shown_ply().checked_sub(1).map(|index| now.moves[index].mv);
        let mut marks: Vec<_> = both(last, Mark::LastMove).collect();
        marks.extend(position.checked_king().map(|king| (king, Mark::Danger)));
        if let Some(reviewed) = self.reviewed_move().filter(|reviewed| reviewed.verdict.is_fault()) {
            marks
                .extend(both(reviewed.position.parse_san(&reviewed.best).ok().map(Into::into), Mark::Advice));
        }
        if self.browsed.is_some() {
            return marks;
        }
        marks.extend(both(now.hint.as_ref().map(|hint| hint.mv), Mark::Advice));
        marks.extend(both(now.warning.as_ref().and_then(|warning| warning.reply), Mark::Danger));
        marks.extend(
            self.remark.as_ref().and_then(|remark| remark.culprit).map(|square| (square, Mark::Danger)),
        );
        if let Some(Command::Move(UciMove { from, to, .. })) = self.premove {
            marks.extend([(from, Mark::Selected), (to, Mark::Selected)]);
        }
        let mode = now.setup.variant.castling_mode();
        let picked = now.legal_moves.iter().filter(|mv| Some(mv.from()) == self.selected);
        marks.extend(picked.map(|mv| (mv.to_uci(mode).to, Mark::Target)));
        marks.extend(
            self.selected.into_iter().chain(self.dragged_over).map(|square| (square, Mark::Selected)),
        );
        marks
    }

    fn say(&mut self, outcome: Result<String, String>) {
        self.remark = Some(Remark {
            is_refusal: outcome.is_err(),
            text: outcome.unwrap_or_else(|why| why),
            culprit: None,
        });
    }

    pub fn act(&mut self, action: Action) {
        self.remark = None;
        match action {
            Action::Ask(request) => self.request(request),
            Action::Show(ply) => {
                self.browsed = (ply < self.now.moves.len()).then_some(ply);
                self.selected = None;
            }
            Action::Promote(role) => match self.leave_mode() {
                Mode::Promoting(Command::Move(attempt)) => {
                    self.command(Command::Move(UciMove { promotion: Some(role), ..attempt }))
                }
                Mode::Promoting(Command::Type(text)) => {
                    self.command(Command::Type(format!(
                        "{}={}",
                        text.trim_end_matches(['+', '#']),
                        role.char()
                    )));
                }
                _ => {}
            },
            Action::Choose(terms) => self.mode = Mode::Choosing(terms),
            Action::Begin(terms) => {
                self.leave_mode();
                let begun = self.controller.new_game(*terms);
                self.last_score = None;
                self.refresh();
                begun
                    .map(|()| wording::short_clock(&self.now))
                    .transpose()
                    .into_iter()
                    .for_each(|news| self.say(news));
            }
            Action::Cancel => drop(self.leave_mode()),
        }
    }

    fn leave_mode(&mut self) -> Mode {
        self.controller.stop_review();
        self.selected = None;
        self.dragged_over = None;
        self.premove = None;
        self.browsed = None;
        std::mem::replace(&mut self.mode, Mode::Playing)
    }

    fn request(&mut self, request: Request) {
        let is_aside = matches!(request, Request::Game(Command::Flip) | Request::Fen | Request::Save(_));
        let fen = self.shown_position().to_string();
        let before = if is_aside { Mode::Playing } else { self.leave_mode() };
        match (request, before) {
            (Request::Answer(true) | Request::Game(Command::Resign), Mode::Resigning) => {
                self.command(Command::Resign)
            }
            (Request::Answer(true), Mode::Choosing(terms)) => self.act(Action::Begin(terms)),
            (Request::Game(Command::Resign), _) if self.now.ending.is_none() && self.now.engine.is_some() => {
                self.mode = Mode::Resigning
            }
            (Request::Game(command), _) => self.command(command),
            (Request::New(words), _) => match self.controller.next_terms(&words) {
                Ok(terms) if words.trim().is_empty() => self.mode = Mode::Choosing(terms.into()),
                Ok(terms) => self.act(Action::Begin(terms.into())),
                Err(why) => self.say(Err(why)),
            },
            (Request::Review, _) => match self.controller.start_review() {
                Ok(()) => self.mode = Mode::AwaitingReview(0),
                Err(why) => self.say(Err(why)),
            },
            (Request::Save(path), _) => self.say(self.controller.save_pgn(&path)),
            (Request::Fen, _) => self.say(Ok(fen)),
            (Request::Help, _) => self.mode = Mode::Help,
            (Request::Quit, _) => self.is_done = true,
            (Request::Answer(_) | Request::Board | Request::Pieces | Request::Moves, _) => {}
        }
    }

    fn command(&mut self, command: Command) {
        let outcome = self.controller.session.send(command.clone());
        self.refresh();
        match (outcome, &command) {
            (Ok(()), Command::Coach(true)) => self.say(Ok("The coach will warn you of blunders.".into())),
            (Ok(()), Command::Coach(false)) => self.say(Ok("The coach is off.".into())),
            (Ok(()), _) => {}
            (Err(Refusal::NotYourTurn), Command::Move(_) | Command::Type(_)) => self.premove = Some(command),
            (Err(Refusal::WhichSide), Command::Resign) => self.mode = Mode::Naming(Command::ResignAs),
            (Err(Refusal::WhichSide), _) => self.mode = Mode::Naming(Command::OfferDrawAs),
            (Err(Refusal::Illegal(why)), _) if why.kind() == IllegalKind::NeedsPromotion => {
                self.mode = Mode::Promoting(command)
            }
            (Err(Refusal::Illegal(why)), _) => {
                self.remark =
                    Some(Remark { text: why.to_string(), is_refusal: true, culprit: why.culprit() });
            }
            (Err(refusal), _) => self.say(Err(refusal.to_string())),
        }
    }
}
