//! Records from PGN games, and back.
//!
//! What PGN has no place for travels in the tags `EventFlags`, `WhiteFlags` and `BlackFlags` and in `[%event CODE]`
//! commands, so that a record survives being stored as PGN.

use ferz_chess::Termination;

use super::{Cause, Code, Event, Record};
use crate::pgn::{Game, GameResult, Nag, NodeId};

const FLAG_TAGS: [&str; 3] = ["EventFlags", "WhiteFlags", "BlackFlags"];

/// An event is read back as its first glyph here. Stronger glyphs have no event of their own.
const GLYPHS: [(Event, &[u8]); 9] = [
    (Event::GOOD_MOVE, &[1, 3]),
    (Event::MISTAKE, &[2, 4]),
    (Event::INTERESTING_MOVE, &[5]),
    (Event::DUBIOUS_MOVE, &[6]),
    (Event::LEVEL, &[10, 11, 12]),
    (Event::WHITE_SLIGHTLY_BETTER, &[14]),
    (Event::BLACK_SLIGHTLY_BETTER, &[15]),
    (Event::WHITE_CLEARLY_BETTER, &[16, 18, 20]),
    (Event::BLACK_CLEARLY_BETTER, &[17, 19, 21]),
];

/// How the `Termination` tag ends in the standard, on chess sites and in match runners. The first is written.
const TERMINATIONS: [(Event, &[&str]); 6] = [
    (Event::LOSS_ON_TIME, &["time forfeit", "on time"]),
    (Event::WIN_BY_ADJUDICATION, &["adjudication"]),
    (Event::FORFEIT, &["rules infraction", "illegal move", "abandoned"]),
    (Event::MALFUNCTION, &["engine malfunction", "stalled connection"]),
    (Event::WALKOVER, &["unplayed"]),
    (Event::INSUFFICIENT_MATERIAL, &["insufficient material"]),
];

/// The events that [`Record::play`] adds by itself.
const FROM_THE_BOARD: [Event; 5] =
    [Event::CHECK, Event::DISCOVERED_CHECK, Event::DOUBLE_CHECK, Event::CHECKMATE, Event::STALEMATE];

impl Record {
    /// The main line of a game, with its checks, its glyphs and its result. A null move is an error.
    ///
    /// Where neither the board nor the `Termination` tag explains the result, it is a resignation or an agreed
    /// draw.
    pub fn from_game(game: &Game) -> Result<Self, Cause> {
        let mut record = Self::new(game.positions().next().ok_or(Cause::Unplayable)?);
        let [event, white, black] = FLAG_TAGS.map(|name| game.tag(name));
        record.event = event.map(str::parse).transpose()?;
        record.white = white.map(str::parse).transpose()?;
        record.black = black.map(str::parse).transpose()?;
        for (ply, node) in std::iter::once(game.root()).chain(game.main_line()).enumerate() {
            if ply > 0 {
                node.mv().and_then(|mv| record.play(mv).ok()).ok_or(Cause::NullMove(ply))?;
            }
            for Nag(number) in node.nags() {
                if let Some(&(event, _)) = GLYPHS.iter().find(|(_, glyphs)| glyphs.contains(&number)) {
                    record.add_event(event, !record.position().turn());
                }
            }
            // Another program's command of this name is just a comment.
            for code in node.commands("event").filter_map(|value| value.parse::<Code>().ok()) {
                if code.event().is_some() {
                    record.push(code)?;
                }
            }
        }
        if record.result() != game.result() {
            ending(game).map_or(Ok(()), |code| record.push(code))?;
        }
        Ok(record)
    }

    /// The game that the record tells.
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(*self.start());
        let flags = [
            self.event.map(|flags| flags.0),
            self.white.map(|flags| flags.0),
            self.black.map(|flags| flags.0),
        ];
        for (name, bits) in FLAG_TAGS.into_iter().zip(flags).filter_map(|(name, bits)| Some((name, bits?))) {
            game.set_tag(name, &format!("{bits:x}"));
        }
        game.set_result(self.result());
        let (mut moves, mut node) = (self.moves().iter(), NodeId::ROOT);
        for (index, &code) in self.codes().iter().enumerate() {
            let Some(event) = code.event() else {
                node = moves
                    .next()
                    .and_then(|&mv| game.push(mv).ok())
                    .expect("each move code has its legal move");
                continue;
            };
            let is_last = index + 1 == self.codes().len();
            if let Some((_, names)) = TERMINATIONS.iter().find(|&&(other, _)| other == event && is_last) {
                game.set_tag("Termination", names[0]);
            }
            if let Some((_, glyphs)) = GLYPHS.iter().find(|&&(other, _)| other == event) {
                game.add_nag(node, Nag(glyphs[0]));
            } else if !(FROM_THE_BOARD.contains(&event) || is_last && ending(&game) == Some(code)) {
                game.add_comment(node, &format!("[%event {code}]"));
            }
        }
        game
    }
}

/// The event that best explains the game's result. A draw concerns the side that moved last.
fn ending(game: &Game) -> Option<Code> {
    let result = Some(game.result()).filter(|&result| result != GameResult::Unknown)?;
    let tag = game.tag("Termination").unwrap_or_default().to_ascii_lowercase();
    let declared = TERMINATIONS.iter().find(|(_, names)| names.iter().any(|name| tag.ends_with(name)));
    let played = game.replay()?;
    let by_rule = played.outcome_with_claims().map(|outcome| match outcome.termination {
        Termination::Checkmate => Event::CHECKMATE,
        Termination::Stalemate => Event::STALEMATE,
        Termination::InsufficientMaterial | Termination::DeadPosition => Event::INSUFFICIENT_MATERIAL,
        Termination::FiftyMoves | Termination::SeventyFiveMoves => Event::FIFTY_MOVES,
        Termination::ThreefoldRepetition | Termination::FivefoldRepetition => Event::REPETITION,
        _ => Event::DRAW_AGREED,
    });
    let last = !played.position().turn();
    let told = declared.map(|&(event, _)| event).into_iter().chain([Event::RESIGNATION, Event::DRAW_AGREED]);
    let mut candidates = by_rule
        .map(|event| (event, last))
        .into_iter()
        .chain(told.flat_map(|event| [(event, last), (event, !last)]));
    candidates
        .find(|&(event, side)| event.result(side) == Some(result))
        .map(|(event, side)| Code::from_event(event, side))
}
