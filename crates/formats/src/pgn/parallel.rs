//! Reading one file on several threads, with exactly the results of reading it on one.
//!
//! A batch of text is cut where games seem to begin, and the pieces are parsed at the same time. A cut is proved
//! right when the piece before it ends just there; otherwise the piece is parsed again from the true place.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use super::buffer::likely_game_start;
use super::parser::{Found, Parser, Step};
use super::reader::Tally;
use super::{AnyGame, Cause, Error, Game, Keep, Playable, Reader, Warning};
use crate::Place;

/// Small enough that threads finish a batch together.
const PIECE_BYTES: usize = 1 << 16;
/// Large enough that starting threads costs nothing beside the work.
const PIECES_PER_THREAD: usize = 16;
/// Tiny games would otherwise take hundreds of times the memory of their text.
const MOST_STEPS_IN_A_PIECE: usize = 4096;
/// Beyond this, the one thread that reads and delivers is the limit, and more would only take memory.
const MOST_THREADS: usize = 32;

/// What [`Reader::map_games`] delivers.
#[derive(Debug)]
pub enum Item<T> {
    /// What was made of a good game, and where that game began.
    Game(T, Place),
    /// A bad game, or a failure to read on.
    Error(Error),
    /// Something that was passed over or mended.
    Warning(Warning),
}

impl<T> Item<T> {
    /// Changes what was made of a game, and leaves an error or a warning as it is.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Item<U> {
        match self {
            Self::Game(value, place) => Item::Game(change(value), place),
            Self::Error(error) => Item::Error(error),
            Self::Warning(warning) => Item::Warning(warning),
        }
    }
}

type Mapped<T> = (Step, Option<T>);

struct Piece<T> {
    /// The text that the steps cover.
    span: Range<usize>,
    steps: Vec<Mapped<T>>,
}

impl Reader {
    /// Parses the games and calls `map` on each, on up to `threads` threads, and hands all results to `deliver`
    /// on this thread in the order of the file. It stops at the first error from `deliver`.
    ///
    /// `map` should have no side effects: it may also see text whose result is thrown away.
    ///
    /// ```
    /// use ferz_formats::{Input, pgn};
    ///
    /// let reader = pgn::Reader::new(Input::from_text("1. e4 e5 *\n\n1. d4 *"));
    /// let mut lengths = Vec::new();
    /// reader.map_games(std::thread::available_parallelism()?, |game| game.moves().count(), |item| {
    ///     match item {
    ///         pgn::Item::Game(plies, _) => lengths.push(plies),
    ///         pgn::Item::Warning(warning) => eprintln!("{warning}"),
    ///         pgn::Item::Error(error) => return Err(error),
    ///     }
    ///     Ok(())
    /// })?;
    /// assert_eq!(lengths, [2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map_games<T: Send, E>(
        self,
        threads: NonZeroUsize,
        map: impl Fn(&Game) -> T + Sync,
        deliver: impl FnMut(Item<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let keep = self.parser.keep;
        self.map_steps(threads, || mapper(keep, &map), deliver)
    }

    /// As [`map_games`](Self::map_games), but a game of another variant goes to `map_variant`, and is no error.
    pub fn map_games_and_variants<T: Send, E>(
        self,
        threads: NonZeroUsize,
        map: impl Fn(&Game) -> T + Sync,
        map_variant: impl Fn(&AnyGame) -> T + Sync,
        deliver: impl FnMut(Item<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let keep = self.parser.keep;
        let both = || {
            let (mut chess, mut variant) = (mapper(keep, &map), mapper(keep, &map_variant));
            move |text: &str, is_all| match chess(text, is_all)? {
                (Step { found: Found::Bad { cause: Cause::Variant(_), .. }, .. }, _) => variant(text, is_all),
                other => Some(other),
            }
        };
        self.map_steps(threads, both, deliver)
    }

    fn map_steps<T: Send, E, M: FnMut(&str, bool) -> Option<Mapped<T>>>(
        self,
        threads: NonZeroUsize,
        new_mapper: impl Fn() -> M + Sync,
        mut deliver: impl FnMut(Item<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { mut buffer, mut tally, .. } = self;
        let threads = threads.get().min(MOST_THREADS);
        let batch = threads * PIECES_PER_THREAD * PIECE_BYTES;
        let (mut ready, mut ahead) = (Vec::new(), String::new());
        tally.warnings.clear();
        while !tally.is_of_another_kind {
            buffer.refill(batch);
            let (text, is_all) = (buffer.text.as_str(), buffer.supply.ended);
            let parse = |span| parse_piece(text, is_all, span, new_mapper());
            let spans = cut(text);
            // While the others parse this batch, this thread delivers the last one and reads the next.
            let (pieces, delivered) = parse_pieces(&spans, threads, parse, || {
                buffer.supply.fill(&mut ahead, (2 * batch).saturating_sub(text.len()));
                deliver_all(&mut ready, &mut tally, &mut deliver)
            });
            delivered?;
            for (span, guessed) in spans.into_iter().zip(pieces) {
                let mut piece =
                    if guessed.span.start == buffer.at { guessed } else { parse(buffer.at..span.end) };
                while piece.steps.len() == MOST_STEPS_IN_A_PIECE {
                    ready.append(&mut piece.steps);
                    deliver_all(&mut ready, &mut tally, &mut deliver)?;
                    piece = parse(piece.span.end..span.end);
                }
                ready.extend(piece.steps);
                buffer.at = piece.span.end;
                if buffer.at < span.end {
                    break;
                }
            }
            buffer.text.push_str(&ahead);
            ahead.clear();
            if buffer.at == 0 {
                // The end, or a game larger than the batch.
                let (mut mapper, mut value) = (new_mapper(), None);
                let parse = |text: &str, is_all| {
                    let step;
                    (step, value) = mapper(text, is_all)?;
                    Some(step)
                };
                let Some(step) = buffer.step(parse) else { break };
                ready.push((step, value));
            }
        }
        deliver_all(&mut ready, &mut tally, &mut deliver)?;
        let error = tally.finish(buffer.supply.failure);
        tally.warnings.into_iter().map(Item::Warning).chain(error.map(Item::Error)).try_for_each(deliver)
    }
}

fn cut(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = likely_game_start(text, start + PIECE_BYTES).unwrap_or(text.len());
        spans.push(start..end);
        start = end;
    }
    spans
}

/// Parses each span, and calls `meanwhile` on this thread before it joins in.
fn parse_pieces<T: Send, R>(
    spans: &[Range<usize>],
    threads: usize,
    parse: impl Fn(Range<usize>) -> Piece<T> + Sync,
    meanwhile: impl FnOnce() -> R,
) -> (Vec<Piece<T>>, R) {
    let next = AtomicUsize::new(0);
    let work = || {
        std::iter::from_fn(|| spans.get(next.fetch_add(1, Ordering::Relaxed))).cloned().map(&parse).collect()
    };
    thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads.min(spans.len())).filter_map(spawn).collect();
        let result = meanwhile();
        let mut pieces: Vec<Piece<T>> = work();
        for helper in helpers {
            pieces.extend(helper.join().unwrap_or_else(|payload| panic::resume_unwind(payload)));
        }
        pieces.sort_unstable_by_key(|piece| piece.span.start);
        (pieces, result)
    })
}

/// Takes every step that begins in `span`, or as many as are complete in `text`.
fn parse_piece<T>(
    text: &str,
    is_all: bool,
    span: Range<usize>,
    mut mapper: impl FnMut(&str, bool) -> Option<Mapped<T>>,
) -> Piece<T> {
    let mut piece = Piece { span: span.start..span.start, steps: Vec::new() };
    while piece.span.end < span.end
        && piece.steps.len() < MOST_STEPS_IN_A_PIECE
        && let Some((step, value)) = mapper(&text[piece.span.end..], is_all)
    {
        piece.span.end += step.length;
        piece.steps.push((step, value));
    }
    piece
}

/// Takes the first step of a text, as [`Parser::step`] does, and maps its game.
fn mapper<P: Playable, T>(
    keep: Keep,
    map: impl Fn(&Game<P>) -> T,
) -> impl FnMut(&str, bool) -> Option<Mapped<T>> {
    let (mut parser, mut game) = (Parser::new(keep), Game::new(P::default()));
    move |text, is_all| {
        let step = parser.step(text, is_all, &mut game)?;
        let value = matches!(step.found, Found::Game).then(|| map(&game));
        Some((step, value))
    }
}

fn deliver_all<T, E>(
    ready: &mut Vec<Mapped<T>>,
    tally: &mut Tally,
    mut deliver: impl FnMut(Item<T>) -> Result<(), E>,
) -> Result<(), E> {
    for (step, value) in ready.drain(..) {
        if tally.is_of_another_kind {
            break;
        }
        let outcome = tally.count(step);
        tally.warnings.drain(..).map(Item::Warning).try_for_each(&mut deliver)?;
        match (outcome, value) {
            (Some(Ok(place)), Some(value)) => deliver(Item::Game(value, place))?,
            (Some(Err(error)), _) => deliver(Item::Error(error))?,
            _ => {}
        }
    }
    Ok(())
}
