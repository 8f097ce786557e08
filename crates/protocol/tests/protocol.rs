//! Both protocols, in both directions.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ferz_protocol::xboard::{Feature, Flag};
use ferz_protocol::{Bound, OptionKind, OptionSpec, ParseError, Score, uci, xboard};

const UCI_COMMANDS: &str = "uci|debug on|debug off|isready|setoption name Clear Hash|setoption name A b value c  d|\
    setoption name P value <empty>|register later|register name A B code 1 2|ucinewgame|position startpos|\
    position startpos moves e2e4 e7e5|position fen 8/8 w - - 0 1 moves a1a2|go|go infinite searchmoves a2a3|go perft 3|\
    go ponder wtime 1 btime -2 winc 3 binc 4 movestogo 5 depth 6 nodes 7 mate 8 movetime 9|stop|ponderhit|quit";
const UCI_REPLIES: &str = "id name A B|id author C|uciok|readyok|bestmove e2e4|bestmove e2e4 ponder e7e5|bestmove 0000|\
    copyprotection checking|registration error|option name A b type button|option name A type check default true|\
    option name A type spin default 1 min -2 max 3|option name A type combo default x y var x y var z|\
    option name A type string default <empty>|option name A type string default var  min|info string depth  x|\
    info depth 1 seldepth 2 multipv 3 score cp -4 upperbound wdl 5 6 7 nodes 8 nps 9 hashfull 1 tbhits 2 time 3 pv a1a2|\
    info score mate 0|info currmove e2e4 currmovenumber 1 sbhits 2 cpuload 3|info refutation d1h5 g6h5 currline 2 e2e4";
const XBOARD_COMMANDS: &str = "xboard|protover 2|accepted ping|rejected option x|new|variant fischerandom|quit|random|\
    force|go|playother|white|black|level 40 5 0|level 0 0:02 0.02|level 0 1:30.5 1|st 0.1|sd 4|nps 1|time -3|otim 6|\
    usermove O-O|e7e8q|Nxf3+|O-O-O|P@h3|@@@@|?|ping 7|draw|result 1/2-1/2 {a b}|result * {}|setboard 8/8 w|edit|hint|bk|\
    undo|remove|hard|easy|post|nopost|analyze|exit|.|name A B|rating 1 2|ics -|ics host|computer|pause|resume|memory 64|\
    cores 2|egtpath syzygy /a  b|option A b=c=d|option A|exclude all|include e2e4|setscore -5 3|lift e2|put e4|hover e5|\
    partner|partner x|ptell hi|holding [P] []";
const XBOARD_REPLIES: &str = "feature ping=1 sigint=0 myname=\"A = B\" variants=\"normal,x\" egt=\"syzygy\" xedit=1|\
    feature option=\"A b -spin 1 -2 3\" option=\"C -combo x /// *y z\" option=\"D -check 1\" option=\"E -path \"|\
    feature option=\"F -save\" option=\"G -slider 1 0 2\" option=\"H -file a\" option=\"nonsense\"|move e2e4|pong 3|\
    Illegal move: e2e5|Illegal move (in check): Nf3|Error (unknown command): x y|1-0 {White mates}|resign|offer draw|\
    Hint: e4|9 156 1084 48000 Nf3 Nc6|9 -100003 1 2 12 3000 4\te4?|1 2 3 4 5\te4!|stat01: 1 2 3 4 5 e4| e4 64%|\
    tellusererror Illegal position|askuser a b c|# note|setup 8/8 w|piece P& fmW|highlight 8/8|choice QR|click e4";

fn assert_round_trips<T: FromStr<Err = ParseError> + Display>(lines: &str) {
    for line in lines.split('|') {
        assert_eq!(format!("{line}\r\n").parse::<T>().map(|message| message.to_string()), Ok(line.into()));
    }
}

#[test]
fn every_message_prints_as_it_was_read() {
    assert_round_trips::<uci::Command>(UCI_COMMANDS);
    assert_round_trips::<uci::Reply>(UCI_REPLIES);
    assert_round_trips::<xboard::Command>(XBOARD_COMMANDS);
    assert_round_trips::<xboard::Edit>("#|c|Pa4|xa4|.");
    assert_round_trips::<xboard::Reply>(XBOARD_REPLIES);
}

#[test]
fn mangled_lines_give_an_error_or_a_message_of_one_line() {
    fn check<T: FromStr + Display>(line: &str) {
        assert!(
            !line.parse::<T>().is_ok_and(|message| message.to_string().contains(['\n', '\r'])),
            "{line:?}"
        );
    }
    for line in [UCI_COMMANDS, UCI_REPLIES, XBOARD_COMMANDS, XBOARD_REPLIES].join("|").split('|') {
        for at in 0..=line.len() {
            for junk in ["", "é", "\n", "\"", "-", "99999999999999999999999", " 1e999 "] {
                let (head, tail) = line.split_at(at);
                for line in [format!("{head}{junk}"), format!("{head}{junk}{tail}")] {
                    check::<uci::Command>(&line);
                    check::<uci::Reply>(&line);
                    check::<xboard::Command>(&line);
                    check::<xboard::Edit>(&line);
                    check::<xboard::Reply>(&line);
                }
            }
        }
    }
}

fn go(line: &str) -> uci::Go {
    match line.parse() {
        Ok(uci::Command::Go(go)) => go,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_option_value_keeps_its_spaces_and_loses_its_line_end() {
    let expected = uci::Command::SetOption { name: "syzygypath".into(), value: Some("/tmp/my  tb".into()) };
    assert_eq!("setoption name syzygypath value /tmp/my  tb\r\n".parse(), Ok(expected));
}

#[test]
fn negative_and_huge_numbers_are_read() {
    assert_eq!(go("go wtime 900 btime -40").btime, Some(-40));
    assert_eq!(go("go wtime 3000000000 depth 2").wtime, Some(3_000_000_000));
    assert_eq!(go("go nodes 99999999999999999999999").nodes, Some(u64::MAX));
    assert_eq!(go("go movetime -5").movetime, Some(0));
    assert_eq!(go("go wtime 100.7").wtime, Some(100));
}

#[test]
fn searchmoves_ends_at_the_next_keyword() {
    let go = go("go searchmoves a2a3 h2h3 depth 4");
    assert_eq!((go.searchmoves, go.depth), (vec!["a2a3".into(), "h2h3".into()], Some(4)));
}

#[test]
fn unknown_uci_words_are_passed_over() {
    assert_eq!("\u{feff}joho \t debug  on".parse(), Ok(uci::Command::Debug(true)));
    assert_eq!(go("go depht 4 nodes 5").ignored, ["depht", "4"]);
}

#[test]
fn errors_name_the_cause() {
    let uci = |line: &str| line.parse::<uci::Command>().unwrap_err().to_string();
    assert_eq!(uci("go depth x"), "`depth` needs a number, not `x`");
    assert_eq!(uci("go wtime"), "`wtime` needs a number");
    assert_eq!(uci("position startpos e2e4"), "`position startpos` needs `moves`, not `e2e4`");
    assert_eq!(uci("setoption Hash 1"), "`setoption` needs `name`, not `Hash`");
    assert_eq!(uci("hello there"), "unknown command `hello`");
    let xboard = |line: &str| line.parse::<xboard::Command>().unwrap_err().to_string();
    assert_eq!(xboard("level 0 x 0"), "`level` needs minutes or minutes:seconds, not `x`");
    assert_eq!(xboard("bogus"), "unknown command `bogus`");
}

#[test]
fn each_xboard_time_has_its_own_unit() {
    let level = |moves, base, increment| {
        let (base, increment) = (Duration::from_secs(base), Duration::from_millis(increment));
        Ok(xboard::Command::Level { moves, base, increment })
    };
    assert_eq!("level 0 0:58 0.5".parse(), level(0, 58, 500));
    assert_eq!("level 40 25+5 0".parse(), level(40, 1500, 0));
    assert_eq!("time 5800".parse(), Ok(xboard::Command::Time(58_000)));
    assert_eq!("st 2".parse(), Ok(xboard::Command::MoveTime(Duration::from_secs(2))));
}

#[test]
fn thinking_output_is_read_in_its_dialects() {
    let read = |line: &str| match line.parse() {
        Ok(xboard::Reply::Thinking(thinking)) => thinking,
        other => panic!("{other:?}"),
    };
    let mate = read("  6 100002 12 345 a2a7 h8g8 b1b8");
    assert_eq!((mate.depth, mate.score, mate.time), (6, Score::Mate(2), Duration::from_millis(120)));
    assert_eq!(read("8& 66 1 20536 d1e2").time, Duration::from_secs(1));
    let full = read("9 1 2 3 14 5000 7\t1. e4 !");
    assert_eq!((full.seldepth, full.nps, full.tbhits), (Some(14), Some(5000), Some(7)));
    assert_eq!((full.pv.as_str(), full.bound), ("1. e4", Bound::Lower));
    assert_eq!("12. ... Nf6".parse(), Ok(xboard::Reply::Move("Nf6".into())));
}

#[test]
fn features_are_typed() {
    let kind = OptionKind::Combo { default: "b".into(), choices: vec!["a".into(), "b".into()] };
    let expected =
        vec![Feature::Flag(Flag::Done, false), Feature::Option(OptionSpec { name: "X y".into(), kind })];
    assert_eq!(
        "feature done=0 option=\"X y -combo a /// *b\"".parse(),
        Ok(xboard::Reply::Features(expected))
    );
}
