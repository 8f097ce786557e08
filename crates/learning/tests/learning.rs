//! Actions, planes, the environment and batches. The Python package's tests compare them with other libraries.

use std::num::{NonZeroU64, NonZeroUsize};

use ferz_chess::{Game, Position, Square};
use ferz_formats::Input;
use ferz_learning::{
    End, Environment, EnvironmentError, Examples, Games, History, Observations, Read, Rules, Selection,
    Start, action,
};

fn rules(start: Start) -> Rules {
    let mut rules = Rules::default();
    rules.start = start;
    rules
}

fn action_of(position: &Position, san: &str) -> i64 {
    action::encode(position.turn(), position.parse_san(san).unwrap()) as i64
}

#[test]
fn actions_and_legal_moves_correspond_one_to_one() {
    let mut games = Environment::new(2, rules(Start::Chess960), 1).unwrap();
    let mut positions: Vec<Position> = [
        "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 1",
        "4k3/8/8/8/8/8/8/1R2KR2 w FB - 0 1",
        "4k3/8/8/8/8/8/8/RK4R1 w GA - 0 1",
        "4k3/8/8/8/8/8/8/2R1K1R1 w GC - 0 1",
    ]
    .map(|fen| fen.parse().unwrap())
    .into();
    for _ in 0..300 {
        positions.push(*games.game(0).unwrap().position());
        let actions = games.random_actions();
        games.step(&actions).unwrap();
    }
    for position in positions {
        let decoded = (0..action::COUNT + 100).filter_map(|index| action::decode(&position, index));
        assert_eq!(decoded.count(), position.count_moves(), "{position}");
        for mv in position.legal_moves() {
            assert_eq!(
                action::decode(&position, action::encode(position.turn(), mv)),
                Some(mv),
                "{position}"
            );
        }
    }
}

#[test]
fn black_sees_the_board_from_its_own_side() {
    let mut game = Game::default();
    game.play_san("e4").unwrap();
    let mut batch = Observations::with_capacity(History::new(3).unwrap(), 1).unwrap();
    batch.push(game.positions());
    let plane = |index: usize| &batch.planes[index * 64..][..64];
    assert_eq!(batch.shape(), [1, 47, 8, 8]);
    assert_eq!(plane(13)[Square::E1.index()], 1, "our king");
    assert_eq!(plane(14)[Square::E5.index()], 1, "their pawn");
    assert_eq!(plane(27)[Square::E7.index()], 1, "their pawn a move ago");
    assert!(batch.planes[34 * 64..].iter().all(|&square| square == 0), "before the start");
    assert_eq!(batch.masks.iter().filter(|&&is_legal| is_legal).count(), 20);
}

#[test]
fn a_game_that_ends_is_rewarded_and_replaced() {
    let start: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap();
    let mut rules = rules(Start::Positions(vec![start]));
    rules.most_steps = NonZeroUsize::new(1);
    let mut games = Environment::new(2, rules, 0).unwrap();
    let (mate, quiet) = (action_of(&start, "Ra8"), action_of(&start, "Ra2"));

    let refused = games.step(&[mate, -1]);
    assert!(matches!(refused, Err(EnvironmentError::IllegalAction { game: 1, .. })));
    assert!(games.finished_game(0).is_none());

    let ends = games.step(&[mate, quiet]).unwrap();
    assert_eq!((ends[0].map(End::reward), ends[1]), (Some(1.0), Some(End::Truncated)));
    assert!(games.finished_game(0).unwrap().position().is_checkmate());
    assert_eq!(games.game(0).unwrap().positions(), [start]);
}

#[test]
fn shards_share_the_games_and_their_errors() {
    let shard = |index| {
        let mut selection = Selection::default();
        selection.shard = index;
        selection.shards = NonZeroU64::new(2).unwrap();
        selection.keep = ferz_formats::pgn::Keep::Sound;
        let games = Games::new(Input::from_text("1. e4 *\n\n1. e5 *\n\n1. d4 *\n\n1. c4 *"), selection);
        let describe = |read| match read {
            Read::Game(number, _) => Some(number.to_string()),
            Read::BadGame(error) => Some(error.place.to_string()),
            _ => None,
        };
        games.filter_map(describe).collect::<Vec<_>>()
    };
    assert_eq!([shard(0), shard(1)], [["0", "2"], ["text:3: game 2", "3"]]);
}

#[test]
fn examples_carry_the_movers_result_and_skip_null_moves() {
    let mut examples = Examples::in_order();
    examples.add(7, &"1. e4 -- 2. d4 e5 0-1".parse().unwrap());
    let batch = examples.take(10, History::ONE).unwrap();
    assert_eq!(batch.actions[0], action_of(&Position::START, "e4"));
    assert_eq!((batch.results, batch.plies, batch.games), (vec![-1.0, -1.0, 1.0], vec![0, 2, 3], vec![7; 3]));
    assert_eq!(examples.waiting(), 0);
}
