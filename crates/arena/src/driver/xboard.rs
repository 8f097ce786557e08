//! Playing through the WinBoard protocol.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ferz_chess::{Color, Setup};
use ferz_protocol::OptionSpec;
use ferz_protocol::xboard::{Audience, Command, Edit, Feature, Flag, GameResult, Reply, raumschach};
use ferz_variants::{Game, Move, Position};

use super::{Driver, Heard, MOST_OPTIONS, Unready, checked_option, fen, is_giveaway, name_among};
use crate::error::excerpt;
use crate::limits::Clock;
use crate::process::{Process, Silence};
use crate::record::{Note, Verdict};
use crate::{Conditions, EngineSpec, Limits, Variant};

/// An engine that has sent no `done` by now has no more features, as the specification says.
const FEATURE_TIME: Duration = Duration::from_secs(2);
/// The protocol has no search without a clock, so a depth limit comes with this much time for each move.
const AMPLE_TIME: Duration = Duration::from_secs(10_000);

pub(crate) struct Xboard<'a> {
    pub process: Process<'a>,
    pub name: Option<String>,
    pub flags: HashMap<Flag, bool>,
    variants: Vec<String>,
    options: Vec<OptionSpec>,
    conditions: &'a Conditions,
    limits: Limits,
    older_depth_command: Option<String>,
    ponders: bool,
    pings: i64,
    /// How many of the game's moves the engine knows.
    known: usize,
    /// The moves sent since its last one, to tell a refusal of them from a complaint about something else.
    sent: Vec<String>,
    /// Whether it has left force mode.
    playing: bool,
    note: Note,
}

impl<'a> Xboard<'a> {
    pub fn start(
        process: Process<'a>,
        spec: &EngineSpec,
        conditions: &'a Conditions,
    ) -> Result<Self, Unready> {
        let mut engine = Self {
            process,
            name: None,
            flags: HashMap::new(),
            variants: Vec::new(),
            options: Vec::new(),
            conditions,
            limits: conditions.limits_of(spec),
            ponders: spec.ponder.unwrap_or(conditions.ponder),
            older_depth_command: None,
            pings: 0,
            known: 0,
            sent: Vec::new(),
            playing: false,
            note: Note::default(),
        };
        engine.negotiate()?;
        if conditions.variant != Variant::Chess && engine.name_for(conditions.variant).is_none() {
            return Err(Unready::Failed(format!("it does not play {}", conditions.variant.title())));
        }
        let mut commands = Vec::new();
        commands.extend(
            conditions.hash.filter(|_| engine.has(Flag::Memory)).map(|size| Command::Memory(size.into())),
        );
        for (name, value) in &spec.options {
            let (name, value) = checked_option(&engine.options, (name, value), ["0", "1"])?;
            commands.push(Command::Option { name, value });
        }
        commands.extend(engine.has(Flag::Smp).then(|| Command::Cores(conditions.threads.unwrap_or(1))));
        engine.process.send(&commands);
        if let Some(depth) = engine.limits.depth {
            engine.choose_depth_command(depth)?;
        }
        Ok(engine)
    }

    /// An engine that refuses `sd` may know the older `depth`, which takes the place of its clock.
    fn choose_depth_command(&mut self, depth: u32) -> Result<(), Unready> {
        self.synchronise()?;
        self.process.send(&[Command::Depth(depth)]);
        if let Some(complaint) = self.synchronise()? {
            let older = format!("depth {depth}");
            self.process.send(&[&older]);
            if self.synchronise()?.is_some()
                || self.limits != (Limits { depth: Some(depth), ..Limits::default() })
            {
                return Err(Unready::Failed(format!("it refuses the depth limit: {}", excerpt(&complaint))));
            }
            self.older_depth_command = Some(older);
        }
        Ok(())
    }

    /// What the engine calls a variant, if it plays it.
    pub fn name_for(&self, variant: Variant) -> Option<&String> {
        name_among(&self.variants, variant).filter(|name| self.has(Flag::SetBoard) || !is_giveaway(name))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.get(&flag).copied().unwrap_or(flag.is_on_by_default())
    }

    fn negotiate(&mut self) -> Result<(), Unready> {
        let (start, timeout) = (Instant::now(), self.conditions.timeout);
        self.process.send(&[Command::Xboard, Command::Protover(2)]);
        while !self.has(Flag::Done) {
            let promised = self.flags.contains_key(&Flag::Done);
            match self.next(start + if promised { timeout } else { FEATURE_TIME }) {
                Ok(_) => {}
                Err(Silence::Timeout) if !promised => break,
                Err(silence) => return Err(Unready::waiting_for("feature done=1", timeout, silence)),
            }
        }
        Ok(())
    }

    /// The next line, what it means and when it came. Features may come at any time, and are answered here.
    fn next(&mut self, deadline: Instant) -> Result<(String, Option<Reply>, Instant), Silence> {
        let (line, arrived) = self.process.read(deadline)?;
        let reply = line.parse().ok();
        if let Some(Reply::Features(features)) = &reply {
            for feature in features {
                let answer = self.consider(feature.clone());
                self.process.acknowledge(answer);
            }
        }
        Ok((line, reply, arrived))
    }

    fn consider(&mut self, feature: Feature) -> Command {
        let name = feature.name().to_owned();
        match feature {
            Feature::Flag(flag, on) => drop(self.flags.insert(flag, on)),
            Feature::Name(name) => self.name = Some(name),
            Feature::Variants(variants) => self.variants = variants,
            Feature::Option(option) if self.options.len() < MOST_OPTIONS => self.options.push(option),
            _ => return Command::Rejected(name),
        }
        Command::Accepted(name)
    }

    /// Waits, if the engine can say so, until it has obeyed all commands. Returns its last complaint meanwhile.
    pub fn synchronise(&mut self) -> Result<Option<String>, Unready> {
        let timeout = self.conditions.timeout;
        let (deadline, mut complaint) = (Instant::now() + timeout, None);
        if self.has(Flag::Ping) {
            self.pings += 1;
            self.process.send(&[Command::Ping(self.pings)]);
            loop {
                match self.next(deadline).map_err(|silence| Unready::waiting_for("pong", timeout, silence))? {
                    (_, Some(Reply::Pong(number)), _) if number == self.pings => break,
                    (line, Some(Reply::Error { .. } | Reply::IllegalMove { .. }), _) => {
                        complaint = Some(line)
                    }
                    _ => {}
                }
            }
        }
        Ok(complaint)
    }

    pub fn move_text(&self, position: &Position, mv: Move) -> String {
        if self.has(Flag::San) {
            position.san(mv)
        } else if mv.is_castle() && self.conditions.variant == Variant::Chess960 {
            position.san(mv).trim_end_matches(['+', '#']).into()
        } else {
            raumschach::move_to_flat(&mv.to_string()).unwrap_or_else(|| mv.to_string())
        }
    }

    pub fn move_command(&self, text: String) -> Command {
        if self.has(Flag::UserMove) { Command::UserMove(text) } else { Command::Move(text) }
    }

    /// The lines that set up a position, in force mode.
    fn set_up(&self, position: &Position) -> Vec<String> {
        if self.has(Flag::SetBoard) {
            // Engines differ in whether the move number counts towards a time control; at 1 they all agree.
            let renumbered =
                position.as_chess().map(|&chess| Setup { fullmove_number: 1, ..Setup::from(chess) });
            let position = renumbered.and_then(|setup| setup.validate().ok()).map_or(*position, Into::into);
            let fen = fen(&position, self.conditions.variant);
            return vec![Command::SetBoard(raumschach::fen_to_flat(&fen).unwrap_or(fen)).to_string()];
        }
        let pieces = |color| {
            let own =
                position.variant().squares().filter_map(|square| Some((square, position.piece_at(square)?)));
            let own = own.filter(move |(_, piece)| piece.color == color);
            own.map(|(square, piece)| Edit::Put(piece.role.char().to_ascii_uppercase(), square.to_string()))
        };
        let edits = [Edit::Clear].into_iter().chain(pieces(Color::White)).chain([Edit::SwapColour]);
        let edits = edits.chain(pieces(Color::Black)).chain([Edit::Done]);
        // Editing keeps the side to move, so a move must first hand it to Black.
        let waiting_move = if self.has(Flag::San) { "a3" } else { "a2a3" };
        let pass = (position.turn() == Color::Black).then(|| self.move_command(waiting_move.into()));
        let commands = pass.into_iter().chain([Command::Edit]);
        commands.map(|command| command.to_string()).chain(edits.map(|edit| edit.to_string())).collect()
    }

    /// Many engines read only whole seconds here. The exact time reaches them with each move.
    fn limit_commands(&self) -> Vec<Command> {
        let whole = |time: Duration| Duration::from_secs(time.as_secs_f64().ceil() as u64);
        let Limits { tc, movetime, depth, nodes } = self.limits;
        let mut commands = match (tc, movetime, nodes) {
            (Some(tc), ..) => {
                vec![Command::Level {
                    moves: tc.period.unwrap_or(0),
                    base: whole(tc.base),
                    increment: tc.increment,
                }]
            }
            (_, Some(time), _) if whole(time) == time => vec![Command::MoveTime(time)],
            (_, Some(time), _) => {
                vec![Command::Level { moves: 1, base: whole(time), increment: Duration::ZERO }]
            }
            (.., Some(nodes)) => vec![Command::MoveTime(Duration::from_secs(1)), Command::NodeRate(nodes)],
            _ => vec![Command::MoveTime(AMPLE_TIME)],
        };
        commands.extend(depth.map(Command::Depth));
        commands
    }

    fn vet_node_limit(&mut self) -> Result<(), Unready> {
        if self.limits.tc.is_some() || self.limits.movetime.is_some() {
            return Err(Unready::Failed("WinBoard has no way to limit both nodes and time".into()));
        }
        // Engines that pass over `nps` in silence would get a second a move, so only a declaration will do.
        if self.flags.get(&Flag::Nps) != Some(&true) {
            return Err(Unready::Failed(
                "it does not declare `nps`, so it cannot be limited by nodes".into(),
            ));
        }
        Ok(())
    }
}

impl Driver for Xboard<'_> {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn takes_fen(&self) -> bool {
        self.has(Flag::SetBoard)
    }

    fn sizes_hash(&self) -> bool {
        self.has(Flag::Memory)
    }

    fn vet(&mut self) -> Result<(), Unready> {
        if self.limits.nodes.is_some() {
            self.vet_node_limit()?;
        }
        if self.flags.is_empty() {
            // Only a move tells an engine of protocol 1 from a program that is no WinBoard engine at all.
            let timeout = self.conditions.timeout;
            let deadline = Instant::now() + timeout;
            self.process.send(&[Command::New, Command::MoveTime(Duration::from_secs(1)), Command::Go]);
            let unready = |silence| Unready::waiting_for("move", timeout, silence);
            while !matches!(self.listen(deadline).map_err(unready)?, Heard::Move(..)) {}
        }
        self.synchronise().map(drop)
    }

    fn new_game(&mut self, game: &Game) -> Result<(), Unready> {
        let variant = self.conditions.variant;
        let mut commands = vec![Command::New];
        commands.extend(
            self.name_for(variant).filter(|_| variant != Variant::Chess).cloned().map(Command::Variant),
        );
        commands.extend([
            Command::Force,
            Command::Post,
            if self.ponders { Command::Hard } else { Command::Easy },
        ]);
        self.process.send(&commands);
        match &self.older_depth_command {
            Some(command) => self.process.send(&[command]),
            None => self.process.send(&self.limit_commands()),
        }
        if variant == Variant::Chess960
            || self.name_for(variant).is_some_and(|name| is_giveaway(name))
            || !game.start().repeats(&variant.start())
            || game.start().halfmove_clock() > 0
        {
            self.process.send(&self.set_up(game.start()));
        }
        self.known = 0;
        self.playing = false;
        self.synchronise().map(drop)
    }

    fn search(&mut self, game: &Game, clocks: &[Clock; 2]) -> Result<Instant, Silence> {
        let turn = game.position().turn();
        let mut commands = Vec::new();
        if self.has(Flag::Time) && self.limits.nodes.is_none() && self.older_depth_command.is_none() {
            const ONE_TICK: Duration = Duration::from_millis(10);
            let own = clocks[turn.index()].allowance().unwrap_or(AMPLE_TIME);
            let other = clocks[(!turn).index()].allowance().unwrap_or(own);
            let [own, other] = [own, other].map(|time| time.max(ONE_TICK).as_millis() as i64);
            commands.extend([Command::Time(own), Command::OpponentTime(other)]);
        }
        let news = game.positions().iter().zip(game.moves()).skip(self.known);
        self.sent = news.map(|(position, &mv)| self.move_text(position, mv)).collect();
        commands.extend(self.sent.iter().map(|text| self.move_command(text.clone())));
        commands.extend((!self.playing).then_some(Command::Go));
        self.playing = true;
        self.note = Note::default();
        let start = Instant::now();
        self.process.send(&commands);
        Ok(start)
    }

    fn listen(&mut self, deadline: Instant) -> Result<Heard, Silence> {
        let (line, reply, arrived) = self.next(deadline)?;
        Ok(match reply {
            Some(Reply::Move(text)) if self.conditions.variant == Variant::Raumschach => {
                Heard::Move(raumschach::move_from_flat(&text).unwrap_or(text), arrived)
            }
            Some(Reply::Move(text)) => Heard::Move(text, arrived),
            Some(Reply::Resign) => Heard::Resignation,
            Some(Reply::Result(GameResult::WhiteWins, _)) => Heard::Claim(Some(Color::White), excerpt(&line)),
            Some(Reply::Result(GameResult::BlackWins, _)) => Heard::Claim(Some(Color::Black), excerpt(&line)),
            Some(Reply::Result(..)) => Heard::Claim(None, excerpt(&line)),
            Some(Reply::IllegalMove { text, .. }) if text.is_empty() || self.sent.contains(&text) => {
                Heard::Refusal(format!("refuses a legal move: {}", excerpt(&line)))
            }
            Some(Reply::Tell(Audience::UserError, text)) if text.contains("Illegal position") => {
                Heard::Refusal("refuses a legal position".into())
            }
            Some(Reply::Thinking(thinking)) if thinking.depth > 0 => {
                self.note.hear(thinking.score, thinking.bound, Some(thinking.depth));
                Heard::Chatter
            }
            _ => Heard::Chatter,
        })
    }

    fn note(&self) -> Note {
        self.note
    }

    fn hurry(&mut self) {
        self.process.send(&[Command::MoveNow]);
    }

    fn moved(&mut self, game: &Game, _: &[Clock; 2]) {
        self.known = game.moves().len();
    }

    fn end_game(&mut self, verdict: &Verdict) -> bool {
        let result = verdict
            .winner
            .map_or(GameResult::Draw, |side| side.pick(GameResult::WhiteWins, GameResult::BlackWins));
        self.process.send(&[Command::Result(result, verdict.reason.clone()), Command::Force]);
        // Without `ping`, the output of one game cannot be told from that of the next.
        self.has(Flag::Reuse) && self.has(Flag::Ping)
    }

    fn quit(&mut self) {
        self.process.quit();
    }
}
