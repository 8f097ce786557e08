//! An imported game's PGN in the file.

use std::cell::RefCell;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, params};
use zstd::bulk::{Compressor, Decompressor};
use zstd::zstd_safe::{CParameter, get_frame_content_size};

use crate::error::{Fallible, damaged};
use crate::{GameId, index};

/// So many games stay plain text, which any tool can read. Most stores never have more.
const PLAIN_GAMES: i64 = 1000;
const LEVEL: i32 = 1;
/// More than the largest game prints as.
const MOST_BYTES: u64 = 256 << 20;

/// What games have in common, so that each need not spell it out. Changing this changes the schema.
const DICTIONARY: &str = concat!(
    "[CurrentPosition \"\"]\n[ECOUrl \"https://www.chess.com/openings/\"]\n[EndDate \"\"]\n[EndTime \"\"]\n",
    "[Link \"https://www.chess.com/game/live/\"]\n[StartTime \"\"]\n won by resignation\"]\n[Timezone \"UTC\"]\n",
    "[Event \"Live Chess\"]\n[Site \"Chess.com\"]\n[Annotator \"\"]\n[SetUp \"1\"]\n[FEN \"\"]\n[Variation \"\"]\n",
    "[BlackFideId \"\"]\n[BlackTeam \"\"]\n[BlackTitle \"GM\"]\n[WhiteFideId \"\"]\n[WhiteTeam \"\"]\n",
    "[WhiteTitle \"GM\"]\n[EventCountry \"\"]\n[EventRounds \"9\"]\n[EventType \"swiss\"]\n[Source \"\"]\n",
    "[SourceDate \"\"]\n[EventDate \"20??.??.??\"]\n[PlyCount \"\"]\n",
    "Sicilian Defense: French Defense: Caro-Kann Defense: Scandinavian Defense: Italian Game: Ruy Lopez: ",
    "Queen's Gambit Declined: Queen's Pawn Game: King's Indian Attack, English Opening: Accepted Variation\"]\n",
    "[Termination \"Time forfeit\"]\n[Variant \"Standard\"]\n[Result \"1/2-1/2\"]\n[Result \"0-1\"]\n",
    "[Event \"Rated Bullet tournament https://lichess.org/tournament/Rated Rapid game Rated Classical game",
    "\"]\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Nf3 c6 5. Bg5 Be7 6. e3 O-O 7. ",
    "\"]\n\n1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 O-O 6. Be2 e5 7. ",
    "\"]\n\n1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. ",
    "\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. O-O-O 1/2-1/2\n\n",
    "\"]\n\n1. e4 {[%eval 0.1] [%clk 0:05:00]} 1... e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:59]} 2... ",
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n",
    "[Event \"Rated Blitz game\"]\n[Site \"https://lichess.org/\"]\n[Date \"20\"]\n[Round \"-\"]\n[White \"\"]\n",
    "[Black \"\"]\n[Result \"1-0\"]\n[BlackElo \"2\"]\n[BlackRatingDiff \"-\"]\n[ECO \"B\"]\n[Opening \"\"]\n",
    "[Termination \"Normal\"]\n[TimeControl \"180+0\"]\n[UTCDate \"20\"]\n[UTCTime \"\"]\n[WhiteElo \"2\"]\n",
    "[WhiteRatingDiff \"+",
);

/// A game's PGN, ready to be stored.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub plain: String,
    packed: Option<Vec<u8>>,
}

impl Text {
    pub fn new(plain: String) -> Self {
        Self { packed: pack(&plain), plain }
    }

    pub fn write(&self, connection: &Connection, id: GameId) -> Fallible<()> {
        let packed = self.packed.as_deref().filter(|_| id.0 > PLAIN_GAMES);
        let pgn = ToSqlOutput::Borrowed(packed.map_or(ValueRef::Text(self.plain.as_bytes()), ValueRef::Blob));
        let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO imported VALUES (?, ?, ?)")?;
        insert.execute(params![id.0, index::fingerprint(&self.plain), pgn])?;
        Ok(())
    }
}

/// A game's text, unless it was not imported.
pub(crate) fn read(connection: &Connection, id: GameId) -> Fallible<Option<String>> {
    let mut select = connection.prepare_cached("SELECT pgn FROM imported WHERE game = ?")?;
    let text = select.query_row([id.0], |row| {
        Ok(match row.get_ref(0)? {
            ValueRef::Blob(packed) => unpack(packed),
            other => other.as_str().ok().map(String::from),
        })
    });
    text.optional()?.map(|text| text.ok_or_else(|| damaged(id, "PGN text"))).transpose()
}

fn pack(text: &str) -> Option<Vec<u8>> {
    fn compressor() -> Option<Compressor<'static>> {
        let mut compressor = Compressor::with_dictionary(LEVEL, DICTIONARY.as_bytes()).ok()?;
        compressor.set_parameter(CParameter::ChecksumFlag(true)).ok()?;
        Some(compressor)
    }
    thread_local!(static COMPRESSOR: RefCell<Option<Compressor<'static>>> = RefCell::new(compressor()));
    COMPRESSOR.with_borrow_mut(|compressor| compressor.as_mut()?.compress(text.as_bytes()).ok())
}

fn unpack(packed: &[u8]) -> Option<String> {
    thread_local!(static DECOMPRESSOR: RefCell<Option<Decompressor<'static>>> =
        RefCell::new(Decompressor::with_dictionary(DICTIONARY.as_bytes()).ok()));
    let length = get_frame_content_size(packed).ok()?.filter(|&length| length <= MOST_BYTES)?;
    let bytes = DECOMPRESSOR.with_borrow_mut(|it| it.as_mut()?.decompress(packed, length as usize).ok())?;
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dictionary_never_changes_and_damage_is_noticed() {
        assert_eq!(crc32fast::hash(DICTIONARY.as_bytes()), 0x052B_4B63);
        let text = "[White \"Réti\"]\n\n1. e4 e5 2. Nf3 *\n\n";
        let mut packed = pack(text).unwrap();
        assert_eq!(unpack(&packed).as_deref(), Some(text));
        packed[14] ^= 1;
        assert_eq!(unpack(&packed), None);
    }
}
