//! The searches at full strength, whatever Ferz's level: the coach, draw offers, hints and the evaluation.

use ferz_locale::message;
use ferz_search::{Limits, Line, Score, Signals};
use ferz_store::EventKind;
use ferz_variants::Move;

use super::{AGREED_DRAW, GameState, Task};
use crate::searching::{Finding, Work};
use crate::{Evaluation, Phase, advice};

/// The coach searches twice after each move, and must not hold the game up.
const COACH_NODES: u64 = 80_000;
const ANSWER_NODES: u64 = 250_000;
/// A few seconds' work, so that a game left open leaves the processor idle.
const EVALUATION_NODES: u64 = 3_000_000;

impl GameState {
    pub(super) fn wants_evaluation(&self) -> bool {
        let is_final = self.moment.evaluation.as_ref().is_some_and(|evaluation| evaluation.is_final);
        self.setup.show_evaluation && !is_final && !self.moment.has_crashed
    }

    fn most_urgent_task(&self) -> Option<Task> {
        let moment = &self.moment;
        let wanted = [
            (Task::Coach, moment.is_being_checked),
            (Task::WeighDraw, self.draw_offer.is_some_and(|offering| self.is_ferz(!offering))),
            (Task::Hint, moment.wants_hint),
            (Task::Evaluate, self.wants_evaluation()),
        ];
        let is_playing = !matches!(self.phase(), Phase::Suspended | Phase::Over);
        wanted.into_iter().find(|&(_, is_wanted)| is_wanted && is_playing).map(|(task, _)| task)
    }

    pub(super) fn steer_adviser(&mut self) {
        let wanted = self.most_urgent_task();
        self.moment.task.take_if(|(task, _)| Some(*task) != wanted);
        if let (Some(task), None) = (wanted, &self.moment.task) {
            let (work, nodes) = match task {
                Task::Coach => (Work::Compare, COACH_NODES),
                Task::WeighDraw | Task::Hint => (Work::Search, ANSWER_NODES),
                Task::Evaluate => (Work::Watch, EVALUATION_NODES),
            };
            let ticket = self.adviser.start(work, self.game.clone(), Limits::nodes(nodes), Signals::new());
            self.moment.task = Some((task, ticket));
        }
    }

    pub(super) fn take_advice(&mut self, task: Task, finding: Finding) {
        let position = *self.position();
        let line = match finding {
            Finding::Progress(line) => {
                self.moment.evaluation = Some(Evaluation::new(&position, &line, false));
                return;
            }
            Finding::Compared { best, played } => return self.coach(&best, &played),
            Finding::Crashed { cause, .. } => return self.give_up(task, &cause),
            Finding::Done(mut analysis) | Finding::Chosen(mut analysis, _) => analysis.lines.swap_remove(0),
        };
        self.moment.task = None;
        match task {
            Task::Hint => {
                self.moment.wants_hint = false;
                self.moment.hint = line.moves.first().copied();
                let detail = self.moment.hint.map(|mv| position.san(mv));
                self.log(EventKind::Hint, position.turn(), detail.unwrap_or_default());
            }
            Task::WeighDraw => self.answer_offer(line.score),
            Task::Evaluate | Task::Coach => {
                self.moment.evaluation = Some(Evaluation::new(&position, &line, true))
            }
        }
    }

    fn give_up(&mut self, task: Task, cause: &str) {
        self.moment.task = None;
        let notice = match task {
            Task::Coach => {
                self.moment.is_being_checked = false;
                message!("play-crash-coach", cause = cause)
            }
            Task::WeighDraw => {
                self.decline_draw(self.person());
                message!("play-crash-offer", cause = cause)
            }
            Task::Hint => {
                self.moment.wants_hint = false;
                message!("play-crash-hint", cause = cause)
            }
            Task::Evaluate => {
                self.moment.has_crashed = true;
                message!("play-crash-evaluation", cause = cause)
            }
        };
        self.notice = Some(notice);
    }

    fn coach(&mut self, best: &Line<Move>, played: &Line<Move>) {
        let mut before = self.game.clone();
        before.undo();
        self.moment.is_being_checked = false;
        self.moment.warning = advice::warning(&before, best, played);
        if let Some(text) = self.moment.warning.as_ref().map(|warning| warning.text.clone()) {
            self.log(EventKind::CoachWarning, before.position().turn(), text);
        }
    }

    fn answer_offer(&mut self, movers_score: Score) {
        let score = if self.is_ferz(self.position().turn()) { movers_score } else { -movers_score };
        if advice::accepts_draw(score, self.contempt(), self.position()) {
            self.end(AGREED_DRAW);
        } else {
            self.decline_draw(self.person());
            self.notice = Some(message!("play-declined"));
        }
    }
}
