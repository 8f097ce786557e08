use std::time::Duration;

use ferz_chess::{MoveError, Position, Square};
use ferz_formats::Input;
use ferz_formats::pgn::{Arrow, Brush, Eval, Game, GameResult, Keep, Nag, NodeId, Reader};

use crate::pgn_reading::uci;
use crate::support::{data, position};

/// The moves as they are written, on one line. Reading them back must change nothing.
fn movetext(game: &Game) -> String {
    let text = game.to_string();
    assert_eq!(text.parse::<Game>().unwrap().to_string(), text);
    text.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

fn rewritten(text: &str) -> String {
    movetext(&text.parse().unwrap())
}

#[test]
fn side_lines_comments_and_glyphs_are_written_back() {
    for (read, written) in [
        (
            "{intro} 1. e4 $1 (1. d4 d5 (1... Nf6!?)) (1. c4) 1... e5 *",
            "{intro} 1. e4 $1 (1. d4 d5 (1... Nf6 $5)) (1. c4) 1... e5 *",
        ),
        (
            "1. e4 ({or} $142 1. d4 {a} $1 {b} --) e5 *",
            "1. e4 ({or} 1. d4 $142 {a} $1 {b} 1... --) 1... e5 *",
        ),
        (
            "1. e4 ({no move}) () e5 (c5 1-0) 1-0 {resigns}",
            "1. e4 {no move} 1... e5 (1... c5 {1-0}) {resigns} 1-0",
        ),
        ("1. e4 ; a } b\n; c\ne5 +/= ⩱ *", "1. e4 ; a } b {c} 1... e5 $14 $15 *"),
        (r"1. e4 {a \} b} {c:\} {} *", r"1. e4 ; a \} b {c:\ } {} *"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 7\"] Kd7 0-0 *", "7... Kd7 8. O-O *"),
    ] {
        assert_eq!(rewritten(read), written);
    }
}

#[test]
fn the_export_has_the_seven_tags_first_and_short_lines() {
    let game: Game =
        format!("[ECO \"A04\"] [White \"a\"] {} 0-1", "Nf3 Nf6 Ng1 Ng8 ".repeat(9)).parse().unwrap();
    let text = game.to_string();
    assert!(text.starts_with(
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"a\"]\n[Black \"?\"]\n\
         [Result \"0-1\"]\n[ECO \"A04\"]\n\n1. Nf3 Nf6 2. Ng1"
    ));
    assert!(text.lines().all(|line| line.len() < 80));
}

#[test]
fn clocks_evaluations_and_arrows_are_understood() {
    let text = "1. e4 {[%clk\n0:02:59.9]} 1... e5 { [%eval #-3] } { [%clk 0:03:00] } 2. d4 {[%eval -0.29,18][%csl Rh5] [%cal Ge2e4,Bd1h5]} *";
    let game: Game = text.parse::<Game>().unwrap().to_string().parse().unwrap();
    let nodes: Vec<_> = game.main_line().collect();
    assert_eq!(nodes[0].clock(), Some(Duration::from_millis(179_900)));
    assert_eq!((nodes[1].clock(), nodes[1].eval()), (Some(Duration::from_secs(180)), Some(Eval::Mate(-3))));
    assert_eq!((nodes[2].clock(), nodes[2].eval()), (None, Some(Eval::Centipawns(-29))));
    assert_eq!(nodes[2].arrows().iter().map(Arrow::to_string).collect::<Vec<_>>(), ["Rh5", "Ge2e4", "Bd1h5"]);
}

#[test]
fn commands_are_replaced_and_the_words_around_them_kept() {
    let mut game: Game = "1. e4 {so [%clk 0:01:00] fast} {[%cal Ra1a2]} *".parse().unwrap();
    let e4 = game.end().id();
    game.set_arrows(e4, &[Arrow { brush: Brush::Yellow, from: Square::E4, to: Square::E4 }]);
    game.set_clock(e4, Duration::from_millis(3_600_250));
    game.set_elapsed(e4, Duration::from_secs(10));
    game.set_eval(e4, Eval::Centipawns(-5));
    assert_eq!(
        movetext(&game),
        "1. e4 {so fast [%csl Ye4] [%clk 1:00:00.25] [%emt 0:00:10] [%eval -0.05]} *"
    );
    game.clear_annotations(e4);
    game.add_comment(e4, "a } b\nc");
    game.add_nag(e4, Nag::DUBIOUS);
    assert_eq!(movetext(&game), "1. e4 ; a } b {c} $6 *");
}

#[test]
fn lines_are_added_promoted_and_removed() {
    let mut game: Game = "1. e4 e5 (1... c5 2. Nf3) (1... e6) *".parse().unwrap();
    let replies: Vec<_> = game.root().next().unwrap().children().map(|node| node.id()).collect();
    let d4 = game.node(replies[2]).position().parse_san("d4").unwrap();
    game.add_move(replies[2], d4).unwrap();
    game.promote(replies[1]);
    assert_eq!(movetext(&game), "1. e4 c5 (1... e5) (1... e6 2. d4) 2. Nf3 *");
    game.remove(replies[1]);
    game.push(d4).unwrap();
    assert_eq!(game.push(d4), Err(MoveError::Illegal));
    game.push(None).unwrap();
    assert_eq!(movetext(&game), "1. e4 e5 (1... e6 2. d4) 2. d4 -- *");
    assert_eq!(game.positions().last(), Some(game.end().position()));
    assert_eq!((game.node(NodeId::ROOT).position(), game.replay()), (Position::START, None));
}

#[test]
fn a_played_game_carries_its_start_and_outcome() {
    let mut played = ferz_chess::Game::new(position("7k/8/6K1/8/8/8/8/R7 w - - 3 40"));
    played.play_san("Ra8").unwrap();
    let mut game = Game::from(&played);
    game.set_tag("White player", "a\n\"b\"");
    let read: Game = game.to_string().parse().unwrap();
    assert_eq!((read.replay(), read.result()), (Some(played), GameResult::WhiteWins));
    assert_eq!(read.tag("White_player"), Some("a \"b\""));
    assert_eq!(Game::new(Position::chess960(0).unwrap()).tag("Variant"), Some("Chess960"));
}

#[test]
#[ignore = "needs FERZ_TEST_DATA"]
fn every_published_game_survives_a_round_trip() {
    let mut failures = Vec::new();
    let mut good = 0;
    let files = data("pgn").read_dir().unwrap().flat_map(|folder| folder.unwrap().path().read_dir().unwrap());
    for path in files.map(|file| file.unwrap().path()) {
        for game in Reader::open(&path).unwrap().keeping(Keep::All) {
            let Ok(game) = game else {
                failures.push(path.file_stem().unwrap().display().to_string());
                continue;
            };
            let again =
                Reader::new(Input::from_text(game.to_string())).keeping(Keep::All).next().unwrap().unwrap();
            assert_eq!((uci(&again), &again), (uci(&game), &game), "{}", path.display());
            good += 1;
        }
    }
    assert!(failures.iter().all(|name| name.starts_with("antichess")) && failures.len() == 4, "{failures:?}");
    assert!(good > 6000);
}
