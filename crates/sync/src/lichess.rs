//! lichess streams a player's games as lines of JSON, the last begun first, between any two moments.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::http::Question;
use crate::run::{Reply, Run};

const CONTENTS: &str = "pgnInJson=true&clocks=true";
/// The most that one request may name.
const MOST_IDS: usize = 300;
/// Games are stored at least this often, so that their reviews can begin.
const DELIVERY_TIME: Duration = Duration::from_secs(1);
const DELIVERY_GAMES: usize = 500;

/// Moments are those at which games began, in milliseconds from 1970.
#[derive(Default, Serialize, Deserialize)]
struct State {
    /// Every game up to this one has come, but for those in the gaps and those in progress.
    newest: Option<i64>,
    /// The newest last.
    gaps: Vec<Gap>,
    in_progress: BTreeSet<String>,
}

/// The games still to be fetched between two moments. Both ends are asked for again, since games may share one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Gap {
    since: Option<i64>,
    until: Option<i64>,
    /// Whether the last answer for it had no game, not even the one at its end.
    #[serde(default)]
    was_empty: bool,
}

#[derive(Deserialize)]
struct User {
    #[serde(default)]
    disabled: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    id: String,
    created_at: i64,
    #[serde(default)]
    status: String,
    pgn: Option<String>,
}

pub(crate) fn sync(run: &mut Run) -> Result<(), Error> {
    run.require_open(format!("/api/user/{}", run.account.id()), |user: User| user.disabled)?;
    let mut state: State = run.state()?;
    let were_in_progress = Vec::from_iter(state.in_progress.clone());
    state.gaps.retain(|gap| gap.until.is_some());
    state.gaps.push(Gap { since: state.newest, until: None, was_empty: false });
    for ids in were_in_progress.chunks(MOST_IDS) {
        let path = format!("/api/games/export/_ids?{CONTENTS}");
        let reply = run.ask(&Question { path, is_stream: true, body: Some(ids.join(",")), etag: None })?;
        if reply.head.status != 200 {
            return Err(Error::Status(run.account.service, reply.head.status));
        }
        stream(run, &reply, &mut state, |_, _| {})?;
    }
    while let Some(&gap) = state.gaps.last() {
        narrow(run, &mut state, gap)?;
    }
    run.deliver(&state, true)
}

/// Asks for the newest gap. It is closed only by an answer that reaches its start or has nothing older, since a stream
/// that is cut between two games can look whole.
fn narrow(run: &mut Run, state: &mut State, gap: Gap) -> Result<(), Error> {
    let mut path = format!("/api/games/user/{}?{CONTENTS}&ongoing=true", run.account.id());
    path.extend(gap.since.map(|since| format!("&since={since}")));
    path.extend(gap.until.map(|until| format!("&until={}", until.saturating_add(1))));
    let reply = run.ask(&Question { path, is_stream: true, ..Question::default() })?;
    if reply.head.status != 200 {
        return Err(run.refusal(&reply));
    }
    let mut is_empty = true;
    let outcome = stream(run, &reply, state, |state, began| {
        is_empty = false;
        state.newest = state.newest.max(Some(began));
        if let Some(gap) = state.gaps.last_mut()
            && gap.until.is_none_or(|until| began < until)
        {
            (gap.until, gap.was_empty) = (Some(began), false);
        }
    });
    let left = state.gaps.last().copied().unwrap_or(gap);
    match outcome {
        // A long stream may well break, and the rest is asked for.
        Err(Error::BrokenOff(..)) if left != gap => {}
        Err(error) => return Err(error),
        // Either the answer was cut, or that game has been removed. The next sync will tell.
        Ok(()) if is_empty && gap.until.is_some() && !gap.was_empty => {
            state.gaps.pop();
            state.gaps.push(Gap { was_empty: true, ..gap });
            run.deliver(state, false)?;
            return Err(Error::BrokenOff(run.account.service, "it was empty".into()));
        }
        Ok(()) if left == gap || left.until <= left.since => _ = state.gaps.pop(),
        Ok(()) => {}
    }
    Ok(())
}

/// Takes the games of an answer, and stores them however it ends. `note` hears when each began.
fn stream(
    run: &mut Run,
    reply: &Reply,
    state: &mut State,
    mut note: impl FnMut(&mut State, i64),
) -> Result<(), Error> {
    let (mut bytes, mut taken, mut delivered) = (Vec::new(), 0, Instant::now());
    let mut read_all = || loop {
        let searched = bytes.len();
        let has_more = run.receive(reply, &mut bytes)?;
        let last_break = bytes[searched..].iter().rposition(|&byte| byte == b'\n');
        let whole = if has_more { last_break.map_or(0, |index| searched + index + 1) } else { bytes.len() };
        // Empty lines keep the connection alive.
        for line in bytes[..whole].split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()) {
            let game: Game = run.parse(line)?;
            take(run, state, &game)?;
            note(state, game.created_at);
            taken += 1;
        }
        bytes.drain(..whole);
        if !has_more {
            return Ok(());
        } else if taken >= DELIVERY_GAMES || taken > 0 && delivered.elapsed() >= DELIVERY_TIME {
            run.deliver(state, false)?;
            (taken, delivered) = (0, Instant::now());
        }
    };
    let outcome = read_all();
    if taken > 0 && !matches!(outcome, Err(Error::Store(_))) {
        run.deliver(state, false)?;
    }
    outcome
}

fn take(run: &mut Run, state: &mut State, game: &Game) -> Result<(), Error> {
    match game.status.as_str() {
        "created" | "started" => _ = state.in_progress.insert(game.id.clone()),
        "aborted" | "noStart" => _ = state.in_progress.remove(&game.id),
        _ => {
            run.take(&game.id, game.pgn.as_deref())?;
            state.in_progress.remove(&game.id);
        }
    }
    run.progress.in_progress = state.in_progress.len();
    Ok(())
}
