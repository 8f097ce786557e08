//! A game: its tags, its result and its tree of moves.

use std::fmt;

use ferz_chess::{CastlingMode, Position};
use ferz_variants::Variant;

use super::links::{Links, NodeId, Note, Span};
use super::result::{Score, is_ruling};
use super::tags::{ROSTER, standard_name};
use super::{GameResult, Playable};

/// A game with its tags, variations and annotations. It prints as PGN, and parses from the text of one game.
///
/// Every move in it is legal. Wherever a move is an `Option<Move>`, `None` is a null move. Two games are equal
/// when they print the same.
///
/// ```
/// use ferz_chess::Position;
/// use ferz_formats::pgn::{Game, GameResult, Nag, NodeId};
///
/// let mut game = Game::new(Position::START);
/// game.set_tag("White", "Morphy");
/// let e4 = game.push(Position::START.parse_san("e4")?)?;
/// game.add_nag(e4, Nag::GOOD);
/// let d4 = game.add_move(NodeId::ROOT, Position::START.parse_san("d4")?)?;
/// game.add_comment(d4, "slower");
/// game.set_result(GameResult::WhiteWins);
/// assert!(game.to_string().ends_with("1. e4 $1 (1. d4 {slower}) 1-0\n\n"));
/// # Ok::<(), ferz_chess::MoveError>(())
/// ```
#[derive(Clone)]
pub struct Game<P: Playable = Position> {
    pub(super) start: P,
    pub(super) chess960: bool,
    pub(super) result: GameResult,
    pub(super) is_playable: bool,
    /// The moves of a game that is not playable, as they were written.
    unread: Option<Span>,
    /// All names, values and comments, so that reading a game allocates nothing.
    text: String,
    pub(super) tags: Vec<(Span, Span)>,
    pub(super) nodes: Vec<Links<P::Move>>,
    pub(super) notes: Vec<Note>,
    /// One node's position, from which the next move usually goes on.
    pub(super) known: (NodeId, P),
    pub(super) end: NodeId,
}

impl<P: Playable> Game<P> {
    /// A game with no moves. Any start but the variant's own is given its `FEN` tag.
    pub fn new(start: P) -> Self {
        let mut game = Self {
            start,
            chess960: false,
            result: GameResult::Unknown,
            is_playable: true,
            unread: None,
            text: String::new(),
            tags: Vec::new(),
            nodes: vec![Links::new(None, NodeId::ROOT)],
            notes: Vec::new(),
            known: (NodeId::ROOT, start),
            end: NodeId::ROOT,
        };
        let start: ferz_variants::Position = start.into();
        if !start.variant().is_chess() {
            game.put_tag("Variant", start.variant().title());
        }
        if start.needs_chess960() {
            game.set_chess960();
        } else if start != start.variant().start() {
            game.tag_start();
        }
        game
    }

    /// Makes this a game of Chess960, whatever its start position, unless it is of another variant.
    pub fn set_chess960(&mut self) {
        if self.start.as_chess().is_none() {
            return;
        }
        self.chess960 = true;
        self.put_tag("Variant", "Chess960");
        self.tag_start();
    }

    fn tag_start(&mut self) {
        self.put_tag("SetUp", "1");
        self.put_tag("FEN", &self.start.to_string());
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.tags.clear();
        self.notes.clear();
        self.nodes.clear();
        self.nodes.push(Links::new(None, NodeId::ROOT));
        self.start = P::default();
        self.chess960 = false;
        self.result = GameResult::Unknown;
        self.known = (NodeId::ROOT, self.start);
        self.end = NodeId::ROOT;
        self.is_playable = true;
        self.unread = None;
    }

    /// The number of moves, comments and glyphs.
    #[inline(always)]
    pub(super) fn size(&self) -> usize {
        self.nodes.len() - 1 + self.notes.len()
    }

    pub(super) fn keep_unread(&mut self, moves: &str) {
        self.unread = Some(self.store(moves));
    }

    pub(crate) fn unread(&self) -> Option<&str> {
        self.unread.map(|span| self.text(span))
    }

    /// Whether it has a valid position and known rules, as every game has unless a reader was told to [`Keep`](super::Keep)
    /// others. Those have tags, comments and a result, but no moves or positions, and their start means nothing.
    pub fn is_playable(&self) -> bool {
        self.is_playable
    }

    #[inline]
    pub(super) fn store(&mut self, text: &str) -> Span {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Span { start, end: u32::try_from(self.text.len()).expect("a game holds less than 4 GiB of text") }
    }

    /// Adds `[Name "value"]`, which has no escapes, with one copy.
    #[inline]
    pub(super) fn push_plain_tag(&mut self, tag: &str, name_length: usize) {
        let Span { start, end } = self.store(tag);
        let space = start + 1 + name_length as u32;
        self.tags.push((Span { start: start + 1, end: space }, Span { start: space + 2, end: end - 2 }));
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        if self.chess960 { Variant::Chess960 } else { self.start.into().variant() }
    }

    /// How this game's castling is written in UCI: as king takes rook in Chess960.
    pub fn castling_mode(&self) -> CastlingMode {
        if self.chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard }
    }

    /// The result.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The result to show: one of the standard's four, or an arbiter's other score, such as `1/2-0` or `0-0`.
    pub fn result_text(&self) -> &str {
        let ruling =
            self.tag("Result").filter(|value| self.result == GameResult::Unknown && is_ruling(value));
        ruling.unwrap_or(self.result.as_str())
    }

    /// Sets the result and its tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.put_tag("Result", result.as_str());
    }

    /// The value of a tag, if the game has it.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|index| self.text(self.tags[index].1))
    }

    /// The names and values of the tags that the game has, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|&(name, value)| (self.text(name), self.text(value)))
    }

    /// The tags to export: first the standard's seven, with `?` for what is unknown, then the others.
    pub fn export_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let roster = ROSTER.into_iter().map(|(name, unknown)| match self.tag(name) {
            value if name == "Result" && !value.is_some_and(is_ruling) => (name, self.result.as_str()),
            value => (name, value.unwrap_or(unknown)),
        });
        let set_up = self.fen_tag().map(|_| ("SetUp", "1"));
        let is_other = move |name| ROSTER.iter().chain(&set_up).all(|&(other, _)| name != other);
        let with_set_up = move |tag: (_, _)| set_up.filter(|_| tag.0 == "FEN").into_iter().chain([tag]);
        roster.chain(self.tags().filter(move |&(name, _)| is_other(name)).flat_map(with_set_up))
    }

    /// The `FEN` tag, unless it is a blank.
    pub(super) fn fen_tag(&self) -> Option<&str> {
        self.tag("FEN").filter(|fen| !matches!(fen.trim(), "" | "?"))
    }

    /// Sets a tag. In the name, a character that PGN forbids becomes `_`; in the value, a line break a space.
    ///
    /// `Result` also sets the result. `FEN` follows from the start position, and setting it does nothing.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name = name.replace(|c| !u8::try_from(c).is_ok_and(super::lexer::is_name_byte), "_");
        let name = standard_name(&name);
        match name {
            "" | "FEN" => return,
            "Result" => self.result = Score::from_tag(value).unwrap_or(Score::UNKNOWN).result,
            _ => {}
        }
        self.put_tag(name, &value.replace(['\n', '\r'], " "));
    }

    /// Removes a tag other than `FEN`.
    pub fn remove_tag(&mut self, name: &str) {
        if let Some(index) = self.find_tag(name).filter(|_| name != "FEN") {
            self.tags.remove(index);
        }
    }

    pub(super) fn find_tag(&self, name: &str) -> Option<usize> {
        let is_named = |span: Span| (span.end - span.start) as usize == name.len() && self.text(span) == name;
        self.tags.iter().position(|&(span, _)| is_named(span))
    }

    pub(super) fn put_tag(&mut self, name: &str, value: &str) {
        let value = self.store(value);
        match self.find_tag(name) {
            Some(index) => self.tags[index].1 = value,
            None => {
                let name = self.store(name);
                self.tags.push((name, value));
            }
        }
    }

    /// The game of chess or Chess960 that this is, if it is one.
    pub fn to_chess(&self) -> Option<Game> {
        Some(Game {
            start: *self.start.as_chess()?,
            chess960: self.chess960,
            result: self.result,
            is_playable: self.is_playable,
            unread: self.unread,
            text: self.text.clone(),
            tags: self.tags.clone(),
            nodes: self.nodes.iter().map(|links| links.convert(|mv| mv.try_into().ok())).collect(),
            notes: self.notes.clone(),
            known: (self.known.0, *self.known.1.as_chess()?),
            end: self.end,
        })
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::START)
    }
}

impl<P: Playable> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl<P: Playable> Eq for Game<P> {}

impl<P: Playable> fmt::Debug for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
