//! Reviews that are kept, and what is counted from them.

use ferz_chess::{Color, Position};
use ferz_formats::pgn::Game;
use ferz_insights::{Figure, Insights, Reviewer, Selection, Speed, Survey, Whose, kept};
use ferz_store::cards::{CardKind, Day, Deck};
use ferz_store::profile::Profiles;
use ferz_store::{Edit, GameId, Import, MoveRecord, Record, Source, Store};
use tempfile::TempDir;

/// Black allows a mate at ply 6.
const MATED: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
/// White is a queen up at ply 5, gives hers back at ply 7, and loses.
const SQUANDERED: &str = "1. e4 e5 2. Nf3 Qg5 3. Nxg5 d6 4. Qg4 Bxg4 0-1";

struct Desk {
    store: Store,
    games: u32,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut store = Store::open(folder.path().join("games.sqlite")).unwrap();
        store.add_own_name("ada").unwrap();
        Self { store, games: 0, folder }
    }

    /// Adds a game of Ada's, a day later than the last.
    fn add(&mut self, side: Color, moves: &str) -> GameId {
        self.games += 1;
        let (own, other, day) = (side.pick("White", "Black"), side.pick("Black", "White"), self.games);
        let tags = format!(
            "[{own} \"Ada\"] [{other} \"Rival {day}\"] [Date \"2024.01.{day:02}\"] [TimeControl \"300\"]"
        );
        let game: Game = format!("{tags}\n\n{moves}").parse().unwrap();
        self.store.import(&[Import::new(&game)]).unwrap()[0].id
    }

    fn survey(&mut self) -> Survey {
        Survey::of(&mut self.store, &Whose::Own).unwrap()
    }

    fn review(&mut self, limit: Option<usize>) -> usize {
        let mut reviewer = quick_reviewer();
        reviewer.limit = limit;
        reviewer.run(&mut self.store, |_| true).unwrap().reviewed
    }

    fn cards(&self) -> u32 {
        self.store.card_counts(Deck { kind: CardKind::Mistake, side: None }, Day(0)).unwrap().new
    }

    fn edit(&mut self, id: GameId, change: impl FnOnce(&mut Game)) {
        let board = self.store.board_of(id, Color::White).unwrap();
        let mut game = board.game.clone();
        change(&mut game);
        self.store.edit_board(&board, &game, Edit::default()).unwrap();
    }
}

fn quick_reviewer() -> Reviewer {
    let mut reviewer = Reviewer::default();
    (reviewer.nodes, reviewer.jobs) = (500, 2);
    reviewer
}

#[test]
fn the_newest_are_reviewed_first_and_none_twice() {
    let mut desk = Desk::new();
    let ids = [(); 3].map(|()| desk.add(Color::Black, MATED));
    assert_eq!(desk.review(Some(2)), 2);
    assert_eq!(desk.survey().waiting, [ids[0]]);
    assert_eq!((desk.review(None), desk.review(None)), (1, 0));
    let mut deeper = quick_reviewer();
    (deeper.nodes, deeper.deepens) = (600, true);
    assert_eq!([(); 2].map(|()| deeper.run(&mut desk.store, |_| true).unwrap().reviewed), [3, 0]);
    let review = kept(&desk.store, ids[0], &desk.store.pgn(ids[0]).unwrap()).unwrap().unwrap();
    assert_eq!(review.moves[5].reason.as_deref(), Some("Allows mate in 1: 4. Qxf7#."));
}

#[test]
fn a_review_outlasts_a_change_of_tags_and_not_one_of_moves() {
    let mut desk = Desk::new();
    let id = desk.add(Color::White, SQUANDERED);
    desk.review(None);
    assert!(desk.cards() > 0);
    desk.edit(id, |game| game.set_tag("TimeControl", "60"));
    let mut bullet = Selection::default();
    bullet.speed = Some(Speed::Bullet);
    assert_eq!(desk.survey().insights(bullet).games, 1);

    desk.edit(id, |game| _ = game.push(game.positions().last().unwrap().parse_san("a3").unwrap()).unwrap());
    assert!(kept(&desk.store, id, &desk.store.pgn(id).unwrap()).unwrap().is_none());
    assert_eq!((desk.survey().waiting, desk.cards()), (vec![id], 0));
}

#[test]
fn cards_follow_the_users_names() {
    let mut desk = Desk::new();
    desk.add(Color::Black, MATED);
    desk.review(None);
    assert_eq!(desk.cards(), 1);
    desk.store.remove_own_name("ADA").unwrap();
    assert_eq!((desk.survey().candidates, desk.cards()), (vec!["Ada".into(), "Rival 1".into()], 0));
    desk.store.add_own_name("Ada").unwrap();
    assert_eq!((desk.survey().reviewed(), desk.cards()), (1, 1));
}

#[test]
fn a_game_against_ferz_is_the_users_under_any_name() {
    let (mut desk, mut record) = (Desk::new(), Record::new(Source::Play, Position::START));
    (record.white, record.black) = ("Ferz 1200".into(), "Bob".into());
    let id = desk.store.save(&mut record).unwrap();
    assert_eq!(desk.store.own_names().unwrap().side(&desk.store.summary(id).unwrap()), Some(Color::Black));
}

fn figures(insights: &Insights) -> Vec<&Figure> {
    let records =
        insights.overall.iter().chain(&insights.colours).chain(&insights.speeds).chain(&insights.openings);
    let records =
        records.chain(insights.trend.iter().map(|period| &period.record)).map(|record| &record.figure);
    let slips = insights.tactics.iter().flat_map(|row| [&row.allowed.figure, &row.missed.figure]);
    let chances =
        insights.won.iter().chain(&insights.lost).flat_map(|one| [&one.reached.figure, &one.turned]);
    let stretches = insights.phases.iter().chain(&insights.clock).map(|stretch| &stretch.figure);
    records
        .chain(slips)
        .chain(chances)
        .chain(stretches)
        .chain(insights.advice.iter().map(|advice| &advice.figure))
        .collect()
}

#[test]
fn figures_count_the_games_that_they_open_and_need_enough_of_them() {
    let mut desk = Desk::new();
    (0..11).for_each(|_| _ = desk.add(Color::Black, MATED));
    (0..5).for_each(|_| _ = desk.add(Color::White, SQUANDERED));
    desk.add(Color::White, MATED);
    desk.review(None);
    let (survey, mut selection) = (desk.survey(), Selection::default());
    let insights = survey.insights(selection);

    let overall = insights.overall.as_ref().unwrap();
    assert_eq!((overall.wins, overall.losses, overall.score), (1, 16, Some(5.9)));
    assert_eq!(insights.openings.iter().map(|record| record.figure.games).collect::<Vec<_>>(), [11, 5]);
    assert_eq!((insights.phases.len(), insights.phases[0].moves, insights.trend.len()), (1, 57, 3));
    let won = insights.won.as_ref().unwrap();
    assert_eq!((won.reached.figure.games, won.turned.games), (6, 5));
    let topics: Vec<_> = insights.advice.iter().map(|advice| advice.figure.topic.as_str()).collect();
    assert_eq!(topics, ["allowed:mate", "unconverted", "allowed:hanging_piece"]);
    assert!(insights.to_string().contains("You stood to win 6 games, and did not win 5 of them."));

    for figure in figures(&insights) {
        assert_eq!(
            survey.evidence(selection, &figure.topic).map_or(0, |(_, games)| games.len()),
            figure.games
        );
        assert!(figure.title.try_text(ferz_locale::Language::Russian).is_ok(), "{figure:?}");
    }
    let first_ply = |topic| survey.evidence(selection, topic).unwrap().1[0].ply;
    assert_eq!(["allowed:mate", "unconverted"].map(first_ply), [Some(6), Some(7)]);
    selection.last = Some(4);
    assert!(figures(&survey.insights(selection)).is_empty());
}

#[test]
fn it_pauses_for_a_move_in_another_profile() {
    let mut desk = Desk::new();
    desk.add(Color::Black, MATED);
    let profiles = Profiles::beside(desk.folder.path().join("games.sqlite"));
    let (other, mut record) = (profiles.add("Bob").unwrap(), Record::new(Source::Play, Position::START));
    record.moves.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
    let mut reviewer = Reviewer::default();
    // This search never ends by itself.
    (reviewer.nodes, reviewer.yields_to) = (u64::MAX / 8, Some(profiles));
    let mut was_yielding = Vec::new();
    let progress = reviewer.run(&mut desk.store, |progress| {
        was_yielding.push(progress.is_yielding);
        was_yielding.len() == 1 && other.open().unwrap().save(&mut record).is_ok()
    });
    assert_eq!((was_yielding, progress.unwrap().left), (vec![false, true], 1));
}
