//! The queue and its schedule, through changes of date and of time zone.

use ferz_chess::{Color, Game};
use ferz_practice::{Agenda, Dialogue, Grade, Selection, answer, day_at, next};
use ferz_store::cards::{Card, CardKind, CardSource, Day, StoredCard};
use ferz_store::{Discardable, Import, Store};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use tempfile::TempDir;

const DAY: i32 = 20_000;
const WHITE: CardSource = CardSource::Repertoire(Color::White);

struct Pupil {
    store: Store,
    selection: Selection,
    _folder: TempDir,
}

impl Pupil {
    fn of(kind: Option<CardKind>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path().join("games.sqlite")).unwrap();
        Self { store, selection: Selection { kind, ..Selection::default() }, _folder: folder }
    }

    fn agenda(&self, day: i32) -> Agenda {
        Agenda::of(&self.store, self.selection, Day(day)).unwrap()
    }

    fn next(&mut self, day: i32) -> Option<StoredCard> {
        let agenda = self.agenda(day);
        next(&mut self.store, &agenda).unwrap()
    }

    /// Answers the next card, and gives its key and the days until it comes again.
    fn answers(&mut self, day: i32, grade: Grade) -> (String, u32) {
        let card = self.next(day).unwrap();
        (card.card.key, answer(&mut self.store, card.id, card.answers, grade, Day(day)).unwrap().unwrap())
    }
}

/// After each of White's first moves, Black is to play `a6`. Later ones are the newer.
fn mistakes(count: usize) -> Vec<Card> {
    let card = |(number, first)| {
        let mut lead = Game::default();
        lead.play(first).unwrap();
        let line = vec![lead.position().parse_san("a6").unwrap()];
        let mut card = Card::new(CardKind::Mistake, format!("m{number}"), lead, line);
        card.priority = number;
        card
    };
    (0..).zip(Game::default().position().legal_moves()).take(count).map(card).collect()
}

fn opening(san: &str) -> Card {
    Card::new(CardKind::Repertoire, "start", Game::default(), vec![Game::default().play_san(san).unwrap()])
}

fn day_in(hours: i8, moment: &str) -> i32 {
    let zone = TimeZone::fixed(Offset::from_hours(hours).unwrap());
    day_at(&moment.parse::<Timestamp>().unwrap().to_zoned_datetime(zone)).0
}

#[test]
fn a_day_has_ten_new_mistakes_the_newest_first_and_a_failed_one_comes_last() {
    let mut pupil = Pupil::of(Some(CardKind::Mistake));
    pupil.store.put_cards(&mistakes(15)).unwrap();
    assert_eq!((pupil.agenda(DAY).left, pupil.agenda(DAY).shares[0].waiting), (10, 5));
    assert_eq!(pupil.answers(DAY, Grade::Failed), ("m14".into(), 0));
    assert_eq!(pupil.answers(DAY, Grade::Helped), ("m13".into(), 1));
    for number in (5..13).rev() {
        assert_eq!(pupil.answers(DAY, Grade::Solved), (format!("m{number}"), 2));
    }
    assert_eq!(pupil.answers(DAY, Grade::Solved), ("m14".into(), 1));
    assert_eq!(
        (pupil.next(DAY), pupil.agenda(DAY).done, pupil.agenda(DAY).next_in_days),
        (None, 10, Some(1))
    );

    pupil.store = Store::open(pupil.store.path()).unwrap();
    assert_eq!([DAY, DAY + 1, DAY + 2].map(|day| pupil.agenda(day).left), [0, 2 + 5, 10 + 5]);
    pupil.selection.more = pupil.agenda(DAY).more;
    assert_eq!(pupil.agenda(DAY).left, 5);
}

#[test]
fn intervals_grow_and_an_answer_sent_twice_counts_once() {
    let (mut pupil, mut day, mut intervals) = (Pupil::of(Some(CardKind::Repertoire)), DAY, Vec::new());
    pupil.store.put_cards(&[opening("e4")]).unwrap();
    for _ in 0..4 {
        let card = pupil.next(day).unwrap();
        let days = pupil.answers(day, Grade::Solved).1;
        assert_eq!(
            answer(&mut pupil.store, card.id, card.answers, Grade::Failed, Day(day)).unwrap(),
            Some(days)
        );
        day += days.cast_signed();
        assert_eq!(pupil.next(day - 1), None);
        intervals.push(days);
    }
    assert!(intervals[0] == 2 && intervals.is_sorted_by(|short, long| 3 * short < *long), "{intervals:?}");
}

#[test]
fn flying_west_over_midnight_brings_no_second_helping_and_loses_no_card() {
    let moment = "2027-03-01T10:30:00Z";
    let [kiribati, london, samoa] = [14, 0, -11].map(|hours| day_in(hours, moment));
    assert_eq!([kiribati, samoa], [london + 1, london - 1]);
    let mut pupil = Pupil::of(Some(CardKind::Mistake));
    pupil.store.put_cards(&mistakes(15)).unwrap();
    pupil.answers(kiribati, Grade::Failed);
    (0..9).for_each(|_| drop(pupil.answers(kiribati, Grade::Solved)));
    assert_eq!([london, samoa].map(|day| pupil.agenda(day).left), [1, 1]);
    assert_eq!(pupil.answers(samoa, Grade::Solved), ("m14".into(), 1));
    assert_eq!([samoa, kiribati + 2].map(|day| pupil.agenda(day).left), [0, 10 + 5]);
}

#[test]
fn a_wrong_clock_strands_no_card_and_spoils_no_schedule() {
    let mut pupil = Pupil::of(Some(CardKind::Repertoire));
    pupil.store.put_cards(&[opening("e4")]).unwrap();
    pupil.answers(DAY + 3650, Grade::Solved);
    let days = pupil.answers(DAY, Grade::Solved).1.cast_signed();
    assert!((1..5).contains(&days));

    // A look at the queue in 1970 changes nothing.
    assert!(pupil.next(0).is_some());
    assert_eq!([DAY, DAY + days].map(|day| pupil.agenda(day).left), [0, 1]);
}

#[test]
fn a_card_keeps_its_schedule_when_it_changes_or_goes_and_comes_back() {
    let mut pupil = Pupil::of(Some(CardKind::Repertoire));
    pupil.store.replace_cards(WHITE, &[opening("e4")]).unwrap();
    pupil.answers(DAY, Grade::Solved);
    pupil.store.replace_cards(WHITE, &[]).unwrap();
    assert_eq!(pupil.next(DAY + 9), None);
    pupil.store.replace_cards(WHITE, &[opening("d4")]).unwrap();
    assert_eq!(pupil.next(DAY + 1), None);
    let card = pupil.next(DAY + 2).unwrap();
    assert_eq!((card.answers, card.card), (1, opening("d4")));

    pupil.store.dismiss_card(card.id, true).unwrap();
    pupil.store.replace_cards(WHITE, &[opening("c4")]).unwrap();
    assert_eq!(pupil.next(DAY + 2), None);
    let illegal = Card::new(CardKind::Repertoire, "other", Game::default(), mistakes(1).remove(0).line);
    assert!(pupil.store.put_cards(&[illegal]).is_err());
}

#[test]
fn a_mistake_goes_to_the_trash_with_its_game_and_is_asked_once_for_all_games() {
    let mut pupil = Pupil::of(Some(CardKind::Mistake));
    let game = pupil.store.import(&[Import::new(&"1. a3 h5 *".parse().unwrap())]).unwrap()[0].id;
    let (mut own, mut twin) = (mistakes(1).remove(0), mistakes(1).remove(0));
    (own.game, twin.key) = (Some((game, 2)), "twin".into());
    pupil.store.put_cards(&[own.clone(), twin]).unwrap();
    assert_eq!(pupil.agenda(DAY).left, 1);
    pupil.answers(DAY, Grade::Solved);
    assert_eq!(pupil.next(DAY), None);
    pupil.store.discard(Discardable::Game(game)).unwrap();
    assert_eq!(pupil.next(DAY + 2).unwrap().card.key, "twin");
    pupil.store.restore(Discardable::Game(game)).unwrap();
    assert_eq!(pupil.next(DAY + 2).map(|card| (card.card, card.answers)), Some((own, 1)));
}

#[test]
fn a_newcomer_gets_five_rated_puzzles_and_a_failed_puzzle_comes_to_practice() {
    let mut pupil = Pupil::of(None);
    assert_eq!(pupil.next(DAY), pupil.next(DAY));
    (0..5).for_each(|_| assert_eq!(pupil.answers(DAY, Grade::Solved).1, 8));
    assert_eq!((pupil.next(DAY), pupil.store.attempt_counts().unwrap()), (None, (5, 5)));
    let choice = ferz_puzzles::Choice::default();
    let failed = ferz_puzzles::pick(&pupil.store, &choice, 1500).unwrap().unwrap();
    ferz_puzzles::attempt(&mut pupil.store, &failed, false).unwrap();
    assert_eq!(pupil.answers(DAY + 1, Grade::Solved), (failed.card().key, 2));
}

#[test]
fn a_dialogue_explains_an_illegal_move_and_takes_another_cure_for_a_mistake() {
    let mut pupil = Pupil::of(Some(CardKind::Mistake));
    let lead = Game::new("6k1/5ppp/8/3q4/4PN2/8/5PPP/6K1 w - - 0 1".parse().unwrap());
    let [best, played] = ["exd5", "h3"].map(|san| lead.position().parse_san(san).unwrap());
    let mut card = Card::new(CardKind::Mistake, "queen", lead, vec![best]);
    (card.played, card.title) = (Some(played), "Ben".into());
    pupil.store.put_cards(&[card]).unwrap();
    let mut said = Vec::new();
    let typed = &b"Nf5\nh3\nshow\nNxd5\n"[..];
    Dialogue::new(&mut pupil.store, typed, &mut said).practise(pupil.selection).unwrap();
    let said = String::from_utf8(said).unwrap();
    let mut rest = said.as_str();
    for words in
        ["against Ben", "You played h3", "knight", "h3 is not it", "1. exd5", "today", "good too", "1 done"]
    {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("{words}: {said}")).1;
    }
}
