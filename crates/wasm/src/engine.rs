//! The engine as one call that blocks. Binaryen's Asyncify lets `host.ts` suspend it in `pause`, `wait` and `download`.

use std::io::{self, Write};

use ferz_engine::{Cooperative, Host};
use ferz_protocol::Input;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    fn say(lines: &str);
    #[wasm_bindgen(js_name = nextLine)]
    fn next_line() -> Option<String>;
    #[wasm_bindgen(js_name = takeEnd)]
    fn take_end() -> bool;
    fn pause();
    fn wait();
    fn download(name: &str);
    #[wasm_bindgen(js_name = takeDownload)]
    fn take_download() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = downloadFailure)]
    fn download_failure() -> String;
}

struct Gui;

impl Write for Gui {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        say(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

thread_local! {
    static ENGINE: Cooperative<'static> =
        Cooperative::new(Box::leak(Box::new(Gui)), Host { pause: pause_and_listen, read });
}

const ALWAYS_HEARD: &str = "saying a line cannot fail";

fn listen() {
    while let Some(input) = next_line().map(Input::Line).or_else(|| take_end().then_some(Input::End)) {
        ENGINE.with(|engine| engine.receive(input)).expect(ALWAYS_HEARD);
    }
}

fn pause_and_listen() {
    pause();
    listen();
}

fn read(name: &str) -> Result<Vec<u8>, String> {
    download(name);
    take_download().ok_or_else(download_failure)
}

/// Runs the engine until `quit`. A module has no randomness of its own, so `seed` varies the levels and the book.
#[wasm_bindgen]
pub fn converse(seed: u32) {
    std::panic::set_hook(Box::new(|panic| {
        say(&format!("info string {}\n", panic.to_string().replace('\n', " ")))
    }));
    fastrand::seed(seed.into());
    while !ENGINE.with(Cooperative::is_over) {
        wait();
        listen();
        ENGINE.with(Cooperative::think).expect(ALWAYS_HEARD);
    }
}

/// The address of Asyncify's record: where the suspended calls' locals start and end, and then room for them.
#[wasm_bindgen(js_name = reserveSuspension)]
pub fn reserve_suspension() -> usize {
    /// A megabyte is all that browsers allow the calls themselves.
    const WORDS: usize = 1 << 19;
    let record = vec![0usize; WORDS].leak();
    let room = record[2..].as_ptr_range();
    (record[0], record[1]) = (room.start.addr(), room.end.addr());
    record.as_ptr().expose_provenance()
}
