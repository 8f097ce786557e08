//! Who has met whom, and how it went.

use std::collections::HashMap;

use super::pairing::BYE;
use crate::record::{Finished, Fixture};

/// The games of two engines in one round.
#[derive(Clone, Debug)]
pub(super) struct Encounter {
    /// The first has White in the first game. The second may be [`BYE`].
    pub players: [usize; 2],
    pub round: usize,
    pub stage: Stage,
    pub fixtures: Vec<Fixture>,
    /// Those of its games that are over.
    pub games: Vec<Finished>,
    /// Set where a winner is needed, once there is one.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    League,
    /// Between engines that have lost this many encounters.
    Bracket(u32),
    /// Between the winners of different brackets.
    Decider,
    /// Between the top two, after all else.
    Final,
}

impl Encounter {
    pub fn half_points(&self, player: usize) -> u32 {
        self.games.iter().map(|game| game.half_points(player)).sum()
    }

    pub fn opponent_of(&self, player: usize) -> Option<usize> {
        self.players.iter().position(|&seated| seated == player).map(|seat| self.players[1 - seat])
    }

    pub fn is_bye(&self) -> bool {
        self.players[1] == BYE
    }
}

/// What has happened so far.
#[derive(Default)]
pub(super) struct History {
    pub encounters: Vec<Encounter>,
    /// The round in which each eliminated engine went out.
    pub exits: HashMap<usize, usize>,
    pub finished: bool,
}
