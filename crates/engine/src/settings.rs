//! The options that are only remembered until a search needs them.

use std::time::Duration;

use ferz_player::{Player, Strength};
use ferz_variants::Variant;

pub(crate) const DEFAULT_OVERHEAD_MILLIS: u64 = 10;
pub(crate) const DEFAULT_ELO: u32 = 1500;
pub(crate) const MOST_TABLE_PIECES: usize = 7;

pub(crate) struct Settings {
    pub(crate) ponder: bool,
    pub(crate) lines: usize,
    pub(crate) move_overhead: Duration,
    pub(crate) slow_mover: u32,
    pub(crate) chess960: bool,
    pub(crate) show_wdl: bool,
    pub(crate) analyse_mode: bool,
    pub(crate) own_book: bool,
    pub(crate) moves_at_random: bool,
    /// None after an unknown one was asked for, when the engine refuses to play rather than play chess.
    pub(crate) variant: Option<Variant>,
    pub(crate) threads: usize,
    pub(crate) has_own_network: bool,
    pub(crate) wants_tree: bool,
    pub(crate) limits_strength: bool,
    pub(crate) elo: u32,
    pub(crate) contempt: i32,
    pub(crate) seed: Option<u64>,
    pub(crate) probe_limit: usize,
    pub(crate) fifty_move_rule: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ponder: false,
            lines: 1,
            move_overhead: Duration::from_millis(DEFAULT_OVERHEAD_MILLIS),
            slow_mover: 100,
            chess960: false,
            show_wdl: false,
            analyse_mode: false,
            own_book: false,
            moves_at_random: false,
            variant: Some(Variant::Chess),
            threads: 1,
            has_own_network: false,
            wants_tree: false,
            limits_strength: false,
            elo: DEFAULT_ELO,
            contempt: 0,
            seed: None,
            probe_limit: MOST_TABLE_PIECES,
            fifty_move_rule: true,
        }
    }
}

impl Settings {
    /// The variant by which positions are read. `UCI_Chess960` makes chess Chess960.
    pub(crate) fn rules(&self) -> Option<Variant> {
        self.variant.map(
            |variant| if variant == Variant::Chess && self.chess960 { Variant::Chess960 } else { variant },
        )
    }

    /// Who chooses the next move.
    pub(crate) fn player(&self) -> Player {
        let strength = match (self.moves_at_random, self.limits_strength) {
            (true, _) => Strength::Random,
            (_, true) => Strength::Elo(self.elo),
            _ => Strength::Full,
        };
        let mut player = Player::new(strength);
        player.contempt = self.contempt;
        player.seed = self.seed.unwrap_or(player.seed);
        player
    }
}
