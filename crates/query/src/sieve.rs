//! A filter on a stream of games.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use ferz_chess::{Color, Position};
use ferz_formats::convert::{Conversion, Notice, Target};
use ferz_formats::names::OpeningName;
use ferz_formats::pgn::{self, AnyGame, Game, GameResult, Item, Keep, Playable};
use ferz_formats::{Input, Place, codes};

use crate::duplicates::{self, Register, Sketch};
use crate::spool::{Span, Spool};
use crate::{Date, EventName, Filter, Players, tags};

/// Writes those games of any number of files that pass a filter, in their order. It must end with
/// [`finish`](Self::finish).
#[derive(Debug)]
pub struct Sieve {
    judge: Judge,
    outlet: Outlet,
    distinct: Option<Distinct>,
}

/// What a [`Sieve`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sifted {
    /// How many games passed.
    pub passed: u64,
    /// How many were merged into another copy.
    pub duplicates: u64,
    /// What to say, with any near misses, if no game at all had a player who was asked for.
    pub not_found: Option<String>,
}

impl Sieve {
    /// With `dedupe`, all games wait in a temporary file, since a richer copy may come at any time.
    pub fn new(filter: Filter, conversion: Conversion, dedupe: bool) -> Self {
        let players = Players::new(&filter);
        let (opening, event) =
            (filter.opening.as_deref().map(OpeningName::new), filter.event.as_deref().map(EventName::new));
        Self {
            outlet: Outlet { players: players.clone(), held: Vec::new(), spool: Spool::default(), passed: 0 },
            judge: Judge { filter, players, opening, event, conversion },
            distinct: dedupe.then(Distinct::default),
        }
    }

    /// Takes a file of PGN, on several threads. Only a failure to write stops it.
    pub fn read_pgn(
        &mut self,
        input: Input,
        threads: NonZeroUsize,
        mut out: impl Write,
        mut notify: impl FnMut(Notice),
    ) -> io::Result<()> {
        let Self { judge, outlet, distinct } = self;
        let keep = if judge.conversion.target == Target::Codes { Keep::Legal } else { Keep::All };
        let reader = pgn::Reader::new(input).keeping(keep);
        match distinct {
            Some(distinct) => reader.map_games_and_variants(threads, sketched, sketched, |item| {
                notify((&item).into());
                if let Item::Game(game, place) = item { distinct.add(game, place) } else { Ok(()) }
            }),
            None => reader.map_games_and_variants(
                threads,
                |game| judge.verdict(game),
                |game| judge.verdict(game),
                |item| {
                    notify((&item).into());
                    let Item::Game(verdict, place) = item else { return Ok(()) };
                    outlet.take(verdict, &place, &mut out, &mut notify)
                },
            ),
        }
    }

    /// Takes a file of numeric codes.
    pub fn read_codes(
        &mut self,
        input: Input,
        mut out: impl Write,
        mut notify: impl FnMut(Notice),
    ) -> io::Result<()> {
        let mut records = codes::Reader::new(input);
        while let Some(record) = records.next() {
            records.warnings().iter().for_each(|warning| notify(Notice::Warning(warning)));
            notify(record.as_ref().map_or_else(|error| Notice::Error(error), |_| Notice::Game));
            let Ok(game) = record.map(|record| record.to_game()) else { continue };
            match &mut self.distinct {
                Some(distinct) => distinct.add(sketched(&game), records.place().clone())?,
                None => {
                    self.outlet.take(self.judge.verdict(&game), records.place(), &mut out, &mut notify)?
                }
            }
        }
        Ok(())
    }

    /// Writes the games that have had to wait.
    pub fn finish(mut self, mut out: impl Write, mut notify: impl FnMut(Notice)) -> io::Result<Sifted> {
        let Distinct { games, mut spool, duplicates, .. } = self.distinct.unwrap_or_default();
        for (span, place) in games {
            let game = AnyGame::salvage(&spool.read(span)?).map_err(io::Error::other)?;
            self.outlet.take(self.judge.verdict(&game), &place, &mut out, &mut notify)?;
        }
        self.outlet.release(&mut out)?;
        let not_found = self.outlet.players.missing().map(|name| name.not_found());
        Ok(Sifted { passed: self.outlet.passed, duplicates, not_found })
    }
}

/// All that can be said of one game without the others.
#[derive(Debug)]
struct Judge {
    filter: Filter,
    /// With no name met, and so as lenient as can be.
    players: Players,
    opening: Option<OpeningName>,
    event: Option<EventName>,
    conversion: Conversion,
}

#[derive(Debug)]
struct Pairing {
    names: [String; 2],
    result: GameResult,
}

impl Pairing {
    fn suits(&self, players: &Players) -> bool {
        players.admits(self.names.each_ref().map(|name| players.roles(name)), self.result)
    }
}

/// A game's players and, if it may be wanted, its text.
type Verdict = (Pairing, Option<Result<String, codes::Cause>>);

impl Judge {
    fn verdict<P: Playable>(&self, game: &Game<P>) -> Verdict {
        let pairing =
            Pairing { names: Color::ALL.map(|side| tags::player(game, side).into()), result: game.result() };
        let text = (self.admits(game) && pairing.suits(&self.players)).then(|| self.conversion.render(game));
        (pairing, text)
    }

    fn admits<P: Playable>(&self, game: &Game<P>) -> bool {
        let filter = &self.filter;
        let is_wanted = |found: Position| {
            [filter.position, filter.position_in_chess960]
                .iter()
                .flatten()
                .any(|wanted| wanted.repeats(&found))
        };
        let has_course = |start: Position| filter.admits_course(&start, || tags::chess_moves(game));
        let has_opening = |wanted: &OpeningName| {
            let (eco, name) = tags::opening(game);
            wanted.matches(eco.unwrap_or_default(), name.unwrap_or_default())
        };
        filter.admits_ratings(tags::ratings(game))
            && filter.dates.is_none_or(|dates| dates.contains(Date::from_tag(tags::date(game))))
            && self.event.as_ref().is_none_or(|event| event.matches(tags::event(game)))
            && (filter.position.is_none() || game.chess_positions().any(is_wanted))
            && (filter.material.is_none() && filter.pawns.is_none()
                || game.chess_positions().next().is_some_and(has_course))
            && self.opening.as_ref().is_none_or(has_opening)
    }
}

/// `Lee` finds `Leeson` only if nobody is called Lee, so such games are held until that is known.
#[derive(Debug)]
struct Outlet {
    players: Players,
    held: Vec<(Pairing, Span)>,
    spool: Spool,
    passed: u64,
}

impl Outlet {
    fn take(
        &mut self,
        (pairing, text): Verdict,
        place: &Place,
        out: &mut impl Write,
        notify: &mut impl FnMut(Notice),
    ) -> io::Result<()> {
        pairing.names.iter().for_each(|name| self.players.meet(name));
        match text.filter(|_| pairing.suits(&self.players)) {
            None => {}
            Some(Err(cause)) => notify(Notice::Error(&place.with(cause))),
            Some(Ok(text)) if self.players.is_settled() => {
                self.release(out)?;
                self.passed += 1;
                out.write_all(text.as_bytes())?;
            }
            Some(Ok(text)) => self.held.push((pairing, self.spool.add(&text)?)),
        }
        Ok(())
    }

    fn release(&mut self, out: &mut impl Write) -> io::Result<()> {
        for (_, span) in self.held.drain(..).filter(|(pairing, _)| pairing.suits(&self.players)) {
            self.passed += 1;
            out.write_all(self.spool.read(span)?.as_bytes())?;
        }
        Ok(())
    }
}

fn sketched<P: Playable>(game: &Game<P>) -> (String, Sketch) {
    let text = game.to_string();
    let sketch = Sketch::of(game, &text);
    (text, sketch)
}

/// Each game once, in the place of its first copy.
#[derive(Debug, Default)]
struct Distinct {
    games: Vec<(Span, Place)>,
    register: Register<usize>,
    spool: Spool,
    duplicates: u64,
}

impl Distinct {
    fn add(&mut self, (text, sketch): (String, Sketch), place: Place) -> io::Result<()> {
        for number in self.register.likely_twins(&sketch) {
            let kept = self.spool.read(self.games[number].0)?;
            if kept != text {
                let Some(merged) = duplicates::merge_texts(&kept, &text) else { continue };
                let (text, sketch) = sketched(&merged);
                self.games[number].0 = self.spool.add(&text)?;
                self.register.add(sketch, number);
            }
            self.duplicates += 1;
            return Ok(());
        }
        self.register.add(sketch, self.games.len());
        self.games.push((self.spool.add(&text)?, place));
        Ok(())
    }
}
