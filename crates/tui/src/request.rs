//! The words that can be typed, in either mode.

use ferz_chess::Color;
use ferz_play::{Command, Snapshot};

use crate::wording::open_offer;

/// Each command and what it does.
pub(crate) const HELP: [(&str, &str); 15] = [
    ("e4, Nf3, g1f3, O-O", "make a move"),
    ("undo, redo", "take a move back; play it again"),
    ("hint", "show the best move"),
    ("now", "make Ferz move at once"),
    ("draw, draw Nf3", "offer, accept or claim a draw"),
    ("resign, resign black", "give up; two people say who does"),
    ("yes, no", "answer the coach, or an offer"),
    ("flip", "turn the board round"),
    ("eval", "show or hide the evaluation"),
    ("coach", "switch blunder warnings on or off"),
    ("pause", "stop the clocks"),
    ("new black 800 5m+3", "a new game; each word is optional"),
    ("review", "find the mistakes, with reasons"),
    ("fen, save FILE", "print the position; write a PGN file"),
    ("quit", "leave; every move is already saved"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Game(Command),
    /// A yes or no to a question that the game has not asked.
    Answer(bool),
    /// With the terms that differ from the last game's.
    New(String),
    Review,
    Save(String),
    Fen,
    Board,
    Pieces,
    Moves,
    Help,
    Quit,
}

impl Request {
    /// Whatever is no command is taken for a move.
    pub fn read(line: &str, now: &Snapshot) -> Self {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let answer = |is_yes, coach, draw| match (&now.warning, open_offer(now)) {
            (Some(_), _) => Self::Game(coach),
            (_, Some(_)) => Self::Game(draw),
            _ => Self::Answer(is_yes),
        };
        let switch = |is_on: bool| match rest.trim() {
            "on" => true,
            "off" => false,
            _ => !is_on,
        };
        let side =
            Color::ALL.into_iter().find(|side| rest.trim().eq_ignore_ascii_case(side.pick("white", "black")));
        Self::Game(match first.to_ascii_lowercase().as_str() {
            "undo" | "u" | "back" | "takeback" => Command::Undo,
            "redo" | "r" => Command::Redo,
            "hint" | "h" => Command::Hint,
            "now" | "go" => Command::MoveNow,
            "draw" if let Some(side) = side => Command::OfferDrawAs(side),
            "draw" | "claim" if !matches!(rest.trim(), "" | "draw" | "offer") => {
                Command::ClaimDrawWith(rest.trim().into())
            }
            "draw" if open_offer(now).is_some() => Command::AcceptDraw,
            "draw" => Command::OfferDraw,
            "accept" => Command::AcceptDraw,
            "decline" => Command::DeclineDraw,
            "claim" => Command::ClaimDraw,
            "resign" => side.map_or(Command::Resign, Command::ResignAs),
            "keep" => Command::KeepMove,
            "flip" | "f" => Command::Flip,
            "eval" => Command::ShowEvaluation(switch(now.setup.show_evaluation)),
            "coach" => Command::Coach(switch(now.setup.coach)),
            "pause" | "suspend" => Command::Suspend,
            "resume" | "continue" => Command::Resume,
            "yes" | "y" => return answer(true, Command::Undo, Command::AcceptDraw),
            "no" | "n" => return answer(false, Command::KeepMove, Command::DeclineDraw),
            "new" => return Self::New(rest.into()),
            "review" => return Self::Review,
            "save" => return Self::Save(rest.trim().into()),
            "fen" => return Self::Fen,
            "board" => return Self::Board,
            "pieces" => return Self::Pieces,
            "moves" | "pgn" => return Self::Moves,
            "help" | "?" => return Self::Help,
            "quit" | "q" | "exit" => return Self::Quit,
            _ => Command::Type(line.into()),
        })
    }
}
