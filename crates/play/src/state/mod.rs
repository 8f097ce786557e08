//! The state of a game. Every change goes through [`GameState::update`].

mod adviser;
mod commands;
mod history;
mod keeping;
mod opponent;
mod rating;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ferz_chess::Color;
use ferz_formats::{openings, pgn};
use ferz_locale::Message;
use ferz_search::{Analysis, Signals};
use ferz_store::{Ending, EventKind, MoveRecord, Reason, Record, Store};
use ferz_variants::{Game, Move, Position};

pub(crate) use self::keeping::CLOCK_NOTE_INTERVAL;
use crate::clock::Timer;
use crate::searching::{Finding, Ticket, Worker};
use crate::{Clocks, Evaluation, Phase, Played, Setup, Snapshot, Warning};

const AGREED_DRAW: Ending = Ending { winner: None, reason: Reason::Agreement };

/// What the adviser searches for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Coach,
    WeighDraw,
    Hint,
    Evaluate,
}

/// A search for Ferz's move, running or finished.
struct Thought {
    /// The moves that lead to the position; when pondering, one more than have been played.
    moves: Vec<Move>,
    ticket: Ticket,
    choice: Option<Analysis<Move>>,
    /// Why the choice is only a stopgap, if it is.
    crash: Option<String>,
    /// How long a person would take over the choice.
    pause: Duration,
    is_hurried: bool,
}

/// What holds for the present position only.
#[derive(Default)]
struct Moment {
    is_being_checked: bool,
    warning: Option<Warning>,
    wants_hint: bool,
    hint: Option<Move>,
    evaluation: Option<Evaluation>,
    /// Whether the evaluation has crashed here, and so is not to be tried again.
    has_crashed: bool,
    /// The reply that Ferz expects, and may ponder on.
    expected: Option<Move>,
    /// What the adviser is doing.
    task: Option<(Task, Ticket)>,
}

/// What has changed since the last save.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    /// Events or settings, which do not merit a copy of a game that has gone on elsewhere.
    Notes,
    Play,
}

pub(crate) struct GameState {
    setup: Setup,
    record: Record,
    /// The game as it ended, while `record` is a copy of it that has been taken back. It is this that is saved.
    finished: Option<Record>,
    game: Game,
    /// The next to be played again is the last.
    undone: Vec<MoveRecord>,
    timer: Timer,
    moment: Moment,
    thought: Option<Thought>,
    draw_offer: Option<Color>,
    is_suspended: bool,
    is_flipped: bool,
    notice: Option<Message>,
    revision: u64,
    stage: u64,
    /// The stage at which the result was last counted towards the person's rating.
    rated_stage: Option<u64>,
    store: Option<Store>,
    unsaved: Unsaved,
    save_error: Option<ferz_store::Error>,
    opponent: Worker,
    adviser: Worker,
}

impl GameState {
    pub fn new(
        setup: Setup,
        record: Record,
        store: Option<Store>,
        opponent: Worker,
        adviser: Worker,
    ) -> Self {
        Self {
            finished: None,
            game: record.replay(),
            undone: Vec::new(),
            timer: Timer::new(record.clocks.filter(|_| setup.time_control.is_some())),
            moment: Moment::default(),
            thought: None,
            draw_offer: None,
            is_suspended: false,
            is_flipped: false,
            notice: None,
            revision: 0,
            stage: 0,
            rated_stage: None,
            unsaved: Unsaved::Nothing,
            save_error: None,
            setup,
            record,
            store,
            opponent,
            adviser,
        }
    }

    pub fn sit_down(&mut self) {
        self.take_up();
        match self.record.id() {
            None => self.unsaved = Unsaved::Play,
            Some(_) if self.record.ending.is_none() => self.log(EventKind::Resumption, self.person(), ""),
            Some(_) => {}
        }
        // An earlier release may have let a game go on that the laws end.
        if let (None, Some(outcome)) = (self.record.ending, self.game.outcome()) {
            self.end(outcome.into());
        }
    }

    /// Makes a change with the clocks stopped, saves it, and sets the searches and the clocks going as it demands.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let charged = self.timer.charged();
        self.timer.stop();
        if let Some((side, left)) = charged.zip(self.timer.left)
            && left[side.index()].is_zero()
        {
            self.end(Ending::on_time(side, self.position()));
        }
        let value = change(self);
        self.let_ferz_move();
        self.save();
        self.rate();
        self.steer_opponent();
        self.steer_adviser();
        if matches!(self.phase(), Phase::Person | Phase::Thinking) {
            // Only a move that was played here has taken time, and the first of those is free.
            let has_begun = self.record.moves.iter().any(|played| played.elapsed.is_some());
            self.timer.start((has_begun && self.finished.is_none()).then_some(self.position().turn()));
        }
        self.revision += 1;
        value
    }

    /// When there will be something to do even if nothing else happens.
    pub fn deadline(&self) -> Option<Instant> {
        let move_due = self.pause_before_move().and_then(|pause| self.timer.when_spent(pause));
        self.timer.flag_fall().into_iter().chain(move_due).min()
    }

    /// Takes news of a search, unless that has been given up.
    pub fn hear(&mut self, signals: &Arc<Signals>, finding: Finding) {
        match (&mut self.thought, &self.moment.task, finding) {
            (Some(thought), _, Finding::Chosen(choice, pause)) if thought.ticket.is_for(signals) => {
                (thought.choice, thought.pause) = (Some(choice), pause)
            }
            (Some(thought), _, Finding::Crashed { cause, stopgap }) if thought.ticket.is_for(signals) => {
                thought.choice = Some(stopgap);
                thought.crash = Some(cause);
            }
            (_, &Some((task, ref ticket)), finding) if ticket.is_for(signals) => {
                self.take_advice(task, finding)
            }
            _ => {}
        }
    }

    pub fn stage(&self) -> u64 {
        self.stage
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_ferz(&self, side: Color) -> bool {
        self.setup.engine() == Some(side)
    }

    /// The side of whoever gives a command.
    fn person(&self) -> Color {
        self.setup.engine().map_or(self.position().turn(), |engine| !engine)
    }

    fn phase(&self) -> Phase {
        match &self.moment {
            _ if self.record.ending.is_some() => Phase::Over,
            _ if self.is_suspended => Phase::Suspended,
            Moment { is_being_checked: true, .. } => Phase::Checking,
            Moment { warning: Some(_), .. } => Phase::Warning,
            _ if self.is_ferz(self.position().turn()) => Phase::Thinking,
            _ => Phase::Person,
        }
    }

    fn log(&mut self, kind: EventKind, side: Color, detail: impl Into<String>) {
        self.record.add_event(kind, side, detail);
        self.unsaved = self.unsaved.max(Unsaved::Notes);
    }

    /// Plays a new legal move, and presses the clock.
    fn play(&mut self, mut played: MoveRecord) {
        self.branch_off();
        let (side, made) = (self.position().turn(), self.position().fullmove_number() - 1);
        played.elapsed = Some(self.timer.spent);
        played.clock = self.setup.time_control.and_then(|control| self.timer.credit(side, &control, made));
        self.undone.clear();
        self.draw_offer = self.draw_offer.filter(|&offering| offering == side);
        self.advance(played);
    }

    fn advance(&mut self, played: MoveRecord) {
        self.game.play(played.mv).expect("the move has been checked");
        self.record.moves.push(played);
        self.arrive();
    }

    /// Forgets all that concerned the last position.
    fn arrive(&mut self) {
        self.moment = Moment::default();
        self.timer.spent = Duration::ZERO;
        self.record.ending = None;
        self.unsaved = Unsaved::Play;
        self.stage += 1;
        if let Some(outcome) = self.game.outcome() {
            self.conclude(outcome.into());
        }
    }

    /// Ends the game other than by a move.
    fn end(&mut self, ending: Ending) {
        self.branch_off();
        self.conclude(ending);
    }

    fn conclude(&mut self, ending: Ending) {
        self.stage += 1;
        self.undone.clear();
        self.record.ending = Some(ending);
        self.moment = Moment { evaluation: self.moment.evaluation.take(), ..Moment::default() };
        self.draw_offer = None;
        self.notice = None;
        self.unsaved = Unsaved::Play;
    }

    pub fn rematch(&self) -> Setup {
        let mut record = self.finished.as_ref().unwrap_or(&self.record).clone();
        record.settings.extend(self.setup.settings());
        Setup::rematch(&record)
    }

    pub fn pgn(&self) -> pgn::AnyGame {
        let stored = self.store.as_ref().zip(self.record.id()).and_then(|(store, id)| store.summary(id).ok());
        let mut game = self.record.to_pgn();
        stored.iter().for_each(|summary| game.set_tag("Date", &summary.date));
        game
    }

    pub fn snapshot(&self) -> Snapshot {
        let position = *self.position();
        let phase = self.phase();
        let moment = &self.moment;
        let may_move = matches!(phase, Phase::Person | Phase::Suspended) && self.person() == position.turn();
        let claim = self.claim().filter(|_| phase != Phase::Over);
        let own_side = self.setup.engine().map_or(Color::White, |engine| !engine);
        Snapshot {
            revision: self.revision,
            stage: self.stage,
            id: self.record.id(),
            setup: self.setup.clone(),
            names: [self.record.white.clone(), self.record.black.clone()],
            engine: self.setup.engine(),
            orientation: if self.is_flipped { !own_side } else { own_side },
            phase,
            game: self.game.clone(),
            position,
            legal_moves: if may_move { position.legal_moves() } else { Vec::new() },
            moves: Played::line(*self.game.start(), self.game.moves().iter().copied()),
            undone: Played::line(position, self.undone.iter().rev().map(|played| played.mv)),
            can_undo: self.last_choice().is_some(),
            last_move: self.game.moves().last().copied(),
            check: position.checked_king(),
            opening: openings::classify(self.game.positions().iter().map_while(Position::as_chess).copied()),
            clocks: self.timer.left_now().map(|left| Clocks { left, running: self.timer.charged() }),
            evaluation: moment.evaluation.clone().filter(|_| self.setup.show_evaluation),
            hint: moment.hint.map(|mv| Played::new(&position, mv)),
            is_answer_due: matches!(moment.task, Some((Task::Hint | Task::WeighDraw, _))),
            is_evaluation_due: self.wants_evaluation() && !matches!(phase, Phase::Suspended | Phase::Over),
            warning: moment.warning.clone(),
            draw_offer: self.draw_offer,
            claimable_draw: claim.map(|(rule, _)| rule),
            claiming_move: claim.and_then(|(_, mv)| mv).map(|mv| Played::new(&position, mv)),
            ending: self.record.ending,
            reopened: self.finished.as_ref().and_then(|finished| finished.ending),
            notice: self.notice.clone(),
            save_error: self.save_error.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ferz_search::Searcher;

    use super::*;
    use crate::Command;

    fn state(mut setup: Setup) -> GameState {
        setup.paced = false;
        let (record, worker) = (setup.begin().unwrap(), || Worker::spawn("unheard", |_, _| {}).unwrap());
        let mut state = GameState::new(setup, record, None, worker(), worker());
        state.update(GameState::sit_down);
        state
    }

    fn crash(state: &mut GameState, signals: &Arc<Signals>) -> Snapshot {
        let stopgap = Searcher::new().emergency_move(&state.game, &[]);
        state.update(|state| state.hear(signals, Finding::Crashed { cause: "it crashed".into(), stopgap }));
        state.snapshot()
    }

    #[test]
    fn after_a_crash_ferz_says_so_and_still_moves() {
        let mut state = state(Setup::default());
        state.update(|state| state.obey(Command::Type("e4".into()))).unwrap();
        let signals = state.thought.as_ref().unwrap().ticket.0.clone();
        let now = crash(&mut state, &signals);
        assert_eq!((now.phase, now.moves.len()), (Phase::Person, 2));
        assert!(now.notice.unwrap().to_string().contains("it crashed"));
    }

    #[test]
    fn advice_that_crashes_is_told_and_not_tried_again() {
        for command in [Command::Hint, Command::OfferDraw, Command::ShowEvaluation(true)] {
            let mut state = state(Setup::default());
            state.update(|state| state.obey(command)).unwrap();
            let signals = state.moment.task.as_ref().unwrap().1.0.clone();
            let now = crash(&mut state, &signals);
            assert!(now.notice.unwrap().to_string().contains("it crashed"));
            assert!(now.phase == Phase::Person && !now.is_answer_due && !now.is_evaluation_due);
            assert!(state.moment.task.is_none());
        }
    }
}
