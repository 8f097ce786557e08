//! The things other than moves that a record can tell.

use ferz_chess::Color;

use crate::pgn::GameResult;

/// An event, by its number from 10 to 64. In a record it follows the move that it concerns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Event(u8);

macro_rules! events {
    ($($number:literal $name:ident $meaning:literal,)*) => {
        impl Event {
            $(
                #[doc = concat!($number, ": ", $meaning, ".")]
                pub const $name: Self = Self($number);
            )*
        }
    };
}

events! {
    10 CHECK "this side gives check",
    11 RESIGNATION "this side resigns",
    12 CHECKMATE "this side mates",
    13 STALEMATE "this side stalemates the other",
    14 DRAW_AGREED "a draw by agreement",
    15 INSUFFICIENT_MATERIAL "a draw for lack of material",
    16 FIFTY_MOVES "a draw by the fifty-move rule",
    17 REPETITION "a draw by repetition",
    18 WIN_BY_ADJUDICATION "this side is given the win",
    19 LOSS_ON_TIME "this side's flag falls",
    20 LOSS_BY_ADJUDICATION "this side is given the loss",
    21 WALKOVER "this side wins without play",
    22 FORFEIT "this side forfeits",
    23 DISQUALIFICATION "this side is disqualified",
    24 PROTEST "this side files a protest",
    25 DISCOVERED_CHECK "this side gives check with a piece that did not move",
    26 REPLAY "the game is to be replayed",
    27 MALFUNCTION "this side loses because its engine fails",
    28 UNDO_OR_REDO "this side takes back or replays a move",
    29 HINT "this side asks for a hint",
    30 ILLEGAL_MOVE "this side attempts an illegal move",
    31 SUSPENSION "play is suspended or resumed",
    32 MOVE_NOW "this side is forced to move at once",
    54 LEVEL "the position is level",
    55 WHITE_SLIGHTLY_BETTER "White is slightly better",
    56 BLACK_SLIGHTLY_BETTER "Black is slightly better",
    57 WHITE_CLEARLY_BETTER "White is clearly better",
    58 BLACK_CLEARLY_BETTER "Black is clearly better",
    59 GOOD_MOVE "`!`",
    60 MISTAKE "`?`",
    61 INTERESTING_MOVE "`!?`",
    62 DUBIOUS_MOVE "`?!`",
    63 FORK "this side forks",
    64 DOUBLE_CHECK "this side gives double check",
}

impl Event {
    /// The event with this number. Those from 33 to 53 have no fixed meaning and are free for your own use.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 10..=64) { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The result, if this event ends a game when it concerns `side`.
    pub fn result(self, side: Color) -> Option<GameResult> {
        match self {
            Self::CHECKMATE | Self::WIN_BY_ADJUDICATION | Self::WALKOVER => Some(GameResult::win(side)),
            Self::RESIGNATION
            | Self::LOSS_ON_TIME
            | Self::LOSS_BY_ADJUDICATION
            | Self::FORFEIT
            | Self::DISQUALIFICATION
            | Self::MALFUNCTION => Some(GameResult::win(!side)),
            Self::STALEMATE
            | Self::DRAW_AGREED
            | Self::INSUFFICIENT_MATERIAL
            | Self::FIFTY_MOVES
            | Self::REPETITION => Some(GameResult::Draw),
            _ => None,
        }
    }
}
