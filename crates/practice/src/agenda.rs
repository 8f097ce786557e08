//! How much there is to practise today.

use ferz_chess::Color;
use ferz_store::cards::{CardKind, Day, Deck};
use ferz_store::{Error, Store};
use serde::Serialize;
use ts_rs::TS;

/// The new cards of a day. Each comes back some five times in its first two months.
const fn daily_new(kind: CardKind) -> u32 {
    match kind {
        CardKind::Mistake | CardKind::Repertoire => 10,
        CardKind::Puzzle => 5,
    }
}

/// What the user wants to practise. The default is everything, with the usual number of new cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Only this kind.
    pub kind: Option<CardKind>,
    /// Only cards with this side to move.
    pub side: Option<Color>,
    /// This many more days' new cards.
    pub more: u32,
}

/// One kind's part of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PracticeShare")]
#[non_exhaustive]
pub struct Share {
    /// The kind.
    pub kind: CardKind,
    /// All its cards.
    pub total: u32,
    /// Cards that were answered before, and are due.
    pub due: u32,
    /// Cards that are still to be met today.
    pub new: u32,
    /// New cards that wait for other days.
    pub waiting: u32,
    /// Cards that are finished for today.
    pub done: u32,
}

/// The day's practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PracticeAgenda")]
#[non_exhaustive]
pub struct Agenda {
    /// The cards that are left for today.
    pub left: u32,
    /// The cards that are finished for today.
    pub done: u32,
    /// In how many days the next card that is not due yet will be.
    pub next_in_days: Option<i32>,
    /// The [`Selection::more`] that brings further new cards.
    pub more: u32,
    /// The same by kind.
    pub shares: Vec<Share>,
    #[serde(skip)]
    pub(crate) side: Option<Color>,
    #[serde(skip)]
    pub(crate) today: Day,
}

impl Agenda {
    /// Counts the cards.
    pub fn of(store: &Store, selection: Selection, today: Day) -> Result<Self, Error> {
        let mut agenda = Self {
            left: 0,
            done: 0,
            next_in_days: None,
            more: selection.more.saturating_add(1),
            shares: Vec::new(),
            side: selection.side,
            today,
        };
        for kind in CardKind::ALL.into_iter().filter(|&kind| selection.kind.is_none_or(|only| only == kind)) {
            let counts = store.card_counts(Deck { kind, side: selection.side }, today)?;
            let allowed =
                daily_new(kind).saturating_mul(selection.more.saturating_add(1)).saturating_sub(counts.begun);
            // Puzzles never run out.
            let is_endless = kind == CardKind::Puzzle && selection.side.is_none();
            let new = if is_endless { allowed } else { allowed.min(counts.new) };
            let waiting = counts.new.saturating_sub(new);
            agenda.shares.push(Share {
                kind,
                total: counts.known + counts.new,
                due: counts.due,
                new,
                waiting,
                done: counts.done,
            });
            agenda.left = agenda.left.saturating_add(counts.due).saturating_add(new);
            agenda.more = agenda.more.max(counts.begun / daily_new(kind));
            agenda.done += counts.done;
            let next = counts.next.map(|day| day.0 - today.0);
            agenda.next_in_days = agenda.next_in_days.into_iter().chain(next).min();
        }
        Ok(agenda)
    }
}
