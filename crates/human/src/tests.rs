use std::sync::atomic::AtomicBool;

use ferz_chess::Game;
use ferz_nn::Level;

use super::*;

fn game(fen: &str, moves: &str) -> Game {
    let mut game = if fen.is_empty() { Game::default() } else { Game::new(fen.parse().unwrap()) };
    moves.split_whitespace().for_each(|san| _ = game.play_san(san).unwrap());
    game
}

fn chance(game: &Game, rating: u32, san: &str) -> f32 {
    let (choices, mv) = (
        Predictor::shared(|shared| shared.predict(game, Rating::nearest(rating))),
        game.position().parse_san(san).unwrap(),
    );
    choices.iter().find(|choice| choice.mv == mv).unwrap().probability
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up() {
    let (mut predictor, mut rng) = (Predictor::new(), fastrand::Rng::with_seed(1));
    let crowded = game("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "");
    let shuffled = Game::new(ferz_chess::Position::chess960(3).unwrap());
    for mut game in [Game::default(), shuffled, crowded] {
        for _ in 0..300 {
            let study = if game.ply() % 20 == 0 { predictor.study(&game) } else { predictor.glance(&game) };
            let choices = predictor.choices(&study, Rating::nearest(rng.u32(..3000)));
            assert_eq!(choices.len(), game.position().count_moves());
            let Some(choice) = rng.choice(&choices) else { break };
            assert!((choices.iter().map(|choice| choice.probability).sum::<f32>() - 1.0).abs() < 1e-3);
            assert!(choice.probability > 0.0 && choices.is_sorted_by(|a, b| a.probability >= b.probability));
            game.play(choice.mv).unwrap();
        }
    }
    assert_eq!(predictor.predict(&game("", "f3 e5 g4 Qh4#"), Rating::nearest(1500)), []);
}

#[test]
fn an_answer_depends_on_neither_the_cpu_nor_earlier_questions() {
    let (game, rating) = (game("", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h4 b5 a3"), Rating::nearest(1700));
    let mut predictor = Predictor::new();
    let first = predictor.predict(&game, rating);
    for level in Level::available() {
        predictor.predict(&Game::default(), rating);
        predictor.level = level;
        assert_eq!(predictor.predict(&game, rating), first, "{level}");
    }
}

#[test]
fn ratings_differ_in_their_openings_and_their_oversights() {
    let after_e4 = game("", "e4");
    assert!(chance(&after_e4, 2200, "c5") > 2.0 * chance(&after_e4, 800, "c5"));
    let threatened = game("", "e4 e5 Bc4 Nc6 Qh5");
    assert!(chance(&threatened, 800, "Nf6") > chance(&threatened, 2200, "Nf6"));
    assert!(chance(&game("", "e4 e5 d4 Qg5"), 1500, "Bxg5") > 0.5);
}

#[test]
fn a_quiet_sacrifice_is_rated_above_a_mate_in_one() {
    let rating = |fen: &str, line: &str| rate_puzzle(&game(fen, ""), game(fen, line).moves());
    let easy = rating("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#");
    let hard = rating("5rk1/pp4pp/4p3/2R3Q1/3n4/2q4r/P1P2PPP/5RK1 b - - 0 23", "Qg3 Qxg3 Ne2+ Kh1 Nxg3+");
    assert!(easy < 1400 && hard > 1900, "{easy} {hard}");
}

#[test]
fn a_rating_out_of_range_is_refused() {
    assert_eq!(" 1500".parse(), Ok(Rating::nearest(1500)));
    for wrong in ["", "599", "2601", "-1", "club"] {
        assert!(wrong.parse::<Rating>().unwrap_err().to_string().contains("from 600 to 2600"));
    }
}

#[test]
fn a_damaged_model_is_refused() {
    let mut bytes = Model::embedded().to_bytes();
    assert!(Model::from_bytes(&bytes).is_ok());
    assert!(matches!(Model::from_bytes(&MODEL.seal(1, &bytes[12..5000])), Err(ModelError::Shape)));
    bytes[5000] ^= 1;
    assert!(matches!(Model::from_bytes(&bytes), Err(ModelError::Envelope(_))));
}

/// Games in which both sides always move the pawn or piece that is furthest to the left.
fn leftists() -> impl Iterator<Item = RatedGame> {
    (0..64).map(|seed| {
        let (mut game, mut rng) = (Game::default(), fastrand::Rng::with_seed(seed));
        while game.ply() < 20 && !game.is_over() {
            let mut moves = game.position().legal_moves();
            rng.shuffle(&mut moves);
            game.play(moves.into_iter().min_by_key(|mv| mv.from().file()).unwrap()).unwrap();
        }
        RatedGame { game, ratings: [1000, 2000] }
    })
}

#[test]
fn training_lowers_the_loss_counts_the_openings_and_goes_on_after_a_stop() {
    let folder = tempfile::tempdir().unwrap();
    let (stop, work) = (AtomicBool::new(false), folder.path().join("work"));
    let train = |stops_at: u64| {
        let (mut training, mut losses) = (Training::open(&work).unwrap(), Vec::new());
        leftists().for_each(|game| training.add(game).unwrap());
        stop.store(false, std::sync::atomic::Ordering::Relaxed);
        let model = training.learn(16.0, 1, &stop, |progress| {
            if let Progress::Learning { done, loss, .. } = progress {
                losses.push(loss);
                stop.store(done >= stops_at, std::sync::atomic::Ordering::Relaxed);
            }
        });
        (training, model, losses)
    };
    let (_, stopped, first) = train(2000);
    assert!(matches!(stopped, Err(TrainingError::Stopped)));
    let (training, model, second) = train(u64::MAX);
    assert!(
        first.len() == 2 && second[0] < first[0] && second[second.len() - 1] < second[0],
        "{first:?} {second:?}"
    );
    let choices =
        Predictor::with_model(model.unwrap().into()).predict(&Game::default(), Rating::nearest(1000));
    assert_eq!(choices[0].mv.from().file(), 0);
    training.clean_up();
    assert!(!work.exists());
}
