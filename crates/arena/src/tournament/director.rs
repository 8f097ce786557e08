//! Runs the rounds. The schedule follows from the seed and the results, so resuming is replaying.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::history::{Encounter, History, Stage};
use super::knockout::Knockout;
use super::pairing::{self, BYE, Card, swapped_if};
use super::{Format, Tournament, standings};
use crate::arena::Arena;
use crate::event::Observer;
use crate::record::{Finished, Fixture};
use crate::{Error, Event};

pub(super) struct Director<'a, 'b> {
    tournament: &'a Tournament,
    arena: &'a mut Arena<'b>,
    history: History,
    rounds: usize,
    games: u64,
    openings: u64,
}

impl<'a, 'b> Director<'a, 'b> {
    /// Plays on until the event is over or is stopped.
    pub fn run(
        tournament: &'a Tournament,
        arena: &'a mut Arena<'b>,
        observer: Observer,
    ) -> Result<History, Error> {
        let mut director =
            Self { tournament, arena, history: History::default(), rounds: 0, games: 0, openings: 0 };
        let outcome = match tournament.format {
            Format::RoundRobin | Format::Gauntlet => director.league(observer),
            Format::Swiss => director.swiss(observer),
            format => director.knockout(format.lives(), observer),
        };
        match outcome.and_then(|()| director.last_encounter(observer)) {
            Ok(()) => director.history.finished = true,
            Err(Error::Interrupted) => {}
            Err(error) => return Err(error),
        }
        Ok(director.history)
    }

    /// The engines by seed, or by lot if this round (in a league, this cycle) is a random one.
    fn order(&self, round: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.tournament.engines.len()).collect();
        if round < self.tournament.random_rounds {
            // Openings use the seed's low numbers.
            crate::openings::rng(self.arena.journal.seed, !(round as u64)).shuffle(&mut order);
        }
        order
    }

    fn cards(&self) -> Vec<Card> {
        standings::cards(self.tournament, &self.history.encounters)
    }

    fn league(&mut self, observer: Observer) -> Result<(), Error> {
        let Tournament { format, rounds: cycles, challengers, games, .. } = *self.tournament;
        let mut first_white = HashMap::new();
        for cycle in 0..cycles {
            let order = self.order(cycle);
            let (challengers, field): (Vec<_>, Vec<_>) =
                order.iter().partition(|&&player| player < challengers);
            let rounds = match format {
                Format::Gauntlet => pairing::gauntlet(&challengers, &field),
                _ => pairing::round_robin(&order),
            };
            // Two engines change colours from one cycle to the next, however each was drawn.
            let mut coloured = |[a, b]: [usize; 2]| {
                swapped_if(cycle % 2 == 1, *first_white.entry((a.min(b), a.max(b))).or_insert([a, b]))
            };
            for round in rounds {
                let pairs = round.into_iter().filter(|pair| !pair.contains(&BYE));
                self.add_round(pairs.map(|pair| (coloured(pair), Stage::League)), games);
            }
        }
        // No pairing depends on a result, so no board need wait for the end of a round.
        self.play(0, observer)
    }

    fn swiss(&mut self, observer: Observer) -> Result<(), Error> {
        for round in 0..self.tournament.rounds {
            let pairs = pairing::swiss(&self.cards(), &self.order(round));
            let first =
                self.add_round(pairs.into_iter().map(|pair| (pair, Stage::League)), self.tournament.games);
            self.play(first, observer)?;
        }
        Ok(())
    }

    fn knockout(&mut self, lives: u32, observer: Observer) -> Result<(), Error> {
        let mut knockout = Knockout::new(self.tournament.engines.len(), lives);
        loop {
            let redraw = self.rounds < self.tournament.random_rounds;
            let cards = self.cards();
            let ties = knockout.next_round(&cards, &self.order(self.rounds), redraw);
            if ties.is_empty() {
                return Ok(());
            }
            let whites = |player: usize| cards[player].colours.iter().sum::<i32>();
            let coloured = |[a, b]: [usize; 2]| swapped_if(b != BYE && whites(a) > whites(b), [a, b]);
            let ties = ties
                .into_iter()
                .map(|(pair, losses)| (coloured(pair), losses.map_or(Stage::Decider, Stage::Bracket)));
            let first = self.add_round(ties, self.tournament.games);
            self.play_to_a_winner(first, |[a, b]| a.min(b), observer)?;
            let losers =
                self.history.encounters[first..].iter().filter_map(|tie| tie.opponent_of(tie.winner?));
            for loser in losers {
                knockout.record_loss(loser);
                if knockout.is_out(loser) {
                    self.history.exits.insert(loser, self.rounds);
                }
            }
        }
    }

    fn last_encounter(&mut self, observer: Observer) -> Result<(), Error> {
        let Some(games) = self.tournament.final_games else { return Ok(()) };
        let ranking = standings::rank(self.tournament, &self.history);
        let first = self.add_round([([ranking[0].player, ranking[1].player], Stage::Final)], games);
        self.play_to_a_winner(first, |[leader, _]| leader, observer)
    }

    /// Returns the place of the round's first encounter.
    fn add_round(&mut self, pairs: impl IntoIterator<Item = ([usize; 2], Stage)>, games: u32) -> usize {
        self.rounds += 1;
        let first = self.history.encounters.len();
        for (players, stage) in pairs {
            let (round, fixtures) = (self.rounds, Vec::new());
            self.history.encounters.push(Encounter {
                players,
                round,
                stage,
                fixtures,
                games: Vec::new(),
                winner: None,
            });
            self.add_games(self.history.encounters.len() - 1, games);
        }
        first
    }

    fn add_games(&mut self, encounter: usize, games: u32) {
        let encounter = &mut self.history.encounters[encounter];
        for game in 0..if encounter.is_bye() { 0 } else { games } {
            self.games += 1;
            self.openings += u64::from(game % 2 == 0);
            encounter.fixtures.push(Fixture {
                number: self.games,
                round: encounter.round as u64,
                players: swapped_if(game % 2 == 1, encounter.players),
                opening: self.openings - 1,
            });
        }
    }

    /// Plays the encounters from `first` on, then further pairs where they are level, and then asks `favoured`.
    fn play_to_a_winner(
        &mut self,
        first: usize,
        favoured: fn([usize; 2]) -> usize,
        observer: Observer,
    ) -> Result<(), Error> {
        for playoffs_left in (0..=self.tournament.playoffs).rev() {
            self.play(first, observer)?;
            for place in first..self.history.encounters.len() {
                let encounter = &mut self.history.encounters[place];
                let [a, b] = encounter.players.map(|player| encounter.half_points(player));
                match a == b {
                    _ if encounter.is_bye() => {}
                    false => encounter.winner = Some(encounter.players[usize::from(b > a)]),
                    true if playoffs_left == 0 => encounter.winner = Some(favoured(encounter.players)),
                    true => self.add_games(place, 2),
                }
            }
        }
        Ok(())
    }

    /// Plays what remains of the encounters from `first` on.
    fn play(&mut self, first: usize, observer: Observer) -> Result<(), Error> {
        let encounters = &mut self.history.encounters[first..];
        let fixtures: Vec<Fixture> =
            encounters.iter().flat_map(|encounter| encounter.fixtures.clone()).collect();
        let (scheduled, rounds) = (fixtures.len(), self.rounds);
        self.arena.play(fixtures.into_iter(), observer, |game, observer| {
            observer(Event::Round { number: game.fixture.round, scheduled: rounds as u64 })?;
            Ok(ControlFlow::Continue(()))
        })?;
        let played: HashMap<u64, &Finished> =
            self.arena.journal.games.iter().map(|game| (game.fixture.number, game)).collect();
        for encounter in encounters.iter_mut() {
            encounter.games.clear();
            for fixture in &encounter.fixtures {
                match played.get(&fixture.number) {
                    Some(&game) if game.fixture == *fixture => encounter.games.push(game.clone()),
                    Some(_) => {
                        return Err(Error::file(
                            &self.arena.journal.path,
                            "the saved games do not fit the schedule; use --fresh",
                        ));
                    }
                    None => {}
                }
            }
        }
        let over = encounters.iter().map(|encounter| encounter.games.len()).sum::<usize>() == scheduled;
        if over { Ok(()) } else { Err(Error::Interrupted) }
    }
}
