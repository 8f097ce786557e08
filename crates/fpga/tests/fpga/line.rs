//! A line that damages and loses bytes.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use ferz_chess::Position;
use ferz_fpga::{Core, Job, Link};

use crate::{KIWIPETE, SIMULATOR, game};

/// Spoils about one byte in `one_in`.
struct Noisy<T> {
    stream: T,
    one_in: u32,
    rng: fastrand::Rng,
}

impl<T> Noisy<T> {
    fn spoil(&mut self, byte: u8) -> Option<u8> {
        match self.rng.u32(..2 * self.one_in) {
            0 => None,
            1 => Some(byte ^ self.rng.u8(1..)),
            _ => Some(byte),
        }
    }
}

impl<T: Write> Write for Noisy<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let spoilt: Vec<u8> = bytes.iter().filter_map(|&byte| self.spoil(byte)).collect();
        self.stream.write_all(&spoilt).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl<T: Read> Read for Noisy<T> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while self.stream.read(&mut bytes[..1])? == 1 {
            if let Some(byte) = self.spoil(bytes[0]) {
                bytes[0] = byte;
                return Ok(1);
            }
        }
        Ok(0)
    }
}

#[test]
#[ignore = "needs Verilator"]
fn damaged_and_lost_bytes_change_no_result() {
    let mut command = Command::new(&*SIMULATOR);
    command.current_dir(SIMULATOR.parent().unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut simulator = command.spawn().unwrap();
    let input =
        Noisy { stream: simulator.stdout.take().unwrap(), one_in: 50, rng: fastrand::Rng::with_seed(1) };
    let output =
        Noisy { stream: simulator.stdin.take().unwrap(), one_in: 500, rng: fastrand::Rng::with_seed(2) };
    let mut link = Link::new("a bad line", input, output).unwrap();
    for _ in 0..20 {
        for (position, count) in [(*game(KIWIPETE).position(), 2039), (Position::START, 400)] {
            assert_eq!(link.finish(&Job::perft(&position, 2).unwrap()).unwrap().nodes, count);
        }
    }
    drop(link);
    assert!(simulator.wait().unwrap().success());
}

#[test]
fn a_line_that_closes_is_an_error() {
    let mut link = Link::new("the line", &b"\x80noise"[..], io::sink()).unwrap();
    let error = link.finish(&Job::perft(&Position::START, 1).unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "the line: the line has closed");
}
