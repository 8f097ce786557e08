//! A repertoire held against the stored games and the engine.

use std::time::{Duration, Instant};

use axum::extract::{Path, Query, State};
use axum::http::Method;
use axum::{Extension, Json};
use ferz_chess::{Color, Move, Position};
use ferz_repertoire::{DEFAULT_NODES, Departure, Fault, Games, Outing, Route, check_move, unchecked};
use ferz_search::Searcher;
use ferz_store::{Order, Scope, Store, Summary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shelf;
use crate::app::{App, Shared};
use crate::editor::read_position;
use crate::failure::Answer;
use crate::threads::blocking;
use crate::views::PlayedMove;

/// A large collection is judged by the games that were added last, so that the page stays quick.
const MOST_COUNTED: u64 = 20_000;
const MOST_GAPS: usize = 50;
const MOST_FAULTS: usize = 200;
const GAMES_ON_A_PAGE: usize = 30;
/// How long one request has the engine check moves. The page asks again for as long as the user wants.
const CHECKING_TIME: Duration = Duration::from_secs(1);

#[cfg(test)]
pub(crate) type Types = (Played, Gaps, Outings, Refuted);

#[derive(Deserialize)]
pub(crate) struct Filter {
    /// In place of the user's own games.
    collection: Option<String>,
    player: Option<String>,
    fen: Option<String>,
    /// Only the games that ended so.
    ending: Option<Ending>,
    #[serde(default)]
    offset: usize,
}

impl Filter {
    fn games(&self) -> Games {
        let mut games = Games { player: self.player.clone(), ..Games::default() };
        games.query.scope = self.collection.clone().map_or(Scope::Own, Scope::Collection);
        games.query.limit = self.collection.as_ref().map(|_| MOST_COUNTED);
        games
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoirePlayed")]
pub(crate) struct Played {
    r#move: PlayedMove,
    games: u64,
}

pub(super) async fn played(
    State(app): Shared,
    Path(side): Path<Color>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<Played>>> {
    let position = filter.fen.as_deref().map_or(Ok(Position::START), read_position)?;
    let moves = blocking(move || Ok(filter.games().moves_from(&app.store()?, side, &position)?)).await?;
    Ok(Json(
        moves
            .into_iter()
            .map(|(mv, games)| Played { r#move: PlayedMove::new(&position, mv), games })
            .collect(),
    ))
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireGaps")]
pub(crate) struct Gaps {
    gaps: Vec<Gap>,
    /// How many games were counted, if not all were.
    sample: Option<u64>,
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireGap")]
struct Gap {
    route: Route,
    games: u64,
    of: u64,
}

pub(super) async fn gaps(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Gaps>> {
    blocking(move || {
        let (store, games) = (app.store()?, filter.games());
        let (gaps, page) = shelf.get(&store, side)?.lines().gaps(&store, &games, MOST_GAPS)?;
        let gaps = gaps.iter().map(|gap| Gap { route: Route::from(&gap.line), games: gap.games, of: gap.of });
        Ok(Json(Gaps { gaps: gaps.collect(), sample: games.query.limit.filter(|&most| most < page.total) }))
    })
    .await
}

/// How a game's stay in the repertoire ended.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "RepertoireEnding")]
enum Ending {
    Player,
    Opponent,
    /// The line ran out, or the game did.
    End,
}

impl Ending {
    fn of(outing: &Outing, side: Color) -> Self {
        match outing.departure.as_ref().filter(|departure| !departure.expected.is_empty()) {
            Some(departure) if departure.position.turn() == side => Self::Player,
            Some(_) => Self::Opponent,
            None => Self::End,
        }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireOutings")]
pub(crate) struct Outings {
    /// Left by the player, left by the opponent, and followed to the end.
    counts: [usize; 3],
    games: Vec<OutingView>,
    /// The offset of the next page.
    next: Option<usize>,
    similar: Vec<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireOuting")]
struct OutingView {
    game: Summary,
    ending: Ending,
    departure: Option<DepartureView>,
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireDeparture")]
struct DepartureView {
    ply: usize,
    played: PlayedMove,
    expected: Vec<String>,
    /// The repertoire's way to the position before it.
    route: Route,
}

pub(super) async fn outings(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    Query(filter): Query<Filter>,
) -> Answer<Json<Outings>> {
    blocking(move || {
        let (store, mut games) = (app.store()?, filter.games());
        games.query.order = Order::Date;
        let repertoire = shelf.get(&store, side)?;
        let (mut all, page) = repertoire.lines().outings(&store, &games)?;
        let count = |ending| all.iter().filter(|outing| Ending::of(outing, side) == ending).count();
        let counts = [Ending::Player, Ending::Opponent, Ending::End].map(count);
        all.retain(|outing| filter.ending.is_none_or(|ending| Ending::of(outing, side) == ending));
        let departure = |&Departure { ply, position, played, ref expected, .. }: &Departure| {
            let mut way = repertoire.lines().way_through(&position, played);
            way.undo();
            let expected = expected.iter().map(|&mv| position.san(mv).to_string()).collect();
            DepartureView {
                ply,
                played: PlayedMove::new(&position, played),
                expected,
                route: Route::from(&way),
            }
        };
        let view = |outing: &Outing| OutingView {
            game: outing.game.clone(),
            ending: Ending::of(outing, side),
            departure: outing.departure.as_ref().map(departure),
        };
        Ok(Json(Outings {
            counts,
            games: all.iter().skip(filter.offset).take(GAMES_ON_A_PAGE).map(view).collect(),
            next: filter.offset.checked_add(GAMES_ON_A_PAGE).filter(|&next| next < all.len()),
            similar: page.similar_players,
        }))
    })
    .await
}

/// Has the engine check some of those moves that it has not.
pub(crate) fn check_some(app: &App, store: &mut Store, moves: &[(Position, Move)]) -> Answer<()> {
    let (_permit, due) = (app.permit()?, unchecked(store, moves, 0)?);
    let (mut searcher, start) = (Searcher::new(), Instant::now());
    for (position, mv) in due.into_iter().take_while(|_| start.elapsed() < CHECKING_TIME) {
        store.keep_move_check(&position, mv, &check_move(&mut searcher, &position, mv, DEFAULT_NODES))?;
    }
    Ok(())
}

#[derive(Serialize, TS)]
#[ts(rename = "RepertoireRefuted")]
pub(crate) struct Refuted {
    faults: Vec<(Route, Fault)>,
    moves: usize,
    unchecked: usize,
}

/// A POST first checks some more moves.
pub(super) async fn refuted(
    State(app): Shared,
    Extension(shelf): Extension<Shelf>,
    Path(side): Path<Color>,
    method: Method,
) -> Answer<Json<Refuted>> {
    blocking(move || {
        let mut store = app.store()?;
        let repertoire = shelf.get(&store, side)?;
        if method == Method::POST {
            check_some(&app, &mut store, &repertoire.lines().own_moves())?;
        }
        let (faults, unchecked) = repertoire.refuted(&store)?;
        let faults = faults.into_iter().take(MOST_FAULTS).map(|(line, fault)| (Route::from(&line), fault));
        let moves = repertoire.lines().own_stops().map(|stop| stop.moves.len()).sum();
        Ok(Json(Refuted { faults: faults.collect(), moves, unchecked }))
    })
    .await
}
