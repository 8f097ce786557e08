//! What the engine does of its own accord under WinBoard: thinking, moving, pondering, claiming and resigning.

use std::io;

use ferz_chess::{Color, MoveError, Outcome, Termination};
use ferz_protocol::xboard::{GameResult, Reply, Thinking, raumschach};
use ferz_search::{Analysis, Limits, Score, Searcher, Signals};
use ferz_variants::{Game, Move, Variant};

use super::{Activity, Session};
use crate::console::News;
use crate::engine::{Purpose, nodes_per_second, protocol_bound, protocol_score};

const NULL_MOVE: &str = "@@@@";
const HINT_NODES: u64 = 100_000;
/// A draw is accepted when we stand this badly, or when we have been level for long in a late game.
const ACCEPT_BELOW: i32 = -40;
const LEVEL: i32 = 10;
const LEVEL_MOVES: usize = 8;
const LATE_MOVE_NUMBER: u32 = 35;
/// Our moves for which the score must stay below the threshold before we resign.
const RESIGN_MOVES: usize = 3;

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) => {
            if moves > 0 {
                i32::MAX
            } else {
                -i32::MAX
            }
        }
    }
}

/// The protocol forbids a claim of locked pawns, which few GUIs can verify: an engine offers a draw and plays on.
fn may_be_announced(outcome: &Outcome) -> bool {
    outcome.termination != Termination::DeadPosition
}

impl Session<'_> {
    pub(super) fn halt(&mut self) {
        self.engine.abandon();
        self.activity = Activity::Idle;
    }

    /// Starts whatever the engine ought to be doing, if it is idle.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        if self.activity != Activity::Idle || self.is_broken || self.is_paused || self.editor.is_some() {
            return Ok(());
        }
        let position = *self.game.position();
        if self.analyses {
            let mut limits = Limits::default();
            limits.lines = self.engine.settings.lines;
            limits.root_moves =
                position.legal_moves().into_iter().filter(|mv| !self.excluded.contains(mv)).collect();
            self.start(Activity::Analysing, limits);
        } else if self.plays == Some(position.turn()) {
            let mut limits = self.clock.limits(&self.engine, &self.game);
            self.engine.recorder.time_control = self.clock.tag();
            self.engine.recorder.expect_turn(
                &self.engine.settings,
                &self.game,
                &limits,
                self.their_millis.take(),
            );
            self.engine.recorder.start_turn();
            // A draw that we could claim is played on only if we thought that we stood better.
            let stood_better = self.scores.last().is_some_and(|&score| centipawns(score) > LEVEL);
            let outcome = if stood_better { self.game.outcome() } else { self.game.outcome_with_claims() };
            if let Some(outcome) = outcome.filter(may_be_announced) {
                return self.announce(outcome);
            }
            self.engine.follow_book(&self.game, &mut limits);
            self.start(Activity::Thinking, limits);
        } else if self.plays.is_some()
            && self.engine.settings.ponder
            && self.game.ply() > 0
            && !self.game.is_over()
        {
            // This fills the hash table, from which the real search then starts.
            self.start(
                Activity::Pondering(self.expected_move()),
                self.clock.depth.map_or_else(Limits::default, Limits::depth),
            );
        }
        Ok(())
    }

    fn start(&mut self, activity: Activity, limits: Limits<Move>) {
        let mut game = self.game.clone();
        if let Activity::Pondering(Some(reply)) = activity {
            let _ = game.play(reply);
        }
        self.activity = activity;
        self.latest = None;
        self.current_move = None;
        let purpose = if activity == Activity::Analysing { Purpose::Analysis } else { Purpose::Play };
        self.engine.start(purpose, game, limits, Signals::new());
    }

    fn expected_move(&self) -> Option<Move> {
        self.expected.filter(|&(hash, _)| hash == self.game.position().zobrist()).map(|(_, mv)| mv)
    }

    pub(super) fn hear(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Lines(analysis) => {
                if self.posts || self.analyses {
                    self.post(&analysis)?;
                }
                self.latest = Some(analysis);
            }
            News::CurrentMove { mv, number, .. } => self.current_move = Some((mv, number)),
            News::Finished(analysis) => {
                self.engine.take_problems().into_iter().try_for_each(|problem| self.tell_error(problem))?;
                if let (Activity::Thinking, Some(mv)) = (self.activity, analysis.best_move()) {
                    self.activity = Activity::Idle;
                    self.clock.spend(analysis.time, &self.game);
                    self.scores.push(analysis.lines[0].score);
                    self.engine.recorder.choose(&analysis);
                    self.play_own(mv, analysis.ponder_move())?;
                }
            }
            News::Crashed(crash) => self.tell_error(crash.to_string())?,
        }
        Ok(())
    }

    fn post(&mut self, analysis: &Analysis<Move>) -> io::Result<()> {
        // The GUI takes the last line for the best.
        for line in analysis.lines.iter().rev().filter(|line| !line.moves.is_empty()) {
            let mut position = *self.game.position();
            let mut words = Vec::new();
            if let Activity::Pondering(reply) = self.activity {
                let Some(reply) = reply else { return Ok(()) };
                words.push(format!("({})", position.san(reply)));
                position = position.after(reply);
            }
            for &mv in &line.moves {
                words.push(position.san(mv));
                position = position.after(mv);
            }
            let mut thinking = Thinking::new(
                line.depth,
                protocol_score(line.score),
                analysis.time,
                analysis.nodes,
                words.join(" "),
            );
            thinking.seldepth = Some(line.selective_depth);
            thinking.bound = protocol_bound(line.bound);
            thinking.nps = Some(nodes_per_second(analysis.nodes, analysis.time));
            thinking.tbhits = Some(analysis.tablebase_hits);
            self.engine.say(Reply::Thinking(thinking))?;
        }
        Ok(())
    }

    fn recent_scores_are(&self, moves: usize, test: impl Fn(i32) -> bool) -> bool {
        self.scores.len() >= moves
            && self.scores.iter().rev().take(moves).all(|&score| test(centipawns(score)))
    }

    fn play_own(&mut self, mv: Move, reply: Option<Move>) -> io::Result<()> {
        if self.resign_below < 0 && self.recent_scores_are(RESIGN_MOVES, |score| score < self.resign_below) {
            self.plays = None;
            return self.engine.say(Reply::Resign);
        }
        let text = self.text(mv);
        self.game.play(mv).map_err(io::Error::other)?;
        self.expected = reply.map(|reply| (self.game.position().zobrist(), reply));
        // A claim must come before the move, or the opponent's reply could overtake it.
        let is_drawn = |outcome| !may_be_announced(&outcome);
        if self.game.outcome().map_or(self.game.claimable_draw().is_some(), is_drawn) {
            self.engine.say(Reply::OfferDraw)?;
        }
        self.engine.say(Reply::Move(text))?;
        self.engine.recorder.end_turn();
        match self.game.outcome_with_claims().filter(may_be_announced) {
            Some(outcome) => self.announce(outcome),
            None => self.resume(),
        }
    }

    fn announce(&mut self, outcome: Outcome) -> io::Result<()> {
        self.plays = None;
        let result = match outcome.winner {
            Some(Color::White) => GameResult::WhiteWins,
            Some(Color::Black) => GameResult::BlackWins,
            None => GameResult::Draw,
        };
        self.engine.say(Reply::Result(result, outcome.to_string()))
    }

    /// The move that `text` names. If there is none, the GUI is told why.
    fn read_move(&mut self, text: &str) -> io::Result<Option<Move>> {
        let position = self.game.position();
        let cells = raumschach::move_from_flat(text).filter(|_| position.variant() == Variant::Raumschach);
        let reason = match position
            .parse_uci(cells.as_deref().unwrap_or(text))
            .or_else(|_| position.parse_san(text))
        {
            _ if self.is_broken => Some("there is no position".to_owned()),
            Ok(mv) => return Ok(Some(mv)),
            Err(MoveError::Illegal) => None,
            Err(error) => Some(error.to_string()),
        };
        self.engine.say(Reply::IllegalMove { text: text.into(), reason }).map(|()| None)
    }

    pub(super) fn play_for_user(&mut self, text: &str) -> io::Result<()> {
        if text == NULL_MOVE && !self.is_broken {
            let Some(passed) = self.game.position().after_null() else {
                return self
                    .engine
                    .say(Reply::IllegalMove { text: text.into(), reason: Some("in check".into()) });
            };
            self.before_nulls.push(std::mem::replace(&mut self.game, Game::new(passed)));
        } else if let Some(mv) = self.read_move(text)? {
            self.game.play(mv).map_err(io::Error::other)?;
        } else {
            return Ok(());
        }
        self.halt();
        self.excluded.clear();
        Ok(())
    }

    /// Takes one move, or all, out of the analysis or back in.
    pub(super) fn restrict(&mut self, text: Option<&str>, excludes: bool) -> io::Result<()> {
        let moves: Vec<Move> = match text {
            Some(text) => self.read_move(text)?.into_iter().collect(),
            None => self.game.position().legal_moves().to_vec(),
        };
        self.excluded.retain(|mv| !moves.contains(mv));
        self.excluded.extend(moves.into_iter().filter(|_| excludes));
        self.halt();
        Ok(())
    }

    pub(super) fn consider_draw(&mut self) -> io::Result<()> {
        let is_late = self.game.position().fullmove_number() >= LATE_MOVE_NUMBER;
        let accepts = self.game.outcome().is_some_and(|outcome| outcome.winner.is_none())
            || self.recent_scores_are(1, |score| score <= ACCEPT_BELOW)
            || is_late && self.recent_scores_are(LEVEL_MOVES, |score| score <= LEVEL);
        if accepts && self.plays.is_some() { self.engine.say(Reply::OfferDraw) } else { Ok(()) }
    }

    pub(super) fn hint(&mut self) -> io::Result<()> {
        let analysed = self
            .latest
            .as_ref()
            .filter(|_| self.activity == Activity::Analysing)
            .and_then(Analysis::best_move);
        let mut hint = analysed.or(self.expected_move());
        if hint.is_none() && !self.is_broken {
            self.halt();
            let search = |searcher: &mut Searcher| {
                searcher.search_with(&self.game, &Limits::nodes(HINT_NODES), &Signals::new(), |_| {})
            };
            hint = self.engine.searcher().catch_crash(search).ok().and_then(|analysis| analysis.best_move());
        }
        hint.map_or(Ok(()), |mv| self.engine.say(Reply::Hint(self.text(mv))))
    }

    pub(super) fn show_book(&mut self) -> io::Result<()> {
        let position = *self.game.position();
        let moves = position.as_chess().map(|chess| self.engine.book().moves(chess)).unwrap_or_default();
        let total: u64 = moves.iter().map(|entry| u64::from(entry.weight)).sum();
        if moves.is_empty() {
            self.engine.say(Reply::Indented("The book has no move here.".into()))?;
        }
        for entry in moves {
            let share = 100 * u64::from(entry.weight) / total.max(1);
            self.engine.say(Reply::Indented(format!("{} {share}%", position.san(entry.mv.into()))))?;
        }
        self.engine.say("")
    }

    pub(super) fn show_status(&mut self) -> io::Result<()> {
        let (Some(latest), Activity::Analysing) = (&self.latest, self.activity) else { return Ok(()) };
        let moves = self.game.position().count_moves() as u32;
        self.engine.say(Reply::Status {
            time: latest.time,
            nodes: latest.nodes,
            depth: latest.lines[0].depth,
            moves_left: moves.saturating_sub(self.current_move.map_or(0, |(_, number)| number)),
            moves,
            current: self.current_move.map(|(mv, _)| self.text(mv)),
        })
    }

    /// Coordinates, but for castling in Chess960, which the protocol writes as `O-O`.
    fn text(&self, mv: Move) -> String {
        let position = self.game.position();
        if mv.is_castle() && (self.engine.settings.chess960 || position.needs_chess960()) {
            position.san(mv).trim_end_matches(['+', '#']).to_owned()
        } else {
            raumschach::move_to_flat(&mv.to_string()).unwrap_or_else(|| mv.to_string())
        }
    }
}
