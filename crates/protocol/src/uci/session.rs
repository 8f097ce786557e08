//! The engine's side of the protocol: which commands act during a search, and when `bestmove` is due.

use std::collections::VecDeque;
use std::fmt::Display;

use super::{Command, Go, Info, Reply};
use crate::{Input, OptionSpec, ParseError};

const NO_MOVE: Reply = Reply::BestMove { best: None, ponder: None };

/// What a [`Backend`] made of a `go`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    /// It has begun, and will end by itself.
    Bounded,
    /// It has begun, and only `stop` would end it in reasonable time.
    Unbounded,
    /// It is over, and no `bestmove` is owed, as after `go perft`.
    Done,
    /// It cannot be done, for this reason.
    Refused(String),
}

/// What a [`Session`] drives: something that knows the rules, searches, and can write to the GUI.
pub trait Backend {
    /// A start and the moves since.
    type Game: Default;
    /// Why the GUI cannot be written to.
    type Error;
    /// For `id name`.
    const NAME: &'static str;
    /// For `id author`.
    const AUTHOR: &'static str;
    /// The [custom](Self::obey_custom) commands that wait for a search to end.
    const COMMANDS_THAT_WAIT: &'static [&'static str] = &[];

    /// Writes a line to the GUI.
    fn say(&mut self, line: impl Display) -> Result<(), Self::Error>;
    /// Writes an `info string`.
    fn tell(&mut self, text: impl Display) -> Result<(), Self::Error> {
        self.say(Reply::Info(Info::text(text.to_string())))
    }
    /// The options to declare.
    fn options(&self) -> Vec<OptionSpec>;
    /// Sets an option, or tells why not. Returns whether the rules have changed, which restarts the game.
    fn set_option(&mut self, name: &str, value: &str) -> Result<bool, Self::Error>;
    /// Returns when `readyok` may be sent.
    fn wait_until_ready(&mut self) {}
    /// Forgets the last game.
    fn new_game(&mut self);
    /// Reads the arguments of `position`, perhaps with a warning, or says why they make no game.
    fn read_game(&self, fen: Option<&str>, moves: &[String]) -> Result<(Self::Game, Option<String>), String>;
    /// Begins a search and returns. Its answer goes to [`Session::finish`].
    fn go(&mut self, game: &Self::Game, go: &Go) -> Result<Search, Self::Error>;
    /// Makes the search answer soon.
    fn stop(&mut self);
    /// The expected move has been played.
    fn ponder_hit(&mut self) {}
    /// Begins the search again if the last command disturbed it, and returns whether it did.
    fn restart_if_disturbed(&mut self) -> bool {
        false
    }
    /// The answer has been sent.
    fn answered(&mut self) {}
    /// Carries out a command from outside the protocol, and returns whether it was one.
    fn obey_custom(
        &mut self,
        _words: &[&str],
        _game: &Result<Self::Game, String>,
    ) -> Result<bool, Self::Error> {
        Ok(false)
    }
}

/// A `go` whose answer is still owed.
struct Pending {
    is_infinite: bool,
    is_unbounded: bool,
    is_pondering: bool,
    is_stopped: bool,
    answer: Option<String>,
}

impl Pending {
    fn waits_for_the_gui(&self) -> bool {
        !self.is_stopped && (self.is_unbounded || self.is_pondering)
    }

    fn is_due(&self) -> bool {
        self.answer.is_some() && (self.is_stopped || !self.is_infinite && !self.is_pondering)
    }
}

enum Request {
    Command(Command),
    /// A line that is no command of the protocol.
    Other(String, ParseError),
    Unreadable(String),
    End,
}

impl Request {
    /// Whether it shows, even if it is faulty, that the GUI has moved on from the present search.
    fn leaves_the_position(&self) -> bool {
        match self {
            Self::Command(Command::Position { .. } | Command::Go(_) | Command::NewGame) | Self::End => true,
            Self::Other(line, _) => matches!(line.split_whitespace().next(), Some("position" | "go")),
            _ => false,
        }
    }

    fn suits_any_search(&self, commands_that_wait: &[&str]) -> bool {
        match self {
            Self::Command(Command::Stop | Command::PonderHit | Command::IsReady | Command::Debug(_)) => true,
            Self::Other(_, ParseError::Unknown(word)) => !commands_that_wait.contains(&word.as_str()),
            _ => false,
        }
    }
}

/// One run of an engine. Hand it each [`Input`] and each search's answer, until it [is over](Self::is_over).
///
/// During a search, `isready`, `stop`, `ponderhit` and `quit` act at once. Any other command, and the end of
/// input, waits for a bounded search. An unbounded or pondering one goes on through all but `position`, `go`,
/// `ucinewgame` and the end of input.
pub struct Session<B: Backend> {
    /// What it drives.
    pub backend: B,
    /// Or why there is none.
    game: Result<B::Game, String>,
    pending: Option<Pending>,
    /// What waits for the present search to end.
    deferred: VecDeque<Request>,
    is_over: bool,
}

impl<B: Backend> Session<B> {
    /// Begins with the default game.
    pub fn new(backend: B) -> Self {
        Self {
            backend,
            game: Ok(B::Game::default()),
            pending: None,
            deferred: VecDeque::new(),
            is_over: false,
        }
    }

    /// Whether `quit` or the end of input has had its turn.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether a search is on that goes on until the GUI ends it, so that commands do not wait for it.
    pub fn waits_for_the_gui(&self) -> bool {
        self.pending.as_ref().is_some_and(Pending::waits_for_the_gui)
    }

    /// Acts on the input now, or when its turn comes.
    pub fn receive(&mut self, input: Input) -> Result<(), B::Error> {
        let request = match input {
            Input::Line(line) => match line.parse() {
                Ok(command) => Request::Command(command),
                Err(ParseError::Empty) => return Ok(()),
                Err(error) => Request::Other(line, error),
            },
            Input::Unreadable(cause) => Request::Unreadable(cause),
            Input::End => Request::End,
        };
        // These reach the search even past commands that are waiting for it.
        if matches!(request, Request::Command(Command::Stop | Command::Quit)) {
            self.stop();
        }
        self.deferred.push_back(request);
        self.catch_up()
    }

    /// Takes the answer of the search, usually a [`Reply::BestMove`], and sends it as soon as that is allowed.
    pub fn finish(&mut self, answer: impl Display) -> Result<(), B::Error> {
        if let Some(pending) = &mut self.pending {
            pending.answer = Some(answer.to_string());
        }
        self.catch_up()
    }

    fn stop(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.is_stopped = true;
            self.backend.stop();
        }
    }

    /// Carries out requests in order, as far as the present search allows.
    fn catch_up(&mut self) -> Result<(), B::Error> {
        while !self.is_over {
            if let Some((pending, next)) = self.pending.as_ref().zip(self.deferred.front())
                && (matches!(next, Request::Command(Command::Quit))
                    || pending.waits_for_the_gui() && next.leaves_the_position())
            {
                self.stop();
            }
            if let Some(answer) = self.pending.take_if(|pending| pending.is_due()).and_then(|due| due.answer)
            {
                self.backend.say(answer)?;
                self.backend.answered();
            }
            let is_free = self.pending.as_ref().is_none_or(Pending::waits_for_the_gui);
            let has_its_turn = |next: &mut Request| is_free || next.suits_any_search(B::COMMANDS_THAT_WAIT);
            match self.deferred.pop_front_if(has_its_turn) {
                Some(Request::Command(command)) => self.obey(command)?,
                Some(Request::Other(line, error)) => self.obey_other(&line, &error)?,
                Some(Request::Unreadable(cause)) => self.lose_position(cause)?,
                Some(Request::End) => self.is_over = true,
                None => break,
            }
            // The GUI has not sent `stop`, so it gets no move from the first attempt.
            if let Some(pending) = &mut self.pending
                && self.backend.restart_if_disturbed()
            {
                pending.answer = None;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<(), B::Error> {
        let backend = &mut self.backend;
        match command {
            Command::Uci => {
                let identity = [Reply::Name(B::NAME.into()), Reply::Author(B::AUTHOR.into())];
                let options = backend.options().into_iter().map(Reply::Option);
                for reply in identity.into_iter().chain(options).chain([Reply::UciOk]) {
                    backend.say(reply)?;
                }
            }
            Command::IsReady => {
                backend.wait_until_ready();
                backend.say(Reply::ReadyOk)?;
            }
            Command::SetOption { name, value } => {
                if backend.set_option(&name, value.as_deref().unwrap_or(""))? {
                    self.game = backend.read_game(None, &[]).map(|(game, _)| game).map_err(no_position);
                }
            }
            Command::NewGame => backend.new_game(),
            Command::Position { fen, moves } => match backend.read_game(fen.as_deref(), &moves) {
                Ok((game, warning)) => {
                    self.game = Ok(game);
                    warning.map_or(Ok(()), |warning| backend.tell(warning))?;
                }
                Err(cause) => self.lose_position(cause)?,
            },
            Command::Go(go) => self.go(&go)?,
            Command::Stop => self.stop(),
            Command::PonderHit => {
                if let Some(pending) = &mut self.pending {
                    pending.is_pondering = false;
                    backend.ponder_hit();
                }
            }
            Command::Quit => self.is_over = true,
            Command::Debug(_) | Command::Register { .. } | Command::RegisterLater => {}
        }
        Ok(())
    }

    fn obey_other(&mut self, line: &str, error: &ParseError) -> Result<(), B::Error> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["position", ..] => self.lose_position(error),
            ["go", ..] => self.backend.tell(error).and_then(|()| self.backend.say(NO_MOVE)),
            _ if self.backend.obey_custom(&words, &self.game)? => Ok(()),
            _ => self.backend.tell(error),
        }
    }

    fn lose_position(&mut self, cause: impl Display) -> Result<(), B::Error> {
        let cause = no_position(cause);
        self.game = Err(cause.clone());
        self.backend.tell(cause)
    }

    fn go(&mut self, go: &Go) -> Result<(), B::Error> {
        if !go.ignored.is_empty() {
            self.backend.tell(format_args!("ignored in go: {}", go.ignored.join(" ")))?;
        }
        let search = match &self.game {
            Ok(game) => self.backend.go(game, go)?,
            Err(cause) => Search::Refused(cause.clone()),
        };
        let answer = match &search {
            Search::Bounded | Search::Unbounded => None,
            Search::Done => return Ok(()),
            Search::Refused(cause) => self.backend.tell(cause).map(|()| Some(NO_MOVE.to_string()))?,
        };
        self.pending = Some(Pending {
            is_infinite: go.infinite,
            is_unbounded: go.infinite || search == Search::Unbounded,
            is_pondering: go.ponder,
            is_stopped: false,
            answer,
        });
        Ok(())
    }
}

fn no_position(cause: impl Display) -> String {
    format!("there is no position: {cause}")
}
