use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::ferz;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// `ferz play` in a terminal of 80 by 24.
struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
}

impl Terminal {
    fn open(home: &Path, arguments: &[&str], no_colour: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_ferz"));
        command.args([&["play"], arguments].concat());
        command.env("FERZ_HOME", home);
        for (name, value) in [("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8"), ("NO_COLOR", no_colour)] {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keys, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        let mut terminal = Self { child, pty: pair.master, keys, output, parser, first_modes };
        terminal.see("Quit");
        terminal
    }

    /// Waits for text to be on the screen, and returns its column and row.
    fn see(&mut self, text: &str) -> (usize, usize) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let place = |(row, line): (usize, String)| Some((line[..line.find(text)?].chars().count(), row));
            if let Some(place) = self.parser.screen().rows(0, u16::MAX).enumerate().find_map(place) {
                return place;
            }
            let left = deadline.checked_duration_since(Instant::now());
            let Some(bytes) = left.and_then(|left| self.output.recv_timeout(left).ok()) else {
                panic!("no {text:?} in:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    fn enter(&mut self, keys: &str) {
        write!(self.keys, "{keys}\r").unwrap();
    }

    fn drag(&mut self, (x0, y0): (usize, usize), (x1, y1): (usize, usize)) {
        let report = format!("\x1b[<0;{};{}M\x1b[<0;{};{}m", x0 + 1, y0 + 1, x1 + 1, y1 + 1);
        self.keys.write_all(report.as_bytes()).unwrap();
    }

    fn click(&mut self, place: (usize, usize)) {
        self.drag(place, place);
    }

    fn press(&mut self, label: &str) {
        let place = self.see(label);
        self.click(place);
    }

    fn signal(&self, name: &str) {
        let process = self.child.process_id().unwrap().to_string();
        assert!(
            std::process::Command::new("sh")
                .args(["-c", "kill -s $0 $1", name, &process])
                .status()
                .unwrap()
                .success()
        );
    }

    fn assert_restored(mut self) {
        self.see("Saved as game 1");
        assert!(self.child.wait().unwrap().success());
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.first_modes);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// At this size a square is six by three, and the board starts in the corner.
fn square(name: &str) -> (usize, usize) {
    let square: ferz_chess::Square = name.parse().unwrap();
    (6 * usize::from(square.file()) + 2, 3 * usize::from(7 - square.rank()) + 1)
}

#[test]
fn a_game_is_played_to_mate_with_mouse_and_keys_and_reviewed() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--colour", "both", "--tc", "1h"], "");
    terminal.click(square("f2"));
    terminal.click(square("f3"));
    terminal.see("Black to move");
    terminal.drag(square("e7"), square("e4"));
    terminal.see("That is too far");
    terminal.drag(square("e7"), square("e5"));
    terminal.enter("g4");
    terminal.enter("a6");
    terminal.see(" a6 ");
    terminal.press("Undo");
    terminal.enter("Qh4");
    terminal.see("Black wins by checkmate");
    terminal.press("Review");
    terminal.press("Next error");
    terminal.see("Best was");
    terminal.press("Quit");
    terminal.assert_restored();
    assert_eq!(ferz(home.path(), "games export --to uci", ""), "f2f3 e7e5 g2g4 d8h4\n");
}

#[test]
fn after_kill_9_the_game_resumes_at_the_same_move() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal =
        Terminal::open(home.path(), &["--level", "800", "--seed", "1", "--quick", "--colour", "black"], "");
    for (number, reply) in [("1.", "g6"), ("2.", "Nf6"), ("3.", "")] {
        terminal.see(&format!("  {number} "));
        terminal.enter(reply);
    }
    terminal.signal("KILL");
    assert!(!terminal.child.wait().unwrap().success());
    let moves = ferz(home.path(), "games export --to uci", "");
    assert_eq!(moves.split(' ').count(), 5);

    let mut terminal = Terminal::open(home.path(), &["--resume"], "");
    for text in ["Ferz 800", " Nf6", "  3. ", "Your move."] {
        terminal.see(text);
    }
    terminal.enter("quit");
    terminal.assert_restored();
    assert_eq!(ferz(home.path(), "games export --to uci", ""), moves);
}

#[test]
fn signals_restore_the_terminal() {
    for name in ["TERM", "INT", "HUP", "QUIT"] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), &["--level", "full", "--movetime", "600000"], "");
        terminal.enter("Na3");
        terminal.see("Ferz is thinking");
        terminal.signal(name);
        terminal.assert_restored();
    }
}

#[test]
fn without_colour_the_screen_is_plain_ascii_and_a_pawn_is_promoted() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal =
        Terminal::open(home.path(), &["--fen", "7k/P6p/8/8/8/8/8/K7 w - -", "--colour", "both"], "1");
    terminal.press(" P ");
    terminal.see("[P]");
    terminal.press(" * ");
    terminal.press("[Rook]");
    terminal.see("!k!");
    let screen = terminal.parser.screen();
    let is_plain = |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2];
    assert!(screen.contents().is_ascii());
    assert!((0..24 * 80).all(|index| screen.cell(index / 80, index % 80).is_some_and(is_plain)));
}
