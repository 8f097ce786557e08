//! One game: asks for moves, keeps the clocks, and says how it ended.

use std::time::{Duration, Instant};

use ferz_variants::{Game, Move, Position};

use crate::driver::{Driver, Heard};
use crate::endgames::Endgames;
use crate::error::excerpt;
use crate::limits::{Clock, seconds};
use crate::process::Silence;
use crate::record::{Note, Scoresheet, Verdict, side};
use crate::{Conditions, Ending, Limits};

/// An engine that moves within this time of being told to is late; one that does not has stalled.
const GRACE: Duration = Duration::from_secs(3);
/// Some engines claim a result just before the move that brings it about.
const CLAIM_TIME: Duration = Duration::from_secs(1);

/// What ends a game in place of a move.
enum Halt {
    Verdict(Verdict),
    Interrupted,
}

/// Plays on from the sheet's position, with White's engine and limits first. `None` if interrupted.
pub(crate) fn play(
    sheet: &mut Scoresheet,
    engines: [&mut dyn Driver; 2],
    limits: [Limits; 2],
    conditions: &Conditions,
    endgames: Option<&Endgames>,
) -> Option<Verdict> {
    let Scoresheet { game, notes, .. } = sheet;
    let mut clocks = ferz_chess::Color::ALL.map(|color| {
        let opening_moves = game.positions()[..game.ply()].iter().filter(|position| position.turn() == color);
        Clock::new(limits[color.index()], opening_moves.count() as u32)
    });
    loop {
        let mover = game.position().turn().index();
        let mut turn = Turn { engine: &mut *engines[mover], game, clocks: &clocks, conditions };
        let (mv, time) = match turn.take() {
            Ok(played) => played,
            Err(Halt::Verdict(verdict)) => return Some(verdict.if_winnable_from(game.position())),
            Err(Halt::Interrupted) => return None,
        };
        game.play(mv).expect("the move was checked as it was read");
        notes.push(Note { ms: time.as_millis() as u64, ..engines[mover].note() });
        clocks[mover].charge(time);
        let verdict = game.outcome_with_claims().map(Verdict::from);
        let verdict = verdict.or_else(|| endgames?.judge(game.position().as_chess()?));
        let verdict = verdict.or_else(|| conditions.adjudication.judge(game, notes));
        if verdict.is_some() {
            return verdict;
        }
        engines[mover].moved(game, &clocks);
    }
}

/// Reads a move in coordinates or SAN, as engines write either.
pub(crate) fn read_move(position: &Position, text: &str) -> Option<Move> {
    position.parse_uci(text).or_else(|_| position.parse_san(text)).ok()
}

struct Turn<'a> {
    engine: &'a mut dyn Driver,
    game: &'a Game,
    clocks: &'a [Clock; 2],
    conditions: &'a Conditions,
}

impl Turn<'_> {
    /// The engine's move, and the time that it took.
    fn take(&mut self) -> Result<(Move, Duration), Halt> {
        let Conditions { timeout, move_timeout, .. } = *self.conditions;
        let mover = self.game.position().turn();
        let clock = &self.clocks[mover.index()];
        let start =
            self.engine.search(self.game, self.clocks).map_err(|why| self.silent(why, "it ponders on"))?;
        let allowance = clock.allowance();
        let flag =
            start + allowance.map_or(move_timeout, |time| time + self.conditions.margin_for(&clock.limits));
        // With no clock to run out, a long silence is met with a probe, and a second one is a stall.
        let (mut patience, mut probed) = (allowance.is_none().then_some(start + timeout), false);
        let mut claim: Option<(Instant, String)> = None;
        loop {
            let deadline =
                claim.as_ref().map(|claim| claim.0).or(patience).map_or(flag, |time| time.min(flag));
            match self.engine.listen(deadline) {
                Ok(Heard::Move(text, arrived)) => {
                    let mv = read_move(self.game.position(), &text).ok_or_else(|| self.illegal(&text))?;
                    return Ok((mv, arrived.saturating_duration_since(start)));
                }
                Ok(Heard::Resignation) => return Err(self.resignation()),
                Ok(Heard::Claim(winner, _)) if winner == Some(!mover) => return Err(self.resignation()),
                Ok(Heard::Claim(_, words)) => claim = claim.or(Some((Instant::now() + CLAIM_TIME, words))),
                Ok(Heard::Refusal(deed)) => return Err(self.forfeit(Ending::Refusal, deed)),
                Ok(Heard::Chatter) => {
                    patience = patience.map(|_| Instant::now() + timeout);
                    probed = false;
                }
                Err(Silence::Timeout) if let Some((_, words)) = &claim => {
                    return Err(self.forfeit(Ending::Refusal, format!("makes a false claim: {words}")));
                }
                Err(Silence::Timeout) if deadline == flag => return Err(self.overdue(start, allowance)),
                Err(Silence::Timeout) if !probed => {
                    patience = self.engine.probe().then(|| Instant::now() + timeout);
                    probed = true;
                }
                Err(why) => return Err(self.silent(why, "it does not answer `isready`")),
            }
        }
    }

    /// Tells a late engine from one that has stalled, by whether it moves when told to.
    fn overdue(&mut self, start: Instant, allowance: Option<Duration>) -> Halt {
        let Some(allowance) = allowance else {
            let cause =
                format!("no move within the move timeout of {} s", seconds(self.conditions.move_timeout));
            return self.silent(Silence::Timeout, &cause);
        };
        self.engine.hurry();
        let deadline = Instant::now() + GRACE.min(self.conditions.timeout);
        loop {
            match self.engine.listen(deadline) {
                Ok(Heard::Move(_, arrived)) => {
                    let late =
                        arrived.saturating_duration_since(start + allowance).as_micros().div_ceil(1000);
                    let deed = if self.game.position().can_still_win(!self.game.position().turn()) {
                        "loses on time"
                    } else {
                        "is out of time"
                    };
                    return self.forfeit(Ending::TimeForfeit, format!("{deed} ({late} ms late)"));
                }
                Ok(_) => {}
                Err(why) => return self.silent(why, "its time is up and it does not move"),
            }
        }
    }

    fn silent(&self, silence: Silence, stall: &str) -> Halt {
        match silence {
            Silence::Interrupted => Halt::Interrupted,
            Silence::Exited(how) => self.forfeit(Ending::Crash, format!("crashes ({how})")),
            Silence::Timeout => self.forfeit(Ending::Stall, format!("stalls: {stall}")),
        }
    }

    fn forfeit(&self, ending: Ending, deed: String) -> Halt {
        Halt::Verdict(Verdict::forfeit(self.game.position().turn(), ending, deed))
    }

    fn illegal(&self, text: &str) -> Halt {
        let deed = format!("makes an illegal move: {}", excerpt(text));
        let verdict = Verdict::forfeit(self.game.position().turn(), Ending::IllegalMove, deed);
        Halt::Verdict(Verdict { attempt: text.parse().ok(), ..verdict })
    }

    fn resignation(&self) -> Halt {
        let loser = self.game.position().turn();
        Halt::Verdict(Verdict::new(Some(!loser), Ending::Resignation, format!("{} resigns", side(loser))))
    }
}
