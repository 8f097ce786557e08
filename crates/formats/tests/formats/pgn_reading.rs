use std::num::NonZeroUsize;

use ferz_formats::Input;
use ferz_formats::pgn::{Game, GameResult, Item, Keep, Reader, limits};

use crate::support::{resavings, trickle};

pub fn uci(game: &Game) -> String {
    let moves =
        game.moves().map(|mv| mv.map_or("0000".to_owned(), |mv| mv.to_uci(game.castling_mode()).to_string()));
    moves.collect::<Vec<_>>().join(" ")
}

/// Each sound game's moves and result, each warning and each error, in order.
fn sequential(input: Input) -> Vec<String> {
    let (mut reader, mut game, mut told) =
        (Reader::new(input).keeping(Keep::Sound), Game::default(), Vec::new());
    loop {
        let outcome = reader.read_into(&mut game);
        told.extend(reader.warnings().iter().map(|warning| format!("warning {warning}")));
        match outcome {
            Some(Ok(_)) => told.push(format!("{} {}", uci(&game), game.result())),
            Some(Err(error)) => told.push(error.to_string()),
            None => return told,
        }
    }
}

fn parallel(input: Input, threads: usize) -> Vec<String> {
    let mut told = Vec::new();
    let deliver = |item| {
        told.push(match item {
            Item::Game(text, _) => text,
            Item::Warning(warning) => format!("warning {warning}"),
            Item::Error(error) => error.to_string(),
        });
        Ok::<(), ()>(())
    };
    let map = |game: &Game| format!("{} {}", uci(game), game.result());
    Reader::new(input)
        .keeping(Keep::Sound)
        .map_games(NonZeroUsize::new(threads).unwrap(), map, deliver)
        .unwrap();
    told
}

/// Reads in all three ways, which must agree.
fn read(text: impl Into<Vec<u8>>) -> Vec<String> {
    let text = text.into();
    let told = sequential(Input::from_text(text.clone()));
    assert!(sequential(trickle(text.clone(), 1 + text.len() / 100)) == told);
    assert!(parallel(Input::from_text(text), 3) == told);
    told
}

fn game(text: impl Into<Vec<u8>>) -> Game {
    Reader::new(Input::from_text(text)).next().unwrap().unwrap()
}

#[test]
fn a_byte_order_mark_spoils_no_tag_even_in_joined_files() {
    let file = "\u{FEFF}[White \"a 1.c4\"]\r\n\r\n1. e4 *";
    assert_eq!(read(file.repeat(2)), ["e2e4 *", "e2e4 *"]);
    assert!(
        Reader::new(Input::from_text(file.repeat(2)))
            .all(|game| game.unwrap().tag("White") == Some("a 1.c4"))
    );
    assert_eq!(game(b"[Site \"K\xF6ln\"]\n\n1. e4 *").tag("Site"), Some("Köln"));
}

#[test]
fn null_moves_are_read_unless_in_check() {
    assert_eq!(read("1. e4 Z0 2. d4 -- 3. Nf3 0000 *"), ["e2e4 0000 d2d4 0000 g1f3 0000 *"]);
    assert_eq!(
        read("1. e4 d5 2. Bb5+ -- *"),
        ["text:1: game 1: illegal move `2... --`: a null move while in check"]
    );
}

#[test]
fn blank_lines_neither_split_nor_join_games() {
    assert_eq!(read("[Event \"x\"]\n\n[White \"a\"]\n\n\n1. e4\n\ne5 *"), ["e2e4 e7e5 *"]);
    assert_eq!(read("[White \"a\"]\n1. e4 *\n[White \"b\"]\n1. d4 *"), ["e2e4 *", "d2d4 *"]);
    assert_eq!(read("[White \"a\"] 1. e4 1-0 [White \"b\"][Black \"c\"] d4 0-1"), ["e2e4 1-0", "d2d4 0-1"]);
}

#[test]
fn games_without_results_stay_apart_and_are_reported() {
    let cut = |line, game| {
        format!(
            "warning text:{line}: game {game}: the moves end without a result, so the game may be cut short"
        )
    };
    assert_eq!(read("1. e4 e5\n1. d4 d5"), [&cut(1, 1), "e2e4 e7e5 *", &cut(2, 2), "d2d4 d7d5 *"]);
    assert_eq!(
        read("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4\n1. ... e5 *"),
        [&cut(1, 1), " *", "e2e4 e7e5 *"]
    );
}

#[test]
fn quotes_and_brackets_in_tags_survive() {
    for (tag, value) in [
        (r#"[Site "a \"b\" [c]"]"#, r#"a "b" [c]"#),
        (r#"[Site "x "y" z"]"#, r#"x "y" z"#),
        (r#"[Site "x ["y"] z"]"#, r#"x ["y"] z"#),
        (r#"[Site "5" board"][Round "1"]"#, r#"5" board"#),
        (r#"[Site "C:\games\"]"#, r"C:\games\"),
        (r#"[Site "a\\"]"#, r"a\"),
        (r#"[ Site  "a" ]"#, "a"),
        ("[Site “a”]", "a"),
    ] {
        let first = game(format!("{tag}\n\n*"));
        assert_eq!(first.tag("Site"), Some(value));
        assert_eq!(game(first.to_string()).tag("Site"), Some(value));
    }
}

#[test]
fn chess960_is_known_by_any_name_or_none() {
    for variant in ["[Variant \"Chess960\"]", "[Variant \"fischerandom\"]", "[Variant \"chess 960\"]", ""] {
        assert_eq!(
            read(format!("[FEN \"k7/8/8/8/8/8/8/5KR1 w G - 0 1\"]\n{variant}\n\n1. O-O *")),
            ["f1g1 *"]
        );
    }
    assert_eq!(read("[FEN \"k7/8/8/8/8/8/8/4K2R w K -\"][Variant \"Chess960\"] O-O *"), ["e1h1 *"]);
}

#[test]
fn loose_spellings_give_the_same_game() {
    let clean =
        read("1. e4 Nf6 2. e5 d5 3. exd6 Nc6 4. dxc7 e6 5. cxd8=Q+ Kxd8 6. Nf3 Bd6 7. Be2 h6 8. O-O 1/2-1/2");
    for text in [
        "1.e2-e4 Ng8-f6 2.e4-e5 d7-d5 3.e5xd6 e.p. Nb8-c6 4.d6xc7 e7-e6 5.c7xd8Q+ Ke8xd8 6.Ng1-f3 Bf8-d6 7.Bf1-e2 h7-h6 8.0-0 1/2",
        "1. ♙e4 ♞f6 2. e5 d5 3. e×d6e.p. ♞c6 4. d×c7 e6 5. c×d8=♕† ♚×d8 6. ♘f3 ♝d6 7. ♗e2 h6 8. O–O ½–½",
        "e2e4 g8f6 e4e5 d7d5 e5d6 b8c6 d6c7 e7e6 c7d8q e8d8 g1f3 f8d6 f1e2 h7h6 e1g1 0.5-0.5",
        "1 e4\u{A0}1…Nf6, 2 e5± d5+- 3 e:d6ep Nc6= 4 dxc7+/- e6!? 5 cxd8(Q)+!! Kxd8 6 Nf3 N Bd6 7 Be2 h6 8 OO 1/2 - 1/2",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
}

#[test]
fn every_resaving_gives_the_same_games() {
    let text = "[Site \"Köln €\"]\n[Result \"1-0\"]\n\n1. e4 {é} e5 (1... c5\n2. Nf3) 2.\nNf3 1-0\n\n[Site \"b\"]\n\n1. d4 *\n\n1. c4 *\n";
    let games = |input| Reader::new(input).collect::<Result<Vec<_>, _>>().unwrap();
    let clean = games(Input::from_text(text));
    assert_eq!(clean.len(), 3);
    for (name, bytes) in resavings(text) {
        assert_eq!(games(trickle(bytes, 3)), clean, "{name}");
    }
}

#[test]
fn one_bad_game_is_named_and_the_rest_are_read() {
    for (bad, message) in [
        ("1. e4 e5\n2. Ke3 Nc6 {*} (2... d5 1-0) *", "2: game 1: illegal move `2. Ke3`"),
        ("1. e4 e5 2. Ke3", "1: game 1: illegal move `2. Ke3`"),
        (
            "1. Nf3 a6 2. d3 a5 3. Nd2 *",
            "1: game 1: ambiguous move `3. Nd2`: more than one piece can go there",
        ),
        (
            "1. e4 Xf6 *",
            "1: game 1: not valid move notation `1... Xf6`: no one language has the piece letters of this game",
        ),
        ("1. e4\n(1. d4 *", "2: game 1: a variation is never closed: `(1. d4 *`"),
        ("1. e4 ) *", "1: game 1: a parenthesis closes no variation: `) *`"),
        ("1. e4 ((1. d4)) *", "1: game 1: a variation follows no move: `(1. d4)) *`"),
        ("1. e4 {a} b} *", "1: game 1: not valid move notation `1... b`"),
        (
            "1. e4 e5 \0 \x1B[0m\n*",
            "1: game 1: a control character, such as a terminal's colour code, stands among the moves: ` [0m`",
        ),
        ("1. e4 $256 *", "1: game 1: a glyph must be from $0 to $255: `$256 *`"),
        ("[A \"a\"]\n[B]\n[C \"c\"]\n*", "2: game 1: a tag must be [Name \"value\"] on one line: `[B]`"),
        ("[A \"a\nb\"]\n[C \"c\"]\n*", "1: game 1: a tag must be [Name \"value\"] on one line: `[A \"a`"),
        ("[A \"a\"]\n[FEN \"8/8/8/8/8/8/8/8\"]\n1. e4 *", "2: game 1: bad FEN tag: White has no king"),
        ("[Variant \"Atomic\"]\n1. e3 *", "1: game 1: unsupported variant `Atomic`"),
    ] {
        for next in ["1. d4 *", "[Event \"next\"]\n1. d4 *"] {
            assert_eq!(read(format!("{bad}\n\n{next}")), [&format!("text:{message}"), "d2d4 *"]);
        }
    }
    let mut partial = Game::default();
    assert!(
        Reader::new(Input::from_text("1. e4 e5 2. Ke3 Nc6 *"))
            .keeping(Keep::Sound)
            .read_into(&mut partial)
            .unwrap()
            .is_err()
    );
    assert_eq!(uci(&partial), "e2e4 e7e5");
}

#[test]
fn a_forgotten_brace_swallows_no_games_but_a_comment_may_quote_tags() {
    let open = "text:1: game 1: a comment is never closed: `{oops *`";
    assert_eq!(read("1. e4 {oops *\n\n[Event \"b\"]\n1. d4 {fine} *"), [open, "d2d4 *"]);
    assert_eq!(read("1. e4 {oops *\n\n[Event \"b\"]\n1. d4 *"), [open, "d2d4 *"]);
    assert_eq!(read("1. e4 {compare\n\n[Event \"b\"]\n1. d4 *} e5 *"), ["e2e4 e7e5 *"]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    let text = "My games\n[club]\n\n[A \"1\"]\n[A \"2\"]\n[Result \"1-0\"]\n1. e4\n% escape\ne5 3. Nf3 0-1\n\
                1. f3 e5 2. g4 Qh4# 1-0\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQ -\"] *\n{the end}";
    assert_eq!(
        read(text),
        [
            "warning text:1: skipped 2 lines of text outside the games: `My games`",
            "warning text:5: game 1: a second A tag replaces the value `1`, which is kept as a comment",
            "warning text:9: game 1: move 2 is numbered 3, so moves may be missing",
            "warning text:9: game 1: the Result tag says 1-0, but the moves end with 0-1; the tag is kept",
            "e2e4 e7e5 g1f3 1-0",
            "warning text:10: game 2: the result 1-0 contradicts the final position",
            "f2f3 e7e5 g2g4 d8h4 1-0",
            "warning text:11: game 3: mended the FEN tag: the castling right for h1 needs one unmoved rook there and the king on that rank",
            " *",
            "warning text:12: skipped 1 line of text outside the games: `{the end}`",
        ]
    );
    assert_eq!(read("a shopping list\n"), ["text:1: no games: `a shopping list` is not PGN"]);
    assert!(read(" \n").is_empty());
    assert_eq!(game("[Result \"0-0\"] 0-0").result(), GameResult::Unknown);
}

#[test]
fn each_limit_is_refused_and_the_next_game_is_read() {
    let nested = |depth: usize| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(nested(limits::NESTING)), ["e2e4 *"]);
    for (large, cause) in [
        (nested(limits::NESTING + 1), "nested deeper than the limit"),
        (format!("1. e4 {} *", "e".repeat(limits::TOKEN_BYTES + 1)), "a token is longer"),
        (format!("1. e4 {{{}}} *", "é".repeat(limits::COMMENT_BYTES)), "a comment is longer"),
        (format!("[Event \"{}\"]\n*", "é".repeat(limits::TAG_BYTES)), "a tag is longer"),
        ((0..=limits::TAGS).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "*", "more tags"),
        (
            format!("1. e4 {}*", format!("{{{}}}\n", "c".repeat(1 << 10)).repeat(20 << 10)),
            "the game is larger",
        ),
    ] {
        let lines = large.lines().count();
        let told = read(large + "\n[Event \"next\"]\n1. d4 *\n1. e5 *");
        assert!(told[0].contains(cause), "{cause}: {}", told[0]);
        assert_eq!(told[1..], ["d2d4 *", &format!("text:{}: game 3: illegal move `1. e5`", lines + 3)]);
    }
}

#[test]
fn a_small_file_cannot_make_a_huge_game() {
    let first_error =
        |text: String| Reader::new(Input::from_text(text)).next().unwrap().unwrap_err().to_string();
    assert!(
        first_error("1. e4 ".to_owned() + &"{}".repeat(limits::ELEMENTS) + " *")
            .contains("more moves, comments")
    );
    assert!(
        first_error("Nf3 Nf6 Ng1 Ng8 ".repeat(limits::PLIES / 4 + 1) + "*")
            .contains("the main line is longer")
    );
    let prose = ("words ".repeat(1000) + "\n").repeat(limits::LEADING_TEXT_BYTES / 5000) + "1. e4 *";
    assert!(first_error(prose).contains("is not PGN"));
}

#[test]
fn threads_agree_with_one_reader_on_a_flood_of_tiny_games() {
    assert_eq!(read("1. e4 * ".repeat(10_000)).len(), 10_000);
}

#[test]
fn threads_agree_with_one_reader_where_a_cut_would_mislead() {
    let quoting =
        format!("[Event \"a\"]\n\n1. e4 {{{}}} e5 *\n\n", "1. d4 *\n\n[Event \"quoted\"]\n".repeat(900));
    let others = "a title\n[Event \"b\"]\n\n1. d4 d4 *\n\n1. c4 1-0\n".repeat(200);
    let told = read([quoting, others].concat().repeat(150));
    assert_eq!(told.len(), 150 * (1 + 200 * 3));
    assert_eq!(told.iter().filter(|line| *line == "e2e4 e7e5 *").count(), 150);
}

#[test]
fn the_games_before_a_failed_read_are_kept() {
    use std::io::{self, Read};
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let input = || Input::new("text", b"1. e4 *\n1. d4 *\n".chain(Failing));
    assert_eq!(sequential(input()), ["e2e4 *", "d2d4 *", "text:3: the disk is gone"]);
    assert_eq!(parallel(input(), 2), sequential(input()));
}

#[test]
fn an_endless_stream_is_read_as_it_comes() {
    struct Endless;
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let games = b"1. e4 *\n".repeat((buffer.len() / 8).max(1));
            (&games[..]).read(buffer)
        }
    }
    assert_eq!(Reader::new(Input::new("endless", Endless)).take(1000).flatten().count(), 1000);
    let stopped =
        Reader::new(Input::new("endless", Endless)).map_games(NonZeroUsize::MIN, |_| (), |_| Err("enough"));
    assert_eq!(stopped, Err("enough"));
}
