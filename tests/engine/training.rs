//! `ferz train`, without a teacher.

use crate::{ferz, piped};

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Runs `ferz train`, where `@name` is a file in this folder.
    pub fn train(&self, command: &str) -> (i32, String, String) {
        let words: Vec<String> = command
            .split(' ')
            .map(|word| word.strip_prefix('@').map_or(word.into(), |name| self.path(name)))
            .collect();
        ferz(
            &["train", "--threads", "2"]
                .into_iter()
                .chain(words.iter().map(String::as_str))
                .collect::<Vec<_>>(),
            "",
        )
    }

    pub fn succeed(&self, command: &str) -> String {
        let (status, output, errors) = self.train(command);
        assert_eq!(status, 0, "{errors}");
        output
    }

    pub fn loss(&self, shard: &str, network: &str) -> f64 {
        self.succeed(&format!("loss {shard} {network}")).split(' ').next().unwrap().parse().unwrap()
    }
}

const SMALL: &str = "--width 128 --batch 256";

#[test]
fn a_network_learns_from_seeded_shards_of_ferzs_own_games_and_plays() {
    let folder = Folder::new();
    for (name, seed) in [("a", 1), ("again", 1), ("b", 2)] {
        folder.succeed(&format!("data --out @{name} --positions 2k --nodes 30 --seed {seed}"));
    }
    assert!(folder.read("a") == folder.read("again") && folder.read("a") != folder.read("b"));
    folder.succeed(&format!("fit @a @b --out @untrained --samples 1 {SMALL}"));
    for run in ["one", "two"] {
        folder.succeed(&format!("fit @a @b --out @{run} --samples 30k {SMALL}"));
    }
    assert!(folder.read("one/network.nn") == folder.read("two/network.nn"));
    assert!(folder.loss("@a", "@one/network.nn") < folder.loss("@a", "@untrained/network.nn") / 3.0);
    assert!(
        piped(&format!("setoption name EvalFile value {}\ngo depth 4", folder.path("one/network.nn")))
            .contains("-> 128")
    );
    assert!(folder.succeed("curve @one").lines().count() > 10);
}

#[test]
fn a_run_resumes_from_its_checkpoint_or_starts_from_a_network() {
    let folder = Folder::new();
    folder.succeed("data --out @a --positions 500 --nodes 30");
    folder.succeed(&format!("fit @a --out @run --samples 4096 {SMALL}"));
    let (_, _, log) = folder.train(&format!("fit @a --out @run --samples 8192 {SMALL}"));
    assert!(log.starts_with("8192 samples"), "{log}");
    assert_eq!(String::from_utf8(folder.read("run/loss.csv")).unwrap().lines().count(), 3);
    folder.succeed("fit @a --out @copy --samples 1 --batch 16 --rate 0 --from @run/network.nn");
    assert!(folder.read("copy/network.nn") == folder.read("run/network.nn"));
}

#[test]
fn threats_join_a_run_at_zero_and_then_help_it() {
    let folder = Folder::new();
    folder.succeed("data --out @a --positions 2k --nodes 30");
    folder.succeed(&format!("fit @a --out @run --samples 8192 {SMALL}"));
    let before = folder.loss("@a", "@run/network.nn");
    folder.succeed(&format!("fit @a --out @run --samples 8192 --threats {SMALL}"));
    assert_eq!((folder.read("run/network.nn")[8], folder.loss("@a", "@run/network.nn")), (2, before));
    folder.succeed("fit @a --out @run --samples 40k --batch 2048");
    assert!(folder.loss("@a", "@run/network.nn") < before);
    let network = ferz_nn::Network::from_bytes(&folder.read("run/network.nn")).unwrap();
    assert!(network.parts().unwrap().threat_weights.iter().any(|block| block.0 != [0; 32]));
}

#[test]
fn a_run_replaces_no_network_but_its_own() {
    let folder = Folder::new();
    folder.succeed("data --out @a --positions 500 --nodes 30");
    folder.succeed(&format!("fit @a --out @run --samples 256 {SMALL}"));
    let finished = folder.read("run/network.nn");
    std::fs::create_dir(folder.path("mine")).unwrap();
    std::fs::write(folder.path("mine/network.nn"), &finished).unwrap();
    for command in [
        format!("fit @a --out @mine --samples 512 {SMALL}"),
        format!("zero --out @mine --generations 1 {MINIATURE}"),
        "fit @a --out @run --samples 512 --from @run/network.nn".to_owned(),
    ] {
        let (status, _, errors) = folder.train(&command);
        assert!(status == 1 && errors.contains("network.nn: not written"), "{command}: {errors}");
    }
    assert!(folder.read("mine/network.nn") == finished && folder.read("run/network.nn") == finished);
}

#[test]
fn an_open_shard_outlives_its_file() {
    let folder = Folder::new();
    folder.succeed("data --out @a --positions 500 --nodes 30");
    let shard = ferz_train::Shard::open(folder.path("a").as_ref()).unwrap();
    std::fs::write(folder.path("a"), "").unwrap();
    assert_eq!(shard.samples().iter().filter_map(ferz_train::Sample::score).count(), 500);
}

#[test]
fn historical_games_become_a_shard_of_results() {
    let folder = Folder::new();
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 6. d4 Bg4 7. c3 Bd6";
    std::fs::write(folder.path("games.pgn"), format!("{moves} 1-0\n\n{moves} *\n\n1. e5 0-1\n")).unwrap();
    let (status, _, errors) = folder.train("import @games.pgn --out @shard --skip-plies 4");
    assert!(status == 0 && errors.contains("game 3: illegal move"), "{errors}");
    let shard = ferz_train::Shard::open(folder.path("shard").as_ref()).unwrap();
    assert_eq!(shard.samples().len(), 8);
    assert!(
        shard
            .samples()
            .iter()
            .all(|sample| sample.result() == Some(sample.turn().pick(1.0, 0.0)) && sample.score().is_none())
    );
}

#[test]
fn damaged_files_are_named_and_left_alone() {
    let folder = Folder::new();
    folder.succeed("data --out @a --positions 100 --nodes 30");
    std::fs::write(folder.path("cut"), &folder.read("a")[..500]).unwrap();
    std::fs::create_dir(folder.path("run")).unwrap();
    std::fs::write(folder.path("run/checkpoint"), b"FERZCKPT\x09\0\0\0").unwrap();
    for (command, cause) in [
        ("fit @cut --out @new --samples 1k", "cut short"),
        ("fit @a --out @run --samples 1k", "checkpoint format 9"),
        ("fit --teacher @a --out @new --samples 1k", "Stockfish 15.1"),
        ("fit @a --out @new --samples 1k --width 100", "multiple of 128"),
    ] {
        let (status, _, errors) = folder.train(command);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
    assert_eq!(folder.read("run/checkpoint").len(), 12);
}

#[test]
fn games_to_branch_from_are_refused_without_a_teacher() {
    for command in ["fit @a --samples 1k", "data --positions 1k", "data --positions 1k --nodes 50"] {
        let (status, _, errors) = Folder::new().train(&format!("{command} --out @new --games @b"));
        assert!(status == 2 && errors.contains("--games"), "{errors}");
    }
}

#[test]
fn a_classical_evaluation_learns_from_results_and_plays_as_it_is_edited() {
    let folder = Folder::new();
    let won = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nh6 4. Nc3 Na5 5. d3 a6 1-0\n";
    let lost = "1. e4 e5 2. Nh3 Nf6 3. Na3 Nc6 4. d3 d6 5. c3 a6 0-1\n";
    std::fs::write(folder.path("games.pgn"), [won, lost].concat().repeat(300)).unwrap();
    folder.succeed("classical @games.pgn --out @fitted.txt --skip-plies 4");
    let with = |name: &str, commands: &str| {
        ferz(&[], format!("setoption name EvalFile value {}\n{commands}\n", folder.path(name))).1
    };
    let raw = |moves: &str| -> i32 {
        let output = with("fitted.txt", &format!("position startpos moves {moves}\neval"));
        output.lines().find_map(|line| line.strip_prefix("Network: ")).unwrap().parse().unwrap()
    };
    assert!(raw("g1f3 g8h6") > raw("g1h3 g8f6") + 50, "a knight on the rim has lost every game");

    let text = String::from_utf8(folder.read("fitted.txt")).unwrap();
    let takes_a_free_queen_worth = |queen: i32| {
        let edited = text.lines().map(|line| match line.split_once(' ') {
            Some((name, _)) if name.starts_with("piece.") => format!("{name} 100 300 300 500 {queen}\n"),
            _ => format!("{line}\n"),
        });
        std::fs::write(folder.path("edited.txt"), edited.collect::<String>()).unwrap();
        with("edited.txt", "position startpos moves e2e4 e7e5 d2d4 d8g5\ngo depth 1")
            .contains("bestmove c1g5")
    };
    assert!(takes_a_free_queen_worth(3000) && !takes_a_free_queen_worth(-3000));
}

#[test]
fn piece_square_tables_learn_from_results() {
    let folder = Folder::new();
    let games = "1. Nf3 Nh6 2. d3 d6 3. c3 c6 1-0\n1. Nh3 Nf6 2. d3 d6 3. c3 c6 0-1\n";
    std::fs::write(folder.path("games.pgn"), games.repeat(20)).unwrap();
    folder.succeed("import @games.pgn --out @games.shard --skip-plies 2");
    folder.succeed("piece-square @games.shard --out @weights.hex");
    let text = String::from_utf8(folder.read("weights.hex")).unwrap();
    let words: Vec<&str> =
        text.lines().filter(|line| !line.starts_with("//")).flat_map(|line| line.split(' ')).collect();
    assert!(words.len() == 512 && words[..64].iter().all(|&word| word == "000000"), "{text}");
    let knight_on = |square: usize| i32::from_str_radix(&words[2 * 64 + square][..3], 16).unwrap();
    assert!(knight_on(21) > knight_on(23) + 50, "a knight on the rim has lost every game");
}

#[test]
fn a_policy_is_learnt_from_the_network() {
    let folder = Folder::new();
    folder.succeed("policy --out @policy --positions 30k");
    let hanging_queen = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3".parse().unwrap();
    let policy = ferz_nn::Policy::from_bytes(&folder.read("policy")).unwrap();
    assert_eq!(policy.priors(&hanging_queen)[0].0.to_string(), "f3h4");
}

const MINIATURE: &str = "--games 10 --playouts 8 --match-games 2 --rate-every 0";

#[test]
fn a_run_from_zero_resumes_as_if_it_had_never_stopped() {
    let folder = Folder::new();
    folder.succeed(&format!("zero --out @whole --generations 3 {MINIATURE}"));
    for generations in [2, 3] {
        folder.succeed(&format!("zero --out @parts --generations {generations} {MINIATURE}"));
    }
    for file in ["network.nn", "network.policy", "games-3"] {
        assert!(folder.read(&format!("whole/{file}")) == folder.read(&format!("parts/{file}")), "{file}");
    }
    std::fs::write(folder.path("parts/games-3"), &folder.read("whole/games-3")[..999]).unwrap();
    let (status, _, errors) = folder.train(&format!("zero --out @parts --generations 4 {MINIATURE}"));
    assert!(status == 1 && errors.contains("games-3"), "{errors}");
}

#[test]
fn a_miniature_run_from_zero_learns_to_beat_its_random_start() {
    let folder = Folder::new();
    folder
        .succeed("zero --out @run --generations 1 --games 150 --playouts 32 --match-games 60 --rate-every 0");
    let log = ferz_train::Zero::log_in(folder.path("run").as_ref()).unwrap().unwrap();
    assert!(log[0].against_previous > 0.6, "{log:?}");
}
