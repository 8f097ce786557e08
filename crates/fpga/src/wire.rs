//! The bytes on the serial line: rtl/protocol.sv, from the host's end.

use std::time::Duration;

use ferz_chess::{Color, Position};

use crate::Job;
use crate::fields::{Path, path, rights, role_code, victim};

pub(crate) const VERSION: u8 = 1;
const FIRST_BYTE: u8 = 0x80;
const REPORT_BYTES: usize = 24;
const MOST_NODES: u64 = (1 << 35) - 1;
const MOST_MILLISECONDS: u128 = (1 << 28) - 1;

#[derive(Clone, Copy)]
pub(crate) enum Code {
    Status,
    Begin,
    Put,
    Rights,
    Move,
    NodeLimit,
    SoftTime,
    HardTime,
    Search,
    Perft,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Waiting,
    Running,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) status: Status,
    pub(crate) version: u8,
    pub(crate) tag: u8,
    pub(crate) depth: u32,
    pub(crate) path: Path,
    pub(crate) promotion: u64,
    pub(crate) value: i16,
    pub(crate) nodes: u64,
    pub(crate) cycles: u64,
}

fn crc(bytes: &[u8]) -> u16 {
    const POLYNOMIAL: u16 = 0x4805;
    bytes.iter().fold(0x3fff, |crc, byte| {
        let shift = |crc: u16, _| crc << 1 ^ ((crc >> 13) * POLYNOMIAL);
        (0..7).fold(crc ^ u16::from(byte & !FIRST_BYTE) << 7, shift)
    })
}

pub(crate) fn command(code: Code, argument: u64) -> [u8; 8] {
    let mut bytes = [FIRST_BYTE | code as u8; 8];
    for (byte, place) in bytes[1..].iter_mut().zip((0..5).rev()) {
        *byte = (argument >> (7 * place)) as u8 & !FIRST_BYTE;
    }
    let crc = crc(&bytes[..6]);
    (bytes[6], bytes[7]) = ((crc >> 7) as u8, crc as u8 & !FIRST_BYTE);
    bytes
}

/// Each `Put` passes the turn, so the colours alternate, with an empty one where a side has no man left.
fn placements(position: &Position) -> Vec<u64> {
    let board = position.board();
    let mut men = [Color::White, Color::Black].map(|color| board.by_color(color).into_iter());
    let rounds = position.us().count().max(position.them().count()) as usize;
    let put = |square: ferz_chess::Square| role_code(board.role_at(square)) << 12 | square.index() as u64;
    (0..2 * rounds + position.turn().index()).map(|turn| men[turn % 2].next().map_or(0, put)).collect()
}

pub(crate) fn job(job: &Job, tag: u8) -> Vec<u8> {
    let milliseconds =
        |time: Option<Duration>| time.map_or(0, |time| time.as_millis().clamp(1, MOST_MILLISECONDS) as u64);
    // Limits and men come first: the core takes 1,024 cycles after `Begin` to get ready for the rest.
    let mut steps = vec![
        (Code::NodeLimit, job.nodes.map_or(0, |nodes| nodes.clamp(1, MOST_NODES))),
        (Code::SoftTime, milliseconds(job.soft_time)),
        (Code::HardTime, milliseconds(job.hard_time)),
    ];
    steps.extend(placements(&job.start).into_iter().map(|argument| (Code::Put, argument)));
    steps.push((Code::Rights, u64::from(job.clock) << 8 | rights(&job.start)));
    let mut position = job.start;
    for &mv in &job.moves {
        let roles = [victim(&position, mv), position.board().role_at(mv.from()), mv.promotion()];
        let roles = roles.into_iter().fold(0, |bits, role| bits << 3 | role_code(role));
        steps.push((Code::Move, roles << 12 | u64::from(path(mv))));
        position = position.after(mv);
    }
    let order =
        (steps.len() as u64) << 7 | u64::from(job.forget) << 6 | u64::from(job.depth.min(Job::DEEPEST));
    steps.push((if job.is_perft { Code::Perft } else { Code::Search }, order));
    steps.insert(0, (Code::Begin, tag.into()));
    steps.into_iter().flat_map(|(code, argument)| command(code, argument)).collect()
}

/// Gathers reports, and drops those that are damaged or cut off.
#[derive(Debug, Default)]
pub(crate) struct Decoder(Vec<u8>);

impl Decoder {
    pub(crate) fn push(&mut self, byte: u8) -> Option<Message> {
        if byte & FIRST_BYTE != 0 {
            self.0.clear();
        } else if self.0.is_empty() {
            return None;
        }
        self.0.push(byte & !FIRST_BYTE);
        let bytes = (self.0.len() == REPORT_BYTES).then(|| std::mem::take(&mut self.0))?;
        if crc(&bytes) != 0 {
            return None;
        }
        let number =
            |septets: &[u8]| septets.iter().fold(0, |number, &septet| number << 7 | u64::from(septet));
        Some(Message {
            status: *[Status::Waiting, Status::Running, Status::Finished].get(usize::from(bytes[0]))?,
            version: bytes[1],
            tag: bytes[2],
            depth: bytes[3].into(),
            path: Path::from(bytes[4]) << 6 | Path::from(bytes[5]),
            promotion: bytes[6].into(),
            value: number(&bytes[7..10]) as i16,
            nodes: number(&bytes[10..16]),
            cycles: number(&bytes[16..22]),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report() -> Vec<u8> {
        let mut bytes = vec![0x82, 1, 9, 4, 12, 28, 0, 3, 127, 126, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 7, 1];
        let crc = crc(&bytes);
        bytes.extend([(crc >> 7) as u8, crc as u8 & 127]);
        bytes
    }

    fn decode(bytes: &[u8]) -> Vec<Message> {
        let mut decoder = Decoder::default();
        bytes.iter().filter_map(|&byte| decoder.push(byte)).collect()
    }

    #[test]
    fn a_report_is_read_after_noise_and_after_part_of_another() {
        let messages = decode(&[&[1, 2, 3], &report()[..11], &report()].concat());
        let [message] = messages[..] else { panic!("{messages:?}") };
        assert_eq!((message.status, message.tag, message.depth), (Status::Finished, 9, 4));
        assert_eq!(
            (message.path, message.value, message.nodes, message.cycles),
            (12 << 6 | 28, -2, 128, 897)
        );
    }

    #[test]
    fn any_one_damaged_byte_spoils_a_report() {
        for (place, damage) in (0..REPORT_BYTES).flat_map(|place| (1..=255).map(move |bits| (place, bits))) {
            let mut bytes = report();
            bytes[place] ^= damage;
            assert_eq!(decode(&bytes), [], "byte {place}");
        }
    }
}
