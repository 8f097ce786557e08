//! Syncs with a mock of each service.

mod mock;

use std::path::Path;

use ferz_formats::pgn::{AnyGame, Reader};
use ferz_store::{GameId, Import, Query, Store};
use ferz_sync::Service::{ChessCom, Lichess};
use ferz_sync::{Account, Client, Error, Progress, Service, Token};
use tempfile::TempDir;

use self::mock::{Fault, Mock};

const SECRET: &str = "lip_notarealtoken";

/// Ada's games against `Rival N`, three in each month.
fn games(numbers: std::ops::Range<usize>) -> String {
    let game = |number| {
        let date = format!("2024.{:02}.01", 1 + number / 3);
        format!(
            "[Event \"?\"]\n[Date \"{date}\"]\n[White \"Ada\"]\n[Black \"Rival {number}\"]\n\n1. e4 e5 1-0\n\n"
        )
    };
    numbers.map(game).collect()
}

struct Trial {
    mock: Mock,
    client: Client,
    store: Store,
    folder: TempDir,
}

impl Trial {
    fn with(pgn: &str) -> Self {
        let (mock, folder, mut client) = (Mock::of(pgn), TempDir::new().unwrap(), Client::default());
        client.server = Some(mock.address.parse().unwrap());
        Self { store: Store::open(folder.path().join("games.sqlite")).unwrap(), mock, client, folder }
    }

    fn sync_while(
        &mut self,
        service: Service,
        name: &str,
        goes_on: impl FnMut(&Progress) -> bool,
    ) -> Result<Progress, Error> {
        self.client.sync(&mut self.store, &Account::new(service, name)?, goes_on)
    }

    fn sync(&mut self, service: Service) -> Result<Progress, Error> {
        self.sync_while(service, "Ada", |_| true)
    }

    /// The number of each stored game's rival.
    fn rivals(&self) -> Vec<usize> {
        let games = self.store.find(&Query::default()).unwrap().games;
        let mut rivals: Vec<_> =
            games.iter().filter_map(|game| game.black.strip_prefix("Rival ")?.parse().ok()).collect();
        rivals.sort_unstable();
        rivals
    }
}

#[test]
fn a_second_sync_fetches_only_what_is_new_and_a_deleted_game_stays_away() {
    for service in [Lichess, ChessCom] {
        let mut trial = Trial::with(&games(0..14));
        assert_eq!(trial.sync(service).unwrap().imported, 14);
        assert_eq!(trial.store.own_names().unwrap().names(), ["Ada"]);
        assert!(trial.mock.site().requests.iter().all(|request| request.contains("user-agent: ferz/")));

        let newest = trial
            .store
            .find(&Query::default())
            .unwrap()
            .games
            .into_iter()
            .find(|game| game.black == "Rival 13");
        trial.store.delete(newest.unwrap().id).unwrap();
        trial.mock.add(&games(14..16));
        trial.mock.site().sent = 0;
        assert_eq!(trial.sync_while(service, "ADA", |_| true).unwrap().imported, 2);
        assert!(trial.mock.site().sent <= 4, "{service}");
        assert_eq!(trial.rivals(), (0..16).filter(|&number| number != 13).collect::<Vec<_>>());
        assert_eq!(trial.store.accounts().unwrap().len(), 1);
        trial.client.starts_over = true;
        assert_eq!(trial.sync(service).unwrap().imported, 1);
    }
}

#[test]
fn a_stream_that_is_cut_anywhere_leaves_no_gap() {
    for lines in 1..6 {
        for fault in [Fault::Cut, Fault::Short] {
            let mut trial = Trial::with(&games(0..7));
            trial.mock.spoil("/games/user", fault(lines));
            trial.mock.spoil("/games/user", Fault::Status(502, String::new()));
            assert_eq!(trial.sync(Lichess), Err(Error::Status(Lichess, 502)));
            assert_eq!(trial.rivals(), (7 - lines..7).collect::<Vec<_>>());
            trial.mock.add(&games(7..12));
            trial.mock.spoil("/games/user", fault(lines));
            trial.sync(Lichess).unwrap();
            assert_eq!(trial.rivals(), (0..12).collect::<Vec<_>>());
        }
    }
}

#[test]
fn an_empty_answer_closes_no_gap() {
    let mut trial = Trial::with(&games(0..7));
    trial.mock.spoil("/games/user", Fault::Short(2));
    trial.mock.spoil("/games/user", Fault::Short(0));
    assert!(matches!(trial.sync(Lichess), Err(Error::BrokenOff(..))));
    assert_eq!(trial.sync(Lichess).unwrap().imported, 5);
}

#[test]
fn a_silent_server_does_not_keep_a_sync_from_stopping() {
    let mut trial = Trial::with(&games(0..9));
    trial.mock.spoil("/games/user", Fault::Stall(4));
    assert_eq!(trial.sync_while(Lichess, "Ada", |progress| progress.imported < 4), Err(Error::Stopped));
    assert_eq!(trial.store.accounts().unwrap()[0].completed, None);
    assert_eq!(trial.sync(Lichess).unwrap().imported, 5);
}

#[test]
fn a_month_that_fails_comes_with_the_next_sync() {
    for fault in [Fault::Cut(0), Fault::Body("<html>"), Fault::Status(404, String::new())] {
        let mut trial = Trial::with(&games(0..15));
        trial.mock.spoil("2024/02", fault);
        assert!(trial.sync(ChessCom).is_err());
        assert_eq!(trial.rivals(), (0..3).chain(6..15).collect::<Vec<_>>());
        trial.sync(ChessCom).unwrap();
        assert_eq!(trial.rivals(), (0..15).collect::<Vec<_>>());
    }
}

#[test]
fn a_game_in_progress_comes_once_it_is_over() {
    for service in [Lichess, ChessCom] {
        let mut trial = Trial::with(&games(0..6));
        trial.mock.site().games[1].status = "started";
        assert_eq!(trial.sync(service).unwrap().in_progress, usize::from(service == Lichess));
        assert_eq!(trial.sync(service).unwrap().imported, 0);
        trial.mock.site().games[1].status = "mate";
        let progress = trial.sync(service).unwrap();
        assert_eq!((progress.imported, progress.in_progress, trial.rivals().len()), (1, 0, 6));
    }
}

#[test]
fn it_waits_when_it_is_told_to_and_gives_up_in_the_end() {
    let mut trial = Trial::with(&games(0..3));
    trial.mock.spoil("/games/user", Fault::Status(429, String::new()));
    let mut wait = None;
    let outcome = trial.sync_while(Lichess, "Ada", |progress| {
        wait = wait.or(progress.waiting);
        wait.is_none()
    });
    assert!(outcome == Err(Error::Stopped) && wait.is_some() && trial.mock.site().requests.len() == 2);

    let limit = || Fault::Status(429, "Retry-After: 0\r\n".into());
    (0..5).for_each(|_| trial.mock.spoil("/archives", limit()));
    assert_eq!(trial.sync(ChessCom), Err(Error::Limited(ChessCom)));
    assert_eq!(trial.sync(ChessCom).unwrap().imported, 3);
}

#[test]
fn an_account_that_cannot_be_had_is_named_and_not_remembered() {
    let mut trial = Trial::with(&games(0..3));
    for service in [Lichess, ChessCom] {
        let mut error = |name| trial.sync_while(service, name, |_| true).unwrap_err().to_string();
        assert_eq!(error("nobody"), format!("There is no account “nobody” on {service}."));
        assert_eq!(error("closed"), format!("The account “closed” on {service} has been closed."));
        assert_eq!(error("../ada"), Error::BadName.to_string());
    }
    trial.mock.spoil("/games/user", Fault::Body("<html>Back soon</html>"));
    assert!(matches!(trial.sync(Lichess), Err(Error::Unreadable(..))));
    assert!(
        trial.store.accounts().unwrap().is_empty() && trial.store.own_names().unwrap().names().is_empty()
    );
    assert_eq!(Account::new(Lichess, " https://lichess.org/@/Ada/all").unwrap().name(), "Ada");
}

#[test]
fn https_is_never_spoken_in_the_clear() {
    let mut trial = Trial::with(&games(0..3));
    trial.client.server = Some(trial.mock.address.replace("http:", "https:").parse().unwrap());
    assert!(matches!(trial.sync(Lichess), Err(Error::Unreachable(..))));
    assert!(trial.mock.site().requests.is_empty());
}

#[test]
fn the_token_goes_to_lichess_alone_and_is_neither_shown_nor_stored() {
    let (mut trial, elsewhere) = (Trial::with(&games(0..3)), Mock::of(""));
    trial.client.token = Token::new(SECRET);
    trial.mock.spoil("/games/user", Fault::Status(302, format!("Location: {}/api\r\n", elsewhere.address)));
    assert_eq!(trial.sync(Lichess), Err(Error::Redirected(Lichess)));
    assert!(elsewhere.site().requests.is_empty());
    trial.mock.spoil("/api/user", Fault::Status(401, String::new()));
    assert_eq!(trial.sync(Lichess), Err(Error::TokenRefused));
    trial.mock.spoil(
        "/api/user",
        Fault::Status(301, format!("Location: {}/api/user/ada2\r\n", trial.mock.address)),
    );
    trial.sync(Lichess).unwrap();
    trial.sync(ChessCom).unwrap();

    assert!(
        trial
            .mock
            .site()
            .requests
            .iter()
            .all(|request| request.contains(SECRET) == request.contains(" /api/"))
    );
    assert!(!format!("{:?}", trial.client).contains(SECRET));
    for file in std::fs::read_dir(trial.folder.path()).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(SECRET));
    }
}

#[test]
fn variants_are_kept_and_games_from_a_file_are_not_stored_twice() {
    let crazyhouse = "[Event \"?\"]\n[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0\n\n";
    let antichess = "[Event \"?\"]\n[Variant \"Antichess\"]\n\n1. e3 b5 2. Bxb5 1-0\n\n";
    let mut trial = Trial::with(&format!("{}{crazyhouse}{antichess}", games(0..4)));
    trial.mock.site().games[1].pgn = None;
    trial.mock.site().games[2].status = "aborted";
    let downloaded = AnyGame::parse(&games(0..1).replace("\"?\"", "\"From a file\"")).unwrap();
    trial.store.import(&[Import::new(&downloaded)]).unwrap();
    let Progress { imported, variants, already_stored, unreadable, .. } = trial.sync(Lichess).unwrap();
    assert_eq!((imported, variants, already_stored, unreadable), (3, 2, 1, 1));
    assert!((1..=4).any(|id| trial.store.game(GameId(id)).unwrap().to_string().contains("P@e4")));
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn real_games_arrive_whole_through_a_server_that_misbehaves() {
    let data = std::env::var("FERZ_TEST_DATA").unwrap();
    for (service, file) in [
        (Lichess, "lichess/database-sample.pgn"),
        (ChessCom, "chess-com/api-export.pgn"),
        (ChessCom, "chess-com/site-download.pgn"),
    ] {
        let path = Path::new(&data).join("pgn").join(file);
        let mut trial = Trial::with(&std::fs::read_to_string(&path).unwrap());
        trial.mock.spoil("/games/", Fault::Status(429, "Retry-After: 0\r\n".into()));
        trial.mock.spoil("/games/", Fault::Status(503, String::new()));
        trial.mock.spoil("/games/user", Fault::Cut(100));
        assert_eq!(trial.sync(service), Err(Error::Status(service, 503)));
        trial.sync(service).unwrap();

        let mut wanted: Vec<_> = Reader::open(&path).unwrap().map(|game| game.unwrap().to_string()).collect();
        let stored = trial.store.find(&Query::default()).unwrap().games;
        let mut stored: Vec<_> =
            stored.iter().map(|game| trial.store.game(game.id).unwrap().to_string()).collect();
        wanted.sort();
        stored.sort();
        assert!(stored == wanted, "{file}: {} of {}", stored.len(), wanted.len());
    }
}
