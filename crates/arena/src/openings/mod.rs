//! Where games start.

mod random;
mod variants;

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;

use fastrand::Rng;
use ferz_chess::{Bitboard, Color, Position, Role};
use ferz_formats::{Format, Input, Place, epd, pgn, polyglot};
use ferz_variants::{Game, Move, Odds};

use crate::event::Observer;
use crate::{Conditions, Error, Event, Variant};

const RANDOM_PLIES: u16 = 8;
const BOOK_PLIES: u16 = 16;
/// The most openings kept in memory, which is more than the longest SPRT uses.
const MOST_OPENINGS: u64 = 250_000;
/// A book is taken to be exhausted when so many walks in a row find nothing new.
const FRUITLESS_WALKS: u32 = 200;

/// The openings of one event, by number.
pub(crate) enum Book {
    Random { variant: Variant, odds: Option<Odds>, plies: u16, seed: u64 },
    Listed(Vec<Opening>),
}

/// A game without the positions along the way, of which a large book would hold millions.
pub(crate) struct Opening {
    start: ferz_variants::Position,
    moves: Box<[Move]>,
}

/// A generator for one numbered use of a seed.
pub(crate) fn rng(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(Rng::with_seed(seed).u64(..) ^ number).u64(..))
}

impl Book {
    /// Reads up to `wanted` openings. Asking for more later gives the same ones first.
    pub fn load(
        conditions: &Conditions,
        wanted: u64,
        seed: u64,
        all_take_fen: bool,
        observer: Observer,
    ) -> Result<Self, Error> {
        let Conditions { openings, variant, .. } = conditions;
        let Some(path) = &openings.file else {
            return Ok(Self::Random {
                variant: *variant,
                odds: conditions.odds,
                plies: openings.plies.unwrap_or(RANDOM_PLIES),
                seed,
            });
        };
        let is_book = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bin"));
        let mut pile = Pile {
            variant: *variant,
            all_take_fen,
            room: wanted.clamp(1, MOST_OPENINGS) as usize,
            shuffle: (openings.shuffle && !is_book).then(|| rng(seed, 0)),
            ..Pile::default()
        };
        if is_book && !variant.is_chess() {
            return Err(Error::file(path, format!("a Polyglot book is for chess, not {variant}")));
        } else if is_book {
            pile.walk_book(path, openings.plies.unwrap_or(BOOK_PLIES), seed)?;
        } else {
            pile.read_text(path, openings.plies.map_or(usize::MAX, usize::from), observer)?;
        }
        pile.trim();

        let mut warn = |text: String| observer(Event::Warning(&format!("{}: {text}", path.display())));
        if pile.finished > 0 {
            warn(format!("passed over {} openings in which the game is already over", pile.finished))?;
        }
        if pile.unfit > 0 {
            let cause = "whose castling or en passant rights cannot be sent to an engine without `setboard`";
            warn(format!("passed over {} openings {cause}", pile.unfit))?;
        }
        match pile.kept.len() {
            0 => return Err(Error::file(path, "it has no opening to play")),
            count if count < pile.room && wanted < MOST_OPENINGS => {
                warn(format!("only {count} different openings, so they will repeat"))?;
            }
            _ => {}
        }
        Ok(Self::Listed(pile.kept.into_iter().map(|(_, opening)| opening).collect()))
    }

    pub fn opening(&self, number: u64) -> Game {
        match *self {
            Self::Random { variant, odds, plies, seed } if variant.is_chess() => {
                Game::from(&random::opening(variant, odds, plies.into(), &mut rng(seed, number)))
            }
            Self::Random { variant, plies, seed, .. } => {
                variants::opening(variant, plies, &mut rng(seed, number))
            }
            Self::Listed(ref openings) => {
                let Opening { start, moves } = &openings[(number % openings.len() as u64) as usize];
                let mut game = Game::new(*start);
                moves.iter().for_each(|&mv| game.play(mv).expect("it was played when the opening was read"));
                game
            }
        }
    }
}

/// The different, playable openings met so far: the first of them, or a random sample.
#[derive(Default)]
struct Pile {
    variant: Variant,
    all_take_fen: bool,
    room: usize,
    shuffle: Option<Rng>,
    /// Each with a lot, of which the lowest are kept.
    kept: Vec<(u64, Opening)>,
    seen: HashSet<u64>,
    finished: u64,
    unfit: u64,
}

impl Pile {
    fn is_full(&self) -> bool {
        self.shuffle.is_none() && self.kept.len() >= self.room
    }

    fn trim(&mut self) {
        self.kept.sort_by_key(|(lot, _)| *lot);
        self.kept.truncate(self.room);
    }

    fn offer(&mut self, game: Game, place: &Place) -> Result<(), Error> {
        if self.variant == Variant::Chess && game.start().needs_chess960() {
            return Err(Error::at(place, "a Chess960 position, but the variant is chess"));
        }
        let own = game.start().variant();
        if own != self.variant.start().variant() {
            return Err(Error::at(place, format!("a game of {own}, but the variant is {}", self.variant)));
        }
        if !self.seen.insert(game.position().zobrist()) {
            return Ok(());
        }
        if game.outcome_with_claims().is_some() {
            self.finished += 1;
        } else if !self.all_take_fen && game.start().as_chess().is_some_and(|start| !fits_edit(start)) {
            self.unfit += 1;
        } else {
            let opening = Opening { start: *game.start(), moves: game.moves().into() };
            self.kept.push((self.shuffle.as_mut().map_or(0, |rng| rng.u64(..)), opening));
            if self.kept.len() > 2 * self.room {
                self.trim();
            }
        }
        Ok(())
    }

    fn read_text(&mut self, path: &Path, plies: usize, observer: Observer) -> Result<(), Error> {
        let mut input = Input::open(path)?;
        let mut warn = |warning: &dyn Display| observer(Event::Warning(&warning.to_string()));
        if input.format()? == Format::Epd {
            let mut reader = epd::Reader::with_variant(input, self.variant);
            while !self.is_full()
                && let Some(record) = reader.next()
            {
                reader.warnings().iter().try_for_each(|warning| warn(warning))?;
                self.offer(Game::new(*record?.position()), &reader.place())?;
            }
            return Ok(());
        }
        let mut reader = pgn::Reader::with_variants(input);
        let mut source = pgn::AnyGame::new(Default::default());
        while !self.is_full()
            && let Some(place) = reader.read_into(&mut source)
        {
            let place = place?;
            reader.warnings().iter().try_for_each(|warning| warn(warning))?;
            let mut game = Game::new(*source.start());
            // A null move ends the opening.
            for mv in source.moves().map_while(|mv| mv).take(plies) {
                game.play(mv).map_err(|error| Error::at(&place, error))?;
            }
            self.offer(game, &place)?;
        }
        Ok(())
    }

    fn walk_book(&mut self, path: &Path, plies: u16, seed: u64) -> Result<(), Error> {
        let book = polyglot::Book::open(path)?;
        if book.choose(&Position::START, 0).is_none() {
            return Err(Error::file(path, "the book has no move for the start position"));
        }
        let (mut rng, mut fruitless) = (rng(seed, 0), 0);
        while !self.is_full() && fruitless < FRUITLESS_WALKS {
            let game = ferz_chess::Game::walk(Position::START, plies.into(), |game| {
                book.choose(game.position(), rng.u64(..))
            });
            let before = self.kept.len();
            self.offer(Game::from(&game), &Place::of(path))?;
            fruitless = if self.kept.len() > before { 0 } else { fruitless + 1 };
        }
        Ok(())
    }
}

/// WinBoard's `edit` allows no en passant, and allows castling wherever king and rook are at home.
fn fits_edit(position: &Position) -> bool {
    let (board, home) = (position.board(), Position::START);
    let assumed = Color::ALL.into_iter().filter(|&color| position.king(color) == home.king(color));
    let assumed =
        assumed.map(|color| board.pieces(color, Role::Rook) & home.board().pieces(color, Role::Rook));
    position.en_passant().is_none()
        && assumed.fold(Bitboard::EMPTY, |all, rooks| all | rooks) == position.castling_rooks()
}
