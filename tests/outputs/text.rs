//! What is typed or read means the same in every command, and stays text.

use std::io::Read;
use std::path::Path;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::Desk;

const HOSTILE_GAME: &str =
    "[White \"A\x1b]0;PWN\x07\"]\n[Black \"B\u{9b}31m\"]\n\n1. e4 {\x1b]0;PWN\x07} e5 1-0\n";

#[test]
fn no_report_or_message_carries_a_control_character() {
    let desk = Desk::new();
    desk.write("a.pgn", HOSTILE_GAME);
    desk.write("a.epd", "8/8/8/8/8/1k6/8/K6R w - - bm Rh3+; id \"\x1b]0;PWN\x07\u{9b}\";\n");
    for line in [
        "suite a.epd --depth 1",
        "suite a.epd --depth 1 --json",
        "analyse a.epd --depth 1",
        "review a.pgn --nodes 1 --player A",
        "review a.pgn --nodes 1 --json",
        "pgn \x1b]0;PWN\x07.pgn",
        "pgn --\x1b]0;PWN\x07",
        "perft 1 --fen \x1b]0;PWN\x07",
    ] {
        let ran = desk.run(line);
        let shown = ran.output + &ran.messages;
        assert!(
            !shown.is_empty() && !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{line}: {shown:?}"
        );
    }
}

#[test]
#[cfg_attr(windows, ignore = "its terminal sends escape sequences of its own")]
fn games_are_made_printable_for_a_terminal() {
    let desk = Desk::new();
    desk.write("a.pgn", HOSTILE_GAME);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_ferz"));
    command.args(["pgn", desk.path("a.pgn").to_str().unwrap(), "--to", "pgn"]);
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut shown = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(shown.contains("PWN") && !shown.contains(['\x1b', '\x07', '\u{9b}']), "{shown:?}");
}

#[test]
fn a_doubtful_encoding_is_named_and_latin_1_is_not() {
    let desk = Desk::new();
    for (name, read, is_told) in [
        (&b"\xC8\xE2\xE0\xED\xEE\xE2"[..], "Иванов", true),
        (b"Hr\xE1\xE8ek, Zbyn\xECk", "Hráèek, Zbynìk", true),
        (b"H\xFCbner", "Hübner", false),
    ] {
        desk.write("a.pgn", [b"[White \"", name, b"\"]\n\n1. e4 *\n"].concat());
        let ran = desk.run("pgn a.pgn --to json --strict");
        assert!(ran.status == 0 && ran.output.contains(read), "{ran:?}");
        assert_eq!(ran.messages.contains("--encoding"), is_told, "{ran:?}");
    }
}

#[test]
fn a_position_is_given_in_the_same_ways_everywhere() {
    let desk = Desk::new();
    desk.succeeds("book build games.pgn --out book.bin");
    for command in ["analyse --depth 2", "perft 2 --divide", "book probe book.bin"] {
        let answer = |position: &str| desk.succeeds(&format!("{command} {position}"));
        let expected = answer("--fen rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR_w_KQkq_-_0_2");
        assert!(!expected.is_empty());
        for position in [
            "--moves 1._e4_e5",
            "--moves 1.e4!_1...e5",
            "--fen startpos --moves e2e4_e7e5",
            "--fen position_startpos_moves_e2e4 --moves e5",
        ] {
            assert_eq!(answer(position), expected, "{command} {position}");
        }
        assert_eq!(answer("--fen 4k3/8/8/8/8/8/8/R5K1_w_KQkq_-"), answer("--fen 4k3/8/8/8/8/8/8/R5K1_w_-_-"));
        desk.refuses(&mut desk.command(&format!("{command} --moves e4_e4")), "`1... e4`");
    }
}

#[test]
fn no_command_goes_round_the_terminal_filter_or_the_writer() {
    for (path, source) in crate::desk::files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/commands")) {
        let source = String::from_utf8(source).unwrap().replace("stdout().is_terminal()", "");
        for call in ["io::stdout()", "File::create", "fs::write", "OpenOptions", "File::options"] {
            assert!(
                !source.contains(call),
                "{} calls {call}: use terminal::stdout or a Destination",
                path.display()
            );
        }
    }
}
