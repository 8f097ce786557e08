//! Games as PGN, added to a file as they end.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use ferz_formats::pgn::{self, GameResult};
use ferz_formats::{Destination, Kind};
use ferz_search::Score;

use crate::journal::Journal;
use crate::record::{Digest, Finished, Note};
use crate::spec::Player;
use crate::{Ending, Error, Variant};

/// How much of the file's end is searched for the journal's last game.
const TAIL_BYTES: u64 = 64 << 20;

pub(crate) struct PgnFile {
    path: PathBuf,
    out: Box<dyn Write>,
    event: String,
    variant: Variant,
}

impl PgnFile {
    /// Opens a file to add to, begins the journal once that has worked, and supplies what the file lacks of its
    /// games. Nothing is ever removed.
    pub fn open(
        path: &Path,
        event: &str,
        variant: Variant,
        players: &[Player],
        journal: &mut Journal,
    ) -> Result<Self, Error> {
        let failure = |error| Error::file(path, error);
        let with = |out| Self { path: path.into(), out, event: event.into(), variant };
        let is_stdout = path == Path::new("-");
        let mut file = match is_stdout {
            true => with(Box::new(io::stdout())),
            false => with(Box::new(Destination::new(path, Kind::PGN).append()?)),
        };
        journal.begin()?;
        if is_stdout || !path.is_file() {
            return Ok(file);
        }
        let tail = read_tail(path, if journal.games.is_empty() { 2 } else { TAIL_BYTES }).map_err(failure)?;
        if tail.is_empty() {
            journal.replay(|game| file.add(&game, players))?;
            return Ok(file);
        }
        let mut last = None;
        journal.replay(|game| {
            last = Some(game);
            Ok(())
        })?;
        let last = last.map(|game| file.text(&game, players)).unwrap_or_default();
        file.out.write_all(&missing(&tail, &last)).map_err(failure)?;
        Ok(file)
    }

    pub fn digest(&self, game: &Finished, players: &[Player]) -> Digest {
        Digest::of(self.text(game, players).as_bytes())
    }

    pub fn add(&mut self, game: &Finished, players: &[Player]) -> Result<(), Error> {
        let text = self.text(game, players);
        self.out.write_all(text.as_bytes()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Error::Observer(error),
            _ => Error::file(&self.path, error),
        })
    }

    fn text(&self, finished: &Finished, players: &[Player]) -> String {
        let Finished { fixture, verdict, sheet: Some(sheet), .. } = finished else { return String::new() };
        let mut game = pgn::AnyGame::of(&sheet.game);
        if self.variant == Variant::Chess960 {
            game.set_chess960();
        }
        let [white, black] = fixture.players.map(|player| &players[player]);
        game.set_tag("Event", &self.event);
        game.set_tag("Date", &sheet.started.get(.."YYYY-MM-DD".len()).unwrap_or_default().replace('-', "."));
        game.set_tag("Round", &format!("{}.{}", fixture.round, fixture.number));
        game.set_tag("White", &white.name);
        game.set_tag("Black", &black.name);
        game.set_result(verdict.winner.map_or(GameResult::Draw, GameResult::win));
        game.set_tag("GameStartTime", &sheet.started);
        if white.limits.tag() == black.limits.tag() {
            game.set_tag("TimeControl", &white.limits.tag());
        } else {
            game.set_tag("WhiteTimeControl", &white.limits.tag());
            game.set_tag("BlackTimeControl", &black.limits.tag());
        }
        game.set_tag("PlyCount", &sheet.game.ply().to_string());
        game.set_tag("Termination", termination(verdict.ending));

        let nodes: Vec<_> = game.main_line().map(|node| node.id()).collect();
        let opening = std::iter::repeat_n("book".into(), nodes.len().saturating_sub(sheet.notes.len()));
        let mut comments: Vec<String> = opening.chain(sheet.notes.iter().map(comment)).collect();
        match comments.last_mut() {
            Some(last) => *last += &format!(", {}", verdict.reason),
            None => game.add_comment(pgn::NodeId::ROOT, &verdict.reason),
        }
        nodes.into_iter().zip(comments).for_each(|(node, comment)| game.add_comment(node, &comment));
        format!("{}\n\n", game.to_string().trim_end())
    }
}

/// The `Termination` tag, in the words of the PGN standard's section 9.8.1. The last comment has the details.
fn termination(ending: Ending) -> &'static str {
    match ending {
        Ending::Adjudication | Ending::Tablebase => "adjudication",
        Ending::TimeForfeit => "time forfeit",
        Ending::Stall | Ending::Crash | Ending::Walkover => "abandoned",
        Ending::IllegalMove | Ending::Refusal => "rules infraction",
        _ => "normal",
    }
}

/// `+0.31/12 0.054s`, the form that tools for engine games read.
fn comment(note: &Note) -> String {
    let score = match note.score {
        Some(Score::Centipawns(cp)) => format!("{:+.2}/{} ", f64::from(cp) / 100.0, note.depth),
        Some(Score::Mate(moves)) => {
            format!("{}M{}/{} ", if moves > 0 { '+' } else { '-' }, moves.unsigned_abs(), note.depth)
        }
        None => String::new(),
    };
    format!("{score}{:.3}s", note.ms as f64 / 1000.0)
}

fn read_tail(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut tail) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    file.read_to_end(&mut tail)?;
    Ok(tail)
}

/// What must follow `tail` for it to hold `game` whole, and to end in a blank line.
fn missing(tail: &[u8], game: &str) -> Vec<u8> {
    let gap = &b"\n\n"[tail.iter().rev().take(2).take_while(|&&byte| byte == b'\n').count()..];
    // A game's start time tells it from any other, even if an editor has wrapped its lines anew.
    let mark: Vec<&str> = game
        .lines()
        .filter(|line| line.starts_with("[Round ") || line.starts_with("[GameStartTime "))
        .collect();
    let game = game.as_bytes();
    match (1..=game.len()).rev().find(|&written| tail.ends_with(&game[..written])) {
        Some(written) => game[written..].into(),
        None if mark.iter().all(|line| String::from_utf8_lossy(tail).contains(line)) => gap.into(),
        None => [gap, game].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_cut_anywhere_is_completed_once() {
        let [first, last] =
            [1, 2].map(|n| format!("[Event \"é\"]\n[Round \"1.{n}\"]\n[GameStartTime \"0\"]\n\n1. e4 *\n\n"));
        let whole = format!("{first}{last}").into_bytes();
        for length in first.len()..=whole.len() {
            assert_eq!([&whole[..length], &missing(&whole[..length], &last)].concat(), whole);
        }
        assert_eq!(missing(format!("{last}1. d4 *").as_bytes(), &last), b"\n\n");
    }
}
