//! Nothing in a PGN file is lost or changed by reading it and writing it again.

use std::num::NonZeroUsize;

use ferz_chess::Position;
use ferz_formats::Input;
use ferz_formats::convert::{Conversion, Notice, Target};
use ferz_formats::pgn::{AnyGame, Game, GameResult, Keep, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The text that is written, and the warnings and errors.
fn convert(text: &str, target: Target) -> (String, Vec<String>) {
    let (mut out, mut told) = (Vec::new(), Vec::new());
    let notify = |notice: Notice| match notice {
        Notice::Game => {}
        Notice::Warning(warning) => told.push(format!("warning {warning}")),
        Notice::Error(error) => told.push(format!("error {error}")),
    };
    Conversion::new(target).convert_pgn(Input::from_text(text), NonZeroUsize::MIN, &mut out, notify).unwrap();
    (String::from_utf8(out).unwrap(), told)
}

/// Writing it once more changes nothing.
fn export(text: &str) -> (String, Vec<String>) {
    let (written, told) = convert(text, Target::Pgn);
    assert_eq!(convert(&written, Target::Pgn).0, written, "{text}");
    assert!(told.iter().all(|message| message.starts_with("warning")), "{told:?}");
    (written, told)
}

fn movetext(written: &str) -> String {
    written.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn an_arbiters_result_is_kept_in_every_spelling() {
    for ruling in
        ["1/2-0", "0-1/2", "½-0", "0–½", "0.5-0", "0,5:0", "0-0", "0:0", "0 - 0", "1-1", "-:-", "0F-0F"]
    {
        for tag in [format!("[Result \"{ruling}\"]"), "[Event \"x\"]".into()] {
            let text = format!("{tag}\n\n1. e4 e5 {ruling}\n\n[Event \"next\"]\n\n1. d4 *");
            let (written, told) = export(&text);
            assert!(written.contains(&format!("[Result \"{ruling}\"]\n\n1. e4 e5 *\n")), "{written}");
            assert!(told.is_empty(), "{told:?}");
            assert!(convert(&text, Target::Json).0.contains(&format!("\"result\":\"{ruling}\"")));
        }
    }
    for (forfeit, result) in
        [("+/-", "1-0"), ("-:+", "0-1"), ("+--", "1-0"), ("1-0 ff", "1-0"), ("0F-1F", "0-1")]
    {
        for ending in [forfeit, result] {
            let (written, told) = export(&format!("[Result \"{forfeit}\"]\n\n1. e4 {ending}"));
            assert!(written.ends_with(&format!("[Result \"{forfeit}\"]\n\n1. e4 {result}\n\n")), "{written}");
            assert!(told.is_empty(), "{told:?}");
        }
    }
    assert_eq!("[Result \"½:½\"] 1. e4 =-=".parse::<Game>().unwrap().result_text(), "1/2-1/2");
}

#[test]
fn a_double_forfeit_is_no_castling() {
    let plies = |ending| {
        let text = format!("[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {ending}");
        text.parse::<Game>().unwrap().moves().count()
    };
    assert_eq!(["0-0", "0-0 {both absent}", "0-0\n\nRound 2", "0-0\n1. d4 *"].map(plies), [6; 4]);
    assert_eq!(["4. 0-0 0-0", "4. 0-0", "0-0 *", "0-0 Nf6 0-0"].map(plies), [7, 7, 7, 8]);
}

#[test]
fn tags_are_known_in_any_letter_case() {
    let game: Game =
        "[white \"Ada\"][fen \"4k3/8/8/8/8/8/4P3/4K3 w - -\"][RESULT \"1-0\"] e4 1-0".parse().unwrap();
    assert_eq!((game.tag("White"), game.result()), (Some("Ada"), GameResult::WhiteWins));
    assert!(game.to_string().contains("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n[SetUp \"1\"]\n\n"));
    assert_eq!(AnyGame::parse("[variant \"antichess\"] e3 *").unwrap().variant().name(), "antichess");
}

#[test]
fn what_is_legal_in_a_damaged_game_is_kept_and_the_rest_is_a_comment() {
    for (damaged, kept) in [
        ("1. e4 e5 2. Nf3 (2. Bc5) 2... Nc6 *", "1. e4 e5 2. Nf3 {(2. Bc5)} 2... Nc6 *"),
        ("1. e4 (1. d4 d4 (1... c5) {a} 2. c4) e5 *", "1. e4 (1. d4 {d4 (1... c5)} {a} {2. c4}) 1... e5 *"),
        ("1. e4 e5 2. Nf3 Nc6 3. Ke4 1-0", "1. e4 e5 2. Nf3 Nc6 {3. Ke4} 1-0"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2 a4 0-1", "1. Nf3 a6 2. d3 a5 {3. Nd2 a4} 0-1"),
        ("1. e4 Diagram e5 2. Nf3 White won 1-0", "1. e4 {Diagram} 1... e5 2. Nf3 {White won} 1-0"),
        ("1. e4 xx 2. d5 *", "1. e4 {xx} {2. d5} *"),
        ("1. e4 is met by e5 *", "1. e4 {is met by e5} *"),
        ("1. e4 ) e5 $256 [%clk 0:01:00] *", "1. e4 {)} 1... e5 {$256} {[%clk 0:01:00]} *"),
        ("1. e4 {a {b} and d4 too} e5 } *", "1. e4 {a {b} {and d4 too} 1... e5 *"),
        ("1. e4 ((1. d4)) e5 *", "1. e4 {(1. d4)} 1... e5 *"),
        ("1. e4 (1. d4 *", "1. e4 (1. d4) *"),
        ("1. e4 {oops e5 *", "1. e4 {oops e5 *} *"),
        ("[A \"a\"]\n[B]\n1. e4 *", "{[B]} 1. e4 *"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"\n1. O-O *", "1. O-O *"),
        ("[Variant \"Standard\"][FEN \"6k1/8/8/8/8/8/8/R5K1 w Q - 0 1\"] 1. O-O-O *", "{1. O-O-O} *"),
    ] {
        let (written, told) = export(&format!("{damaged}\n\n[Event \"next\"]\n\n1. c4 *"));
        let (first, next) = written.split_once("[Event \"next\"]").unwrap();
        assert_eq!((movetext(first).as_str(), movetext(next).as_str()), (kept, "1. c4 *"));
        assert!(told.iter().any(|message| message.contains("kept as a comment")), "{damaged}: {told:?}");
        assert!(damaged.parse::<Game>().is_err(), "{damaged}");
        assert!(convert(damaged, Target::Nothing).1.iter().any(|message| message.starts_with("error")));
    }
}

#[test]
fn european_piece_letters_are_read_where_one_reading_is_legal() {
    let english: Game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 *".parse().unwrap();
    for [king, queen, rook, bishop, knight] in [
        ["K", "D", "T", "L", "S"],
        ["R", "D", "T", "F", "C"],
        ["R", "D", "T", "A", "C"],
        ["R", "D", "T", "B", "C"],
        ["K", "D", "T", "L", "P"],
        ["K", "H", "W", "G", "S"],
        ["K", "D", "V", "S", "J"],
        ["K", "V", "B", "F", "H"],
        ["Кр", "Ф", "Л", "С", "К"],
    ] {
        let text =
            format!("1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}b5 {queen}e7 4. {rook}g1 {king}d8 *");
        assert_eq!(export(&text), (english.to_string(), Vec::new()), "{text}");
    }
    for (text, kept) in [
        ("1. Sf3 *", "1. Nf3 *"),
        ("1. e4 e5 2. Pf3 Pc6 *", "1. e4 e5 2. Nf3 Nc6 *"),
        ("1. Pe4 Pe5 *", "1. e4 e5 *"),
        ("1. e4 e5 2. Sf3 Sc5 *", "1. e4 e5 2. Nf3 {Sc5} *"),
        ("[FEN \"8/P7/8/8/8/k7/8/K7 w - - 0 1\"] 1. a8=D+ *", "1. a8=Q+ *"),
        ("[FEN \"8/P7/8/8/8/k7/8/K7 w - - 0 1\"] 1. Rb1 *", "1. Kb1 *"),
        // A German knight or a Czech bishop.
        ("1. e4 e5 2. Se2 *", "1. e4 e5 {2. Se2} *"),
        ("1. e4 e5 2. Re2 *", "1. e4 e5 {2. Re2} *"),
    ] {
        assert_eq!(movetext(&export(text).0), kept);
    }
}

#[test]
fn a_game_that_cannot_be_played_is_passed_through() {
    let skeleton = "8/pp3ppp/8/3p4/8/4P3/PP3PPP/8 w - - 0 1";
    let diagram = format!("[FEN \"{skeleton}\"]\n\n{{Pawn skeleton}} *");
    let (written, told) = export(&diagram);
    assert!(written.ends_with(&format!("[FEN \"{skeleton}\"]\n[SetUp \"1\"]\n\n{{Pawn skeleton}} *\n\n")));
    assert!(told.is_empty() && convert(&diagram, Target::Nothing).1.is_empty());
    assert_eq!(convert(&diagram, Target::LastFen).0, format!("{skeleton}\n"));
    let read = |keep| Reader::new(Input::from_text(diagram.clone())).keeping(keep).next().unwrap();
    assert!(read(Keep::Legal).is_err());
    assert_eq!(read(Keep::All).unwrap().positions().count(), 0);

    for tag in ["[Variant \"Crazyhouse\"]", "[Variant \"Chess960\"]", "[FEN \"8/8\"]"] {
        let text = format!("{tag}\n\n1. e4 {{a}} d5 2. exd5 Qxd5 3. P@e4 1-0");
        let (written, told) = export(&text);
        assert!(written.contains(tag) && told[0].contains("unchecked"), "{written}");
        assert_eq!(movetext(&written), "1. e4 {a} d5 2. exd5 Qxd5 3. P@e4 1-0");
        assert!(convert(&text, Target::Uci).1[0].starts_with("error"));
    }
}

#[test]
fn comments_keep_their_places_and_meanings() {
    for (read, written) in [
        ("2. Nf3 (2. Bc4) {Black answers} 2... Nc6 *", "2. Nf3 (2. Bc4) {Black answers} 2... Nc6 *"),
        ("2. Nf3 {a} (2. d4) {b} (2. f4) (2. c3) {c} *", "2. Nf3 {a} (2. d4) {b} (2. f4) (2. c3) {c} *"),
        ("(?) 2. Qh5 ( = ) a6 3. Qxf7 + *", "{(?)} 2. Qh5 {( = )} 2... a6 3. Qxf7+ *"),
        ("(=) 2. Nf3(=) *", "{(=)} 2. Nf3 {(=)} *"),
        ("(1... c5 1-0 {Lee-Brown}) *", "(1... c5 {1-0} {Lee-Brown}) *"),
    ] {
        let (text, told) = export(&format!("1. e4 e5 {read}"));
        assert_eq!((movetext(&text), told), (format!("1. e4 e5 {written}"), Vec::new()));
    }
}

#[test]
fn notes_repeated_tags_and_second_results_survive() {
    let text = "My notes\non the season\n\n[Annotator \"Ann\"]\n[Annotator \"Bob\"]\n[Result \"1-0\"]\n\n\
                1. e4\n% aside\ne5 0-1\n\nCoach said: learn endings\n\n1. d4 *\n{the end}";
    let written = export(text).0;
    assert!(written.starts_with("% My notes\n% on the season\n\n[Event"), "{written}");
    assert!(written.contains(
        "[Annotator \"Bob\"]\n\n{[Annotator \"Ann\"]} 1. e4 {% aside} 1... e5 {0-1} 1-0\n\n% Coach said: learn endings\n\n"
    ));
    assert!(written.ends_with("1. d4 *\n\n% {the end}\n\n"));
    assert!(convert(&written, Target::Pgn).1.is_empty());
}

/// The tokens of a game's moves. They shrink, since fewer and smaller choices make a shorter and plainer game.
fn movetexts() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(any::<u8>(), 0..1000).prop_map(|choices| {
        let mut tokens = Vec::new();
        Choices(choices.into_iter()).line(Position::START, 0, &mut tokens);
        tokens
    })
}

struct Choices(std::vec::IntoIter<u8>);

impl Choices {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) * bound / 256
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == times - 1
    }

    fn comment(&mut self, out: &mut Vec<String>) {
        const WORDS: [&str; 9] =
            ["a", "élan", "50", "%", "[%clk 0:01:02]", "(=)", "1-0", "Nf3;", "back\\slash"];
        while self.one_in(4) {
            let count = 1 + self.below(6) * self.below(12);
            let words: Vec<_> = (0..count).map(|_| WORDS[self.below(WORDS.len())]).collect();
            out.push(format!("{{{}}}", words.join(" ")));
        }
    }

    /// Moves without numbers, with glyphs, comments and variations in every place that they can have.
    fn line(&mut self, mut position: Position, depth: usize, out: &mut Vec<String>) {
        self.comment(out);
        for ply in 0..1 + self.below(12 >> depth) {
            let moves = position.legal_moves();
            if moves.is_empty() {
                return;
            }
            let mv = moves[self.below(moves.len())];
            out.push(position.san(mv).to_string());
            out.extend(self.one_in(5).then(|| format!("${}", self.below(256))));
            self.comment(out);
            while (ply > 0 || depth == 0) && depth < 3 && self.one_in(4) {
                out.push("(".into());
                self.line(position, depth + 1, out);
                out.push(")".into());
                self.comment(out);
            }
            position = position.after(mv);
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn games_survive_a_round_trip_in_the_export_format(
        tokens in movetexts(),
        (tag, ending) in select(&[("1-0", "1-0"), ("1/2-1/2", "1/2-1/2"), ("*", "*"), ("1/2-0", "*")]),
    ) {
        let tags = format!("[Result \"{tag}\"]\n[Annotator \"a \\\"b\\\"\"]\n[ECO \"A00\"]\n");
        let moves = format!("{} {ending}", tokens.join(" ")).replace("( ", "(").replace(" )", ")");
        let written = export(&format!("{tags}\n{moves}")).0;

        assert!(written.contains(&tags), "{written}");
        let is_sound = |line: &str| line.len() < 80 && line == line.trim() && !line.starts_with('%');
        assert!(written.lines().all(is_sound), "{written}");
        let spaced = movetext(&written).replace('(', "( ");
        let words: Vec<_> = spaced.split_whitespace().filter(|word| !word.ends_with('.')).collect();
        assert_eq!(words.join(" ").replace("( ", "(").replace(" )", ")"), moves);
    }

    #[test]
    fn damage_loses_no_word_and_no_other_game(
        mut tokens in movetexts(),
        junk in select(&["Kz9", "Qh9", "oops", ")", "(", "}", "$999", "[x", "<>", "Sf3"]),
        place: Index,
    ) {
        tokens.insert(place.index(tokens.len()), format!("{junk}\n"));
        let text =
            format!("[Event \"a\"]\n\n{} {{last words}} *\n\n[Event \"b\"]\n\n1. c4 *", tokens.join(" "));
        let (written, _) = export(&text);
        assert_eq!(written.matches("[Event ").count(), 2, "{text}");
        assert!(written.replace('\n', " ").contains("last words"), "{text}");
        assert!(written.ends_with("1. c4 *\n\n"), "{text}");
        assert_eq!(written.matches("élan").count(), text.matches("élan").count(), "{text}");
    }
}

fn jumbles() -> impl Strategy<Value = String> {
    const TOKENS: &str =
        "1.|e4|e5|2.|Sf3|Pc6|Ke3|(|)|{|}|\n|\n\n|[Result \"0-0\"]|[a|0-0|1-0|*|½|$1|(=)|;|%|é|[%clk 1]";
    let tokens: Vec<_> = TOKENS.split('|').map(String::from).chain(["w".repeat(70)]).collect();
    (prop::collection::vec(select(tokens), 1..=10), select(&["", " "]))
        .prop_map(|(tokens, gap)| tokens.join(gap))
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn any_jumble_of_tokens_is_written_so_that_it_reads_back(jumble in jumbles()) {
        for game in Reader::new(Input::from_text(format!("1. e4 {jumble}"))).flatten() {
            assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
        }
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
