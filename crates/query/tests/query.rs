//! Filters and duplicates, on small games.

use std::num::NonZeroUsize;
use std::str::FromStr;

use ferz_chess::{Color, Position};
use ferz_formats::Input;
use ferz_formats::convert::{Conversion, Target};
use ferz_formats::names::PlayerName;
use ferz_formats::pgn::Game;
use ferz_query::words::{Clues, letters};
use ferz_query::{BadFilter, Date, Dates, Fewest, Filter, Material, Outcome, Pawns, Sieve};

const OPERA: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 \
    9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 \
    17. Rd8# 1-0";

/// `tags` is as in `White=Tal|Round=3`.
fn game(tags: &str, moves: &str) -> String {
    let tags = tags.split('|').filter_map(|tag| tag.split_once('='));
    tags.map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect::<String>() + "\n" + moves + "\n\n"
}

fn opera_before(number: &str) -> String {
    format!("{} *", OPERA.split_once(number).unwrap().0)
}

fn sifted(games: &[String], filter: Filter, dedupe: bool) -> Vec<Game> {
    let (mut sieve, mut out) = (Sieve::new(filter, Conversion::new(Target::Pgn), dedupe), Vec::new());
    sieve.read_pgn(Input::from_text(games.concat()), NonZeroUsize::MIN, &mut out, |_| {}).unwrap();
    sieve.finish(&mut out, |_| {}).unwrap();
    ferz_formats::pgn::Reader::new(Input::from_text(out)).flatten().collect()
}

/// How many are left of two games, which is the same in either order.
fn distinct(one: String, other: String) -> usize {
    let mut games = [one, other];
    let count = sifted(&games, Filter::default(), true).len();
    games.reverse();
    assert_eq!(sifted(&games, Filter::default(), true).len(), count, "{games:?}");
    count
}

fn nearest<T: FromStr<Err = BadFilter> + std::fmt::Debug>(text: &str) -> String {
    let nearest = text.parse::<T>().unwrap_err().nearest;
    nearest.parse::<T>().unwrap();
    nearest
}

#[test]
fn a_bad_filter_is_answered_with_the_nearest_valid_one() {
    for (text, meant) in [
        ("1990-2000", "1990..2000"),
        ("2020..2010", "2010..2020"),
        ("2021.02.30..", "2021.02.28.."),
        ("31.12.1999", "1999.12.31"),
        ("20200115", "2020.01.15"),
        ("..95", "..1995"),
    ] {
        assert_eq!(nearest::<Dates>(text), meant);
    }
    for text in ["KRPKR", "RP v R", "KRPxvKR", "KPR-KR", "KKRPvKRé"] {
        assert_eq!(nearest::<Material>(text), "KRPvKR");
    }
    assert_eq!([nearest::<Pawns>("karlsbad"), nearest::<Pawns>("d4 e9 v no-d")], ["carlsbad", "d4 v no-d"]);
    assert_eq!([nearest::<Outcome>("1:0"), nearest::<Outcome>("drawn")], ["1-0", "draw"]);
    for text in ["", "..", "é", "99999999999", "4294967295.4294967295", "v", "9/9/9/9/9/9/9/9", "0.0.5"] {
        let _ = (
            nearest::<Dates>(text),
            nearest::<Material>(text),
            nearest::<Pawns>(text),
            nearest::<Outcome>(text),
        );
    }
}

#[test]
fn a_date_known_in_part_must_lie_wholly_in_the_range() {
    let has = |range: &str, date| range.parse::<Dates>().unwrap().contains(Date::from_tag(date));
    assert!(
        has("1995", "1995.??.??")
            && has("1995-02-01..1995-02-28", "1995.02.??")
            && has("..1995", "1995.12.31")
    );
    assert!(!has("1995.06..", "1995.??.??") && !has("..1995", "????.??.??") && !has("1996..", "1995.12.31"));
}

#[test]
fn material_and_pawns_are_found_at_any_time_and_for_either_colour() {
    let promotion: Game =
        game("FEN=4k3/8/8/8/8/8/p6R/4K3 b - - 0 1", "1... a1=Q+ 2. Ke2 Qa2+ 3. Ke3 Qxh2 *").parse().unwrap();
    for (text, occurs) in
        [("KRvKP", true), ("KQvKR", true), ("KvKQ", true), ("KRvK", false), ("KQvKQ", false)]
    {
        let material: Material = text.parse().unwrap();
        assert_eq!(material.occurs(promotion.start(), promotion.moves()), occurs, "{text}");
        assert!(material.may_occur(Fewest::of(promotion.start(), promotion.moves())) || !occurs, "{text}");
    }
    let tarrasch: Game = "1. d4 d5 2. c4 e6 3. Nc3 c5 4. cxd5 exd5 5. Nf3 cxd4 6. Nxd4 *".parse().unwrap();
    let has = |text: &str| text.parse::<Pawns>().unwrap().occurs(tarrasch.start(), tarrasch.moves());
    assert!(has("IQP") && has("no-d v d5 no-c no-e") && has("8/pp3ppp/8/3p4/8/8/PP2PPPP/8"));
    assert!(!has("carlsbad") && !has("d4 no-c no-e v no-d") && !has("8/pp3ppp/8/3p4/8/8/PP3PPP/8"));
}

#[test]
fn the_quick_ways_through_a_game_meet_all_that_its_positions_have() {
    let mut lots = fastrand::Rng::with_seed(1);
    for number in (0..960).step_by(60).chain([518]) {
        let mut game = Game::new(Position::chess960(number).unwrap());
        for _ in 0..200 {
            let moves = game.end().position().legal_moves().to_vec();
            let odd = moves.iter().find(|mv| !mv.is_normal());
            odd.or_else(|| lots.choice(&moves)).into_iter().for_each(|&mv| _ = game.push(mv));
        }
        for position in game.positions().step_by(7) {
            let of = |side| {
                position
                    .iter()
                    .filter(|(_, it)| it.color == side)
                    .map(|(_, it)| it.char())
                    .collect::<String>()
            };
            let material: Material = Color::ALL.map(of).join("v").parse().unwrap();
            assert!(material.occurs(game.start(), game.moves()), "{position}");
            assert!(material.may_occur(Fewest::of(game.start(), game.moves())), "{position}");
            assert!(
                position.to_string().parse::<Pawns>().unwrap().occurs(game.start(), game.moves()),
                "{position}"
            );
        }
    }
}

#[test]
fn the_clues_pass_every_name_that_the_rule_does() {
    let names = [
        "Müller, É.",
        "Mueller, Eva",
        "Vachier-Lagrave,M",
        "VachierLagrave",
        "O'Kelly",
        "O Kelly",
        "So, Wesley",
        "Li",
        "?",
    ];
    for wanted in names.into_iter().chain(["muller", "ell", "Maxime Vachier", "okelly", "w so", "e", "erlag"])
    {
        for name in names {
            let (rule, clues, letters) =
                (PlayerName::new(wanted).among([name]), Clues::new(wanted), letters(name));
            assert!(clues.may_have_words(&letters) || !rule.is_exact(), "{wanted} in {name}");
            assert!(
                clues.may_have_words(&letters) || clues.may_have_parts(&letters) || !rule.is_found(),
                "{wanted} in {name}"
            );
        }
    }
}

#[test]
fn part_of_a_name_counts_only_if_nobody_has_it_whole() {
    let games = ["White=Leeson|Black=Tal", "White=Tal|Black=Lee, Ada", "White=Lee, Ada|Black=Tal"]
        .map(|tags| game(tags, "1. e4 1-0"));
    let whites = |games: &[String], result: &str| {
        let mut filter = Filter::default();
        (filter.player, filter.opponent, filter.result) =
            (Some("lee".into()), Some("tal".into()), result.parse().ok());
        sifted(games, filter, false)
            .iter()
            .map(|game| game.tag("White").unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(whites(&games, ""), ["Tal", "Lee, Ada"]);
    assert_eq!(whites(&games[..1], ""), ["Leeson"]);
    assert_eq!(whites(&games, "loss"), ["Tal"]);
}

#[test]
fn one_player_is_known_across_spellings() {
    let with = |white: &str| game(&format!("White={white}|Black=Tal"), "1. e4 e5 1-0");
    for (one, other, games) in [
        ("Carlsen, Magnus", "Carlsen,M.", 1),
        ("Carlsen, Magnus", "GM Magnus CARLSEN", 1),
        ("Kortschnoj, Viktor", "Korchnoi, Victor", 1),
        ("Jussupow, Artur", "Yusupov", 1),
        ("Aljechin", "Alekhine, Alexander", 1),
        ("Hübner, Robert", "Huebner, R", 1),
        ("Hou, Yi Fan", "Yifan Hou", 1),
        ("Карпов, Анатолий", "Karpov, Anatoly", 1),
        ("Karpov", "Kasparov", 2),
        ("Polgar, Judit", "Polgar, Susan", 2),
        ("Stockfish 15", "Stockfish 16", 2),
        ("Player A", "Player B", 2),
        ("player1", "player12", 2),
    ] {
        assert_eq!(distinct(with(one), with(other)), games, "{one} and {other}");
    }
}

#[test]
fn copies_may_lack_tags_or_moves_but_must_not_disagree() {
    let players = "White=Morphy, Paul|Black=Duke Karl";
    let whole = || game(&format!("{players}|Event=Opera|Date=1858.11.02|Round=1|WhiteElo=2690"), OPERA);
    for (tags, moves, games) in [
        ("", OPERA.into(), 1),
        ("", opera_before("13."), 1),
        ("", opera_before("9."), 2),
        (players, opera_before("5."), 1),
        (players, opera_before("3."), 2),
        ("White=Morphy|Black=Karl|Event=Paris|Date=1858.11.02", OPERA.into(), 1),
        ("White=Morphy|Black=Karl|Date=1858.??.??|Round=1.3", OPERA.into(), 1),
        ("White=Morphy|Black=Karl|Event=Rematch", OPERA.into(), 2),
        ("White=Morphy|Black=Karl|Date=1858.11.03", OPERA.into(), 2),
        ("White=Morphy|Black=Karl|Round=2", OPERA.into(), 2),
        ("White=Karl|Black=Morphy", OPERA.into(), 2),
        ("WhiteElo=1200", OPERA.into(), 2),
        (players, opera_before("17.").replace('*', "0-1"), 2),
        (players, opera_before("17.").replace('*', "17. Rd2 *"), 2),
    ] {
        assert_eq!(distinct(whole(), game(tags, &moves)), games, "{tags} {moves}");
    }
    let online = |id| game(&format!("{players}|Site=https://lichess.org/{id}"), OPERA);
    assert_eq!(distinct(online("aaaa"), online("bbbb")), 2);
}

#[test]
fn a_merged_game_has_all_that_either_copy_says_once() {
    let long = game(
        "White=Tal,M|Black=Larsen|Date=1965.??.??|Annotator=Ann",
        "1. e4 {[%clk 0:01:00] not good} c5 (1... e5 2. Nf3) 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 e6 5. Nc3 *",
    );
    let short = game(
        "White=Tal, Mikhail|Black=Larsen|Date=1965.08.08|Annotator=Bob|WhiteElo=2700|PlyCount=8",
        "{Intro} 1. e4! {[%eval 0.2] [%clk 0:01:00] good} c5 (1... e5 2. Bc4) ({Or} 1... d5) 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 e6 1-0",
    );
    let expected = game(
        "White=Tal, Mikhail|Black=Larsen|Date=1965.08.08|Annotator=Ann; Bob|WhiteElo=2700",
        "{Intro} 1. e4! {[%clk 0:01:00] not good} {[%eval 0.2] good} c5 (1... e5 2. Nf3 (2. Bc4)) ({Or} 1... d5) \
         2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 e6 5. Nc3 1-0",
    );
    let games = [short.clone(), long.clone(), short, long];
    assert_eq!(sifted(&games, Filter::default(), true), [expected.parse().unwrap()]);
}

#[test]
fn a_finish_that_was_not_played_stays_a_variation() {
    let with = |moves| game("White=Tal|Black=Larsen", moves);
    let games = [with("1. f3 {a} {b} {c} {d} e5 2. g4 0-1"), with("1. f3 e5 2. g4 (2. g4 Qh4#) 0-1")];
    let expected = with("1. f3 {a} {b} {c} {d} e5 2. g4 (2. g4 Qh4#) 0-1");
    assert_eq!(sifted(&[&games[..], &games].concat(), Filter::default(), true), [expected.parse().unwrap()]);
}

#[test]
fn other_clocks_mean_another_game() {
    let timed = |clock| game("White=Tal|Black=Larsen", &format!("1. e4 {{[%clk {clock}]}} *"));
    assert_eq!(["0:00:59.4", "0:00:50"].map(|clock| distinct(timed("0:00:59"), timed(clock))), [1, 2]);
}
