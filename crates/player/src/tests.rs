use ferz_chess::{Color, Move, Position};

use super::*;

fn game(fen: &str) -> Game {
    Game::new(fen.parse::<Position>().unwrap())
}

fn choice(player: Player, searcher: &mut Searcher, game: &Game) -> Analysis {
    let limits = if player.strength == Strength::Full { Limits::nodes(3000) } else { Limits::default() };
    player.choose(searcher, game, &limits, &Signals::new(), |_| {})
}

fn seeded(strength: Strength, seed: u64) -> Player {
    Player { strength, contempt: 0, seed }
}

/// Plays to the end, and says who won.
fn play_out(mut game: Game, [white, black]: [Player; 2]) -> (Option<Color>, Vec<Move>) {
    let mut searchers = [Searcher::new(), Searcher::new()];
    loop {
        if let Some(outcome) = game.outcome_with_claims() {
            return (outcome.winner, game.moves().to_vec());
        }
        let turn = game.position().turn();
        let mv = choice(turn.pick(white, black), &mut searchers[turn.index()], &game).best_move().unwrap();
        game.play(mv).unwrap();
    }
}

/// In how many of 60 tries a level plays one of `moves`.
fn times_played(strength: Strength, fen: &str, moves: &[&str]) -> usize {
    let (game, mut searcher) = (game(fen), Searcher::new());
    let played = |&seed: &u64| {
        let mv = choice(seeded(strength, seed), &mut searcher, &game).best_move().unwrap();
        moves.contains(&mv.to_string().as_str())
    };
    (0..60).filter(played).count()
}

#[test]
fn a_strength_is_read_as_it_is_written() {
    for strength in [Strength::Full, Strength::Random, Strength::Elo(400), Strength::Elo(1234)] {
        assert_eq!(strength.to_string().parse(), Ok(strength));
    }
    for wrong in ["", "199", "99999", "-5", "easy"] {
        assert_eq!(wrong.parse::<Strength>(), Err(StrengthError));
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_does_not() {
    let moves = |seed| play_out(Game::default(), [seeded(Strength::Elo(600), seed); 2]).1;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_higher_level_beats_a_much_lower_one() {
    let ladder = [Strength::Random, Strength::Elo(800), Strength::Elo(2400)];
    for pair in ladder.windows(2) {
        let wins = |&seed: &u64| {
            play_out(Game::default(), [seeded(pair[0], seed), seeded(pair[1], seed)]).0 == Some(Color::Black)
        };
        assert!((0..4).filter(wins).count() >= 3, "{pair:?}");
    }
}

#[test]
fn level_800_finishes_the_basic_mates() {
    for fen in
        ["8/8/8/3k4/8/8/8/KQ6 w - - 0 1", "8/8/8/3k4/8/8/8/KR6 w - - 0 1", "8/8/8/3k4/8/8/8/KBB5 w - - 0 1"]
    {
        let players = [seeded(Strength::Elo(800), 1), Player::default()];
        assert_eq!(play_out(game(fen), players).0, Some(Color::White), "{fen}");
    }
}

#[test]
fn only_beginners_miss_a_free_queen() {
    let fen = "rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3";
    let beginner = times_played(Strength::Elo(200), fen, &["c1g5"]);
    assert!((10..54).contains(&beginner), "{beginner}");
    assert!(times_played(Strength::Elo(2000), fen, &["c1g5"]) >= 54);
}

#[test]
fn the_random_mover_has_no_favourites() {
    let mates = times_played(Strength::Random, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", &["a1a8"]);
    assert!((1..12).contains(&mates), "{mates}");
}

#[test]
fn contempt_decides_whether_a_level_position_is_repeated() {
    let mut game = Game::default();
    for san in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"] {
        game.play_san(san).unwrap();
    }
    let mut searcher = Searcher::new();
    let mut reply = |contempt| {
        let player = Player { contempt, ..Player::default() };
        choice(player, &mut searcher, &game).best_move().unwrap().to_string()
    };
    assert_eq!(reply(-100), "f6g8");
    assert_ne!(reply(100), "f6g8");
}

#[test]
fn a_finished_game_has_no_move_at_any_strength() {
    for strength in [Strength::Random, Strength::Elo(0), Strength::Elo(u32::MAX), Strength::Full] {
        let over = game("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
        assert_eq!(choice(seeded(strength, 0), &mut Searcher::new(), &over).best_move(), None);
    }
}

#[test]
fn thinking_never_endangers_the_clock() {
    let game = game("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w - - 0 20");
    let choice = choice(seeded(Strength::Elo(1200), 0), &mut Searcher::new(), &game);
    for seed in 0..100 {
        let time = |clock| {
            seeded(Strength::Elo(1200), seed)
                .thinking_time(&(&game).into(), &choice.convert(), clock)
                .as_millis()
        };
        assert!((300..6000).contains(&time(None)));
        assert!(time(Some(Clock::new(Duration::from_secs(1), Duration::from_secs(30)))) <= 50);
    }
}

#[test]
fn a_level_thinks_longer_where_people_are_in_doubt() {
    let time = |fen| {
        let (game, player) = (game(fen), seeded(Strength::Elo(1500), 0));
        let choice = choice(player, &mut Searcher::new(), &game).convert();
        (0..20)
            .map(|seed| Player { seed, ..player }.thinking_time(&(&game).into(), &choice, None))
            .sum::<Duration>()
    };
    let quiet = time("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w - - 0 20");
    assert!(2 * quiet > 3 * time("r1b2rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PqP/RNBQ1RK1 w - - 0 20"));
}

#[test]
fn a_level_keeps_to_the_moves_that_it_is_given() {
    let (game, mut limits) = (Game::default(), Limits::default());
    limits.root_moves = vec![game.position().parse_san("Na3").unwrap()];
    let choice =
        seeded(Strength::Elo(1500), 0).choose(&mut Searcher::new(), &game, &limits, &Signals::new(), |_| {});
    assert_eq!(choice.best_move(), Some(limits.root_moves[0]));
}
