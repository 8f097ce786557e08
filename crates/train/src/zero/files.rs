//! The files of a run. docs/design/mcts.md describes them.
//!
//! Each generation writes files with its own number, and then the log. The log's last row names the
//! generation to go on from, so a kill at any moment loses only the one under way.

use std::path::{Path, PathBuf};

use ferz_chess::{Move, Position};
use ferz_formats::{Destination, Envelope, Input, Kind};

use super::selfplay::Experience;
use super::{Generation, LadderMatch};
use crate::policy::{Lesson, PolicyLearner};
use crate::{Sample, TrainError, checkpoint};

const GAMES: Envelope = Envelope { name: "file of self-play", magic: b"FERZGAME", latest: 1 };
const LEARNER: Envelope = Envelope { name: "policy checkpoint", magic: b"FERZPCKP", latest: 1 };
const GAMES_KIND: Kind = Kind::binary("a file of self-play", |start| start.starts_with(GAMES.magic));
const LEARNER_KIND: Kind = Kind::binary("a policy checkpoint", |start| start.starts_with(LEARNER.magic));
pub(super) const LOG: &str = "generations.csv";
pub(super) const NETWORK: &str = "network.nn";
pub(super) const POLICY: &str = "network.policy";
pub(super) const PICTURE: &str = "rating.svg";
const COLUMNS: &str = "generation,seconds,games,positions,drawn,value_loss,policy_loss,against_previous,\
                       level,ladder_games,ladder_score,rating";

pub(super) fn numbered(folder: &Path, kind: &str, generation: u32) -> PathBuf {
    folder.join(format!("{kind}-{generation}"))
}

/// Removes the files that the generation after `latest` does not need.
pub(super) fn remove_old(folder: &Path, latest: u32, oldest_replayed: u32) {
    for (name, kind, old) in [
        ("value", checkpoint::KIND, latest - 1),
        ("policy", LEARNER_KIND, latest - 1),
        ("games", GAMES_KIND, oldest_replayed - 1),
    ] {
        // One that is left behind only takes space.
        let _ = Destination::new(numbered(folder, name, old), kind).force(false).remove();
    }
}

fn unseal<T>(path: &Path, envelope: Envelope, read: fn(&[u8]) -> Option<T>) -> Result<T, TrainError> {
    let bytes = std::fs::read(path).map_err(|error| TrainError::file(path, error))?;
    let (_, body) = envelope.open(&bytes).map_err(|cause| TrainError::file(path, cause))?;
    read(body).ok_or_else(|| TrainError::file(path, format!("the {} is misshapen", envelope.name)))
}

pub(super) fn save_learner(path: &Path, learner: &PolicyLearner) -> Result<(), TrainError> {
    Ok(Destination::new(path, LEARNER_KIND).write(LEARNER.seal(LEARNER.latest, &learner.to_bytes()))?)
}

pub(super) fn load_learner(path: &Path) -> Result<PolicyLearner, TrainError> {
    unseal(path, LEARNER, PolicyLearner::from_bytes)
}

pub(super) fn save_games(path: &Path, experience: &Experience) -> Result<(), TrainError> {
    let mut bytes = Vec::new();
    for (lesson, sample) in experience.lessons.iter().zip(&experience.samples) {
        bytes.extend(lesson.position.pack());
        bytes.extend(bytemuck::bytes_of(sample));
        bytes.push(lesson.moves.len() as u8);
        bytes.extend(
            lesson.moves.iter().flat_map(|&(mv, visits)| [mv.to_bits(), visits]).flat_map(u16::to_le_bytes),
        );
    }
    Ok(Destination::new(path, GAMES_KIND).write(GAMES.seal(GAMES.latest, &bytes))?)
}

pub(super) fn load_games(path: &Path) -> Result<Experience, TrainError> {
    unseal(path, GAMES, |mut bytes| {
        let mut experience = Experience::default();
        while let Some((packed, rest)) = bytes.split_first_chunk() {
            let (sample, rest) = rest.split_first_chunk::<{ size_of::<Sample>() }>()?;
            let (&count, rest) = rest.split_first()?;
            let (moves, rest) = rest.split_at_checked(4 * usize::from(count))?;
            let position = Position::unpack(packed).ok()?;
            let visited = |&[a, b, c, d]: &[u8; 4]| {
                let mv = Move::from_bits(u16::from_le_bytes([a, b])).filter(|&mv| position.is_legal(mv))?;
                Some((mv, u16::from_le_bytes([c, d])))
            };
            let moves = moves.as_chunks().0.iter().map(visited).collect::<Option<_>>()?;
            experience.lessons.push(Lesson { position, moves });
            experience.samples.push(bytemuck::cast(*sample));
            bytes = rest;
        }
        (bytes.is_empty() && !experience.lessons.is_empty()).then_some(experience)
    })
}

pub(super) fn log_text(generations: &[Generation]) -> String {
    let mut text = format!("{COLUMNS}\n");
    for row in generations {
        let Generation { number, seconds, games, positions, drawn, value_loss, policy_loss, .. } = row;
        let rated = |ladder: LadderMatch| {
            format!("{},{},{:.4},{:.0}", ladder.level, ladder.games, ladder.score, ladder.rating())
        };
        let (score, ladder) = (row.against_previous, row.ladder.map_or(",,,".to_owned(), rated));
        text += &format!("{number},{seconds:.0},{games},{positions},{drawn:.3},");
        text += &format!("{value_loss:.5},{policy_loss:.4},{score:.3},{ladder}\n");
    }
    text
}

pub(super) fn load_log(path: &Path) -> Result<Vec<Generation>, TrainError> {
    let text = Input::reopen(path)?.read_to_string()?;
    let mut lines = text.lines();
    if lines.next() != Some(COLUMNS) {
        return Err(TrainError::file(
            path,
            "the first line does not name the columns that this release knows",
        ));
    }
    let row = |(number, line)| {
        let cause = || format!("line {} is not the row of generation {number}", number + 1);
        read_row(line).filter(|row| row.number == number).ok_or_else(|| TrainError::file(path, cause()))
    };
    (1..).zip(lines.filter(|line| !line.trim().is_empty())).map(row).collect()
}

fn read_row(line: &str) -> Option<Generation> {
    let fields: [&str; 12] = line.split(',').collect::<Vec<_>>().try_into().ok()?;
    let real = |index: usize| fields[index].parse().ok().filter(|number: &f64| number.is_finite());
    let ladder = match fields[8] {
        "" => None,
        level => {
            Some(LadderMatch { level: level.parse().ok()?, games: fields[9].parse().ok()?, score: real(10)? })
        }
    };
    Some(Generation {
        number: fields[0].parse().ok()?,
        seconds: real(1)?,
        games: fields[2].parse().ok()?,
        positions: fields[3].parse().ok()?,
        drawn: real(4)?,
        value_loss: real(5)?,
        policy_loss: real(6)?,
        against_previous: real(7)?,
        ladder,
    })
}
