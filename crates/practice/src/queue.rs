//! The order of a day's cards, and when each comes again.

use ferz_puzzles::{Choice, Solver};
use ferz_store::cards::{CardId, CardKind, Day, Deck, Schedule, StoredCard};
use ferz_store::{Error, Store};
use fsrs::{FSRS, MemoryState};
use serde::Deserialize;
use ts_rs::TS;

use crate::Agenda;

/// A card is asked again when the chance of knowing it has sunk to this.
const RETENTION: f32 = 0.9;
const LONGEST_DAYS: f32 = 730.0;
/// A day's first puzzles should be a warm-up, and a newcomer's rating is only a guess.
const EASIER_BY: i32 = 200;
/// A puzzle that was picked may be a card that the user has dismissed.
const PICKS: usize = 10;

/// How a card went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PracticeGrade")]
pub enum Grade {
    /// A wrong move was tried, or the solution asked for.
    Failed,
    /// It was solved after a hint.
    Helped,
    /// It was solved at the first try.
    Solved,
}

/// The card to ask: first those that are due, then the day's new ones, and last those that were failed today.
/// It stays the same until it is answered. A new puzzle is added to the store as it is needed.
pub fn next(store: &mut Store, agenda: &Agenda) -> Result<Option<StoredCard>, Error> {
    let (shares, today) = (&agenda.shares, agenda.today);
    let deck = |kind| Deck { kind, side: agenda.side };
    let mut failed = Vec::new();
    for share in shares.iter().filter(|share| share.due > 0) {
        match store.due_card(deck(share.kind), today)? {
            Some(card)
                if card.schedule.is_some_and(|schedule| {
                    schedule.due <= schedule.last_day && schedule.last_day >= today
                }) =>
            {
                failed.push(card);
            }
            Some(card) => return Ok(Some(card)),
            None => {}
        }
    }
    for share in shares.iter().filter(|share| share.new > 0) {
        let mut card = store.new_card(deck(share.kind))?;
        if card.is_none() && share.kind == CardKind::Puzzle {
            card = fresh_puzzle(store, deck(share.kind))?;
        }
        if card.is_some() {
            return Ok(card);
        }
    }
    Ok(failed.into_iter().min_by_key(|card| card.turn))
}

fn fresh_puzzle(store: &mut Store, deck: Deck) -> Result<Option<StoredCard>, Error> {
    let (rating, choice) = (Solver::of(store)?.rating, Choice { harder_by: -EASIER_BY, ..Choice::default() });
    for _ in 0..PICKS {
        let Some(puzzle) = ferz_puzzles::pick(store, &choice, rating)? else { break };
        store.put_cards(&[puzzle.card()])?;
        if let Some(card) = store.new_card(deck)? {
            return Ok(Some(card));
        }
    }
    Ok(None)
}

/// Schedules a card that had `answers` answers when it was asked, and gives the days until it comes again. An answer
/// that is sent twice counts once. Nothing, if the card is gone.
pub fn answer(
    store: &mut Store,
    id: CardId,
    answers: u32,
    grade: Grade,
    today: Day,
) -> Result<Option<u32>, Error> {
    let Some(stored) = store.card(id)? else { return Ok(None) };
    let mut is_first_sight = false;
    if stored.answers == 0
        && let Some(puzzle) = ferz_puzzles::find_by_card(store, &stored.card)?
    {
        is_first_sight = ferz_puzzles::attempt(store, &puzzle, grade == Grade::Solved)?;
    }
    store.answer_card(id, answers, schedule(stored.schedule, grade, is_first_sight, today))?;
    let schedule = store.card(id)?.and_then(|card| card.schedule);
    Ok(schedule.map(|schedule| days_between(today, schedule.due)))
}

/// None, if the date has gone back.
fn days_between(from: Day, to: Day) -> u32 {
    to.0.saturating_sub(from.0).try_into().unwrap_or(0)
}

/// A puzzle that is solved at first sight is what FSRS calls easy.
fn schedule(before: Option<Schedule>, grade: Grade, is_easy: bool, today: Day) -> Schedule {
    let memory = before.map(|Schedule { stability, difficulty, .. }| MemoryState { stability, difficulty });
    let elapsed = before.map_or(0, |before| days_between(before.last_day, today));
    let fsrs = FSRS::default();
    // It refuses only a memory that is no number, which is then begun again.
    let states =
        fsrs.next_states(memory, RETENTION, elapsed).or_else(|_| fsrs.next_states(None, RETENTION, 0));
    let states = states.expect("a new card has a state");
    let state = match grade {
        Grade::Failed => states.again,
        Grade::Helped => states.hard,
        Grade::Solved if is_easy => states.easy,
        Grade::Solved => states.good,
    };
    let days = if grade == Grade::Failed { 0.0 } else { state.interval.round().clamp(1.0, LONGEST_DAYS) };
    let MemoryState { stability, difficulty } = state.memory;
    Schedule { stability, difficulty, last_day: today, due: Day(today.0 + days as i32) }
}
