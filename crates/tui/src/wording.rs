//! What both modes say.

use std::time::Duration;

use ferz_chess::Color;
use ferz_play::{Snapshot, TimeControl};
use ferz_variants::{Move, Position, Variant};

/// `5:00`, `1:30:00`, or with tenths in the last ten seconds.
pub(crate) fn clock(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// A move in words, which a screen reader speaks better than SAN.
pub(crate) fn spoken(position: &Position, mv: Move) -> String {
    let from = mv.from();
    let to = mv.destination();
    let after = position.after(mv);
    let name = |role| position.variant().name_of(role);
    let mut words = match (position.role_at(from).map(name), position.captured(mv).map(name)) {
        (Some(role), Some(taken)) => format!("{role} on {from} takes the {taken} on {to}"),
        (Some(role), None) if !mv.is_castle() => format!("{role} from {from} to {to}"),
        _ => format!("castles, with the king to {to}"),
    };
    if mv.is_en_passant() {
        words = format!("pawn from {from} to {to}, taking en passant");
    }
    words.extend(mv.promotion().map(|role| format!(", and becomes a {}", name(role))));
    words.extend((after.is_check() && after.count_moves() > 0).then_some(", check"));
    words
}

/// Moves to show a newcomer how to type them.
pub(crate) fn example(now: &Snapshot) -> &'static str {
    match now.setup.variant {
        Variant::Raumschach => now.position.turn().pick("Bc2 Cc2", "Dc4 Cc4"),
        Variant::Chaturanga | Variant::Antichess => now.position.turn().pick("e3 or Nf3", "e6 or Nf6"),
        _ => "e4 or Nf3",
    }
}

/// What is special about this game, if anything is.
pub(crate) fn rules(now: &Snapshot) -> Option<String> {
    let variant = Some(now.setup.variant).filter(|variant| !variant.is_chess());
    let odds =
        now.setup.odds.map(|odds| format!("{} gives odds: {}.", odds.giver(), odds.name().replace('-', " ")));
    variant.map(|variant| variant.summary().into()).or(odds)
}

pub(crate) fn turn(now: &Snapshot) -> String {
    let check = if now.check.is_some() { "Check! " } else { "" };
    match now.engine {
        Some(_) => format!("{check}Your move."),
        None => format!("{check}{} to move.", now.position.turn()),
    }
}

/// The side whose offer of a draw a person may answer.
pub(crate) fn open_offer(now: &Snapshot) -> Option<Color> {
    now.draw_offer.filter(|&offering| now.engine != Some(!offering))
}

pub(crate) fn claim(now: &Snapshot) -> Option<String> {
    let with = now.claiming_move.as_ref().map(|played| format!(", with {}", played.san)).unwrap_or_default();
    now.claimable_draw.map(|rule| format!("You may claim a draw by {rule}{with}."))
}

pub(crate) fn reopened(now: &Snapshot) -> Option<&'static str> {
    now.reopened.and(now.id).map(|_| "The finished game is kept. A move now begins a new one.")
}

/// Chess sites write `5+3` for minutes, so a very short clock may be a mistake.
pub(crate) fn short_clock(now: &Snapshot) -> Option<String> {
    const SHORTEST_USUAL: Duration = Duration::from_secs(60);
    let TimeControl { base, increment, .. } = now.setup.time_control?;
    let (base, increment) = ((base < SHORTEST_USUAL).then_some(base.as_secs_f64())?, increment.as_secs_f64());
    Some(format!("The clock has {base} seconds. For minutes, type: new {base}m+{increment}"))
}
