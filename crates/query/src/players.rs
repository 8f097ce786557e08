//! Who played whom, and with what result.

use ferz_chess::Color;
use ferz_formats::names::PlayerName;
use ferz_formats::pgn::GameResult;

use crate::{Filter, Outcome};

const PLAYER: u8 = 1;
const OPPONENT: u8 = 2;
const WHITE: u8 = 4;
const BLACK: u8 = 8;

/// Which of a filter's names some name answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles(u8);

/// The names and the result of a [`Filter`]. What a name matches depends on the names that have been [met](Self::meet).
#[derive(Clone, Debug)]
pub struct Players {
    names: Vec<(u8, PlayerName)>,
    /// The roles for which no name is asked.
    open: u8,
    outcome: Option<Outcome>,
}

impl Players {
    /// Those of `filter`, with no name met.
    pub fn new(filter: &Filter) -> Self {
        let asked = [PLAYER, OPPONENT, WHITE, BLACK].into_iter().zip(Self::texts(filter));
        let names: Vec<_> = asked.filter_map(|(role, text)| Some((role, PlayerName::new(text?)))).collect();
        let outcome = match (filter.result, Self::texts(filter)) {
            (Some(Outcome::Win), [None, None, Some(_), None])
            | (Some(Outcome::Loss), [None, None, None, Some(_)]) => {
                Some(Outcome::Result(GameResult::WhiteWins))
            }
            (Some(Outcome::Loss), [None, None, Some(_), None])
            | (Some(Outcome::Win), [None, None, None, Some(_)]) => {
                Some(Outcome::Result(GameResult::BlackWins))
            }
            (outcome, _) => outcome,
        };
        Self { open: !names.iter().map(|&(role, _)| role).sum::<u8>(), names, outcome }
    }

    /// The filter's four names, as they were typed.
    pub fn texts(filter: &Filter) -> [Option<&str>; 4] {
        [&filter.player, &filter.opponent, &filter.white, &filter.black].map(Option::as_deref)
    }

    /// Takes note of a name in the games that are searched.
    pub fn meet(&mut self, name: &str) {
        self.names.iter_mut().for_each(|(_, wanted)| wanted.meet(name));
    }

    /// Whether every name that is asked for has been answered.
    pub fn are_found(&self) -> bool {
        self.missing().is_none()
    }

    /// Whether no further name can change what matches.
    pub fn is_settled(&self) -> bool {
        self.names.iter().all(|(_, wanted)| wanted.is_exact())
    }

    /// What a player of this name may be.
    pub fn roles(&self, name: &str) -> Roles {
        Roles(self.names.iter().filter(|(_, wanted)| wanted.matches(name)).map(|&(role, _)| role).sum())
    }

    /// Whether a game is wanted, by the roles of White and Black.
    #[inline]
    pub fn admits(&self, roles: [Roles; 2], result: GameResult) -> bool {
        let is = |side: Color, role| (roles[side.index()].0 | self.open) & role != 0;
        let is_player = |side| {
            is(side, PLAYER) && is(!side, OPPONENT) && self.outcome.is_none_or(|it| it.admits(result, side))
        };
        is(Color::White, WHITE)
            && is(Color::Black, BLACK)
            && (is_player(Color::White) || is_player(Color::Black))
    }

    /// Whether the [missing](Self::missing) name is the opponent's.
    pub fn lacks_opponent(&self) -> bool {
        self.names.iter().find(|(_, wanted)| !wanted.is_found()).is_some_and(|&(role, _)| role == OPPONENT)
    }

    /// The first name that none of those met answers.
    pub fn missing(&self) -> Option<&PlayerName> {
        self.names.iter().map(|(_, wanted)| wanted).find(|wanted| !wanted.is_found())
    }
}
