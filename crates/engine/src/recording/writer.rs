//! Piecing games together from the positions that a GUI sends, and saving them.

use std::io;
use std::sync::mpsc::channel;
use std::sync::{Arc, Weak};
use std::time::Duration;

use ferz_chess::Color;
use ferz_nn::Network;
use ferz_player::Strength;
use ferz_protocol::xboard::GameResult;
use ferz_search::{Analysis, Limits};
use ferz_store::{Ending, ErrorKind, EventKind, MoveRecord, Reason, Record, Source, Store};
use ferz_variants::{Game, Move};

use super::{Note, Turn, WriterThread};
use crate::NAME;

/// A GUI that goes back further than this, without announcing a new game, has begun one all the same.
const LONGEST_TAKE_BACK: usize = 8;

pub(super) fn spawn(store: Store) -> io::Result<WriterThread> {
    let (notes, queue) = channel();
    let (complain, problems) = channel();
    let mut writer = GameWriter { store, record: None, increment: Duration::ZERO, network: (Weak::new(), 0) };
    let thread = std::thread::Builder::new().name("record".into()).spawn(move || {
        for note in queue {
            if let Err(error) = writer.take(note) {
                let _ = complain.send(format!("the game has not been saved: {error}"));
            }
        }
    })?;
    Ok(WriterThread { notes, problems, thread })
}

struct GameWriter {
    store: Store,
    record: Option<Record>,
    increment: Duration,
    /// The last network and its checksum, which is slow to work out.
    network: (Weak<Network>, u32),
}

impl GameWriter {
    fn take(&mut self, note: Note) -> Result<(), ferz_store::Error> {
        let closes = matches!(note, Note::Declared(..));
        match note {
            Note::Turn(turn) => self.begin_turn(&turn),
            Note::Moved(choice, elapsed) => self.add_own_move(&choice, elapsed),
            Note::Declared(game, result, comment) => self.declare(&game, result, comment),
            Note::NewGame => self.record = None,
        }
        let Some(record) = self.record.as_mut().filter(|record| !record.moves.is_empty()) else {
            return Ok(());
        };
        let mut saved = self.store.save(record);
        if saved.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::Conflict(_))) {
            record.detach();
            saved = self.store.save(record);
        }
        self.record.take_if(|_| closes);
        saved.map(drop)
    }

    fn begin_turn(&mut self, turn: &Turn) {
        let network = turn.network.clone().unwrap_or_else(Network::embedded);
        if self.network.0.as_ptr() != Arc::as_ptr(&network) {
            self.network = (Arc::downgrade(&network), network.checksum());
        }
        self.record.take_if(|record| !follow(record, &turn.game));
        let record = self.record.get_or_insert_with(|| {
            let mut record = Record::new(Source::Gui, *turn.game.start());
            record.moves = turn.game.moves().iter().map(|&mv| MoveRecord::new(mv)).collect();
            record
        });
        record.chess960 |= turn.chess960;
        record.ending = record.replay().outcome_with_claims().map(Into::into);

        let us = turn.game.position().turn();
        let (ours, theirs) = match us {
            Color::White => (&mut record.white, &mut record.black),
            Color::Black => (&mut record.black, &mut record.white),
        };
        *ours = match turn.player.strength {
            Strength::Full => "Ferz".into(),
            level => format!("Ferz {level}"),
        };
        if !turn.opponent.name.is_empty() {
            theirs.clone_from(&turn.opponent.name);
        }
        let settings = [
            ("engine", NAME.into()),
            ("network", format!("{:08x}", self.network.1)),
            ("level", turn.player.strength.to_string()),
            ("contempt", turn.player.contempt.to_string()),
            ("ponder", turn.ponders.to_string()),
        ];
        let opponent = turn.opponent.details.clone().map(|details| ("opponent", details));
        record
            .settings
            .extend(settings.into_iter().chain(opponent).map(|(name, value)| (name.into(), value)));
        if let Some(control) = &turn.time_control {
            record.settings.entry("time_control".into()).or_insert_with(|| control.to_string());
        }
        record.settings.entry("limits".into()).or_insert_with(|| describe(&turn.limits));

        if let Some(last) = record.moves.last_mut() {
            last.clock = turn.their_clock.or(last.clock);
        }
        self.increment = turn.limits.clock.map_or(Duration::ZERO, |clock| clock.increment);
        record.clocks = turn.limits.clock.map(|clock| {
            let (ours, theirs) = (clock.remaining, turn.their_clock.unwrap_or(clock.remaining));
            us.pick([ours, theirs], [theirs, ours])
        });
    }

    fn add_own_move(&mut self, choice: &Analysis<Move>, elapsed: Duration) {
        let Some((record, mut played)) = self.record.as_mut().zip(MoveRecord::chosen(choice)) else { return };
        let us = record.replay().position().turn();
        played.elapsed = Some(elapsed);
        played.clock = record.clocks.as_mut().map(|clocks| {
            let left = &mut clocks[us.index()];
            *left = left.saturating_sub(elapsed).saturating_add(self.increment);
            *left
        });
        record.moves.push(played);
        record.ending = record.replay().outcome_with_claims().map(Into::into);
    }

    fn declare(&mut self, game: &Game, result: GameResult, comment: String) {
        let Some(record) = &mut self.record else { return };
        follow(record, game);
        let winner = match result {
            GameResult::WhiteWins => Some(Color::White),
            GameResult::BlackWins => Some(Color::Black),
            GameResult::Draw => None,
            GameResult::Unfinished => return,
        };
        let reason = reason_in(&comment, winner.is_none());
        let by_rule = record.replay().outcome_with_claims().filter(|outcome| outcome.winner == winner);
        record.ending = Some(by_rule.map_or(Ending { winner, reason }, Into::into));
        record.settings.insert("result_comment".into(), comment);
    }
}

/// What a GUI's comment on a result says of its cause. The protocol leaves the wording free.
fn reason_in(comment: &str, is_draw: bool) -> Reason {
    // In this order, since a GUI may say "forfeits on time", or "adjudication: false claim".
    const WORDS: [(&[&str], Reason); 6] = [
        (&["resign"], Reason::Resignation),
        (&["on time", "out of time", "flag", "time forfeit", "timeout"], Reason::Time),
        (&["disconnect", "connection", "crash", "exit", "stall", "abandon"], Reason::Abandoned),
        (&["forfeit", "illegal", "invalid", "false", "refuse"], Reason::Forfeit),
        (&["adjudicat", "tablebase"], Reason::Adjudication),
        (&["agree"], Reason::Agreement),
    ];
    let comment = comment.to_lowercase();
    let found = WORDS.into_iter().find(|(words, _)| words.iter().any(|word| comment.contains(word)));
    found
        .map(|(_, reason)| reason)
        .filter(|&reason| is_draw || reason != Reason::Agreement)
        .unwrap_or(Reason::Declared)
}

/// Makes the record's moves those of `game`, unless that is another game.
fn follow(record: &mut Record, game: &Game) -> bool {
    let Some(moves) = from_the_start(&record.replay(), game) else { return false };
    let kept = record.moves.iter().zip(&moves).take_while(|(played, mv)| played.mv == **mv).count();
    let dropped: Vec<_> = record.moves[kept..].iter().map(|played| played.mv.to_string()).collect();
    if !dropped.is_empty() {
        // A GUI may also have ignored our only move so far, which makes no game.
        if kept < 2 && dropped.len() > 1 || dropped.len() > LONGEST_TAKE_BACK {
            return false;
        }
        record.moves.truncate(kept);
        record.add_event(EventKind::TakeBack, !game.position().turn(), dropped.join(" "));
    }
    record.moves.extend(moves[kept..].iter().map(|&mv| MoveRecord::new(mv)));
    true
}

/// The moves that lead from the start of `known` to the end of `game`. Some GUIs send only the present position,
/// or only the moves since the last capture.
fn from_the_start(known: &Game, game: &Game) -> Option<Vec<Move>> {
    let (start, end) = (game.start(), known.position());
    let before = match known.positions().iter().position(|position| position == start) {
        Some(ply) => known.moves()[..ply].to_vec(),
        None => {
            let reply = end.legal_moves().into_iter().find(|&mv| end.after(mv).repeats(start))?;
            [known.moves(), &[reply]].concat()
        }
    };
    Some([&before, game.moves()].concat())
}

/// In the words of UCI's `go`.
fn describe(limits: &Limits<Move>) -> String {
    let parts = [
        ("time", limits.clock.map(|clock| clock.remaining.as_millis())),
        ("inc", limits.clock.map(|clock| clock.increment.as_millis())),
        ("movestogo", limits.clock.and_then(|clock| clock.moves_to_go).map(u128::from)),
        ("movetime", limits.move_time.map(|time| time.as_millis())),
        ("depth", limits.depth.map(u128::from)),
        ("nodes", limits.nodes.map(u128::from)),
    ];
    parts
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{name} {}", value?)))
        .collect::<Vec<_>>()
        .join(" ")
}
