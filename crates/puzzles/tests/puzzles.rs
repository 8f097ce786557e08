//! The shipped puzzles, and making, importing, picking and rating.

use std::collections::HashSet;
use std::io::Cursor;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use ferz_formats::Input;
use ferz_puzzles::*;
use ferz_store::Store;
use tempfile::TempDir;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
const FORK: &str = "q3k3/8/8/3N4/8/8/4P2p/4K3 b - - 0 1,h2h1n d5c7 e8d7 c7a8";
const MATE: &str = "6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8";

fn new_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path().join("games.sqlite")).unwrap();
    (folder, store)
}

fn two_puzzles() -> String {
    format!(
        "{HEADER}\nAAAAA,{FORK},1200,80,90,9,endgame fork short newTheme,url,\nBBBBB,{MATE},2400,80,90,9,mate mateIn1,url,\n"
    )
}

/// The counts of added, known and bad, and each fault with its line.
fn read(store: &mut Store, bytes: &[u8]) -> Result<([usize; 3], Vec<String>), CsvError> {
    let (mut tally, mut faults) = (Imported::default(), Vec::new());
    import(store, Input::new("test", Cursor::new(bytes.to_vec())), &mut tally, |line, fault| {
        faults.extend(fault.map(|fault| format!("{line}: {fault}")));
        ControlFlow::Continue(())
    })?;
    Ok(([tally.added, tally.known, tally.bad], faults))
}

fn names(store: &Store, choice: &Choice, rating: i32) -> Option<String> {
    pick(store, choice, rating).unwrap().map(|puzzle| puzzle.id)
}

#[test]
fn five_thousand_different_puzzles_are_shipped_in_under_a_megabyte() {
    let file = include_str!("../data/shipped.csv");
    assert!(file.len() < 1_000_000 && shipped().len() >= 5000);
    assert_eq!(shipped().len(), file.lines().count() - 1);
    assert_eq!(shipped().iter().map(Puzzle::position).collect::<HashSet<_>>().len(), shipped().len());
    use Theme::*;
    for theme in
        [MateIn1, MateIn2, MateIn3, MateIn4, Long, VeryLong, Fork, Pin, Skewer, Sacrifice, Opening, Endgame]
    {
        assert!(shipped().iter().filter(|puzzle| puzzle.themes.contains(theme)).count() >= 20, "{theme}");
    }
}

#[test]
fn the_shipped_themes_are_those_that_ferz_would_give_today() {
    for puzzle in shipped().iter().step_by(50) {
        assert_eq!(puzzle.themes, puzzle.fresh_themes(), "run the example `ship`: {}", puzzle.csv());
    }
}

#[test]
fn a_game_against_itself_follows_from_its_number() {
    let stop = AtomicBool::new(false);
    let mut games = SelfPlay::new(&stop);
    let (number, found) = (1..)
        .map(|number| (number, games.puzzles(number).unwrap()))
        .find(|(_, found)| !found.is_empty())
        .unwrap();
    assert_eq!(games.puzzles(number).unwrap(), found);
}

#[test]
fn a_game_gives_its_one_clear_chance_and_is_searched_once() {
    let ((_folder, mut store), stop) = (new_store(), AtomicBool::new(false));
    let mut finder = Finder::new(8000, &stop);
    let game =
        "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0".parse().unwrap();
    let made = make(&mut store, &mut finder, &game).unwrap();
    let mate = made.puzzles.last().unwrap();
    assert_eq!(format!("{:?}", mate.solution), "[c4f7, e8e7, c3d5]");
    assert!(
        [Theme::MateIn2, Theme::AttackingF2F7, Theme::Opening]
            .iter()
            .all(|&theme| mate.themes.contains(theme))
    );

    // Either rook mates, so there is no one solution.
    let two_ways = "[FEN \"6k1/5ppp/8/8/8/8/1r1r1PPP/R1R3K1 b - - 0 1\"] 1... Rxf2 *".parse().unwrap();
    assert_eq!(make(&mut store, &mut finder, &two_ways).unwrap().puzzles, []);

    stop.store(true, std::sync::atomic::Ordering::Relaxed);
    let again = make(&mut store, &mut finder, &game).unwrap();
    assert_eq!((again.puzzles, again.added), (made.puzzles, 0));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (_folder, mut store) = new_store();
    let text = two_puzzles();
    assert_eq!(read(&mut store, text.as_bytes()).unwrap().0, [2, 0, 0]);
    let fork = find(&store, "AAAAA").unwrap().unwrap();
    assert_eq!(fork.csv(), format!("AAAAA,{FORK},1200,endgame fork short"));
    assert_eq!(fork.position().to_string(), "q3k3/8/8/3N4/8/8/4P3/4K2n w - - 0 2");

    let utf16 =
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted = format!("\"{}\"", text.trim().replace(',', "\";\"").replace('\n', "\"\r\""));
    let headless = text.split_once('\n').unwrap().1;
    for variant in [
        utf16,
        quoted.into_bytes(),
        headless.into(),
        format!("\u{feff}My puzzles\n{text}\n{HEADER}\n").into(),
    ] {
        assert_eq!(read(&mut store, &variant).unwrap(), ([0, 2, 0], vec![]));
    }
}

#[test]
fn a_bad_line_is_named_and_spoils_only_itself() {
    let (_folder, mut store) = new_store();
    let long = "x".repeat(100_000);
    let lines = [
        "FEN,Moves,Rating",
        "8/8 w,e2e4 e7e5,1",
        &format!("{FORK} a1a2,1"),
        &format!("{MATE},\"1,600\""),
        MATE,
        &long,
    ];
    let text = format!("{}\r\n{FORK} d7c8,1\n{MATE},\n", lines.join("\r\n"));
    let (counts, faults) = read(&mut store, text.as_bytes()).unwrap();
    assert_eq!(counts, [1, 0, 6]);
    let causes = [
        "2: the FEN",
        "3: `a1a2`",
        "4: the rating",
        "5: the line has too few",
        "6: the line is longer",
        "7: the moves",
    ];
    assert!(faults.iter().zip(causes).all(|(fault, cause)| fault.starts_with(cause)), "{faults:?}");
    let only = Choice { source: Some(PuzzleSource::Imported), ..Choice::default() };
    assert!(pick(&store, &only, 0).unwrap().unwrap().themes.contains(Theme::BackRankMate));

    assert!(matches!(read(&mut store, b"1. e4 e5 *"), Err(CsvError::NotPuzzles)));
    assert!(matches!(read(&mut store, HEADER.as_bytes()), Err(CsvError::Empty)));
}

#[test]
fn two_files_may_use_one_name() {
    let (_folder, mut store) = new_store();
    let text = format!("PuzzleId,FEN,Moves\n1,{FORK}\n1,{MATE}\n");
    assert_eq!(read(&mut store, text.as_bytes()).unwrap().0, [2, 0, 0]);
    assert_eq!(read(&mut store, text.as_bytes()).unwrap().0, [0, 2, 0]);
    assert_eq!(Catalogue::of(&store, None).unwrap().sources[1], (PuzzleSource::Imported, 2));

    // Neither a card nor a shipped puzzle is taken for the next puzzle of its name.
    let card = find(&store, "1").unwrap().unwrap().card();
    store.remove_puzzles(PuzzleSource::Imported).unwrap();
    let own = &shipped()[0];
    read(&mut store, format!("PuzzleId,FEN,Moves\n1,{MATE}\n{},{FORK}\n", own.id).as_bytes()).unwrap();
    assert_eq!(find_by_card(&store, &card).unwrap(), None);
    assert_eq!(find(&store, &own.id).unwrap().as_ref(), Some(own));
}

#[test]
fn a_pick_has_the_theme_is_near_the_rating_and_is_new_while_any_is() {
    let (_folder, mut store) = new_store();
    for seed in 0..10 {
        let choice =
            Choice { theme: Some(Theme::Fork), seed: Some(seed), harder_by: 200, ..Choice::default() };
        let puzzle = pick(&store, &choice, 1100).unwrap().unwrap();
        assert!(
            puzzle.themes.contains(Theme::Fork) && puzzle.rating.abs_diff(1300) <= 125,
            "{}",
            puzzle.csv()
        );
    }
    read(&mut store, two_puzzles().as_bytes()).unwrap();
    let mut choice = Choice { source: Some(PuzzleSource::Imported), ..Choice::default() };
    assert_eq!([1500, 2000].map(|rating| names(&store, &choice, rating).unwrap()), ["AAAAA", "BBBBB"]);
    let fork = find(&store, "AAAAA").unwrap().unwrap();
    attempt(&mut store, &fork, true).unwrap();
    assert_eq!(names(&store, &choice, 1200).unwrap(), "BBBBB");
    (choice.theme, choice.except) = (Some(Theme::Fork), Some("AAAAA".into()));
    assert_eq!(names(&store, &choice, 3000).unwrap(), "AAAAA");
    choice.theme = Some(Theme::Pin);
    assert_eq!(names(&store, &choice, 1500), None);
}

#[test]
fn only_the_first_attempt_is_rated() {
    let (_folder, mut store) = new_store();
    read(&mut store, two_puzzles().as_bytes()).unwrap();
    let [easy, hard] = ["AAAAA", "BBBBB"].map(|id| find(&store, id).unwrap().unwrap());
    assert!(attempt(&mut store, &easy, false).unwrap());
    assert!(!attempt(&mut store, &easy, true).unwrap());
    // By Glickman's formulas, for 1500 ± 350 losing to 1200 ± 80.
    let solver = Solver::of(&store).unwrap();
    assert_eq!((solver.rating, solver.deviation, solver.attempted, solver.solved), (1118, 285, 1, 0));
    attempt(&mut store, &hard, true).unwrap();
    assert!(Solver::of(&store).unwrap().latest[1].2 > 400);
}

/// Prints the table of docs/design/puzzles.md.
#[test]
#[ignore = "needs suites/lichess-puzzles.csv"]
fn themes_mostly_agree_with_lichess() {
    let data = std::env::var("FERZ_TEST_DATA").unwrap_or("../../../shared/data".into());
    let file = Input::open(format!("{data}/suites/lichess-puzzles.csv")).unwrap();
    let mut reader = CsvReader::new(file, PuzzleSource::Imported);
    let puzzles = std::iter::from_fn(|| reader.next_puzzle().unwrap()).map(Result::unwrap);
    let pairs: Vec<_> = puzzles.map(|puzzle| (puzzle.themes, puzzle.fresh_themes())).collect();
    assert_eq!(pairs.len(), 5000);
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::DiscoveredCheck) {
        let count = |test: fn(bool, bool) -> bool| {
            pairs.iter().filter(|(theirs, ours)| test(theirs.contains(theme), ours.contains(theme))).count()
        };
        let (theirs, ours, both) =
            (count(|theirs, _| theirs), count(|_, ours| ours), count(|theirs, ours| theirs && ours));
        if ours > 0 {
            println!("{theme:18} lichess {theirs:4}, Ferz {ours:4}, both {both:4}");
            assert!(both * 3 > ours * 2 && both * 10 > theirs * 9, "{theme}");
        }
    }
}
