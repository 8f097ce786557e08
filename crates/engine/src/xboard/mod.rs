//! The WinBoard loop: its commands, and which of them wait for the engine's move.

mod clock;
mod edit;
mod play;
mod variants;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use ferz_chess::{Color, Setup};
use ferz_formats::TimeControl;
use ferz_protocol::xboard::{Audience, Command, Edit, Feature, Flag, Reply, raumschach};
use ferz_protocol::{Input, OptionKind, OptionSpec, ParseError};
use ferz_search::{Analysis, Score};
use ferz_variants::{Game, Move, Position, Variant};

use self::clock::Clock;
use self::edit::Editor;
use crate::console::Event;
use crate::engine::{Engine, read_fen};
use crate::{NAME, options};

/// The one option that only this protocol has, since under UCI the GUI resigns.
const RESIGN_OPTION: &str = "ResignBelow";
/// Options that this protocol has commands for.
const NOT_DECLARED: [&str; 4] = ["Hash", "Threads", "Ponder", "SyzygyPath"];

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Idle,
    Thinking,
    /// On the position after this reply, or on the present one if none is expected.
    Pondering(Option<Move>),
    Analysing,
}

struct Session<'a> {
    engine: Engine<'a>,
    /// Since the last null move, if there was one.
    game: Game,
    /// The stretches of the game that each ended in a null move.
    before_nulls: Vec<Game>,
    /// The last position was refused, and so is every move until there is a new one.
    is_broken: bool,
    /// None in force mode.
    plays: Option<Color>,
    analyses: bool,
    posts: bool,
    /// The GUI has not rejected the feature `debug`.
    takes_comments: bool,
    is_paused: bool,
    clock: Clock,
    /// The opponent's clock, if the GUI has sent it since our last move.
    their_millis: Option<i64>,
    editor: Option<Editor>,
    excluded: Vec<Move>,
    activity: Activity,
    latest: Option<Analysis<Move>>,
    /// The root move in hand and its number, for `.`.
    current_move: Option<(Move, u32)>,
    /// The expected reply, and the hash of the position that it is for.
    expected: Option<(u64, Move)>,
    /// Of our moves in this game.
    scores: Vec<Score>,
    resign_below: i32,
    /// Commands that wait for our move. The end of input waits as `quit`.
    deferred: VecDeque<String>,
}

pub(crate) fn run(engine: Engine, first: Input) -> io::Result<()> {
    let mut session = Session {
        engine,
        game: Game::default(),
        before_nulls: Vec::new(),
        is_broken: false,
        plays: Some(Color::Black),
        analyses: false,
        posts: false,
        takes_comments: true,
        is_paused: false,
        clock: Clock::new(),
        their_millis: None,
        editor: None,
        excluded: Vec::new(),
        activity: Activity::Idle,
        latest: None,
        current_move: None,
        expected: None,
        scores: Vec::new(),
        resign_below: 0,
        deferred: VecDeque::new(),
    };
    let mut event = Event::Input(first);
    loop {
        match event {
            Event::Input(Input::Line(line)) => session.receive(line)?,
            Event::Input(Input::Unreadable(cause)) => session.tell_error(cause)?,
            Event::Input(Input::End) => session.deferred.push_back("quit".into()),
            Event::Search(_, news) => session.hear(news)?,
        }
        if session.catch_up()?.is_break() {
            return Ok(());
        }
        event = session.engine.next_event();
    }
}

impl Session<'_> {
    /// While the engine thinks, a few commands act at once, and the rest wait for its move.
    fn receive(&mut self, line: String) -> io::Result<()> {
        match line.parse() {
            _ if self.activity != Activity::Thinking => {}
            Ok(command @ (Command::MoveNow | Command::Post | Command::NoPost)) => {
                return self.obey(command, &line);
            }
            Ok(Command::Force | Command::New | Command::Result(..) | Command::Pause | Command::Quit) => {
                self.halt();
                self.plays = self.plays.filter(|_| line.trim() == "pause");
            }
            _ => {}
        }
        self.deferred.push_back(line);
        Ok(())
    }

    fn catch_up(&mut self) -> io::Result<ControlFlow<()>> {
        while self.activity != Activity::Thinking
            && let Some(line) = self.deferred.pop_front()
        {
            match line.parse() {
                Ok(Command::Quit) => return Ok(Break(())),
                _ if self.editor.is_some() => self.edit(&line)?,
                Ok(command) => self.obey(command, &line)?,
                Err(ParseError::Empty) => {}
                Err(ParseError::Unknown(_)) => self.refuse("unknown command", &line)?,
                Err(error) => self.refuse(&error.to_string(), &line)?,
            }
            self.resume()?;
        }
        Ok(Continue(()))
    }

    fn obey(&mut self, command: Command, line: &str) -> io::Result<()> {
        match command {
            Command::Protover(_) => self.declare_features()?,
            Command::Rejected(feature) if feature == "debug" => self.takes_comments = false,
            Command::Ping(number) => {
                self.engine.wait_until_ready();
                self.engine.say(Reply::Pong(number))?;
            }
            Command::New => {
                self.set_position(Position::START);
                self.engine.searcher().clear();
                self.clock.new_game();
                self.engine.recorder.set_opponent("");
                self.engine.settings.variant = Some(Variant::Chess);
                self.engine.settings.chess960 = false;
                self.plays = Some(Color::Black).filter(|_| !self.analyses);
            }
            Command::Variant(name) => self.set_variant(&name, line)?,
            Command::SetBoard(fen) => {
                let fen = raumschach::fen_from_flat(&fen).unwrap_or(fen);
                let variant = self.engine.settings.variant.ok_or("the variant is not supported".to_owned());
                self.set_up(
                    variant.and_then(|variant| read_fen(variant, &fen)).map(|(position, _)| position),
                )?;
            }
            Command::Edit => {
                self.halt();
                self.editor = Some(Editor::new(self.game.position()));
            }
            Command::UserMove(text) | Command::Move(text) => self.play_for_user(&text)?,
            Command::Undo => self.take_back(1, line)?,
            Command::Remove => self.take_back(2, line)?,
            Command::Go | Command::PlayOther if self.is_broken => {
                self.refuse("there is no position", line)?
            }
            Command::Go => self.take_side(Some(self.game.position().turn())),
            Command::PlayOther => self.take_side(Some(!self.game.position().turn())),
            Command::Force | Command::Result(..) | Command::Exit => {
                if let Command::Result(result, comment) = &command {
                    self.engine.recorder.declare(&self.game, *result, comment);
                }
                self.analyses &= command == Command::Force;
                self.take_side(None);
            }
            Command::White => self.set_turn(Color::White)?,
            Command::Black => self.set_turn(Color::Black)?,
            Command::Analyze => {
                self.analyses = true;
                self.take_side(None);
            }
            Command::Exclude(ref text) | Command::Include(ref text) => {
                self.restrict(text.as_deref(), matches!(command, Command::Exclude(_)))?;
            }
            Command::Level { moves, base, increment } => {
                self.clock.set_level(TimeControl::new(base, increment).with_period(moves), &self.game)
            }
            Command::MoveTime(time) => self.clock.per_move = Some(time),
            Command::Depth(depth) => self.clock.depth = Some(depth),
            Command::NodeRate(rate) => self.clock.node_rate = (rate > 0).then_some(rate),
            Command::Time(millis) => self.clock.remaining_millis = millis,
            Command::OpponentTime(millis) => self.their_millis = Some(millis),
            Command::Name(name) => self.engine.recorder.set_opponent(&name),
            Command::MoveNow if self.activity == Activity::Thinking => self.engine.signals.stop(),
            Command::Hard | Command::Easy => {
                self.set_option("Ponder", &(command == Command::Hard).to_string())?
            }
            Command::Post | Command::NoPost => self.posts = command == Command::Post,
            Command::Pause | Command::Resume => {
                self.is_paused = command == Command::Pause;
                self.halt();
            }
            Command::Lift(square) => self.highlight(&square)?,
            Command::Draw => self.consider_draw()?,
            Command::Hint => self.hint()?,
            Command::Book => self.show_book()?,
            Command::Status => self.show_status()?,
            Command::Memory(megabytes) => self.set_memory(megabytes)?,
            Command::Cores(cores) => self.set_option("Threads", &cores.to_string())?,
            Command::EgtPath { format, path } if format == "syzygy" => {
                self.set_option("SyzygyPath", &path)?
            }
            Command::EgtPath { .. } => self.refuse("unsupported tablebase format", line)?,
            Command::Option { name, value } => self.set_option(&name, value.as_deref().unwrap_or(""))?,
            // The rest only inform us, or belong to features that we do not declare.
            _ => {}
        }
        Ok(())
    }

    fn declare_features(&mut self) -> io::Result<()> {
        use Flag::*;
        let on = [
            Ping, SetBoard, PlayOther, UserMove, Time, Draw, Reuse, Analyze, Pause, Nps, Debug, Memory, Smp,
            Exclude, Name, Highlight,
        ];
        let flags = on
            .map(|flag| (flag, true))
            .into_iter()
            .chain([San, SigInt, SigTerm, Colors].map(|flag| (flag, false)));
        self.engine.say(Reply::Features(vec![
            Feature::Flag(Done, false),
            Feature::Name(NAME.into()),
            Feature::Variants(variants::NAMES.map(Into::into).into()),
            Feature::Egt(vec!["syzygy".into()]),
        ]))?;
        self.engine.say(Reply::Features(flags.map(|(flag, is_on)| Feature::Flag(flag, is_on)).collect()))?;
        let resign = OptionSpec {
            name: RESIGN_OPTION.into(),
            kind: OptionKind::Spin { default: 0, min: -10_000, max: 0 },
        };
        let is_declared =
            |spec: &OptionSpec| !spec.name.starts_with("UCI_") && !NOT_DECLARED.contains(&spec.name.as_str());
        for mut spec in options::specs().into_iter().filter(is_declared).chain([resign]) {
            // The protocol allows spaces in a name, but python-chess misreads them.
            spec.name.retain(|letter| letter != ' ');
            self.engine.say(Reply::Features(vec![Feature::Option(spec)]))?;
        }
        self.engine.say(Reply::Features(vec![Feature::Flag(Done, true)]))
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        self.halt();
        if name == RESIGN_OPTION {
            let Ok(centipawns @ ..=0) = value.trim().parse() else {
                return self.tell_error(format!(
                    "{name} is unchanged: expected 0 or a negative number, not \"{value}\""
                ));
            };
            self.resign_below = centipawns;
            return Ok(());
        }
        match self.engine.set_option(name, value) {
            Ok(notes) => self.comment(notes),
            Err(error) => self.tell_error(error),
        }
    }

    /// `memory` covers the whole engine, not only the hash table.
    fn set_memory(&mut self, megabytes: u64) -> io::Result<()> {
        const OTHER_MEGABYTES: u64 = 20;
        self.set_option(
            "Hash",
            &megabytes.saturating_sub(OTHER_MEGABYTES).max(megabytes / 2).max(1).to_string(),
        )
    }

    fn edit(&mut self, line: &str) -> io::Result<()> {
        match line.parse() {
            Ok(Edit::Done) => {
                let variant = self.engine.settings.variant;
                let finished = self.editor.take().map(|editor| editor.finish(variant));
                finished.map_or(Ok(()), |position| self.set_up(position))
            }
            Ok(edit) if self.editor.as_mut().and_then(|editor| editor.apply(&edit)).is_some() => Ok(()),
            Err(ParseError::Empty) => Ok(()),
            _ => self.refuse("not an edit command", line),
        }
    }

    fn set_up(&mut self, position: Result<Position, String>) -> io::Result<()> {
        match position {
            Ok(position) => self.set_position(position),
            Err(cause) => {
                self.halt();
                self.is_broken = true;
                self.tell_error(format!("Illegal position: {cause}"))?;
            }
        }
        Ok(())
    }

    fn set_position(&mut self, position: Position) {
        self.halt();
        self.engine.recorder.new_game();
        self.game = Game::new(position);
        self.is_broken = false;
        // A new position is no cue to move.
        self.plays = self.plays.map(|_| !position.turn());
        self.before_nulls.clear();
        self.scores.clear();
        self.excluded.clear();
    }

    /// The obsolete `white` and `black`: that side is to move, and the engine plays the other.
    fn set_turn(&mut self, turn: Color) -> io::Result<()> {
        if turn != self.game.position().turn() {
            let position = self.game.position();
            let in_chess = |&chess: &ferz_chess::Position| {
                Setup { turn, en_passant: None, ..Setup::from(chess) }.validate().ok()
            };
            let passed = position
                .as_chess()
                .map_or_else(|| position.after_null(), |chess| in_chess(chess).map(Into::into));
            self.set_up(passed.ok_or(format!("{turn} cannot be the side to move")))?;
        }
        self.take_side(self.plays.map(|_| !turn));
        Ok(())
    }

    fn take_side(&mut self, side: Option<Color>) {
        self.halt();
        self.plays = side;
    }

    fn take_back(&mut self, plies: usize, line: &str) -> io::Result<()> {
        if self.game.ply() + self.before_nulls.iter().map(|game| game.ply() + 1).sum::<usize>() < plies {
            return self.refuse("no move to take back", line);
        }
        self.halt();
        for _ in 0..plies {
            if self.game.undo().is_none()
                && let Some(before) = self.before_nulls.pop()
            {
                self.game = before;
            }
        }
        self.plays = self.plays.map(|_| !self.game.position().turn());
        self.scores.clear();
        self.excluded.clear();
        Ok(())
    }

    fn refuse(&mut self, kind: &str, line: &str) -> io::Result<()> {
        self.engine.say(Reply::Error { kind: kind.into(), command: line.trim().into() })
    }

    fn comment(&mut self, notes: Vec<String>) -> io::Result<()> {
        let mut notes = notes.into_iter().filter(|_| self.takes_comments);
        notes.try_for_each(|note| self.engine.say(Reply::Comment(note)))
    }

    fn tell_error(&mut self, message: String) -> io::Result<()> {
        self.engine.say(Reply::Tell(Audience::UserError, message))
    }
}
