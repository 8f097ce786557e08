//! `ferz fpga`.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::{BACK_RANK_MATE, FERZ, PATIENCE, after, ferz};

fn script() -> String {
    format!("uci\nposition startpos\ngo perft 2\nposition fen {BACK_RANK_MATE}\ngo depth 3\n")
}

fn assert_answered((status, output, errors): (i32, String, String)) {
    assert_eq!(status, 0, "{errors}");
    assert!(output.contains("uciok") && output.contains("score mate 1"), "{output}");
    assert_eq!((after(&output, "searched:"), after(&output, "bestmove")), ("400", "a1a8"));
}

#[test]
fn a_missing_tool_or_device_is_named() {
    let empty = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(FERZ);
    command
        .args(["fpga", "--sim"])
        .env("FERZ_HOME", empty.path())
        .env("PATH", empty.path())
        .timeout(PATIENCE);
    let output = command.output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("verilator is missing"));

    let device = empty.path().join("no-such-device");
    let (status, _, errors) = ferz(&["fpga", "--port", device.to_str().unwrap()], "");
    assert!(status == 1 && errors.contains("no-such-device: "), "{errors}");
}

/// Built once, since that takes a minute.
static SIMULATOR: LazyLock<PathBuf> = LazyLock::new(|| ferz_fpga::build_simulator(|| ()).unwrap());

#[test]
#[ignore = "needs Verilator"]
fn the_simulated_core_is_a_uci_engine() {
    LazyLock::force(&SIMULATOR);
    assert_answered(ferz(&["fpga", "--sim"], script()));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Verilator"]
fn a_core_is_reached_through_a_serial_device() {
    use std::process::{Command, Stdio};

    let program = &*SIMULATOR;
    let mut command = Command::new(program);
    command.current_dir(program.parent().unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut board = command.spawn().unwrap();
    let terminal = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let (mut commands, mut reports) =
        (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
    let (mut rx, mut tx) = (board.stdin.take().unwrap(), board.stdout.take().unwrap());
    std::thread::spawn(move || std::io::copy(&mut commands, &mut rx));
    std::thread::spawn(move || std::io::copy(&mut tx, &mut reports));

    let device = terminal.master.tty_name().unwrap();
    // The second program finds the core as the first left it.
    let runs = [(); 2].map(|()| ferz(&["fpga", "--port", device.to_str().unwrap()], script()));
    board.kill().unwrap();
    board.wait().unwrap();
    runs.into_iter().for_each(assert_answered);
}
