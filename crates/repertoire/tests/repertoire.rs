//! Importing, changing and drilling a repertoire.

use ferz_chess::{Color, Game};
use ferz_formats::{Input, pgn};
use ferz_repertoire::{Draft, Error, Repertoire, Taken};
use ferz_store::Store;
use ferz_store::cards::{CardKind, Day, Deck};
use ferz_store::repertoire::UNDO_STEPS;
use tempfile::TempDir;

const STUDY: &str = r#"[Event "Mine: Nimzo"]
[Site "https://lichess.org/study/abcdefgh/00000001"]
[ChapterName "Nimzo"]
[Odd "Müller \"x\""]

{Why this? [%csl Gd4]} 1. d4 $1 {[%cal Gc2c4,Rg8f6]} Nf6 ({First} 1... d5 2. c4 (2. e4? {Unsound} dxe4 3. f3)) {Between}
(1... -- 2. e4) 2. c4 e6 3. Nc3 Bb4 4. e3 (4. Qc2 d5 5. a3) O-O 5. Bd3 *

[Event "English"]

1. c4 e6 2. Nc3 Nf6 3. d4 *

[Event "From a position, with a cycle"]
[FEN "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"]

2... Nf6 3. Nf3 Ng8 4. Ng1 e6 5. Nc3 *

[Event "A diagram"]
[FEN "8/8/8/3p4/2P5/8/8/8 w - - 0 1"]

{No kings.} *

1. d4 f5 2. g3 (2. g3 {Again} Nf6) *

1. d4 g6 2. e4 *
"#;

struct Desk {
    store: Store,
    _folder: TempDir,
}

fn games(text: &str) -> Vec<pgn::Game> {
    pgn::Reader::new(Input::from_text(text)).keeping(pgn::Keep::Diagrams).map(Result::unwrap).collect()
}

fn line(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split_whitespace().for_each(|san| _ = game.play_san(san).unwrap());
    game
}

impl Desk {
    fn with(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut desk =
            Self { store: Store::open(folder.path().join("games.sqlite")).unwrap(), _folder: folder };
        desk.import(text);
        desk
    }

    fn white(&self) -> Repertoire {
        Repertoire::load(&self.store, Color::White).unwrap()
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let repertoire = self.white();
        let mut draft = repertoire.draft();
        let outcome = change(&mut draft);
        draft.save(&mut self.store).unwrap();
        outcome
    }

    fn import(&mut self, text: &str) -> Vec<Taken> {
        self.change(|draft| games(text).into_iter().map(|game| draft.import(game).unwrap()).collect())
    }

    fn delete(&mut self, moves: &str) {
        let mut line = line(moves);
        let last = line.undo().unwrap();
        self.change(|draft| draft.delete_move(line.position(), last));
    }

    fn undo(&mut self) -> bool {
        self.white().undo(&mut self.store).unwrap().is_some()
    }

    fn after(&self, moves: &str) -> String {
        let position = *line(moves).position();
        Vec::from_iter(
            self.white().lines().moves_at(&position).iter().map(|&mv| position.san(mv).to_string()),
        )
        .join(" ")
    }

    /// Checks that there is a card for each position to remember, and counts them.
    fn cards(&self) -> usize {
        let deck = Deck { kind: CardKind::Repertoire, side: None };
        let cards = self.store.card_counts(deck, Day(0)).unwrap().new as usize;
        assert_eq!(cards, self.white().lines().own_stops().count());
        cards
    }
}

#[test]
fn a_study_is_exported_as_it_was_and_imported_only_once() {
    let mut desk = Desk::with(STUDY);
    let (exported, standing) = (desk.white().to_pgn(), desk.white().standing());
    assert_eq!(exported, String::from_iter(games(STUDY).iter().map(ToString::to_string)));
    assert_eq!([desk.import(STUDY), desk.import(&exported)], [[Taken::Known; 6]; 2]);
    assert_eq!(desk.white().standing(), standing);

    desk.change(|draft| draft.rename_chapter(2, "Renamed"));
    assert_eq!([desk.import(STUDY), desk.import(&desk.white().to_pgn())], [[Taken::Known; 6]; 2]);
    let names = Vec::from_iter(desk.white().chapters().iter().map(|chapter| chapter.name()));
    assert_eq!(names[..2], ["Nimzo", "Renamed"]);
}

#[test]
fn a_later_version_of_a_chapter_adds_only_what_is_new() {
    let mut desk = Desk::with(STUDY);
    let later = STUDY.replace("5. Bd3", "5. Bd3 $5 {New} d5 6. Nf3").replace("Mine: Nimzo", "Ours: Nimzo");
    assert_eq!(desk.import(&later)[..2], [Taken::Merged, Taken::Known]);
    let text = desk.white().to_pgn();
    assert_eq!(["{New}", "$5", "Unsound", "%cal"].map(|part| text.matches(part).count()), [1; 4], "{text}");
    assert_eq!(desk.after("d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5"), "Nf3");
    // Games with the same tags in one file stay apart.
    assert_eq!(desk.import("[Event \"Twin\"]\n\n1. b3 *\n\n[Event \"Twin\"]\n\n1. g3 *"), [Taken::Added; 2]);
}

#[test]
fn transpositions_meet_and_warnings_and_threats_are_not_drilled() {
    let desk = Desk::with(STUDY);
    assert_eq!(desk.after("c4 e6 Nc3 Nf6 d4 Bb4"), "e3 Qc2");
    assert_eq!(desk.after("d4 d5"), "c4");
    assert_eq!(desk.after("d4 d5 e4 dxe4"), "");
    assert_eq!(desk.after("d4 d5 c4"), "Nf6 e6");
    let (white, reached) = (desk.white(), line("d4 d5 c4 e6"));
    let way = white.lines().way_through(reached.position(), reached.position().parse_san("Nc3").unwrap());
    assert_eq!(way.start(), reached.start());
    assert_eq!(desk.cards(), 14);
}

#[test]
fn deleting_a_move_keeps_what_another_order_still_leads_to() {
    let mut desk = Desk::with(STUDY);
    desk.delete("d4 Nf6");
    assert_eq!(desk.after("d4"), "d5 f5 g6");
    assert_eq!(desk.after("c4 e6 Nc3 Nf6 d4 Bb4 Qc2 d5"), "a3");
    desk.delete("c4 e6 Nc3 Nf6 d4 Bb4 e3");
    assert_eq!(desk.after("c4 e6 Nc3 Nf6 d4 Bb4"), "Qc2");
    // What follows the cycle stays, though it was written after the move that goes.
    desk.delete("d4 d5 c4 Nf6");
    assert_eq!([desk.after("d4 d5 c4"), desk.after("d4 d5 c4 e6")], ["e6", "Nc3"]);
    assert_eq!(desk.cards(), 9);
}

#[test]
fn deleting_a_move_keeps_the_notes_of_positions_that_stay_and_makes_no_warning_a_move() {
    let mut desk = Desk::with("1. d4 Nf6 2. c4 e6 {My plan} 3. Nc3 (3. Bh6??) *\n\n1. d4 e6 2. c4 Nf6 *");
    desk.delete("d4 Nf6");
    assert!(desk.white().to_pgn().contains("2. c4 Nf6 {My plan} 3. Nc3"));
    desk.import("1. e4 e5 2. Nf3 (2. Ba6??) *");
    desk.delete("e4 e5 Nf3");
    assert_eq!(desk.after("e4 e5"), "");
}

#[test]
fn every_change_is_undone_and_redone_with_its_cards() {
    let mut desk = Desk::with(STUDY);
    let mut states = Vec::new();
    let changes: [&dyn Fn(&mut Desk); 4] = [
        &|desk| desk.change(|draft| draft.add_line(&line("d4 d5 e4 dxe4 Nc3"), None)),
        &|desk| desk.delete("d4"),
        &|desk| desk.change(|draft| draft.delete_chapter(6)),
        &|desk| _ = desk.change(|draft| draft.add_chapter("New", &line("e4 e5 Nf3"))),
    ];
    for change in changes {
        states.push((desk.white().to_pgn(), desk.cards()));
        change(&mut desk);
    }
    let last = (desk.white().to_pgn(), desk.cards());
    for state in states.iter().rev() {
        assert!(desk.undo());
        assert_eq!(&(desk.white().to_pgn(), desk.cards()), state);
    }
    assert!(desk.undo() && desk.cards() == 0 && !desk.undo());
    while desk.white().redo(&mut desk.store).unwrap().is_some() {}
    assert_eq!((desk.white().to_pgn(), desk.cards()), last);
}

#[test]
fn old_steps_go_and_the_chapters_that_they_made_stay() {
    let mut desk = Desk::with("1. e4 *\n\n1. d4 *");
    (0..UNDO_STEPS + 2).for_each(|number| desk.change(|draft| draft.rename_chapter(1, &number.to_string())));
    while desk.undo() {}
    assert_eq!((desk.white().chapters()[0].name().as_str(), desk.after("").as_str()), ("1", "e4 d4"));
}

#[test]
fn a_change_to_what_has_since_changed_is_refused() {
    let mut desk = Desk::with("1. e4 *");
    let stale = desk.white();
    desk.import("1. d4 *");
    assert!(matches!(stale.undo(&mut desk.store), Err(Error::Changed)));
    assert_eq!(desk.after(""), "e4 d4");
}
