//! Files of games from one form to another.

use std::borrow::Cow;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use crate::codes::{self, EngineFlags, EventFlags, Filter, Record};
use crate::pgn::{self, Game, Item, Keep, Oddity, Playable};
use crate::{Input, Located, openings};

/// The form that games are written in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Nothing is written: the games are only checked.
    #[default]
    Nothing,
    /// PGN in the export format.
    Pgn,
    /// A line for each game: its main line as UCI moves, with `0000` for a null move.
    Uci,
    /// A line for each game: the FEN of its last position.
    LastFen,
    /// A line for each position of each main line: its FEN.
    EveryFen,
    /// A line for each game: a JSON object of `tags`, `moves` and `result`.
    Json,
    /// A paragraph of numeric codes for each game or, under a filter, a line of the codes that pass.
    Codes,
}

/// What a conversion has to tell as it goes.
#[derive(Clone, Copy)]
pub enum Notice<'a> {
    /// A game has been written.
    Game,
    /// Something was passed over or mended.
    Warning(&'a dyn std::error::Error),
    /// A game has been left out, or the rest of the file cannot be read.
    Error(&'a dyn std::error::Error),
}

impl<'a, T> From<&'a Item<T>> for Notice<'a> {
    fn from(item: &'a Item<T>) -> Self {
        match item {
            Item::Game(..) => Self::Game,
            Item::Warning(warning) => Self::Warning(warning),
            Item::Error(error) => Self::Error(error),
        }
    }
}

/// How games are to be written.
///
/// ```
/// use ferz_formats::convert::{Conversion, Target};
///
/// let uci = Conversion::new(Target::Uci).render(&"1. e4 (1. d4) e5 *".parse()?)?;
/// assert_eq!(uci, "e2e4 e7e5\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Conversion {
    /// The form to write.
    pub target: Target,
    /// Whether to set the `ECO` and `Opening` tags from the moves.
    pub name_openings: bool,
    /// For codes: which of them to write.
    pub filter: Filter,
    /// For codes: flags to add to the event's preamble. Those of the game's `TimeControl` come with them.
    pub event: Option<EventFlags>,
    /// For codes: flags to add to White's preamble.
    pub white: Option<EngineFlags>,
    /// For codes: flags to add to Black's preamble.
    pub black: Option<EngineFlags>,
}

impl Conversion {
    /// A plain conversion to `target`.
    pub fn new(target: Target) -> Self {
        Self { target, ..Self::default() }
    }

    /// Converts a file of PGN, in order, on several threads. Only a failure to write stops it.
    ///
    /// To PGN, nothing is lost without an error: text between the games becomes `%` lines, and a game that cannot be
    /// played is copied. When only checking, any damage is an error.
    pub fn convert_pgn(
        &self,
        input: Input,
        threads: NonZeroUsize,
        mut out: impl Write,
        mut notify: impl FnMut(Notice),
    ) -> io::Result<()> {
        let mut has_failed_check = false;
        let deliver = |item| match item {
            Item::Warning(Located { place, cause: Oddity::Damaged(cause) })
                if self.target == Target::Nothing =>
            {
                if !std::mem::replace(&mut has_failed_check, true) {
                    notify(Notice::Error(&place.with(cause)));
                }
                Ok(())
            }
            Item::Game(..) if std::mem::take(&mut has_failed_check) => Ok(()),
            Item::Game(text, place) => {
                emit(Result::map_err(text, |cause| place.with(cause)), &mut out, &mut notify)
            }
            Item::Warning(Located { place, cause: Oddity::Skipped { text, .. } })
                if self.target == Target::Pgn =>
            {
                if !text.lines().all(|line| line.is_empty() || line.starts_with('%')) {
                    notify(Notice::Warning(&place.with("text outside the games is kept in `%` lines")));
                }
                out.write_all(pgn::escaped(&text).as_bytes())
            }
            other => {
                notify((&other).into());
                Ok(())
            }
        };
        let keep = match self.target {
            Target::Pgn => Keep::All,
            Target::Codes => Keep::Legal,
            _ => Keep::Diagrams,
        };
        pgn::Reader::new(input).keeping(keep).map_games_and_variants(
            threads,
            |game| self.render(game),
            |game| self.render(game),
            deliver,
        )
    }

    /// Converts a file of numeric codes. Only a failure to write stops it.
    pub fn convert_codes(
        &self,
        input: Input,
        mut out: impl Write,
        mut notify: impl FnMut(Notice),
    ) -> io::Result<()> {
        let mut records = codes::Reader::new(input);
        while let Some(record) = records.next() {
            records.warnings().iter().for_each(|warning| notify(Notice::Warning(warning)));
            let text = record.and_then(|record| match self.target {
                Target::Codes => Ok(self.render_codes(record, None)),
                _ => self.render(&record.to_game()).map_err(|cause| records.place().with(cause)),
            });
            emit(text, &mut out, &mut notify)?;
        }
        Ok(())
    }

    /// One game as text. Only the conversion to codes can fail, which only chess and Chess960 have, and that of a
    /// game whose moves could not be read.
    pub fn render<P: Playable>(&self, game: &Game<P>) -> Result<String, codes::Cause> {
        Ok(match self.target {
            Target::Nothing => String::new(),
            Target::Pgn => self.named(game).to_string(),
            _ if game.unread().is_some() => return Err(codes::Cause::Unplayable),
            Target::Uci => line(game.moves().map(|mv| Uci(mv, game))),
            Target::LastFen | Target::EveryFen if !game.is_playable() => {
                game.tag("FEN").map(|fen| format!("{fen}\n")).unwrap_or_default()
            }
            Target::LastFen => format!("{}\n", game.end().position()),
            Target::EveryFen => game.positions().map(|position| format!("{position}\n")).collect(),
            Target::Json => json(&self.named(game)),
            Target::Codes => {
                let chess = game.to_chess().ok_or(codes::Cause::Variant(game.variant()))?;
                self.render_codes(Record::from_game(&chess)?, game.tag("TimeControl"))
            }
        })
    }

    fn named<'a, P: Playable>(&self, game: &'a Game<P>) -> Cow<'a, Game<P>> {
        let mut named = Cow::Borrowed(game);
        if self.name_openings
            && let Some(opening) = openings::classify(game.chess_positions())
        {
            named.to_mut().set_tag("ECO", opening.eco);
            named.to_mut().set_tag("Opening", opening.name);
        }
        named
    }

    fn render_codes(&self, mut record: Record, time_control: Option<&str>) -> String {
        if self.filter != Filter::default() {
            return line(record.codes().iter().filter(|&&code| self.filter.passes(code)));
        }
        if let Some(declared) = self.event {
            *record.event.get_or_insert_default() |=
                declared | time_control.map(EventFlags::from_time_control).unwrap_or_default();
        }
        for (flags, declared) in [(&mut record.white, self.white), (&mut record.black, self.black)] {
            if let Some(declared) = declared {
                *flags.get_or_insert_default() |= declared;
            }
        }
        record.to_string()
    }
}

fn emit(
    text: Result<String, Located<codes::Cause>>,
    mut out: impl Write,
    mut notify: impl FnMut(Notice),
) -> io::Result<()> {
    match text {
        Ok(text) => {
            out.write_all(text.as_bytes())?;
            notify(Notice::Game);
        }
        Err(error) => notify(Notice::Error(&error)),
    }
    Ok(())
}

/// A move of a game as UCI text.
struct Uci<'a, P: Playable>(Option<P::Move>, &'a Game<P>);

impl<P: Playable> std::fmt::Display for Uci<'_, P> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {
            Some(mv) => match TryInto::<ferz_chess::Move>::try_into(mv) {
                Ok(chess) => chess.to_uci(self.1.castling_mode()).fmt(f),
                Err(_) => mv.fmt(f),
            },
            None => f.write_str("0000"),
        }
    }
}

fn join(items: impl Iterator<Item: std::fmt::Display>, separator: &str) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for item in items {
        if !text.is_empty() {
            text.push_str(separator);
        }
        // Writing to a string cannot fail.
        let _ = write!(text, "{item}");
    }
    text
}

fn line(words: impl Iterator<Item: std::fmt::Display>) -> String {
    join(words, " ") + "\n"
}

/// Put together from strings, so that the tags keep their order.
fn json<P: Playable>(game: &Game<P>) -> String {
    let string = serde_json::Value::from;
    let tags =
        join(game.export_tags().map(|(name, value)| format!("{}:{}", string(name), string(value))), ",");
    let moves =
        join(game.moves().map(|mv| std::fmt::from_fn(move |f| write!(f, "\"{}\"", Uci(mv, game)))), ",");
    format!("{{\"tags\":{{{tags}}},\"moves\":[{moves}],\"result\":{}}}\n", string(game.result_text()))
}
