//! The files of a run. docs/design/mcts.md describes them.
//!
//! Each generation writes files with its own number, and then the log. The log's last row names the
//! generation to go on from, so a kill at any moment loses only the one under way.

use std::path::{Path, PathBuf};

use ferz_chess::{Move, Position};
use ferz_formats::{Destination, Envelope, Kind};
use serde::{Deserialize, Serialize};

use super::generation::Generation;
use super::rating::LadderMatch;
use super::selfplay::Experience;
use crate::policy::{Lesson, PolicyLearner};
use crate::{Sample, TrainError, checkpoint, log};

const GAMES: Envelope = Envelope { name: "file of self-play", magic: b"FERZGAME", latest: 1 };
const LEARNER: Envelope = Envelope { name: "policy checkpoint", magic: b"FERZPCKP", latest: 1 };
const GAMES_KIND: Kind = Kind::binary("a file of self-play", |start| start.starts_with(GAMES.magic));
const LEARNER_KIND: Kind = Kind::binary("a policy checkpoint", |start| start.starts_with(LEARNER.magic));
pub(super) const LOG: &str = "generations.csv";
pub(super) const NETWORK: &str = "network.nn";
pub(super) const POLICY: &str = "network.policy";
pub(super) const PICTURE: &str = "rating.svg";

/// A line of the log.
#[derive(Deserialize, Serialize)]
struct Row {
    generation: u32,
    seconds: f64,
    games: u64,
    positions: u64,
    drawn: f64,
    value_loss: f64,
    policy_loss: f64,
    against_previous: f64,
    level: Option<u32>,
    ladder_games: Option<u32>,
    ladder_score: Option<f64>,
    rating: Option<f64>,
}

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

pub(super) fn log_text(generations: &[Generation]) -> Vec<u8> {
    log::to_csv(generations.iter().map(|row| Row {
        generation: row.number,
        seconds: row.seconds.round(),
        games: row.games,
        positions: row.positions,
        drawn: row.drawn,
        value_loss: row.value_loss,
        policy_loss: row.policy_loss,
        against_previous: row.against_previous,
        level: row.ladder.map(|ladder| ladder.level),
        ladder_games: row.ladder.map(|ladder| ladder.games),
        ladder_score: row.ladder.map(|ladder| ladder.score),
        rating: row.ladder.map(|ladder| ladder.rating().round()),
    }))
}

pub(super) fn load_log(path: &Path) -> Result<Vec<Generation>, TrainError> {
    let generation = |(number, row): (u32, Row)| {
        let Row { seconds, games, positions, drawn, value_loss, policy_loss, against_previous, .. } = row;
        if row.generation != number || !seconds.is_finite() {
            return Err(TrainError::file(path, format!("row {number} is not that of generation {number}")));
        }
        let ladder = row.level.zip(row.ladder_games).zip(row.ladder_score.filter(|score| score.is_finite()));
        let ladder = ladder.map(|((level, games), score)| LadderMatch { level, games, score });
        Ok(Generation {
            number,
            seconds,
            games,
            positions,
            drawn,
            value_loss,
            policy_loss,
            against_previous,
            ladder,
        })
    };
    let generations: Vec<_> = (1..).zip(log::read(path)?).map(generation).collect::<Result<_, _>>()?;
    if generations.is_empty() {
        Err(TrainError::file(path, "it holds no generation"))
    } else {
        Ok(generations)
    }
}
