//! Playing line by line, for scripts and screen readers. Each line is carried out once the last has been answered.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::Sender;

use ferz_chess::Color;
use ferz_formats::{decode_line, printable};
use ferz_play::{Command, Phase, Refusal, Snapshot, numbered_line};
use ferz_variants::Role;

use crate::controller::{Controller, Event};
use crate::request::{HELP, Request};
use crate::wording;

const LONGEST_LINE: u64 = 4096;
const OWN_HELP: (&str, &str) = ("board, pieces, moves", "print the board, each side's pieces, or the moves");

struct Narrator<'a> {
    controller: &'a mut Controller,
    /// The game as it has been told so far.
    told: Snapshot,
    /// Whether the person is yet to hear what the game now waits for.
    owes_prompt: bool,
    is_reviewing: bool,
}

pub(crate) fn run(controller: &mut Controller) -> io::Result<()> {
    let sender = controller.sender.clone();
    std::thread::Builder::new().name("input".into()).spawn(move || read_lines(&sender))?;
    let told = controller.session.snapshot();
    let mut narrator = Narrator { controller, told, owes_prompt: true, is_reviewing: false };
    narrator.introduce()?;
    let mut waiting: VecDeque<Option<String>> = VecDeque::new();
    loop {
        narrator.tell_news()?;
        let interrupts = |line: &str| match Request::read(line, &narrator.told) {
            Request::Game(Command::MoveNow) => narrator.told.phase == Phase::Thinking,
            Request::Quit => io::stdin().is_terminal(),
            _ => false,
        };
        match waiting.pop_front_if(|line| narrator.is_idle() || line.as_deref().is_some_and(interrupts)) {
            Some(Some(line)) if narrator.obey(&line)?.is_continue() => {}
            Some(_) => return Ok(()),
            None => match narrator.controller.events.recv() {
                Ok(Event::Line(line)) if !line.trim().is_empty() => waiting.push_back(Some(line)),
                Ok(Event::EndOfInput) | Err(_) => waiting.push_back(None),
                Ok(Event::Reviewed(review)) => {
                    narrator.is_reviewing = false;
                    say(review.summary().trim_end())?;
                }
                Ok(Event::ReviewFailed(why)) => {
                    narrator.is_reviewing = false;
                    say(why)?;
                }
                Ok(_) => {}
            },
        }
    }
}

fn read_lines(sender: &Sender<Event>) {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
            break;
        }
        if sender.send(Event::Line(decode_line(&line))).is_err() {
            return;
        }
        line.clear();
    }
    let _ = sender.send(Event::EndOfInput);
}

fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&text.to_string()))
}

impl Narrator<'_> {
    fn is_idle(&self) -> bool {
        let now = &self.told;
        !(self.is_reviewing
            || now.is_answer_due
            || matches!(now.phase, Phase::Thinking | Phase::Checking)
            || self.awaits_evaluation())
    }

    /// The evaluation is told once, when it is deep enough to trust.
    fn awaits_evaluation(&self) -> bool {
        const DEEP_ENOUGH: u32 = 12;
        let now = &self.told;
        let has_come = now.evaluation.as_ref().is_some_and(|known| known.depth >= DEEP_ENOUGH);
        self.owes_prompt && now.phase == Phase::Person && now.is_evaluation_due && !has_come
    }

    fn introduce(&mut self) -> io::Result<()> {
        self.told = self.controller.session.snapshot();
        self.owes_prompt = true;
        let [white, black] = &self.told.names;
        let example = wording::example(&self.told);
        say(format_args!("White: {white}. Black: {black}. Type a move such as {example}, or help."))?;
        wording::rules(&self.told).map_or(Ok(()), say)?;
        if *self.told.game.start() != self.told.setup.variant.start() {
            say(format_args!("The game starts from {}", self.told.game.start()))?;
        }
        wording::short_clock(&self.told).map_or(Ok(()), say)?;
        if self.told.moves.is_empty() { Ok(()) } else { self.list_moves() }
    }

    fn tell_news(&mut self) -> io::Result<()> {
        let old = std::mem::replace(&mut self.told, self.controller.session.snapshot());
        let now = &self.told;
        let kept = old.moves.iter().zip(&now.moves).take_while(|(old, new)| old == new).count();
        if kept < old.moves.len() {
            say(format_args!(
                "Taken back: {}",
                numbered_line(&old.game.positions()[kept], &old.game.moves()[kept..])
            ))?;
        }
        for (position, &mv) in now.game.positions().iter().zip(now.game.moves()).skip(kept) {
            let (written, spoken) = (numbered_line(position, &[mv]), wording::spoken(position, mv));
            say(format_args!("{}: {written} ({spoken})", now.names[position.turn().index()]))?;
        }
        if let Some(hint) = now.hint.as_ref().filter(|_| now.hint != old.hint) {
            say(format_args!("Hint: {} ({})", hint.san, wording::spoken(&now.position, hint.mv)))?;
        }
        now.notice.as_ref().filter(|_| now.notice != old.notice).map_or(Ok(()), say)?;
        if let Some(cause) = now.save_error.as_ref().filter(|_| now.save_error != old.save_error) {
            say(format_args!("The game is not being saved: {cause}"))?;
        }
        self.owes_prompt |=
            now.moves != old.moves || now.phase != old.phase || now.draw_offer != old.draw_offer;
        if self.owes_prompt && self.is_idle() {
            self.owes_prompt = false;
            self.prompt()?;
        }
        Ok(())
    }

    fn prompt(&self) -> io::Result<()> {
        let now = &self.told;
        if let Some(ending) = now.ending {
            say(format_args!("{ending}. {}", ending.result()))?;
            let review =
                if now.setup.variant.is_chess() { "review to see what went well and badly, " } else { "" };
            return say(format_args!("Type {review}new for another game, or quit."));
        } else if let Some(warning) = &now.warning {
            return say(format_args!("Coach: {} Take it back? Type yes or no.", warning.text));
        } else if now.phase == Phase::Suspended {
            return say("Paused. Make a move, or type resume.");
        }
        wording::reopened(now).map_or(Ok(()), say)?;
        if let Some(known) = &now.evaluation {
            say(format_args!("Evaluation: {known} for White, at depth {}: {}", known.depth, known.line))?;
        }
        if let Some(side) = wording::open_offer(now) {
            say(format_args!("{} offers a draw. Type yes or no, or make a move.", now.names[side.index()]))?;
        }
        wording::claim(now).map_or(Ok(()), |claim| say(format_args!("{claim} Type draw.")))?;
        let clocks = now.clocks.map(|clocks| clocks.left.map(wording::clock));
        let clocks = clocks.map(|[white, black]| format!(" White has {white}, Black {black}."));
        say(wording::turn(now) + &clocks.unwrap_or_default())
    }

    fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let now = &self.told;
        match Request::read(line, now) {
            Request::Game(command) => self.command(command),
            Request::Answer(_) => say("There is no question to answer."),
            Request::New(words) => {
                match self.controller.next_terms(&words).and_then(|terms| self.controller.new_game(terms)) {
                    Ok(()) => self.introduce(),
                    Err(why) => say(why),
                }
            }
            Request::Review => self.controller.start_review().map(|()| self.is_reviewing = true).or_else(say),
            Request::Save(path) => say(self.controller.save_pgn(&path).unwrap_or_else(|why| why)),
            Request::Fen => say(now.position),
            Request::Board => say(board(now)),
            Request::Pieces => Color::ALL.into_iter().try_for_each(|side| say(pieces(now, side))),
            Request::Moves => self.list_moves(),
            Request::Help => HELP
                .into_iter()
                .chain([OWN_HELP])
                .try_for_each(|(words, what)| say(format_args!("{words:21} {what}"))),
            Request::Quit => return Ok(Break(())),
        }
        .map(Continue)
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        if let Err(refusal) = self.controller.session.send(command.clone()) {
            if refusal == Refusal::WhichSide {
                let word = if command == Command::Resign { "resign" } else { "draw" };
                return say(format_args!("{refusal} Type {word} white, or {word} black."));
            }
            let is_illegal = matches!(&refusal, Refusal::Illegal(why) if why.breaks_the_rules());
            return say(format_args!("{}{refusal}", if is_illegal { "Illegal move. " } else { "" }));
        }
        match command {
            Command::Hint => self.told.hint = None,
            Command::OfferDraw => self.told.notice = None,
            Command::ShowEvaluation(true) => self.owes_prompt = true,
            Command::ShowEvaluation(false) => say("The evaluation is hidden.")?,
            Command::Coach(is_on) => say(if is_on { "The coach is on." } else { "The coach is off." })?,
            Command::Flip => say(board(&self.controller.session.snapshot()))?,
            _ => {}
        }
        Ok(())
    }

    fn list_moves(&self) -> io::Result<()> {
        let game = &self.told.game;
        if game.ply() == 0 {
            say("No moves yet.")
        } else {
            say(format_args!("Moves: {}", numbered_line(game.start(), game.moves())))
        }
    }
}

fn board(now: &Snapshot) -> String {
    now.position.diagram(now.orientation)
}

/// Such as `White: king e1; pawns a2 b2.`
fn pieces(now: &Snapshot, side: Color) -> String {
    let group = |role: Role| {
        let squares: Vec<_> = now.position.pieces(side, role).map(|square| square.to_string()).collect();
        (!squares.is_empty()).then(|| {
            format!(
                "{}{} {}",
                now.position.variant().name_of(role),
                if squares.len() > 1 { "s" } else { "" },
                squares.join(" ")
            )
        })
    };
    format!("{side}: {}.", Role::ALL.iter().copied().rev().filter_map(group).collect::<Vec<_>>().join("; "))
}
