//! The UCI engine on one thread, for WebAssembly: a search pauses now and then to hear the GUI.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use ferz_protocol::Input;
use ferz_protocol::uci::{Backend, Command, Session};

use crate::console::News;
use crate::engine::{CHOOSE, Engine, Job};
use crate::uci::{self, Uci};

/// What a [`Cooperative`] engine has in place of threads and files.
#[derive(Clone, Copy)]
pub struct Host {
    /// A search calls it every few milliseconds or sooner. It may call [`Cooperative::receive`].
    pub pause: fn(),
    /// The contents of the file with this name, or why there are none.
    pub read: fn(&str) -> Result<Vec<u8>, String>,
}

impl Host {
    /// The name by which the levels' model is read.
    pub const MODEL_OF_PEOPLE: &str = "ferz.human";

    pub(crate) fn load<T, E: Display>(
        self,
        name: &str,
        parse: fn(&[u8]) -> Result<T, E>,
    ) -> Result<T, String> {
        let parsed = (self.read)(name).and_then(|bytes| parse(&bytes).map_err(|error| error.to_string()));
        parsed.map_err(|cause| format!("{name}: {cause}"))
    }
}

/// A UCI engine that starts no thread. Give it each line, and then let it [think](Self::think).
pub struct Cooperative<'a> {
    session: RefCell<Session<Uci<'a>>>,
    jobs: Receiver<Job>,
    is_searching: Cell<bool>,
    /// A line that needs the searcher, and those after it, until the search that has it has returned.
    held: RefCell<VecDeque<Input>>,
}

impl<'a> Cooperative<'a> {
    /// An engine that writes to `output`.
    pub fn new(output: &'a mut dyn Write, host: Host) -> Self {
        let (engine, jobs) = Engine::without_threads(output, host);
        Self {
            session: uci::session(engine).into(),
            jobs,
            is_searching: false.into(),
            held: RefCell::default(),
        }
    }

    /// Whether it has been told to quit.
    pub fn is_over(&self) -> bool {
        self.session.borrow().is_over()
    }

    /// Takes a line from the GUI, or the end of them.
    ///
    /// # Errors
    /// If the output cannot be written.
    pub fn receive(&self, input: Input) -> io::Result<()> {
        let (mut session, mut held) = (self.session.borrow_mut(), self.held.borrow_mut());
        if self.is_searching.get() && session.waits_for_the_gui() && needs_searcher(&input) {
            // The session begins the search again once it has obeyed the line.
            session.backend.engine.abandon();
        } else if held.is_empty() {
            return session.receive(input);
        }
        held.push_back(input);
        Ok(())
    }

    /// Runs the searches that have been asked for, and returns when there is none left.
    ///
    /// # Errors
    /// If the output cannot be written.
    pub fn think(&self) -> io::Result<()> {
        let searcher = self.session.borrow().backend.engine.searcher.clone();
        for job in self.jobs.try_iter() {
            let mut written = Ok(());
            self.is_searching.set(true);
            job.run(CHOOSE, &searcher, |news| {
                self.is_searching.set(!matches!(news, News::Finished(_)));
                let mut session = self.session.borrow_mut();
                if written.is_ok() && job.number == session.backend.engine.search_number {
                    written = uci::pass_on(&mut session, news).inspect_err(|_| job.signals.stop());
                }
            });
            written?;
            self.held.take().into_iter().try_for_each(|input| self.receive(input))?;
        }
        Ok(())
    }
}

fn needs_searcher(input: &Input) -> bool {
    let Input::Line(line) = input else { return false };
    matches!(line.parse(), Ok(Command::SetOption { .. }))
        || line.split_whitespace().next().is_some_and(|word| Uci::COMMANDS_THAT_WAIT.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    thread_local! {
        static SAID: RefCell<Vec<u8>> = RefCell::default();
        static LATER: RefCell<VecDeque<&'static str>> = RefCell::default();
        static ENGINE: Cooperative<'static> =
            Cooperative::new(Box::leak(Box::new(Recorder)), Host { pause, read: |_| Ok(vec![0; 9]) });
    }

    struct Recorder;

    impl Write for Recorder {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            SAID.with_borrow_mut(|said| said.write(bytes))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    fn pause() {
        if let Some(line) = LATER.with_borrow_mut(VecDeque::pop_front) {
            ENGINE.with(|engine| engine.receive(Input::Line(line.into()))).unwrap();
        }
    }

    /// All that is said to the lines of `first`, and to one of `later` at each pause.
    fn talk(first: &str, later: &[&'static str]) -> String {
        LATER.set(later.iter().copied().collect());
        ENGINE.with(|engine| {
            first.lines().for_each(|line| engine.receive(Input::Line(line.into())).unwrap());
            engine.think().unwrap();
        });
        String::from_utf8(SAID.take()).unwrap()
    }

    #[test]
    fn every_kind_of_search_hears_the_gui() {
        for option in ["Hash value 2", "Search value mcts", "UCI_Variant value antichess"] {
            let said = talk(&format!("setoption name {option}\ngo infinite"), &["isready", "stop"]);
            assert!(said.contains("readyok\n") && said.matches("bestmove ").count() == 1, "{said}");
        }
    }

    #[test]
    fn an_option_set_during_an_endless_search_takes_effect_and_the_search_goes_on() {
        let mut later = vec!["setoption name Hash value 1", "setoption name MultiPV value 2", "eval"];
        later.extend([""; 8].into_iter().chain(["stop"]));
        let said = talk("go infinite", &later);
        assert!(said.contains("Evaluation: ") && said.contains(" multipv 2 "), "{said}");
        assert!(said.matches("bestmove ").count() == 1, "{said}");
    }

    #[test]
    fn commands_wait_for_a_bounded_search() {
        let said = talk("go nodes 5000", &["setoption name Hash value 1", "go depth 2 searchmoves h2h3"]);
        assert!(said.matches("bestmove ").count() == 2 && said.contains("bestmove h2h3"), "{said}");
    }

    #[test]
    fn files_come_from_the_host_and_a_bad_one_changes_nothing() {
        let said =
            talk("uci\nsetoption name EvalFile value x.nn\nsetoption name UCI_LimitStrength value true", &[]);
        assert!(said.contains("EvalFile is unchanged: x.nn: not a Ferz network"), "{said}");
        assert!(said.contains("UCI_LimitStrength is unchanged: ferz.human: "), "{said}");
        assert!(
            said.contains("Threads type spin default 1 min 1 max 1\n") && !said.contains("Syzygy"),
            "{said}"
        );
    }
}
